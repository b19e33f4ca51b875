// The six methods of the stress lab. Each is made for a crowd, and then reports the pairs that it finds in a frame.
/** @import { Body, Shape } from "hittest" */
/** @import { Crowd, Thing } from "./crowd.js" */
import { overlaps, World } from "hittest";

/** @typedef {(a: number, b: number) => void} Report Takes the indexes of two things. */
/** @typedef {{ find: (things: Thing[], report: Report) => void, dispose?: () => void }} Method */

export const CELL = 16;

// #region shown
// A world of masks tries cells, boxes, then pixels.
/** @param {Crowd} crowd */
function combined(crowd, fast = false) {
  /** @param {Body<number>} body @param {Thing} thing */
  const place = (body, thing) => body.setPose(thing);
  return inWorld(crowd, (thing) => thing.mask, place, fast);
}

// Fast bodies are swept from frame to frame.
/** @param {Crowd} crowd */
function swept(crowd) {
  return combined(crowd, true);
}

// Every mask against every other. Exact, but n² calls.
/** @returns {Method} */
function byPixel() {
  /** @type {Method["find"]} */
  function find(things, report) {
    for (const [index, a] of things.entries()) {
      for (let other = 0; other < index; other++) {
        const b = things[other];
        if (overlaps(a.mask, a, b.mask, b)) report(index, other);
      }
    }
  }
  return { find };
}

// A circle with the sprite's area.
/** @param {Crowd} crowd */
function byCircle(crowd) {
  return inWorld(crowd, (thing) => thing.circle, slide);
}

// An upright box, just large enough to hold the
// sprite however it turns.
/** @param {Crowd} crowd */
function byBox(crowd) {
  return inWorld(crowd, (thing) => thing.box, slide);
}

// By hand: a thing meets those in its own cell and the
// four beside it. Each cell heads a linked list.
/** @param {Crowd} crowd @returns {Method} */
function byGrid({ things, width, height }) {
  const columns = Math.floor(width / CELL) + 3;
  const rows = Math.floor(height / CELL) + 3;
  const heads = new Int32Array(columns * rows);
  const links = new Int32Array(things.length);
  const around = [0, -1, 1, -columns, columns];
  /** @type {Method["find"]} */
  function find(things, report) {
    heads.fill(-1);
    for (let index = 0; index < things.length; index++) {
      const column = Math.floor(things[index].x / CELL) + 1;
      const row = Math.floor(things[index].y / CELL) + 1;
      const home = row * columns + column;
      for (const step of around) {
        let other = heads[home + step];
        for (; other >= 0; other = links[other]) report(index, other);
      }
      links[index] = heads[home];
      heads[home] = index;
    }
  }
  return { find };
}
// #endregion

/** @type {Record<string, (crowd: Crowd) => Method>} */
export const METHODS = {
  Grid: byGrid,
  Box: byBox,
  Circle: byCircle,
  Pixel: byPixel,
  Combined: combined,
  Fast: swept,
};

/** Moves a body that does not turn. @param {Body<number>} body @param {Thing} thing */
function slide(body, { x, y }) {
  body.setPosition(x, y);
}

/**
 * A method that keeps one body for each thing in a world.
 * @param {Crowd} crowd
 * @param {(thing: Thing) => Shape} shapeOf
 * @param {(body: Body<number>, thing: Thing) => void} place
 * @returns {Method}
 */
function inWorld(crowd, shapeOf, place, fast = false) {
  /** @type {World<number>} */
  const world = new World();
  const bodies = crowd.things.map((thing, data) => {
    const { x, y } = thing;
    return world.add(shapeOf(thing), { x, y }, { data, fast });
  });
  return {
    find(things, report) {
      for (let index = 0; index < things.length; index++) place(bodies[index], things[index]);
      world.step();
      world.eachPair((a, b) => report(a.data, b.data));
    },
    dispose: () => world.dispose(),
  };
}
