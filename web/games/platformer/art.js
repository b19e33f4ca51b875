// Lamplight's sprites, and the wall behind the level. Its tiles are in tiles.png.
import { ramps } from "../../art/palette.js";
import { dither, mirrored, noise, paint, sprite } from "../../art/pixels.js";
import { letters } from "../../art/sprites.js";

/** @param {string} rows */
const art = (rows, complete = (/** @type {string[]} */ half) => half) =>
  sprite(complete(rows.split(" ")), letters);

const TORSO = [
  "...rrr.... ..rrrrr... .rrrrrrr.. .rRffff... .rRfkfk... .RRffff...",
  "..RrrrRfS. .RrrrrRgwg .RrrrrRgwg RRrrrrRGgG RRRRRRR...",
].join(" ");
/** Standing, and in mid-stride. */
export const HERO = ["..BB.BB... ..BB.BB... ..ww.www..", "..BB.BB... .BB...BB.. .ww....ww."].map((legs) =>
  art(`${TORSO} ${legs}`),
);

export const BRAZIER = art("w..... sw.... Ssssss .SSSSS ..SSss ....Ss ....Ss ....Ss ...Sss ..Ssss", mirrored);

/** Four frames of a fire. */
export const FIRE = [0, 1, 2, 3].map((frame) =>
  paint(10, 14, (x, y) => {
    const heat = y / 14 - Math.abs(x - 4.5) / 7 + 0.5 * noise(x / 2, y / 3 + frame * 1.5) - 0.1;
    return heat > 0.2 ? dither(ramps.fire, heat, x, y) : null;
  }),
);

const WALL = ["#3b2238", "#5c2f3a", "#8a4a3a", "#b9713f"];

/** Brickwork, in the colours that it has in lamplight. @param {number} width @param {number} height */
export const backWall = (width, height) =>
  paint(width, height, (x, y) => {
    const along = x + (y & 8);
    const shade = y % 8 === 7 || along % 16 === 15 ? 0.25 : 0.45 + 0.3 * noise(along >> 4, y >> 3);
    return dither(WALL, shade + 0.2 * noise(x / 30, y / 20) - 0.1, x, y);
  });
