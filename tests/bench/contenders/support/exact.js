// Slow, plain geometry for the right answers. A placed figure is a circle, or a list of convex pieces.
import { isSolid } from "./pixels.js";

const rectangle = (left, top, right, bottom) => [left, top, right, top, right, bottom, left, bottom];

/** Runs of solid pixels, each stretched down over the equal runs below it. */
function solidRectangles(pixels, anchor) {
  const all = [];
  const lastByRun = new Map();
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      if (!isSolid(pixels, x, y)) continue;
      const left = x;
      while (isSolid(pixels, x, y)) x++;
      const run = `${left} ${x}`;
      if (lastByRun.get(run)?.bottom !== y) {
        all.push({ left, right: x, top: y });
        lastByRun.set(run, all.at(-1));
      }
      lastByRun.get(run).bottom = y + 1;
    }
  }
  const [dx, dy] = [anchor * pixels.width, anchor * pixels.height];
  return all.map(({ left, top, right, bottom }) => rectangle(left - dx, top - dy, right - dx, bottom - dy));
}

const outlines = new WeakMap();

function outlinesOf(figure) {
  if (!outlines.has(figure)) {
    const { points, pixels, anchor, width, height } = figure;
    const convex = points ?? rectangle(-width / 2, -height / 2, width / 2, height / 2);
    outlines.set(figure, pixels ? solidRectangles(pixels, anchor) : [convex]);
  }
  return outlines.get(figure);
}

export function place(figure, x = 0, y = 0, rotation = 0, scale = 1) {
  if (figure.radius !== undefined) return { x, y, radius: figure.radius * scale };
  const [cos, sin] = [scale * Math.cos(rotation), scale * Math.sin(rotation)];
  const pieces = outlinesOf(figure).map((outline) => {
    const piece = { points: [], left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (let k = 0; k < outline.length; k += 2) {
      const px = x + cos * outline[k] - sin * outline[k + 1];
      const py = y + sin * outline[k] + cos * outline[k + 1];
      piece.points.push(px, py);
      piece.left = Math.min(piece.left, px);
      piece.right = Math.max(piece.right, px);
      piece.top = Math.min(piece.top, py);
      piece.bottom = Math.max(piece.bottom, py);
    }
    return piece;
  });
  return { pieces };
}

/** A point, in the form that can be tested against `other`. */
export function pointLike(other, x, y) {
  return place(other.pieces ? { points: [0, 0] } : { radius: 0 }, x, y);
}

/** A point has none. */
function edges(piece) {
  const { points } = piece;
  if (!piece.edges) {
    piece.edges = [];
    for (let k = 0; k < points.length && points.length > 2; k += 2) {
      const [x, y] = [points[k], points[k + 1]];
      piece.edges.push({ x, y, dx: points.at(k - 2) - x, dy: points.at(k - 1) - y });
    }
  }
  return piece.edges;
}

function support({ points }, x, y) {
  let most = -Infinity;
  for (let k = 0; k < points.length; k += 2) most = Math.max(most, points[k] * x + points[k + 1] * y);
  return most;
}

/** Each edge normal, with the range of q's shifts along it that keep the two shadows overlapping. */
function axes(p, q) {
  return edges(p)
    .concat(edges(q))
    .map(({ dx, dy }) => {
      const length = Math.sqrt(dx * dx + dy * dy);
      const [x, y] = [dy / length, -dx / length];
      return {
        x,
        y,
        low: -support(p, -x, -y) - support(q, x, y),
        high: support(p, x, y) + support(q, -x, -y),
      };
    });
}

const pieceDepth = (p, q) =>
  axes(p, q).reduce((least, { low, high }) => Math.min(least, -low, high), Infinity);

const boxesMeet = (p, q) => p.left < q.right && q.left < p.right && p.top < q.bottom && q.top < p.bottom;

const circleGap = (a, b) => Math.hypot(b.x - a.x, b.y - a.y) - a.radius - b.radius;

export function overlap(a, b) {
  if (!a.pieces) return circleGap(a, b) < 0;
  return a.pieces.some((p) => b.pieces.some((q) => boxesMeet(p, q) && pieceDepth(p, q) > 0));
}

/** Of two convex figures. Not positive when they are apart. */
export function depth(a, b) {
  return a.pieces ? pieceDepth(a.pieces[0], b.pieces[0]) : -circleGap(a, b);
}

function cornerToEdge({ points }, piece) {
  let least = Infinity;
  for (const { x, y, dx, dy } of edges(piece)) {
    for (let k = 0; k < points.length; k += 2) {
      const [px, py] = [points[k] - x, points[k + 1] - y];
      const along = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy)));
      least = Math.min(least, Math.hypot(px - along * dx, py - along * dy));
    }
  }
  return least;
}

export function distance(a, b) {
  if (overlap(a, b)) return 0;
  if (!a.pieces) return circleGap(a, b);
  let least = Infinity;
  for (const p of a.pieces) {
    for (const q of b.pieces) {
      const gapX = Math.max(0, p.left - q.right, q.left - p.right);
      const gapY = Math.max(0, p.top - q.bottom, q.top - p.bottom);
      if (gapX * gapX + gapY * gapY >= least * least) continue;
      least = Math.min(least, cornerToEdge(p, q), cornerToEdge(q, p));
    }
  }
  return least;
}

function circleSpan(a, b, moveX, moveY) {
  const [x, y, speed2] = [b.x - a.x, b.y - a.y, moveX ** 2 + moveY ** 2];
  const nearest = -(x * moveX + y * moveY) / speed2;
  const half = Math.sqrt(nearest ** 2 - (x * x + y * y - (a.radius + b.radius) ** 2) / speed2);
  return [nearest - half, nearest + half];
}

function pieceSpan(p, q, moveX, moveY) {
  let [enter, exit] = [-Infinity, Infinity];
  for (const { x, y, low, high } of axes(p, q)) {
    const speed = x * moveX + y * moveY;
    enter = Math.max(enter, Math.min(low / speed, high / speed));
    exit = Math.min(exit, Math.max(low / speed, high / speed));
  }
  return [enter, exit];
}

/** Whether q's box, moved without end either way, passes p's. */
function boxesCross(p, q, moveX, moveY) {
  const across =
    (p.left + p.right - q.left - q.right) * moveY - (p.top + p.bottom - q.top - q.bottom) * moveX;
  const width = p.right - p.left + q.right - q.left;
  const height = p.bottom - p.top + q.bottom - q.top;
  return Math.abs(across) <= width * Math.abs(moveY) + height * Math.abs(moveX);
}

/** `[enter, exit]` of the first unbroken overlap that meets times 0 to 1 while b moves, if there is one. */
export function firstSpan(a, b, moveX, moveY) {
  const spans = a.pieces ? [] : [circleSpan(a, b, moveX, moveY)];
  for (const p of a.pieces ?? []) {
    for (const q of b.pieces) if (boxesCross(p, q, moveX, moveY)) spans.push(pieceSpan(p, q, moveX, moveY));
  }
  const joined = [];
  for (const span of spans.filter(([enter, exit]) => enter < exit).sort((s, t) => s[0] - t[0])) {
    const last = joined.at(-1);
    // Spans that only abut stay apart: at that instant the figures fit exactly, which is touching.
    if (last && span[0] < last[1] - 1e-12) last[1] = Math.max(last[1], span[1]);
    else joined.push(span);
  }
  return joined.find(([enter, exit]) => enter < 1 && exit > 0);
}
