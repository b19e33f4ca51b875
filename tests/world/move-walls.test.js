// Walls hold: a body that starts inside something is never taken into or across anything else.

import "../support/checked.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, World } from "hittest";
import { CENTRED, P, STATIC, times } from "./support/scenery.js";

test("a body buried in another is not thrown through the floor", () => {
  const world = new World();
  world.add(box(400, 4), P(-200, 0), STATIC);
  world.add(box(4, 400), P(0, -400), STATIC);
  const bodies = [-19, -23, -30].map((x) => world.add(box(16, 16), P(x, -16)));
  for (const body of bodies) world.moveAndCollide(body, 0, 0.4);
  for (const { x, y } of bodies) assert.ok(x <= -16 && y <= -16, `at (${x}, ${y})`);
});

test("separate does not throw a body that is buried in one wall through another", () => {
  const world = new World();
  world.add(box(32, 400), P(100, -200), STATIC);
  world.add(box(80, 80), P(15, -40), STATIC);
  const body = world.add(circle(6), P(94, 0));
  world.separate();
  assert.ok(body.x < 100 && world.fits(body), `at (${body.x}, ${body.y})`);
});

test("a stuck body does not sink into the floor that it only touched", () => {
  const world = new World();
  world.add(box(400, 50), P(-200, 0), STATIC);
  world.add(box(50, 400), P(-50, -400), STATIC);
  world.add(box(60, 6, CENTRED), { x: 17, y: -19, rotation: 2 }, STATIC);
  const body = world.add(box(16, 16), P(0, -16));
  times(10, () => world.moveAndCollide(body, 0, 1));
  assert.equal(body.y, -16);
});
