// Measurements other than the time of a warm run. Each takes a job, in a fresh Node process, and gives a number.
import { fileURLToPath } from "node:url";
import { GCProfiler, getHeapStatistics } from "node:v8";
import { gzipSync } from "node:zlib";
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

async function steady(job) {
  const contender = await buildContender(job, buildScene(job));
  runTicks(contender, 0, 2 * CYCLE);
  return contender;
}

export async function moduleAllocations(job) {
  const { memoryUsage } = await import(MAIN_ENTRY);
  const contender = await steady(job);
  const before = memoryUsage().allocations;
  runTicks(contender, 2 * CYCLE, CYCLE);
  return (memoryUsage().allocations - before) / CYCLE;
}

/** The heap's growth during `work`, plus what collections freed meanwhile. */
function bytesAllocatedBy(work) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const grown = getHeapStatistics().used_heap_size - before;
  const freed = ({ beforeGC, afterGC }) =>
    beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  return profiler.stop().statistics.reduce((sum, collection) => sum + freed(collection), grown);
}

/** The least of eight cycles, in whole bytes a frame: the compiler's own allocations fall in some of them. */
export async function heapBytes(job) {
  const contender = await steady(job);
  const least = (ticks) =>
    Math.min(
      ...[2, 3, 4, 5, 6, 7, 8, 9].map((cycle) =>
        bytesAllocatedBy(() => runTicks(contender, cycle * CYCLE, ticks)),
      ),
    );
  const overhead = least(0);
  return Math.max(0, Math.round((least(CYCLE) - overhead) / CYCLE));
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
