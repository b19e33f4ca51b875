// What the world remembers of a body's last move lasts through removals, snapshots and bytes.

import "../support/checked.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { box, fromBytes, memoryUsage, toBytes, World } from "hittest";
import { core } from "../../js/generated/core.js";
import { random, scaled } from "../support/random.js";
import { P, STATIC, times } from "./support/scenery.js";

const crate = box(10, 10);

/** Whether a piston can shove the body through the place where `wall` stands. It leaves the world as it was. */
function passes(world, body, wall) {
  const snapshot = world.snapshot();
  const { x, y } = body;
  wall.teleport(P(x + 12, y));
  const piston = world.add(crate, P(x - 10, y), STATIC);
  world.moveAndCollide(piston, 5, 0, { response: "push" });
  const passed = body.x === x + 5;
  world.restore(snapshot);
  snapshot.dispose();
  return passed;
}

test("a shoved body passes exactly what its last move ignored, as lists change and ids are reused", () => {
  for (let seed = 0; seed < scaled(2); seed++) {
    const rng = random(`ignored ${seed}`);
    const world = new World({ up: null });
    const movers = times(6, (i) => world.add(crate, P(0, 100 * i)));
    const addWall = (i) => world.add(crate, P(500, 100 * i), STATIC);
    const walls = times(8, addWall);
    const ignored = new Map(movers.map((body) => [body, []]));
    for (let turn = 0; turn < 300; turn++) {
      const ignore = walls.filter(() => rng.chance(0.4));
      const moved = movers.filter(() => rng.chance(0.3));
      const ids = Uint32Array.from(moved, ({ id }) => id);
      if (rng.chance()) world.moveMany(ids, new Float64Array(2 * ids.length).fill(0.25), { ignore });
      else for (const body of moved) world.moveAndCollide(body, 0.25, 0.25, { ignore });
      for (const body of moved) ignored.set(body, ignore);
      if (rng.chance(0.2)) {
        const index = rng.int(0, 7);
        world.remove(walls[index]);
        world.step();
        walls[index] = addWall(index);
      }
      core.hittest_validate_world(world._registry.handle);
      if (turn % 5 > 0) continue;
      const [body, wall] = [rng.pick(movers), rng.pick(walls)];
      const copy = fromBytes(toBytes(world));
      assert.equal(copy.checksum(), world.checksum());
      assert.equal(passes(copy, copy.body(body.id), copy.body(wall.id)), ignored.get(body).includes(wall));
      assert.equal(passes(world, body, wall), ignored.get(body).includes(wall));
      copy.dispose();
    }
  }
});

test("many bodies that ignore one long list share it, in memory and in bytes", () => {
  const world = new World();
  const bodies = times(1000, (i) => world.add(crate, P(20 * i, 0)));
  const [ids, moves] = [Uint32Array.from(bodies, ({ id }) => id), new Float64Array(2000)];
  const [bytes, length] = [memoryUsage().bytes, toBytes(world).length];
  world.moveMany(ids, moves.fill(1), { ignore: bodies });
  assert.ok(toBytes(world).length < 2 * length);
  assert.ok(memoryUsage().bytes - bytes < 1_000_000);
});

test("a ledge that was raised by hand catches a faller after a restore, and in a copy", () => {
  const world = new World();
  const ledge = world.add(box(100, 4), P(-50, 12), { static: true, oneWay: P(0, -1) });
  const faller = world.add(crate, P(0, 0));
  ledge.setPosition(-50, 6);
  const [snapshot, copy] = [world.snapshot(), fromBytes(toBytes(world))];
  world.moveAndCollide(faller, 0, 1);
  world.restore(snapshot);
  for (const each of [world, copy]) {
    assert.equal(each.moveAndCollide(each.body(faller.id), 0, 1).ground?.body.id, ledge.id);
    assert.equal(each.body(faller.id).y, -4);
  }
});
