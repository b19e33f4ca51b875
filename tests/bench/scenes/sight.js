// Scenes for rays through cells, and for lamps.
import { TURN } from "./figures.js";
import { level } from "./levels.js";

/** Rays of 300 px from open places of a walled map of 16 px tiles, or of the pixel caves. */
export function cellRays({ random, terrain, count }) {
  const { pixels } = terrain ? level({ random, terrain, count: 1, length: 1 }).bodies[0].figure : {};
  const [columns, cellSide] = terrain ? [pixels.width, 1] : [200, 16];
  const isWall = (i) => (i + 1) % columns < 2 || i < columns || i >= columns * (columns - 1);
  const cells = Uint8Array.from({ length: columns * columns }, (_, i) =>
    terrain ? pixels.data[4 * i + 3] : isWall(i) || random() < 0.03,
  );
  const rays = [];
  while (rays.length < 4 * count) {
    const [x, y, heading] = [random() * columns, random() * columns, random() * TURN];
    if (cells[Math.floor(y) * columns + Math.floor(x)]) continue;
    const [fromX, fromY] = [x * cellSide, y * cellSide];
    rays.push(fromX, fromY, fromX + 300 * Math.cos(heading), fromY + 300 * Math.sin(heading));
  }
  return { count, columns, cellSide, cells, pixels, rays: Float64Array.from(rays), checkTicks: [0] };
}

/** A walled room with 100 boxes that do not overlap, and lamps between them. Boxes are x, y, width and height. */
export function lamps({ random, count }) {
  const near = (cell) => 100 * cell + random.range(10, 40);
  const boxes = Array.from({ length: 100 }, (_, i) => [
    near(i % 10),
    near(Math.floor(i / 10)),
    random.range(10, 50),
    random.range(10, 50),
  ]);
  const lane = () => 100 * random.int(1, 9) + random.range(-9, 9);
  return { side: 1000, boxes, lamps: Array.from({ length: count }, () => [lane(), lane()]), checkTicks: [0] };
}
