// Walls hold: no call takes a body into or across a solid, unless that solid buries its centre when the call begins.
import {
  around,
  blocksLine,
  distance,
  facesOf,
  gap,
  hasWayRound,
  overlap,
  reachAlong,
  shrunk,
  TOUCH,
} from "./geometry.js";

export const solidPieces = (placed, region) => placed.piecesIn(region).filter(({ oneWay }) => !oneWay);

/** How much of its size a body could keep about its centre and be clear of the pieces: 0 to 1. */
function clearShare({ pieces, centre }, solid) {
  let [low, high] = [0, 1];
  while (high - low > 1e-4) {
    const share = (low + high) / 2;
    if (
      overlap(
        pieces.map((each) => shrunk(each, centre, share)),
        solid,
      )
    )
      high = share;
    else low = share;
  }
  return low;
}

const depthIn = ({ pieces }, solid) =>
  Math.max(...pieces.flatMap((own) => solid.map((other) => -gap(own, other))));

/**
 * A body that slides along a solid at one depth can lose clear share, as the solid's corner nears its middle, and can
 * be deeper in some one piece. A body that sinks does both.
 */
const isDeeper = ({ before, after }, solid) =>
  depthIn(after, solid) > depthIn(before, solid) + TOUCH &&
  clearShare(after, solid) < clearShare(before, solid) - 1e-3;

/**
 * Static bodies whose faces are flush make one wall. A body that starts sunk in such a face may go along it, as it may
 * along tiles, so that it can walk out of a low tunnel. `entered` holds pieces of the next body of the wall.
 */
function followsFlushWall({ before, after }, entered, statics) {
  const lowest = ({ pieces }, { x, y }) =>
    -Math.max(...pieces.map((each) => reachAlong(each, { x: -x, y: -y })));
  const sunkFaces = statics
    .filter((each) => overlap(before.pieces, [each]))
    .flatMap(facesOf)
    .filter(({ normal, level }) => before.centre.x * normal.x + before.centre.y * normal.y > level)
    .filter(({ normal }) => lowest(after, normal) >= lowest(before, normal) - TOUCH);
  const isFlush = ({ normal, level }) =>
    sunkFaces.some((face) => distance(face.normal, normal) < TOUCH && Math.abs(face.level - level) < TOUCH);
  return entered.every((each) => !overlap(after.pieces, [each]) || facesOf(each).some(isFlush));
}

/** Moves bend, so a straight line between the centres may cut a corner. This bounds the length of the true way. */
function longestWay({ moves, options }, { before, after }) {
  const asked = moves.get(before.body)?.asked ?? { x: 0, y: 0 };
  const { stepHeight = 0, snap = 0, nudge = 0 } = options;
  const ownMove = Math.hypot(asked.x, asked.y) + 2 * stepHeight + snap + nudge;
  return Math.max(ownMove, 1.5 * distance(before.centre, after.centre)) + before.size / 2;
}

function fellThroughLedge({ before, after }, pieces) {
  const isOver = ({ left, right }, { x }) => left <= x && x <= right;
  const ledges = pieces.filter(
    ({ oneWay, top }) => oneWay && before.bounds.bottom <= top + TOUCH && after.bounds.bottom > top + TOUCH,
  );
  return [before, after].every(({ centre }) => ledges.some((ledge) => isOver(ledge, centre)));
}

function faultOf(call, track) {
  const { before, after } = track;
  const most = longestWay(call, track);
  const region = around([before.bounds, after.bounds], TOUCH);
  const pusher = call.options.response === "push" ? call.moves.keys().next().value : undefined;
  const dropsThrough = call.options.dropThrough && call.moves.has(before.body);
  const [barriers, ledges] = [[], []];
  const solids = call.solidsFor(track, region);
  const isWall = (solid) => solid.before === solid.after && solid.before.static;
  const wallsBeside = (solid) =>
    solids
      .filter((other) => other !== solid && isWall(other))
      .flatMap((other) => solidPieces(other.before, region));
  for (const solid of solids) {
    if (solid.before.body === pusher) continue;
    const stayed = solid.before === solid.after;
    // Of two that both moved, the one that is not blocked may have come to the other.
    if (!stayed && !call.blocks(before, solid)) continue;
    if (stayed && !dropsThrough) ledges.push(...solid.before.piecesIn(region));
    const was = solidPieces(solid.before, region);
    if (blocksLine(was, before.centre, before.centre)) continue;
    if (stayed) barriers.push(solid.before);
    if (!overlap(after.pieces, stayed ? was : solidPieces(solid.after, region))) continue;
    if (isWall(solid) && followsFlushWall(track, was, wallsBeside(solid))) continue;
    if (!overlap(before.pieces, was)) return `went into ${solid.after}`;
    if (stayed && isDeeper(track, was)) return `sank deeper into ${solid.after}`;
  }
  if (fellThroughLedge(track, ledges)) return "fell through a ledge";
  const crossed = barriers.find((solid) =>
    blocksLine(solidPieces(solid, region), before.centre, after.centre),
  );
  if (!crossed) return;
  const wider = around([region], most);
  const walls = call
    .solidsFor(track, wider)
    .filter((solid) => solid.before === solid.after && solid.before.body !== pusher)
    .map((solid) => solidPieces(solid.before, wider))
    .filter((pieces) => !blocksLine(pieces, before.centre, before.centre));
  if (!hasWayRound(walls.flat(), before.centre, after.centre, most)) return `went across ${crossed}`;
}

export function wallsHold(call) {
  for (const track of call.tracks) {
    const { before, after } = track;
    if (before === after || (call.options.response === "push" && call.moves.has(before.body))) continue;
    const fault = faultOf(call, track);
    if (fault) return `${before} ${fault}, and ended at (${after.x}, ${after.y})`;
  }
}
