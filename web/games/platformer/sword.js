// The sword: a pixel mask that the hero whirls through a full circle.
/** @import { Vec, World } from "hittest" */
import { mask } from "hittest";
import { sword as image } from "../../art/sprites.js";
import { MOTH, SWORD } from "./level.js";

const SWING_FRAMES = 10;
const REST_FRAMES = 10;
/** The tip moves 17 pixels a frame, and a moth is 4 wide: a test of each frame's pose would miss most of them. */
export const TURN_A_FRAME = (2 * Math.PI) / SWING_FRAMES;
/** The hero holds it by the end of its grip. */
export const GRIP = { x: -0.1, y: 0.5 };

/** @param {World<any>} world */
export function createSword(world) {
  const options = { layer: SWORD, collidesWith: 0, enabled: false };
  const body = world.add(mask(image, { anchor: GRIP }), { x: 0, y: 0 }, options);
  const sword = { body, image, direction: 1, move, sheathe };
  let age = Infinity;

  /** Plays one frame, and gives the moths that the blade passed through. @param {Vec} hand @param {number} facing @param {boolean} wanted */
  function move({ x, y }, facing, wanted) {
    if (wanted && age >= SWING_FRAMES + REST_FRAMES) {
      age = 0;
      sword.direction = facing;
      body.setPose({ x, y, rotation: -Math.PI / 2 }); // Straight up.
    }
    body.enabled = age++ < SWING_FRAMES;
    if (!body.enabled) return [];
    const stroke = { x: x - body.x, y: y - body.y, turn: sword.direction * TURN_A_FRAME };
    const hits = world.sweepAll(body.shape, body, stroke, { collidesWith: MOTH });
    body.setPosition(x, y);
    body.turnBy(stroke.turn);
    return hits.map((hit) => hit.body);
  }

  /** Ends a swing early. */
  function sheathe() {
    age = Infinity;
    body.enabled = false;
  }

  return sword;
}
