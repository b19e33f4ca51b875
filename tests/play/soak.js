// Plays the games with many seeds, and prints each failure.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import * as games from "./games/index.js";
import { TERRAINS } from "./games/support/terrain.js";
import { EVERY_CHECK, trialsOf } from "./trials.js";

const USAGE = `Usage: node tests/play/soak.js [options] [game...] [terrain...] [trial...]

  --seed N        the first seed (default 1)
  --seeds N       how many seeds (default 1)
  --frames N      of each game (default 2000)
  --check NAME    of the checks after each call, only this one, such as wallsHold
  --library FILE  another build's js/index.js

Games: ${Object.keys(games).join(", ")}. Terrains: ${TERRAINS.join(", ")}. Trials: rules, rest, replays.`;

const text = (fallback) => ({ type: "string", default: fallback });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: text("1"),
    seeds: text("1"),
    frames: text("2000"),
    check: text(""),
    library: text(""),
    help: { type: "boolean" },
  },
});
const known = [...Object.keys(games), ...TERRAINS, ...Object.keys(trialsOf())];
const checks = EVERY_CHECK.filter(({ name }) => name.startsWith(values.check));
if (values.help || positionals.some((word) => !known.includes(word)) || checks.length === 0) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}

/** Those of a list that the command names, or all if it names none. */
function chosen(list) {
  const named = list.filter((word) => positionals.includes(word));
  return named.length > 0 ? named : list;
}

const hittest = await import(values.library ? pathToFileURL(resolve(values.library)) : "hittest");
let [played, failed] = [0, 0];
for (let seed = Number(values.seed); seed < Number(values.seed) + Number(values.seeds); seed++) {
  for (const [name, game] of Object.entries(games).filter(([name]) =>
    chosen(Object.keys(games)).includes(name),
  )) {
    for (const terrain of chosen(TERRAINS)) {
      for (const trial of chosen(Object.keys(trialsOf())).filter((trial) => trial in trialsOf(name))) {
        played++;
        try {
          trialsOf(name)[trial](hittest, game, { seed, terrain, frames: Number(values.frames) }, checks);
        } catch (error) {
          failed++;
          console.log(`${name} ${terrain} ${trial} --seed ${seed}: ${error.message}`);
        }
      }
    }
  }
}
console.log(
  `${failed} of ${played} failed, in ${Math.round(process.cpuUsage().user / 1e6)} s of processor time.`,
);
process.exitCode = failed > 0 ? 1 : 0;
