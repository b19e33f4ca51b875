// Boxes walking on tiles: hittest, and the mover that a game would write by hand. Each reports where they are.
import { box, grid, World } from "../../../js/index.js";
import { filling } from "./support/outputs.js";

const [WALKERS, MAP] = [1, 2];

function populate({ columns, side, cells, width, height, count, starts }) {
  const world = new World();
  world.add(
    grid({ columns, rows: columns, cellWidth: side, cells }),
    { x: 0, y: 0 },
    { static: true, layer: MAP },
  );
  const shape = box(width, height);
  const bodies = Array.from({ length: count }, (_, i) =>
    world.add(shape, { x: starts[2 * i], y: starts[2 * i + 1] }, { layer: WALKERS, collidesWith: MAP }),
  );
  return { world, bodies };
}

export function oneByOne(scene) {
  const { world, bodies } = populate(scene);
  const options = { out: world.moveAndCollide(bodies[0], 0, 0) };
  return filling(2 * scene.count, (xy, tick) => {
    const moves = scene.movesAt(tick);
    for (let i = 0; i < bodies.length; i++) {
      world.moveAndCollide(bodies[i], moves[2 * i], moves[2 * i + 1], options);
      xy[2 * i] = bodies[i].x;
      xy[2 * i + 1] = bodies[i].y;
    }
  });
}

export function inBulk(scene) {
  const { world, bodies } = populate(scene);
  const ids = Uint32Array.from(bodies, (body) => body.id);
  const moves = new Float64Array(2 * scene.count);
  const options = { flags: new Uint8Array(scene.count) };
  return filling(2 * scene.count, (xy, tick) => {
    moves.set(scene.movesAt(tick));
    world.moveMany(ids, moves, options);
    world.getPositions(ids, xy);
  });
}

/** Moves in x, tests the cells under the leading edge and snaps back; then the same in y. It can tunnel. */
export function axisByAxis({ columns, side, cells, width, height, count, starts, movesAt }) {
  const per = 1 / side;
  const inset = 1e-9;
  const flags = new Uint8Array(count);
  const walkers = filling(2 * count, (xy, tick) => {
    const moves = movesAt(tick);
    for (let i = 0; i < count; i++) {
      const dx = moves[2 * i];
      const dy = moves[2 * i + 1];
      let x = xy[2 * i] + dx;
      let y = xy[2 * i + 1];
      let met = 0;
      const column = ((dx > 0 ? x + width - inset : x) * per) | 0;
      for (let row = (y * per) | 0, last = ((y + height - inset) * per) | 0; row <= last; row++) {
        if (cells[row * columns + column] === 0) continue;
        x = dx > 0 ? column * side - width : (column + 1) * side;
        met = 2;
        break;
      }
      y += dy;
      const row = ((dy > 0 ? y + height - inset : y) * per) | 0;
      for (let at = (x * per) | 0, last = ((x + width - inset) * per) | 0; at <= last; at++) {
        if (cells[row * columns + at] === 0) continue;
        y = dy > 0 ? row * side - height : (row + 1) * side;
        met |= dy > 0 ? 1 : 4;
        break;
      }
      xy[2 * i] = x;
      xy[2 * i + 1] = y;
      flags[i] = met;
    }
  });
  walkers.read().values.set(starts);
  return walkers;
}
