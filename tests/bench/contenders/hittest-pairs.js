// hittest's queries between two shapes, with one pose object and one result object for all calls.
import * as hittest from "../../../js/index.js";
import { filling, MISS } from "./support/outputs.js";
import { shapesOf } from "./support/shapes.js";

const vector = () => ({ x: 0.5, y: 0.5 });

/** A figure may also be a square tile map. One that is `searched` goes in a compound, where no fast path sees it. */
function shapesIn(figures, searched) {
  const [{ columns, cellSide, cells }] = figures;
  if (cells) return [hittest.grid({ columns, rows: columns, cellWidth: cellSide, cells })];
  return shapesOf(figures).map((shape) => (searched ? hittest.compound([{ shape }]) : shape));
}

/** The same cases, each turned as a whole about a's origin by an angle of its own. No answer changes. */
function turnedWhole(scene) {
  const angles = scene.x.map((_, i) => 0.1 + ((0.618 * i) % 6));
  const turn = (xs, ys) => [
    xs.map((x, i) => x * Math.cos(angles[i]) - ys[i] * Math.sin(angles[i])),
    xs.map((x, i) => x * Math.sin(angles[i]) + ys[i] * Math.cos(angles[i])),
  ];
  const [[x, y], [moveX, moveY]] = [turn(scene.x, scene.y), turn(scene.moveX, scene.moveY)];
  return { ...scene, x, y, moveX, moveY, rotation: scene.rotation.map((own, i) => own + angles[i]), angles };
}

/**
 * `ask(shapeA, poseA, shapeB, poseB, moveB, values, i)` answers case i. A pose has only the fields that the scene
 * varies. With `turned`, a is turned too.
 */
function eachCase(scene, ask, { width = 1, searched, turned }) {
  const { calls, figuresA, figuresB, a, b, x, y, rotation, scale, moveX, moveY, angles } = turned
    ? turnedWhole(scene)
    : scene;
  const [shapesA, shapesB] = [shapesIn(figuresA, searched), shapesIn(figuresB)];
  const turns = rotation.some((angle) => angle !== 0);
  const scales = scale.some((factor) => factor !== 1);
  const moves = moveX.some((length) => length !== 0);
  const poseA = turned ? { x: 0, y: 0, rotation: 0.5 } : { x: 0, y: 0 };
  const pose = vector();
  const move = vector();
  if (turns) pose.rotation = 0.5;
  if (scales) pose.scale = 0.5;
  return filling(width * calls, (values) => {
    for (let i = 0; i < calls; i++) {
      pose.x = x[i];
      pose.y = y[i];
      if (turned) poseA.rotation = angles[i];
      if (turns) pose.rotation = rotation[i];
      if (scales) pose.scale = scale[i];
      if (moves) {
        move.x = moveX[i];
        move.y = moveY[i];
      }
      ask(shapesA[a[i]], poseA, shapesB[b[i]], pose, move, values, i);
    }
  });
}

export function overlaps(scene, settings) {
  const ask = (a, poseA, b, pose, _move, values, i) => {
    values[i] = +hittest.overlaps(a, poseA, b, pose);
  };
  return eachCase(scene, ask, settings);
}

export function contains(scene, settings) {
  const ask = (a, poseA, _b, point, _move, values, i) => {
    values[i] = +hittest.contains(a, poseA, point);
  };
  return eachCase(scene, ask, settings);
}

/** With `hitsOnly` the answer is whether there is a contact, for shapes whose depth has no single right value. */
export function contact(scene, settings) {
  const { hitsOnly } = settings;
  const options = { out: { normal: vector(), depth: 0.5, point: vector() } };
  const ask = (a, poseA, b, pose, _move, values, i) => {
    const found = hittest.contact(b, pose, a, poseA, options);
    if (hitsOnly) values[i] = found ? 1 : 0;
    else values[i] = found ? found.depth : MISS;
  };
  return eachCase(scene, ask, settings);
}

export function distance(scene, settings) {
  const options = { out: { distance: 0.5, pointA: vector(), pointB: vector() } };
  const ask = (a, poseA, b, pose, _move, values, i) => {
    values[i] = hittest.distance(a, poseA, b, pose, options).distance;
  };
  return eachCase(scene, ask, settings);
}

const reusedHit = () => ({ out: { time: 0.5, point: vector(), normal: vector() } });

/** With `startsOnly` the answer is whether the ray starts inside. */
export function raycast(scene, settings) {
  const { startsOnly } = settings;
  const [to, options] = [vector(), reusedHit()];
  const ask = (a, poseA, _b, from, move, values, i) => {
    to.x = from.x + move.x;
    to.y = from.y + move.y;
    const hit = hittest.raycast(a, poseA, from, to, options);
    if (startsOnly) values[i] = hit?.time === 0 ? 1 : 0;
    else values[i] = hit ? hit.time : MISS;
  };
  return eachCase(scene, ask, settings);
}

export function sweep(scene, settings) {
  const options = reusedHit();
  const ask = (a, poseA, b, pose, move, values, i) => {
    const hit = hittest.sweep(b, pose, move, a, poseA, undefined, options);
    values[i] = hit ? hit.time : MISS;
  };
  return eachCase(scene, ask, settings);
}

export function overlapTimes(scene, settings) {
  const ask = (a, poseA, b, pose, move, values, i) => {
    const span = hittest.overlapTimes(b, pose, move, a, poseA);
    values[2 * i] = span ? span.enter : MISS;
    values[2 * i + 1] = span ? span.exit : MISS;
  };
  return eachCase(scene, ask, { ...settings, width: 2 });
}

export function overlapArea(scene, settings) {
  const ask = (a, poseA, b, pose, _move, values, i) => {
    values[i] = a.overlap(poseA, b, pose).count;
  };
  return eachCase(scene, ask, settings);
}
