// The rules of the shooter, Crater and the stress lab, played in Node.
import assert from "node:assert/strict";
import { test } from "node:test";
import { distance, overlaps, sweep } from "hittest";
import { seeded } from "../../web/art/pixels.js";
import { createLand, HEIGHT, WIDTH } from "../../web/games/crater/land.js";
import { createGame as createCrater } from "../../web/games/crater/rules.js";
import { compare, createCrowd, indexesOf, pairsOf } from "../../web/games/lab/crowd.js";
import { CELL, METHODS } from "../../web/games/lab/rules.js";
import { stopwatch } from "../../web/games/lab/stopwatch.js";
import { duration } from "../../web/games/lab/table.js";
import { createGame as createShooter } from "../../web/games/shooter/rules.js";

const ORIGIN = { x: 0, y: 0 };

test("the shooter keeps 10,000 bullets in the air, and none gets into a wreck or the ship", () => {
  const game = createShooter(seeded(1));
  const counts = [];
  for (let frame = 0; frame < 400; frame++) {
    game.tick(ORIGIN);
    counts.push(game.storm.live());
    if (frame % 40 !== 39) continue;
    const bodies = [...game.world].filter((body) => body.enabled);
    const bullets = bodies.filter((body) => typeof body.data === "number");
    for (const solid of [...game.wrecks, game.player]) {
      assert.ok(!bullets.some((bullet) => overlaps(bullet.shape, bullet, solid.shape, solid)));
    }
  }
  assert.equal(Math.max(...counts), 10_000);
  assert.ok(counts.every((count) => count > 9_000));
});

test("a ship that sits still loses its shield", () => {
  const game = createShooter(seeded(2));
  for (let frame = 0; frame < 6000 && game.shield > 0; frame++) game.tick(ORIGIN);
  assert.equal(game.shield, 0);
});

test("shots bite the hulls down to their cores, and a new wave follows the last kill", () => {
  let kills = 0;
  const game = createShooter(seeded(3), (effect) => {
    if (effect === "kill") kills++;
  });
  const hulls = [...game.foes].map((foe) => ({ hull: foe.shape, whole: foe.shape.count }));
  for (let frame = 0; frame < 4000 && game.wave === 1; frame++)
    game.tick({ x: 0, y: game.ship.y > 260 ? -4 : 0 });
  assert.deepEqual([kills, game.score, game.wave, game.foes.size], [3, 3000, 2, 3]);
  for (const { hull, whole } of hulls) assert.ok(hull.count < whole - 100);
});

test("the ship is stopped by wrecks and foes, however hard it is flown at them", () => {
  for (const speed of [4, 30, 300]) {
    const game = createShooter(seeded(speed));
    let touches = 0;
    for (let frame = 0; frame < 300; frame++) {
      const hulls = [...game.wrecks, ...game.foes];
      const target = hulls[Math.floor(frame / 60) % hulls.length];
      const angle = Math.atan2(target.y - game.ship.y, target.x - game.ship.x);
      game.tick({ x: Math.cos(angle) * speed, y: Math.sin(angle) * speed });
      for (const hull of [...game.wrecks, ...game.foes]) {
        const where = `at speed ${speed}, frame ${frame}`;
        assert.equal(overlaps(game.player.shape, game.ship, hull.shape, hull), false, where);
        if (distance(game.player.shape, game.ship, hull.shape, hull).distance < 1) touches++;
      }
    }
    assert.ok(touches > 50);
  }
});

test("the miner walks the hills from side to side, and is never inside the ground", () => {
  const game = createCrater({ ...createLand(1), bats: [] });
  for (let frame = 0; frame < 600; frame++) {
    game.tick(1, false);
    assert.equal(overlaps(game.miner.shape, game.miner, game.terrain, ORIGIN), false);
  }
  assert.ok(Math.abs(game.miner.x - (WIDTH - 3)) < 1e-6);
});

test("a shell bursts on a wall one pixel thick, whatever the range", () => {
  const data = new Uint8Array(WIDTH * HEIGHT).map((_, at) => (at % WIDTH === 200 ? 255 : 0));
  for (let x = 160; x < 168; x++) {
    const blasts = [];
    const land = { ground: { width: WIDTH, height: HEIGHT, data }, gems: [], bats: [], start: { x, y: 50 } };
    const game = createCrater(land, (_, at) => blasts.push(Math.round(at.x)));
    game.fire(0);
    for (let frame = 0; frame < 10; frame++) game.tick(0, false);
    assert.deepEqual(blasts, [200]);
    assert.equal(game.terrain.count, HEIGHT - 28);
  }
});

test("a blast drops the crumb that it cuts loose, from where the crumb lay, and a rewind puts it back", () => {
  // Two posts: one whose top 10 pixels the blast leaves hanging, and a short one far away.
  const isSolid = (x, y) => (x === 200 && y >= 26) || (x === 300 && y < 5);
  const data = new Uint8Array(WIDTH * HEIGHT).map(
    (_, at) => 255 * isSolid(at % WIDTH, Math.floor(at / WIDTH)),
  );
  const land = {
    ground: { width: WIDTH, height: HEIGHT, data },
    gems: [],
    bats: [],
    start: { x: 190, y: 50 },
  };
  const crumbs = [];
  const game = createCrater(land, undefined, (crumb) =>
    crumbs.push([crumb.offset.x, crumb.offset.y, crumb.width, crumb.height]),
  );
  const whole = game.terrain.count;
  game.fire(0);
  for (let frame = 0; frame < 5; frame++) game.tick(0, false);
  assert.deepEqual(crumbs, [[200, 26, 1, 10]]);
  assert.equal(game.terrain.count, whole - 28 - 10);
  for (let frame = 0; frame < 5; frame++) game.rewind();
  assert.equal(game.terrain.count, whole);
});

test("a player who heads for each gem in turn, firing roughly at it, clears each level", () => {
  for (const level of [1, 2, 3]) {
    const game = createCrater(createLand(level));
    const { miner } = game;
    const random = seeded(level);
    // The islands come first: from the bottom of a pit they are more than a tank of fuel away.
    const range = (body) => Math.hypot(body.x - miner.x, body.y - miner.y) + (body.y > 70 ? 1000 : 0);
    const nearest = (bodies) => [...bodies].sort((a, b) => range(a) - range(b))[0];
    for (let frame = 0; frame < 9000 && game.gems().length > 0; frame++) {
      const gem = nearest(game.gems());
      const [dx, dy] = [gem.x - miner.x, gem.y - miner.y];
      game.fire(Math.atan2(dy, dx) + (random() - 0.5) * 1.5);
      game.tick(Math.abs(dx) > 1 ? Math.sign(dx) : 0, dy < -4);
      assert.equal(overlaps(miner.shape, miner, game.terrain, ORIGIN), false);
    }
    assert.equal(game.gems().length, 0, `level ${level}`);
  }
});

test("a bat costs one heart at a touch, and a shell kills it", () => {
  const land = { ...createLand(1), bats: [{ x: 30, y: 40 }], start: { x: 30, y: 60 } };
  const game = createCrater(land);
  for (let frame = 0; frame < 600 && game.hearts === 3; frame++) game.tick(0, false);
  for (let frame = 0; frame < 30; frame++) game.tick(0, false);
  assert.equal(game.hearts, 2);
  game.fire(Math.PI / 2);
  for (let frame = 0; frame < 5; frame++) game.tick(0, false);
  assert.equal(game.bats().length, 0);
});

test("rewinding Crater undoes craters, kills and wounds, and the same play then gives the same game", () => {
  const game = createCrater(createLand(2));
  const places = (bodies) => bodies.map(({ x, y }) => [x, y]);
  const state = () => ({
    numbers: [game.frame, game.hearts, game.fuel, game.terrain.count],
    bodies: [[game.miner], game.gems(), game.bats(), game.shells()].map(places),
  });
  const play = () => {
    game.fire(0.3 + (game.frame % 7) / 6);
    game.tick(1, game.frame % 90 < 10);
    return state();
  };
  const states = [state(), ...Array.from({ length: 500 }, play)];
  assert.ok(game.terrain.count < states[0].numbers[3] - 2000);
  assert.ok(game.gems().length + game.bats().length < 13, "something was taken or killed");
  for (let frame = 499; frame >= 23; frame--) {
    game.rewind();
    assert.deepEqual(state(), states[frame]);
  }
  assert.deepEqual(Array.from({ length: 477 }, play), states.slice(24));
});

test("Crater rewinds ten seconds and no further", () => {
  const game = createCrater(createLand(1));
  for (let frame = 0; frame < 700; frame++) game.tick(0, false);
  for (let frame = 0; frame < 700; frame++) game.rewind();
  assert.equal(game.frame, 100);
});

test("each of the lab's methods finds the pairs that its rule gives", () => {
  const crowd = createCrowd(300, 1.5);
  const cells = (a, b, axis) => Math.abs(Math.floor(a[axis] / CELL) - Math.floor(b[axis] / CELL));
  const byMasks = (a, b) => overlaps(a.mask, a, b.mask, b);
  let before;
  const start = (thing) => ({ ...thing, ...before.get(thing) });
  const moveOf = (thing) => ({ x: thing.x - start(thing).x, y: thing.y - start(thing).y });
  const rules = {
    Grid: (a, b) => cells(a, b, "x") + cells(a, b, "y") <= 1,
    Box: (a, b) =>
      Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < (a.box.bounds().width + b.box.bounds().width) / 2,
    Circle: (a, b) =>
      Math.hypot(a.x - b.x, a.y - b.y) < a.circle.geometry().radius + b.circle.geometry().radius,
    Pixel: byMasks,
    Combined: byMasks,
    Fast: (a, b) =>
      Math.hypot(a.x - b.x, a.y - b.y) < 60 &&
      sweep(a.mask, start(a), moveOf(a), b.mask, start(b), moveOf(b)),
  };
  for (const [name, create] of Object.entries(METHODS)) {
    const method = create(crowd);
    for (let frame = 0; frame < 3; frame++) {
      before = new Map(crowd.things.map((thing) => [thing, { x: thing.x, y: thing.y }]));
      crowd.move(9);
      const expected = crowd.things.flatMap((a, low) =>
        crowd.things.flatMap((b, high) => (low < high && rules[name](a, b) ? [[low, high]] : [])),
      );
      const pairs = pairsOf(method, crowd.things);
      assert.ok(expected.length > 10);
      assert.deepEqual(pairs.sort((a, b) => a - b).map(indexesOf), expected, name);
    }
  }
});

test("boxes invent hits but miss none, until the judge sweeps", () => {
  const crowd = createCrowd(300, 1.5);
  const methods = [METHODS.Box(crowd), METHODS.Combined(crowd), METHODS.Fast(crowd)];
  crowd.move(30);
  const [boxes, exact, swept] = methods.map((method) => pairsOf(method, crowd.things));
  const { right, invented, missed } = compare(boxes, exact);
  assert.deepEqual(
    [right.length, invented.length, missed.length],
    [exact.length, boxes.length - exact.length, 0],
  );
  assert.ok(invented.length > 0);
  assert.ok(compare(boxes, swept).missed.length > 0);
});

test("the lab times a frame of a few microseconds on a clock that ticks once a millisecond", () => {
  for (const [ms, text] of [
    [0.0042, "4.2 µs"],
    [0.06, "60 µs"],
    [25, "25 ms"],
  ]) {
    let time = 0.4;
    const method = {
      find() {
        time += ms;
      },
    };
    // Reading the clock takes no time here, so only frames move it on.
    const watch = stopwatch(method, [[], []], () => Math.floor(time));
    watch.run();
    watch.run();
    assert.equal(duration(watch.run()), text);
  }
});
