// Batches of two-shape cases: `a` stands at the origin and `b` gets a new pose for each call.
import { isSolid, packedOverlap, packSprite } from "../contenders/support/pixels.js";
import { regularPolygon, spriteFigure, TURN } from "./figures.js";
import { level } from "./levels.js";

const COLUMNS = { x: 0, y: 0, rotation: 0, scale: 1, moveX: 0, moveY: 0 };

/** `draw()` gives one case: the indexes `a` and `b` into the two lists of figures, and b's pose and move. */
function batch(calls, figuresA, figuresB, draw) {
  const cases = Array.from({ length: calls }, draw);
  const scene = { calls, figuresA, figuresB, checkTicks: [0] };
  for (const side of ["a", "b"]) scene[side] = Uint8Array.from(cases, (each) => each[side] ?? 0);
  for (const [name, absent] of Object.entries(COLUMNS)) {
    scene[name] = Float64Array.from(cases, (each) => each[name] ?? absent);
  }
  return scene;
}

/** The same case, as the middle of a move of 100 pixels. */
function passing(random, middle) {
  const heading = random() * TURN;
  const [moveX, moveY] = [100 * Math.cos(heading), 100 * Math.sin(heading)];
  return { ...middle, x: middle.x - moveX / 2, y: middle.y - moveY / 2, moveX, moveY };
}

/** Two circles, or with `sides` two regular polygons, of radius 20. */
export function roundPairs({ random, calls, sides, moving }) {
  const figures = [sides ? regularPolygon(sides, 20) : { radius: 20 }];
  return batch(calls, figures, figures, () => {
    const pose = { x: random.range(-50, 50), y: random.range(-50, 50), rotation: random() * TURN };
    return moving ? passing(random, pose) : pose;
  });
}

/** Two upright squares, 40 pixels a side. */
export function boxPairs({ random, calls, moving }) {
  const figures = [{ width: 40, height: 40 }];
  return batch(calls, figures, figures, () => {
    const pose = { x: random.range(-50, 50), y: random.range(-50, 50) };
    return moving ? passing(random, pose) : pose;
  });
}

/** A walled map of 16-pixel tiles, one in twenty solid, and a box a little smaller than a tile somewhere on it. */
export function boxOnTiles({ random, calls }) {
  const [columns, cellSide] = [200, 16];
  const isWall = (i) => [i % columns, Math.floor(i / columns)].some((at) => at === 0 || at === columns - 1);
  const cells = Uint8Array.from({ length: columns * columns }, (_, i) => isWall(i) || random() < 0.05);
  const along = () => random.range(cellSide, (columns - 1) * cellSide);
  return batch(calls, [{ columns, cellSide, cells }], [{ width: 12, height: 14 }], () => ({
    x: along(),
    y: along(),
  }));
}

/** Rays that start in the rock of 1024 x 1024 caves. */
export function raysInRock({ random, calls }) {
  const [{ figure }] = level({ random, terrain: true, count: 0 }).bodies;
  return batch(calls, [figure], [{ radius: 0 }], () => {
    for (;;) {
      const [x, y] = [random.range(0, 1024), random.range(0, 1024)];
      if (isSolid(figure.pixels, Math.floor(x), Math.floor(y))) return { ...passing(random, { x, y }), x, y };
    }
  });
}

/** Two sprites, and a whole offset of b's top left corner at which their rectangles overlap. */
function nearSprites(random, sprites) {
  const [a, b] = [random.int(0, sprites.length - 1), random.int(0, sprites.length - 1)];
  const offset = (side) => random.int(1 - sprites[b][side], sprites[a][side] - 1);
  return { a, b, x: offset("width"), y: offset("height") };
}

const anchored = (sprites, anchor, method) => sprites.map((pixels) => spriteFigure(pixels, anchor, method));

export function spritePairs({ random, sprites, calls, fractional }) {
  const fraction = () => (fractional ? random.range(0.01, 0.99) : 0);
  return batch(calls, anchored(sprites, 0), anchored(sprites, 0), () => {
    const near = nearSprites(random, sprites);
    return { ...near, x: near.x + fraction(), y: near.y + fraction() };
  });
}

/** b turns about its centre, and is scaled by 0.5 to 2 unless `unscaled`. */
export function turnedSpritePairs({ random, sprites, calls, unscaled }) {
  return batch(calls, anchored(sprites, 0), anchored(sprites, 0.5), () => {
    const { a, b, x, y } = nearSprites(random, sprites);
    const pose = { rotation: random() * TURN, scale: unscaled ? 1 : 2 ** random.range(-1, 1) };
    return { a, b, x: x + sprites[b].width / 2, y: y + sprites[b].height / 2, ...pose };
  });
}

/** b starts clear of a's pixels and passes through a's rectangle. */
export function movingSpritePairs({ random, sprites, calls }) {
  const packed = sprites.map(packSprite);
  return batch(calls, anchored(sprites, 0), anchored(sprites, 0), () => {
    for (;;) {
      const pass = passing(random, nearSprites(random, sprites));
      const [x, y] = [Math.round(pass.x), Math.round(pass.y)];
      if (!packedOverlap(packed[pass.a], packed[pass.b], x, y)) return { ...pass, x, y };
    }
  });
}

/** The offsets of `spritePairs`, between centres, with both sprites as `method` sees them. */
export function methodPairs({ random, sprites, calls, method }) {
  const figures = anchored(sprites, 0.5, method);
  return batch(calls, figures, figures, () => {
    const { a, b, x, y } = nearSprites(random, sprites);
    const shift = (side) => (sprites[b][side] - sprites[a][side]) / 2;
    return { a, b, x: x + shift("width"), y: y + shift("height") };
  });
}
