// The rules of the shooter: one world holds the ships, the wrecks, the player's shots and 10,000 bullets.
/** @import { Body, Vec } from "hittest" */
import { circle, mask, World } from "hittest";
import { clamp } from "../../art/pixels.js";
import { centred, rocket } from "../../art/sprites.js";
import { SHIPS, WRECK } from "./art.js";
import { createStorm } from "./storm.js";

export const FIELD = { width: 720, height: 600 };
const [PLAYER, FOE, HULK, BULLET, SHOT] = [1, 2, 4, 8, 16];
const SHOT_SPEED = 26;
const BULLET_DAMAGE = 0.11;
const VOLLEY_FRAMES = 22;
const BULLETS_A_FRAME = 40;
const WHORL_ARMS = 8;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** @typedef {"chip" | "kill" | "hurt"} Effect */

/** @param {() => number} random @param {(effect: Effect, at: Vec) => void} [show] */
export function createGame(random, show = () => {}) {
  const game = { frame: 0, wave: 0, score: 0, shield: 100, grace: 0 };
  const ship = { x: 360, y: 540, rotation: 0, scale: 1.5 };

  // #region shown
  // Layers say who meets whom: bullets ignore each other.
  /** @type {World<any>} */
  const world = new World({ up: null }); // Seen from above.
  const storm = createStorm(world, FIELD, {
    layer: BULLET,
    collidesWith: PLAYER | HULK,
  });
  const player = world.add(mask(rocket, centred), ship, {
    layer: PLAYER,
  });
  const shotOptions = {
    layer: SHOT,
    collidesWith: FOE | HULK,
    fast: true, // Swept, so it cannot skip a thin arm.
    enabled: false,
  };

  // The ship slides along any hull.
  const flying = { collidesWith: FOE | HULK };
  /** @param {number} dx @param {number} dy */
  function fly(dx, dy) {
    player.setPose(ship);
    world.moveAndCollide(player, dx, dy, flying);
    Object.assign(ship, { x: player.x, y: player.y });
  }

  function collide() {
    storm.move(); // One setPositions call for all 10,000.
    world.step();
    world.eachPair(absorb, [BULLET, PLAYER | HULK]);
    world.eachBegin(strike, [SHOT, FOE | HULK]);
  }

  /** @param {Body<any>} bullet @param {Body<any>} target */
  function absorb(bullet, target) {
    storm.retire(bullet.data);
    if (target === player) hurt(bullet);
  }

  // Earliest hit first, and a disabled shot has no more.
  /** @param {Body<any>} shot @param {Body<any>} target */
  function strike(shot, target) {
    const { point } = world.impact(shot, target) ?? { point: shot };
    shot.enabled = false;
    if (target.layer === HULK) return;

    // Bite the mask. The body sees the edit at once.
    const { hull, pose } = target.data;
    hull.erase(bite, pixelAt(hull, pose, point));
    show("chip", point);
    if (!hull.get(hull.width / 2, hull.height / 2)) kill(target);
  }
  // #endregion

  const bite = circle(2.4);
  const pellet = circle(1);
  const shots = Array.from({ length: 16 }, () => world.add(pellet, ship, shotOptions));
  const wreck = mask(WRECK, centred);
  const wrecks = [0, 1].map(() => world.add(wreck, ship, { layer: HULK, data: { pose: ship } }));
  /** @type {Set<Body<any>>} */
  const foes = new Set();
  let volley = { from: { x: 0, y: 0 }, angle: 0, speed: 0, tint: 1 };

  function startWave() {
    game.wave++;
    game.grace = 120;
    game.shield = Math.min(100, game.shield + 30);
    for (const [slot, image] of SHIPS.entries()) {
      const hull = mask(image, centred);
      foes.add(world.add(hull, { x: 0, y: -99 }, { layer: FOE, data: { slot, image, hull, pose: null } }));
    }
  }

  /** @param {Vec} at */
  function hurt(at) {
    if (game.grace > 0) return;
    game.shield = Math.max(0, game.shield - BULLET_DAMAGE);
    show("hurt", at);
  }

  /** @param {Body<any>} foe */
  function kill(foe) {
    game.score += 1000 * game.wave;
    show("kill", foe);
    foes.delete(foe);
    world.remove(foe);
  }

  /** The ships and wrecks drift and turn on fixed paths. */
  function drift() {
    const time = game.frame / 60;
    for (const foe of foes) {
      const { slot } = foe.data;
      const x = 130 + slot * 230 + 45 * Math.sin(time * 0.5 + slot);
      const y = 115 + 25 * Math.cos(time * 0.7 + slot * 2) - (game.grace / 9) ** 2 * Number(game.wave > 1);
      foe.data.pose = { x, y, rotation: time * (slot % 2 ? -0.7 : 0.9), scale: 2.25 };
    }
    for (const [side, hulk] of wrecks.entries()) {
      const x = 190 + side * 340 + 70 * Math.sin(time * 0.23 + side * 2);
      hulk.data.pose = {
        x,
        y: 390 + 30 * Math.sin(time * 0.31 + side),
        rotation: time * (0.2 - side * 0.45),
        scale: 2,
      };
    }
    for (const body of [...foes, ...wrecks]) body.setPose(body.data.pose);
  }

  /** Each foe spins a whorl of short range. All other bullets go into a fan, which is sometimes aimed. */
  function barrage() {
    for (const foe of foes) {
      const { slot } = foe.data;
      for (let arm = 0; arm < WHORL_ARMS; arm++) {
        const around = ((arm + (game.frame % 8) / 8) / WHORL_ARMS) * 2 * Math.PI;
        const speed = 0.7 + 0.12 * Math.cos(around * (5 + slot));
        storm.fire(foe, around + game.frame * (slot % 2 ? 0.004 : -0.004), speed, slot + 1, 210);
      }
    }
    if (game.frame % VOLLEY_FRAMES === 0) {
      const foe = [...foes][Math.floor(random() * foes.size)];
      const aim = random() < 0.15 ? ship : { x: random() * 1000 - 140, y: FIELD.height };
      const angle = Math.atan2(aim.y - foe.y, aim.x - foe.x);
      volley = { from: foe, angle, speed: 1.15 + game.wave * 0.15 + random() * 0.4, tint: foe.data.slot + 1 };
    }
    for (let index = 0; index < BULLETS_A_FRAME; index++) {
      const across = (((game.frame * BULLETS_A_FRAME + index) * GOLDEN) % 1) - 0.5;
      storm.fire(
        volley.from,
        volley.angle + across * 0.36,
        volley.speed * (1 - across ** 2 * 0.3),
        volley.tint,
      );
    }
  }

  /** The ship turns to the nearest foe and fires. */
  function shoot() {
    const range = (/** @type {Vec} */ foe) => Math.hypot(foe.x - ship.x, foe.y - ship.y);
    const target = [...foes].reduce((best, foe) => (range(foe) < range(best) ? foe : best));
    const error = Math.atan2(target.x - ship.x, ship.y - target.y) - ship.rotation;
    ship.rotation += Math.sin(error) * 0.25;
    for (const shot of shots.filter(({ enabled }) => enabled)) {
      shot.setPosition(shot.x + shot.data.x * SHOT_SPEED, shot.y + shot.data.y * SHOT_SPEED);
      if (range(shot) > FIELD.width) shot.enabled = false;
    }
    const shot = game.frame % 3 === 0 && shots.find(({ enabled }) => !enabled);
    if (!shot) return;
    shot.data = { x: Math.sin(ship.rotation), y: -Math.cos(ship.rotation) };
    shot.setPosition(ship.x, ship.y);
    shot.enabled = true;
  }

  /** @param {Vec} move */
  function tick(move) {
    if (foes.size === 0) startWave();
    drift();
    shoot();
    const x = clamp(ship.x + move.x, 12, FIELD.width - 12);
    const y = clamp(ship.y + move.y, 12, FIELD.height - 12);
    fly(x - ship.x, y - ship.y);
    collide();
    if (foes.size > 0) barrage();
    game.grace = Math.max(0, game.grace - 1);
    game.frame++;
  }

  // The game opens with the storm already in the air.
  startWave();
  for (; game.frame < 280; game.frame++) {
    drift();
    barrage();
    storm.move();
  }
  return Object.assign(game, { world, storm, ship, player, foes, wrecks, shots, tick });
}

/**
 * A world point in the pixel coordinates of a posed mask, which is what edits take.
 * @param {import("hittest").Mask} hull
 * @param {Vec & { rotation: number, scale: number }} pose
 * @param {Vec} point
 */
function pixelAt({ offset }, { x, y, rotation, scale }, point) {
  const [dx, dy] = [(point.x - x) / scale, (point.y - y) / scale];
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return { x: dx * cos + dy * sin - offset.x, y: dy * cos - dx * sin - offset.y };
}
