// Random sequences of operations on a world, beside a brute-force model. A failure shrinks to a short sequence.

import { test } from "node:test";
import fc from "fast-check";
import { box, circle } from "hittest";
import { scaled } from "../support/random.js";
import { Mirror } from "./support/mirror.js";
import { everyKind, P, times } from "./support/scenery.js";

const coordinate = fc.oneof(
  { weight: 30, arbitrary: fc.integer({ min: -24, max: 24 }) },
  { weight: 10, arbitrary: fc.integer({ min: -320, max: 320 }).map((eighths) => eighths / 8) },
  { weight: 1, arbitrary: fc.constantFrom(-3000, 70_000) },
);
const point = fc.record({ x: coordinate, y: coordinate });
const pose = fc.record(
  {
    x: coordinate,
    y: coordinate,
    rotation: fc.constantFrom(0, Math.PI / 2, 0.6, -2.1),
    scale: fc.constantFrom(1, 2, 0.5, 16, 0),
    flipX: fc.boolean(),
  },
  { requiredKeys: ["x", "y"] },
);
const shapeName = fc.constantFrom(...Object.keys(everyKind()), "dot", "beam");
const bits = fc.constantFrom(1, 2, 3, -1, 0, 2 ** 31);
const mostly = (value) => fc.constantFrom(value, value, value, !value);
const STATE = {
  layer: bits,
  collidesWith: bits,
  enabled: mostly(true),
  static: fc.boolean(),
  fast: fc.boolean(),
  sensor: mostly(false),
};
const optional = (fields) => fc.record(fields, { requiredKeys: [] });
/** Picks a body: it is taken modulo their number. */
const which = fc.nat(40);
const filter = optional({
  collidesWith: bits,
  sensors: fc.boolean(),
  ignore: fc.array(which, { maxLength: 3 }),
});
const setting = fc.oneof(...Object.entries(STATE).map(([key, value]) => fc.tuple(fc.constant(key), value)));

/** The mirror, with shapes of its own that commands may edit. */
class Scene extends Mirror {
  shapes = { ...everyKind(), dot: circle(0), beam: box(500, 2) };

  at(index) {
    return this.entries[index % this.entries.length];
  }

  filter({ ignore = [], ...rest }) {
    return { ...rest, ignore: ignore.map((index) => this.at(index).body) };
  }
}

/** By name: how often it is drawn, its arguments, and what it does. */
const OPERATIONS = {
  add: [6, [shapeName, pose, optional(STATE)], (s, name, at, state) => s.add(s.shapes[name], at, state)],
  addRow: [
    1,
    [shapeName, point, fc.integer({ min: 2, max: 70 }), fc.boolean()],
    (s, name, { x, y }, count, still) =>
      times(count, (index) => s.add(s.shapes[name], P(x + 12 * index, y), { static: still })),
  ],
  remove: [3, [which], (s, index) => s.remove(s.at(index))],
  clear: [1, [fc.nat(4)], (s, chance) => chance === 0 && s.clear()],
  setPosition: [5, [which, point], (s, index, { x, y }) => s.setPosition(s.at(index), x, y)],
  setPositions: [
    2,
    [fc.integer({ min: 1, max: 3 }), point, fc.constantFrom(Float32Array, Float64Array)],
    (s, stride, { x, y }, Numbers) => {
      const some = s.entries.filter((_, index) => index % stride === 0);
      s.setPositions(some, (entry) => P(entry.pose.x + x, entry.pose.y + y), Numbers);
    },
  ],
  setPose: [2, [which, pose], (s, index, to) => s.setPose(s.at(index), to)],
  teleport: [2, [which, pose], (s, index, to) => s.teleport(s.at(index), to)],
  setShape: [2, [which, shapeName], (s, index, name) => s.set(s.at(index), "shape", s.shapes[name])],
  set: [6, [which, setting], (s, index, [key, value]) => s.set(s.at(index), key, value)],
  recycle: [1, [which], (s, index) => [false, true].map((on) => s.set(s.at(index), "enabled", on))],
  editMask: [
    1,
    [point, fc.boolean()],
    (s, at, on) => s.shapes.mask[on ? "fill" : "erase"](s.shapes.ring, at),
  ],
  editGrid: [1, [fc.nat(1), fc.nat(1), fc.nat(1)], (s, ...cell) => s.shapes.grid.set(...cell)],
  move: [2, [which, point], (s, index, by) => s.moveUntilBlocked(s.at(index), by)],
  step: [8, [], (s) => s.step()],
  query: [2, [shapeName, pose, filter], (s, name, at, only) => s.query(s.shapes[name], at, s.filter(only))],
  pick: [1, [point, filter], (s, at, only) => s.pick(at, s.filter(only))],
  raycast: [2, [point, point, filter], (s, from, to, only) => s.raycast(from, to, s.filter(only))],
  sweep: [
    1,
    [shapeName, pose, point, filter],
    (s, name, at, by, only) => s.sweep(s.shapes[name], at, by, s.filter(only)),
  ],
};
const NEED_NO_BODY = new Set(["add", "addRow", "step"]);

const commands = fc.oneof(
  ...Object.entries(OPERATIONS).map(([name, [weight, parameters, run]]) => ({
    weight,
    arbitrary: fc.tuple(...parameters).map((values) => ({
      check: (scene) => scene.entries.length > 0 || NEED_NO_BODY.has(name),
      run: (scene) => run(scene, ...values),
      toString: () => `${name}(${JSON.stringify(values, (_, value) => value?.name ?? value).slice(1, -1)})`,
    })),
  })),
);

for (const touching of [false, true]) {
  test(`a world agrees with its model through any operations, with touching ${touching}`, () => {
    const agrees = (sequence) => {
      const scene = new Scene({ touching });
      fc.modelRun(() => ({ model: scene, real: scene.world }), sequence);
      scene.checkBodies();
      scene.step();
      scene.clear();
      scene.step();
      scene.world.dispose();
    };
    const sequences = fc.commands([commands], { maxCommands: 120, size: "max" });
    fc.assert(fc.property(sequences, agrees), {
      seed: Number(touching),
      numRuns: scaled(150),
      includeErrorInReport: true,
    });
  });
}
