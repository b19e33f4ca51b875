// The arena's sprites, seen from above and facing right, and the picture of its walls.
/** @import { TiledMap } from "hittest/tiled" */
import { emptyMask } from "hittest";
import { ink, ramps } from "../../art/palette.js";
import { dither, hash, paint, sprite } from "../../art/pixels.js";
import { letters } from "../../art/sprites.js";

const COLORS = { ...letters, j: ink.green, J: "#1f9a66" };

/** Completes a sprite from its upper half. @param {string} half */
function art(half) {
  const rows = half.split(" ");
  return sprite([...rows, ...rows.toReversed()], COLORS);
}

export const RAIDER = art(
  "......BCC....... .....BCCCCf..... ....SBCwwCCf.... ...SSBwwwwc.f... ...SSBwwwwccssss",
);
export const SENTRY = art(
  "......RRr......... .....RrrrR........ .....RrrrrRf...... ....RRsssrR.f..... ...RRsswsskR.f.... ...Rgggggskssssss.",
);
/** Two steps of its walk. */
export const BEETLE = [
  ".k.kkk.k. .kjjjkk.. kjjjjkJk. kJJJJkJJk",
  "..kkk.k.. .kjjjkk.. kjjjjkJk. kJJJJkJJk",
].map(art);

/** Two steps of the queen's walk: wing cases with a gold rim, a head with jaws, and six legs. */
export const MONARCH = [0, 1].map((step) =>
  paint(38, 36, (column, row) => {
    const [x, y] = [column - 18.5, Math.abs(row - 17.5)];
    const shell = Math.hypot((x + 2) / 12.5, y / 13);
    if (shell < 1) {
      if (shell > 0.88 || Math.abs(x - 4) < 0.9) return ramps.gold[shell > 0.94 ? 1 : 2];
      if (y < 1 && x < 4) return ramps.violet[0];
      return dither(ramps.violet, 1 - Math.hypot(x + 3, y - 6) / 11, column, row);
    }
    if (Math.hypot(x - 12, y - 3) < 1.3) return ink.red;
    if (Math.hypot(x - 9, y) < 6) return ramps.violet[1];
    if (x > 14 && Math.abs(Math.hypot(x - 14, y) - 3.5) < 0.9 && y > 1) return ramps.gold[2];
    const swing = (step === Number(row < 18) ? 0.3 : -0.3) * (y - 10);
    return y < 17 && [-9, -2, 6].some((hip) => Math.abs(x - hip - swing) < 0.9) ? ink.mist : null;
  }),
);

/** The walls, lit from the top left, with their shadows. They are drawn from their colliders, so the two agree. @param {TiledMap} map */
export function paintWalls({ width, height, colliders }) {
  const solid = emptyMask(width, height);
  for (const { shape, pose } of colliders) solid.fill(shape, pose);
  const picture = paint(width, height, (x, y) => {
    if (!solid.get(x, y)) return solid.get(x - 2, y - 3) || solid.get(x - 1, y - 1) ? `${ink.deep}90` : null;
    if (!solid.get(x - 1, y) || !solid.get(x, y - 1)) return ramps.stone[3];
    if (!solid.get(x + 1, y) || !solid.get(x, y + 1)) return ramps.stone[0];
    const along = x + (y & 4);
    if (y % 4 === 3 || along % 8 === 7) return ramps.stone[1];
    return dither(ramps.stone, 0.5 + 0.2 * hash(along >> 3, y >> 2), x, y);
  });
  solid.dispose();
  return picture;
}
