// Real sprites decoded by pngjs, and figures, against the answers of pygame and GEOS.

import assert from "node:assert/strict";
import { test } from "node:test";
import { distance, mask, overlaps, sweep } from "hittest";
import { build } from "../support/build.js";
import { loadJson, loadSprite, needsData, spriteNames } from "../support/data.js";
import { assertNear, O } from "./helpers/basics.js";
import { assertTime, shapeCases } from "./helpers/recorded.js";

test("sprites overlap, and by as many pixels, as pygame says", needsData, () => {
  const sprites = new Map(spriteNames().map((name) => [`${name}.png`, loadSprite(name)]));
  for (const row of loadJson("mask-cases.json")) {
    const [a, b] = [row.a, row.b].map((name) => mask(sprites.get(name), { threshold: row.threshold }));
    const found = [
      overlaps(a, O, b, row),
      overlaps(b, row, a, O),
      a.overlap(O, b, row).count,
      b.overlap(row, a, O).count,
    ];
    assert.deepEqual(found, [row.area > 0, row.area > 0, row.area, row.area], JSON.stringify(row));
  }
});

test("every pair of kinds has the overlap, distance and time that GEOS gives", needsData, () => {
  for (const row of shapeCases()) {
    const [a, b] = [build(row.a), build(row.b)];
    assert.equal(overlaps(a, row.poseA, b, row.poseB), row.overlaps, row.name);
    assertNear(distance(a, row.poseA, b, row.poseB).distance, row.distance, 0.01, row.name);
    assertTime(row, sweep(a, row.poseA, row.moveA, b, row.poseB)?.time ?? null);
  }
});
