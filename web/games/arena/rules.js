// The rules of Scarab vault, a game seen from above: beat the guards and the queen. They need no page.
/** @import { Vec } from "hittest" */
/** @import { TiledMap } from "hittest/tiled" */
/** @import { Actor } from "./actors.js" */
/** @import { Shot } from "./weapons.js" */
import { World } from "hittest";
import { addToWorld } from "hittest/tiled";
import { ACTOR, addActor, gap, PLAYER, QUEEN, SCARAB, SHOT, WALLS } from "./actors.js";
import { createGuard } from "./guards.js";
import { createSwarm } from "./swarm.js";
import { createWeapons } from "./weapons.js";

/** Pixels a frame. The player's shot goes further in a frame than a scarab is wide. */
const SHOT_SPEED = { player: 9, guard: 2.5 };
const RELOAD_FRAMES = 8;
export const GRENADE_FRAMES = 150;
/** After a wound, nothing hurts the player for this many frames. */
export const GRACE_FRAMES = 60;
const BLAST_DAMAGE = 10;
/** The queen wakes at a player this near, in pixels. */
const EARSHOT = 80;

/**
 * @typedef {object} Input
 * @property {Vec} walk At most 1 long counts.
 * @property {Vec} aim From the player to where a grenade should stop.
 * @property {boolean} fire
 * @property {boolean} grenade
 */
/** @typedef {"ricochet" | "blast" | "wound" | "kill"} Effect */

/** @param {TiledMap} map What `loadTiled` gives for arena.tmx, with no options. @param {(effect: Effect, at: Vec) => void} [show] */
export function createGame(map, show = () => {}) {
  const game = {
    frame: 0,
    kills: 0,
    alarm: false,
    /** Frames until the next shot and the next grenade. */
    wait: { shot: 0, grenade: 0 },
    /** @type {"playing" | "won" | "lost"} */
    state: "playing",
  };
  /** @param {string} kind */
  const points = (kind) => map.points.filter((point) => point.class === kind);
  /** Points of one name make one guard's round. */
  const rounds = [...new Set(points("patrol").map(({ name }) => name))].map((name) =>
    points("patrol").filter((point) => point.name === name),
  );

  // #region shown
  // Seen from above, no surface is ground.
  /** @type {World<any>} */
  const world = new World({ up: null });
  addToWorld(world, map); // Its Collisions layer.

  // Each shooter has a group, which its shots share.
  const player = addActor(world, "player", points("player")[0], 1);
  const guards = rounds.map((round, index) => {
    return createGuard(world, round, 2 + index);
  });
  const swarm = createSwarm(world, map, points("boss")[0]);
  const weapons = createWeapons(world, show, (victim) => {
    wound(victim, BLAST_DAMAGE);
  });

  /** @param {Input} input */
  function tick(input) {
    // Everything moves, and only walls are in the way.
    walk(input.walk);
    attack(input);
    watch();
    if (game.alarm) swarm.chase(player);
    weapons.move(); // Ricochets and blasts: weapons.js.

    // A fast shot meets its first target first.
    world.step();
    world.eachBegin(strike, [SHOT, ACTOR]);
    world.eachPair(() => wound(player, 1), [PLAYER, SCARAB | QUEEN]);

    // The light give way to the heavy, and walls hold.
    world.separate({ between: [ACTOR, ACTOR], passes: 2 });
    keepScore();
  }

  /** @param {Vec} way */
  function walk({ x, y }) {
    const pace = player.data.speed / Math.max(1, Math.hypot(x, y));
    world.moveAndCollide(player, x * pace, y * pace, WALLS);
  }

  // Cones of sight are in guards.js.
  function watch() {
    for (const guard of guards.filter(({ body }) => body.enabled)) {
      const fires = guard.act(player, game.frame);
      if (fires) weapons.shoot(guard.body, SHOT_SPEED.guard);
      game.alarm ||= guard.seesPlayer;
    }
    game.alarm ||= gap(player, swarm.queen) < EARSHOT;
  }

  // A shot that is spent is not visited again.
  /** @param {Shot} shot @param {Actor} target */
  function strike(shot, target) {
    weapons.spend(shot);
    wound(target, 1);
  }
  // #endregion

  /** @param {Input} input */
  function attack({ aim, fire, grenade }) {
    const { wait } = game;
    player.data.facing = Math.atan2(aim.y, aim.x);
    if (fire && wait.shot === 0) {
      weapons.shoot(player, SHOT_SPEED.player);
      wait.shot = RELOAD_FRAMES;
    }
    if (grenade && wait.grenade === 0) {
      weapons.lob(player, Math.hypot(aim.x, aim.y));
      wait.grenade = GRENADE_FRAMES;
    }
  }

  /** The player loses one heart to any wound. @param {Actor} actor @param {number} damage */
  function wound(actor, damage) {
    const { data } = actor;
    if (actor === player && game.frame - data.hurtAt < GRACE_FRAMES) return;
    data.health = Math.max(0, data.health - (actor === player ? 1 : damage));
    data.hurtAt = game.frame;
    if (actor.layer & (SCARAB | QUEEN)) game.alarm = true;
    show(data.health > 0 ? "wound" : "kill", actor);
    if (data.health > 0) return;
    actor.enabled = false;
    if (actor !== player) game.kills++;
  }

  function keepScore() {
    game.frame++;
    game.wait.shot = Math.max(0, game.wait.shot - 1);
    game.wait.grenade = Math.max(0, game.wait.grenade - 1);
    if (!player.enabled) game.state = "lost";
    else if (!swarm.queen.enabled && guards.every(({ body }) => !body.enabled)) game.state = "won";
  }

  return Object.assign(game, { world, player, guards, swarm, weapons, tick });
}
