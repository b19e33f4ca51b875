// Runs the fuzz tests of the wrapper and the loaders at length, with a new seed unless FUZZ_SEED gives one.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const files = ["wrapper.test.js", "../loaders/fuzz.test.js"].map((file) =>
  fileURLToPath(new URL(file, import.meta.url)),
);
const { FUZZ_RUNS = "50000", FUZZ_SEED = String(Date.now() % 2 ** 31) } = process.env;

console.log(`FUZZ_RUNS=${FUZZ_RUNS} FUZZ_SEED=${FUZZ_SEED}`);
const { status } = spawnSync(process.execPath, ["--test", "--test-reporter=spec", ...files], {
  env: { ...process.env, FUZZ_RUNS, FUZZ_SEED },
  stdio: "inherit",
});
process.exitCode = status ?? 1;
