// BitmapData's pixels and its hitTest.
import assert from "node:assert/strict";
import { test } from "node:test";
import { memoryUsage } from "hittest";
import { ArgumentError, Bitmap, BitmapData, Point, Rectangle, Sprite } from "hittest/flash";
import { random } from "../support/random.js";
import { box, clip, filledCircle, picture } from "./support.js";

const ORIGIN = new Point();
const digit = (color) => String(color & 15);

function sparse(next) {
  const data = new BitmapData(next.pick([1, 7, 63, 64, 65, 129]), next.int(1, 9), true, 0);
  for (let i = 0; i < data.width * data.height * 0.05 + 1; i++) {
    data.setPixel32(next.int(0, data.width - 1), next.int(0, data.height - 1), next.int(0, 255) << 24);
  }
  return data;
}

function solidPixels(data, at, threshold) {
  const found = [];
  for (let y = 0; y < data.height; y++) {
    for (let x = 0; x < data.width; x++) {
      if (data.getPixel32(x, y) >>> 24 >= threshold) found.push([x + Math.trunc(at.x), y + Math.trunc(at.y)]);
    }
  }
  return found;
}

/** Opaque pixels whose blue channels count up from 1. */
function numbered(width, height) {
  const data = new BitmapData(width, height);
  for (let i = 0; i < width * height; i++) data.setPixel32(i % width, i / width, 0xff000001 + i);
  return data;
}

test("hitTest agrees with a pixel loop while every kind of edit goes on", () => {
  const next = random("hitTest");
  const place = () => new Point(next.range(-9, 9), next.range(-3, 3));
  const area = () =>
    new Rectangle(next.range(-5, 60), next.range(-3, 8), next.range(0, 30), next.range(0, 4));
  const threshold = () => next.pick([0, 1, 1, 128, 128, 255, next.int(0, 255)]);
  const dot = clip(filledCircle(2, 2, 1.5));
  let hits = 0;
  for (let round = 0; round < 40; round++) {
    const a = sparse(next);
    const b = next.chance(0.2) ? a : sparse(next);
    for (let i = 0; i < 40; i++) {
      const edited = next.pick([a, b]);
      next.pick([
        () => edited.setPixel32(next.int(0, 64), next.int(0, 8), next.int(0, 255) << 24),
        () => edited.fillRect(area(), next.pick([0, 0, 0x80000000])),
        () => edited.copyPixels(next.pick([a, b]), area(), place()),
        () => edited.draw(dot, null, null, next.pick(["normal", "erase"])),
        () => {},
      ])();
      const [atA, atB, ofA, ofB, rect] = [place(), place(), threshold(), threshold(), area()];
      const inA = solidPixels(a, atA, ofA);
      const keys = new Set(inA.map(String));
      const expected = solidPixels(b, atB, ofB).some((pixel) => keys.has(String(pixel)));
      assert.equal(a.hitTest(atA, ofA, b, atB, ofB), expected);
      const whole = new Rectangle(...box(rect).map(Math.trunc));
      assert.equal(
        a.hitTest(atA, ofA, rect),
        inA.some(([x, y]) => whole.contains(x, y)),
      );
      hits += expected;
    }
  }
  assert.ok(hits > 300 && hits < 1300, `${hits} of 1600 hit`);
});

test("repeated hit tests make no new masks, a sweep of thresholds keeps few, and dispose frees them", () => {
  const a = new BitmapData(200, 200, true, 0x80000000);
  const b = a.clone();
  const test = () => a.hitTest(ORIGIN, 128, b, new Point(5, 5), 100) && a.hitTest(ORIGIN, 128, a.rect);
  // A mask that is tested often gains a table, once.
  for (let i = 0; i < 100; i++) assert.ok(test());
  const before = memoryUsage();
  for (let i = 0; i < 100; i++) {
    a.setPixel32(i, i, 0);
    assert.ok(test());
  }
  assert.equal(memoryUsage().allocations, before.allocations);
  for (let threshold = 0; threshold < 256; threshold++) {
    assert.equal(a.hitTest(ORIGIN, threshold, a.rect), threshold <= 128);
  }
  assert.ok(memoryUsage().shapes < before.shapes + 8);
  a.dispose();
  b.dispose();
  assert.equal(memoryUsage().shapes, before.shapes - 2);
});

test("thresholds are read as uints and capped at 255", () => {
  const hits = (alpha, threshold) =>
    new BitmapData(1, 1, true, alpha << 24).hitTest(ORIGIN, threshold, ORIGIN);
  assert.deepEqual(
    [hits(254, -1), hits(255, -1), hits(255, 256), hits(9, 9.9), hits(0, 0)],
    [false, true, true, true, false],
  );
});

test("a Bitmap stands for its data, wherever the Bitmap lies", () => {
  const data = new BitmapData(2, 2);
  const bitmap = Object.assign(new Bitmap(data), { x: 50, scaleX: 9 });
  assert.deepEqual(
    [1, 2, 50].map((x) => data.hitTest(ORIGIN, 1, bitmap, new Point(x, 0))),
    [true, false, false],
  );
});

test("positions at the ends of the 32-bit range work", () => {
  const data = new BitmapData(2, 2);
  const far = new Point(2 ** 31 - 1, -(2 ** 31));
  assert.deepEqual([data.hitTest(far, 1, data, far), data.hitTest(far, 1, data, ORIGIN)], [true, false]);
  assert.equal(data.hitTest(ORIGIN, 1, new Rectangle(-1e9, -1e9, 2e9, 2e9)), true);
});

test("bad arguments throw Flash's errors", () => {
  const data = new BitmapData(2, 2);
  const gone = data.clone();
  gone.dispose();
  gone.dispose();
  for (const [call, name, errorID] of [
    [() => data.hitTest(null, 1, ORIGIN), "TypeError", 2007],
    [() => data.hitTest(ORIGIN, 1, data), "TypeError", 2007],
    [() => data.hitTest(ORIGIN, 1, null), "ArgumentError", 2005],
    [() => data.hitTest(ORIGIN, 1, new Sprite(), ORIGIN), "ArgumentError", 2005],
    [() => data.hitTest(ORIGIN, 1, gone, ORIGIN), "ArgumentError", 2015],
    [() => gone.hitTest(ORIGIN, 1, ORIGIN), "ArgumentError", 2015],
    [() => gone.getPixel32(0, 0), "ArgumentError", 2015],
    [() => data.draw(gone), "ArgumentError", 2015],
    [() => data.draw(null), "TypeError", 2007],
    [() => data.draw(data, null, null, "burn"), "ArgumentError", 2008],
    [() => data.fillRect(null, 0), "TypeError", 2007],
    [() => data.copyPixels(data, data.rect, null), "TypeError", 2007],
    [() => data.copyPixels(new Bitmap(data), data.rect, ORIGIN), "TypeError", 1034],
    [() => new BitmapData(0, 1), "ArgumentError", 2015],
    [() => new BitmapData(Number.NaN, 1), "ArgumentError", 2015],
    [() => new BitmapData(30000, 30000), "ArgumentError", 2015],
  ]) {
    assert.throws(call, { name, errorID }, String(call));
  }
  assert.throws(() => gone.width, ArgumentError);
});

test("faint colours come back changed, as Flash Player recorded", () => {
  const data = new BitmapData(1, 1, true, 0xaabbccdd);
  assert.equal(data.getPixel32(0, 0), 0xaabbccdc);
  data.setPixel32(0, 0, 0x12345678);
  assert.deepEqual(
    [data.getPixel32(0, 0), data.getPixel(0, 0), data.getPixel32(1, 0)],
    [0x12395571, 0x395571, 0],
  );
  data.setPixel(0, 0, 0xffffff);
  assert.equal(data.getPixel32(0, 0), 0x12ffffff);
});

test("copyPixels is cut to both bitmaps", () => {
  const target = new BitmapData(4, 3, true, 0);
  target.copyPixels(numbered(3, 3), new Rectangle(-1, 1, 9, 9), new Point(1.9, -1));
  assert.deepEqual(picture(target, digit), ["0078", "0000", "0000"]);
  target.copyPixels(numbered(3, 3), new Rectangle(2, 2, -2, -2), new Point(2, 2));
  assert.deepEqual(picture(target, digit), ["0078", "0000", "0000"]);
});

test("copyPixels within one bitmap reads before it writes", () => {
  const data = numbered(3, 3);
  data.copyPixels(data, data.rect, new Point(1, 1));
  assert.deepEqual(picture(data, digit), ["123", "412", "745"]);
});

test("copyPixels replaces, merges or takes alpha from a third bitmap, as Flash Player recorded", () => {
  const faint = new BitmapData(1, 1, true, 0x12345678);
  const opaque = new BitmapData(1, 1, false, 0x12345678);
  const result = (source, ...rest) => {
    const target = new BitmapData(1, 1, true, 0xaabbccdd);
    target.copyPixels(source, source.rect, ORIGIN, ...rest);
    return target.getPixel32(0, 0);
  };
  assert.equal(result(faint), 0x12395571);
  assert.equal(result(opaque, faint, ORIGIN), 0x112d5a78);
  assert.equal(result(opaque, faint, ORIGIN, true), 0xafadc0d3);
  assert.equal(result(opaque, faint, new Point(1, 0)), 0xaabbccdc);
  assert.equal(result(new BitmapData(1, 1, true, 0), null, null, true), 0xaabbccdc);
});

test("an opaque bitmap stays opaque under every edit", () => {
  const data = new BitmapData(4, 1, false, 0);
  data.setPixel32(0, 0, 0x00ffffff);
  data.copyPixels(new BitmapData(1, 1, true, 0x80ffffff), data.rect, new Point(1, 0));
  data.draw(clip(filledCircle(0, 0, 99)), null, null, "erase", new Rectangle(2, 0, 1, 1));
  assert.deepEqual(
    [0, 1, 2, 3].map((x) => data.getPixel32(x, 0)),
    [0xffffffff, 0xff808080, 0xff000000, 0xff000000],
  );
});

test("a clone is independent, and keeps transparency", () => {
  const data = new BitmapData(1, 1, false, 0x123456);
  const twin = data.clone();
  data.dispose();
  assert.deepEqual([twin.getPixel32(0, 0), twin.transparent], [0xff123456, false]);
});

test("pixels convert from and to RGBA", () => {
  const image = { width: 2, height: 1, data: new Uint8ClampedArray([1, 2, 3, 255, 255, 0, 0, 51]) };
  const data = BitmapData.fromImageData(image);
  assert.deepEqual([data.getPixel32(0, 0), data.getPixel32(1, 0)], [0xff010203, 0x33ff0000]);
  assert.deepEqual(data.toImageData(), image);
  assert.throws(() => BitmapData.fromImageData({ ...image, width: 3 }), /source/);
  assert.throws(() => BitmapData.fromImageData("sprite.png"), /source/);
});
