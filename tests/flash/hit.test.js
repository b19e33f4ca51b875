// hitTestObject, hitTestPoint, ActionScript 2's hitTest and getObjectsUnderPoint.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Bitmap, BitmapData, Matrix, Point, Shape } from "hittest/flash";
import { random } from "../support/random.js";
import { clip, filledCircle, filledRect } from "./support.js";

/** Whether the shape holds each point of [x0, y0, x1, ...], as a string of ones and zeros. */
function holds(object, xy) {
  return Array.from({ length: xy.length / 2 }, (_, i) =>
    Number(object.hitTestPoint(xy[2 * i], xy[2 * i + 1], true)),
  ).join("");
}

test("objects hit when their stage boxes touch, whatever their shapes", () => {
  const a = clip(filledCircle(0, 0, 10));
  const b = clip(filledCircle(0, 0, 10), { x: 20, y: 20, visible: false }, a.stage);
  assert.deepEqual([a.hitTestObject(b), b.hitTestObject(a), a.hitTest(b)], [true, true, true]);
  b.x = 20.05;
  assert.deepEqual([a.hitTestObject(b), b.hitTestObject(a), a.hitTest(b)], [false, false, false]);
  a.rotation = 45;
  assert.equal(a.hitTestObject(b), true);
});

test("a nested object's box goes through its parents, on the stage or off it", () => {
  const parent = clip(undefined, { x: 100, scaleX: -2 });
  const child = clip(filledRect(0, 0, 10, 10), { x: 10 }, parent);
  const probe = clip(filledRect(0, 0, 1, 1));
  parent.stage.removeChild(parent);
  const hits = [58.95, 59, 80, 80.05].map((x) => Object.assign(probe, { x }).hitTestObject(child));
  assert.deepEqual(hits, [false, true, true, false]);
});

test("an empty clip hits nothing, and a collapsed one only by its box", () => {
  const wall = clip(filledRect(-10, -10, 20, 20));
  const empty = clip();
  assert.deepEqual(
    [empty.hitTestObject(wall), wall.hitTestObject(empty), empty.hitTest(empty)],
    [false, false, false],
  );
  assert.equal(empty.hitTestPoint(0, 0), false);
  const flat = clip(filledRect(-5, -5, 10, 10), { scaleX: 0 });
  assert.deepEqual(
    [flat.hitTestObject(wall), flat.hitTestPoint(0, 0), holds(flat, [0, 0])],
    [true, true, "0"],
  );
});

test("a missing object is an error in ActionScript 3 and a miss in ActionScript 2", () => {
  const a = clip(filledRect(-1, -1, 2, 2));
  assert.throws(() => a.hitTestObject(null), { name: "TypeError", errorID: 2007 });
  assert.throws(() => a.hitTestPoint(new Point()), { name: "ArgumentError", errorID: 1063 });
  assert.deepEqual([a.hitTest(null), a.hitTest(), a.hitTest(Number.NaN, 0)], [false, false, false]);
});

test("a box holds all four edges, and a fill its top and right", () => {
  const a = clip(filledRect(0, 0, 10, 10));
  assert.ok(
    [
      [0, 5],
      [10, 5],
      [5, 0],
      [5, 10],
      [10.04, 5],
    ].every(([x, y]) => a.hitTestPoint(x, y)),
  );
  assert.equal(holds(a, [0, 5, 10, 5, 5, 0, 5, 10, 10, 0, 0, 0]), "011010");
});

test("a curved edge follows the same rule as a straight one", () => {
  const lens = clip((g) => {
    g.beginFill(0);
    g.curveTo(40, 20, 0, 40);
    g.curveTo(-40, 20, 0, 0);
  });
  assert.equal(holds(lens, [20, 20, 15, 10, 15.05, 10, -20, 20, -15, 10, -14.95, 10]), "110001");
});

test("shape tests of curves agree with solving for the curve", () => {
  const next = random("curves");
  const arch = clip((g) => {
    g.beginFill(0);
    g.cubicCurveTo(100, 300, 200, -150, 300, 0);
  });
  for (let i = 0; i < 3000; i++) {
    const x = next.int(1, 1199) / 4;
    const t = x / 300;
    const height = 900 * t * (1 - t) ** 2 - 450 * t * t * (1 - t);
    const y = Math.round(height * 4) / 4 + next.pick([-0.25, 0, 0.25]);
    if (Math.abs(y - height) < 1e-6 || y === 0) continue;
    assert.equal(
      arch.hitTestPoint(x, y, true),
      y > Math.min(0, height) && y < Math.max(0, height),
      `${x}, ${y}`,
    );
  }
});

test("the shape test goes through nesting and skew, and fails off the stage", () => {
  const parent = clip(undefined, { x: 100 });
  const child = clip(filledRect(0, 0, 10, 10), {}, parent);
  child.transform.matrix = new Matrix(1, 0, 3, 2);
  assert.equal(holds(parent, [120, 10, 105, 10, 135, 10]), "100");
  parent.stage.removeChild(parent);
  assert.deepEqual([holds(child, [120, 10]), child.hitTestPoint(120, 10)], ["0", true]);
});

test("drawPath's winding rule decides whether the middle of a star is filled", () => {
  const star = (winding) =>
    clip((g) => {
      g.beginFill(0);
      g.drawPath([1, 2, 2, 2, 2], [50, 0, 80, 90, 0, 35, 100, 35, 20, 90], winding);
      g.endFill();
    });
  assert.equal(holds(star(undefined), [50, 50, 50, 20, 50, 85]), "010");
  assert.equal(holds(star("nonZero"), [50, 50, 50, 20, 50, 85]), "110");
});

test("a non-zero path has a hole only where its outline runs the other way", () => {
  const squares = (inner) =>
    clip((g) => {
      g.beginFill(0);
      g.drawPath([1, 2, 2, 2, 1, 2, 2, 2], [0, 0, 9, 0, 9, 9, 0, 9, ...inner], "nonZero");
    });
  assert.equal(holds(squares([3, 3, 6, 3, 6, 6, 3, 6]), [1, 1, 4, 4]), "11");
  assert.equal(holds(squares([3, 3, 3, 6, 6, 6, 6, 3]), [1, 1, 4, 4]), "10");
});

test("drawPath takes every command, and stops at an unknown one or when the data runs out", () => {
  const boundsOf = (commands, data) => String(clip((g) => g.drawPath(commands, data)).getRect(null));
  assert.equal(boundsOf([0, 4, 5], [99, 99, 1, 2, 99, 99, 4, 6]), "(x=1, y=2, w=3, h=4)");
  assert.equal(boundsOf([3, 6], new Float64Array([2, 4, 4, 0, 4, -4, 8, -4, 8, 0])), "(x=0, y=-3, w=8, h=5)");
  assert.equal(boundsOf([2, 7, 2], [1, 1, 9, 9]), "(x=0, y=0, w=1, h=1)");
  assert.equal(boundsOf([2, 3], [1, 1, 9, 9]), "(x=0, y=0, w=1, h=1)");
  assert.throws(() => boundsOf([2], [1, 1, 1]), { name: "ArgumentError", errorID: 2004 });
  assert.throws(() => boundsOf(null, []), { name: "TypeError", errorID: 2007 });
  assert.throws(() => new Shape().graphics.drawPath([], [], "evenodd"), { errorID: 2008 });
});

test("rounded rectangles and ellipses leave their corners out", () => {
  const filled = (method, ...args) =>
    clip((g) => {
      g.beginFill(0, 0);
      g[method](...args);
    });
  assert.equal(holds(filled("drawRoundRect", 0, 0, 100, 50, 20), [2, 2, 4, 4, 98, 48, 50, 1]), "0101");
  assert.equal(holds(filled("drawRoundRect", 100, 50, -100, -50, 20), [2, 2, 4, 4, 98, 48, 50, 1]), "0101");
  assert.equal(holds(filled("drawEllipse", 0, 0, 100, 50), [14, 7, 15, 8, 99, 25]), "011");
});

test("a stroke is hit with round ends whatever its style, and at least a stage pixel wide", () => {
  const line = (thickness, properties) =>
    clip((g) => {
      g.lineStyle(thickness, 0, 1, false, "normal", "square", "miter");
      g.lineTo(100, 100);
    }, properties);
  assert.equal(holds(line(10), [103, 104, 104, 104]), "10");
  assert.equal(holds(line(0), [50, 50.7, 50, 50.75]), "10");
  assert.equal(holds(line(1, { scaleX: 0.25, scaleY: 0.25 }), [10, 10.7, 10, 10.75]), "10");
  assert.equal(line(999).width, 355);
});

test("an open fill's closing edge is stroked until the next line replaces it", () => {
  const a = clip((g) => {
    g.lineStyle(4);
    g.beginFill(0);
    g.lineTo(40, 0);
    g.lineTo(40, 40);
  });
  assert.equal(holds(a, [19, 21]), "1");
  a.graphics.lineTo(30, 5);
  assert.equal(holds(a, [19, 21]), "0");
});

test("a copied drawing goes its own way, and clear forgets the styles", () => {
  const a = clip(filledRect(0, 0, 10, 10));
  const b = clip((g) => g.copyFrom(a.graphics));
  a.graphics.lineStyle(5);
  a.graphics.beginFill(0);
  a.graphics.clear();
  a.graphics.drawRect(0, 0, 10, 10);
  assert.deepEqual([holds(a, [5, 5, 10, 5]), holds(b, [5, 5]), a.width], ["00", "1", 10]);
});

test("a masked clip's shape is hit only inside its mask, and its box everywhere", () => {
  const parent = clip();
  const a = clip(filledRect(0, 0, 100, 100), {}, parent);
  const mask = clip(filledCircle(0, 0, 20), { x: 100, y: 50, visible: false }, parent);
  a.mask = mask;
  assert.equal(holds(a, [90, 50, 50, 50, 110, 50]), "100");
  assert.equal(holds(parent, [90, 50, 50, 50, 110, 50]), "100");
  assert.deepEqual(
    [a.hitTestPoint(50, 50), mask.hitTestPoint(110, 50), holds(mask, [110, 50])],
    [true, true, "0"],
  );
  a.setMask(null);
  assert.deepEqual([holds(a, [50, 50]), holds(mask, [110, 50])], ["1", "1"]);
});

test("a mask serves one object at a time", () => {
  const mask = clip(filledRect(0, 0, 5, 5));
  const first = clip(filledRect(0, 0, 10, 10), { mask });
  const second = clip(filledRect(0, 0, 10, 10), { mask });
  assert.deepEqual([first.mask, holds(first, [8, 8]), holds(second, [8, 8, 2, 2])], [null, "1", "01"]);
});

test("a clip masked by its own parent or child still answers", () => {
  const parent = clip(filledRect(0, 0, 10, 10));
  const child = clip(filledRect(5, 0, 10, 10), { mask: parent }, parent);
  assert.equal(holds(child, [7, 5, 2, 5]), "10");
  child.mask = null;
  parent.mask = child;
  assert.equal(holds(parent, [7, 5, 2, 5, 12, 5]), "100");
});

test("a Bitmap is hit over its whole stage box", () => {
  const parent = clip(undefined, { rotation: 45 });
  parent.addChild(new Bitmap(new BitmapData(10, 10, true, 0)));
  assert.equal(holds(parent, [0, 7, 7, 0.5, 8, 0.5]), "110");
});

test("getObjectsUnderPoint leaves out what a hidden or masked parent hides", () => {
  const stage = clip().stage;
  const square = filledRect(0, 0, 10, 10);
  clip(square, {}, clip(undefined, { visible: false }, stage));
  const masked = clip(undefined, { mask: clip(filledRect(0, 0, 5, 5), {}, stage) }, stage);
  clip(square, { name: "inner" }, masked);
  clip(square, { name: "front" }, stage);
  const namesAt = (x, y) => stage.getObjectsUnderPoint(new Point(x, y)).map(({ name }) => name);
  assert.deepEqual([namesAt(2, 2), namesAt(8, 8), namesAt(11, 2)], [["inner", "front"], ["front"], []]);
});
