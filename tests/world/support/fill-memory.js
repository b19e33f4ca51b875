// Run under a capped WebAssembly memory: fills it in several ways, checks what is left, and prints its size.

import assert from "node:assert/strict";
import { box, circle, contact, emptyMask, memoryUsage, overlaps, sweep, World } from "hittest";
import { everyKind, ORIGIN, P, times } from "./scenery.js";

const OUT_OF_MEMORY = { name: "RangeError", message: /out of memory/i };

const kinds = Object.values(everyKind());
const world = new World();
const bodies = kinds.map((shape, index) => world.add(shape, P(index * 6, 0), { fast: index === 2 }));
const walker = world.add(box(4, 4), P(30, -50));

/** Answers that the first time round may allocate working room, and after that must not need to. */
function answers() {
  walker.teleport(P(30, -50));
  world.moveAndCollide(walker, 3, 100);
  const between = (a, b) => [
    overlaps(a, ORIGIN, b, P(3, 3)),
    contact(a, ORIGIN, b, P(3, 3)),
    sweep(a, P(-50, 1), P(100, 0), b, ORIGIN),
  ];
  const ray = world.raycastAll(P(-50, 1), P(200, 1)).map((hit) => [hit.body.id, hit.time]);
  return [kinds.flatMap((a) => kinds.map((b) => between(a, b))), walker.y, world.step(), ray];
}
times(3, answers);
const expected = answers();

/** Calls `make` until memory runs out, and returns what it made. */
function fill(make) {
  const made = [];
  assert.throws(() => {
    for (;;) made.push(make(made.length));
  }, OUT_OF_MEMORY);
  assert.deepEqual(answers(), expected);
  return made;
}

assert.throws(() => emptyMask(30_000, 30_000), OUT_OF_MEMORY);
const { bytes } = memoryUsage();
for (let round = 0; round < 2; round++) {
  const crowd = new World();
  const added = fill((index) => crowd.add(kinds[0], P(index * 20, 0)));
  assert.ok(added.length > 1000 && crowd.size === added.length);
  const hoard = [512, 64].flatMap((side) => fill(() => emptyMask(side, side)));
  const crumbs = fill(() => circle(1));
  fill(() => new World());

  // With no memory at all, a game must still be able to let things go.
  assert.throws(() => crowd.step(), OUT_OF_MEMORY);
  for (const body of added.slice(2)) crowd.remove(body);
  assert.equal(crowd.size, 2);
  crowd.dispose();
  for (const shape of [...hoard, ...crumbs]) shape.dispose();
  assert.ok(memoryUsage().bytes < bytes + 10_000);
}

const pile = new World();
const piled = times(3000, () => pile.add(kinds[0]));
assert.throws(() => pile.step(), OUT_OF_MEMORY);
for (const body of piled.slice(3)) pile.remove(body);
assert.equal(pile.step(), 3);
assert.deepEqual(answers(), expected);
assert.ok(bodies.every((body) => !body.removed));

console.log(memoryUsage().reserved);
