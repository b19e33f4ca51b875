// A seeded game that uses every part of a world, and a hash of all its answers. It runs in any engine.
// It uses no Math function whose last bit may differ between engines.

import { random } from "../../support/random.js";

/** FNV-1a over the bytes of each number. */
class Hash {
  value = 0x811c9dc5;
  #view = new DataView(new ArrayBuffer(8));

  add(...numbers) {
    for (const number of numbers) {
      this.#view.setFloat64(0, number);
      for (let byte = 0; byte < 8; byte++)
        this.value = Math.imul(this.value ^ this.#view.getUint8(byte), 16777619);
    }
  }

  addHit(hit) {
    if (hit) this.add(hit.time ?? hit.depth, hit.point.x, hit.point.y, hit.normal.x, hit.normal.y);
    this.add(hit?.body?.id ?? -1, hit?.cell?.column ?? -1, hit?.part ?? -1);
  }
}

const SIZE = 640;
const [SOLID, ACTOR, BULLET] = [1, 2, 4];

function makeShapes({ box, capsule, circle, compound, ellipse, emptyMask, polygon, ring }) {
  const crescent = emptyMask(24, 24, { anchor: { x: 0.5, y: 0.5 } });
  crescent.fill(circle(12), { x: 12, y: 12 });
  crescent.erase(ellipse(9, 6), { x: 18, y: 12, rotation: 0.4 });
  const arrow = polygon([-9, -7, 11, 0, -9, 7, -3, 0]);
  const rod = capsule({ x: -5, y: 0 }, { x: 5, y: 0 }, 3);
  const pair = compound([{ shape: rod }, { shape: arrow, pose: { x: 9, y: 0, rotation: 1 } }]);
  return [circle(7), box(12, 16), rod, ellipse(11, 5), arrow, ring(5, 9), crescent, pair];
}

function buildLevel({ circle, emptyMask, grid, polygon }, world, rng) {
  const isEdge = (index) => index < 40 || index >= 1560 || index % 40 === 0 || index % 40 === 39;
  const cells = Array.from({ length: 1600 }, (_, i) =>
    isEdge(i) ? 1 : rng.chance(0.08) ? rng.int(1, 3) : 0,
  );
  const tiles = { 2: polygon([0, 16, 16, 16, 16, 0]), 3: { oneWay: { x: 0, y: -1 } } };
  world.add(grid({ columns: 40, rows: 40, cellWidth: 16, cells, tiles }), { x: 0, y: 0 }, { static: true });
  const hill = emptyMask(300, 120);
  hill.fill(circle(150), { x: 150, y: 160 });
  return world.add(hill, { x: 170, y: 504 }, { static: true });
}

/** Plays `frames` frames with the given copy of the library, and returns `{ hash, events }`. */
export function play(hittest, seed, frames) {
  const [rng, hash, world] = [random(seed), new Hash(), new hittest.World()];
  const shapes = makeShapes(hittest);
  const hill = buildLevel(hittest, world, rng);
  const spot = () => ({
    x: rng.range(40, SIZE - 40),
    y: rng.range(40, SIZE - 40),
    rotation: rng.range(0, 7),
  });
  const velocity = (speed) => ({ x: rng.range(-speed, speed), y: rng.range(-speed, speed) });
  const spawn = (layer, speed, collidesWith) =>
    world.add(rng.pick(shapes), spot(), {
      layer,
      collidesWith,
      fast: layer === BULLET,
      data: velocity(speed),
    });
  const actors = Array.from({ length: 24 }, () => spawn(ACTOR, 4, SOLID | BULLET));
  const bullets = Array.from({ length: 24 }, () => spawn(BULLET, 60, SOLID | ACTOR));
  const lift = world.add(hittest.box(200, 6), { x: 60, y: 400 }, { oneWay: { x: 0, y: -1 } });
  let events = 0;

  for (let frame = 0; frame < frames; frame++) {
    const rise = frame % 100 < 50 ? -2.3 : 2.3;
    hash.add(world.moveAndCollide(lift, rise / 3, rise, { response: "push" }).crushed.length);
    for (const [index, actor] of actors.entries()) {
      const options = index % 2 ? { stepHeight: 4, snap: 4 } : { response: "bounce" };
      const movement = world.moveAndCollide(actor, actor.data.x, actor.data.y + 0.3, options);
      actor.data = movement.ground && rng.chance(0.1) ? velocity(8) : movement.velocity;
      hash.add(actor.x, actor.y);
      for (const hit of movement.hits) hash.addHit(hit);
    }
    for (const bullet of bullets) {
      bullet.setPose({
        x: bullet.x + bullet.data.x,
        y: bullet.y + bullet.data.y,
        rotation: frame / 7,
        scale: 0.5,
      });
    }
    hash.add(world.step(), ...world.pairIds());
    world.eachEnd((a, b) => hash.add(a.id, b.id));
    world.eachBegin(
      (bullet, other, time) => {
        const hit = world.impact(bullet, other);
        events++;
        hash.add(bullet.id, other.id, time);
        hash.addHit(hit);
        hash.addHit(world.contact(bullet, other));
        const inHill = { x: hit.point.x - hill.x, y: hit.point.y - hill.y, rotation: time };
        if (other === hill) hash.add(hill.shape.erase(shapes[3], inHill).count);
        world.remove(bullet);
        bullets[bullets.indexOf(bullet)] = spawn(BULLET, 60, SOLID | ACTOR);
      },
      [BULLET, SOLID | ACTOR],
    );
    for (const hit of world.raycastAll(spot(), spot())) hash.addHit(hit);
    hash.addHit(world.sweep(rng.pick(shapes), spot(), velocity(300)));
    hash.add(...world.query(rng.pick(shapes), { ...spot(), scale: 5 }).map((body) => body.id));
    hash.add(hittest.distance(rng.pick(shapes), spot(), rng.pick(shapes), spot()).distance);
  }
  world.dispose();
  return { hash: hash.value, events };
}
