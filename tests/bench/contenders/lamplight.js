// The demo's platformer without its drawing: the hero walks right from the start and swings the sword.
import { readFileSync } from "node:fs";
import { loadLevel } from "../../../web/games/platformer/level.js";
import { createGame } from "../../../web/games/platformer/rules.js";
import { random } from "../../support/random.js";

const INPUT = { x: 1, y: 0, jump: false, swing: true };

/** Each commit plays its own copy of the game, so the answer shows that both have as many moths and get as far. */
export async function lamplight({ seed }) {
  const level = await loadLevel(
    readFileSync(new URL("../../../web/games/platformer/level.tmx", import.meta.url), "utf8"),
  );
  let game;
  return {
    reset(tick) {
      if (tick > 0) return;
      game?.world.dispose();
      game = createGame(level, { random: random(seed) });
    },
    run: () => game.tick(INPUT),
    read: () => ({ values: [game.moths.ids.length, game.hero.body.x] }),
  };
}
