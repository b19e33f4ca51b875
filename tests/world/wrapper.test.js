// What the wrapper owes a game beside right answers: warnings, re-entry, and readable objects.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { box, circle, contact, emptyMask, grid, overlaps, raycast, sweep, World } from "hittest";

const O = { x: 0, y: 0 };

function warningsOf(t, run) {
  const warn = t.mock.method(console, "warn", () => {});
  run();
  return warn.mock.calls.map((call) => call.arguments[0]);
}

test("a misspelt option is warned of once, by both names, and the call goes on", (t) => {
  const world = new World();
  const warnings = warningsOf(t, () => {
    for (let i = 0; i < 3; i++) assert.equal(world.add(circle(1), O, { statc: true }).static, false);
    world.raycast(O, { x: 9, y: 0 }, { collideswith: 2 });
    world.moveAndCollide(world.body(0), 1, 0, { step_height: 2 });
    overlaps(circle(1), O, circle(1), O, { tocuhing: true });
    grid({ columns: 1, rows: 1, cellWidth: 1, tiles: { 1: { oneway: { x: 0, y: -1 } } } });
    box(1, 1, { anchors: O });
  });
  assert.deepEqual(
    warnings.map((warning) => warning.match(/"\w+"/g).join(" ")),
    [
      '"statc" "static"',
      '"collideswith" "collidesWith"',
      '"step_height" "stepHeight"',
      '"tocuhing" "touching"',
      '"oneway" "oneWay"',
      '"anchors" "anchor"',
    ],
  );
});

test("a game's own keys among the options are not warned of", (t) => {
  const options = { player: 1, last: 2, name: "orc", speed: 3, layer: 2, layers: [1, 2] };
  assert.deepEqual(
    warningsOf(t, () => new World().add(circle(1), O, options)),
    [],
  );
});

test("a misspelling in a call that is made every frame is found however late it starts", (t) => {
  const world = new World();
  const warnings = warningsOf(t, () => {
    for (let i = 0; i < 5000; i++) world.pick(O, { sensors: true });
    for (let i = 0; i < 5000; i++) world.pick(O, i % 2 ? { sensor: true } : { sensors: true });
  });
  assert.equal(warnings.length, 1);
});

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
