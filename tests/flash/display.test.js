// The display list: children, properties, coordinates and bounds.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  Bitmap,
  BitmapData,
  IllegalOperationError,
  Matrix,
  MovieClip,
  NotImplementedError,
  Point,
  Shape,
  Sprite,
  Stage,
} from "hittest/flash";
import { random } from "../support/random.js";
import { assertNear, box, clip, filledRect } from "./support.js";

function family(names) {
  const parent = new Sprite();
  const children = [...names].map((name) => parent.addChild(Object.assign(new Sprite(), { name })));
  const order = () =>
    Array.from({ length: parent.numChildren }, (_, i) => parent.getChildAt(i).name).join("");
  return { parent, children, order };
}

test("children are added, reordered and removed", () => {
  const { parent, children, order } = family("abcd");
  const [a, b, c, d] = children;
  parent.addChild(a);
  assert.equal(order(), "bcda");
  parent.addChildAt(d, 0);
  assert.equal(order(), "dbca");
  parent.setChildIndex(d, 2);
  assert.equal(order(), "bcda");
  parent.swapChildren(b, a);
  assert.equal(order(), "acdb");
  assert.equal(parent.getChildByName("d"), d);
  assert.equal(parent.getChildByName("D"), null);
  assert.equal(parent.removeChildAt(1), c);
  a.addChild(b);
  assert.deepEqual([order(), b.parent === a, c.parent], ["ad", true, null]);
  assert.deepEqual([parent.contains(b), parent.contains(parent), parent.contains(c)], [true, true, false]);
  parent.removeChildren(1);
  assert.equal(order(), "a");
  parent.removeChildren();
  parent.removeChildren();
  assert.deepEqual([order(), a.parent], ["", null]);
});

test("a bad change to the display list throws Flash's error and changes nothing", () => {
  const { parent, children, order } = family("ab");
  for (const [call, name, errorID] of [
    [() => parent.addChild(null), "TypeError", 2007],
    [() => parent.addChild({}), "TypeError", 1034],
    [() => parent.addChild(parent), "ArgumentError", 2024],
    [() => children[0].addChild(parent), "ArgumentError", 2150],
    [() => parent.addChild(new Stage()), "ArgumentError", 3783],
    [() => parent.addChildAt(children[0], 3), "RangeError", 2006],
    [() => parent.addChildAt(children[0]), "ArgumentError", 1063],
    [() => parent.getChildAt(-1), "RangeError", 2006],
    [() => parent.setChildIndex(children[0], 2), "RangeError", 2006],
    [() => parent.removeChildren(1, 0), "RangeError", 2006],
    [() => parent.removeChildren(0, 2), "RangeError", 2006],
    [() => parent.swapChildrenAt(0, 2), "RangeError", 2006],
    [() => parent.removeChild(new Shape()), "ArgumentError", 2025],
  ]) {
    assert.throws(call, { name, errorID }, String(call));
    assert.equal(order(), "ab");
  }
});

test("stage and root are null until an object is on a stage", () => {
  const root = new MovieClip();
  const leaf = root.addChild(new Sprite()).addChild(new Shape());
  assert.deepEqual([leaf.stage, leaf.root], [null, null]);
  const stage = new Stage();
  stage.addChild(root);
  assert.ok(leaf.stage === stage && leaf.root === root && leaf._root === root && root._parent === stage);
});

test("the stage cannot be moved, in either spelling", () => {
  for (const name of ["x", "_x", "scaleY", "rotation", "mask"]) {
    assert.throws(
      () => Object.assign(new Stage(), { [name]: 1 }),
      (error) => error instanceof IllegalOperationError && error.errorID === 2071,
    );
  }
});

test("properties are kept in Flash's number formats", () => {
  for (const [name, value, expected] of [
    ["y", -1.29, -1.25],
    ["x", "7", 7],
    ["x", Number.NaN, 0],
    ["x", 2e8, -107374182.4],
    ["rotation", 540, 180],
    ["rotation", -540, -180],
    ["rotation", 270, -90],
    ["alpha", 0.3, 0.296875],
    ["scaleX", -0.1, -0.1],
    ["_xscale", 57, 57],
  ]) {
    assert.equal(clip(undefined, { [name]: value })[name], expected, `${name} = ${value}`);
  }
});

test("ActionScript 2's spellings use percentages, and pass over what is not a number", () => {
  const a = clip(filledRect(0, 0, 10, 20), {
    _x: 1,
    _y: 2,
    _xscale: 200,
    _height: 10,
    _alpha: 50,
    _visible: 0,
  });
  assert.deepEqual(
    [a.x, a.y, a.scaleX, a._yscale, a._width, a.alpha, a.visible],
    [1, 2, 2, 50, 20, 0.5, false],
  );
  Object.assign(a, { _x: undefined, _y: null, _xscale: "wide", _rotation: Number.NaN, _visible: "true" });
  assert.deepEqual([a.x, a.y, a.scaleX, a.rotation, a.visible], [1, 2, 2, 0, false]);
});

test("setting a size sets a positive scale, and a negative size is passed over", () => {
  const a = clip(filledRect(0, 0, 50, 10), { scaleX: -1, scaleY: 0.3 });
  a.width = -5;
  assert.deepEqual([a.width, a.scaleX], [50, -1]);
  a.width = 25;
  assert.deepEqual([a.width, a.scaleX, a.scaleY], [25, 0.5, 0.3]);
  assert.equal(clip(undefined, { width: 10 }).scaleX, 0);
});

test("width and height are those of the rotated box", () => {
  const a = clip(filledRect(0, 0, 40, 10), { rotation: 90 });
  assert.deepEqual([a.width, a.height], [10, 40]);
  a.rotation = 45;
  assertNear(a.width, 50 * Math.SQRT1_2, 0.05);
});

test("transform.matrix is a copy, and its skew survives rotation and scaling", () => {
  const a = clip();
  a.transform.matrix.tx = 9;
  assert.equal(a.x, 0);
  a.transform.matrix = new Matrix(2, 0, 3, 4, 1.29, 0);
  assert.deepEqual([a.scaleX, a.scaleY, a.rotation, a.x], [2, 5, 0, 1.25]);
  a.rotation = 90;
  a.scaleY = 10;
  assertNear(Object.values(a.transform.matrix), [0, 2, -8, 6, 1.25, 0]);
  assert.deepEqual(clip(undefined, { transform: a.transform }).transform.matrix, a.transform.matrix);
});

test("a scale of zero does not lose the rotation", () => {
  const a = clip(undefined, { rotation: 90, scaleX: 0, scaleY: 0 });
  a.scaleX = 1;
  assertNear([a.transform.matrix.b, a.rotation], [1, 90]);
});

test("localToGlobal goes through every parent, and globalToLocal undoes it", () => {
  const outer = clip(undefined, { x: 100, y: 50, rotation: 90 });
  const inner = clip(undefined, { x: 10, scaleX: 2, scaleY: -3 }, outer);
  const point = new Point(1, 2);
  assert.deepEqual(inner.localToGlobal(point), new Point(106, 62));
  assert.deepEqual(point, new Point(1, 2));
  assert.deepEqual(inner.globalToLocal(new Point(106, 62)), point);
  assertNear(Object.values(inner.transform.concatenatedMatrix), [0, 2, 3, 0, 100, 60]);
});

test("localToGlobal and globalToLocal change a plain point in place, but no display object or frozen point", () => {
  const outer = clip(undefined, { x: 100, y: 50, rotation: 90 });
  const point = { x: 1, y: 2, name: "gun" };
  assert.deepEqual(outer.localToGlobal(point), new Point(98, 51));
  assert.deepEqual(point, { x: 98, y: 51, name: "gun" });
  outer.globalToLocal(point);
  assert.deepEqual(point, { x: 1, y: 2, name: "gun" });
  for (const kept of [clip(undefined, { x: 1, y: 2 }, outer), Object.freeze({ x: 1, y: 2 })]) {
    assert.deepEqual(outer.localToGlobal(kept), new Point(98, 51));
    assert.deepEqual([kept.x, kept.y], [1, 2]);
  }
});

test("localToGlobal is a whole twip near the exact point, under any skew", () => {
  const next = random("localToGlobal");
  for (let i = 0; i < 200; i++) {
    const exact = new Matrix();
    let object = new Stage();
    for (let depth = 0; depth < 3; depth++) {
      object = object.addChild(new Sprite());
      const [a, b, c, d] = Array.from({ length: 4 }, () => next.range(-1, 1));
      object.transform.matrix = new Matrix(a, b, c, d, next.int(-99, 99), next.int(-99, 99));
    }
    for (let at = object; at; at = at.parent) exact.concat(at.transform.matrix);
    const point = new Point(next.int(-99, 99), next.int(-99, 99));
    const { x, y } = object.localToGlobal(point);
    assertNear([x, y], Object.values(exact.transformPoint(point)), 0.1);
    assertNear([x * 20, y * 20], [Math.round(x * 20), Math.round(y * 20)]);
  }
});

test("a transformed point goes to the nearest twip, halves to the even one", () => {
  const half = clip(undefined, { scaleX: 0.5, scaleY: 0.5 });
  assert.deepEqual(half.localToGlobal(new Point(0.05, 0.15)), new Point(0, 0.1));
});

test("bounds hold hidden children, in any object's coordinates", () => {
  const parent = clip(filledRect(0, 0, 10, 10), { x: 100, scaleX: 2 });
  const child = clip(filledRect(0, 0, 5, 5), { x: 20, y: -5, visible: false }, parent);
  const other = clip(undefined, { x: 90, scaleY: 0.5 }, parent.stage);
  assert.deepEqual(box(parent.getBounds(parent)), [0, -5, 25, 15]);
  assert.deepEqual(box(parent.getBounds(parent.stage)), [100, -5, 50, 15]);
  assert.deepEqual(box(child.getBounds(other)), [50, -10, 10, 10]);
  assert.deepEqual(box(other.getBounds(parent)), [0, 0, 0, 0]);
  assert.deepEqual(box(child.transform.pixelBounds), [140, -5, 10, 5]);
});

test("bounds follow a curve, not its control points, and each stroke adds its own half", () => {
  const a = clip((g) => {
    g.lineStyle(4);
    g.curveTo(50, 100, 100, 0);
    g.lineStyle(10);
    g.cubicCurveTo(100, -40, 200, -40, 200, 0);
  });
  assert.deepEqual(box(a.getRect(a)), [0, -30, 200, 80]);
  assert.deepEqual(box(a.getBounds(a)), [-2, -35, 207, 87]);
});

test("a Bitmap has the size of its data", () => {
  const bitmap = Object.assign(new Bitmap(new BitmapData(4, 6)), { scaleX: 2 });
  assert.deepEqual([bitmap.width, bitmap.height], [8, 6]);
  bitmap.bitmapData = null;
  assert.deepEqual([bitmap.width, bitmap.bitmapData], [0, null]);
  assert.throws(() => new Bitmap(new Point()), { errorID: 1034 });
  assert.throws(() => new Bitmap(null, "sometimes"), { errorID: 2008 });
});

test("what is not implemented is refused by name", () => {
  const a = clip();
  const data = new BitmapData(1, 1);
  for (const [call, name] of [
    [() => Object.assign(a, { filters: [{}] }), "filters"],
    [() => Object.assign(a, { blendMode: "multiply" }), "blendMode"],
    [() => Object.assign(a, { scrollRect: data.rect }), "scrollRect"],
    [() => Object.assign(a, { rotationY: 10 }), "rotationY"],
    [() => Object.assign(a.transform, { colorTransform: {} }), "colorTransform"],
    [() => a.mouseX, "mouseX"],
    [() => a.gotoAndStop(2), "gotoAndStop"],
    [() => a.addEventListener("enterFrame", () => {}), "addEventListener"],
    [() => a.hitTest("_root.wall"), "target path"],
    [() => a.graphics.beginGradientFill(), "beginGradientFill"],
    [() => a.graphics.lineStyle(1, 0, 1, false, "vertical"), "vertical"],
    [() => data.draw(a, null, null, "screen"), "screen"],
    [() => data.applyFilter(), "applyFilter"],
  ]) {
    assert.throws(
      call,
      (error) => error instanceof NotImplementedError && error.message.includes(name),
      name,
    );
  }
  Object.assign(a, { filters: null, blendMode: "normal" });
  assert.deepEqual(a.filters, []);
});
