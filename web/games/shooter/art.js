// The shooter's enemy ships and wrecks.
import { ramps } from "../../art/palette.js";
import { dither, noise, paint } from "../../art/pixels.js";

const SIZE = 56;

/** A hub with hooked arms around a red core. @param {number} arms @param {string[]} ramp */
const ship = (arms, ramp) =>
  paint(SIZE, SIZE, (x, y) => {
    const [dx, dy] = [x + 0.5 - SIZE / 2, y + 0.5 - SIZE / 2];
    const radius = Math.hypot(dx, dy);
    // From -1 to 1 across the sector of one arm, whose spine is at 0.
    const across = (((Math.atan2(dy, dx) / Math.PI + 2) * arms) % 2) - 1;
    const offSpine = (Math.abs(across) * radius * Math.PI) / arms;
    if (radius < 5) return dither(ramps.fire, 0.75 - radius / 6, x, y);
    if (radius < 6.5) return ramps.stone[0];
    if (radius < 12) return ramp[radius < 8 ? 3 : Math.abs(across) > 0.85 ? 0 : radius < 11 ? 2 : 1];
    if (radius > 27.5) return null;
    if (radius > 22 + Math.max(0, across) * 6 && across > -0.25)
      return ramp[radius > 26 ? 3 : radius > 23.5 ? 2 : 1];
    if (offSpine < 0.9 && radius > 14 && radius < 20) return ramps.fire[3];
    if (offSpine < 3) return ramps.stone[offSpine > 2 ? 1 : 3];
    return radius > 15 && radius < 17 ? ramps.stone[2] : null;
  });

export const SHIPS = [ship(3, ramps.violet), ship(5, ramps.gold), ship(4, ramps.blue)];

/** A torn length of hull, with a row of dead portholes. */
export const WRECK = paint(52, 20, (x, y) => {
  const inside = 1 - ((x - 26) / 26) ** 4 - ((y - 10) / 9) ** 2 - noise(x / 4, y / 4) * 0.55;
  if (inside < 0) return null;
  if (y > 8 && y < 11 && x % 7 > 4) return ramps.blue[1];
  return dither(ramps.stone, x % 14 === 2 || inside < 0.1 ? 0.25 : 0.95 - y / 26, x, y);
});
