// Walkers among slopes, ledges, crates, lifts, a see-saw and two pistons. The first walker is the player's.
import { draw, freshState, oneOf } from "./support/chance.js";
import { addTerrain, CENTRED, cellsOf, sizeOf, UP, walled } from "./support/terrain.js";

const [LEVEL, MACHINE, CRATE, HERO, GUARD, GHOST] = [1, 2, 4, 8, 16, 32];
const SOLID = LEVEL | MACHINE | CRATE;
const [GRAVITY, MAX_FALL, JUMP] = [0.4, 9, -6.5];

/** "w" is where walkers appear and "c" where crates do. Capitals other than tiles are machines. */
const SECTIONS = [
  [
    "..........",
    "..........",
    "...---....",
    "..........",
    "....w.....",
    "..........",
    ".../##L...",
    "../####L..",
  ],
  [
    "..........",
    "..........",
    "..........",
    "..c..w....",
    "..........",
    ".....---..",
    "..........",
    "12##34._..",
  ],
  [
    "..........",
    "..........",
    ".......##.",
    "...c......",
    "...w......",
    "..........",
    "..........",
    "..E.O.....",
  ],
  [
    "..........",
    "..........",
    "..........",
    "....c.w...",
    "...c......",
    "........_.",
    "........#.",
    ".P......#.",
  ],
  [
    "..........",
    "..w.......",
    ".----..c..",
    "..........",
    "..........",
    "..........",
    ".....S....",
    "..........",
  ],
  [
    "..........",
    "..........",
    "....C.....",
    "..........",
    ".w..c.....",
    "..........",
    ".......7#.",
    "...4.1....",
  ],
];

/** Each goes by `move` for `stroke` frames, and comes back. The pistons close to less than any body's size. */
const MACHINES = {
  E: { size: [32, 4], move: { x: 0, y: -0.75 }, stroke: 140, drop: 14 },
  O: { size: [32, 4], move: { x: 0.5, y: -0.5 }, stroke: 100, drop: 14, oneWay: UP },
  P: { size: [12, 30], move: { x: 1.5, y: 0 }, stroke: 69, drop: 1 },
  C: { size: [44, 12], move: { x: 0, y: 2 }, stroke: 43, drop: 0 },
  S: { size: [72, 4], move: { x: 0, y: 0 }, turn: 0.0125, stroke: 80, drop: 8, rotation: -0.5 },
};

const OPTIONS = { stepHeight: 3, snap: 3, keepSpeed: true, nudge: 3, pushes: CRATE };
/** Guards block each other. The hero and the ghosts pair with everybody, but walk through. */
const KINDS = {
  hero: { layer: HERO, options: { ...OPTIONS, collidesWith: SOLID } },
  guard: { layer: GUARD, options: { ...OPTIONS, collidesWith: SOLID | GUARD } },
  ghost: { layer: GHOST, options: { stepHeight: 4, snap: 4, collidesWith: SOLID } },
};
const CRATE_OPTIONS = { collidesWith: SOLID | HERO | GUARD | GHOST };

export function start(hittest, { seed, terrain, size = 1 }) {
  const { box, capsule, circle, World } = hittest;
  const [world, state] = [new World(), freshState(seed)];
  const sections = Array.from({ length: SECTIONS.length * size }, (_, i) => [
    draw(state),
    SECTIONS[i % SECTIONS.length],
  ]);
  sections.sort(([a], [b]) => a - b);
  const rows = walled(SECTIONS[0].map((_, row) => sections.map(([, section]) => section[row]).join("")));
  addTerrain(hittest, world, rows, terrain, LEVEL);

  const machines = cellsOf(rows, Object.keys(MACHINES)).map(({ letter, x, y }) => {
    const { size, drop, rotation = 0, oneWay = null } = MACHINES[letter];
    const options = { layer: MACHINE, collidesWith: ~MACHINE, oneWay };
    return { letter, id: world.add(box(...size, CENTRED), { x, y: y + drop, rotation }, options).id };
  });
  const homes = { walkers: cellsOf(rows, "w"), crates: cellsOf(rows, "c") };
  const crateShapes = [box(14, 14, CENTRED), box(16, 16, CENTRED), circle(7)];
  const crates = homes.crates.map((home) => ({
    id: world.add(oneOf(state, crateShapes), home, { layer: CRATE }).id,
    fall: 0,
  }));
  const shapes = [
    box(10, 15, CENTRED),
    box(16, 16, CENTRED),
    capsule({ x: 0, y: -3 }, { x: 0, y: 3 }, 5),
    circle(6),
  ];
  const walkers = Array.from({ length: 10 * size }, (_, i) => {
    const kind = i === 0 ? "hero" : i % 3 === 0 ? "ghost" : "guard";
    const { id } = world.add(oneOf(state, shapes), oneOf(state, homes.walkers), { layer: KINDS[kind].layer });
    return { id, kind, pace: oneOf(state, [1, 2, 2.3, 4]), facing: 1, fall: 0, grounded: false };
  });
  return { world, state: Object.assign(state, sizeOf(rows), { clock: 0, machines, homes, crates, walkers }) };
}

export function resume(_hittest, world, state) {
  const sendHome = (body) =>
    body.teleport(oneOf(state, state.homes[body.layer === CRATE ? "crates" : "walkers"]));

  function runMachines() {
    for (const { letter, id } of state.machines) {
      const { move, turn = 0, stroke } = MACHINES[letter];
      const way = Math.floor(state.clock / stroke) % 2 ? -1 : 1;
      const options = { response: "push", turn: way * turn };
      // A victim lingers for a few frames, as it would for an animation.
      for (const victim of world.moveAndCollide(world.body(id), way * move.x, way * move.y, options)
        .crushed) {
        if (draw(state) < 0.1) sendHome(victim);
      }
    }
    state.clock++;
  }

  function dropCrate(crate) {
    const moved = world.moveAndCollide(
      world.body(crate.id),
      0,
      Math.min(crate.fall + GRAVITY, MAX_FALL),
      CRATE_OPTIONS,
    );
    crate.fall = moved.ground ? 0 : moved.velocity.y;
  }

  function wander(walker) {
    if (draw(state) < 0.01) walker.facing = oneOf(state, [-1, -1, 0, 1, 1]);
    return { x: walker.facing, y: draw(state) < 0.01 ? 1 : 0, a: draw(state) < 0.03 };
  }

  function walk(walker, { x, y, a: jump }) {
    const { options } = KINDS[walker.kind];
    const dy = jump && walker.grounded ? JUMP : Math.min(walker.fall + GRAVITY, MAX_FALL);
    const moved = world.moveAndCollide(
      world.body(walker.id),
      x * walker.pace,
      dy,
      y > 0 ? { ...options, dropThrough: true } : options,
    );
    walker.grounded = moved.ground !== null;
    walker.fall = walker.grounded ? 0 : moved.velocity.y;
  }

  return (input) => {
    if (!input.calm) {
      runMachines();
      if (state.frame % 60 === 59) sendHome(world.body(oneOf(state, [...state.crates, ...state.walkers]).id));
    }
    for (const crate of state.crates) dropCrate(crate);
    for (const walker of state.walkers)
      walk(walker, walker.kind === "hero" || input.calm ? input : wander(walker));
    world.step();
    world.eachBegin(() => state.score++, [HERO | GUARD, GHOST]);
    state.frame++;
  };
}
