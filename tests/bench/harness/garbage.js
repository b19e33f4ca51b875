// Counts what some frames put on the JavaScript heap. Every frame counts, so garbage that comes now and then shows.
import { GCProfiler, getHeapStatistics } from "node:v8";

/**
 * The flags of a Node process that counts. V8 boxes a function's numbers until it has compiled that function. With
 * these, the frame in which it does so follows from the calls alone, and not from the machine's load or the clock.
 */
export const REPEATABLE_ENGINE = ["--single-threaded", "--no-flush-bytecode", "--no-memory-reducer"];

/**
 * The mean bytes a frame that count as none: four boxed numbers, in a function that runs once a frame and so is
 * compiled late. One small object for each of 500 calls, in one frame of a hundred, is more.
 */
export const NO_GARBAGE = 64;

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

function playFrames(frame, first, count) {
  for (let index = first; index < first + count; index++) frame(index);
}

/** The mean bytes of `frame(index)`, over the `measured` frames that follow `warmUp` others. */
export function garbagePerFrame(frame, { warmUp, measured }) {
  bytesAllocatedBy(() => playFrames(frame, 0, warmUp));
  const overhead = bytesAllocatedBy(() => playFrames(frame, warmUp, 0));
  return Math.max(0, bytesAllocatedBy(() => playFrames(frame, warmUp, measured)) - overhead) / measured;
}
