// The rules of Scarab vault, played in Node.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadTiled } from "hittest/tiled";
import { seeded } from "../../web/art/pixels.js";
import { ACTOR, gap, heading, KINDS } from "../../web/games/arena/actors.js";
import { createGame } from "../../web/games/arena/rules.js";
import { FUSE_FRAMES, RICOCHETS } from "../../web/games/arena/weapons.js";
import { windingNumber } from "../support/oracle/index.js";
import { createPlayer } from "./arena-player.js";

const tmx = readFileSync(new URL("../../web/games/arena/arena.tmx", import.meta.url), "utf8");
const map = await loadTiled(tmx);
const IDLE = { walk: { x: 0, y: 0 }, aim: { x: 1, y: 0 }, fire: false, grenade: false };

function play(game, frames, input) {
  for (let frame = 0; frame < frames; frame++) game.tick({ ...IDLE, ...input });
}

/** A game in which only the player, at a place, and so many guards are about. */
function quietGame(at, { guards = 0, show } = {}) {
  const game = createGame(map, show);
  for (const { body } of game.guards.slice(guards)) body.enabled = false;
  for (const scarab of game.swarm.scarabs) scarab.enabled = false;
  game.player.setPosition(at.x, at.y);
  return game;
}

const pointsOf = (xy) =>
  Array.from({ length: xy.length / 2 }, (_, k) => ({ x: xy[2 * k], y: xy[2 * k + 1] }));

/** For each wall, how far a point is outside it. It reads the file's text, and no collision shape. */
const walls = [
  ...tmx.split('name="Collisions"')[1].split("</objectgroup>")[0].split("<object ").slice(1),
].map((text) => {
  const [x, y, width, height] = ["x", "y", "width", "height"].map((name) =>
    Number(text.match(` ${name}="(.*?)"`)?.[1]),
  );
  if (text.includes("<ellipse"))
    return (point) => gap(point, { x: x + width / 2, y: y + width / 2 }) - width / 2;
  const xy = text
    .match(/points="(.*?)"/)?.[1]
    .split(/[ ,]/)
    .map(Number) ?? [0, 0, width, 0, width, height, 0, height];
  const corners = pointsOf(xy).map((corner) => ({ x: x + corner.x, y: y + corner.y }));
  const toEdge = (point, a, b) => {
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const t = Math.max(0, Math.min(1, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy)));
    return gap(point, { x: a.x + dx * t, y: a.y + dy * t });
  };
  return (point) =>
    windingNumber(corners, point)
      ? -1
      : Math.min(...corners.map((a, k) => toEdge(point, a, corners.at(k - 1))));
});

function assertWallsHold({ world, frame }) {
  for (const body of world) {
    if (body.static || !body.enabled) continue;
    const at = { x: body.x, y: body.y };
    const room = Math.min(at.x, at.y, map.width - at.x, map.height - at.y, ...walls.map((wall) => wall(at)));
    assert.ok(room > body.shape.geometry().radius - 1e-3, `frame ${frame}: ${JSON.stringify(body)}`);
  }
}

test("a player who hunts the guards and keeps away from the swarm wins, and the walls hold throughout", () => {
  const effects = new Set();
  const game = createGame(map, (effect) => effects.add(effect));
  const nextInput = createPlayer(game, map);
  while (game.state === "playing" && game.frame < 7200) {
    game.tick(nextInput(game.alarm));
    if (game.frame % 10 === 0) assertWallsHold(game);
  }
  assert.equal(game.state, "won");
  assert.ok(game.kills > 60);
  assert.deepEqual([...effects].sort(), ["blast", "kill", "ricochet", "wound"]);
});

test("nobody finds a player who waits in the porch, and every guard walks its whole round", () => {
  const game = createGame(map);
  const unvisited = new Set(map.points.filter((point) => point.class === "patrol"));
  for (let frame = 0; frame < 1500; frame++) {
    play(game, 1);
    for (const point of unvisited)
      if (game.guards.some(({ body }) => gap(body, point) < 5)) unvisited.delete(point);
  }
  assert.deepEqual([game.alarm, game.player.data.health, [...unvisited]], [false, KINDS.player.health, []]);
});

test("after the alarm the swarm and its queen find the player, and press nobody into a wall", () => {
  const game = createGame(map);
  const { player, swarm } = game;
  game.alarm = true;
  player.data.health = 1000;
  while (gap(player, swarm.queen) > 40) {
    assert.ok(game.frame < 3000, "the queen never comes");
    play(game, 10);
    assertWallsHold(game);
  }
  assert.ok(swarm.scarabs.every((scarab) => gap(scarab, player) < 120));
  player.data.health = 2;
  play(game, 130);
  assert.equal(game.state, "lost");
});

test("a guard sees only inside its cone, and not through a wall", () => {
  // The first guard starts at (32, 120) and faces right, towards a wall at x = 136.
  for (const [x, y, seen] of [
    [110, 120, true],
    [110, 150, true],
    [40, 190, false],
    [16, 120, false],
    [110, 78, false],
  ]) {
    const game = quietGame({ x, y }, { guards: 1 });
    play(game, 1);
    const [guard] = game.guards;
    assert.deepEqual([guard.seesPlayer, game.alarm], [seen, seen], `${x}, ${y}`);
    assert.equal(windingNumber(pointsOf(guard.view()), { x, y }) !== 0, seen, "and is drawn so");
  }
});

test("a guard's shot hurts the player, and never the guard", () => {
  const game = quietGame({ x: 110, y: 120 }, { guards: 1 });
  const { body } = game.guards[0];
  play(game, 80);
  assert.equal(game.player.data.health, KINDS.player.health - 1);
  game.player.setPosition(40, 280);
  body.data.facing = Math.PI;
  game.weapons.shoot(body, 30);
  play(game, 20);
  assert.equal(body.data.health, KINDS.guard.health);
});

test("a shot ricochets through its own shooter, hits what is behind, and is spent in the end", () => {
  const bounces = [];
  const game = quietGame(
    { x: 40, y: 260 },
    { show: (effect, { x }) => effect === "ricochet" && bounces.push(Math.round(x)) },
  );
  play(game, 1, { fire: true });
  play(game, 40);
  assert.deepEqual(bounces, [96, 8, 96]);
  assert.equal(bounces.length, RICOCHETS + 1);
  assert.equal(game.weapons.shots.size, 0);

  const [scarab] = game.swarm.scarabs;
  scarab.setPosition(20, 260);
  scarab.enabled = true;
  play(game, 1, { fire: true });
  play(game, 20);
  assert.deepEqual([scarab.enabled, game.player.data.health], [false, KINDS.player.health]);
});

test("a grenade comes to rest where it was aimed, or short of a wall that it bounced off", () => {
  for (const [aim, isRight] of [
    [{ x: 0, y: -70 }, ({ y }) => Math.abs(y - 210) < 2],
    [{ x: 90, y: 0 }, ({ x }) => x > 55 && x < 75],
  ]) {
    const game = quietGame({ x: aim.x ? 40 : 80, y: 280 });
    play(game, 1, { aim, grenade: true });
    const [grenade] = game.weapons.grenades;
    play(game, FUSE_FRAMES - 6);
    const place = { x: grenade.x, y: grenade.y };
    play(game, 4);
    assert.equal(gap(grenade, place), 0);
    assert.ok(isRight(place), JSON.stringify(place));
  }
});

test("a blast takes all that it can see within its reach, the thrower too, and nothing behind a wall", () => {
  const game = quietGame({ x: 80, y: 285 });
  const scarabs = [
    [40, 285],
    [85, 240],
    [112, 285],
    [14, 285],
  ].map(([x, y], index) => {
    const scarab = game.swarm.scarabs[index];
    scarab.setPosition(x, y);
    scarab.enabled = true;
    return scarab;
  });
  play(game, FUSE_FRAMES, { aim: { x: 0, y: 0 }, grenade: true });
  assert.deepEqual(
    scarabs.map(({ enabled }) => enabled),
    [false, false, true, true],
  );
  assert.equal(game.player.data.health, KINDS.player.health - 1);
});

test("scarabs that press on the queen hardly move her, though they would shove one of their own weight", () => {
  const shoved = (weight) => {
    const { world, swarm } = createGame(map);
    swarm.queen.weight = weight;
    for (const scarab of swarm.scarabs) scarab.enabled = scarab.x > 415;
    for (let frame = 0; frame < 40; frame++) {
      for (const scarab of swarm.scarabs)
        scarab.setPosition(scarab.x - 0.5, scarab.y + Math.sign(80 - scarab.y) / 4);
      world.separate({ between: [ACTOR, ACTOR] });
    }
    return gap(swarm.queen, { x: 400, y: 80 });
  };
  assert.ok(shoved(KINDS.queen.weight) < shoved(1) / 5);
});

test("in long random play no shot, grenade or actor gets into a wall", () => {
  for (const seed of [1, 2]) {
    const random = seeded(seed);
    const game = createGame(map);
    game.player.data.health = 1000;
    game.player.setPosition(340, 190);
    game.alarm = true;
    for (let turn = 0; turn < 150; turn++) {
      const [walk, aim] = [1, 200].map((length) => heading(random() * 7, length));
      play(game, 7, { walk, aim, fire: true, grenade: random() < 0.5 });
      assertWallsHold(game);
    }
  }
});
