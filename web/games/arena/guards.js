// A guard walks its round, and stops to shoot at a player who is in its cone of sight.
/** @import { Vec, World } from "hittest" */
/** @import { Actor } from "./actors.js" */
import { overlaps, sector } from "hittest";
import { addActor, bearing, gap, stride, turnTo, WALLS } from "./actors.js";

const SIGHT = { range: 100, angle: 1.1 };
/** Radians a frame. */
const TURN_SPEED = 0.06;
/** Frames from seeing the player to a shot, and between shots. */
const AIM_FRAMES = 45;
/** A wounded guard looks towards the player for this many frames. */
const WARY_FRAMES = 90;

const cone = sector(SIGHT.range, SIGHT.angle);

/**
 * @param {World<any>} world
 * @param {Vec[]} round The points that it walks between.
 * @param {number} group Its own, which its shots share.
 */
export function createGuard(world, round, group) {
  const body = addActor(world, "guard", round[0], group);
  body.data.facing = bearing(round[0], round[1]);
  const guard = { body, seesPlayer: false, act, view };
  let next = 1;
  let aiming = 0;

  /** @param {Actor} target */
  function sees(target) {
    const eye = { x: body.x, y: body.y, rotation: body.data.facing };
    return overlaps(cone, eye, target.shape, target) && world.lineOfSight(body, target, WALLS);
  }

  /** What it sees, as a polygon for drawing. */
  function view() {
    return world.visibility(body, SIGHT.range, { ...WALLS, direction: body.data.facing, angle: SIGHT.angle });
  }

  function patrol() {
    if (gap(body, round[next]) < 4) next = (next + 1) % round.length;
    if (turnTo(body, round[next], TURN_SPEED) === 0) stride(world, body);
  }

  /** Plays one frame, and says whether the guard fires in it. @param {Actor} player @param {number} frame */
  function act(player, frame) {
    guard.seesPlayer = sees(player);
    if (guard.seesPlayer || frame - body.data.hurtAt < WARY_FRAMES) turnTo(body, player, TURN_SPEED);
    else patrol();
    aiming = guard.seesPlayer ? aiming + 1 : 0;
    return aiming > 0 && aiming % AIM_FRAMES === 0;
  }

  return guard;
}
