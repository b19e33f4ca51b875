// The `turn` of a move.
import { HT_MAX_SWEPT_ANGLE } from "../generated/layout.js";
import { number } from "./checks.js";
import { f64 } from "./module.js";

/**
 * @param {number} at The address of a double.
 * @param {{ x: number, turn?: number }} move Known to be an object.
 * @param {string} name
 */
export function writeTurn(at, move, name) {
  const { turn = 0 } = move;
  if (!(typeof turn === "number" && Math.abs(turn) <= HT_MAX_SWEPT_ANGLE))
    number(turn, `${name}.turn`, -HT_MAX_SWEPT_ANGLE, HT_MAX_SWEPT_ANGLE);
  f64[at >> 3] = turn;
}

/**
 * For a call that cannot follow a turn, and would otherwise answer as if there were none.
 * @param {{ x: number, turn?: number }} move Known to be an object.
 * @param {string} name
 */
export function refuseTurn({ turn }, name) {
  if (typeof turn === "number" && turn !== 0)
    throw new RangeError(`${name}.turn must be 0, but is ${turn}: only sweeps follow a turn`);
}
