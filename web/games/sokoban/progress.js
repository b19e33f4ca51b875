// The level that a Sokoban player is on and those solved, kept in the browser between visits.
import { LEVELS } from "./levels.js";

/** @typedef {{ level: number, solved: Set<number> }} Progress */

const KEY = "hittest-sokoban";

/** @param {any} value */
const isLevel = (value) => Number.isInteger(value) && value in LEVELS;

/** A fresh start if the text is anything else. @param {string | null} text @returns {Progress} */
function parse(text) {
  try {
    const { level, solved } = JSON.parse(text ?? "");
    return { level: isLevel(level) ? level : 0, solved: new Set(solved.filter(isLevel)) };
  } catch {
    return { level: 0, solved: new Set() };
  }
}

let progress = parse(null);
/** What storage held when it was last read. @type {string | null} */
let stored = null;

/** The latest progress, which another tab may have changed. */
export function loadProgress() {
  try {
    const text = localStorage.getItem(KEY);
    if (text !== stored) [stored, progress] = [text, parse(text)];
  } catch {
    // Storage is forbidden. The game goes on without it.
  }
  return progress;
}

/** Changes only the parts that are given. @param {Partial<Progress>} change */
export function saveProgress(change) {
  progress = { ...loadProgress(), ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify({ level: progress.level, solved: [...progress.solved] }));
  } catch {
    // Storage is forbidden or full. The game goes on without it.
  }
}

/** The next level that is not yet solved, going round from the last to the first. @param {Progress} progress */
export function nextUnsolved({ level, solved }) {
  return LEVELS.map((_, ahead) => (level + 1 + ahead) % LEVELS.length).find((each) => !solved.has(each));
}
