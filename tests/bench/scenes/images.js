// Single large inputs: images to pack, terrain to dig, sprites to analyse and polygons to build.
import { TURN } from "./figures.js";

/** The largest sprite, tiled. */
export function tiledImage({ sprites, width, height = width }) {
  const tile = sprites.reduce((a, b) => (b.width * b.height > a.width * a.height ? b : a));
  const data = new Uint8ClampedArray(4 * width * height);
  for (let y = 0; y < height; y++) {
    const row = tile.data.subarray(4 * tile.width * (y % tile.height));
    for (let x = 0; x < width; x += tile.width) {
      data.set(row.subarray(0, 4 * Math.min(tile.width, width - x)), 4 * (y * width + x));
    }
  }
  return { pixels: { width, height, data }, checkTicks: [0] };
}

/** Solid ground, and the centres of craters that do not meet, in a random order. */
export function craters({ random, width, height, radius }) {
  const pitch = 2 * radius + 4;
  const centres = [];
  for (let y = pitch / 2; y + pitch / 2 <= height; y += pitch) {
    for (let x = pitch / 2; x + pitch / 2 <= width; x += pitch) {
      const centre = { x: x + random.range(-1, 1), y: y + random.range(-1, 1) };
      centres.splice(random.int(0, centres.length), 0, centre);
    }
  }
  const pixels = { width, height, data: new Uint8ClampedArray(4 * width * height).fill(255) };
  return { pixels, centres, radius, calls: centres.length, checkTicks: [0] };
}

export function eachSprite({ sprites }) {
  return { sprites, calls: sprites.length, checkTicks: [0] };
}

/** A concave, jagged island whose coast has a vertex every 4 pixels, and points near that coast. */
export function island({ random, vertices }) {
  const radius = (4 * vertices) / TURN;
  const coastal = (angle, depth) => {
    const distance = radius + random.range(-depth, depth);
    return [distance * Math.cos(angle), distance * Math.sin(angle)];
  };
  const points = Array.from({ length: vertices }, (_, i) => coastal((TURN * i) / vertices, 10)).flat();
  const probes = Array.from({ length: 200 }, () => coastal(random() * TURN, 15));
  return { points, probes: probes.map(([x, y]) => ({ x, y })), checkTicks: [0] };
}

/** For contenders that need no input. */
export function nothing() {
  return { checkTicks: [0] };
}
