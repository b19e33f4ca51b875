// Garbage collection on demand, without a command-line flag.

import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { memoryUsage } from "hittest";

setFlagsFromString("--expose-gc");
export const collect = runInNewContext("gc");

/** Collects and lets finalizers run until module memory stands still, and returns its usage. */
export async function settledUsage() {
  let usage = memoryUsage();
  for (let quietRounds = 0; quietRounds < 3; ) {
    collect();
    await sleep(1);
    const before = usage;
    usage = memoryUsage();
    quietRounds = usage.bytes === before.bytes ? quietRounds + 1 : 0;
  }
  return usage;
}
