// The right answers for shapes that turn, by plain conservative advancement of each pair of convex pieces.
import { mapShared, reachOf } from "../scenes/figures.js";
import { pairs } from "./reference.js";
import { depth, place } from "./support/exact.js";
import { MISS, pairKey } from "./support/outputs.js";

/** Pieces this near have met. */
const NEAR = 1e-9;

/** Each convex piece as a figure, with a circle round it. */
function piecesOf(figure) {
  if (figure.radius !== undefined) return [{ figure, x: 0, y: 0, radius: figure.radius }];
  return place(figure).pieces.map(({ points, left, top, right, bottom }) => ({
    figure: { points },
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    radius: Math.hypot(right - left, bottom - top) / 2,
  }));
}

/** Where a piece's circle is, and the pose of its mover, at a time. */
function at({ x, y, rotation, moveX, moveY, turn }, piece, time) {
  const pose = [x + moveX * time, y + moveY * time, rotation + turn * time];
  const [cos, sin] = [Math.cos(pose[2]), Math.sin(pose[2])];
  return { pose, x: pose[0] + cos * piece.x - sin * piece.y, y: pose[1] + sin * piece.x + cos * piece.y };
}

/** The gap between a circle and a piece that is an upright box in its own coordinates, as a blade is. */
function gapToCircle({ points }, [x, y, rotation], centre, radius) {
  const [dx, dy, cos, sin] = [centre.x - x, centre.y - y, Math.cos(rotation), Math.sin(rotation)];
  const outside = (value, low, high) => Math.max(low - value, value - high, 0);
  const along = outside(cos * dx + sin * dy, points[0], points[4]);
  return Math.hypot(along, outside(cos * dy - sin * dx, points[1], points[5])) - radius;
}

/** When two pieces first meet, or `until` if that is sooner. Only the second may be a circle. */
function meeting(a, p, b, q, until) {
  const rim = (mover, piece) => Math.abs(mover.turn) * (Math.hypot(piece.x, piece.y) + piece.radius);
  const speed = Math.hypot(a.moveX - b.moveX, a.moveY - b.moveY) + rim(a, p) + rim(b, q);
  for (let time = 0; time < until; ) {
    const [ofA, ofB] = [at(a, p, time), at(b, q, time)];
    let gap = Math.hypot(ofA.x - ofB.x, ofA.y - ofB.y) - p.radius - q.radius;
    if (gap < 1 && !q.figure.points) gap = gapToCircle(p.figure, ofA.pose, ofB, q.radius);
    else if (gap < 1) gap = -depth(place(p.figure, ...ofA.pose), place(q.figure, ...ofB.pose));
    if (gap < NEAR) return time;
    time += gap / speed;
  }
  return until;
}

function firstMeeting(a, b) {
  const [piecesA, piecesB] = mapShared([a.figure, b.figure], piecesOf);
  let first = 1;
  for (const p of piecesA) for (const q of piecesB) first = meeting(a, p, b, q, first);
  return first < 1 ? first : MISS;
}

export const sweepTimes = ({ cases }) => ({
  run() {},
  read: () => ({ values: cases.map(({ a, b }) => firstMeeting(a, b)) }),
});

/** The crowd's own pairs, and those of each blade on its way from the tick before. */
export function bladePairs(scene) {
  const { figures, count, blades, positionsAt } = scene;
  const crowd = pairs(scene);
  let now = 0;
  const swept = () => {
    const [from, to] = [positionsAt(now - 1), positionsAt(now)];
    const circle = (figure, i) => {
      const [x, y] = [from[2 * i], from[2 * i + 1]];
      return { figure, x, y, rotation: 0, moveX: to[2 * i] - x, moveY: to[2 * i + 1] - y, turn: 0 };
    };
    const movers = [
      ...figures.map(circle),
      ...blades.map((blade) => ({ ...blade, rotation: blade.turn * (now - 1) })),
    ];
    const reaches = movers.map(({ figure, moveX, moveY }) => reachOf(figure) + Math.hypot(moveX, moveY));
    const keys = [];
    for (let i = count; i < movers.length; i++) {
      for (let k = 0; k < i; k++) {
        const [a, b] = [movers[i], movers[k]];
        if (Math.hypot(a.x - b.x, a.y - b.y) <= reaches[i] + reaches[k] && firstMeeting(a, b) !== MISS)
          keys.push(pairKey(i, k));
      }
    }
    return keys;
  };
  return {
    run(tick) {
      now = tick;
      crowd.run(tick);
    },
    read: () => ({ pairs: [...crowd.read().pairs, ...swept()] }),
  };
}
