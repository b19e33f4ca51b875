// Runs an example in a Node process of its own.
import { spawnSync } from "node:child_process";
import { withAssertions } from "./claims.js";

/** Throws unless `code` runs and its claims hold. Package names resolve from `folder`. */
export function runExample(code, folder) {
  const { status, stderr, error } = spawnSync(process.execPath, ["--input-type=module"], {
    input: withAssertions(code),
    cwd: folder,
    encoding: "utf8",
    timeout: 60_000,
  });
  if (status !== 0) throw error ?? new Error(stderr);
}
