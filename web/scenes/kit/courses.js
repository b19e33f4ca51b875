// The ways that a thing in a flight can go.
/** @import { Vec } from "hittest" */
import { along } from "../../art/draw.js";

/** @typedef {Vec & { rotation: number }} Place */
/** @typedef {Vec & { turn: number }} Motion */
/**
 * @typedef {object} Course
 * @property {Place} start
 * @property {{ min: number, max: number, step: number, unit: string }} range Of its speed.
 * @property {(speed: number) => Motion} move One frame's.
 * @property {(at: Place) => boolean} isOver
 * @property {(at: Place) => Vec} mark Where a frame leaves its dot.
 * @property {(from: Place, to: Place) => string} trail Path data from one dot to the next.
 * @property {Vec} tagOffset From the point of a hit to its label.
 */

const [START_X, END_X] = [15, 720];

/** Where a move has brought a thing at `time`, which is 1 at its end. @param {Place} from @param {Motion} move @param {number} time */
export const advanced = (from, move, time) => ({
  ...along(from, move, time),
  rotation: from.rotation + move.turn * time,
});

/** Across the stage from the left. @param {number} y @param {number} hop Which way the trail arches: -1 is up. @returns {Course} */
export const straight = (y, hop) => ({
  start: { x: START_X, y, rotation: 0 },
  range: { min: 5, max: 700, step: 5, unit: "px/frame" },
  move: (speed) => ({ x: speed, y: 0, turn: 0 }),
  isOver: (at) => at.x >= END_X,
  mark: (at) => at,
  trail(from, to) {
    const length = to.x - from.x;
    return `M${from.x} ${y}q${length / 2} ${hop * Math.min(length * 0.9, 150)} ${length} 0`;
  },
  tagOffset: { x: -80, y: hop * 50 },
});
