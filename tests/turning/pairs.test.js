// Sweeps that turn, for every ordered pair of kinds, against dense sampling by the oracle.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sweep } from "hittest";
import { explained, O, RULES } from "../geometry/helpers/basics.js";
import { everyPair, shifted } from "../geometry/helpers/scenes.js";
import { build } from "../support/build.js";
import { anywhere, lattice } from "../support/generators.js";
import * as oracle from "../support/oracle/index.js";
import { along, clearance } from "../support/oracle/obstacle.js";
import { assertFirstHit, firstApproach, placedAt, STATED_GAP } from "./sampling.js";

/** Makes one of the shapes turn, or both, and now and then takes their moves away. */
function turning(scene, { rng, exact }) {
  const angle = () =>
    exact ? (rng.pick([-9, -4, -2, -1, 1, 2, 4]) * Math.PI) / 2 : rng.range(-1, 1) * rng.pick([0.3, 3, 14]);
  const first = angle();
  const [turnA, turnB] = rng.pick([
    [first, 0],
    [first, 0],
    [0, first],
    [first, angle()],
    [first, first],
  ]);
  const [moveA, moveB] = rng.chance(0.3) ? [O, O] : [scene.moveA, scene.moveB];
  return { ...scene, moveA: { ...moveA, turn: turnA }, moveB: { ...moveB, turn: turnB } };
}

function sweepOf({ a, poseA, moveA, b, poseB, moveB }, rule, offset = O) {
  return sweep(build(a), shifted(poseA, offset), moveA, build(b), shifted(poseB, offset), moveB, rule);
}

/** Checks `count` scenes of each pair of kinds. `check` returns the hit, and many must be after the start. */
function everyTurningPair(seed, family, count, check) {
  let [scenes, later] = [0, 0];
  everyPair(seed, family, count, (straight, draw) => {
    const scene = turning(straight, draw);
    scenes++;
    if (explained(scene, () => check(scene, draw))?.time > 0) later++;
  });
  assert.ok(later > scenes / 10, `only ${later} of ${scenes} scenes have a hit after the start`);
}

test("the first hit is never missed or late, however thin the shapes, under any pose", () => {
  everyTurningPair("turning", anywhere, 5, (scene, { rng }) => {
    const rule = rng.pick(RULES);
    const hit = sweepOf(scene, rule);
    assertFirstHit(hit, scene, rule);
    const approach = firstApproach(scene);
    if (approach !== null)
      assert.ok(hit?.time <= approach + 1e-4, `they meet at ${approach}, not ${hit?.time}`);
    return hit;
  });
});

test("the first hit is right at touches, exact fits, seams and quarter turns", () => {
  everyTurningPair("turning", lattice, 5, (scene, { rng }) => {
    const rule = rng.pick(RULES);
    const hit = sweepOf(scene, rule);
    assertFirstHit(hit, scene, rule, 64);
    return hit;
  });
});

test("shapes with area that only touch on the way do not hit", () => {
  everyTurningPair("turning touch", lattice, 5, (scene) => {
    const hit = sweepOf(scene);
    const flat = (piece) => piece.points.length < 3 && piece.radius === 0;
    if (!hit || placedAt(scene, 0).some((shape) => shape.some(flat))) return hit;
    const sinks = (delay) => oracle.separation(...placedAt(scene, hit.time + delay)) < -1e-12;
    assert.ok([1e-8, 1e-6, 1e-4, 1e-3, 1e-2].some(sinks), `nothing overlaps just after ${hit.time}`);
    return hit;
  });
});

test("the normal, cell and part are those of the surface that is hit", () => {
  everyTurningPair("turning normal", anywhere, 5, (scene) => {
    const hit = sweepOf(scene);
    if (!(hit?.time > 0)) return hit;
    const pairs = oracle.meetings(...placedAt(scene, hit.time), STATED_GAP);
    const leadsAway = (pair) => clearance(pair, along(O, hit.normal, 1e-4)) - clearance(pair, O) > 0.9e-4;
    assert.ok(pairs.some(leadsAway), `the normal ${hit.normal.x}, ${hit.normal.y} does not lead away`);
    for (const field of ["cell", "part"]) {
      const touched = pairs.map((pair) => JSON.stringify(pair.b[field] ?? pair.a[field]));
      assert.ok(touched.includes(JSON.stringify(hit[field])), `the ${field} is not one of ${touched}`);
    }
    return hit;
  });
});

test("the first hit is as exact ten million pixels from the origin", () => {
  const far = { x: 1e7, y: -1e7 };
  everyTurningPair("turning far", lattice, 2, (scene) => {
    const hit = sweepOf(scene, {}, far);
    const near = sweepOf(scene);
    if (near) assert.ok(hit?.time <= near.time + 1e-3, `the time is ${hit?.time}, not ${near.time}`);
    if (hit?.time > 0) assert.ok(Math.abs(oracle.separation(...placedAt(scene, hit.time))) <= STATED_GAP);
    return hit;
  });
});
