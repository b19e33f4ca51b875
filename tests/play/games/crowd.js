// A crowd of all weights that presses after a flag, moved as the manual moves one: positions in, `separate`, out.
import { arena, stepAlong } from "./support/arena.js";
import { draw, freshState, oneOf } from "./support/chance.js";
import { addTerrain, CENTRED, sizeOf } from "./support/terrain.js";

const [LEVEL, PEOPLE] = [1, 2];
const [COUNT, PACE, FLAG_PACE] = [80, 1, 3];

export function start(hittest, { seed, terrain, size = 1 }) {
  const { box, circle, World } = hittest;
  const [world, state] = [new World({ up: null }), freshState(seed)];
  const { rows, crossings } = arena(state, Math.round(3 * Math.sqrt(size)), Math.round(2 * Math.sqrt(size)));
  addTerrain(hittest, world, rows, terrain, LEVEL);

  const shapes = [circle(5), circle(5), circle(4), circle(8), box(10, 10, CENTRED)];
  const people = Array.from({ length: COUNT * size }, (_, i) => {
    const weight = i % COUNT === 0 ? Infinity : oneOf(state, [1, 1, 1, 0.25, 10]);
    // The members of a family walk through each other.
    const group = draw(state) < 0.1 ? oneOf(state, [1, 2]) : 0;
    return world.add(oneOf(state, shapes), oneOf(state, crossings), { layer: PEOPLE, weight, group }).id;
  });
  const flags = Array.from({ length: size }, () => ({ ...oneOf(state, crossings) }));
  return { world, state: Object.assign(state, sizeOf(rows), { people, flags, passes: 1 + (seed % 2) }) };
}

export function resume(_hittest, world, state) {
  const ids = Uint32Array.from(state.people);
  const [xy, step] = [new Float64Array(2 * ids.length), new Float64Array(2)];
  const options = { passes: state.passes };
  const clamp = (value, most) => Math.max(0, Math.min(most, value));

  return (input) => {
    // A flag may go into the outer wall, so that the crowd presses on it.
    for (const flag of state.flags) {
      flag.x = clamp(flag.x + FLAG_PACE * input.x, state.width);
      flag.y = clamp(flag.y + FLAG_PACE * input.y, state.height);
    }
    world.getPositions(ids, xy);
    for (let k = 0; k < xy.length; k += 2) {
      const flag = state.flags[Math.floor(k / 2 / COUNT)];
      if (input.calm) stepAlong(step, 0, input.x, input.y, PACE);
      else stepAlong(step, 0, flag.x - xy[k], flag.y - xy[k + 1], PACE);
      xy[k] += step[0];
      xy[k + 1] += step[1];
    }
    world.setPositions(ids, xy);
    state.score += world.separate(options);
    state.frame++;
  };
}
