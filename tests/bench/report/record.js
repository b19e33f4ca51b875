// The raw results of a run, saved after every row, from which the docs can be written again without measuring.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { arch, cpus, totalmem, type } from "node:os";
import { linesOf } from "./lines.js";

export const RECORD_PATH = "build/bench-results.json";
const FILE = new URL(`../../../${RECORD_PATH}`, import.meta.url);

/** `rows` maps an id to `{ seconds, results }`, or to `{ failure }`. */
export function newRecord(conditions) {
  const hardware = `${cpus()[0].model.trim()}, ${cpus().length} cores, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()} ${arch()}`;
  const { dependencies } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  return { conditions: { hardware, peers: dependencies, ...conditions }, rows: {} };
}

export const loadRecord = () => JSON.parse(readFileSync(FILE, "utf8"));

export function saveRecord(record) {
  mkdirSync(new URL(".", FILE), { recursive: true });
  writeFileSync(FILE, JSON.stringify(record));
}

/** A row's results as plain data, without the modules that its entries loaded. */
export const recorded = (results) =>
  results.map(({ entry: { wasm, checkout, ...entry }, ...rest }) => ({ entry, ...rest }));

/** A row that failed or never ran has one line, which says so. */
export function recordedLines(record, row) {
  const { results, failure = "it was not run" } = record.rows[row.id] ?? {};
  return results ? linesOf(row, results) : [{ row, ours: "not measured", answers: failure, failed: true }];
}
