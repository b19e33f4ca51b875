// The rules of Crater: a miner walks on one big mask, fast shells dig it away, and snapshots turn time back.
/** @import { Body, Mask, Snapshot, Vec } from "hittest" */
/** @import { createLand } from "./land.js" */
import { box, circle, mask, overlaps, World } from "hittest";
import { centred } from "../../art/sprites.js";
import { HEIGHT, LAVA, WIDTH } from "./land.js";

const [GROUND, FENCE, MINER, SHELL, GEM, BAT] = [1, 2, 4, 8, 16, 32];
const SOLID = GROUND | FENCE;
const GRAVITY = 0.13;
const WALK_SPEED = 1.05;
const SHELL_SPEED = 8;
const RELOAD_FRAMES = 20;
/** Ten seconds. */
const FRAMES_KEPT = 600;
export const FULL_TANK = 70;
export const BLAST_RADIUS = 14;
/** A piece of ground with fewer pixels than this falls once a blast has cut it loose. */
export const CRUMB_PIXELS = 32;

/** @typedef {"blast" | "gem" | "bat" | "hurt"} Effect */

/**
 * @param {ReturnType<typeof createLand>} land
 * @param {(effect: Effect, at: Vec) => void} [show]
 * @param {(crumb: Mask) => void} [drop] Gets each piece that has left the ground, placed where it lay, for this call only.
 */
export function createGame(land, show = () => {}, drop = () => {}) {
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
    crumble(at);
    for (const bat of world.query(blast, at, { collidesWith: BAT })) {
      remove(bat, "bat");
    }
    show("blast", at);
  }

  // Each part is a mask of its own size, in its own place.
  const rim = circle(BLAST_RADIUS + 2);
  /** @param {Vec} at */
  function crumble(at) {
    for (const part of terrain.parts()) {
      const isSmall = part.count < CRUMB_PIXELS;
      if (isSmall && overlaps(part, origin, rim, at)) {
        terrain.erase(part, origin);
        drop(part);
      }
      part.dispose();
    }
  }

  function collide() {
    world.step();
    world.eachBegin(explode, [SHELL, GROUND | BAT]);
    world.eachBegin((gem) => remove(gem, "gem"), [GEM, MINER]);
    world.eachPair(hurt, [BAT, MINER]);
  }

  // A snapshot holds the bodies and the dug ground.
  // The game keeps its own numbers beside it.
  /** @type {{ snapshot: Snapshot, numbers: typeof game }[]} */
  const past = [];
  function remember() {
    if (past.length > FRAMES_KEPT) past.shift()?.snapshot.dispose();
    past.push({ snapshot: world.snapshot(), numbers: { ...game } });
  }

  // Goes back one frame, if there is one.
  function rewind() {
    if (past.length > 1) past.pop()?.snapshot.dispose();
    const { snapshot, numbers } = past[past.length - 1];
    world.restore(snapshot);
    Object.assign(game, numbers);
  }
  // #endregion

  for (const x of [-8, WIDTH]) world.add(box(8, HEIGHT * 2), { x, y: -8 }, { layer: FENCE, static: true });
  world.add(box(WIDTH, 8), { x: 0, y: -8 }, { layer: FENCE, static: true });
  const [small, tiny] = [circle(4), circle(1)];
  for (const at of land.gems) world.add(small, at, { layer: GEM, sensor: true });
  for (const at of land.bats) world.add(small, at, { layer: BAT });
  /** The world is the only list of bodies, so a rewind has no other to mend. @param {number} layer */
  const all = (layer) => [...world].filter((body) => body.layer === layer);

  /** @param {Body<any>} body @param {Effect} [effect] */
  function remove(body, effect) {
    if (effect) show(effect, body);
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
    const data = { angle, firedAt: game.frame };
    world.add(tiny, miner, { ...shellOptions, data });
  }

  /** It follows from the shell's age, so a rewind has nothing to put back. @param {Body<any>} shell */
  const velocityOf = ({ data: { angle, firedAt } }) => ({
    x: Math.cos(angle) * SHELL_SPEED,
    y: Math.sin(angle) * SHELL_SPEED + GRAVITY * (game.frame - firedAt + 1),
  });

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
    for (const shell of all(SHELL)) {
      const { x, y } = velocityOf(shell);
      shell.setPosition(shell.x + x, shell.y + y);
      if (shell.y > HEIGHT * 2) remove(shell);
    }
    all(BAT).forEach(flutter);
    collide();
    game.frame++;
    game.reload--;
    game.grace--;
    remember();
  }

  function dispose() {
    for (const { snapshot } of past) snapshot.dispose();
    world.dispose();
  }

  remember();
  return Object.assign(game, {
    land,
    world,
    terrain,
    miner,
    velocityOf,
    fire,
    tick,
    rewind,
    dispose,
    gems: () => all(GEM),
    bats: () => all(BAT),
    shells: () => all(SHELL),
    framesKept: () => past.length - 1,
  });
}
