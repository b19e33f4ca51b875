// The ways that a thing in a flight can go.
/** @import { Move, Vec } from "hittest" */
import { along, TURN } from "../../art/draw.js";

/** @typedef {Vec & { rotation: number }} Place */
/** @typedef {Required<Move>} Motion */
/**
 * @typedef {object} Course
 * @property {Place} start
 * @property {string} verb What a thing on it is doing.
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
  verb: "flying",
  range: { min: 5, max: 700, step: 5, unit: "px/frame" },
  move: (speed) => ({ x: speed, y: 0, turn: 0 }),
  isOver: (at) => at.x >= END_X,
  mark: (at) => at,
  trail(from, to) {
    const length = to.x - from.x;
    return `M${from.x} ${y}q${length / 2} ${hop * Math.min(length * 0.9, 150)} ${length} 0`;
  },
  tagOffset: { x: -100, y: hop * 90 },
});

/**
 * One whole turn about a pivot, clockwise from straight up.
 * @param {Vec} pivot @param {number} reach From the pivot to the tip. @returns {Course}
 */
export function swing(pivot, reach) {
  const start = { ...pivot, rotation: -TURN / 4 };
  /** @param {Place} at */
  const mark = ({ rotation }) => along(pivot, { x: Math.cos(rotation), y: Math.sin(rotation) }, reach);
  return {
    start,
    verb: "swinging",
    range: { min: 5, max: 355, step: 5, unit: "°/frame" },
    move: (speed) => ({ x: 0, y: 0, turn: (speed / 360) * TURN }),
    isOver: (at) => at.rotation >= start.rotation + TURN - 1e-9,
    mark,
    trail(from, to) {
      const [a, b] = [mark(from), mark(to)];
      const longWay = Number(to.rotation - from.rotation > TURN / 2);
      return `M${a.x} ${a.y}A${reach} ${reach} 0 ${longWay} 1 ${b.x} ${b.y}`;
    },
    tagOffset: { x: 125, y: -50 },
  };
}
