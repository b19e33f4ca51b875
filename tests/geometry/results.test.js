// The objects that queries return, and reusing them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circle, contact, distance, grid, memoryUsage, raycast, sweep } from "hittest";
import { build } from "../support/build.js";
import { anywhere } from "../support/generators.js";
import { O, P } from "./helpers/basics.js";
import { answers } from "./helpers/equivalence.js";
import { everyPair, stage } from "./helpers/scenes.js";

const ball = circle(2);
const map = grid({ columns: 1, rows: 1, cellWidth: 4, cells: [1] });
const QUERIES = {
  contact: (shape, y, options) => contact(ball, P(-1, y), shape, O, options),
  distance: (shape, y, options) => distance(ball, P(-9, y), shape, O, options),
  raycast: (shape, y, options) => raycast(shape, O, P(-9, y), P(9, y), options),
  sweep: (shape, y, options) => sweep(ball, P(-9, y), P(20, 0), shape, O, undefined, options),
};

for (const [name, ask] of Object.entries(QUERIES)) {
  test(`a result of ${name} is the caller's to keep`, () => {
    const first = ask(map, 1);
    const copy = structuredClone(first);
    ask(ball, 0.5);
    assert.deepEqual(first, copy);
  });

  test(`${name} fills and returns out, with nothing left of its last answer`, () => {
    for (const out of [{}, ask(ball, 0)]) {
      for (const shape of [map, ball, map]) {
        assert.equal(ask(shape, 1, { out }), out);
        assert.deepEqual(out, ask(shape, 1));
      }
    }
  });
}

test("a miss is null even with out", () => {
  for (const ask of [QUERIES.contact, QUERIES.raycast, QUERIES.sweep]) {
    assert.equal(ask(map, 99, { out: ask(map, 1) }), null);
  }
});

test("a repeated query gives the same bits and, once warm, allocates nothing in the module", () => {
  everyPair("steady", anywhere, 1, (scene) => {
    const staged = stage(scene, [build(scene.a), build(scene.b)]);
    const ask = () => [answers(staged), contact(staged.a, staged.poseA, staged.b, staged.poseB)];
    const first = ask();
    for (let i = 0; i < 20; i++) ask();
    const { allocations } = memoryUsage();
    assert.deepEqual(ask(), first, JSON.stringify(scene));
    assert.equal(memoryUsage().allocations, allocations, JSON.stringify(scene));
  });
});
