// The rules of Lamplight, played in Node.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { contact, memoryUsage, overlaps } from "hittest";
import { PNG } from "pngjs";
import { seeded } from "../../web/art/pixels.js";
import { loadLevel } from "../../web/games/platformer/level.js";
import { MOTH_RADIUS } from "../../web/games/platformer/moths.js";
import { createGame, FULL_FLAME } from "../../web/games/platformer/rules.js";
import { windingNumber } from "../support/oracle/index.js";
import { route } from "./platformer-route.js";

const read = (name) => readFileSync(new URL(`../../web/games/platformer/${name}`, import.meta.url));
const level = await loadLevel(read("level.tmx").toString());
const tileset = PNG.sync.read(read("tiles.png"));
const ground = level.colliders.find(({ layerName }) => layerName === "Ground").shape;

const STILL = { x: 0, y: 0, jump: false, swing: false };
const newGame = (seed = 1) => createGame(level, { random: seeded(seed) });
const thingsOf = (game, kind) => game.things.filter((body) => body.data.class === kind);
const pointsOf = (xy) =>
  Array.from({ length: xy.length / 2 }, (_, k) => ({ x: xy[2 * k], y: xy[2 * k + 1] }));

function play(game, frames, buttons) {
  for (let frame = 0; frame < frames; frame++) game.tick({ ...STILL, ...buttons });
}

/** Whether the player sees rock at a point. It reads the tileset's picture, and no collision shape. */
function looksLikeRock({ x, y }) {
  if (x < 0 || y < 0 || x >= level.width || y >= level.height) return true;
  const tile = level.tiles.get(ground.get(x >> 4, y >> 4));
  if (!tile || !["", "slope"].includes(tile.class)) return false;
  const across = tileset.width / 16;
  const [left, top] = [(tile.id % across) * 16 + (x & 15), Math.floor(tile.id / across) * 16 + (y & 15)];
  return tileset.data[4 * (top * tileset.width + left) + 3] > 0;
}

/** The corners of a body, a pixel in, since a drawn slope is a staircase. */
function innerCorners(body) {
  const { x, y, width, height } = body.bounds();
  return [x + 1, x + width - 1].flatMap((left) =>
    [y + 1, y + height - 1].map((top) => ({ x: left, y: top })),
  );
}

test("a player wins by way of the slopes, crates, ladder, see-saw, ledges and lift", () => {
  const game = newGame();
  const { hero } = game;
  const [seesaw] = thingsOf(game, "seesaw");
  const legs = {};
  for (const [leg, input] of route(game)) {
    assert.equal(game.state, "playing", leg);
    game.tick(input);
    const { x, y } = hero.body;
    legs[leg] ??= [];
    legs[leg].push({ x, y, on: hero.ground?.data.class, climbing: hero.climbing, tilt: seesaw.rotation });
  }
  assert.equal(game.state, "won");
  const span = (leg, key) => [Math.min, Math.max].map((pick) => pick(...legs[leg].map((each) => each[key])));
  const rise = (leg) => Math.round(span(leg, "y")[1] - span(leg, "y")[0]);

  assert.equal(rise("hill"), 32);
  assert.ok(
    legs.hill.every(({ on }) => on !== undefined),
    "the feet never leave the hill",
  );
  assert.deepEqual(
    thingsOf(game, "crate").map((crate) => Math.round(crate.x)),
    [352, 368],
  );
  assert.equal(legs["on to a crate"].at(-1).on, "crate");
  assert.ok(legs.ladder.filter(({ climbing }) => climbing).length > 140);
  assert.equal(Math.round(legs.ladder.at(-1).y), 137);
  assert.ok(legs["see-saw"].filter(({ on }) => on === "seesaw").length > 50);
  assert.ok(span("see-saw", "tilt")[0] < -0.15 && seesaw.rotation === 0, "it tips, and levels again");
  assert.ok(rise("drop through") > 220);
  assert.ok(legs.lift.every(({ on }) => on === "lift") && rise("lift") > 200);
  assert.ok(game.swatted > 300);
});

test("a player who never swings the sword loses in the cavern", () => {
  const game = newGame();
  game.hero.placeAt({ x: 900, y: 320 });
  while (game.state === "playing" && game.frame < 900) play(game, 1);
  assert.deepEqual([game.state, game.flame, game.swatted], ["lost", 0, 0]);
});

test("the wall is too high without a crate, and a crate pushed the wrong way can be pushed back", () => {
  const game = newGame();
  const [crate] = thingsOf(game, "crate");
  game.hero.placeAt({ x: 370, y: 361 });
  for (let jumps = 0; jumps < 3; jumps++) {
    play(game, 1, { swing: true });
    play(game, 45, { x: 1, jump: true, swing: true });
  }
  assert.equal(Math.round(game.hero.body.x), 380);
  play(game, 120, { x: -1, swing: true });
  assert.equal(Math.round(crate.x), 256);
  game.hero.placeAt({ x: 240, y: 361 });
  play(game, 30, { x: 1, swing: true });
  assert.ok(crate.x > 280);
});

test("a ledge lets a jump up through it, and a ladder leads down from its top", () => {
  const game = newGame();
  const { body } = game.hero;
  game.hero.placeAt({ x: 760, y: 361 });
  play(game, 1);
  play(game, 45, { jump: true });
  assert.equal(Math.round(body.y), 329);
  game.hero.placeAt({ x: 456, y: 137 });
  play(game, 40, { y: 1 });
  const held = body.y;
  play(game, 20);
  assert.ok(held > 170 && held < 200 && body.y === held, "the hero hangs on");
});

test("the see-saw tips a dawdler on to the spikes, which send them back to the last beacon", () => {
  const game = newGame();
  game.hero.placeAt({ x: 422, y: 313 });
  play(game, 1);
  assert.equal(game.unlit.size, 3);
  game.hero.placeAt({ x: 630, y: 137 });
  while (game.hero.body.x > 500 && game.frame < 300) play(game, 1, { swing: true });
  assert.equal(game.hero.body.x, 422);
  assert.ok(game.flame <= FULL_FLAME - 25 && game.flame > FULL_FLAME - 50);
});

test("a ladder is caught from as far to the side above as below", () => {
  for (const [y, way] of [
    [137, 1],
    [313, -1],
  ]) {
    const caught = [-12, -9, -5, 0, 5, 9, 12].map((aside) => {
      const game = newGame();
      game.hero.placeAt({ x: 456 + aside, y });
      play(game, 2);
      play(game, 110, { y: way });
      return Math.abs(game.hero.body.y - y) > 100;
    });
    assert.deepEqual(caught, [false, true, true, true, true, true, false], `from y = ${y}`);
  }
});

test("the lift takes a hero to the top from any place on it, through the whole swarm", () => {
  for (const x of [1149, 1152, 1155, 1176, 1196]) {
    const effects = new Set();
    const game = createGame(level, { random: seeded(x), show: (effect) => effects.add(effect) });
    const [lift] = thingsOf(game, "lift");
    game.hero.placeAt({ x, y: 361 });
    for (let frame = 0; frame < 300; frame++) {
      play(game, 1, { swing: true });
      const { body } = game.hero;
      assert.ok(Math.abs(body.y + 7 - lift.y) < 0.01, `from x = ${x}, in frame ${frame}`);
      // The overhang ends at x = 1152, and its bevel slides him in. Nothing else moves him.
      assert.ok(body.x >= x && body.x <= Math.max(x, 1158), `from x = ${x} to ${body.x}`);
      assert.ok(!innerCorners(body).some(looksLikeRock));
    }
    assert.deepEqual([lift.y, game.state], [112, "playing"]);
    assert.deepEqual(
      [...effects].filter((effect) => effect !== "swat"),
      ["singe"],
    );
  }
});

test("the lamp goes on shining while the hero drops through the lift", () => {
  const game = newGame();
  const [lift] = thingsOf(game, "lift");
  game.hero.placeAt({ x: 1176, y: 361 });
  play(game, 120, { swing: true });
  for (let frame = 0; frame < 20; frame++) {
    play(game, 1, { y: 1 });
    const { x, y } = game.hero.body;
    assert.notEqual(windingNumber(pointsOf(game.light), { x: x - 20, y }), 0, `frame ${frame}`);
  }
  assert.ok(game.hero.body.y > lift.y + 20);
});

test("no moth gets into a crate, or through the lift or the see-saw", () => {
  for (const [kind, place] of Object.entries({
    crate: { x: 293, y: 361 },
    lift: { x: 1176, y: 361 },
    seesaw: { x: 600, y: 137 },
  })) {
    const game = newGame();
    const [thing] = thingsOf(game, kind);
    const { x: left, y: top, width, height } = thing.shape.bounds();
    /** Each moth from the middle of the thing, along its sides. */
    const places = () => {
      const [cos, sin] = [Math.cos(thing.rotation), Math.sin(thing.rotation)];
      return pointsOf(game.moths.positions).map(({ x, y }) => ({
        x: (x - thing.x) * cos + (y - thing.y) * sin - left - width / 2,
        y: (y - thing.y) * cos - (x - thing.x) * sin - top - height / 2,
      }));
    };
    game.hero.placeAt(place);
    let [before, touches] = [places(), 0];
    for (let frame = 0; frame < 500; frame++) {
      play(game, 1);
      const now = places();
      for (const [index, { x, y }] of now.entries()) {
        if (Math.abs(x) > width / 2 - 3 || Math.abs(y) > height / 2 + MOTH_RADIUS + 0.5) continue;
        const hatched = Math.hypot(x - before[index].x, y - before[index].y) > 20;
        if (hatched) continue;
        touches++;
        assert.ok(Math.abs(y) > height / 2 && y * before[index].y > 0, `${kind}, frame ${frame}`);
      }
      before = now;
    }
    assert.ok(touches > 10, `${kind}: ${touches}`);
  }
});

test("the sword swats a moth in the open, and not one as near behind rock", () => {
  const game = createGame(level, { random: () => 0.5 });
  // A block of rock runs from x = 80 to 96 at this height.
  const moths = [99, 51].map((x, index) => ({ moth: game.world.body(game.moths.ids[index]), x, y: 296 }));
  for (let frame = 0; frame < 10; frame++) {
    game.hero.placeAt({ x: 75, y: 296 });
    for (const each of moths.slice(0, 2 - game.swatted)) each.moth.teleport(each);
    play(game, 1, { swing: true });
  }
  assert.deepEqual([game.swatted, Math.round(moths[0].moth.x)], [1, 99]);
});

test("one swing swats every moth in reach, even between two of its poses, and none beyond", () => {
  for (const facing of [1, -1]) {
    const game = createGame(level, { random: () => 0.5 });
    const { hero, sword, moths, world } = game;
    const centre = { x: 1100, y: 72 };
    const ring = (radius, first) =>
      Array.from({ length: 24 }, (_, k) => ({
        moth: world.body(moths.ids[first + k]),
        x: centre.x + radius * Math.cos((k * Math.PI) / 12),
        y: centre.y + radius * Math.sin((k * Math.PI) / 12),
      }));
    const [inner, outer] = [ring(25, 0), ring(32, 24)];
    const seenInAPose = new Set();
    let standing = [...inner, ...outer];
    hero.facing = facing;
    for (let frame = 0; frame < 10; frame++) {
      hero.placeAt(centre);
      for (const each of standing) each.moth.teleport(each);
      play(game, 1, { swing: true });
      for (const each of inner)
        if (overlaps(sword.body.shape, sword.body, each.moth.shape, each)) seenInAPose.add(each);
      standing = standing.filter(({ moth }) => moth.x > 1000);
    }
    assert.deepEqual(
      standing.map(({ moth }) => moth.id),
      outer.map(({ moth }) => moth.id),
    );
    assert.equal(game.swatted, inner.length);
    assert.ok(seenInAPose.size < inner.length - 5, "a test of each pose alone would miss some");
  }
});

test("the lamp lights what it has a clear line to, and moths in a shadow leave it alone", () => {
  const game = newGame();
  const random = seeded(5);
  const counts = { lit: 0, dark: 0 };
  const lamps = [
    { x: 870, y: 320 },
    { x: 950, y: 300 },
    { x: 1060, y: 260 },
    { x: 90, y: 320 },
  ];
  for (const lamp of lamps) {
    game.hero.placeAt(lamp);
    play(game, 1);
    /** Whether a line from the lamp, shifted sideways, is clear of rock. */
    const isClear = (to, dx, dy) =>
      Array.from({ length: 150 }, (_, k) => k / 149).every(
        (t) => !looksLikeRock({ x: lamp.x + (to.x - lamp.x) * t + dx, y: lamp.y + (to.y - lamp.y) * t + dy }),
      );
    const outline = pointsOf(game.light);
    for (let sample = 0; sample < 150; sample++) {
      const point = { x: lamp.x + (random() - 0.5) * 200, y: lamp.y + (random() - 0.5) * 200 };
      const answers = [-2, 2].flatMap((dx) => [-2, 2].map((dy) => isClear(point, dx, dy)));
      if (new Set(answers).size > 1) continue;
      assert.equal(windingNumber(outline, point) !== 0, answers[0], JSON.stringify({ lamp, point }));
      counts[answers[0] ? "lit" : "dark"]++;
    }
  }
  assert.ok(counts.lit > 150 && counts.dark > 150);

  const chasersAt = (place) => {
    const fresh = newGame();
    fresh.hero.placeAt(place);
    play(fresh, 8);
    return fresh.moths.chasing.reduce((sum, each) => sum + each);
  };
  // Both are 90 pixels from a nest: above the cavern's roof, and below it.
  assert.equal(chasersAt({ x: 1000, y: 89 }), 0);
  assert.ok(chasersAt({ x: 1000, y: 290 }) > 200);
});

test("in long random play nothing gets into the rock, and the thousand moths stay apart", () => {
  const places = [
    { x: 240, y: 361 },
    { x: 456, y: 250 },
    { x: 570, y: 120 },
    { x: 800, y: 300 },
    { x: 1176, y: 361 },
  ];
  for (const [seed, place] of places.entries()) {
    // The crowd is most of the cost, so it stands still after the first frames.
    const crowdFlies = () => game.frame < 300;
    const timed = (job, work) => (job !== "Crowd" || crowdFlies()) && work();
    const game = createGame(level, { random: seeded(seed), timed });
    const { hero, moths } = game;
    const random = seeded(100 + seed);
    const crates = thingsOf(game, "crate");
    const solids = [hero.body, ...crates, ...thingsOf(game, "seesaw")];
    const axis = () => Math.floor(random() * 3) - 1;
    let input = STILL;
    hero.placeAt(place);
    for (let frame = 0; frame < 1000; frame++) {
      if (random() < 0.05) input = { x: axis(), y: axis(), jump: random() < 0.5, swing: random() < 0.7 };
      game.tick(input);
      const when = `seed ${seed}, frame ${frame}`;
      assert.ok(![hero.body, ...crates].flatMap(innerCorners).some(looksLikeRock), when);
      for (const [index, a] of solids.entries()) {
        for (const b of solids.slice(index + 1))
          assert.ok(!(contact(a.shape, a, b.shape, b)?.depth > 1e-3), when);
      }
      if (frame % 100 !== 98 || !crowdFlies()) continue;
      const swarm = pointsOf(moths.positions);
      assert.equal(swarm.length, 1000);
      assert.ok(!swarm.some(looksLikeRock), when);
      const isCrushed = (a) =>
        swarm.some((b) => a !== b && (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < MOTH_RADIUS ** 2);
      assert.ok(swarm.filter(isCrushed).length < 50, when);
    }
  }
});

test("a finished game gives back its bodies, and leaves the level as it was", () => {
  const outcome = () => {
    const game = newGame();
    play(game, 200, { x: 1, swing: true });
    const checksum = game.world.checksum();
    game.world.dispose();
    return checksum;
  };
  const { bodies } = memoryUsage();
  assert.equal(outcome(), outcome());
  assert.ok(memoryUsage().bodies <= bodies);
});
