// The sprites that several scenes share.
import { ink, ramps } from "./palette.js";
import { clamp, dither, mirrored, noise, paint, sprite } from "./pixels.js";

/** The `mask` option that puts a sprite's origin at its centre, where `drawSprite` draws it. */
export const centred = { anchor: { x: 0.5, y: 0.5 } };

/** The colour of each letter in a sprite's rows. A capital is the shadow of its small letter. */
export const letters = {
  w: ink.paper,
  s: ink.mist,
  S: ramps.stone[1],
  k: ink.deep,
  r: ink.red,
  R: ramps.fire[0],
  o: ink.orange,
  g: ink.gold,
  G: ramps.gold[1],
  c: ink.cyan,
  C: ink.blue,
  B: ramps.blue[1],
  l: ramps.violet[3],
  v: ink.violet,
  V: ramps.violet[1],
  f: "#ffc9a0",
};

export const rocket = sprite(
  mirrored([
    ".......w",
    "......ww",
    "......wc",
    ".....wwc",
    ".....wcc",
    ".....wcC",
    ".r...wwC",
    ".r..swww",
    ".w..swww",
    ".w.sswwr",
    ".wssswwr",
    "swwwswwr",
    "swwwswww",
    "sw..ssss",
    "s....og.",
    "......o.",
  ]),
  letters,
);

export const octopus = sprite(
  mirrored([
    "........vvvv",
    "......vvllvv",
    ".....vllvvvv",
    "....vlvvvvvv",
    "....vvvvvvvv",
    "....vvwwwvvv",
    "....vvwkkvvv",
    "....vvwkkvvv",
    ".v..Vvvvvvvv",
    "v....Vvvvvvk",
    "v.....VVvvvv",
    "vv..vvvVVVVV",
    ".vvvvV.vv.v.",
    "..VV..vv..v.",
    ".....vv..vv.",
    "..v..v...v..",
    "..vvvV...v..",
    "...VV..v.v..",
    ".......vvV..",
    "........V...",
  ]),
  letters,
);

export const key = sprite(
  [
    "..ggg.............",
    ".gGGGg............",
    "gG...Gg...........",
    "g.....gggggggggggg",
    "g.....gGGGGGGgGGgG",
    "gg...gG......g..g.",
    ".ggggG.......gg.gg",
    "..GGG.............",
  ],
  letters,
);

export const heart = sprite(mirrored([".rr.", "rwrr", "rrrr", ".rrr", "..rr", "...r"]), letters);

export const bullet = sprite(
  ["gg.ggggrr...", "gwgwwwwrwrr.", "ggggggGrrrrr", "GGGGGGGRRRR.", "GG.GGGGRR..."],
  letters,
);

/** It points to the right. */
export const sword = sprite(
  [
    ".....g....................",
    ".....G....................",
    "gRrRrgwwwwwwwwwwwwwwwwww..",
    "GRRRRgssssssssssssssssssww",
    ".....G....................",
    ".....g....................",
  ],
  letters,
);

export const crate = paint(16, 16, (x, y) => {
  const edge = Math.min(x, y, 15 - x, 15 - y);
  if (edge === 0) return "#5c2f22";
  if (edge < 3) return x + y < 15 && edge === 1 ? ramps.gold[2] : ramps.gold[1];
  if (edge === 3) return "#5c2f22";
  if (Math.abs(x + y - 15) < 2) return ramps.gold[1];
  return x % 3 === 0 ? "#7d3f26" : ramps.gold[0];
});

/** @param {string[]} colors The mortar, the brick and its lit edge. */
const brickwork = ([mortar, brick, edge]) =>
  paint(16, 16, (x, y) => {
    const along = (x + (y & 4)) % 8;
    if (y % 4 === 3 || along === 7) return mortar;
    return y % 4 === 0 && along < 6 ? edge : brick;
  });
export const bricks = brickwork(ramps.stone);
/** Bright enough for its dimming to show. */
export const blueBricks = brickwork([ramps.blue[0], ramps.blue[2], ramps.blue[3]]);

/** A crescent that opens to the right. @param {number} size */
export const crescent = (size) =>
  paint(size, size, (x, y) => {
    const [u, v] = [x, y].map((along) => ((along + 0.5) / size) * 2 - 1);
    const hollow = Math.hypot(u - 0.42, v) - 0.82;
    if (Math.hypot(u, v) > 1 || hollow < 0) return null;
    const crater = noise(u * 5 + 9, v * 5 + 3) > 0.7 ? 0.3 : 0;
    return dither(ramps.gold, 0.3 + hollow * 1.1 - v * 0.2 - crater, x, y);
  });

/** @param {string} color @param {number} opacity */
const faded = (color, opacity) =>
  color +
  Math.round(clamp(opacity, 0, 1) * 255)
    .toString(16)
    .padStart(2, "0");

/** Its tail fades through every alpha, which gives a threshold something to cut. */
export const comet = paint(56, 24, (x, y) => {
  const head = Math.hypot(x - 44, y - 11.5);
  if (head < 7) return dither(ramps.fire, 1.15 - head / 12, x, y);
  const streak = 0.6 + 0.6 * noise(x / 12, y / 1.3);
  const tail = x < 44 ? (x / 44) * streak * (1.25 - (Math.abs(y - 11.5) / (3 + x / 6)) ** 2) : 0;
  const glow = Math.max(tail, (11 - head) / 5);
  return glow > 0.02 ? faded(dither(ramps.fire, glow * 0.65, x, y), glow) : null;
});
