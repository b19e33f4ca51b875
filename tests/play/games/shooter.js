// A shooter seen from above. Waves of enemies appear on one spot and chase the hero, and a heavy boss fires back.
import { arena, stepAlong } from "./support/arena.js";
import { between, draw, freshState, oneOf } from "./support/chance.js";
import { addTerrain, CENTRED, ORIGIN, sizeOf, TILE } from "./support/terrain.js";

const [LEVEL, HERO, BOSS, SWARM, BRUTE, BULLET] = [1, 2, 4, 8, 16, 32];
const ACTORS = HERO | BOSS | SWARM | BRUTE;
/** A shooter and its bullets are one group. */
const [HERO_GROUP, BOSS_GROUP] = [1, 2];
const [WAVE, WAVE_EVERY, MOST_ENEMIES] = [16, 90, 48];

const PAST_ACTORS = { collidesWith: LEVEL };
const HERO_MOVE = { collidesWith: LEVEL | BOSS, nudge: 2 };
/** Brutes block each other, though each wave starts in a heap. */
const BRUTE_MOVE = { collidesWith: LEVEL | BRUTE };
const BULLET_MOVE = { collidesWith: LEVEL, response: "stop" };
const PARTING = { between: [ACTORS, ACTORS] };

function sprite({ circle, emptyMask }) {
  const picture = emptyMask(10, 10, CENTRED);
  picture.fill(circle(5), { x: 5, y: 5 });
  return picture;
}

/** Without `sprites`, no enemy is a mask. */
export function start(hittest, { seed, terrain, size = 1, sprites = true }) {
  const { box, circle, World } = hittest;
  const [world, state] = [new World({ up: null }), freshState(seed)];
  const { rows, crossings } = arena(state, Math.round(4 * Math.sqrt(size)), Math.round(3 * Math.sqrt(size)));
  addTerrain(hittest, world, rows, terrain, LEVEL);

  // Bodies that stay disabled keep the shapes of those to come, in a copy of the world too.
  const pattern = (shape) => world.add(shape, ORIGIN, { enabled: false }).id;
  const swarmShapes = [circle(5), circle(4), box(9, 9, CENTRED), sprites ? sprite(hittest) : circle(5)];
  const bossOptions = { layer: BOSS, group: BOSS_GROUP, weight: oneOf(state, [50, Infinity]) };
  Object.assign(state, sizeOf(rows), {
    size,
    hero: world.add(oneOf(state, [circle(8), box(12, 12, CENTRED)]), crossings[0], {
      layer: HERO,
      group: HERO_GROUP,
      weight: 4,
    }).id,
    boss: world.add(circle(14), crossings.at(-1), bossOptions).id,
    patterns: {
      swarm: swarmShapes.map(pattern),
      brutes: [box(14, 14, CENTRED), circle(7)].map(pattern),
      bullet: pattern(circle(1.5)),
    },
    // The first is so near a corner that its enemies start in both walls.
    spawners: [
      { x: TILE + 3, y: TILE + 3 },
      ...Array.from({ length: 3 * size }, () => oneOf(state, crossings)),
    ],
    swarm: [],
    brutes: [],
    bullets: [],
  });
  return { world, state };
}

export function resume(_hittest, world, state) {
  const [hero, boss] = [world.body(state.hero), world.body(state.boss)];
  const step = new Float64Array(2);

  function spawnWave() {
    const spot = oneOf(state, state.spawners);
    const [kind, layer, count] = draw(state) < 0.3 ? ["brutes", BRUTE, WAVE / 2] : ["swarm", SWARM, WAVE];
    for (let i = 0; i < count && state.swarm.length + state.brutes.length < MOST_ENEMIES * state.size; i++) {
      const { shape } = world.body(oneOf(state, state.patterns[kind]));
      state[kind].push(world.add(shape, spot, { layer, weight: layer === BRUTE ? 3 : 1 }).id);
    }
  }

  function fire(shooter, dx, dy, speed) {
    stepAlong(step, 0, 100 * dx, 100 * dy, speed);
    const options = { layer: BULLET, collidesWith: LEVEL | ACTORS, group: shooter.group, fast: true };
    const { id } = world.add(
      world.body(state.patterns.bullet).shape,
      { x: shooter.x, y: shooter.y },
      options,
    );
    state.bullets.push({ id, dx: step[0], dy: step[1] });
  }

  function act({ a: trigger }) {
    for (let wave = 0; wave < state.size; wave++)
      if ((state.frame + 7 * wave) % WAVE_EVERY === 0) spawnWave();
    for (let gun = 0; gun < state.size; gun++) {
      if (trigger && (state.frame + gun) % 6 === 0)
        fire(hero, between(state, -1, 1), between(state, -1, 1), 24);
    }
    if (state.frame % 20 === 0 && world.lineOfSight(boss, hero, PAST_ACTORS))
      fire(boss, hero.x - boss.x + 0.5, hero.y - boss.y, 5);
  }

  function chase(ids, pace, options, input) {
    const moves = new Float64Array(2 * ids.length);
    const list = Uint32Array.from(ids);
    world.getPositions(list, moves);
    const { x, y } = hero;
    for (let k = 0; k < moves.length; k += 2) {
      if (input.calm) stepAlong(moves, k, input.x, input.y, pace);
      else stepAlong(moves, k, x - moves[k], y - moves[k + 1], pace);
    }
    world.moveMany(list, moves, options);
  }

  function settleHits(spent) {
    world.step();
    const onHit = (bullet, victim) => {
      spent.add(bullet.id);
      if (victim.layer & (HERO | BOSS)) return;
      const kind = victim.layer === BRUTE ? state.brutes : state.swarm;
      kind.splice(kind.indexOf(victim.id), 1);
      world.remove(victim);
      state.score++;
    };
    world.eachBegin(onHit, [BULLET, ACTORS]);
    for (const id of spent) world.remove(world.body(id));
    state.bullets = state.bullets.filter(({ id }) => !spent.has(id));
  }

  return (input) => {
    if (!input.calm) act(input);
    world.moveAndCollide(hero, 2 * input.x, 2 * input.y, HERO_MOVE);
    chase([boss.id], 0.5, PAST_ACTORS, input);
    chase(state.swarm, 1, PAST_ACTORS, input);
    chase(state.brutes, 0.75, BRUTE_MOVE, input);
    world.separate(PARTING);
    const stopped = state.bullets.filter(
      ({ id, dx, dy }) => world.moveAndCollide(world.body(id), dx, dy, BULLET_MOVE).wall,
    );
    settleHits(new Set(stopped.map(({ id }) => id)));
    state.frame++;
  };
}
