// The checks must be able to fail. Each test gives a game a library with one fault, and expects that fault's message.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as hittest from "hittest";
import { place, separation } from "../support/oracle/index.js";
import { random } from "../support/random.js";
import { noBallFreezes } from "./checks/balls.js";
import { gap, hasWayRound, rectangle } from "./checks/geometry.js";
import { Placed } from "./checks/placed.js";
import {
  groupsNeverMeet,
  infiniteWeightStays,
  pushersClearTheirWay,
  shovesAreReported,
} from "./checks/pushes.js";
import { noMoveGainsSpeed } from "./checks/speed.js";
import { wallsHold } from "./checks/walls.js";
import { watch } from "./checks/watch.js";
import { artillery, breakout, crowd, pinball, platformer, shooter } from "./games/index.js";
import { addTerrain, CENTRED, TERRAINS } from "./games/support/terrain.js";
import { replays, rest, rules } from "./trials.js";

const P = (x, y) => ({ x, y });
const OPTIONS = { seed: 1, terrain: "tiles", frames: 600 };

/** The library, with some methods of each new world replaced. Each gets the true method first. */
function faulty(methods) {
  function World(options) {
    const world = new hittest.World(options);
    for (const [name, method] of Object.entries(methods)) {
      const real = world[name].bind(world);
      world[name] = (...given) => method.call(world, real, ...given);
    }
    return world;
  }
  return { ...hittest, World };
}

/** Every move ends at `to`, whatever is in the way. */
function jump(terrain, rows, from, to) {
  const world = new (faulty({ moveAndCollide: (_, body) => body.setPosition(to.x, to.y) ?? {} }).World)();
  addTerrain(hittest, world, rows, terrain, 1);
  watch(world, [wallsHold]);
  const body = world.add(hittest.box(6, 6, CENTRED), from);
  return () => world.moveAndCollide(body, to.x - from.x, to.y - from.y);
}

const WALL = Array(9).fill("..#..");

for (const terrain of TERRAINS) {
  test(`on ${terrain}, a body may touch a wall, but not go into it, sink deeper or cross it`, () => {
    jump(terrain, WALL, P(20, 72), P(29, 72))();
    assert.throws(jump(terrain, WALL, P(20, 72), P(29.001, 72)), /went into/);
    assert.throws(jump(terrain, WALL, P(30, 72), P(31, 72)), /sank deeper/);
    assert.throws(jump(terrain, WALL, P(20, 72), P(60, 72)), /went across/);
    assert.throws(jump(terrain, WALL, P(30, 64), P(60, 64)), /went across/);
  });

  test(`on ${terrain}, a body that is sunk in a wall may go along it`, () => {
    jump(terrain, WALL, P(30, 77), P(30, 78))();
    assert.throws(jump(terrain, WALL, P(30, 77), P(30.5, 78)), /went into|sank deeper/);
  });

  test(`on ${terrain}, a body may jump up through a ledge, but not fall through it`, () => {
    jump(terrain, [".", "-"], P(8, 30), P(8, 13))();
    assert.throws(jump(terrain, [".", "-"], P(8, 13), P(8, 30)), /fell through a ledge/);
  });
}

test("a body that is sunk in a wall may not go along it into the floor", () => {
  for (const terrain of ["boxes", "segments"]) {
    assert.throws(jump(terrain, [...WALL, "#####"], P(30, 141), P(30, 141.5)), /went into/);
  }
});

test("a body whose centre is buried may leave that solid, and no other", () => {
  const rows = WALL.map((row) => row.replace("..#", "#.#"));
  jump("boxes", rows, P(40, 72), P(60, 72))();
  assert.throws(jump("boxes", rows, P(40, 72), P(-10, 72)), /went across/);
});

test("a way round a corner counts only if it is short enough", () => {
  const post = [rectangle(4, -10, 6, 3)];
  assert.equal(hasWayRound(post, P(0, 0), P(10, 0), 16), true);
  assert.equal(hasWayRound(post, P(0, 0), P(10, 0), 11), false);
});

test("the checks' quick geometry agrees with the oracle", () => {
  const rng = random("gaps");
  const world = new hittest.World();
  const kinds = [
    { circle: [5] },
    { box: [9, 4] },
    { capsule: [P(-3, 1), P(4, 2), 2] },
    { polygon: [[0, 8, 8, 0, 8, 8]] },
  ];
  const make = {
    circle: hittest.circle,
    box: hittest.box,
    capsule: hittest.capsule,
    polygon: hittest.polygon,
  };
  const drawn = () => {
    const [kind, pose] = [
      rng.pick(kinds),
      { x: rng.range(0, 20), y: rng.range(0, 20), rotation: rng.range(0, 7) },
    ];
    const [[name, given]] = Object.entries(kind);
    return [new Placed(world.add(make[name](...given), pose)).pieces[0], place(kind, pose)];
  };
  for (let round = 0; round < 500; round++) {
    const [[a, exactA], [b, exactB]] = [drawn(), drawn()];
    assert.ok(Math.abs(gap(a, b) - separation(exactA, exactB)) < 1e-9, `round ${round}`);
  }
});

/** A library whose every move has its result, or its body, changed afterwards. */
const afterMoves = (change) =>
  faulty({
    moveAndCollide(real, body, dx, dy, options) {
      const from = P(body.x, body.y);
      const moved = real(body, dx, dy, options);
      change(moved, body, from, options);
      return moved;
    },
  });

const scaleVelocity = (factor) =>
  afterMoves((moved) => {
    moved.velocity.x *= factor;
    moved.velocity.y *= factor;
  });

/** A ball stays where it first meets a slope. */
const stickySlopes = faulty({
  moveAndCollide(real, body, dx, dy, options) {
    const isBall = options.response === "bounce";
    const moved = real(body, dx, dy, isBall ? { response: "stop" } : options);
    if (isBall && moved.hits.length > 0) moved.velocity = P(0, 0);
    return moved;
  },
});

const forgetting = (name, value) =>
  faulty({
    moveAndCollide: (real, body, ...given) => without(body, name, value, () => real(body, ...given)),
    separate(real, options) {
      return [...this].reduce(
        (next, body) => () => without(body, name, value, next),
        () => real(options),
      )();
    },
  });

function without(body, name, value, call) {
  const kept = body[name];
  body[name] = value;
  const result = call();
  body[name] = kept;
  return result;
}

const FAULTS = [
  ["a bounce that gains speed", scaleVelocity(1.001), breakout, noMoveGainsSpeed, /gained speed/],
  ["a perfect bounce that loses speed", scaleVelocity(0.999), breakout, noMoveGainsSpeed, /lost speed/],
  [
    "a move that goes too far",
    faulty({
      moveAndCollide: (real, body, dx, dy, options) =>
        Object.assign(real(body, 2 * dx, 2 * dy, options), { velocity: P(dx, dy) }),
    }),
    breakout,
    noMoveGainsSpeed,
    /went further/,
  ],
  [
    "a shove that is not reported",
    afterMoves((moved) => moved.shoved.splice(0)),
    pinball,
    shovesAreReported,
    /shoved says \[\]/,
  ],
  [
    "a victim that is not reported",
    afterMoves((moved) => moved.crushed.splice(0)),
    platformer,
    pushersClearTheirWay,
    /is not crushed/,
  ],
  ["a grenade that hits its thrower", forgetting("group", 0), artillery, groupsNeverMeet, /of its own group/],
  ["a crowd that ignores weights", forgetting("weight", 1), crowd, infiniteWeightStays, /weighs Infinity/],
];

for (const [name, library, game, check, message] of FAULTS) {
  test(`the games catch ${name}`, () => assert.throws(() => rules(library, game, OPTIONS, [check]), message));
}

for (const terrain of ["tiles", "pixels"]) {
  test(`the games catch a ball that freezes on a slope of ${terrain}`, () => {
    assert.throws(() => rules(stickySlopes, pinball, { ...OPTIONS, terrain }, [noBallFreezes]), /is frozen/);
  });
}

test("the games catch a body that leaves the level", () => {
  assert.throws(() => rules(faulty({ separate: () => 0 }), crowd, OPTIONS, []), /has left the level/);
});

test("the games catch a bullet that pairs with its shooter", () => {
  const library = faulty({
    step(real) {
      return [...this].reduce((next, body) => () => without(body, "group", 0, next), real)();
    },
    eachBegin() {},
  });
  assert.throws(() => rules(library, shooter, OPTIONS, []), /of one group/);
});

test("the games catch a walker that trembles by a twentieth of a pixel", () => {
  let frames = 0;
  const library = faulty({
    step(real) {
      const body = [...this].at(-1);
      body.setPosition(body.x + (frames++ % 2 ? 0.05 : -0.05), body.y);
      return real();
    },
  });
  assert.throws(() => rest(library, platformer, { ...OPTIONS, seed: 4 }, []), /never ends in stillness/);
});

test("the games catch an answer that depends on earlier lookups", () => {
  let picks = 0;
  const library = faulty({
    pick: (real, point) => ++picks && real(point),
    separate(real, options) {
      return real({ ...options, passes: options.passes + Number(picks > 50) });
    },
  });
  assert.throws(() => replays(library, crowd, OPTIONS), /rollbackMatches: frame \d+ differs/);
});

test("the games catch bytes that lose a weight", () => {
  const fromBytes = (bytes) => {
    const world = hittest.fromBytes(bytes);
    for (const body of world) body.weight = 1;
    return world;
  };
  assert.throws(() => replays({ ...hittest, fromBytes }, crowd, OPTIONS), /copyMatches: frame \d+ differs/);
});
