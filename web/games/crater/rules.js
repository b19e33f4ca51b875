// The rules of Crater: a miner walks on one big mask, and fast shells dig it away.
/** @import { Body, Vec } from "hittest" */
/** @import { createLand } from "./land.js" */
import { box, circle, mask, World } from "hittest";
import { centred } from "../../art/sprites.js";
import { HEIGHT, LAVA, WIDTH } from "./land.js";

const [GROUND, FENCE, MINER, SHELL, GEM, BAT] = [1, 2, 4, 8, 16, 32];
const SOLID = GROUND | FENCE;
const GRAVITY = 0.13;
const WALK_SPEED = 1.05;
const SHELL_SPEED = 8;
const RELOAD_FRAMES = 20;
export const FULL_TANK = 70;
export const BLAST_RADIUS = 14;

/** @typedef {"blast" | "gem" | "bat" | "hurt"} Effect */

/** @param {ReturnType<typeof createLand>} land @param {(effect: Effect, at: Vec) => void} [show] */
export function createGame(land, show = () => {}) {
  const game = { frame: 0, hearts: 3, fuel: FULL_TANK, fall: 0, flying: false, reload: 0, grace: 0 };
  const origin = { x: 0, y: 0 };

  // #region shown
  /** @type {World<any>} */
  const world = new World();
  const terrain = mask(land.ground);
  world.add(terrain, origin, { layer: GROUND, static: true });
  const miner = world.add(box(6, 12, centred), land.start, {
    layer: MINER,
  });

  // Climb 4 pixels at a stride, and hug a downward slope.
  const stride = { collidesWith: SOLID, stepHeight: 4, snap: 3 };
  /** @param {number} dx */
  function walk(dx) {
    const move = world.moveAndCollide(miner, dx, game.fall, stride);
    if (move.ground || move.ceiling) game.fall = 0;
    if (move.ground) game.fuel = FULL_TANK;
  }

  // A fast body cannot skip a sliver of ground.
  const shellOptions = {
    layer: SHELL,
    collidesWith: GROUND | BAT,
    fast: true,
  };
  const blast = circle(BLAST_RADIUS);

  /** @param {Body<any>} shell @param {Body<any>} target */
  function explode(shell, target) {
    const at = world.impact(shell, target)?.point ?? shell;
    remove(shell);
    terrain.erase(blast, at); // That is all a crater takes.
    for (const bat of world.query(blast, at, { collidesWith: BAT })) {
      remove(bat, "bat");
    }
    show("blast", at);
  }

  function collide() {
    world.step();
    world.eachBegin(explode, [SHELL, GROUND | BAT]);
    world.eachBegin((gem) => remove(gem, "gem"), [GEM, MINER]);
    world.eachPair(hurt, [BAT, MINER]);
  }
  // #endregion

  for (const x of [-8, WIDTH]) world.add(box(8, HEIGHT * 2), { x, y: -8 }, { layer: FENCE, static: true });
  world.add(box(WIDTH, 8), { x: 0, y: -8 }, { layer: FENCE, static: true });
  const [small, tiny] = [circle(4), circle(1)];
  const gems = new Set(land.gems.map((at) => world.add(small, at, { layer: GEM, sensor: true })));
  const bats = new Set(land.bats.map((at) => world.add(small, at, { layer: BAT })));
  /** @type {Set<Body<any>>} */
  const shells = new Set();

  /** @param {Body<any>} body @param {Effect} [effect] */
  function remove(body, effect) {
    if (effect) show(effect, body);
    for (const group of [gems, bats, shells]) group.delete(body);
    world.remove(body);
  }

  function hurt() {
    if (game.grace > 0) return;
    game.hearts--;
    game.grace = 100;
    show("hurt", miner);
  }

  /** @param {number} angle */
  function fire(angle) {
    if (game.reload > 0) return;
    game.reload = RELOAD_FRAMES;
    const data = { x: Math.cos(angle) * SHELL_SPEED, y: Math.sin(angle) * SHELL_SPEED };
    shells.add(world.add(tiny, miner, { ...shellOptions, data }));
  }

  /** Bats make for the miner, sliding along whatever is in the way. @param {Body<any>} bat */
  function flutter(bat) {
    const angle = Math.atan2(miner.y - bat.y, miner.x - bat.x) + 1.3 * Math.sin(game.frame / 14 + bat.id * 2);
    world.moveAndCollide(bat, Math.cos(angle) * 0.6, Math.sin(angle) * 0.6, {
      collidesWith: SOLID,
      up: null,
    });
  }

  /** @param {number} steer -1, 0 or 1. @param {boolean} jet */
  function tick(steer, jet) {
    game.flying = jet && game.fuel > 0;
    game.fall = game.flying ? Math.max(-1.7, Math.min(game.fall, 1) - 0.3) : Math.min(4, game.fall + GRAVITY);
    if (game.flying) game.fuel--;
    walk(steer * WALK_SPEED);
    if (miner.y > LAVA) {
      // The lava throws the miner back out, with the fuel to find a ledge.
      hurt();
      Object.assign(game, { fall: -3.5, fuel: FULL_TANK });
    }
    for (const shell of shells) {
      shell.data.y += GRAVITY;
      shell.setPosition(shell.x + shell.data.x, shell.y + shell.data.y);
      if (shell.y > HEIGHT * 2) remove(shell);
    }
    bats.forEach(flutter);
    collide();
    game.frame++;
    game.reload--;
    game.grace--;
  }

  return Object.assign(game, { land, world, terrain, miner, gems, bats, shells, fire, tick });
}
