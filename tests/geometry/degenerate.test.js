// Scenes too rare for the random tests to meet in a short run, judged by the oracle.

import { test } from "node:test";
import { O, P } from "./helpers/basics.js";
import { checkEverything } from "./helpers/checks.js";
import { checkScene } from "./helpers/scenes.js";

const check = (scene) => checkScene({ poseB: O, moveA: O, moveB: O, ...scene }, checkEverything);
const bar = (length) => ({ segment: [O, P(length, 0)] });

test("a box that touches a ring's inner wall at two corners is stopped by the one it moves into", () => {
  for (const moveA of [P(-4, -6), P(-4, 6), P(-1, 0), P(0, 1), P(0, -1)]) {
    check({ a: { box: [2, 6] }, poseA: P(-4, -3), moveA, b: { ring: [5, 6] } });
  }
});

test("a segment that slides from one diagonal corner to the next overlaps only while it passes through one", () => {
  for (const rows of [
    ["..#.", "#..#"],
    [".#.", "#.#"],
    [".##.", "#..#"],
  ]) {
    for (const length of [1, 2]) {
      for (let x = -2; x <= 4; x += 0.5) {
        for (const dx of [-1, 1])
          check({ a: bar(length), poseA: P(x, 1), moveA: P(dx, 0), b: { mask: [rows] } });
      }
    }
  }
});

test("a segment a hundredth of a pixel into a seam overlaps, even 1e9 from the origin", () => {
  for (const offset of [O, P(1e7, 1e7), P(1e9 - 1000, 1000 - 1e9)]) {
    for (const depth of [2 ** -7, 2 ** -10]) {
      check({ a: bar(3), poseA: P(depth - 3, 1), b: { mask: [["##", "##"]] }, offset });
      check({ a: { circle: [0] }, poseA: P(depth, 1), b: { mask: [["##", "##"]] }, offset });
    }
  }
});

test("a point that leaves an inner corner along a seam is hit where it starts", () => {
  const step = {
    grid: [{ columns: 2, rows: 1, cellWidth: 2, cells: [1, 2], tiles: { 2: { box: [2, 1] } } }],
  };
  check({ a: { circle: [0] }, poseA: P(2, 1), moveA: P(0, -14), b: step });
});

test("a round shape that fills a ring's hole exactly is stopped with a normal against its move", () => {
  for (const a of [{ circle: [3] }, { ring: [2, 3] }]) {
    for (const moveA of [P(14, -14), P(-14, 14), P(1, 0), P(-1, 0), P(0, 1), P(0, -1)]) {
      check({ a, poseA: O, moveA, b: { ring: [3, 5] } });
      check({ a: { ring: [3, 5] }, poseA: O, moveA, b: a });
    }
  }
});
