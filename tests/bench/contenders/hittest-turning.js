// hittest on shapes that turn: its sweep, sub-steps of its overlap test, and a world with turning bodies.
import { overlaps, sweep, World } from "../../../js/index.js";
import { filling, MISS, pairKeys } from "./support/outputs.js";
import { shapesOf } from "./support/shapes.js";

/** The cases, with each mover as a shape, a pose and a move. */
function staged({ cases }) {
  const movers = cases.flatMap(({ a, b }) => [a, b]);
  const shapes = shapesOf(movers.map(({ figure }) => figure));
  const stage = ({ x, y, rotation, moveX, moveY, turn }, i) => ({
    shape: shapes[i],
    pose: { x, y, rotation },
    move: { x: moveX, y: moveY, turn },
  });
  return cases.map(({ a, b }, i) => ({ a: stage(a, 2 * i), b: stage(b, 2 * i + 1) }));
}

export function sweeps(scene) {
  const cases = staged(scene);
  const options = { out: { time: 0.5, point: { x: 0.5, y: 0.5 }, normal: { x: 0.5, y: 0.5 } } };
  return filling(cases.length, (values) => {
    for (let i = 0; i < cases.length; i++) {
      const { a, b } = cases[i];
      const hit = sweep(a.shape, a.pose, a.move, b.shape, b.pose, b.move, options);
      values[i] = hit ? hit.time : MISS;
    }
  });
}

function advance(out, { pose, move }, time) {
  out.x = pose.x + move.x * time;
  out.y = pose.y + move.y * time;
  out.rotation = pose.rotation + move.turn * time;
}

/** Stops at the first sub-step that overlaps. */
export function subSteps(scene, { steps }) {
  const cases = staged(scene);
  const [poseA, poseB] = [0, 1].map(() => ({ x: 0.5, y: 0.5, rotation: 0.5 }));
  return filling(cases.length, (values) => {
    for (let i = 0; i < cases.length; i++) {
      const { a, b } = cases[i];
      values[i] = MISS;
      for (let step = 1; step <= steps; step++) {
        advance(poseA, a, step / steps);
        advance(poseB, b, step / steps);
        if (!overlaps(a.shape, poseA, b.shape, poseB)) continue;
        values[i] = step / steps;
        break;
      }
    }
  });
}

/** The crowd moves by one call, each blade turns by `setPose`, and pairs come out as ids. */
export function blades({ figures, count, start, positionsAt, blades }) {
  const world = new World();
  const add = (shape, i) => world.add(shape, { x: start[2 * i], y: start[2 * i + 1] }).id;
  const ids = Uint32Array.from(shapesOf(figures), add);
  const shapes = shapesOf(blades.map(({ figure }) => figure));
  const bodies = blades.map((blade, i) => world.add(shapes[i], blade, { turning: true }));
  const pose = { x: 0.5, y: 0.5, rotation: 0.5 };
  const out = new Uint32Array(16 * count);
  let found = 0;
  return {
    run(tick) {
      world.setPositions(ids, positionsAt(tick));
      for (let i = 0; i < blades.length; i++) {
        pose.x = blades[i].x;
        pose.y = blades[i].y;
        pose.rotation = blades[i].turn * tick;
        bodies[i].setPose(pose);
      }
      found = world.step();
      world.pairIds(out);
    },
    // A new world gives out its ids in order, so they are the scene's indexes.
    read: () => ({ pairs: pairKeys(out, found) }),
  };
}
