// hittest building, editing and analysing single shapes.
import { circle, contains, mask, polygon } from "../../../js/index.js";
import { filling, rowSums } from "./support/outputs.js";

/** Each run frees the shape of the run before. */
function rebuilding(make, describe) {
  let shape;
  return {
    run() {
      shape?.dispose();
      shape = make();
    },
    read: () => ({ values: describe(shape) }),
  };
}

export const buildMask = ({ pixels }) =>
  rebuilding(
    () => mask(pixels),
    (built) => {
      const { width, data } = built.toPixels();
      return rowSums(pixels, (x, y) => data[4 * (y * width + x) + 3]);
    },
  );

export const buildPolygon = ({ points, probes }) =>
  rebuilding(
    () => polygon(points),
    (built) => probes.map((probe) => +contains(built, { x: 0, y: 0 }, probe)),
  );

/** Digs every crater in solid ground. The ground is restored between runs, off the clock. */
export function dig({ pixels, centres, radius }) {
  const [terrain, crater] = [mask(pixels), circle(radius)];
  const digging = filling(centres.length, (values) => {
    for (let i = 0; i < centres.length; i++) values[i] = terrain.erase(crater, centres[i]).count;
  });
  return { ...digging, reset: () => terrain.update(pixels) };
}

function eachMask(sprites, analyse, describe) {
  const masks = sprites.map((pixels) => mask(pixels));
  let results;
  return {
    run() {
      results = masks.map(analyse);
    },
    read: () => ({ values: results.flatMap(describe) }),
  };
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export const centroid = ({ sprites }) =>
  eachMask(
    sprites,
    (sprite) => sprite.centroid(),
    ({ x, y }) => [x, y],
  );

function countAndDispose(part) {
  const { count } = part;
  part.dispose();
  return count;
}

export const parts = ({ sprites }) => eachMask(sprites, (sprite) => sprite.parts().map(countAndDispose), sum);

const area = (ring) => Math.abs(sum(ring.map((p, i) => ring.at(i - 1).x * p.y - p.x * ring.at(i - 1).y))) / 2;

export const outline = ({ sprites }) =>
  eachMask(
    sprites,
    (sprite) => sprite.outline(),
    (outlines) => sum(outlines.map(({ points, holes }) => area(points) - sum(holes.map(area)))),
  );
