// BitmapData.draw without a canvas.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Bitmap, BitmapData, BlendMode, ColorTransform, Matrix, Rectangle } from "hittest/flash";
import { assertNear, box, clip, filledCircle, filledRect, picture } from "./support.js";

function drawn(width, height, ...args) {
  const data = new BitmapData(width, height, true, 0);
  data.draw(...args);
  return data;
}

/** In square pixels. */
function area(data) {
  return data.toImageData().data.reduce((sum, byte, i) => sum + (i % 4 === 3 ? byte / 255 : 0), 0);
}

const alphas = (data) => Array.from({ length: data.width }, (_, x) => data.getPixel32(x, 0) >>> 24);

test("a pixel's alpha is the share of it that is covered", () => {
  assert.deepEqual(alphas(drawn(4, 1, clip(filledRect(0.8, 0, 1.6, 1)))), [51, 255, 102, 0]);
  assert.deepEqual(alphas(drawn(1, 1, clip(filledRect(0, 0.2, 1, 5)))), [204]);
});

test("the source's own placement and alpha play no part, and its children's do", () => {
  const parent = clip(filledRect(0, 0, 1, 1), { x: 50, scaleX: 3, alpha: 0, visible: false });
  clip(filledRect(0, 0, 1, 1), { x: 1, alpha: 0.5 }, parent);
  clip(filledRect(0, 0, 1, 1), { x: 2, visible: false }, parent);
  assert.deepEqual(alphas(drawn(5, 1, parent, new Matrix(1, 0, 0, 1, 1, 0))), [0, 255, 127, 0, 0]);
});

test("later fills, strokes and children are drawn in front", () => {
  const parent = clip((g) => {
    g.lineStyle(2, 1);
    filledRect(1, -5, 9, 10, 2)(g);
    g.lineStyle();
    filledRect(4, 0, 2, 1, 3)(g);
  });
  clip(filledRect(5, 0, 2, 1, 4), {}, parent);
  assert.deepEqual(
    picture(drawn(8, 1, parent), (color) => color & 15),
    ["11223442"],
  );
});

test("caps and joins cover their true areas", () => {
  const bend = (caps, joints, limit) =>
    clip((g) => {
      g.lineStyle(20, 0, 1, false, "normal", caps, joints, limit);
      g.moveTo(20, 20);
      g.lineTo(70, 20);
      g.lineTo(70, 70);
    });
  const disc = Math.PI * 100;
  assertNear(area(drawn(99, 99, bend("none", "miter"))), 2000, 0.1);
  assertNear(area(drawn(99, 99, bend("square", "bevel"))), 2350, 0.1);
  assertNear(area(drawn(99, 99, bend("none", "miter", 1.4))), 1950, 0.1);
  assertNear(area(drawn(99, 99, bend(null, null))), 1900 + 1.25 * disc, 1);
});

test("a line of no length is a dot, a hairline is a pixel wide, and an unscaled stroke keeps its width", () => {
  const line = (thickness, length, scaleMode) =>
    clip((g) => {
      g.lineStyle(thickness, 0, 1, false, scaleMode, length ? "none" : "round");
      g.moveTo(5, 5);
      g.lineTo(5 + length, 5);
    });
  const large = new Matrix(4, 0, 0, 4);
  assertNear(area(drawn(99, 99, line(4, 0), large)), Math.PI * 64, 0.5);
  assertNear(area(drawn(99, 99, line(0, 10), large)), 40, 0.2);
  assertNear(area(drawn(99, 99, line(2, 10, "none"), large)), 80, 0.2);
});

test("a mask cuts what is drawn, by its fills alone, and is not drawn itself", () => {
  const parent = clip(undefined, { x: 7, rotation: 30 });
  const mask = clip(
    (g) => {
      g.lineStyle(9);
      filledRect(0, 0, 3, 1)(g);
    },
    { x: 2 },
    parent,
  );
  clip(filledRect(0, 0, 4, 2), { mask }, parent);
  assert.deepEqual(picture(drawn(6, 2, parent)), ["..##..", "......"]);
});

test("clipRect is in the target's coordinates", () => {
  const data = drawn(
    4,
    2,
    clip(filledRect(0, 0, 9, 9)),
    new Matrix(2, 0, 0, 2),
    null,
    null,
    new Rectangle(1, 1, 2, 5),
  );
  assert.deepEqual(picture(data), ["....", ".##."]);
});

test("a bitmap is moved, mirrored, turned and scaled pixel for pixel", () => {
  const source = new BitmapData(2, 2, true, 0);
  source.fillRect(new Rectangle(0, 0, 2, 1), 0xff000000);
  source.setPixel32(0, 1, 0xff000000);
  const under = (...entries) => picture(drawn(4, 2, source, new Matrix(...entries)));
  assert.deepEqual(under(1, 0, 0, 1, 1.9, 0), [".##.", ".#.."]);
  assert.deepEqual(under(-1, 0, 0, 1, 4, 0), ["..##", "...#"]);
  assert.deepEqual(under(0, -1, 1, 0, 0, 2), ["#...", "##.."]);
  assert.deepEqual(under(2, 0, 0, 1, 0, 0), ["####", "##.."]);
  assert.deepEqual(under(0, 0, 0, 1, 0, 0), ["....", "...."]);
  assert.deepEqual(picture(drawn(4, 2, new Bitmap(source), new Matrix(1, 0, 0, 1, 1.9, 0))), [
    "..##",
    "..#.",
  ]);
  assert.deepEqual(
    alphas(drawn(4, 1, source, new Matrix(2, 0, 0, 1, 0, -1), null, null, null, true)),
    [255, 191, 64, 0],
  );
});

test("a bitmap drawn on itself is read before it is written", () => {
  const data = new BitmapData(600, 1000, true, 0);
  data.fillRect(new Rectangle(0, 0, 600, 1), 0xff000000);
  for (const transform of [null, new ColorTransform()]) {
    const twin = data.clone();
    twin.draw(twin, new Matrix(1, 0, 0, 1, 0, 490), transform);
    assert.deepEqual(box(twin.getColorBoundsRect(0xff000000, 0, false)), [0, 0, 600, 491]);
  }
});

test("the classic difference-blend collision test finds the overlap", () => {
  const data = new BitmapData(40, 40, false, 0);
  data.draw(
    clip(filledRect(0, 0, 20, 20, 0x123456)),
    null,
    new ColorTransform(1, 1, 1, 1, 255, -255, -255, 255),
  );
  const white = new ColorTransform(1, 1, 1, 1, 255, 255, 255, 255);
  data.draw(clip(filledRect(15, 12, 20, 20, 0x654321)), null, white, BlendMode.DIFFERENCE);
  assert.deepEqual(box(data.getColorBoundsRect(0xffffffff, 0xff00ffff)), [15, 12, 5, 8]);
});

test("erase digs a crater, and add sums the channels", () => {
  const terrain = new BitmapData(100, 100, true, 0xff8040c0);
  terrain.draw(clip(filledCircle(50, 50, 20)), null, null, BlendMode.ERASE);
  assertNear(area(terrain), 10000 - Math.PI * 400, 5);
  terrain.draw(clip(filledRect(0, 0, 1, 1, 0x1020f0)), null, null, BlendMode.ADD);
  assert.equal(terrain.getPixel32(0, 0), 0xff9060ff);
});

test("a drawing far larger than the bitmap is drawn, and an absurd one is refused", () => {
  const disc = clip(filledCircle(0, 0, 1000));
  assert.equal(area(drawn(10, 10, disc, new Matrix(1e4, 0, 0, 1e4))), 100);
  assert.throws(() => drawn(10, 10, disc, new Matrix(1e30, 0, 0, 1e30)), /too intricate/);
  assert.equal(area(drawn(10, 10, disc)), 100);
});

test("ActionScript 2's drawing calls on a clip take alpha in percent", () => {
  const old = clip();
  const modern = clip();
  for (const [target, opaque] of [
    [old, 100],
    [modern.graphics, 1],
  ]) {
    target.lineTo(99, 99);
    target.clear();
    target.lineStyle(2, 0xff, opaque / 4);
    target.beginFill(0xff00, opaque / 2);
    target.moveTo(2, 2);
    target.lineTo(18, 2);
    target.curveTo(18, 18, 2, 18);
    target.endFill();
  }
  assert.equal(drawn(20, 20, old).getPixel32(8, 8), 0x7f00ff00);
  assert.deepEqual(drawn(20, 20, old).toImageData(), drawn(20, 20, modern).toImageData());
});
