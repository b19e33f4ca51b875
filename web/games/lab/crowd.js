// The stress lab's crowd of turning sprites, and the scoring of one method's pairs against another's.
/** @import { Figure, Mask, Pixels } from "hittest" */
/** @import { Method } from "./rules.js" */
import { box, circle, mask } from "hittest";
import { clamp, seeded } from "../../art/pixels.js";
import { centred, crescent, key, octopus, rocket } from "../../art/sprites.js";

/**
 * A thing is its own pose.
 * @typedef {{ x: number, y: number, rotation: number, dx: number, dy: number, spin: number }} Motion
 * @typedef {Motion & { image: Pixels, mask: Mask, circle: Figure, box: Figure }} Thing
 * @typedef {ReturnType<typeof createCrowd>} Crowd
 */

/** Square pixels of field for each thing, so that a larger crowd is no denser. */
const ROOM_EACH = 1500;

/** @param {number} count @param {number} aspect Of the field: width over height. */
export function createCrowd(count, aspect) {
  const random = seeded(count);
  const height = Math.sqrt((count * ROOM_EACH) / aspect);
  const width = height * aspect;
  const kinds = [rocket, octopus, key, crescent(22)].map((image) => {
    const shape = mask(image, centred);
    const corners = shape.outline().flatMap(({ points }) => points);
    const side = 2 * Math.max(...corners.map(({ x, y }) => Math.hypot(x, y)));
    return {
      image,
      mask: shape,
      circle: circle(Math.sqrt(shape.count / Math.PI)),
      box: box(side, side, centred),
    };
  });
  /** @type {Thing[]} */
  const things = Array.from({ length: count }, (_, index) => {
    const rotation = random() * Math.PI * 2;
    const [dx, dy, spin] = [Math.cos(rotation), Math.sin(rotation), (random() - 0.5) / 20];
    return {
      x: random() * width,
      y: random() * height,
      rotation,
      dx,
      dy,
      spin,
      ...kinds[index % kinds.length],
    };
  });

  /** @param {number} speed Pixels a frame. */
  function move(speed) {
    for (const thing of things) {
      const [x, y] = [thing.x + thing.dx * speed, thing.y + thing.dy * speed];
      thing.x = clamp(x, 0, width);
      thing.y = clamp(y, 0, height);
      if (thing.x !== x) thing.dx *= -1;
      if (thing.y !== y) thing.dy *= -1;
      if (speed > 0) thing.rotation += thing.spin;
    }
  }
  return { things, width, height, move };
}

/** A pair is one number: this times its lower index, plus its higher one. */
const PAIR = 2 ** 15;
/** @param {number} pair */
export const indexesOf = (pair) => [Math.floor(pair / PAIR), pair % PAIR];

/** Runs a method on one frame. @param {Method} method @param {Thing[]} things */
export function pairsOf(method, things) {
  /** @type {number[]} */
  const pairs = [];
  method.find(things, (a, b) => pairs.push(Math.min(a, b) * PAIR + Math.max(a, b)));
  return pairs;
}

/**
 * @param {number[]} found @param {number[]} exact
 * @param {number[]} [earlier] What the method found a frame ago. A sweep starts from there, so those are not missed.
 */
export function compare(found, exact, earlier = []) {
  const [isFound, isExact] = [new Set([...found, ...earlier]), new Set(exact)];
  return {
    right: exact.filter((pair) => isFound.has(pair)),
    invented: found.filter((pair) => !isExact.has(pair)),
    missed: exact.filter((pair) => !isFound.has(pair)),
  };
}
