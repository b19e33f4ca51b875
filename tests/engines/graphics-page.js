// `hittest/debug` on an engine's Graphics, for graphics.browser.test.js.
import { box, circle, contains, grid, segment, World } from "hittest";
import { drawContact, drawShape, drawWorld } from "hittest/debug";
import { everyKind } from "../loaders/page.js";
import { compare } from "../loaders/pictures.js";
import { messageOf, SIZE } from "./page.js";

function screenshot(game) {
  const context = new OffscreenCanvas(SIZE, SIZE).getContext("2d", { willReadFrequently: true });
  context.drawImage(game.render(), 0, 0);
  return context;
}

const pixelAt = (context, x, y) => [...context.getImageData(x, y, 1, 1).data.subarray(0, 3)];

export function fillEveryKind(game) {
  const graphics = game.graphics();
  const poses = [
    { x: 50.25, y: 70, scale: 2 },
    { x: 70, y: 64, rotation: 0.7, scale: 2.2, flipX: true },
  ];
  return everyKind().flatMap((shape) =>
    poses.map((pose) => {
      const world = new World();
      world.add(shape, pose);
      drawWorld(graphics.clear(), world, { style: { fill: "white", stroke: null } });
      const picture = screenshot(game).getImageData(0, 0, SIZE, SIZE);
      const isDrawn = (red) => (red === 0 || red === 255 ? red === 255 : undefined);
      return { kind: shape.kind, ...compare(picture, isDrawn, (point) => contains(shape, pose, point), 0.3) };
    }),
  );
}

export function strokeAndTint(game) {
  const graphics = game.graphics();
  drawShape(
    graphics,
    box(4, 4),
    { x: 10, y: 10, scale: 10 },
    { fill: "#f008", stroke: 0x00ff00, lineWidth: 4 },
  );
  const line = segment({ x: 0, y: 0 }, { x: 0, y: 40 });
  drawShape(graphics, line, { x: 100, y: 10 }, { stroke: "rgb(0 0 255)", lineWidth: 2 });
  const context = screenshot(game);
  const places = { inside: 30, edge: 11, closingEdge: 48, outside: 6, segment: 100 };
  return Object.fromEntries(Object.entries(places).map(([name, x]) => [name, pixelAt(context, x, 30)]));
}

/** The strongest channel of the usual colours, and whether the contact's amber shows. */
export function drawUsualColours(game) {
  const world = new World();
  for (const x of [20, 45, 100]) world.add(circle(15), { x, y: 40 });
  world.step();
  drawWorld(game.graphics(), world, { style: { lineWidth: 2 }, bounds: true });
  const context = screenshot(game);
  const strongest = (pixel) => "rgb"[pixel.indexOf(Math.max(...pixel))];
  const [a, b] = world;
  const { x, y } = world.contact(a, b).point;
  return [strongest(pixelAt(context, 52, 46)), strongest(pixelAt(context, 100, 46)), pixelAt(context, x, y)];
}

export function drawHugeGrid(game) {
  const world = new World();
  const cells = new Uint8Array(2000 * 2000).fill(1);
  const map = world.add(grid({ columns: 2000, rows: 2000, cellWidth: 16, cells }), {
    x: -9000,
    y: -9000,
  }).shape;
  let read = 0;
  const get = map.get.bind(map);
  map.get = (column, row) => ++read && get(column, row);
  const view = { x: 0, y: 0, width: SIZE, height: SIZE };
  drawWorld(game.graphics(), world, { view, style: { fill: "#fff", stroke: null } });
  return { read, pixel: pixelAt(screenshot(game), 60, 60) };
}

export function refuse(game) {
  return [
    () => drawShape(game.graphics(), circle(3), undefined, { fill: "reddish" }),
    () => drawWorld(game.graphics(), new World(), { view: {} }),
    () => drawWorld(game.container([]), new World()),
  ].map(messageOf);
}

export function misspell(game) {
  const graphics = game.graphics();
  return [
    () => drawWorld(graphics, new World(), { camera: {} }),
    () => drawWorld(graphics, new World(), { style: { color: "red" } }),
    () => drawShape(graphics, box(1, 1), undefined, { color: "red" }),
    () => drawContact(graphics, null, { color: "red" }),
  ].map(messageOf);
}
