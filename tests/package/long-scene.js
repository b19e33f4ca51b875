// A long seeded scene that uses every kind of shape and query, and hashes the bits of every answer.
// Its own arithmetic is exact in any engine: no Math.sin, Math.hypot or the like.
import { random } from "../support/random.js";

const SIZE = 400;
const BODIES = 120;
const CHARACTERS = 10;
const RESPONSES = ["slide", "stop", "bounce", "push"];

/** FNV-1a over every number, flag and null in the recorded values; a body counts as its id. */
class Recorder {
  hash = 0xcbf29ce484222325n;
  counts = {};
  #bits = new DataView(new ArrayBuffer(8));

  /** `counts` says how many answers of each name were not null or false. */
  record(name, value) {
    this.counts[name] = (this.counts[name] ?? 0) + (value ? 1 : 0);
    this.#add(value);
  }

  #add(value) {
    if (value instanceof Object && !("id" in value)) {
      for (const item of Object.values(value)) this.#add(item);
      return;
    }
    this.#bits.setFloat64(0, value === null ? -1 : Number(value.id ?? value));
    for (const half of [0, 4]) {
      this.hash = BigInt.asUintN(64, (this.hash ^ BigInt(this.#bits.getUint32(half))) * 0x100000001b3n);
    }
  }
}

function everyKindOfShape(hittest, next) {
  const data = Uint8Array.from({ length: 24 * 18 }, () => (next.chance(0.6) ? 255 : 0));
  const sprite = hittest.mask({ width: 24, height: 18, data }, { anchor: { x: 0.5, y: 0.5 } });
  const slope = hittest.polygon([0, 8, 8, 8, 8, 0]);
  return [
    hittest.circle(7),
    hittest.box(14, 9),
    hittest.capsule({ x: -6, y: 0 }, { x: 6, y: 3 }, 4),
    hittest.segment({ x: -10, y: -4 }, { x: 10, y: 4 }),
    hittest.polygon([0, -9, 8, -2, 5, 8, -5, 8, -8, -2]),
    hittest.polygon([0, 0, 20, 0, 20, 6, 6, 6, 6, 20, 0, 20]),
    hittest.ellipse(11, 5),
    hittest.ring(8, 12),
    sprite,
    hittest.compound([{ shape: hittest.circle(4) }, { shape: sprite, pose: { x: 12, y: 0, rotation: 0.7 } }]),
    hittest.grid({ columns: 3, rows: 2, cellWidth: 8, cells: [1, 0, 2, 1, 1, 1], tiles: { 2: slope } }),
  ];
}

/** Gives `{ hash, counts }`. `hittest` is the main entry point. */
export function playLongScene(hittest, { seed = "lock step", frames = 300 } = {}) {
  const next = random(seed);
  const vector = (reach) => ({ x: next.range(-reach, reach), y: next.range(-reach, reach) });
  const place = () => ({ x: next.range(0, SIZE), y: next.range(0, SIZE) });
  const turned = (at) => ({
    ...at,
    rotation: next.range(-7, 7),
    scale: next.range(0.5, 1.5),
    flipX: next.chance(),
  });
  const recorder = new Recorder();
  const shapes = everyKindOfShape(hittest, next);

  const world = new hittest.World();
  const terrain = hittest.emptyMask(SIZE, 80);
  terrain.fill(hittest.ellipse(SIZE / 2, 60), { x: SIZE / 2, y: 80 });
  world.add(terrain, { x: 0, y: SIZE - 80 }, { static: true });
  const cells = Array.from({ length: 25 * 25 }, () => (next.chance(0.05) ? next.int(1, 2) : 0));
  const tiles = { 2: { oneWay: { x: 0, y: -1 } } };
  world.add(hittest.grid({ columns: 25, rows: 25, cellWidth: 16, cells, tiles }), undefined, {
    static: true,
  });

  const spawn = (index) => {
    const fast = index % 8 === 0;
    const pose = turned(place());
    const body = world.add(shapes[index % shapes.length], pose, { fast, sensor: index % 7 === 0 });
    return { body, pose, velocity: vector(fast ? 90 : 3), spin: next.range(-0.1, 0.1) };
  };
  const movers = Array.from({ length: BODIES }, (_, index) => spawn(index));
  const characters = Array.from({ length: CHARACTERS }, (_, index) => world.add(shapes[index], place()));

  function moveBodies(frame) {
    const respawned = next.int(0, BODIES - 1);
    world.remove(movers[respawned].body);
    movers[respawned] = spawn(respawned);
    for (const { body, pose, velocity, spin } of movers) {
      for (const axis of ["x", "y"]) {
        if (pose[axis] + velocity[axis] < 0 || pose[axis] + velocity[axis] > SIZE) velocity[axis] *= -1;
        pose[axis] += velocity[axis];
      }
      pose.rotation += spin;
      body.setPose(pose);
    }
    characters.forEach((body, index) => {
      if (body.y > SIZE) body.teleport(place());
      const options = { response: RESPONSES[(index + frame) % RESPONSES.length], stepHeight: 3, snap: 2 };
      const movement = world.moveAndCollide(body, next.range(-6, 6), next.range(0, 8), options);
      recorder.record("blocked move", movement.hits.length > 0 && movement);
      recorder.record("position", [body.x, body.y]);
    });
    recorder.record("crater", terrain.erase(shapes[0], { x: next.range(0, SIZE), y: next.range(0, 80) }));
  }

  function stepWorld() {
    recorder.record("pairs", [world.step(), world.pairIds()]);
    world.eachBegin((a, b, time) => {
      recorder.record("begin", [a, b, time]);
      recorder.record("world contact", world.contact(a, b));
      if (a.fast || b.fast) recorder.record("impact", world.impact(a, b));
    });
    world.eachEnd((a, b) => recorder.record("end", [a, b]));
    recorder.record("world ray", world.raycast(place(), place()));
    recorder.record("all rays", world.raycastAll(place(), place()));
    recorder.record("query", world.query(next.pick(shapes), turned(place())));
    recorder.record("pick", world.pick(place()));
    recorder.record("world sweep", world.sweep(next.pick(shapes), turned(place()), vector(100)));
  }

  function queryPair(a, b) {
    const [poseA, poseB, move] = [turned(vector(15)), turned(vector(15)), vector(60)];
    recorder.record("bounds", a.bounds(poseA));
    recorder.record("overlap", hittest.overlaps(a, poseA, b, poseB));
    recorder.record("contact", hittest.contact(a, poseA, b, poseB));
    recorder.record("distance", hittest.distance(a, poseA, b, poseB));
    recorder.record("sweep", hittest.sweep(a, poseA, move, b, poseB, vector(20)));
    recorder.record("times", hittest.overlapTimes(a, poseA, move, b, poseB));
    recorder.record("ray", hittest.raycast(a, poseA, vector(40), vector(40)));
  }

  for (let frame = 0; frame < frames; frame++) {
    moveBodies(frame);
    stepWorld();
    queryPair(shapes[frame % shapes.length], shapes[Math.floor(frame / shapes.length) % shapes.length]);
  }
  world.dispose();
  return { hash: recorder.hash.toString(16), counts: recorder.counts };
}
