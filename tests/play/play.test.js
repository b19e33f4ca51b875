// Every game on every terrain, for thousands of frames. To play one again, see `node tests/play/soak.js --help`.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import * as hittest from "hittest";
import { scaled } from "../support/random.js";
import * as games from "./games/index.js";
import { TERRAINS } from "./games/support/terrain.js";
import { trialsOf } from "./trials.js";

const FRAMES = 3000;

for (const [name, game] of Object.entries(games)) {
  const { rules, rest, replays } = trialsOf(name);
  for (const [index, terrain] of TERRAINS.entries()) {
    for (let round = 0; round < scaled(1); round++) {
      const options = { terrain, frames: FRAMES, seed: 1 + index + TERRAINS.length * round };
      describe(`${name} on ${terrain}, seed ${options.seed}`, () => {
        test("walls hold, no move gains speed, and nothing is lost or frozen", () => {
          assert.ok(rules(hittest, game, options).score > 0, "nothing happened in the game");
        });
        test("a rolled-back run and a copy from bytes match straight play", () =>
          replays(hittest, game, options));
        if (rest) test("held input ends in stillness", () => rest(hittest, game, options));
      });
    }
  }
}
