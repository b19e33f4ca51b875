// The hero walks, jumps, climbs ladders, drops through ledges and pushes crates, all by one `moveAndCollide`.
/** @import { Body, Vec, World } from "hittest" */
import { box } from "hittest";
import { clamp } from "../../art/pixels.js";
import { centred } from "../../art/sprites.js";
import { CRATE, HERO, LADDER, SOLID } from "./level.js";

// In pixels and frames. A full jump clears two tiles, but not three.
export const GRAVITY = 0.22;
export const MAX_FALL = 5;
const WALK_SPEED = 1.5;
const CLIMB_SPEED = 1.2;
const JUMP_SPEED = 4.3;
/** The speed that a jump is cut to when its button is let go. */
const HOP_SPEED = 2;
/** A jump still counts this many frames after leaving the ground, or before landing. */
const JUMP_GRACE = 6;
const [WIDTH, HEIGHT] = [8, 14];
/** How far to either side of his middle the hero can catch a ladder. */
const ARM = 7;

/**
 * @typedef {object} Input
 * @property {number} x -1 for left, 1 for right, or 0.
 * @property {number} y -1 for up, 1 for down, or 0.
 * @property {boolean} jump
 * @property {boolean} swing
 */

/** @param {World<any>} world @param {Vec} start */
export function createHero(world, start) {
  const body = world.add(box(WIDTH, HEIGHT, centred), start, {
    layer: HERO,
    collidesWith: SOLID,
  });
  const hero = {
    body,
    facing: 1,
    fall: 0,
    climbing: false,
    /** What the hero stands on. @type {Body<any> | null} */
    ground: null,
    touching,
    move,
    placeAt,
  };
  let sinceGround = Infinity;
  let sincePress = Infinity;
  let jumpHeld = false;

  /** The bodies of a layer that the hero overlaps, sensors such as spikes too. @param {number} layer */
  function touching(layer) {
    return world.query(body.shape, body, { collidesWith: layer, sensors: true });
  }

  /** The way to a ladder within reach, if any. One that ends at his feet leads only down. @param {boolean} down */
  function wayToLadder(down) {
    const rung = world.nearest(body, { collidesWith: LADDER, within: ARM + HEIGHT })?.point;
    if (!rung) return null;
    const [x, y] = [rung.x - body.x, rung.y - body.y];
    return Math.abs(x) <= ARM && Math.abs(y) < HEIGHT / 2 + (down ? 1 : -0.01) ? { x, y } : null;
  }

  /** @param {boolean} held */
  function jump(held) {
    sincePress = held && !jumpHeld ? 0 : sincePress + 1;
    sinceGround = hero.ground || hero.climbing ? 0 : sinceGround + 1;
    jumpHeld = held;
    if (sincePress < JUMP_GRACE && sinceGround < JUMP_GRACE) {
      sincePress = sinceGround = Infinity;
      hero.climbing = false;
      hero.fall = -JUMP_SPEED;
    }
    if (!held) hero.fall = Math.max(hero.fall, -HOP_SPEED);
  }

  /** @param {Input} input */
  function move(input) {
    const grabs = input.y !== 0 && hero.fall >= 0;
    const ladder = hero.climbing || grabs ? wayToLadder(input.y > 0) : null;
    hero.climbing = ladder !== null;
    // A climber lines up with the ladder, and so fits the hole that it goes through.
    const dx = ladder && input.x === 0 ? clamp(ladder.x, -CLIMB_SPEED, CLIMB_SPEED) : input.x * WALK_SPEED;
    hero.fall = hero.climbing ? input.y * CLIMB_SPEED : Math.min(hero.fall + GRAVITY, MAX_FALL);
    hero.facing = input.x || hero.facing;
    jump(input.jump);

    const { ground, ceiling } = world.moveAndCollide(body, dx, hero.fall, {
      collidesWith: SOLID,
      pushes: CRATE,
      dropThrough: input.y > 0,
      keepSpeed: true, // A slope is walked as fast as the flat.
      snap: hero.climbing ? 0 : 4, // Stay on a slope that falls away.
      stepHeight: 4, // Step on to the see-saw.
      nudge: 3, // Slip past a corner that a jump only clips.
    });
    hero.ground = ground?.body ?? null;
    if (ground || ceiling) hero.fall = 0;
    if (ground) hero.climbing = false;
  }

  /** @param {Vec} place */
  function placeAt({ x, y }) {
    body.setPosition(x, y);
    Object.assign(hero, { fall: 0, climbing: false, ground: null });
  }

  return hero;
}
