// Importing this starts hittest on the checked build (`make checked`), which has the core's assertions and
// counts how often each fast path answers. Import it before the first shape is made.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { init } from "hittest";
import { core, u8, windowAt } from "../../js/generated/core.js";

init(new WebAssembly.Module(readFileSync(new URL("../../build/hittest-checked.wasm", import.meta.url))));

/** How often the code marked `HT_FAST_PATH(name)` has answered. */
export function fastPathCount(name) {
  u8.set(new TextEncoder().encode(`${name}\0`), windowAt);
  return core.fast_path_count();
}

/** Calls `run`, and fails unless each named fast path answered at least `least` times during it. */
export function assertFastPaths(names, run, least = 1) {
  const before = names.map(fastPathCount);
  run();
  names.forEach((name, i) => {
    const count = fastPathCount(name) - before[i];
    assert.ok(count >= least, `the fast path "${name}" answered ${count} times, not ${least} or more`);
  });
}
