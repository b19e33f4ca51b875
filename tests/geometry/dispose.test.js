// The life of a shape: disposing, being held by a container, and being forgotten.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { box, circle, compound, contains, emptyMask, grid, memoryUsage, overlaps, polygon } from "hittest";
import { build } from "../support/build.js";
import { anywhere, KINDS } from "../support/generators.js";
import { random } from "../support/random.js";
import { drawn, O, P } from "./helpers/basics.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");
const DISPOSED = { name: "TypeError", message: /disposed/ };

const HOLDERS = {
  compound: (shape) => compound([{ shape }, { shape, pose: P(50, 0) }]),
  grid: (shape) => grid({ columns: 1, rows: 1, cellWidth: 8, cells: [1], tiles: { 1: shape, 2: shape } }),
};

async function settle() {
  for (let i = 0; i < 6; i++) {
    collectGarbage();
    await nextTurn();
  }
}

test("a disposed shape of any kind is refused, and disposing again does nothing", () => {
  const draw = anywhere(random("dispose"));
  for (const kind of KINDS) {
    const shape = build(draw.shape(kind));
    shape[Symbol.dispose]();
    const successor = circle(3);
    shape.dispose();
    assert.throws(() => overlaps(shape, O, successor, O), DISPOSED);
    assert.throws(() => overlaps(successor, O, shape, O), DISPOSED);
    assert.throws(() => shape.bounds(), DISPOSED);
    for (const hold of Object.values(HOLDERS)) assert.throws(() => hold(shape), DISPOSED);
    assert.equal(successor.bounds().width, 6);
  }
});

test("every method of a disposed mask or grid is refused", () => {
  const [terrain, map, brush] = [drawn("#"), HOLDERS.grid(box(1, 1)), circle(1)];
  const pixels = terrain.toPixels();
  terrain.dispose();
  map.dispose();
  const calls = [
    () => terrain.count,
    () => terrain.get(0, 0),
    () => terrain.set(0, 0, true),
    () => terrain.fill(brush, O),
    () => terrain.erase(brush, O),
    () => terrain.update(pixels),
    () => terrain.toPixels(),
    () => terrain.clone(),
    () => terrain.normalAt(O, O),
    () => terrain.centroid(),
    () => terrain.parts(),
    () => terrain.outline(),
    () => terrain.overlap(O, brush, O),
    () => drawn("#").fill(terrain, O),
    () => map.get(0, 0),
    () => map.set(0, 0, 1),
    () => map.neighbors(0, 0),
    () => map.fits([{ column: 0, row: 0 }], 0, 0),
    () => map.cellsHit(brush, O),
  ];
  for (const call of calls) assert.throws(call, DISPOSED, String(call));
});

for (const [name, hold] of Object.entries(HOLDERS)) {
  test(`a shape stays usable while a ${name} holds it, and goes with it`, async () => {
    await settle();
    const before = memoryUsage().shapes;
    const terrain = emptyMask(4, 4);
    const holders = [hold(terrain), hold(terrain)];
    terrain.dispose();
    terrain.dispose();
    holders[0].dispose();
    terrain.set(1, 1, true);
    assert.ok(contains(holders[1], O, P(1, 1)) && contains(terrain, O, P(1, 1)));
    holders[1].dispose();
    assert.throws(() => terrain.get(1, 1), DISPOSED);
    assert.equal(memoryUsage().shapes, before);
  });

  test(`a ${name} keeps a forgotten part alive, and disposing it spares a part still in use`, async () => {
    const holder = hold(compound([{ shape: drawn("#.") }]));
    const part = circle(2);
    hold(part).dispose();
    await settle();
    for (let i = 0; i < 100; i++) drawn(".#");
    assert.deepEqual(
      [O, P(1, 0)].map((point) => contains(holder, O, point)),
      [true, false],
    );
    assert.equal(part.bounds().width, 4);
  });
}

function churn(finish) {
  for (let i = 0; i < 300; i++) {
    const parts = [drawn("#.#", "..#"), polygon([0, 0, 4, 0, 1, 1, 0, 4])];
    for (let k = 0; k < 20; k++) overlaps(parts[0], { ...O, rotation: k }, parts[0], P(0.5, 0));
    const made = [
      ...parts,
      parts[0].clone(),
      ...parts[0].parts(),
      HOLDERS.grid(parts[0]),
      HOLDERS.compound(parts[1]),
    ];
    made.forEach(finish);
  }
}

for (const [fate, finish] of [
  ["disposed", (shape) => shape.dispose()],
  ["forgotten", () => {}],
]) {
  test(`${fate} shapes give back all their memory, once`, async () => {
    churn(finish);
    await settle();
    const { bytes, shapes } = memoryUsage();
    churn(finish);
    await settle();
    assert.deepEqual([memoryUsage().bytes, memoryUsage().shapes], [bytes, shapes]);
  });
}

test("shapes keep their pixels and cells when the module's memory grows", () => {
  const [terrain, map] = [drawn("#."), grid({ columns: 2, rows: 1, cellWidth: 1, cells: [5, 0] })];
  const { reserved } = memoryUsage();
  const large = emptyMask(16384, 16384);
  assert.ok(memoryUsage().reserved > reserved);
  terrain.set(1, 0, true);
  map.set(1, 0, 6);
  assert.deepEqual([terrain.count, map.get(0, 0), map.get(1, 0)], [2, 5, 6]);
  assert.ok(overlaps(terrain, { x: 1.5, y: 0, rotation: 0.1 }, map, O));
  large.dispose();
});
