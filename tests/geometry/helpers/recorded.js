// The recorded shape cases, with their sprites loaded.

import assert from "node:assert/strict";
import { loadJson, loadSprite, spriteNames } from "../../support/data.js";

export function shapeCases() {
  const sprites = new Map(spriteNames().map((name) => [`${name}.png`, loadSprite(name)]));
  const loaded = (shape) => (shape.mask ? { mask: [sprites.get(shape.mask[0])] } : shape);
  return loadJson("shape-cases.json").map((row, index) => ({
    ...row,
    a: loaded(row.a),
    b: loaded(row.b),
    name: `case ${index}: ${Object.keys(row.a)} and ${Object.keys(row.b)}`,
  }));
}

/** Recorded times are right to 0.01 pixel along the move. */
export function assertTime(row, time) {
  assert.equal(time === null, row.time === null, `${row.name}: time ${time}, recorded ${row.time}`);
  const error = Math.abs(time - row.time) * Math.hypot(row.moveA.x, row.moveA.y);
  assert.ok(error <= 0.01, `${row.name}: time ${time}, recorded ${row.time}`);
}
