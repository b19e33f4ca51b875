// `stuck` and `crushed` in long seeded play, judged by the oracle's search for room.

import assert from "node:assert/strict";
import { test } from "node:test";
import { overlaps } from "../support/oracle/index.js";
import { canYield, isBuried, passesThrough, wayOut } from "../support/oracle/room.js";
import { random, scaled } from "../support/random.js";
import { CAVES, Cave, FIGURES, placed, poseOf, reachOf } from "./support/caves.js";
import { CENTRED, ORIGIN, P, times, UP } from "./support/scenery.js";

/** Room of less than this many pixels is not counted: it lies within the error of either search. */
const SPARE = 0.25;

const anywhere = (rng) => P(rng.range(16, 80), rng.range(16, 80));
const anyFigure = (rng, radius) => rng.pick(Object.values(FIGURES))(radius);

for (const [name, dig] of Object.entries(CAVES)) {
  test(`a body put anywhere in a cave of ${name} is stuck only if it has no way out`, () => {
    const counts = { stuck: 0, freed: 0 };
    for (let round = 0; round < scaled(8); round++) {
      const rng = random(`stuck ${name} ${round}`);
      const cave = new Cave(dig(rng));
      for (let drop = 0; drop < 25; drop++) {
        const whole = rng.chance(0.3);
        const start = whole ? P(rng.int(16, 80), rng.int(16, 80)) : anywhere(rng);
        const body = cave.add(anyFigure(rng, whole ? 8 : rng.range(4, 13)), start);
        const before = placed(body);
        const { stuck } = cave.world.moveAndCollide(body, 0, 0, { up: rng.pick([UP, UP, null]) });
        const move = P(body.x - start.x, body.y - start.y);
        const what = JSON.stringify({ name, round, drop, start, move, body: body.data });
        assert.equal(stuck, overlaps(placed(body), cave.solids), `wrongly reported: ${what}`);
        if (stuck) {
          assert.deepEqual(move, ORIGIN);
          assert.equal(wayOut(before, cave.solids, whole ? 0 : SPARE), null, `there was room: ${what}`);
        }
        assert.ok(
          isBuried(before, cave.solids) || !passesThrough(before, move, cave.solids),
          `thrown: ${what}`,
        );
        if (stuck) counts.stuck++;
        else if (move.x || move.y) counts.freed++;
        cave.world.remove(body);
      }
    }
    assert.ok(counts.stuck > 10 && counts.freed > 50, JSON.stringify(counts));
  });
}

/** Makes one push and judges it. True if it crushed anything. */
function judgePush(cave, pusher, bodies, { x, y, turn, up }, what) {
  const [from, starts] = [poseOf(pusher), bodies.map(poseOf)];
  const distance = Math.hypot(x, y) + Math.abs(turn) * reachOf(pusher.data);
  const { crushed } = cave.world.moveAndCollide(pusher, x, y, { response: "push", turn, up });
  const after = bodies.map((body) => placed(body));
  for (const [index, body] of bodies.entries()) {
    const others = [...cave.solids, ...after.slice(0, index).flat()];
    assert.ok(!overlaps(after[index], others), `in a solid: ${what}`);
    assert.ok(crushed.includes(body) || !overlaps(after[index], placed(pusher)), `in the pusher: ${what}`);
    // A wedge of three degrees squeezes a body out so fast.
    assert.ok(
      Math.hypot(body.x - starts[index].x, body.y - starts[index].y) < 20 * distance + 4,
      `thrown: ${what}`,
    );
  }
  if (crushed.length === 0) return false;
  const farther = 1 + SPARE / distance;
  const pusherAt = (share, time = share * farther) =>
    placed(pusher, { x: from.x + x * time, y: from.y + y * time, rotation: from.rotation + turn * time });
  const before = bodies.map((body, index) => placed(body, starts[index]));
  assert.ok(!canYield(before, cave.solids, pusherAt, distance + SPARE), `there was room: ${what}`);
  return true;
}

const PUSHERS = [{ box: [40, 6, CENTRED] }, { box: [24, 24, CENTRED] }, { circle: [14] }];

for (const [name, dig] of Object.entries(CAVES)) {
  for (const count of [1, 4]) {
    test(`a pusher that chases ${count > 1 ? "one of several bodies" : "a body"} in a cave of ${name} crushes only what cannot give way`, () => {
      let crushes = 0;
      // In round 103 on tiles, the heap gets free only if its members share each overlap from the start.
      for (const round of new Set([...times(scaled(15), (index) => index), 103])) {
        const rng = random(`crush ${name} ${count} ${round}`);
        const cave = new Cave(dig(rng));
        const bodies = [];
        for (let tries = 0; tries < count; tries++) {
          const body = cave.addClear(anyFigure(rng, rng.range(3, 6)), () => anywhere(rng), bodies);
          if (body) bodies.push(body);
        }
        const heading = rng.pick([rng.int(0, 3) * (Math.PI / 2), rng.range(0, 7)]);
        const pusher = cave.add(rng.pick(PUSHERS), {
          x: 48 + 90 * Math.cos(heading),
          y: 48 + 90 * Math.sin(heading),
          rotation: rng.pick([0, rng.range(0, 7)]),
        });
        const [pace, turn, up] = [rng.range(1, 5), rng.pick([0, 0, 0.03, -0.08]), rng.pick([UP, UP, null])];
        for (let frame = 0; frame < 80; frame++) {
          const [dx, dy] = [bodies[0].x - pusher.x, bodies[0].y - pusher.y];
          const share = pace / Math.hypot(dx, dy);
          const push = { x: dx * share, y: dy * share, turn, up };
          if (judgePush(cave, pusher, bodies, push, `${name} ${count} round ${round}, frame ${frame}`)) {
            crushes++;
            break;
          }
          if (up) for (const body of bodies) cave.world.moveAndCollide(body, 0, 2);
        }
      }
      assert.ok(crushes > 3);
    });
  }
}

for (const [name, figure] of Object.entries(FIGURES)) {
  test(`a paddle that turns in a drum crushes a heap of ${name} bodies only if that cannot give way`, () => {
    for (let round = 0; round < scaled(3); round++) {
      const rng = random(`drum ${name} ${round}`);
      const cave = new Cave([[{ ring: [60.5, 80] }, ORIGIN]]);
      const paddle = cave.add({ box: [120, 4, CENTRED] }, ORIGIN);
      const bodies = [];
      const inUpperHalf = () => P(rng.range(-40, 40), rng.range(-40, -5));
      times([2, 5, 8][round % 3], () =>
        bodies.push(cave.addClear(figure(5), inUpperHalf, [paddle, ...bodies])),
      );
      const [push, falls] = [{ x: 0, y: 0, turn: rng.pick([0.03, -0.1]), up: UP }, rng.chance()];
      for (let frame = 0; frame < 6 / Math.abs(push.turn); frame++) {
        if (judgePush(cave, paddle, bodies, push, `round ${round}, frame ${frame}`)) break;
        if (falls) for (const body of bodies) cave.world.moveAndCollide(body, 0, 2);
      }
    }
  });
}
