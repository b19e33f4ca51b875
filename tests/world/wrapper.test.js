// What the wrapper owes a game beside right answers: re-entry and readable objects.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { box, circle, contact, emptyMask, grid, raycast, sweep, World } from "hittest";

const O = { x: 0, y: 0 };

/** An object with these values, whose getters and setters each make many other calls. */
function busy(values) {
  const ball = circle(3);
  const work = () => {
    for (let i = 0; i < 40; i++) sweep(ball, { x: 900 + i, y: 0, scale: 2 }, { x: -999, y: 0 }, ball, O);
  };
  return new Proxy(values, {
    get(target, key) {
      work();
      return target[key];
    },
    set(target, key, value) {
      work();
      target[key] = value;
      return true;
    },
  });
}

test("getters and setters that make many calls of their own leave the outer call right", () => {
  const [a, b] = [box(4, 4), circle(2)];
  const [poseA, poseB] = [
    { x: 1, y: 2, rotation: 0.3 },
    { x: 3, y: 5, scale: 1.5 },
  ];
  const out = {};
  contact(a, busy(poseA), b, busy(poseB), { out: busy(out) });
  assert.deepEqual(out, contact(a, poseA, b, poseB));
  const [from, to] = [
    { x: -9, y: 4 },
    { x: 9, y: 4 },
  ];
  assert.deepEqual(raycast(a, busy(poseA), busy(from), busy(to)), raycast(a, poseA, from, to));
  const world = new World();
  const body = world.add(b, busy(poseB), busy({ layer: 4 }));
  assert.deepEqual(world.query(a, busy(poseA), busy({ collidesWith: 4 })), [body]);
});

test("calls that throw, and getters that never stop calling, leave later calls room", () => {
  const ball = circle(1);
  for (let i = 0; i < 2000; i++) assert.throws(() => contact(ball, O, ball, { x: NaN, y: 0 }), RangeError);
  const endless = {
    get x() {
      return contact(ball, O, ball, endless).depth;
    },
    y: 0,
    scale: 2,
  };
  assert.throws(() => endless.x, /nested too deeply/);
  assert.equal(contact(ball, O, ball, { x: 1, y: 0 }).depth, 1);
});

test("setting a pixel to what it is leaves the revision alone", () => {
  const sheet = emptyMask(4, 4);
  sheet.set(1, 1, false);
  assert.equal(sheet.revision, 0);
  sheet.set(1, 1, true);
  sheet.set(1, 1, true);
  assert.equal(sheet.revision, 1);
});

test("bodies and shapes turn into JSON and log as what they are", () => {
  const orc = { name: "orc" };
  orc.body = new World().add(circle(5), { x: 3, y: 4 }, { data: orc, static: true });
  const { id, x, y, shape, static: isStatic } = JSON.parse(JSON.stringify(orc)).body;
  assert.deepEqual([id, x, y, shape, isStatic], [0, 3, 4, { kind: "circle", radius: 5 }, true]);
  assert.match(inspect(orc.body, { depth: null }), /Body.*x: 3.*radius: 5.*name: 'orc'/s);
  const sheet = emptyMask(7, 2);
  assert.match(inspect(sheet), /mask.*width: 7.*count: 0/s);
  sheet.dispose();
  assert.match(inspect(sheet), /disposed: true/);
  assert.match(inspect(grid({ columns: 3, rows: 2, cellWidth: 8 })), /grid.*columns: 3/s);
});
