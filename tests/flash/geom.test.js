// Point, Rectangle, Matrix and ColorTransform.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ColorTransform, Matrix, Point, Rectangle } from "hittest/flash";
import { assertNear, box } from "./support.js";

const entries = ({ a, b, c, d, tx, ty }) => [a, b, c, d, tx, ty];

test("points add, subtract, interpolate from the second towards the first, and print as in Flash", () => {
  const p = new Point(3, 4);
  assert.equal(p.length, 5);
  assert.equal(String(p.add(new Point(1, -1))), "(x=4, y=3)");
  assert.deepEqual(p.subtract(new Point(1, 1)), new Point(2, 3));
  assert.equal(Point.distance(p, new Point(6, 8)), 5);
  assert.deepEqual(Point.interpolate(new Point(8, 0), new Point(0, 4), 0.25), new Point(2, 3));
  assertNear(Object.values(Point.polar(5, Math.atan2(3, 4))), [4, 3]);
  assert.ok(p.equals(p.clone()) && !p.equals(new Point(3, 5)));
  assert.deepEqual(p, new Point(3, 4));
});

test("normalize sets a point's length, and leaves the origin alone", () => {
  const p = new Point(3, 4);
  p.normalize(-10);
  assert.deepEqual(p, new Point(-6, -8));
  p.setTo(0, 0);
  p.normalize(1);
  assert.deepEqual(p, new Point());
});

test("arguments are coerced to numbers, never joined as text", () => {
  const p = new Point("1", null);
  p.offset("2", true);
  assert.deepEqual(p, new Point(3, 1));
  const r = new Rectangle("1", "2", "3", "4");
  r.offset("1", "1");
  assert.deepEqual([r.right, r.bottom], [5, 7]);
  const m = new Matrix();
  m.translate("5", "6");
  assert.deepEqual(m.transformPoint(p), new Point(8, 7));
});

test("setting a rectangle's edge or corner keeps the opposite one", () => {
  for (const [name, value, expected] of [
    ["left", 0, [0, 3, 6, 7]],
    ["top", 5, [1, 5, 5, 5]],
    ["right", 2, [1, 3, 1, 7]],
    ["bottom", 2, [1, 3, 5, -1]],
    ["topLeft", new Point(2, 2), [2, 2, 4, 8]],
    ["bottomRight", new Point(9, 9), [1, 3, 8, 6]],
    ["size", new Point(9, 8), [1, 3, 9, 8]],
  ]) {
    const r = Object.assign(new Rectangle(1, 3, 5, 7), { [name]: value });
    assert.deepEqual(box(r), expected, name);
    assert.deepEqual(r[name], value, name);
  }
});

test("rectangles that only touch do not intersect, and an empty one adds nothing to a union", () => {
  const r = new Rectangle(0, 0, 10, 10);
  assert.equal(r.intersects(new Rectangle(10, 0, 5, 5)), false);
  assert.deepEqual(box(r.intersection(new Rectangle(10, 0, 5, 5))), [0, 0, 0, 0]);
  assert.deepEqual(box(r.intersection(new Rectangle(8, -1, 5, 5))), [8, 0, 2, 4]);
  assert.deepEqual(box(r.union(new Rectangle(50, 50, 0, 5))), [0, 0, 10, 10]);
  assert.deepEqual(box(r.union(new Rectangle(-5, 5, 1, 9))), [-5, 0, 15, 14]);
  assert.deepEqual([r.contains(0, 0), r.contains(10, 5), r.contains(5, 10)], [true, false, false]);
  assert.deepEqual([r.containsRect(r), r.containsRect(new Rectangle(0, 0, 11, 1))], [true, false]);
});

test("a rectangle inflates, moves, copies and empties in place", () => {
  const r = new Rectangle(1, 1, 2, 2);
  r.inflatePoint(new Point(1, 2));
  r.offsetPoint(new Point(10, 0));
  assert.equal(String(r), "(x=10, y=-1, w=4, h=6)");
  assert.deepEqual([r.xMin, r.xMax, r.yMin, r.yMax], [10, 14, -1, 5]);
  const copy = new Rectangle();
  copy.copyFrom(r);
  assert.ok(copy.equals(r));
  r.setEmpty();
  assert.ok(r.isEmpty() && !copy.isEmpty());
});

test("each matrix operation applies after the ones before it", () => {
  const m = new Matrix();
  m.translate(1, 0);
  m.scale(2, 3);
  m.rotate(Math.PI / 2);
  assertNear(Object.values(m.transformPoint(new Point(1, 1))), [-3, 4]);
  assertNear(Object.values(m.deltaTransformPoint(new Point(1, 1))), [-3, 2]);
  const inverse = m.clone();
  inverse.invert();
  m.concat(inverse);
  assertNear(entries(m), [1, 0, 0, 1, 0, 0]);
});

test("a matrix concatenates with itself, and a flat one inverts to the identity", () => {
  const m = new Matrix(1, 2, 3, 4, 5, 6);
  m.concat(m);
  assert.equal(String(m), "(a=7, b=10, c=15, d=22, tx=28, ty=40)");
  m.setTo(1, 2, 2, 4, 5, 6);
  m.invert();
  assert.deepEqual(m, new Matrix());
});

test("createBox rotates before it scales, and createGradientBox centres Flash's gradient square", () => {
  const m = new Matrix();
  m.createBox(2, 3, Math.PI / 2, 5, 6);
  assertNear(entries(m), [0, 3, -2, 0, 5, 6]);
  m.createGradientBox(1638.4, 819.2, 0, 1, 2);
  assertNear(entries(m), [1, 0, 0, 0.5, 820.2, 411.6]);
});

test("a colour transform's color replaces the three colour channels, and concat applies its argument first", () => {
  const flat = Object.assign(new ColorTransform(1, 1, 1, 0.5), { color: 0x102030 });
  assert.deepEqual(flat, new ColorTransform(0, 0, 0, 0.5, 16, 32, 48, 0));
  assert.equal(flat.color, 0x102030);
  const half = new ColorTransform(0.5, 0.5, 0.5, 1, 1, 1, 1, 1);
  half.concat(flat);
  assert.deepEqual(half, new ColorTransform(0, 0, 0, 0.5, 9, 17, 25, 1));
});

test("null gives TypeError 1009 and another type 1034, each naming the argument", () => {
  assert.throws(() => new Point().add(null), { name: "TypeError", errorID: 1009, message: /\bv\b/ });
  assert.throws(() => new Rectangle().union(new Point()), { errorID: 1034, message: /toUnion/ });
  assert.throws(() => new Matrix().concat(5), { name: "TypeError", errorID: 1034 });
});
