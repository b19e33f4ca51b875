// No move gains speed, and a perfect bounce loses none.
import { around, distance, overlap, TOUCH } from "./geometry.js";

/** Any deeper overlap may make a body escape first, and a wedged body may have far to go. */
const ROUNDING = 1e-12;

const length = ({ x, y }) => Math.sqrt(x * x + y * y);

/** A body that starts inside something is moved out as well, and one on a ledge may be put back on top. */
function startsClear(call, track) {
  const region = around([track.before.bounds, track.after.bounds]);
  const solids = call.solidsFor(track, region);
  return !solids.some(({ before }) => overlap(track.before.pieces, before.piecesIn(region), ROUNDING));
}

export function noMoveGainsSpeed(call) {
  const { response, restitution = 1, friction = 0, stepHeight = 0, snap = 0, nudge = 0 } = call.options;
  for (const track of call.tracks) {
    const { before, after } = track;
    if (!call.moves.has(before.body)) continue;
    const { asked, velocity } = call.moves.get(before.body);
    const [speed, kept, went] = [length(asked), length(velocity), distance(before, after)];
    const move = () => `${before} asked for (${asked.x}, ${asked.y})`;
    if (!(kept <= speed + TOUCH)) return `${move()}, and gained speed: (${velocity.x}, ${velocity.y})`;
    if (response === "bounce" && restitution === 1 && friction === 0 && kept < speed - TOUCH) {
      return `${move()}, and lost speed in a perfect bounce: (${velocity.x}, ${velocity.y})`;
    }
    // Each step climbed is at least a pixel along.
    const climb = stepHeight * Math.ceil(Math.abs(asked.x));
    if (went > speed + climb + snap + nudge + TOUCH && startsClear(call, track)) {
      return `${move()}, and went further, to (${after.x}, ${after.y})`;
    }
  }
}
