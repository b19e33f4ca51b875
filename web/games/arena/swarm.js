// The queen and her scarabs. They sleep until the alarm, and then all make for the player.
/** @import { Vec, World } from "hittest" */
/** @import { TiledMap } from "hittest/tiled" */
/** @import { Actor } from "./actors.js" */
import { addActor, heading, KINDS, stride, turnTo } from "./actors.js";
import { createPaths } from "./paths.js";

export const SCARABS = 90;
/** Frames between two hatchings, while the swarm is short of scarabs. */
const HATCH_FRAMES = 30;
/** Frames between two searches for the way to the player. */
const SEARCH_FRAMES = 15;
/** Radians a frame. */
const TURN_SPEED = 0.2;
/** The angle between one seed of a sunflower and the next, which spreads points evenly over a disc. */
const GOLDEN_ANGLE = 2.39996;

/** @param {Actor} actor */
const radiusOf = (actor) => actor.bounds().width / 2;

/** @param {World<any>} world @param {TiledMap} map @param {Vec} nest */
export function createSwarm(world, map, nest) {
  const queen = addActor(world, "queen", nest);
  queen.data.facing = Math.PI;
  const scarabs = Array.from({ length: SCARABS }, (_, index) => {
    const { x, y } = heading(index * GOLDEN_ANGLE, 4.6 * Math.sqrt(index + 20));
    const scarab = addActor(world, "scarab", { x: nest.x + x, y: nest.y + y });
    scarab.data.facing = index;
    return scarab;
  });
  /** The queen needs wider gaps than her scarabs do. */
  const [wide, narrow] = [queen, scarabs[0]].map((actor) => createPaths(world, map, radiusOf(actor)));
  let framesAwake = 0;

  /** A dead scarab comes back inside the queen, and `separate` squeezes it out. */
  function hatch() {
    const scarab = scarabs.find(({ enabled }) => !enabled);
    if (!scarab) return;
    scarab.setPosition(queen.x, queen.y);
    scarab.data.health = KINDS.scarab.health;
    scarab.enabled = true;
  }

  /** @param {Actor} player */
  function chase(player) {
    if (framesAwake++ % SEARCH_FRAMES === 0) for (const paths of [wide, narrow]) paths.leadTo(player);
    if (queen.enabled && framesAwake % HATCH_FRAMES === 0) hatch();
    for (const actor of [queen, ...scarabs].filter(({ enabled }) => enabled)) {
      turnTo(actor, (actor === queen ? wide : narrow).nextFrom(actor), TURN_SPEED);
      stride(world, actor);
    }
  }

  return { queen, scarabs, chase };
}
