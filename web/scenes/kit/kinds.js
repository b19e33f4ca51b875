// One shape of every kind, each about 160 pixels across. All but the grid are centred on their origin.
/** @import { Shape } from "hittest" */
import { box, capsule, circle, compound, ellipse, grid, mask, polygon, ring, segment } from "hittest";
import { centred, octopus } from "../../art/sprites.js";

/** @param {number[]} radii One for each corner, evenly spaced from the top. */
const radial = (radii) =>
  polygon(
    radii.map((radius, index) => {
      const angle = (index / radii.length) * Math.PI * 2;
      return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
    }),
  );

/** @type {Record<string, () => Shape>} */
export const KINDS = {
  Circle: () => circle(64),
  Box: () => box(150, 90, centred),
  Capsule: () => capsule({ x: -55, y: 0 }, { x: 55, y: 0 }, 32),
  Segment: () => segment({ x: -85, y: 0 }, { x: 85, y: 0 }),
  "Convex polygon": () => radial([80, 72, 76, 76, 72]),
  "Concave polygon": () => radial([88, 36, 88, 36, 88, 36, 88, 36, 88, 36]),
  Ellipse: () => ellipse(90, 48),
  Ring: () => ring(72, 96),
  Compound: () =>
    compound([
      { shape: box(110, 18, centred) },
      { shape: circle(34), pose: { x: -62, y: 0 } },
      { shape: polygon([0, -44, 46, 0, 0, 44]), pose: { x: 50, y: 0 } },
    ]),
  Mask: () => mask(octopus, centred),
  Grid: () => {
    const cells = [...["11101", "10001", "10011", "11110"].join("")].map(Number);
    return grid({ columns: 5, rows: 4, cellWidth: 30, cells });
  },
};

/** The octopus is 24 pixels wide, so its pose enlarges it. @param {Shape} shape */
export const scaleFor = (shape) => (shape.kind === "mask" ? 8 : 1);
