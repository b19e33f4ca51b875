// A thousand moths. Their state is in typed arrays, so that one call moves them all and one keeps them apart.
/** @import { Body, Filter, Vec, World } from "hittest" */
/** @import { TiledPoint } from "hittest/tiled" */
import { circle } from "hittest";
import { MOTH, MOTH_PROOF } from "./level.js";

export const MOTH_RADIUS = 2;
// In pixels and frames.
const DRAG = 0.9;
const FLUTTER = 0.5;
const LAMP_PULL = 0.12;
const HOME_PULL = 0.012;
const NEST_RADIUS = 70;
/** A moth that has just hatched ignores the lamp for this long. */
const DROWSY_FRAMES = 150;
/** Each moth looks for the lamp once in this many frames. */
const LOOK_EVERY = 8;

const shape = circle(MOTH_RADIUS);

/**
 * A random place in the open air around a nest.
 * @param {World<any>} world @param {Vec} nest @param {() => number} random
 */
function placeNear(world, nest, random) {
  const angle = 2 * Math.PI * random();
  const way = { x: NEST_RADIUS * Math.cos(angle), y: NEST_RADIUS * Math.sin(angle) };
  const room = world.sweep(shape, nest, way, { collidesWith: MOTH_PROOF })?.time ?? 1;
  const part = room * Math.sqrt(random());
  return { x: nest.x + way.x * part, y: nest.y + way.y * part };
}

/** @param {World<any>} world @param {TiledPoint[]} nests @param {() => number} random */
export function createMoths(world, nests, random) {
  const homes = nests.flatMap((nest) =>
    Array.from({ length: Number(nest.properties.moths) }, () => placeNear(world, nest, random)),
  );
  const options = { layer: MOTH, collidesWith: MOTH_PROOF | MOTH };
  const ids = Uint32Array.from(
    homes,
    (home, index) => world.add(shape, home, { ...options, data: index }).id,
  );
  /** Two numbers for each moth. */
  const [positions, velocities] = [new Float64Array(2 * ids.length), new Float64Array(2 * ids.length)];
  const drowsy = new Uint8Array(ids.length);
  /** 1 for a moth that has seen the lamp. */
  const chasing = new Uint8Array(ids.length);
  world.getPositions(ids, positions);

  /**
   * A moth chases a lamp whose light reaches it.
   * @param {Vec} lamp @param {number} reach @param {Filter<any>} shade What casts a shadow. @param {number} frame
   */
  function look({ x, y }, reach, shade, frame) {
    const lamp = { x, y };
    for (let index = frame % LOOK_EVERY; index < ids.length; index += LOOK_EVERY) {
      const moth = { x: positions[2 * index], y: positions[2 * index + 1] };
      const near = drowsy[index] === 0 && (moth.x - x) ** 2 + (moth.y - y) ** 2 < reach ** 2;
      chasing[index] = Number(near && world.lineOfSight(moth, lamp, shade));
    }
  }

  /** Chooses each moth's velocity. There is no collision in this. @param {Vec} body The hero's. */
  function steer(body) {
    const lamp = { x: body.x, y: body.y };
    for (let index = 0; index < ids.length; index++) {
      const [x, y] = [2 * index, 2 * index + 1];
      const goal = chasing[index] ? lamp : homes[index];
      const [dx, dy] = [goal.x - positions[x], goal.y - positions[y]];
      const pull = (chasing[index] ? LAMP_PULL : HOME_PULL) / (Math.sqrt(dx * dx + dy * dy) || 1);
      velocities[x] = velocities[x] * DRAG + dx * pull + (random() - 0.5) * FLUTTER;
      velocities[y] = velocities[y] * DRAG + dy * pull + (random() - 0.5) * FLUTTER;
      if (drowsy[index] > 0) drowsy[index]--;
    }
  }

  function fly() {
    // Only static bodies hold against a crowd, so the move comes second: it frees a moth from a crate or a plank.
    world.separate({ between: [MOTH, MOTH] });
    // Each slides along what it meets, and its velocity comes back turned.
    world.moveMany(ids, velocities, { collidesWith: MOTH_PROOF, up: null });
    world.getPositions(ids, positions);
  }

  /** A moth that dies hatches again at home, so the crowd keeps its size. @param {Body<number>} moth */
  function hatch(moth) {
    const index = moth.data;
    moth.teleport(homes[index]);
    positions.set([moth.x, moth.y], 2 * index);
    drowsy[index] = DROWSY_FRAMES;
    chasing[index] = 0;
  }

  return { ids, positions, chasing, look, steer, fly, hatch };
}
