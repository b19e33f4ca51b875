// The benchmark's command line. With no argument it runs every row and writes the results into the docs.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { checkOutBaseline } from "./harness/baseline.js";
import { PACES, runContest } from "./harness/contest.js";
import { nodeHost, openChromiumHost } from "./harness/hosts.js";
import { chart } from "./report/chart.js";
import { blocksOf, withBlocks } from "./report/document.js";
import { plainText } from "./report/lines.js";
import { isPublished } from "./report/published.js";
import { loadRecord, newRecord, RECORD_PATH, recorded, recordedLines, saveRecord } from "./report/record.js";
import { rows } from "./rows/index.js";
import { released } from "./rows/row.js";
import { chooseSprites } from "./scenes/sprites.js";

const USAGE = `Usage: node tests/bench/run.js [options] [row...]

A row is an id, or a pattern with * such as 'masks-*'. A run without arguments measures every row, saves the
results in ${RECORD_PATH}, and writes the docs.

  --list        print the rows' ids and titles
  --report      print the saved results and write the docs from them, without measuring
  --save        put the chosen rows into the saved results, and write the docs
  --published   choose the rows that the docs show
  --ours        leave out the peers
  --alone       measure only hittest's own entry
  --released    measure every chosen row beside the released commit too
  --busy        take many short samples and report the least, for a machine that has other work
  --smoke       take one sample, only to see that the rows run
  --unchecked   do not compare answers
  --cpu         in Node, count processor time, which other programs disturb less than the clock
  --seed N      draw other scenes (default 1)
  --wasm FILE   time this build of the module
  --tune        run the peers with each of their other settings too`;

const FLAGS = "list report save published ours alone released busy smoke unchecked cpu tune help".split(" ");
/** A full run starts no row after this. The rows that the docs show come first, then those with a release's targets. */
const BUDGET_SECONDS = 390;
const PAGES = ["docs/performance.md", "README.md"];

const inCheckout = (path) => new URL(`../../${path}`, import.meta.url);
const PLAIN_BUILD = inCheckout("build/hittest-plain.wasm");
const seconds = () => performance.now() / 1000;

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

function select(patterns, { published }) {
  const matches = patterns.flatMap((pattern) => {
    const expression = new RegExp(`^${pattern.replace(/[^\w*]/g, "\\$&").replaceAll("*", ".*")}$`);
    const found = rows.filter((row) => expression.test(row.id));
    return found.length > 0 ? found : refuse(`No row matches "${pattern}". See --list.`);
  });
  const first = published || patterns.length === 0 ? rows.filter(isPublished) : [];
  return [...new Set([...first, ...(published || patterns.length > 0 ? matches : rows)])];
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

function withLibrary(entry, wasm) {
  if (entry.baseline) {
    baseline ??= checkOutBaseline();
    return { ...entry, ...baseline };
  }
  if (entry.peer && !existsSync(new URL("node_modules", import.meta.url))) {
    throw new Error("The peers are not installed. Run `npm ci --prefix tests/bench`, or pass --ours.");
  }
  if (entry.plain && !existsSync(PLAIN_BUILD))
    throw new Error("The plain C build is missing. Run `make plain`.");
  const file = entry.plain ? PLAIN_BUILD : !entry.peer && wasm;
  return file ? { ...entry, wasm: new Uint8Array(readFileSync(file)) } : entry;
}

/** The row with the entries that the options ask for, each with the library that it is to load. */
function prepare(row, options) {
  const lacksRelease = options.released && !row.chromium && !row.entries.some((entry) => entry.baseline);
  const entries = [
    ...row.entries,
    ...(lacksRelease ? [{ ...row.entries[0], ...released({ withinShare: 0.4 }) }] : []),
  ]
    .filter((entry, i) => !(options.ours && entry.peer) && !(options.alone && i > 0))
    .flatMap((entry) => (options.tune ? withOtherSettings(entry) : entry));
  return { ...row, entries: entries.map((entry) => withLibrary(entry, options.wasm)) };
}

let chromium;

/** What goes into the record. A row that fails loses only itself. */
async function measure(row, options, rules) {
  const start = seconds();
  try {
    if (row.chromium) chromium ??= openChromiumHost();
    const results = await runContest(prepare(row, options), row.chromium ? await chromium : nodeHost, rules);
    return { seconds: seconds() - start, results: recorded(results) };
  } catch (error) {
    return { failure: `FAILED: ${error.message}` };
  }
}

function writeDocs(record) {
  const linesFor = (id) =>
    recordedLines(
      record,
      rows.find((row) => row.id === id),
    );
  const blocks = blocksOf(linesFor, record.conditions);
  for (const page of PAGES.map(inCheckout))
    writeFileSync(page, withBlocks(readFileSync(page, "utf8"), blocks));
  writeFileSync(
    inCheckout("docs/performance.svg"),
    chart(rows.filter(isPublished).flatMap(({ id }) => linesFor(id))),
  );
  console.log(`Wrote the tables of ${PAGES.join(" and ")}, and docs/performance.svg.`);
}

function printSummary(lines) {
  const idsOf = (holds) => [...new Set(lines.filter(holds).map(({ row }) => row.id))];
  const unsound = idsOf((line) => line.wrong || line.failed);
  const lists = {
    "Targets missed": idsOf((line) => line.met === false),
    "Not measured beside the released commit": idsOf((line) => line.entry?.absent),
    "Wrong, failed or not run": unsound,
  };
  for (const [heading, ids] of Object.entries(lists))
    if (ids.length > 0) console.log(`${heading}: ${ids.join(" ")}`);
  if (unsound.length > 0) process.exitCode = 1;
}

function savedRecord() {
  return existsSync(inCheckout(RECORD_PATH)) ? loadRecord() : undefined;
}

async function measureAll(selected, options) {
  const isFull = process.argv.length === 2;
  const { sprites, origin } = chooseSprites();
  const pace = PACES[options.smoke ? "smoke" : options.busy ? "busy" : "usual"];
  const rules = {
    common: { seed: options.seed, sprites, cpu: options.cpu },
    pace,
    checked: !options.unchecked,
  };
  const conditions = {
    engine: nodeHost.version,
    spriteOrigin: origin,
    seed: options.seed,
    pace,
    cpu: options.cpu,
  };
  const record = (options.save && savedRecord()) || newRecord(conditions);
  console.log(`Sprites: ${origin}.`);
  for (const row of selected) {
    const isLate = isFull && seconds() > BUDGET_SECONDS && !isPublished(row);
    record.rows[row.id] = isLate
      ? { failure: "NOT RUN: the time was up" }
      : await measure(row, options, rules);
    console.log(recordedLines(record, row).map(plainText).join("\n"));
    if (isFull || options.save) saveRecord(record);
  }
  // A browser that did not start has been reported by its rows.
  await chromium?.then(
    (host) => host.close(),
    () => {},
  );
  console.log(`Measured in ${Math.round(seconds())} s.`);
  if (isFull || options.save) writeDocs(record);
  return record;
}

function report(selected) {
  const record = savedRecord() ?? refuse(`There is no ${RECORD_PATH}. Run \`make bench\` first.`);
  console.log(selected.flatMap((row) => recordedLines(record, row).map(plainText)).join("\n"));
  writeDocs(record);
  return record;
}

const { values: options, positionals } = readArguments();
const selected = select(positionals, options);
if (options.help) console.log(USAGE);
else if (options.list) console.log(selected.map((row) => `${row.id.padEnd(28)} ${row.title}`).join("\n"));
else {
  const record = options.report ? report(selected) : await measureAll(selected, options);
  printSummary(selected.flatMap((row) => recordedLines(record, row)));
}
