// Rows for snapshots.
import { peer, row } from "./row.js";
import { BULK } from "./worlds.js";

const THOUSAND = { scene: ["circles", { count: 1000 }], reference: BULK.reference };
const HELD = { gauge: "heldBytes", unit: "bytes" };
/** Rapier works in 32-bit floats, and its step detects before it moves. */
const RAPIER = { mayDiffer: 0.005, lag: 1 };

export const rollback = [
  row("snapshot", "`snapshot` of 1,000 circles, into `out`", {
    ...THOUSAND,
    contender: "hittest-rollback#take",
    against: [peer("Rapier", "rapier-rollback#take", { faster: 20, ...RAPIER })],
  }),
  row("restore", "`restore` of 1,000 circles that have all moved", {
    ...THOUSAND,
    contender: "hittest-rollback#restore",
    against: [peer("Rapier", "rapier-rollback#restore", { faster: 20, ...RAPIER })],
  }),
  row("roll-back", "Roll 1,000 circles back 8 frames, and play them again with a snapshot each", {
    ...THOUSAND,
    contender: "hittest-rollback#eightFrames",
    settings: { rollBack: true },
    against: [{ name: "8 frames without snapshots", settings: { rollBack: false }, atMost: 1.5 }],
  }),
  row("snapshot-size", "Memory of that snapshot", {
    scene: THOUSAND.scene,
    ...HELD,
    contender: "hittest-rollback#take",
    against: [peer("Rapier", "rapier-rollback#take", { faster: 5 })],
  }),
  row("snapshot-allocations", "Module allocations to roll back 8 frames", {
    scene: THOUSAND.scene,
    contender: "hittest-rollback#eightFrames",
    settings: { rollBack: true },
    gauge: "moduleAllocations",
    unit: "count",
    limit: 0,
  }),
  row("snapshot-terrain", "Memory of 60 snapshots of 4096 x 2048 terrain, with a crater between each", {
    scene: ["rewindableTerrain"],
    ...HELD,
    contender: "hittest-rollback#craters",
    limit: 3_000_000,
  }),
];
