// The benchmark's command line. With no argument it runs every row and writes docs/performance.md and its chart.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { checkOutBaseline } from "./harness/baseline.js";
import { BUSY_PACE, PACE, QUICK_PACE, runContest } from "./harness/contest.js";
import { nodeHost, openChromiumHost } from "./harness/hosts.js";
import { chart } from "./report/chart.js";
import { resultsText, withResults } from "./report/document.js";
import { linesOf, plainText } from "./report/lines.js";
import { rows } from "./rows/index.js";
import { released } from "./rows/row.js";
import { chooseSprites } from "./scenes/sprites.js";

const USAGE = `Usage: node tests/bench/run.js [options] [row...]

A row is an id, or a pattern with * such as 'masks-*'. Only a run without arguments writes the docs.

  --list        print the rows' ids and titles
  --ours        leave out the peers
  --quick       take fewer and shorter samples
  --busy        take many short samples and report the least, for a machine that has other work
  --released    measure every chosen row beside the released commit too
  --alone       measure only hittest's own entry
  --unchecked   do not compare answers
  --cpu         in Node, count processor time, which other programs disturb less than the clock
  --seed N      draw other scenes (default 1)
  --wasm FILE   time this build of the module
  --tune        run the peers with each of their other settings too`;

const FLAGS = ["list", "ours", "quick", "busy", "released", "alone", "unchecked", "cpu", "tune", "help"];
const inCheckout = (path) => new URL(`../../${path}`, import.meta.url);
const PLAIN_BUILD = inCheckout("build/hittest-plain.wasm");

function refuse(message) {
  console.error(message);
  process.exit(2);
}

function readArguments() {
  const options = { seed: { type: "string", default: "1" }, wasm: { type: "string" } };
  for (const flag of FLAGS) options[flag] = { type: "boolean" };
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    refuse(`${error.message}\n\n${USAGE}`);
  }
}

function select(patterns) {
  const matches = patterns.flatMap((pattern) => {
    const expression = new RegExp(`^${pattern.replace(/[^\w*]/g, "\\$&").replaceAll("*", ".*")}$`);
    const found = rows.filter((row) => expression.test(row.id));
    return found.length > 0 ? found : refuse(`No row matches "${pattern}". See --list.`);
  });
  return patterns.length > 0 ? [...new Set(matches)] : rows;
}

function withOtherSettings(entry) {
  const others = (entry.tried ?? []).map((change) => ({
    ...entry,
    name: `  with ${Object.entries(change).flat().join(" ")}`,
    settings: { ...entry.settings, ...change },
  }));
  return [entry, ...others];
}

let baseline;

/** The row with the entries that the options ask for, each with the module that it is to load. */
function prepare(row, { ours, alone, tune, wasm, released: besideRelease }) {
  const lacksRelease = besideRelease && !row.chromium && !row.entries.some((entry) => entry.baseline);
  const entries = [...row.entries, ...(lacksRelease ? [{ ...row.entries[0], ...released() }] : [])]
    .filter((entry, i) => !(ours && entry.peer) && !(alone && i > 0))
    .flatMap((entry) => (tune ? withOtherSettings(entry) : entry));
  if (entries.some((entry) => entry.peer) && !existsSync(new URL("node_modules", import.meta.url))) {
    refuse("The peers are not installed. Run `npm ci --prefix tests/bench`, or pass --ours.");
  }
  const withModule = (entry) => {
    if (entry.baseline) {
      baseline ??= checkOutBaseline();
      return { ...entry, ...baseline };
    }
    const file = entry.plain ? PLAIN_BUILD : !entry.peer && wasm;
    if (file && !existsSync(file))
      refuse(entry.plain ? "The plain C build is missing. Run `make plain`." : `There is no file ${file}.`);
    return file ? { ...entry, wasm: new Uint8Array(readFileSync(file)) } : entry;
  };
  return { ...row, entries: entries.map(withModule) };
}

function writeDocs(lines, conditions) {
  const page = inCheckout("docs/performance.md");
  writeFileSync(page, withResults(readFileSync(page, "utf8"), resultsText(lines, conditions)));
  writeFileSync(inCheckout("docs/performance.svg"), chart(lines));
  console.log("Wrote docs/performance.md and docs/performance.svg.");
}

async function main({ values: options, positionals }) {
  if (options.help) return console.log(USAGE);
  const selected = select(positionals);
  if (options.list) return console.log(selected.map((row) => `${row.id.padEnd(28)} ${row.title}`).join("\n"));

  const prepared = selected.map((row) => prepare(row, options));
  const { sprites, origin } = chooseSprites();
  const pace = options.busy ? BUSY_PACE : options.quick ? QUICK_PACE : PACE;
  const rules = {
    common: { seed: options.seed, sprites, cpu: options.cpu },
    pace,
    checked: !options.unchecked,
  };
  const chromiumHost = prepared.some((row) => row.chromium) ? await openChromiumHost() : undefined;
  console.log(`Sprites: ${origin}.`);

  const lines = [];
  const failed = [];
  for (const row of prepared) {
    try {
      const found = linesOf(row, await runContest(row, row.chromium ? chromiumHost : nodeHost, rules));
      console.log(found.map(plainText).join("\n"));
      lines.push(...found);
      if (found.some((line) => line.wrong)) failed.push(row.id);
    } catch (error) {
      console.error(`${row.id}: ${error.message}`);
      failed.push(row.id);
    }
  }
  await chromiumHost?.close();
  console.log(
    `${lines.filter((line) => line.met === false).length} targets missed, in ${Math.round(performance.now() / 1000)} s.`,
  );

  if (failed.length > 0) {
    console.error(`Wrong answers or errors, so nothing is written: ${failed.join(", ")}.`);
    process.exitCode = 1;
  } else if (process.argv.length === 2) {
    writeDocs(lines, {
      engines: [nodeHost.version, chromiumHost.version],
      spriteOrigin: origin,
      seed: options.seed,
      pace,
    });
  }
}

await main(readArguments());
