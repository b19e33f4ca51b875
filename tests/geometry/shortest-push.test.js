// How near `contact` comes to the shortest push for shallow overlaps of real sprites.

import assert from "node:assert/strict";
import { test } from "node:test";
import { contact, mask, overlaps, sweep } from "hittest";
import { loadSprite, needsData, spriteNames } from "../support/data.js";
import * as oracle from "../support/oracle/index.js";
import { along, clearance, length } from "../support/oracle/obstacle.js";
import { random, scaled } from "../support/random.js";
import { O, P } from "./helpers/basics.js";
import { shifted } from "./helpers/scenes.js";

const DEEPEST = 8;
const STEP = 1 / 8;

/** Every move of up to DEEPEST pixels on a fine lattice, shortest first. */
const MOVES = Array.from({ length: (2 * DEEPEST) / STEP + 1 }, (_, i) => i * STEP - DEEPEST)
  .flatMap((x, _, range) => range.map((y) => P(x, y)))
  .filter((move) => length(move) <= DEEPEST)
  .sort((p, q) => length(p) - length(q));

/** The shortest of MOVES that separates them and is no longer than `limit`, by the oracle alone. */
function shorterPush(a, b, limit) {
  const pairs = oracle.meetings(a, b, limit);
  let blocker = pairs[0];
  for (const move of MOVES) {
    if (length(move) > limit) break;
    const blocks = (pair) => clearance(pair, move) < -1e-9;
    if (!blocks(blocker)) blocker = pairs.find(blocks);
    if (!blocker) return move;
  }
  return null;
}

/** One sprite runs at another from a random side and goes on for up to DEEPEST pixels after they meet. */
function shallowOverlap(rng, sprites, turned) {
  for (;;) {
    const [a, b] = [rng.pick(sprites), rng.pick(sprites)];
    const pose = (at) => ({ ...at, rotation: turned ? rng.range(-Math.PI, Math.PI) : 0 });
    const angle = rng.range(0, 2 * Math.PI);
    const direction = P(Math.cos(angle), Math.sin(angle));
    const [start, poseB] = [pose(along(P(rng.range(-90, 90), rng.range(-90, 90)), direction, -600)), pose(O)];
    const hit = sweep(a.shape, start, along(O, direction, 1200), b.shape, poseB);
    const poseA = hit && shifted(start, direction, hit.time * 1200 + rng.range(0, DEEPEST));
    if (hit && overlaps(a.shape, poseA, b.shape, poseB)) return { a, poseA, b, poseB };
  }
}

for (const turned of [false, true]) {
  const posed = turned ? "rotated" : "unrotated";
  test(
    `95% of shallow overlaps of ${posed} sprites get a push within a pixel of the shortest`,
    needsData,
    (t) => {
      const sprites = spriteNames().map((name) => {
        const description = { mask: [loadSprite(name), { anchor: P(0.5, 0.5) }] };
        return { description, shape: mask(...description.mask) };
      });
      const [rng, count] = [random(posed), scaled(100)];
      let near = 0;
      for (let i = 0; i < count; i++) {
        const { a, poseA, b, poseB } = shallowOverlap(rng, sprites, turned);
        const { normal, depth } = contact(a.shape, poseA, b.shape, poseB);
        const [placedA, placedB] = [oracle.place(a.description, poseA), oracle.place(b.description, poseB)];
        assert.ok(
          !oracle.overlaps(oracle.moved(placedA, normal, depth), placedB),
          `case ${i} is not separated`,
        );
        // The lattice overstates the shortest push by up to its diagonal, which is taken out of the pixel allowed.
        const limit = depth - 1 + STEP * Math.SQRT2;
        if (limit <= 0 || (limit <= DEEPEST && !shorterPush(placedA, placedB, limit))) near++;
      }
      t.diagnostic(`${posed}: ${near} of ${count} (${((100 * near) / count).toFixed(1)}%)`);
      assert.ok(near >= 0.95 * count, `only ${near} of ${count}`);
    },
  );
}
