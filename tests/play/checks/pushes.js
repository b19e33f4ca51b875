// Who may move whom: shoves are reported, a pusher leaves only the crushed inside it, and groups and weights hold.
import { distance, overlap, TOUCH } from "./geometry.js";
import { solidPieces } from "./walls.js";

export function shovesAreReported({ name, moves, result, tracks }) {
  if (name !== "moveAndCollide") return;
  for (const { before, after } of tracks) {
    if (moves.has(before.body)) continue;
    const reports = result.shoved.filter(({ body }) => body === before.body);
    const went = { x: after.x - before.x, y: after.y - before.y };
    if (reports.length > 1 || distance(reports[0]?.move ?? { x: 0, y: 0 }, went) > TOUCH) {
      return `${before} went by (${went.x}, ${went.y}), but shoved says ${JSON.stringify(reports.map(({ move }) => move))}`;
    }
  }
}

/** A turning sweep stops within 1e-4 pixel. */
const TURN_TOLERANCE = 1e-3;

export function pushersClearTheirWay(call) {
  if (call.options.response !== "push") return;
  const pusher = call.tracks.find(({ before }) => call.moves.has(before.body));
  for (const track of call.tracks) {
    const { before, after } = track;
    if (
      !before.enabled ||
      before.static ||
      !call.blocks(pusher.before, track) ||
      call.result.crushed.includes(before.body)
    )
      continue;
    if (!overlap(after.pieces, solidPieces(pusher.after), TURN_TOLERANCE)) continue;
    if (!overlap(before.pieces, pusher.before.pieces))
      return `${before} was left inside ${pusher.after}, but is not crushed`;
  }
}

export function groupsNeverMeet({ name, moves, result }) {
  if (name !== "moveAndCollide") return;
  const [mover] = moves.keys();
  const met = result.hits.find(({ body }) => mover.group && body.group === mover.group);
  if (met) return `body ${mover.id} hit body ${met.body.id} of its own group`;
}

export function infiniteWeightStays(call) {
  if (call.name !== "separate") return;
  const heavy = call.tracks.filter(({ before }) => before.body.weight === Infinity);
  for (const track of heavy) {
    const { before, after } = track;
    if (before === after) continue;
    const rivals = [...call.solidsFor(track, before.bounds), ...heavy.filter((other) => other !== track)];
    const isPressed = rivals.some((rival) =>
      overlap(before.pieces, rival.before.piecesIn(before.bounds), -TOUCH),
    );
    if (!isPressed) return `${before} weighs Infinity, but was pushed to (${after.x}, ${after.y})`;
  }
}
