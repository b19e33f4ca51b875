// A seeded game whose whole state lies in its world, so that any frame can be played on a restored or copied one.
// Its own arithmetic is exact in any engine. `hittest` is the main entry point.
import { random } from "../../support/random.js";

const SIDE = 480;
const [TERRAIN, MAP, FIRST_ACTOR] = [0, 1, 2];

function anyShape(hittest, rng) {
  const sprite = () => {
    const data = Uint8Array.from({ length: 12 * 10 }, () => (rng.chance(0.7) ? 255 : 0));
    return hittest.mask({ width: 12, height: 10, data }, { anchor: { x: 0.5, y: 0.5 } });
  };
  return rng.pick([
    () => hittest.circle(rng.range(3, 14)),
    () => hittest.circle(9),
    () => hittest.box(rng.int(4, 30), rng.int(4, 30)),
    () => hittest.capsule({ x: 0, y: -6 }, { x: 0, y: 6 }, 5),
    () => hittest.polygon([0, 0, 20, 0, 20, 6, 6, 6, 6, 20, 0, 20]),
    () => hittest.compound([{ shape: hittest.ring(3, 6) }, { shape: sprite(), pose: { x: 9, y: 0 } }]),
    sprite,
  ])();
}

function spawn(hittest, world, rng) {
  const shape = anyShape(hittest, rng);
  const pose = {
    x: rng.range(0, SIDE),
    y: rng.range(0, SIDE),
    rotation: rng.chance(0.3) ? rng.range(-4, 4) : 0,
  };
  const body = world.add(shape, pose, {
    static: rng.chance(0.3),
    fast: rng.chance(0.2),
    turning: rng.chance(0.05),
    sensor: rng.chance(0.1),
    layer: rng.pick([1, 1, 2, ~1]),
    oneWay: rng.chance(0.1) ? { x: rng.pick([0, 0.3]), y: -2 } : null,
  });
  shape.dispose();
  return body;
}

export function makeArena(hittest, seed, actors = 150) {
  const rng = random(seed);
  const world = new hittest.World();
  const terrain = hittest.emptyMask(SIDE, 140);
  terrain.fill(hittest.ellipse(SIDE / 2, 120), { x: SIDE / 2, y: 140 });
  const cells = Array.from({ length: 70 * 30 }, () => (rng.chance(0.05) ? rng.int(1, 3) : 0));
  const tiles = { 2: { oneWay: { x: 0, y: -1 } }, 3: { sensor: true, layer: 4 } };
  const map = hittest.grid({ columns: 70, rows: 30, cellWidth: 16, cells, tiles });
  world.add(terrain, { x: 0, y: SIDE - 140 }, { static: true });
  world.add(map, undefined, { static: true });
  for (const shape of [terrain, map]) shape.dispose();
  for (let i = 0; i < actors; i++) spawn(hittest, world, rng);
  return world;
}

/** A body counts as its id, and whether it has been removed. */
function plain(value) {
  if (!(value instanceof Object)) return value;
  return "id" in value ? [value.id, value.removed] : Object.values(value).map(plain);
}

function changeBodies(hittest, world, rng, log) {
  const actors = () => [...world].slice(FIRST_ACTOR);
  for (const body of actors()) {
    if (body.static && rng.chance(0.99)) continue;
    const reach = body.fast ? 40 : 4;
    const [dx, dy] = [rng.range(-reach, reach), rng.range(-reach / 2, reach)];
    if (body.y > SIDE) body.teleport({ x: rng.range(0, SIDE), y: 0 });
    else if (body.id % 5 === 0)
      log(world.moveAndCollide(body, dx, dy, { snap: 2, response: body.id % 4 ? "slide" : "push" }));
    else if (body.id % 5 === 1)
      body.setPose({ x: body.x + dx, y: body.y + dy, rotation: body.rotation + 0.3 });
    else body.setPosition(body.x + dx, body.y + dy);
  }
  const changes = [
    (body) => world.remove(body),
    () => log(spawn(hittest, world, rng)),
    () => world.remove(spawn(hittest, world, rng)),
    () => log(spawn(hittest, world, rng)),
    (body) => Object.assign(body, { enabled: !body.enabled }),
    (body) => Object.assign(Object.assign(body, { enabled: false }), { enabled: true }),
    (body) => Object.assign(body, { static: !body.static, layer: rng.pick([1, 2, 3]) }),
    (body) => Object.assign(body, { shape: rng.pick(actors()).shape }),
    (body) => body.shape.kind === "mask" && body.shape.set(rng.int(0, 11), rng.int(0, 9), rng.chance()),
    (body) => body.setPose({ a: 0, b: 1.5, c: -1.5, d: 0, tx: body.x, ty: body.y }),
  ];
  for (let i = 0; i < 4; i++) rng.pick(changes)(rng.pick(actors()));
}

function dig(hittest, world, rng, log) {
  const crater = hittest.circle(rng.range(2, 14));
  log(world.body(TERRAIN).shape.erase(crater, { x: rng.range(0, SIDE), y: rng.range(0, 140) }));
  crater.dispose();
  world.body(MAP).shape.set(rng.int(0, 69), rng.int(0, 29), rng.pick([0, 1, 2, 3, 70000]));
}

function readEvents(world, rng, log) {
  world.eachBegin((a, b, time) => {
    log([a, b, time, world.impact(a, b)]);
    if (a.id >= FIRST_ACTOR && rng.chance(0.02)) world.remove(a);
  });
  world.eachEnd((a, b) => log([a, b]));
  world.eachPair((a, b) => log([a, b]), [1, 4]);
  log([...world.pairIds()]);
}

function lookAround(world, rng, log) {
  const place = () => ({ x: rng.range(0, SIDE), y: rng.range(0, SIDE) });
  for (let i = 0; i < 3; i++) log([world.raycast(place(), place()), world.pick(place())]);
  const probe = rng.pick([...world].slice(FIRST_ACTOR)).shape;
  log([
    world.nearest(place()),
    world.visibility(place(), 90),
    world.sweep(probe, place(), { x: 70, y: 90, turn: rng.pick([0, 2]) }),
  ]);
  for (const { id, x, y, rotation, layer, enabled, oneWay, shape } of world)
    log([id, x, y, rotation, layer, enabled, oneWay, shape.kind]);
}

export const PHASES = 5;

/**
 * Plays one phase of a frame, and returns all its answers. Tick t is phase `t % PHASES`, so a world can be saved at
 * any point of a frame. `input` stands for what the players did.
 */
export function playTick(hittest, world, tick, input) {
  const rng = random(`${input} ${tick}`);
  const answers = [];
  const log = (answer) => answers.push(plain(answer));
  [
    () => [changeBodies(hittest, world, rng, log), dig(hittest, world, rng, log)],
    () => log(world.step()),
    () => readEvents(world, rng, log),
    () => [lookAround(world, rng, log), rng.chance(0.2) && log(world.separate())],
    () => rng.chance(0.3) && readEvents(world, rng, log),
  ][tick % PHASES]();
  return [answers, world.size, world.checksum()];
}
