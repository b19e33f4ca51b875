// The level that a Sokoban player is on and those solved, kept in the browser between visits.
import { LEVELS } from "./levels.js";

/** @typedef {{ level: number, solved: Set<number> }} Progress */

const KEY = "hittest-sokoban";

/** @param {any} value */
const isLevel = (value) => Number.isInteger(value) && value in LEVELS;

/** A fresh start if storage is forbidden or holds anything else. @returns {Progress} */
export function loadProgress() {
  try {
    const { level, solved } = JSON.parse(localStorage.getItem(KEY) ?? "");
    return { level: isLevel(level) ? level : 0, solved: new Set(solved.filter(isLevel)) };
  } catch {
    return { level: 0, solved: new Set() };
  }
}

/** @param {Progress} progress */
export function saveProgress({ level, solved }) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ level, solved: [...solved] }));
  } catch {
    // Storage is forbidden or full. The game goes on without it.
  }
}

/** The next level that is not yet solved, going round from the last to the first. @param {Progress} progress */
export function nextUnsolved({ level, solved }) {
  return LEVELS.map((_, ahead) => (level + 1 + ahead) % LEVELS.length).find((each) => !solved.has(each));
}
