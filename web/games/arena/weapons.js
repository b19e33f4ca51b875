// Shots that ricochet, and grenades that bounce, come to rest and blast what they can see.
/** @import { Body, Vec, World } from "hittest" */
/** @import { Actor } from "./actors.js" */
import { circle } from "hittest";
import { ACTOR, GRENADE, heading, QUEEN, SHOT, WALL, WALLS } from "./actors.js";

export const BLAST_RADIUS = 56;
export const MAX_THROW = 170;
export const FUSE_FRAMES = 80;
/** A shot is spent at the wall after this many ricochets. */
export const RICOCHETS = 2;
/** The share of its speed that a rolling grenade keeps in a frame. */
const ROLL = 0.93;
/** Pixels a frame, below which it stops. */
const CREEP = 0.05;

const [pellet, shell, blast] = [circle(1.5), circle(2.5), circle(BLAST_RADIUS)];

/** @typedef {Body<{ velocity: Vec, bounces: number }>} Shot */
/** @typedef {Body<{ velocity: Vec, fuse: number }>} Grenade */

/**
 * @param {World<any>} world
 * @param {(effect: "ricochet" | "blast", at: Vec) => void} show
 * @param {(victim: Actor) => void} onBlast
 */
export function createWeapons(world, show, onBlast) {
  /** @type {Set<Shot>} */
  const shots = new Set();
  /** @type {Set<Grenade>} */
  const grenades = new Set();

  // A shot shares its shooter's group, so the two never
  // meet: not at the muzzle, and not after a ricochet.
  /** @param {Actor} shooter @param {number} speed */
  function shoot({ x, y, group, data: { facing } }, speed) {
    const data = { velocity: heading(facing, speed), bounces: 0 };
    const options = { layer: SHOT, collidesWith: WALL | ACTOR };
    shots.add(world.add(pellet, { x, y }, { ...options, group, data, fast: true }));
  }

  // Walls turn a shot. The step then sweeps it against
  // the actors, along its path and round the bend.
  /** @param {Shot} shot */
  function fly(shot) {
    if (shot.data.bounces > RICOCHETS) return spend(shot);
    const { x, y } = shot.data.velocity;
    const { velocity, hits } = world.moveAndCollide(shot, x, y, {
      collidesWith: WALL,
      response: shot.data.bounces < RICOCHETS ? "bounce" : "stop",
    });
    shot.data = { velocity, bounces: shot.data.bounces + hits.length };
    for (const { point } of hits) show("ricochet", point);
  }

  // A grenade loses speed at each wall, and to the floor.
  /** @param {Grenade} grenade */
  function roll(grenade) {
    const { x, y } = grenade.data.velocity;
    const kept = Math.hypot(x, y) < CREEP ? 0 : ROLL;
    const { velocity } = world.moveAndCollide(grenade, x * kept, y * kept, {
      response: "bounce",
      restitution: 0.7,
      friction: 0.1,
      restSpeed: 0.2,
    });
    grenade.data.velocity = velocity;
    if (--grenade.data.fuse === 0) explode(grenade);
  }

  // Whatever is behind a wall is safe.
  /** @param {Grenade} grenade */
  function explode(grenade) {
    const at = { x: grenade.x, y: grenade.y };
    grenades.delete(grenade);
    world.remove(grenade);
    for (const actor of world.query(blast, at, { collidesWith: ACTOR })) {
      if (world.lineOfSight(at, actor, WALLS)) onBlast(actor);
    }
    show("blast", at);
  }

  /** @param {Shot} shot */
  function spend(shot) {
    shots.delete(shot);
    world.remove(shot);
  }

  /** With nothing in its way, the grenade stops `range` pixels ahead. @param {Actor} thrower @param {number} range */
  function lob({ x, y, data: { facing } }, range) {
    const speed = (Math.min(range, MAX_THROW) * (1 - ROLL)) / ROLL;
    const data = { velocity: heading(facing, speed), fuse: FUSE_FRAMES };
    grenades.add(world.add(shell, { x, y }, { layer: GRENADE, collidesWith: WALL | QUEEN, data }));
  }

  function move() {
    shots.forEach(fly);
    grenades.forEach(roll);
  }

  return { shots, grenades, shoot, lob, spend, move };
}
