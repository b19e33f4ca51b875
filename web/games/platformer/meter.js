// Shows what collision costs in a frame: in all, and job by job.
/** @import { Panel } from "../../stage/panel.js" */
/** @import { Job } from "./rules.js" */

/** A browser's clock is coarse, so each figure is the mean of this many frames. */
const FRAMES = 30;
/** @type {Job[]} */
const JOBS = ["Moves", "Crowd", "Hits", "Light"];

/** @param {Panel} panel */
export function costMeter(panel) {
  const meters = new Map(
    ["Collision", ...JOBS].map((name) => [name, { spent: 0, show: panel.readout(name, 8) }]),
  );
  for (const { show } of meters.values()) show("…");
  let frames = 0;

  return {
    /** @param {Job} job @param {() => void} work */
    timed(job, work) {
      const start = performance.now();
      work();
      const spent = performance.now() - start;
      for (const [name, meter] of meters) if (name === job || name === "Collision") meter.spent += spent;
    },
    endFrame() {
      if (++frames % FRAMES !== 0) return;
      for (const meter of meters.values()) {
        const mean = meter.spent / FRAMES;
        meter.show(mean < 0.01 ? "<0.01 ms" : `${mean.toFixed(2)} ms`);
        meter.spent = 0;
      }
    },
  };
}
