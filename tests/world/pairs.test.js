// `step` finds exactly the pairs that brute force finds, however the bodies are sized and spread.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { box, circle, emptyMask, mask, segment, World } from "hittest";
import { assertFastPaths } from "../support/checked.js";
import { loadSprite, needsData, spriteNames } from "../support/data.js";
import { random, scaled } from "../support/random.js";
import { Mirror } from "./support/mirror.js";
import { CENTRED, everyKind, ORIGIN, P, randomPose, STATIC, times, visits } from "./support/scenery.js";

const kinds = Object.values(everyKind());
const anywhere = (rng, extent) => P(rng.range(0, extent), rng.range(0, extent));
const ball = (rng) => circle(rng.range(2, 8));
const anySize = (rng, low, high) => low * (high / low) ** rng();
const ballOrBox = (rng, size) => (rng.chance() ? circle(size / 2) : box(size, size * rng.range(0.2, 1)));

/** Each gives the shape, pose and options of the body with this index. */
const LAYOUTS = {
  "even circles": (rng) => [ball(rng), anywhere(rng, 400)],
  "equal circles on a lattice, just touching": (_, i) => [
    kinds[0],
    P((i % 25) * 16, Math.floor(i / 25) * 16),
  ],
  "equal boxes on a lattice, just touching": (_, i) => [kinds[1], P((i % 25) * 16, Math.floor(i / 25) * 8)],
  "every kind in every pose": (rng) => [rng.pick(kinds), randomPose(rng, 500)],
  "sizes from 1 to 1,000": (rng) => [ballOrBox(rng, anySize(rng, 1, 1000)), anywhere(rng, 6000)],
  "sizes from a thousandth to a million": (rng, i) => [
    ballOrBox(rng, i % 100 ? anySize(rng, 1e-3, 30) : anySize(rng, 1e3, 1e6)),
    anywhere(rng, 300),
  ],
  "sizes that are powers of two, on their own multiples": (rng) => {
    const size = 2 ** rng.int(0, 7);
    return [box(size, size), P(size * rng.int(-8, 8), size * rng.int(-8, 8))];
  },
  "tight clusters far apart": (rng, i) => [ball(rng), randomPose(rng, 90, P((i % 7) * 1e5, (i % 3) * -3e6))],
  "clusters a power of two apart": (rng, i) => [ball(rng), randomPose(rng, 60, P((i % 16) * 2 ** 20, 0))],
  "outliers 1e8 away": (rng, i) => [
    ball(rng),
    i % 50 ? anywhere(rng, 400) : randomPose(rng, 8, P(rng.pick([-1e8, 1e8]), rng.pick([-1e8, 0]))),
  ],
  "one body over all the others": (rng, i) => [i === 300 ? circle(5e8) : ball(rng), anywhere(rng, 600)],
  "a crowd around the origin": (rng) => [rng.pick(kinds), randomPose(rng, 500, P(-250, -250))],
  "a crowd 1e7 from the origin": (rng) => [rng.pick(kinds), randomPose(rng, 500, P(1e7, -1e7))],
  "a crowd at the edge of the coordinates": (rng) => [ball(rng), randomPose(rng, 400, P(-9.9e8, 9.9e8))],
  "circles, and then other shapes": (rng, i) => [i < 530 ? ball(rng) : rng.pick(kinds), anywhere(rng, 400)],
  "a heap": (rng, i) => [ball(rng), anywhere(rng, i % 2 ? 30 : 300), { layer: 1 << (i % 3) }],
  "a row": (rng) => [ball(rng), P(rng.range(0, 5000), 0)],
  "a column": (rng) => [ball(rng), P(0, rng.range(0, 5000))],
  "a diagonal": (rng, i) => [ball(rng), P(i * 7, i * 7)],
  "long thin bodies": (rng, i) => [
    i % 10 ? ball(rng) : rng.pick([box(3000, 1), box(1, 3000), segment(P(-900, -700), P(900, 700))]),
    anywhere(rng, 1500),
  ],
  "points among boxes": (rng, i) => [i % 3 ? circle(0) : box(20, 20), randomPose(rng, 300)],
  "piles on a few spots": (rng, i) => [ball(rng), P((i % 20) * 500, 0)],
  "a few moving among static ones": (rng, i) => [
    rng.pick(kinds),
    randomPose(rng, 400),
    { static: i % 9 > 0 },
  ],
  "static bodies of every size": (rng, i) => [
    ballOrBox(rng, anySize(rng, 1, i % 2 ? 2000 : 40)),
    anywhere(rng, 4000),
    { static: i % 2 === 1 },
  ],
  "three scales of body, each a thousand times the last": (rng, i) => {
    const scale = 1000 ** ((i % 19 === 0) + (i % 38 === 0));
    return [ballOrBox(rng, scale * rng.range(4, 16)), anywhere(rng, 400 * scale), { static: i % 5 === 0 }];
  },
  "shapes far from their bodies' positions": (rng, i) => {
    const offset = i % 4 ? 0 : anySize(rng, 1, 1e8);
    const { x, y } = anywhere(rng, 300);
    return [
      segment(P(offset, 0), P(offset + 20, rng.range(-30, 30))),
      P(x - offset, y),
      { static: i % 3 === 0 },
    ];
  },
  "heaps of swarms that meet some of the others": (rng, i) => {
    const [layer, collidesWith] = [
      [1, 4],
      [2, 5],
      [4, 7],
      [8, 6],
      [3, 4],
    ][(i % 7) % 5];
    return [ball(rng), anywhere(rng, layer === 4 ? 300 : 100), { layer, collidesWith, static: i % 11 === 0 }];
  },
  "ten teams that meet all but their own": (rng, i) => [
    ball(rng),
    anywhere(rng, 300),
    { layer: 1 << (i % 10), collidesWith: ~(1 << (i % 10)) },
  ],
  "layers, the highest bit too": (rng) => {
    const bits = () => rng.pick([0, 1, 2, 3, 6, 2 ** 31, 2 ** 31 + 1, 2 ** 32 - 1]);
    return [ball(rng), anywhere(rng, 200), { layer: bits(), collidesWith: bits(), sensor: rng.chance(0.2) }];
  },
};

/** Moves the bodies in one of the ways that a game does. Static ones move rarely. */
function stir(mirror, rng, frame) {
  const moving = mirror.entries.filter((entry) => rng.chance(entry.static ? 0.02 : 0.9));
  const nearby = ({ pose }) => P(pose.x + rng.int(-6, 6), pose.y + rng.int(-6, 6));
  if (frame % 2) return mirror.setPositions(moving, nearby);
  for (const entry of moving) {
    const { x, y } = nearby(entry);
    mirror.setPosition(entry, x, y);
  }
}

for (const touching of [false, true]) {
  describe(`pairs equal brute force, with touching ${touching}`, () => {
    for (const [name, layout] of Object.entries(LAYOUTS)) {
      test(name, () => {
        for (let round = 0; round < scaled(1); round++) {
          const rng = random(`${name} ${touching} ${round}`);
          const mirror = new Mirror({ touching });
          for (let index = 0; index < 600; index++) mirror.add(...layout(rng, index));
          let pairs = mirror.step();
          for (let frame = 0; frame < 3; frame++) {
            stir(mirror, rng, frame);
            pairs += mirror.step();
          }
          assert.ok(pairs > 100, `only ${pairs} pairs`);
          mirror.world.dispose();
        }
      });
    }
  });
}

describe("pairs equal brute force when some bodies are fast", () => {
  for (const [name, layout] of Object.entries(LAYOUTS)) {
    test(name, () => {
      const rng = random(`fast ${name}`);
      const mirror = new Mirror({ touching: rng.chance() });
      for (let index = 0; index < 160; index++) {
        const [shape, pose, options] = layout(rng, index);
        mirror.add(shape, pose, { static: index % 3 === 1, fast: index % 3 === 2, ...options });
      }
      let pairs = 0;
      // The whole world scrolls far. Then most static bodies shift, by too little to count as a jump.
      const FRAMES = [
        [ORIGIN, 0],
        [P(1500, -700), 1],
        [P(12, -7), 0.9],
        [ORIGIN, 0],
      ];
      for (const [scroll, shareOfStatics] of FRAMES) {
        const moving = mirror.entries.filter((entry) => !entry.static || rng.chance(shareOfStatics));
        mirror.setPositions(moving, ({ pose, fast }) => {
          const reach = fast ? rng.pick([0, 30, 300, 30_000]) : 4;
          return P(pose.x + scroll.x + rng.int(-reach, reach), pose.y + scroll.y + rng.int(-1, 1) * reach);
        });
        pairs += mirror.step({ scrolled: shareOfStatics === 1 });
      }
      assert.ok(pairs > 5, `only ${pairs} pairs`);
      mirror.world.dispose();
    });
  }
});

test("the step's own paths for crowds, swarms, static bodies and circles all run, and equal brute force", () => {
  const rng = random("paths");
  const mirror = new Mirror();
  times(300, () => mirror.add(ball(rng), anywhere(rng, 200)));
  assertFastPaths(["strip sweep", "step circles"], () => mirror.step());
  times(300, () => mirror.add(ball(rng), anywhere(rng, 200), STATIC));
  assertFastPaths(["strip lookup"], () => mirror.step(), 300);
  times(300, () => mirror.add(ball(rng), anywhere(rng, 9), { layer: 2, collidesWith: 1 }));
  assertFastPaths(["swarm"], () => mirror.step());
  const bullets = times(100, () => mirror.add(ball(rng), anywhere(rng, 200), { fast: true }));
  mirror.setPositions(bullets, () => anywhere(rng, 200));
  assertFastPaths(["swept circles", "strip path"], () => mirror.step(), 100);
});

test("pairs stay right while one world passes through every layout", () => {
  const rng = random("one world");
  const mirror = new Mirror();
  for (let round = 0; round < scaled(30); round++) {
    const layout = rng.pick(Object.values(LAYOUTS));
    for (const entry of mirror.entries.filter(() => rng.chance(0.8))) mirror.remove(entry);
    for (let index = rng.pick([0, 1, 5, 40, 400]); index > 0; index--) mirror.add(...layout(rng, index));
    mirror.step();
    stir(mirror, rng, round);
    mirror.step();
  }
});

test("pairs stay right for every small number of bodies", () => {
  const rng = random("few");
  for (let count = 0; count < 70; count++) {
    const mirror = new Mirror();
    for (let index = 0; index < count; index++) mirror.add(ball(rng), anywhere(rng, 40));
    mirror.step();
  }
});

test("pairs stay right while a crowd shrinks to a spot, bursts, and drifts away", () => {
  const rng = random("burst");
  const mirror = new Mirror();
  const homes = new Map(times(150, () => [mirror.add(ball(rng), ORIGIN), anywhere(rng, 1)]));
  for (const spread of [300, 20, 0, 1e3, 1e8, 100, 1e5, 200]) {
    const place = (entry) => P(homes.get(entry).x * spread - spread * 3, homes.get(entry).y * spread);
    mirror.setPositions(mirror.entries, place, Float32Array);
    mirror.step();
  }
});

test("pairs stay right while bodies turn, grow and change shape", () => {
  const rng = random("forms");
  const mirror = new Mirror();
  for (let i = 0; i < 200; i++) mirror.add(rng.pick(kinds), randomPose(rng, 400), { static: i % 3 === 0 });
  for (let frame = 0; frame < scaled(15); frame++) {
    for (const entry of mirror.entries) {
      const scale = rng.chance(0.02) ? 20 : rng.range(0.2, 2);
      if (rng.chance(0.3)) mirror.setPose(entry, { ...entry.pose, rotation: rng.range(0, 7), scale });
      if (rng.chance(0.1)) mirror.set(entry, "shape", rng.pick(kinds));
      if (rng.chance(0.05)) mirror.set(entry, "static", !entry.static);
    }
    mirror.step();
  }
});

test("an overlap or gap finer than a 32-bit float can hold is told apart", () => {
  for (const shape of [circle(5), box(10, 10)]) {
    for (const base of [0, 1000.1, 1e7, -5e8]) {
      for (const options of [{}, STATIC]) {
        const world = new World();
        world.add(shape, P(base, base), options);
        const other = world.add(shape, P(base + 10 - 1e-4, base));
        assert.equal(world.step(), 1, `overlap at ${base}`);
        other.setPosition(base + 10 + 1e-4, base);
        assert.equal(world.step(), 0, `gap at ${base}`);
      }
    }
  }
});

test("an edit to a mask is seen by static and moving bodies that do not move", () => {
  const terrain = emptyMask(200, 200);
  const world = new World();
  world.add(terrain, ORIGIN, { static: true, data: "still" });
  world.add(terrain, P(1000, 0), { data: "loose" });
  world.add(circle(3), P(190, 190), { data: "a" });
  world.add(circle(3), P(1190, 190), { data: "b" });
  assert.equal(world.step(), 0);
  terrain.set(190, 190, true);
  world.step();
  assert.deepEqual(visits(world, "eachPair").sort(), ["a still", "b loose"]);
  terrain.erase(circle(5), P(190, 190));
  assert.equal(world.step(), 0);
});

test("a body scaled to nothing is in no pair until it grows again", () => {
  const world = new World({ touching: true });
  world.add(box(50, 50), ORIGIN);
  for (const shape of kinds) {
    const body = world.add(shape, { x: 20, y: 20, scale: 0 });
    assert.equal(world.step(), 0, shape.kind);
    body.setPose(P(20, 20));
    assert.equal(world.step(), 1, shape.kind);
    world.remove(body);
  }
});

test("the same calls give the same order, whatever other worlds have done", () => {
  const play = () => {
    const rng = random("order");
    const mirror = new Mirror();
    for (let index = 0; index < 300; index++) mirror.add(rng.pick(kinds), randomPose(rng, 250));
    return times(4, (frame) => {
      mirror.remove(rng.pick(mirror.entries));
      mirror.add(ball(rng), anywhere(rng, 250));
      stir(mirror, rng, frame);
      mirror.step();
      return mirror.world.pairIds();
    });
  };
  const first = play();
  const other = new World();
  for (let index = 0; index < 5000; index++) other.add(kinds[0], P(index * 3, 0));
  other.step();
  assert.deepEqual(play(), first);
});

test("5,000 moving real sprites give the pairs of brute force", needsData, () => {
  const rng = random("sprites");
  const sprites = spriteNames().map((name) => mask(loadSprite(name), CENTRED));
  const mirror = new Mirror();
  for (let index = 0; index < 5000; index++) {
    const pose = index % 4 ? anywhere(rng, 14000) : randomPose(rng, 14000);
    mirror.add(rng.pick(sprites), pose);
  }
  for (let frame = 0; frame < scaled(3); frame++) {
    stir(mirror, rng, frame);
    assert.ok(mirror.step() > 2000);
  }
});
