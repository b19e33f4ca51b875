// No ball freezes: one that lies still has nowhere to go.
import { around, distance, overlap, shifted, TOUCH } from "./geometry.js";
import { solidPieces } from "./walls.js";

/** A ball lies still once so many of its moves in a row have gone nowhere. */
const PATIENCE = 20;
const DEGREE = Math.PI / 180;

/** Unit vectors that lie within `spread` radians of `way`, two degrees apart. */
function fan(way, spread) {
  const [middle, steps] = [Math.atan2(way.y, way.x), Math.floor(spread / (2 * DEGREE))];
  return Array.from({ length: 2 * steps + 1 }, (_, i) => middle + 2 * DEGREE * (i - steps)).map((angle) => ({
    x: Math.cos(angle),
    y: Math.sin(angle),
  }));
}

function hasWayOn(call, track, asked) {
  const region = around([track.after.bounds], 12);
  const solids = call.solidsFor(track, region).map(({ after }) => after);
  const pieces = solids.flatMap((solid) => solidPieces(solid, region));
  const isClear = (dx, dy, among = pieces) =>
    !overlap(
      track.after.pieces.map((each) => shifted(each, dx, dy)),
      among,
    );
  // Friction holds a ball on any way that is within this angle of level.
  const steeper = Math.PI / 2 - Math.atan(call.options.friction ?? 0);
  const pixels = solids.filter(({ kind }) => kind === "mask").flatMap((solid) => solidPieces(solid, region));
  const isOnPixels = overlap(track.after.pieces, pixels, -1);
  if (!isOnPixels || call.options.friction === undefined) {
    return fan(asked, steeper - 3 * DEGREE).some(({ x, y }) => isClear(0.05 * x, 0.05 * y));
  }
  // A ball lies on the slope that pixels stand for, which may be up to a pixel above them.
  if ([0.5, 1, 1.5, 2].every((fall) => isClear(0, fall))) return true;
  // Any pixel has a level top, so a drawn slope counts where it runs straight for 8 pixels on either side.
  const along = Array.from({ length: 17 }, (_, i) => i - 8);
  const runsStraight = ({ x, y }) =>
    along.every((at) => isClear(at * x, at * y - 1.5) && !isClear(at * x, at * y + 1.5, pixels));
  return fan(asked, steeper - 12 * DEGREE).some(runsStraight);
}

const stillFor = new WeakMap();

export function noBallFreezes(call) {
  if (call.options.response !== "bounce" || call.result.stuck) return;
  const [[body, { asked }]] = call.moves;
  const track = call.tracks.find(({ before }) => before.body === body);
  const moves = distance(track.before, track.after) > TOUCH ? 0 : (stillFor.get(body) ?? 0) + 1;
  stillFor.set(body, moves);
  if (moves < PATIENCE || moves % PATIENCE !== 0 || !hasWayOn(call, track, asked)) return;
  return `${track.after} is frozen, though it has a way to go`;
}
