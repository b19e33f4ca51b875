// Rays through cells, by hittest and by hand, and hittest's lamps.
import { box, grid, mask, segment, World } from "../../../js/index.js";
import { filling } from "./support/outputs.js";

const ORIGIN = { x: 0, y: 0 };

function levelOf({ columns, cellSide, cells, pixels }) {
  const world = new World();
  const shape = pixels ? mask(pixels) : grid({ columns, rows: columns, cellWidth: cellSide, cells });
  world.add(shape, ORIGIN, { static: true });
  return world;
}

export function singleRays(scene) {
  const { count, rays } = scene;
  const world = levelOf(scene);
  const vector = () => ({ x: 0.5, y: 0.5 });
  const [from, to, options] = [vector(), vector(), { out: { time: 0.5, point: vector(), normal: vector() } }];
  return filling(count, (times) => {
    for (let i = 0; i < count; i++) {
      from.x = rays[4 * i];
      from.y = rays[4 * i + 1];
      to.x = rays[4 * i + 2];
      to.y = rays[4 * i + 3];
      const hit = world.raycast(from, to, options);
      times[i] = hit ? hit.time : Number.POSITIVE_INFINITY;
    }
  });
}

export function manyRays(scene) {
  const world = levelOf(scene);
  return filling(scene.count, (times) => world.raycastMany(scene.rays, times));
}

/** Amanatides and Woo's cell walk. It gives the time only. */
export function cellWalk({ count, columns, cellSide, cells, rays }) {
  const perCell = 1 / cellSide;
  return filling(count, (times) => {
    for (let i = 0; i < count; i++) {
      const x = rays[4 * i] * perCell;
      const y = rays[4 * i + 1] * perCell;
      const dx = rays[4 * i + 2] * perCell - x;
      const dy = rays[4 * i + 3] * perCell - y;
      const stepX = dx > 0 ? 1 : -1;
      const stepY = dy > 0 ? 1 : -1;
      const perColumn = Math.abs(1 / dx);
      const perRow = Math.abs(1 / dy);
      let column = x | 0;
      let row = y | 0;
      let nextX = (dx > 0 ? column + 1 - x : x - column) * perColumn;
      let nextY = (dy > 0 ? row + 1 - y : y - row) * perRow;
      let time = 0;
      while (cells[row * columns + column] === 0) {
        if (nextX < nextY) {
          time = nextX;
          nextX += perColumn;
          column += stepX;
        } else {
          time = nextY;
          nextY += perRow;
          row += stepY;
        }
        if (time > 1 || column >>> 0 >= columns || row >>> 0 >= columns) {
          time = Number.POSITIVE_INFINITY;
          break;
        }
      }
      times[i] = time;
    }
  });
}

/** A contender that keeps each lamp's outline, and answers with their areas. `flatten` gives x, y, x, ... */
export function lighting(lamps, light, flatten) {
  const outlines = [];
  const areaOf = (xy) =>
    xy.reduce((sum, x, i) => (i % 2 ? sum : sum + (xy.at(i - 2) * xy[i + 1] - x * xy.at(i - 1)) / 2), 0);
  return {
    run() {
      for (let i = 0; i < lamps.length; i++) outlines[i] = light(lamps[i]);
    },
    read: () => ({ values: outlines.map((outline) => Math.abs(areaOf(flatten(outline)))) }),
  };
}

export function visibility({ side, boxes, lamps }) {
  const world = new World();
  const corners = [ORIGIN, { x: side, y: 0 }, { x: side, y: side }, { x: 0, y: side }];
  for (let i = 0; i < 4; i++) world.add(segment(corners.at(i - 1), corners[i]), ORIGIN, { static: true });
  for (const [x, y, width, height] of boxes) world.add(box(width, height), { x, y }, { static: true });
  return lighting(
    lamps,
    ([x, y]) => world.visibility({ x, y }, 2 * side),
    (outline) => outline,
  );
}
