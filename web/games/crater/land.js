// Makes a landscape from a seed: the picture that becomes its mask, what lies behind it, and who goes where.
import { dither, hash, noise, paint, seeded } from "../../art/pixels.js";

export const WIDTH = 384;
export const HEIGHT = 256;
export const LAVA = HEIGHT - 12;

const SKY = ["#14162e", "#2a2160", "#5b2f7d", "#b0457b", "#f2795f", "#ffc27a"];
const SOIL = ["#3b2238", "#5c2f3a", "#8a4a3a", "#b9713f"];
const GRASS = ["#9cf58c", "#3ddc84", "#3ddc84", "#1f9a66", "#1a5a4c"];
const CAVE = ["#1a1226", "#261730", "#5a1f2e"];

/** @param {number} level From 1. Each has its own land, and more bats. */
export function createLand(level) {
  const random = seeded(level);
  const shift = level * 37;
  /** @param {number} x */
  const surface = (x) => 88 + 52 * noise(x / 70 + shift, 0) + 9 * noise(x / 19 + shift, 5);
  const caves = Array.from({ length: 4 }, (_, index) => ({ x: 52 + index * 93, y: 172 + random() * 36 }));
  const islands = [110, 290].map((x) => ({ x: x + random() * 40 - 20, y: 42 + random() * 18 }));

  /** Pixels below the grass, or a negative number in the open. @param {number} x @param {number} y */
  function depth(x, y) {
    const rough = noise(x / 9 + shift, y / 9);
    if (caves.some((cave) => Math.hypot((x - cave.x) / 30, (y - cave.y) / 15) < 0.7 + rough * 0.5)) return -1;
    const island = islands.find((each) => Math.abs(x - each.x) / 30 + (y - each.y) / 26 < 0.7 + rough * 0.4);
    if (island && Math.abs(x - island.x) < 34 && y >= island.y)
      return y - island.y - ((x - island.x) / 16) ** 2;
    return y - surface(x);
  }

  const ground = paint(WIDTH, HEIGHT, (x, y) => {
    const below = depth(x, y);
    if (below < 0 || y >= LAVA - 2 - noise(x / 8, 3) * 8) return null;
    if (below < 3.5 + hash(x, 7) * 1.5) return GRASS[Math.floor(below)];
    if (noise(x / 4, y / 3) > 0.9) return SOIL[0];
    return dither(SOIL, 0.95 - below / 190 - noise(x / 40, y / 5 + noise(x / 30, 9) * 3) * 0.35, x, y);
  });

  const backdrop = paint(WIDTH, HEIGHT, (x, y) => {
    if (y > surface(x) + 3) return dither(CAVE, noise(x / 10, y / 6) * 0.4 + Math.max(0, y - 205) / 60, x, y);
    if (y > 84 + 46 * noise(x / 34, shift)) return "#3a2463";
    if (y > 66 + 50 * noise(x / 45 + 9, shift)) return "#7a3a7d";
    if (Math.hypot(x - 205, y - 70) < 22) return "#ffe2a0";
    return hash(x, y) > 0.997 && y < 45 ? "#f8f1e1" : dither(SKY, y / 110, x, y);
  });

  const gems = [
    ...islands.map(({ x, y }) => ({ x, y: y - 7 })),
    ...caves.map(({ x, y }) => ({ x, y: y + 4 })),
    ...[98, 285].map((x) => ({ x, y: surface(x) + 22 })),
  ];
  const roosts = [...caves, ...[0, 1, 2, 3].map((index) => ({ x: 360 - index * 40, y: 16 }))];
  return { ground, backdrop, gems, bats: roosts.slice(0, 3 + level), start: { x: 30, y: surface(30) - 12 } };
}
