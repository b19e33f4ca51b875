// Any sequence of calls with odd or invalid arguments gives numbers or a clear error: no trap, NaN or hang.
// FUZZ_RUNS sets the number of sequences for each theme, and FUZZ_SEED their seed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createContext, Script } from "node:vm";
import fc from "fast-check";
import { circle, distance, World } from "hittest";
import { everyKind, P } from "../world/support/scenery.js";
import { resolve } from "./arguments.js";
import { THEMES } from "./calls.js";

const numRuns = Number(process.env.FUZZ_RUNS ?? 400);
const seed = Number(process.env.FUZZ_SEED ?? 1);

/** A sequence takes about a millisecond, so one that takes this long has hung. */
const HANG_MILLISECONDS = 20_000;

/**
 * What the engine says when the wrapper uses an argument that it has not checked.
 * Its own TypeError for a read-only property of `out` names the property, and counts as clear.
 */
const UNCHECKED =
  /Cannot (read|set properties|convert|create|destructure|mix|assign|use)|is not (a function|iterable)|Invalid (typed )?array|out of bounds|call stack|allocation failed|Receiver must/;

function makeScene() {
  const kinds = everyKind();
  const shapes = Object.values(kinds);
  const world = new World();
  const bodies = shapes.map((shape, index) =>
    world.add(shape, P(index * 7, (index % 3) * 9), { static: index % 4 === 3, fast: index % 4 === 1 }),
  );
  world.step();
  return { world, bodies, shapes, masks: [kinds.mask], grids: [kinds.grid] };
}

/** Looks through a result for NaN, and puts the shapes and bodies in it into the scene. */
function inspect(value, scene, path) {
  if (typeof value === "number") return assert.ok(!Number.isNaN(value), `${path} is NaN`);
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return;
  if (typeof value.bounds === "function") {
    const lists = value.kind ? [scene.shapes, scene[`${value.kind}s`]] : [scene.bodies];
    for (const list of lists) if (list && !list.includes(value)) list.unshift(value);
    return;
  }
  for (const [key, item] of Object.entries(value)) inspect(item, scene, `${path}.${key}`);
}

/** Returns how many of the calls were accepted. */
function play(sequence) {
  const scene = makeScene();
  let accepted = 0;
  for (const { name, values, call } of sequence) {
    let result;
    try {
      result = call(scene, ...resolve(values, scene));
      accepted++;
    } catch (error) {
      const isClear = [TypeError, RangeError].includes(error.constructor) && !UNCHECKED.test(error.message);
      if (!isClear) throw error;
    }
    // What the caller put into `out` is not the library's doing.
    if (!values.at(-1)?.out) inspect(result, scene, name);
  }
  scene.world.step();
  for (const body of scene.world) inspect([body.x, body.y, body.bounds()], scene, `body ${body.id}`);
  scene.world.dispose();
  for (const shape of scene.shapes) shape.dispose();
  assert.equal(distance(circle(1), P(0, 0), circle(2), P(3, 4)).distance, 2);
  return accepted;
}

// Only a script's own time limit can interrupt a loop in the module.
const script = new Script("run()");
const context = createContext();
const withinTime = (run) =>
  script.runInContext(Object.assign(context, { run }), { timeout: HANG_MILLISECONDS });

function anyCall(calls) {
  const one = ([name, parameters, call]) =>
    fc.tuple(...parameters).map((values) => ({
      name,
      values,
      call,
      [fc.toStringMethod]: () => `\n${name}(${fc.stringify(values).slice(1, -1)})`,
    }));
  return fc.oneof(...calls.map(one));
}

for (const [theme, { calls, makers }] of Object.entries(THEMES)) {
  test(`${theme} answer or refuse clearly`, () => {
    let [made, accepted] = [0, 0];
    const survives = (shapes, rest) => {
      made += shapes.length + rest.length;
      accepted += withinTime(() => play([...shapes, ...rest]));
    };
    const some = (list, maxLength) => fc.array(anyCall(list), { maxLength, size: "max" });
    const property = fc.property(some(makers, 8), some(calls, 30), survives);
    fc.assert(property, { numRuns, seed, includeErrorInReport: true });
    assert.ok(accepted > made / 4 && accepted < made, `${accepted} of ${made} calls were accepted`);
  });
}
