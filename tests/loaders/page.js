// The half of debug.browser.test.js that runs in the page.
import {
  box,
  capsule,
  circle,
  compound,
  contains,
  ellipse,
  emptyMask,
  grid,
  polygon,
  ring,
  segment,
  World,
} from "hittest";
import { masksFromSheet } from "hittest/atlas";
import { drawShape, drawWorld } from "hittest/debug";
import { loadTiled } from "hittest/tiled";
import { compare } from "./pictures.js";

const SIZE = 160;
const ORIGIN = { x: 0, y: 0 };
const FILLED = { fill: "black", stroke: null };

const newContext = () => new OffscreenCanvas(SIZE, SIZE).getContext("2d", { willReadFrequently: true });
const pixelAt = (context, x, y) => context.getImageData(x, y, 1, 1).data;

export function everyKind() {
  const hook = polygon([0, 0, 30, 0, 30, 22, 20, 22, 20, 8, 0, 14]);
  const pierced = emptyMask(30, 24, { anchor: { x: 0.25, y: 1 } });
  pierced.fill(ring(5, 11), { x: 14, y: 12 });
  pierced.fill(box(3, 3), { x: 13, y: 11 });
  return [
    circle(15),
    box(30, 12, { anchor: { x: 0.5, y: 1 } }),
    capsule({ x: -10, y: 4 }, { x: 14, y: -9 }, 6),
    hook,
    ...["evenodd", "nonzero"].map((fillRule) =>
      polygon([0, -20, 12, 16, -19, -6, 19, -7, -12, 17], { fillRule }),
    ),
    ellipse(20, 8),
    ring(8, 16),
    pierced,
    compound([{ shape: hook, pose: { x: -9, y: 0, flipY: true } }, { shape: circle(9) }]),
    grid({
      columns: 3,
      rows: 2,
      cellWidth: 9,
      cellHeight: 12,
      cells: [1, 0, 2, 0, 1, 1],
      tiles: { 2: circle(7) },
    }),
  ];
}

export function fillEveryKind() {
  const poses = [
    { x: 40.25, y: 50 },
    { x: 45, y: 40, rotation: 0.7, scale: 1.3, flipX: true },
  ];
  return everyKind().flatMap((shape) =>
    poses.map((pose) => {
      const context = newContext();
      context.setTransform(2, 0, 0, 2, -10, -20);
      drawShape(context, shape, pose, FILLED);
      const isDrawn = (_red, _green, _blue, alpha) =>
        alpha === 0 || alpha === 255 ? alpha === 255 : undefined;
      const collides = ({ x, y }) => contains(shape, pose, { x: (x + 10) / 2, y: (y + 20) / 2 });
      return {
        kind: shape.kind,
        ...compare(context.getImageData(0, 0, SIZE, SIZE), isDrawn, collides, 0.25),
      };
    }),
  );
}

export function strokeLines() {
  const context = newContext();
  drawShape(context, segment(ORIGIN, { x: 5, y: 0 }), { x: 0, y: 20, scale: 10 }, { lineWidth: 2 });
  drawShape(context, circle(0), { x: 90, y: 90 });
  const column = context.getImageData(25, 0, 1, 40).data;
  return {
    lineRows: column.filter((value, i) => i % 4 === 3 && value > 0).length,
    showsPoint: pixelAt(context, 91, 90)[3] > 0,
  };
}

export function redrawEditedMask() {
  const shape = emptyMask(4, 4);
  return [true, false].map((solid) => {
    const context = newContext();
    shape.set(1, 2, solid);
    drawShape(context, shape, ORIGIN, FILLED);
    return pixelAt(context, 1, 2)[3];
  });
}

export function drawHugeGrid() {
  const context = newContext();
  let cells = 0;
  const { rect } = context;
  context.rect = (...sides) => {
    cells++;
    rect.apply(context, sides);
  };
  const shape = grid({ columns: 1024, rows: 1024, cellWidth: 16, cells: new Uint8Array(2 ** 20).fill(1) });
  context.translate(-5000, -9000);
  drawShape(context, shape, { x: 0, y: 0, rotation: 0.1 }, FILLED);
  return { cells, alpha: Math.max(pixelAt(context, 80, 80)[3], pixelAt(context, 84, 84)[3]) };
}

export function drawSmallWorld() {
  const world = new World();
  const add = (x, y, options) => world.add(circle(20), { x, y }, options);
  const pair = [add(25, 25), add(55, 25)];
  add(25, 120);
  add(75, 120, { enabled: false });
  add(125, 120, { data: "hidden" });
  world.step();
  const { point } = world.contact(...pair);
  const draw = (options) => {
    const context = newContext();
    context.lineWidth = 7;
    drawWorld(context, world, { style: (body) => (body.data === "hidden" ? null : undefined), ...options });
    return context;
  };
  const colour = (context, x, y) => {
    const [red, green, blue, alpha] = pixelAt(context, x, y);
    return alpha === 0 ? "none" : blue > red ? "blue" : green > 2 * blue ? "amber" : "red";
  };
  const context = draw();
  const spots = {
    colliding: [12, 25],
    alone: [25, 120],
    disabled: [75, 120],
    hidden: [125, 120],
    contact: [point.x, point.y],
  };
  const colours = Object.fromEntries(
    Object.entries(spots).map(([name, spot]) => [name, colour(context, ...spot)]),
  );
  const contactLeftOut = colour(draw({ contacts: false }), point.x, point.y) === "red";
  let begins = 0;
  world.eachBegin(() => begins++);
  return { colours, contactLeftOut, begins, lineWidth: context.lineWidth };
}

export function refuseBadArguments() {
  const context = newContext();
  return [
    () => drawShape(context.canvas, circle(1)),
    () => drawShape(context, { radius: 1 }),
    () => drawShape(context, circle(1), { x: Number.NaN, y: 0 }),
    () => drawShape(context, circle(1), ORIGIN, { lineWidth: Number.NaN }),
    () => drawWorld(context, []),
  ].map((call) => {
    try {
      call();
      return "no error";
    } catch (error) {
      return error.message;
    }
  });
}

export async function loadFiles() {
  const read = async (path) => (await fetch(`fixtures/${path}`)).text();
  const { colliders } = await loadTiled(await read("infinite.tmx"), { read, layers: ["Ground", "Props"] });
  const image = new Image();
  image.src = "fixtures/tiles/ground.png";
  await image.decode();
  return {
    layers: colliders.map(({ name }) => name),
    slope: contains(colliders[0].shape, colliders[0].pose, { x: -130, y: -4 }),
    counts: masksFromSheet(image, { frameWidth: 32, count: 2 }).map(({ count }) => count),
  };
}
