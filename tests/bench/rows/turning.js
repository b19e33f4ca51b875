// Rows for shapes that turn as they move.
import { peer, row } from "./row.js";

const SWEEPS = {
  contender: "hittest-turning#sweeps",
  reference: "reference-turning#sweepTimes",
  within: 1e-6,
};

/** They are late by up to one sub-step, and miss what lies between two. */
const subSteps = (target) => ({
  name: "16 sub-steps of `overlaps`",
  contender: "hittest-turning#subSteps",
  settings: { steps: 16 },
  within: 1 / 16,
  mayDiffer: 0.15,
  ...target,
});

export const turning = [
  row("swept-blade", "Sweep of a turning blade against a box, a call", {
    ...SWEEPS,
    scene: ["swings", { calls: 2000 }],
    against: [
      // It stops a little short of the hit, and misses some.
      peer("planck's time of impact", "planck#timesOfImpact", { faster: 3, within: 0.01, mayDiffer: 0.15 }),
      subSteps({ faster: 1 }),
    ],
  }),
  row("swept-sprites", "Sweep of two turning sprites, a call", {
    ...SWEEPS,
    scene: ["turningSpritePairs", { calls: 300 }],
    against: [subSteps({ atMost: 2 })],
  }),
];
