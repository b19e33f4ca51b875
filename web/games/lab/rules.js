// The five methods of the stress lab. Each is given the things, and reports the pairs that it thinks collide.
/** @import { Pose, Shape } from "hittest" */
/** @import { Crowd, Thing } from "./crowd.js" */
import { box, circle, grid, overlaps, World } from "hittest";

/** @typedef {(a: number, b: number) => void} Report Takes the indexes of two things. */
/** @typedef {{ find: (report: Report) => void, dispose?: () => void }} Method */

export const CELL = 16;

// #region shown
// Look in a thing's own cell and the four beside it.
// A cell holds 1 + the index of the last thing put in
// it, and `earlier` links to the one before.
/** @param {Crowd} crowd @returns {Method} */
function byGrid({ things, width, height }) {
  const cells = gridOver(width, height);
  const earlier = new Uint32Array(things.length);
  /** @param {Report} report */
  function find(report) {
    const homes = things.flatMap((at) => cells.cellAt(at) ?? []);
    for (const [index, home] of homes.entries()) {
      const beside = cells.neighbors(home.column, home.row);
      for (const { column, row } of [home, ...beside]) {
        let link = cells.get(column, row);
        for (; link; link = earlier[link - 1]) report(index, link - 1);
      }
      earlier[index] = cells.get(home.column, home.row);
      cells.set(home.column, home.row, index + 1);
    }
    for (const { column, row } of homes) cells.set(column, row, 0);
  }
  return { find };
}

// Flash's hitTestObject: the box around a turned sprite.
/** @param {Crowd} crowd */
function byBox({ things }) {
  const unit = box(1, 1);
  return inWorld(things, unit, (thing) => {
    const { x, y, width, height } = thing.mask.bounds(thing);
    return { x, y, scaleX: width, scaleY: height };
  });
}

// A circle with the sprite's area.
/** @param {Crowd} crowd */
function byCircle({ things }) {
  return inWorld(things, circle(1), ({ x, y, radius }) => {
    return { x, y, scale: radius };
  });
}

// Every mask against every other. Exact, but n² calls.
/** @param {Crowd} crowd @returns {Method} */
function byPixel({ things }) {
  /** @param {Report} report */
  function find(report) {
    for (const [index, a] of things.entries()) {
      for (let other = 0; other < index; other++) {
        const b = things[other];
        if (overlaps(a.mask, a, b.mask, b)) report(index, other);
      }
    }
  }
  return { find };
}

// A world of masks tries cells, boxes, then pixels.
/** @param {Crowd} crowd */
function combined({ things }, fast = false) {
  return inWorld(things, null, (thing) => thing, fast);
}
// #endregion

export const METHODS = { Grid: byGrid, Box: byBox, Circle: byCircle, Pixel: byPixel, Combined: combined };

/**
 * @param {Thing[]} things
 * @param {Shape | null} shape Of every body; null gives each its thing's mask.
 * @param {(thing: Thing) => Pose} poseOf
 * @returns {Method}
 */
function inWorld(things, shape, poseOf, fast = false) {
  /** @type {World<number>} */
  const world = new World();
  const bodies = things.map((thing, data) => world.add(shape ?? thing.mask, poseOf(thing), { data, fast }));
  return {
    find(report) {
      for (const body of bodies) body.setPose(poseOf(things[body.data]));
      world.step();
      world.eachPair((a, b) => report(a.data, b.data));
    },
    dispose: () => world.dispose(),
  };
}

/**
 * Covers the field's far edges too, so that every thing has a cell.
 * @param {number} width
 * @param {number} height
 */
function gridOver(width, height) {
  const [columns, rows] = [width, height].map((length) => Math.floor(length / CELL) + 1);
  return grid({ columns, rows, cellWidth: CELL });
}
