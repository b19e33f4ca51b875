// Room in module memory for the structs that one call takes and gives.
//
// It is a stack, because a getter or setter on a game's object may itself call hittest while a call is reading its
// arguments or writing its result. Every call pops what it pushed, in a `finally`.
import { HT_STACK_SIZE } from "../generated/layout.js";
import { load } from "./module.js";

/** The bytes of a pointer, for a call that gives one. */
export const POINTER = 4;

let top = 0;
let end = 0;

/** The stack starts with no room at all, so that `push` needs only one test. */
function findRoom() {
  if (end > 0) throw new RangeError("calls of hittest are nested too deeply in getters or setters");
  top = load().stack();
  end = top + HT_STACK_SIZE;
}

/**
 * @param {number} bytes
 * @returns {number} Their address. They are not cleared.
 */
export function push(bytes) {
  if (top + bytes >= end) findRoom();
  const at = top;
  top = (at + bytes + 7) & ~7;
  return at;
}

/**
 * Frees what `push` gave at this address, and all that it gave since.
 * @param {number} at
 */
export function pop(at) {
  top = at;
}

/**
 * Pops whatever `call` pushes. Calls that a game makes every frame spell this out, to save making a closure.
 * @template R
 * @param {() => R} call
 * @returns {R}
 */
export function framed(call) {
  const at = push(0);
  try {
    return call();
  } finally {
    pop(at);
  }
}
