// Measurements other than the time of a warm run. Each takes a job, in a fresh Node process, and gives a number.
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { garbagePerFrame } from "./garbage.js";
import { buildContender, buildScene } from "./session.js";

const MAIN_ENTRY = new URL("../../../js/index.js", import.meta.url);

/** One pass back and forth through a crowd's frames, after which every list has met its largest frame. */
const CYCLE = 240;

function runTicks(contender, first, count) {
  for (let tick = first; tick < first + count; tick++) contender.run(tick);
}

export async function firstAnswer(job) {
  const scene = buildScene(job);
  const start = performance.now();
  (await buildContender(job, scene)).run(0);
  return performance.now() - start;
}

/** Module memory in use after the checked ticks; for a crowd, for each body. */
export async function moduleBytes(job) {
  const { memoryUsage } = await import(MAIN_ENTRY);
  const scene = buildScene(job);
  const before = memoryUsage().bytes;
  runTicks(await buildContender(job, scene), 0, scene.checkTicks.at(-1) + 1);
  return (memoryUsage().bytes - before) / (scene.count ?? 1);
}

/** The bytes that a contender says it holds after one run. */
export async function heldBytes(job) {
  const contender = await buildContender(job, buildScene(job));
  contender.run(0);
  return contender.bytes();
}

/** The mean of the answers that are hits. */
export async function meanAnswer(job) {
  const contender = await buildContender(job, buildScene(job));
  contender.run(0);
  const hits = contender.read().values.filter((value) => value > 0);
  return hits.reduce((sum, value) => sum + value) / hits.length;
}

export async function moduleAllocations(job) {
  const { memoryUsage } = await import(MAIN_ENTRY);
  const contender = await buildContender(job, buildScene(job));
  runTicks(contender, 0, 2 * CYCLE);
  const before = memoryUsage().allocations;
  runTicks(contender, 2 * CYCLE, CYCLE);
  return (memoryUsage().allocations - before) / CYCLE;
}

export async function heapBytes(job) {
  const contender = await buildContender(job, buildScene(job));
  return garbagePerFrame((tick) => contender.run(tick), { warmUp: 2 * CYCLE, measured: 4 * CYCLE });
}

export async function gzippedBytes() {
  const { build } = await import("esbuild");
  const entryPoints = [fileURLToPath(MAIN_ENTRY)];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  return gzipSync(outputFiles[0].contents, { level: 9 }).length;
}
