// Making masks from pixels, and reading them back.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  box,
  contact,
  contains,
  distance,
  emptyMask,
  mask,
  memoryUsage,
  overlaps,
  raycast,
  sweep,
} from "hittest";
import { random } from "../support/random.js";
import { assertExact, drawn, EDGE_WIDTHS, O, P, rowsOf, solidPixels, TOUCHING } from "./helpers/basics.js";

/** Noise in every channel, rich in the alphas next to the usual thresholds. */
function noise(rng, width, height, channels) {
  const byte = () => rng.pick([0, 1, 127, 128, 129, 254, 255, rng.int(0, 255)]);
  return { width, height, data: Uint8Array.from({ length: width * height * channels }, byte) };
}

function thresholded({ width, height, data }, threshold, region = { x: 0, y: 0, width, height }) {
  const channels = data.length / (width * height);
  const alpha = (x, y) => data[((region.y + y) * width + region.x + x + 1) * channels - 1];
  return Array.from({ length: region.height }, (_, y) =>
    Array.from({ length: region.width }, (_, x) => (alpha(x, y) >= threshold ? "#" : ".")).join(""),
  );
}

test("a pixel is solid when its alpha reaches the threshold, at every width", () => {
  const rng = random("threshold");
  for (const width of [...EDGE_WIDTHS, 3, 4, 15, 16, 17, 31, 32, 33]) {
    for (const channels of [1, 4]) {
      const source = noise(rng, width, 5, channels);
      for (const threshold of [undefined, 0, 1, 127, 128, 129, 255]) {
        const [made, rows] = [mask(source, { threshold }), thresholded(source, threshold ?? 128)];
        assert.deepEqual(rowsOf(made), rows, `${width} wide, ${channels} channels, threshold ${threshold}`);
        assert.equal(made.count, solidPixels(rows).length);
      }
    }
  }
});

test("a region is cut from any place in a source, however large", () => {
  const rng = random("region");
  for (const [width, height] of [
    [140, 9],
    [300, 300],
    [20000, 3],
    [2, 20000],
  ]) {
    for (const channels of [1, 4]) {
      const source = noise(rng, width, height, channels);
      assert.deepEqual(rowsOf(mask(source)), thresholded(source, 128));
      for (let i = 0; i < 8; i++) {
        const [x, y] = [rng.int(0, width - 1), rng.int(0, height - 1)];
        const region = { x, y, width: rng.int(1, width - x), height: rng.int(1, height - y) };
        assert.deepEqual(
          rowsOf(mask(source, { region })),
          thresholded(source, 128, region),
          JSON.stringify(region),
        );
      }
    }
  }
});

test("pixels may be a view into a larger buffer, and are not kept", () => {
  const data = new Uint8ClampedArray(Uint8Array.of(9, 0, 0, 0, 255, 255, 255, 255, 0, 9).buffer, 1, 8);
  const made = mask({ width: 2, height: 1, data });
  data.fill(0);
  assert.deepEqual(rowsOf(made), ["#."]);
});

test("a mask costs about one bit a pixel", () => {
  const source = noise(random("memory"), 1024, 1024, 1);
  mask(source).dispose();
  const before = memoryUsage().bytes;
  const made = mask(source);
  const bits = ((memoryUsage().bytes - before) * 8) / (made.width * made.height);
  assert.ok(bits >= 1 && bits < 1.3, `${bits} bits a pixel`);
});

test("the anchor is a fraction of the region, and bounds are those of the solid pixels", () => {
  const source = drawn("........", "....#...", "....##..", "........").toPixels();
  const made = mask(source, { region: { x: 2, y: 0, width: 6, height: 4 }, anchor: P(0.5, 1) });
  assertExact(made, { kind: "mask", width: 6, height: 4, count: 3, offset: P(-3, -4) });
  assertExact(made.bounds(), { x: -1, y: -3, width: 2, height: 2 });
  assert.deepEqual(
    [P(-1, -3), P(0, -3)].map((point) => contains(made, O, point)),
    [true, false],
  );
});

test("toPixels is opaque white where solid and clear elsewhere", () => {
  const made = drawn("#..", ".#.");
  assert.deepEqual(
    [...made.toPixels({ x: 1, y: 1, width: 2, height: 1 }).data],
    [255, 255, 255, 255, 0, 0, 0, 0],
  );
  for (const width of EDGE_WIDTHS) {
    const original = mask(noise(random(width), width, 300, 1));
    assert.deepEqual(rowsOf(mask(original.toPixels())), rowsOf(original));
  }
});

test("nothing is solid outside a mask", () => {
  const made = drawn("##", "##");
  for (const [column, row] of [
    [-1, 0],
    [0, -1],
    [2, 0],
    [0, 2],
    [64, 0],
    [2 ** 29, 0],
  ]) {
    assert.equal(made.get(column, row), false);
  }
});

test("an empty mask is valid and hits nothing", () => {
  const around = box(100, 100, { anchor: P(0.5, 0.5) });
  for (const empty of [emptyMask(8, 8), emptyMask(0, 0), emptyMask(0, 5), drawn("..", "..")]) {
    assertExact(empty.bounds(), { width: 0, height: 0 });
    assert.equal(overlaps(empty, O, around, O, TOUCHING) || overlaps(empty, O, empty, O, TOUCHING), false);
    assert.equal(contains(empty, O, O), false);
    assert.equal(contact(around, O, empty, O, TOUCHING), null);
    assert.equal(distance(empty, O, around, O).distance, Infinity);
    assert.equal(sweep(empty, O, P(5, 5), around, O, O, TOUCHING), null);
    assert.equal(raycast(empty, O, P(-1, -1), P(9, 9)), null);
    assert.deepEqual([empty.count, empty.centroid(), empty.parts(), empty.outline()], [0, null, [], []]);
  }
});
