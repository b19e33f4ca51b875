// Every call of the main entry takes exactly its own options.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as ht from "hittest";

const O = { x: 0, y: 0 };
const ball = ht.circle(1);
const pixels = { width: 1, height: 1, data: Uint8Array.of(255) };
const sprite = ht.mask(pixels);
const world = new ht.World();
const body = world.add(ball);
const lattice = { columns: 1, rows: 1, cellWidth: 1 };
const FILTER = "collidesWith ignore sensors";
const MOVE = `${FILTER} response up maxSlope stepHeight snap dropThrough nudge keepSpeed pushes turn restitution friction restSpeed`;

/** The options of each call, as js/index.d.ts declares them, and how to make the call. */
const CALLS = {
  box: ["anchor", (o) => ht.box(1, 1, o)],
  polygon: ["fillRule", (o) => ht.polygon([0, 0, 1, 0, 0, 1], o)],
  ellipse: ["tolerance", (o) => ht.ellipse(1, 2, o)],
  sector: ["tolerance", (o) => ht.sector(1, 2, o)],
  "a part without a pose": ["shape pose", (o) => ht.compound([{ ...o, shape: ball }])],
  mask: ["threshold region anchor", (o) => ht.mask(pixels, o)],
  emptyMask: ["anchor", (o) => ht.emptyMask(1, 1, o)],
  update: ["threshold region to", (o) => sprite.update(pixels, o)],
  clone: ["anchor", (o) => sprite.clone(o)],
  outline: ["tolerance", (o) => sprite.outline(o)],
  grid: ["columns rows cellWidth cellHeight cells tiles", (o) => ht.grid({ ...o, ...lattice })],
  "a tile": ["shape layer sensor oneWay sides", (o) => ht.grid({ ...lattice, tiles: { 1: o } })],
  overlaps: ["touching", (o) => ht.overlaps(ball, O, ball, O, o)],
  contact: ["touching out", (o) => ht.contact(ball, O, ball, O, o)],
  distance: ["out", (o) => ht.distance(ball, O, ball, O, o)],
  raycast: ["out", (o) => ht.raycast(ball, O, O, O, o)],
  sweep: ["touching out", (o) => ht.sweep(ball, O, O, ball, O, O, o)],
  overlapTimes: ["touching", (o) => ht.overlapTimes(ball, O, O, ball, O, O, o)],
  World: ["touching up", (o) => new ht.World(o)],
  add: [
    "data layer collidesWith enabled static fast turning sensor oneWay weight group",
    (o) => new ht.World().add(ball, O, o),
  ],
  "world.contact": ["out", (o) => world.contact(body, body, o)],
  impact: ["out", (o) => world.impact(body, body, o)],
  separate: ["between passes", (o) => world.separate(o)],
  query: [`${FILTER} out`, (o) => world.query(ball, O, o)],
  pick: [`${FILTER} out`, (o) => world.pick(O, o)],
  "world.raycast": [`${FILTER} out`, (o) => world.raycast(O, O, o)],
  raycastAll: [FILTER, (o) => world.raycastAll(O, O, o)],
  raycastMany: [
    `${FILTER} ids normals`,
    (o) => world.raycastMany(new Float64Array(4), new Float64Array(1), o),
  ],
  lineOfSight: [FILTER, (o) => world.lineOfSight(O, O, o)],
  nearest: [`${FILTER} within`, (o) => world.nearest(O, o)],
  visibility: [`${FILTER} tolerance direction angle`, (o) => world.visibility(O, 1, o)],
  "world.sweep": [`${FILTER} out`, (o) => world.sweep(ball, O, O, o)],
  sweepAll: [FILTER, (o) => world.sweepAll(ball, O, O, o)],
  moveAndCollide: [`${MOVE} out`, (o) => world.moveAndCollide(body, 0, 0, o)],
  moveMany: [`${MOVE} flags`, (o) => world.moveMany(Uint32Array.of(0), new Float64Array(2), o)],
  fits: [`${FILTER} shape pose`, (o) => world.fits(body, o)],
  snapshot: ["out", (o) => world.snapshot(o)],
};
const EVERY_NAME = new Set([...Object.values(CALLS).flatMap(([names]) => names.split(" ")), "statc"]);

for (const [name, [list, call]] of Object.entries(CALLS)) {
  test(`${name} takes its own options, and refuses any other by name`, () => {
    const own = list.split(" ").sort();
    call(Object.fromEntries(own.map((key) => [key, undefined])));
    for (const key of [...EVERY_NAME].filter((other) => !own.includes(other))) {
      assert.throws(
        () => call({ [key]: undefined }),
        (error) => {
          const [, named, listed] = error.message.match(/no option "(\w+)": this call takes (.*)/);
          assert.deepEqual([error.name, named, listed.split(", ").sort()], ["TypeError", key, own]);
          return true;
        },
      );
    }
  });
}

test("a figure that has no options refuses them, and can still be passed to map", () => {
  const options = { anchor: O };
  for (const call of [
    () => ht.circle(1, options),
    () => ht.ring(1, 2, options),
    () => ht.capsule(O, O, 1, options),
    () => ht.segment(O, O, options),
    () => ht.compound([], options),
  ])
    assert.throws(call, /no option "anchor": this call takes none/);
  assert.equal([1, 2].map(ht.circle).length, 2);
});

test("a key is refused in the very call that brings it, however often the same object passed before", () => {
  const options = { sensors: true };
  for (let i = 0; i < 20_000; i++) world.pick(O, options);
  options.sensor = true;
  for (let i = 0; i < 2; i++) assert.throws(() => world.pick(O, options), /"sensor"/);
  assert.throws(() => world.pick(O, Object.create({ layer: 1 })), /"layer"/);
});

test("poses, points and parts with a pose may have a game's own keys", () => {
  const orc = { x: 0, y: 0, name: "orc", layer: 9 };
  assert.deepEqual([world.query(ball, orc), world.pick(orc)], [[body], [body]]);
  assert.equal(ht.compound([{ shape: ball, pose: orc, name: "head" }]).kind, "compound");
});

test("what a page has added to every object is no option", (t) => {
  Object.prototype.addedByPage = 1;
  t.after(() => delete Object.prototype.addedByPage);
  assert.equal(world.pick(O, { sensors: true }).length, 1);
});
