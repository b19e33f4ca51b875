// The level's moving parts: crates fall, a lift rises and a see-saw tips. Each gives a function that plays one frame
// and returns the bodies that the part crushed.
/** @import { Body, World } from "hittest" */
/** @import { createHero } from "./hero.js" */
import { clamp } from "../../art/pixels.js";
import { GRAVITY, MAX_FALL } from "./hero.js";
import { CRATE, CRATE_STOP, DECK, HERO, MOTH, SOLID } from "./level.js";

/** Radians. It is steeper than the hero can stand on. */
const MAX_TILT = 0.9;
/** Radians a frame, for each pixel between the hero and the pivot. */
const TIPPING = 0.00025;
/** Radians a frame, with nobody on it. */
const LEVELLING = 0.008;

/** @typedef {(world: World<any>, body: Body<any>, hero: ReturnType<typeof createHero>) => () => Body<any>[]} Prop */

/** The hero's move pushes it, so it only has to fall. @type {Prop} */
function crate(world, body) {
  // It stops moths, but no moth stops it.
  const blockers = { collidesWith: SOLID | CRATE_STOP | HERO };
  body.collidesWith = blockers.collidesWith | MOTH;
  let fall = 0;
  return () => {
    fall = Math.min(fall + GRAVITY, MAX_FALL);
    if (world.moveAndCollide(body, 0, fall, blockers).ground) fall = 0;
    return [];
  };
}

/** A push is never blocked, and carries whatever stands on the body. @type {Prop} */
function lift(world, body) {
  body.collidesWith = HERO | CRATE;
  // The hero passes it from below. To a moth it is solid on every side.
  const deck = world.add(body.shape, body, { layer: DECK, collidesWith: MOTH });
  const { rise, period } = body.data.properties;
  const bottom = body.y;
  let frame = 0;
  return () => {
    // A cosine with its peaks cut off, so that the lift waits at each end.
    const height = rise * clamp(0.5 - 0.6 * Math.cos((2 * Math.PI * frame++) / period), 0, 1);
    const dy = bottom - height - body.y;
    return [body, deck].flatMap((part) => world.moveAndCollide(part, 0, dy, { response: "push" }).crushed);
  };
}

/** A push can turn too. The pivot is the origin of the polygon in Tiled. @type {Prop} */
function seesaw(world, body, hero) {
  body.collidesWith = HERO | CRATE | MOTH;
  return () => {
    const tip =
      hero.ground === body ? (hero.body.x - body.x) * TIPPING : clamp(-body.rotation, -LEVELLING, LEVELLING);
    const turn = clamp(body.rotation + tip, -MAX_TILT, MAX_TILT) - body.rotation;
    return turn === 0 ? [] : world.moveAndCollide(body, 0, 0, { response: "push", turn }).crushed;
  };
}

/** By the object's class in Tiled. @type {Record<string, Prop>} */
export const PROPS = { crate, lift, seesaw };
