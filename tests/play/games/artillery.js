// Soldiers on hills lob grenades, which bounce, roll, and dig craters. On pixels, some heap up earth instead.
import { between, draw, freshState, oneOf } from "./support/chance.js";
import { addTerrain, CENTRED, dig, ORIGIN, sizeOf, TILE, walled } from "./support/terrain.js";

const [BEDROCK, EARTH, SOLDIER, GRENADE] = [1, 2, 4, 8];
const [GRAVITY, MAX_FALL, FUSE, BLAST] = [0.25, 10, 240, 15];
const [ROWS, LOWEST, HIGHEST] = [14, 3, 8];

const WALK = { stepHeight: 4, snap: 4, collidesWith: BEDROCK | EARTH | SOLDIER };
const BOUNCES = [
  { response: "bounce", restitution: 0.5, friction: 0.3 },
  { response: "bounce", restitution: 0.7, friction: 0.15 },
  { response: "bounce", restitution: 0, friction: 0.8 },
];

/** Flats, slopes of both pitches and cliffs, as columns from the top down. */
function hills(state, width) {
  const columns = [];
  let height = LOWEST + 2;
  while (columns.length < width) {
    const way = height === LOWEST ? 1 : height === HIGHEST ? -1 : oneOf(state, [-1, 1]);
    const tops = oneOf(state, way > 0 ? ["/", "/", "12", "#"] : ["L", "L", "34", "."]);
    const below = Math.min(height, height + way);
    for (const top of tops) columns.push((top + "#".repeat(below)).padStart(ROWS, "."));
    height += way;
    if (draw(state) < 0.3) columns.push("#".repeat(height).padStart(ROWS, "."));
  }
  return Array.from({ length: ROWS }, (_, row) =>
    columns
      .slice(0, width)
      .map((column) => column[row])
      .join(""),
  );
}

export function start(hittest, { seed, terrain, size = 1 }) {
  const { box, capsule, circle, World } = hittest;
  const [world, state] = [new World(), freshState(seed)];
  const earth = hills(state, 36 * size);
  const frame = walled(earth.map((row) => ".".repeat(row.length)));
  addTerrain(hittest, world, frame, terrain === "pixels" ? "tiles" : terrain, BEDROCK);
  addTerrain(
    hittest,
    world,
    [frame[0].replaceAll("#", "."), ...earth.map((row) => `.${row}.`)],
    terrain,
    EARTH,
  );
  Object.assign(state, sizeOf(frame), { size, grenades: [] });

  const shapes = [box(8, 12, CENTRED), capsule({ x: 0, y: -2 }, { x: 0, y: 2 }, 4), circle(5)];
  state.soldiers = Array.from({ length: 4 * size }, (_, i) => {
    const place = { x: Math.round(between(state, 2 * TILE, state.width - 2 * TILE)), y: 2 * TILE };
    return {
      id: world.add(oneOf(state, shapes), place, { layer: SOLDIER, group: i + 1 }).id,
      facing: 1,
      fall: 0,
    };
  });
  // Bodies that stay disabled keep the grenades' shapes, in a copy of the world too.
  const grenades = [
    circle(2),
    circle(3),
    circle(4),
    box(5, 5, CENTRED),
    capsule({ x: -2, y: 0 }, { x: 2, y: 0 }, 2),
  ];
  state.patterns = grenades.map((shape) => world.add(shape, ORIGIN, { enabled: false }).id);
  return { world, state };
}

export function resume({ circle }, world, state) {
  const blast = circle(BLAST);

  function walk(soldier, input) {
    if (draw(state) < 0.01) soldier.facing = oneOf(state, [-1, 0, 1]);
    const pace = input.calm || soldier === state.soldiers[0] ? input.x : soldier.facing;
    const moved = world.moveAndCollide(
      world.body(soldier.id),
      pace,
      Math.min(soldier.fall + GRAVITY, MAX_FALL),
      WALK,
    );
    const jumps = !input.calm && moved.ground && moved.wall && draw(state) < 0.1;
    soldier.fall = jumps ? -4 : moved.ground ? 0 : moved.velocity.y;
  }

  function lob() {
    const { x, y, group } = world.body(oneOf(state, state.soldiers).id);
    const { shape } = world.body(oneOf(state, state.patterns));
    const power = oneOf(state, [2, 5, 5, 20]);
    state.grenades.push({
      id: world.add(shape, { x, y }, { layer: GRENADE, group }).id,
      dx: between(state, -power, power),
      dy: between(state, -power, 0),
      bounce: Math.floor(between(state, 0, BOUNCES.length)),
      fuse: FUSE,
    });
  }

  function fly(grenade) {
    const { velocity } = world.moveAndCollide(
      world.body(grenade.id),
      grenade.dx,
      grenade.dy + GRAVITY,
      BOUNCES[grenade.bounce],
    );
    grenade.dx = velocity.x;
    grenade.dy = velocity.y;
  }

  /** Most are duds, so that the hills last. */
  function explode({ id }) {
    const body = world.body(id);
    const [place, effect] = [{ x: body.x, y: body.y }, draw(state)];
    world.remove(body);
    state.score += world.query(blast, place, { collidesWith: SOLDIER }).length;
    if (effect < 0.3) dig(world, EARTH, blast, place);
    if (effect < 0.9) return;
    for (const { shape } of world.query(blast, place, { collidesWith: EARTH })) shape.fill?.(blast, place);
  }

  return (input) => {
    for (const soldier of state.soldiers) walk(soldier, input);
    for (const grenade of state.grenades) fly(grenade);
    if (!input.calm) {
      for (let i = 0; i < state.size; i++) if ((state.frame + i) % 20 === 0) lob();
      for (const grenade of state.grenades) if (--grenade.fuse === 0) explode(grenade);
      state.grenades = state.grenades.filter(({ fuse }) => fuse > 0);
    }
    world.step();
    state.frame++;
  };
}
