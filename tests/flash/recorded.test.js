// Replays the answers recorded from Flash Player.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as flash from "hittest/flash";
import { loadJson, needsData } from "../support/data.js";

const classes = new Map(Object.entries(flash));

function replay(steps) {
  const names = new Map();
  const evaluate = (value) => {
    if (value?.ref) return names.get(value.ref);
    return value?.new ? new (classes.get(value.new))(...value.args.map(evaluate)) : value;
  };

  function run(step) {
    if (step.new) {
      names.set(step.let, evaluate(step));
      return names.get(step.let);
    }
    const [name, ...path] = step.on.split(".");
    const target = path.reduce((object, key) => object[key], names.get(name));
    if (step.call) return target[step.call](...step.args.map(evaluate));
    if (step.set) target[step.set] = evaluate(step.value);
    return step.get ? target[step.get] : target;
  }

  function check(actual, expected, message) {
    if (typeof expected === "number") {
      assert.ok(Math.abs(actual - expected) <= 1e-6, `${message} gave ${actual}`);
    } else if (typeof expected !== "object" || expected === null || expected.ref) {
      assert.ok(actual === evaluate(expected), `${message} gave ${actual}`);
    } else {
      if (Array.isArray(expected)) assert.equal(actual.length, expected.length, message);
      for (const [key, value] of Object.entries(expected)) check(actual[key], value, message);
    }
  }

  for (const step of steps) {
    if (step.throws) assert.throws(() => run(step), step.throws, JSON.stringify(step));
    else if ("expect" in step) check(run(step), step.expect, JSON.stringify(step));
    else run(step);
  }
}

test("every answer recorded from Flash Player is given again", needsData, async (t) => {
  const cases = loadJson("flash-cases.json");
  assert.ok(cases.length > 0);
  for (const { source, name, steps } of cases) await t.test(`${source}: ${name}`, () => replay(steps));
});
