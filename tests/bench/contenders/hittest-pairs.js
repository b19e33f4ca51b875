// hittest's queries between two shapes, with one pose object and one result object for all calls.
import * as hittest from "../../../js/index.js";
import { filling, MISS } from "./support/outputs.js";
import { shapesOf } from "./support/shapes.js";

const vector = () => ({ x: 0.5, y: 0.5 });
const ORIGIN = { x: 0, y: 0 };

/** A figure may also be a square tile map. One that is `searched` goes in a compound, where no fast path sees it. */
function shapesIn(figures, searched) {
  const [{ columns, cellSide, cells }] = figures;
  if (cells) return [hittest.grid({ columns, rows: columns, cellWidth: cellSide, cells })];
  return shapesOf(figures).map((shape) => (searched ? hittest.compound([{ shape }]) : shape));
}

/** `ask(shapeA, shapeB, poseB, moveB, values, i)` answers case i. A pose has only the fields that the scene varies. */
function eachCase(
  { calls, figuresA, figuresB, a, b, x, y, rotation, scale, moveX, moveY },
  ask,
  { width = 1, searched } = {},
) {
  const [shapesA, shapesB] = [shapesIn(figuresA, searched), shapesIn(figuresB)];
  const turns = rotation.some((angle) => angle !== 0);
  const scales = scale.some((factor) => factor !== 1);
  const moves = moveX.some((length) => length !== 0);
  const pose = vector();
  const move = vector();
  if (turns) pose.rotation = 0.5;
  if (scales) pose.scale = 0.5;
  return filling(width * calls, (values) => {
    for (let i = 0; i < calls; i++) {
      pose.x = x[i];
      pose.y = y[i];
      if (turns) pose.rotation = rotation[i];
      if (scales) pose.scale = scale[i];
      if (moves) {
        move.x = moveX[i];
        move.y = moveY[i];
      }
      ask(shapesA[a[i]], shapesB[b[i]], pose, move, values, i);
    }
  });
}

export const overlaps = (scene) =>
  eachCase(scene, (a, b, pose, _move, values, i) => {
    values[i] = +hittest.overlaps(a, ORIGIN, b, pose);
  });

export const contains = (scene) =>
  eachCase(scene, (a, _b, point, _move, values, i) => {
    values[i] = +hittest.contains(a, ORIGIN, point);
  });

/** With `hitsOnly` the answer is whether there is a contact, for shapes whose depth has no single right value. */
export function contact(scene, { hitsOnly, searched }) {
  const options = { out: { normal: vector(), depth: 0.5, point: vector() } };
  return eachCase(
    scene,
    (a, b, pose, _move, values, i) => {
      const found = hittest.contact(b, pose, a, ORIGIN, options);
      if (hitsOnly) values[i] = found ? 1 : 0;
      else values[i] = found ? found.depth : MISS;
    },
    { searched },
  );
}

export function distance(scene) {
  const options = { out: { distance: 0.5, pointA: vector(), pointB: vector() } };
  return eachCase(scene, (a, b, pose, _move, values, i) => {
    values[i] = hittest.distance(a, ORIGIN, b, pose, options).distance;
  });
}

const reusedHit = () => ({ out: { time: 0.5, point: vector(), normal: vector() } });

/** With `startsOnly` the answer is whether the ray starts inside. */
export function raycast(scene, { startsOnly, searched }) {
  const [to, options] = [vector(), reusedHit()];
  return eachCase(
    scene,
    (a, _b, from, move, values, i) => {
      to.x = from.x + move.x;
      to.y = from.y + move.y;
      const hit = hittest.raycast(a, ORIGIN, from, to, options);
      if (startsOnly) values[i] = hit?.time === 0 ? 1 : 0;
      else values[i] = hit ? hit.time : MISS;
    },
    { searched },
  );
}

export function sweep(scene) {
  const options = reusedHit();
  return eachCase(scene, (a, b, pose, move, values, i) => {
    const hit = hittest.sweep(b, pose, move, a, ORIGIN, undefined, options);
    values[i] = hit ? hit.time : MISS;
  });
}

export function overlapTimes(scene) {
  const ask = (a, b, pose, move, values, i) => {
    const span = hittest.overlapTimes(b, pose, move, a, ORIGIN);
    values[2 * i] = span ? span.enter : MISS;
    values[2 * i + 1] = span ? span.exit : MISS;
  };
  return eachCase(scene, ask, { width: 2 });
}

export const overlapArea = (scene) =>
  eachCase(scene, (a, b, pose, _move, values, i) => {
    values[i] = a.overlap(ORIGIN, b, pose).count;
  });
