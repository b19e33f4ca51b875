// Bad input to a world gets an error that names the argument, and leaves the world as it was.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { box, circle, World } from "hittest";
import { ORIGIN, P, UP } from "./support/scenery.js";
import { snapshotAndStep } from "./support/snapshot.js";

const [ball, crate] = [circle(5), box(10, 10)];
const STRETCHED = { x: 0, y: 0, scaleX: 2, scaleY: 1 };
const { NaN: NAN, POSITIVE_INFINITY: INFINITY } = Number;
const noop = () => {};

/** A world in mid-frame, with a body that has been removed, one of another world, and a disposed shape. */
function scene() {
  const world = new World();
  const round = world.add(ball, ORIGIN, { data: "round", layer: 3 });
  const square = world.add(crate, STRETCHED, { data: "square", oneWay: UP });
  const bullet = world.add(ball, P(-100, 0), { data: "bullet", fast: true });
  const removed = world.add(ball);
  world.step();
  world.remove(removed);
  bullet.setPosition(100, 0);
  const disposed = circle(1);
  disposed.dispose();
  return { world, round, square, bullet, removed, disposed, foreign: new World().add(ball) };
}

const add = (pose, options) => (s) => s.world.add(ball, pose, options);
const set = (name, state) => (s) => Object.assign(s[name], state);
const move = (options) => (s) => s.world.moveAndCollide(s.round, 30, 30, options);
const place = (ids, xy) => (s) => s.world.setPositions(Uint32Array.from(ids(s)), Float64Array.from(xy));
const both = (s) => [s.round.id, s.square.id];

/** By the class of the error: what is wrong, what the message must say, and the call. */
const CASES = {
  RangeError: [
    ["a pose with NaN", /pose\.x/, add(P(NAN, 0))],
    ["a pose past the limit", /pose\.y/, add(P(0, 2e9))],
    ["an infinite rotation", /rotation/, (s) => s.round.setPose({ x: 9, y: 9, rotation: INFINITY })],
    ["a good x with a bad y", /\by\b/, (s) => s.round.setPosition(70, NAN)],
    ["a position past the limit", /\bx\b/, (s) => s.round.setPosition(-2e9, 0)],
    ["a fractional layer", /layer/, add(ORIGIN, { layer: 1.5 })],
    ["a layer of more than 32 bits", /layer/, set("round", { layer: 2 ** 32 })],
    ["NaN as collidesWith", /collidesWith/, set("round", { collidesWith: NAN })],
    ["a one-way side of no length, added", /oneWay/, add(ORIGIN, { oneWay: ORIGIN })],
    ["a one-way side with NaN", /oneWay/, set("square", { oneWay: P(1, NAN) })],
    ["too few numbers in bulk", /xy/, place(both, [50, 50, 50])],
    ["NaN after good numbers in bulk", /xy/, place(both, [50, 50, 50, NAN])],
    ["a number past the limit in bulk", /xy/, place(both, [50, 50, 3e9, 0])],
    ["a ray to infinity", /to\.x/, (s) => s.world.raycast(ORIGIN, P(INFINITY, 0))],
    ["rays from NaN", /from\.y/, (s) => s.world.raycastAll(P(0, NAN), ORIGIN)],
    ["a sweep by NaN", /move\.x/, (s) => s.world.sweep(ball, ORIGIN, P(NAN, 0))],
    ["a move by NaN", /dy/, (s) => s.world.moveAndCollide(s.round, 5, NAN)],
    ["a move that ends past the limit", /move|dx/, (s) => s.world.moveAndCollide(s.bullet, 1e9, 0)],
    ["an up of no length", /up/, move({ up: ORIGIN })],
    ["a negative stepHeight", /stepHeight/, move({ stepHeight: -1 })],
    ["a negative snap", /snap/, move({ snap: -1 })],
    ["a maxSlope in degrees", /maxSlope/, move({ maxSlope: 45 })],
  ],
  TypeError: [
    ["no shape", /shape/, (s) => s.world.add()],
    ["a look-alike shape", /shape/, (s) => s.world.add({ kind: "circle", radius: 1 })],
    ["a disposed shape, added", /disposed/, (s) => s.world.add(s.disposed)],
    ["a disposed shape, assigned", /disposed/, (s) => Object.assign(s.round, { shape: s.disposed })],
    ["a pose without y", /pose\.y/, add({ x: 1 })],
    ["a position as text", /\bx\b/, (s) => s.round.setPosition("5", 5)],
    ["a position as a point", /\bx\b/, (s) => s.round.setPosition(P(5, 5))],
    ["a layer by name", /layer/, add(ORIGIN, { layer: "enemies" })],
    ["true as a one-way side", /oneWay/, add(ORIGIN, { oneWay: true })],
    ["a flag as text", /enabled/, set("round", { enabled: "false" })],
    ["plain arrays in bulk", /ids/, (s) => s.world.setPositions(both(s), [1, 2, 3, 4])],
    ["a removed body, moved", /removed/, (s) => s.removed.setPosition(1, 1)],
    ["a removed body, walked", /removed/, (s) => s.world.moveAndCollide(s.removed, 1, 1)],
    ["a foreign body, removed", /world/, (s) => s.world.remove(s.foreign)],
    ["a foreign body, walked", /world/, (s) => s.world.moveAndCollide(s.foreign, 1, 1)],
    ["a foreign body in a contact", /world/, (s) => s.world.contact(s.round, s.foreign)],
    ["an id in place of a body", /body/, (s) => s.world.remove(s.round.id)],
    ["no visitor", /visit/, (s) => s.world.eachPair()],
    ["one number as between", /between/, (s) => s.world.eachBegin(noop, 1)],
    ["an id to ignore", /ignore/, move({ ignore: [1] })],
    ["a plain array for pair ids", /out/, (s) => s.world.pairIds([])],
    ["a number as `out`", /out/, move({ out: 5 })],
    ["no point to pick", /point/, (s) => s.world.pick()],
  ],
  "(Type|Range)Error": [
    ["an unknown response", /response/, move({ response: "cross" })],
    ["an unknown id after a good one", /ids/, place((s) => [s.round.id, 999], [50, 50, 1, 1])],
    ["a removed id after a good one", /ids/, place((s) => [s.round.id, s.removed.id], [50, 50, 1, 1])],
    ["three layers as between", /between/, (s) => s.world.eachEnd(noop, [1, 2, 3])],
  ],
};

/** What the world shows once a body more has been added, whose id tells whether one was used up. */
function outcome({ world }) {
  world.add(crate);
  return snapshotAndStep(world);
}

for (const [type, cases] of Object.entries(CASES)) {
  describe(`a ${type} that changes nothing`, () => {
    for (const [name, message, call] of cases) {
      test(name, () => {
        const subject = scene();
        assert.throws(() => call(subject), { name: new RegExp(`^${type}$`), message });
        assert.deepEqual(outcome(subject), outcome(scene()));
      });
    }
  });
}

test("a fault at the end of a long bulk move moves no body", () => {
  const world = new World();
  const ids = Uint32Array.from({ length: 30_000 }, () => world.add(ball).id);
  const xy = new Float32Array(60_000).fill(7).fill(NAN, -1);
  assert.throws(() => world.setPositions(ids, xy), RangeError);
  assert.ok([...world].every((body) => body.x === 0 && body.y === 0));
});

test("a disposed world and its bodies say so, and do not reach the world made after it", () => {
  const { world, round } = scene();
  world.dispose();
  const heir = scene();
  const calls = [
    () => world.add(ball),
    () => world.step(),
    () => world.clear(),
    () => world.eachPair(noop),
    () => world.pairIds(),
    () => world.pick(ORIGIN),
    () => world.raycast(ORIGIN, UP),
    () => world.setPositions(Uint32Array.of(round.id), Float64Array.of(9, 9)),
    () => world.moveAndCollide(round, 1, 1),
    () => round.setPosition(9, 9),
    () => round.setPose(UP),
    () => Object.assign(round, { layer: 8 }),
  ];
  for (const call of calls)
    assert.throws(call, { name: "TypeError", message: /disposed|removed/ }, `${call}`);
  assert.deepEqual(outcome(heir), outcome(scene()));
});

test("a pose whose getters call the library gives the right answer", () => {
  const { world, round } = scene();
  const other = scene();
  const follower = {
    x: 300,
    get y() {
      other.world.query(crate, { x: 77, y: 88, rotation: 1 });
      return other.world.raycast(P(0, -50), ORIGIN).point.y;
    },
  };
  round.setPose(follower);
  assert.deepEqual(round.bounds(), { x: 295, y: -10, width: 10, height: 10 });
  assert.ok(world.query(ball, follower)[0] === round);
  assert.ok(world.raycast(P(300, 90), follower).body === round);
});
