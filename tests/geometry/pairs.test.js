// Every query, for every ordered pair of kinds, against the oracle.

import { test } from "node:test";
import { anywhere, lattice } from "../support/generators.js";
import { P } from "./helpers/basics.js";
import { CHECKS, checkEverything } from "./helpers/checks.js";
import { checkScene, everyPair } from "./helpers/scenes.js";

for (const [query, check] of Object.entries(CHECKS)) {
  test(`${query} agrees with brute force under any pose`, () => {
    everyPair(query, anywhere, 8, (scene) => checkScene(scene, check));
  });

  test(`${query} is exact at touches, exact fits, seams and quarter turns`, () => {
    everyPair(query, lattice, 14, (scene) => checkScene(scene, check));
  });
}

for (const far of [1e7, 1e9 - 1000]) {
  test(`every query is as exact ${far} pixels from the origin`, () => {
    everyPair(`far ${far}`, lattice, 2, (scene, { rng }) => {
      const offset = rng.pick([P(far, far), P(-far, far), P(0, -far), P(far, 0)]);
      checkScene({ ...scene, offset }, checkEverything);
    });
  });
}
