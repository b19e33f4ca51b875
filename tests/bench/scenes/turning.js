// Shapes that turn as they move: batches of two-shape sweeps, and spinning blades in a crowd.
//
// A mover is `{ figure, x, y, rotation, moveX, moveY, turn }`, and a case is two of them that start apart.
import { overlap, place } from "../contenders/support/exact.js";
import { circles } from "./crowds.js";
import { randomBox, spriteFigure, TURN } from "./figures.js";

/** 100 by 4 pixels, turning about the middle of one end. */
const BLADE = { points: [0, -2, 100, -2, 100, 2, 0, 2] };
const AT_REST = { x: 0, y: 0, rotation: 0, moveX: 0, moveY: 0, turn: 0 };

const eitherWay = (random, low, high) => random.pick([-1, 1]) * random.range(low, high);
const placed = ({ figure, x, y, rotation }) => place(figure, x, y, rotation);

function towards(random, length) {
  const heading = random() * TURN;
  return [length * Math.cos(heading), length * Math.sin(heading)];
}

function batch(calls, draw) {
  const cases = [];
  while (cases.length < calls) {
    const [a, b] = draw().map((mover) => ({ figure: mover.figure, ...AT_REST, ...mover }));
    if (!overlap(placed(a), placed(b))) cases.push({ a, b });
  }
  return { calls, cases, checkTicks: [0] };
}

/** A blade swings by 60 to 120 degrees and moves up to 10 pixels. A small box stands anywhere within its reach. */
export function swings({ random, calls }) {
  const targets = Array.from({ length: 16 }, () => randomBox(random, 2, 16));
  return batch(calls, () => {
    const [moveX, moveY] = towards(random, random.range(0, 10));
    const [x, y] = towards(random, 100 * Math.sqrt(random()));
    const turn = eitherWay(random, TURN / 6, TURN / 3);
    return [
      { figure: BLADE, rotation: random() * TURN, moveX, moveY, turn },
      { figure: random.pick(targets), x, y },
    ];
  });
}

/** Two sprites each turn about their centre by up to a quarter turn, and one moves by up to 30 pixels. */
export function turningSpritePairs({ random, sprites, calls }) {
  const figures = sprites.map((pixels) => spriteFigure(pixels, 0.5));
  const spinner = () => ({
    figure: random.pick(figures),
    rotation: random() * TURN,
    turn: eitherWay(random, TURN / 32, TURN / 4),
  });
  const halfLength = ({ figure: { pixels } }) => Math.max(pixels.width, pixels.height) / 2;
  return batch(calls, () => {
    const [a, b] = [spinner(), spinner()];
    const [x, y] = towards(random, random.range(0.5, 1) * (halfLength(a) + halfLength(b)));
    const [moveX, moveY] = towards(random, random.range(0, 30));
    return [a, { ...b, x, y, moveX, moveY }];
  });
}

/** The crowd of `circles`, and blades that each spin on one spot by 0.1 to 0.5 radians a frame. */
export function bladesAmongCircles({ random, count, blades }) {
  const crowd = circles({ random, count });
  const spot = () => random() * crowd.side;
  const blade = () => ({
    figure: BLADE,
    ...AT_REST,
    x: spot(),
    y: spot(),
    turn: eitherWay(random, 0.1, 0.5),
  });
  return { ...crowd, blades: Array.from({ length: blades }, blade) };
}
