// When module memory runs out the call throws a clear error, changes nothing, and leaks nothing.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import * as hittest from "hittest";
import { core } from "../../js/generated/core.js";
import { settledUsage } from "./support/collect.js";
import { everyKind, ORIGIN, P, paint, tileMap, times, UP } from "./support/scenery.js";
import { snapshotAndStep } from "./support/snapshot.js";

const { circle, compound, ellipse, emptyMask, memoryUsage, polygon, World } = hittest;

const kinds = everyKind();
const ball = circle(5);

/** A world in mid-frame, and an editable mask with many parts and holes. */
function makeScene() {
  const world = new World();
  const speckles = paint(70, 40, (column, row) => (column * column + row * 7) % 11 < 5);
  const shapes = Object.values(kinds);
  const bodies = times(60, (index) =>
    world.add(shapes[index % shapes.length], P(index * 9, (index % 4) * 6), {
      static: index % 5 === 0,
      fast: index % 7 === 0,
    }),
  );
  world.add(speckles, P(100, -50), { static: true });
  world.step();
  world.remove(bodies[3]);
  bodies[7].setPosition(500, 0);
  return { world, bodies, speckles };
}

const addMany = (world, options) => times(300, (index) => world.add(ball, P(index * 3, 20), options));
const ids = (bodies) => bodies.map((body) => body.id);
const hitIds = (hits) => hits.map(({ body, time }) => [body.id, time]);

/** What a new shape is like. It is disposed of, so that a leak shows. */
function describeShape(shape) {
  const facts = [shape.bounds(), hittest.distance(shape, ORIGIN, ball, P(90, 70)).distance];
  shape.dispose();
  return facts;
}
const making = (make) => [() => {}, (scene) => [make(scene)].flat(), (shapes) => shapes.map(describeShape)];

/** By name: what comes first, the one call that may fail, and what turns its result into plain data. */
const CALLS = {
  circle: making(() => circle(3)),
  ring: making(() => hittest.ring(3, 9)),
  "concave polygon": making(() =>
    polygon(
      times(200, (i) => P((30 + (i % 2) * 20) * Math.cos(i / 32), (30 + (i % 2) * 20) * Math.sin(i / 32))),
    ),
  ),
  ellipse: making(() => ellipse(40, 20)),
  compound: making(() =>
    compound(Object.values(kinds).map((shape, index) => ({ shape, pose: P(index, 0) }))),
  ),
  mask: making(() => paint(200, 100, (column, row) => column > row)),
  emptyMask: making(() => emptyMask(300, 300)),
  grid: making(() => tileMap(["#23", "32#"], { 2: kinds.concave, 3: { shape: kinds.mask, oneWay: UP } })),
  clone: making(({ speckles }) => speckles.clone()),
  parts: making(({ speckles }) => speckles.parts()),
  outline: [() => {}, ({ speckles }) => speckles.outline({ tolerance: 0.8 })],
  "a new world": [() => {}, () => new World().dispose()],
  "a first step": [
    ({ world }) => [addMany(world), addMany(world, { static: true })],
    ({ world }) => world.step(),
  ],
  "a step with fast bodies": [
    ({ world }) => addMany(world, { fast: true }).map((body) => body.setPosition(body.x + 40, 0)),
    ({ world }) => world.step(),
  ],
  query: [
    ({ world }) => addMany(world),
    ({ world }) => world.query(kinds.box, { x: 0, y: 0, scale: 90 }),
    ids,
  ],
  raycastAll: [
    ({ world }) => addMany(world, { static: true }),
    ({ world }) => world.raycastAll(P(-50, 20), P(950, 20)),
    hitIds,
  ],
  "enough moves and rays to rebuild an index": [
    ({ world }) => addMany(world),
    ({ world, bodies }) =>
      times(100, (index) => [
        ...world.moveAndCollide(bodies[1], 2, 3).hits,
        world.raycast(P(index * 3, 90), P(index * 3, 0)),
      ]).flat(),
    hitIds,
  ],
  "a push": [
    ({ world, bodies }) => [addMany(world), bodies[1].setPose({ x: 0, y: 60, scale: 50 })],
    ({ world, bodies }) => world.moveAndCollide(bodies[1], 0, -50, { response: "push" }).crushed,
    ids,
  ],
};

function finish({ world, speckles }) {
  const snapshot = [snapshotAndStep(world), speckles.count];
  world.dispose();
  speckles.dispose();
  return snapshot;
}

/** Runs a call whose nth allocation fails. Returns `{ result }`, or nothing if the call ran out of memory. */
function withFailure(nth, call) {
  core.hittest_fail_allocation(nth);
  try {
    return { result: call() };
  } catch (error) {
    if (!(error instanceof RangeError && /out of memory/i.test(error.message))) throw error;
  } finally {
    core.hittest_fail_allocation(0);
  }
}

describe("with a failure at each allocation in turn", () => {
  for (const [name, [prepare, call, toData = (result) => result]] of Object.entries(CALLS)) {
    test(name, async () => {
      const ready = () => {
        const scene = makeScene();
        prepare(scene);
        return scene;
      };
      const complete = (scene) => [toData(call(scene)), finish(scene)];
      const untouched = finish(ready());
      const reference = ready();
      const { allocations } = memoryUsage();
      const result = call(reference);
      const count = memoryUsage().allocations - allocations;
      const expected = [toData(result), finish(reference)];
      assert.ok(count > 0, "the call allocates nothing");
      const { bytes, shapes } = await settledUsage();
      for (let nth = 1; nth <= count; nth++) {
        const scene = ready();
        const success = withFailure(nth, () => call(scene));
        if (success) {
          // A call may do without the memory, but must then give the same answer.
          assert.deepEqual([toData(success.result), finish(scene)], expected, `allocation ${nth}`);
          continue;
        }
        assert.deepEqual(finish(scene), untouched, `allocation ${nth} changed the world`);
        const again = ready();
        withFailure(nth, () => call(again));
        assert.deepEqual(complete(again), expected, `a retry after allocation ${nth} went wrong`);
      }
      assert.deepEqual([memoryUsage().bytes, memoryUsage().shapes], [bytes, shapes], "a leak");
    });
  }

  test("a failed step does not change the order of pairs in later ones", () => {
    const play = (failures) => {
      const world = new World();
      const bodies = times(400, (index) => world.add(ball, P((index % 20) * 9, Math.floor(index / 20) * 9)));
      world.step();
      bodies.push(...addMany(world));
      for (let count = 0; count < failures; count++) assert.ok(!withFailure(1, () => world.step()));
      return times(100, () => {
        for (const body of bodies) body.setPosition(body.x + 7, body.y + 11);
        world.step();
        return world.pairIds();
      });
    };
    assert.deepEqual(play(3), play(0));
  });

  test("a game that retries each failed call plays as if none had failed", () => {
    const play = (attempt) => {
      const world = attempt(() => new World());
      const frames = times(12, (frame) => {
        const bodies = times(150, (index) =>
          attempt(() => world.add(ball, P(index * 9, frame * 9), { static: index % 3 === 0 })),
        );
        for (const body of bodies.slice(0, 60)) attempt(() => world.remove(body));
        for (const body of bodies.slice(60, 90)) attempt(() => Object.assign(body, { static: !body.static }));
        for (const body of bodies.slice(90, 120)) attempt(() => Object.assign(body, { fast: true }));
        for (const body of bodies.slice(100)) attempt(() => body.setPosition(body.x + 30, body.y));
        return [ids(attempt(() => world.pick(bodies[80]))), attempt(() => world.step()), world.pairIds()];
      });
      return [frames, snapshotAndStep(world)];
    };
    let failures = 0;
    const persist = (call) => {
      for (let nth = 1; ; nth++) {
        const success = withFailure(nth, call);
        if (success) return success.result;
        failures++;
      }
    };
    assert.deepEqual(
      play(persist),
      play((call) => call()),
    );
    assert.ok(failures > 20);
  });
});

test("with a capped memory, calls fail clearly and all that exists still works", () => {
  const script = fileURLToPath(new URL("support/fill-memory.js", import.meta.url));
  // 64 KB a page.
  for (const pages of [100, 333]) {
    const child = spawnSync(process.execPath, [`--wasm-max-mem-pages=${pages}`, script], {
      encoding: "utf8",
    });
    assert.equal(child.status, 0, child.stderr);
    const reserved = Number(child.stdout);
    assert.ok(reserved > pages * 65_536 * 0.9 && reserved <= pages * 65_536, `${reserved} bytes`);
  }
});
