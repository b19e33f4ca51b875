// flatbush as the broad phase, with hand-written exact tests. Its index is static, so moving bodies rebuild it.
import Flatbush from "flatbush";
import { mapShared } from "../scenes/figures.js";
import { listing } from "./support/outputs.js";
import { alphaOverlap, packedOverlap, packSprite, sampledOverlap } from "./support/pixels.js";

/**
 * `halves` holds each body's half width and half height. Hits are taken in the filter function, as the README
 * advises, so that no array of results is filled.
 */
function eachBoxPair(xy, halves, nodeSize, visit) {
  const index = new Flatbush(halves.length / 2, nodeSize);
  for (let k = 0; k < halves.length; k += 2) {
    index.add(xy[k] - halves[k], xy[k + 1] - halves[k + 1], xy[k] + halves[k], xy[k + 1] + halves[k + 1]);
  }
  index.finish();
  let i = 0;
  const filter = (j) => {
    if (j > i) visit(i, j);
    return false;
  };
  for (let k = 0; k < halves.length; k += 2, i++) {
    index.search(
      xy[k] - halves[k],
      xy[k + 1] - halves[k + 1],
      xy[k] + halves[k],
      xy[k + 1] + halves[k + 1],
      filter,
    );
  }
}

export function circles({ figures, count, positionsAt }, { nodeSize }) {
  const halves = Float64Array.from(figures.flatMap(({ radius }) => [radius, radius]));
  return listing(count, (pairs, tick) => {
    const xy = positionsAt(tick);
    eachBoxPair(xy, halves, nodeSize, (i, j) => {
      const dx = xy[2 * j] - xy[2 * i];
      const dy = xy[2 * j + 1] - xy[2 * i + 1];
      const reach = halves[2 * i] + halves[2 * j];
      if (dx * dx + dy * dy < reach * reach) pairs.push(i, j);
    });
  });
}

export function sprites({ figures, count, positionsAt }, { nodeSize, packed }) {
  const halves = Float64Array.from(figures.flatMap(({ pixels }) => [pixels.width / 2, pixels.height / 2]));
  const images = mapShared(figures, ({ pixels }) => (packed ? packSprite(pixels) : pixels));
  const overlap = packed ? packedOverlap : alphaOverlap;
  return listing(count, (pairs, tick) => {
    const xy = positionsAt(tick);
    const corner = (k) => (xy[k] - halves[k]) | 0;
    eachBoxPair(xy, halves, nodeSize, (i, j) => {
      const dx = corner(2 * j) - corner(2 * i);
      const dy = corner(2 * j + 1) - corner(2 * i + 1);
      if (overlap(images[i], images[j], dx, dy)) pairs.push(i, j);
    });
  });
}

export function turningSprites({ figures, count, positionsAt, anglesAt }, { nodeSize }) {
  const [halves, cos, sin] = [2 * count, count, count].map((length) => new Float64Array(length));
  const images = figures.map((figure) => figure.pixels);
  return listing(count, (pairs, tick) => {
    const [xy, angles] = [positionsAt(tick), anglesAt(tick)];
    for (let i = 0; i < count; i++) {
      const { width, height } = images[i];
      cos[i] = Math.cos(angles[i]);
      sin[i] = Math.sin(angles[i]);
      halves[2 * i] = (Math.abs(cos[i]) * width + Math.abs(sin[i]) * height) / 2;
      halves[2 * i + 1] = (Math.abs(sin[i]) * width + Math.abs(cos[i]) * height) / 2;
    }
    eachBoxPair(xy, halves, nodeSize, (i, j) => {
      const dx = xy[2 * j] - xy[2 * i];
      const dy = xy[2 * j + 1] - xy[2 * i + 1];
      const x = dx * cos[i] + dy * sin[i] + images[i].width / 2;
      const y = dy * cos[i] - dx * sin[i] + images[i].height / 2;
      const cosBetween = cos[j] * cos[i] + sin[j] * sin[i];
      const sinBetween = sin[j] * cos[i] - cos[j] * sin[i];
      if (sampledOverlap(images[i], images[j], x, y, cosBetween, sinBetween)) pairs.push(i, j);
    });
  });
}

/** The targets are indexed once. Each bullet searches the box of its path and tests the path's nearest point. */
export function bullets({ figures, count, moving, start, positionsAt }, { nodeSize }) {
  const radii = Float64Array.from(figures, (figure) => figure.radius);
  const index = new Flatbush(count - moving, nodeSize);
  for (let j = moving; j < count; j++) {
    const [x, y] = [start[2 * j], start[2 * j + 1]];
    index.add(x - radii[j], y - radii[j], x + radii[j], y + radii[j]);
  }
  index.finish();
  return listing(count, (pairs, tick) => {
    const [from, to] = [positionsAt(Math.max(0, tick - 1)), positionsAt(tick)];
    let i = 0;
    const filter = (target) => {
      const j = target + moving;
      const moveX = to[2 * i] - from[2 * i];
      const moveY = to[2 * i + 1] - from[2 * i + 1];
      const x = start[2 * j] - from[2 * i];
      const y = start[2 * j + 1] - from[2 * i + 1];
      const along = Math.max(0, Math.min(1, (x * moveX + y * moveY) / (moveX * moveX + moveY * moveY || 1)));
      if ((x - along * moveX) ** 2 + (y - along * moveY) ** 2 < (radii[i] + radii[j]) ** 2) pairs.push(i, j);
      return false;
    };
    for (; i < moving; i++) {
      const left = Math.min(from[2 * i], to[2 * i]) - radii[i];
      const right = Math.max(from[2 * i], to[2 * i]) + radii[i];
      const top = Math.min(from[2 * i + 1], to[2 * i + 1]) - radii[i];
      const bottom = Math.max(from[2 * i + 1], to[2 * i + 1]) + radii[i];
      index.search(left, top, right, bottom, filter);
    }
  });
}
