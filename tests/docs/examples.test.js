// Every example in the manual that needs no page runs in Node and gives the values it shows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { allExamples, checkout } from "./manual.js";
import { runExample } from "./run-example.js";

const examples = allExamples();

for (const { name, code } of examples.filter(({ kind }) => kind === "js")) {
  test(`${name} runs as shown`, () => runExample(code, checkout));
}

test("every example is of a kind that a test runs", () => {
  assert.deepEqual(new Set(examples.map(({ kind }) => kind)), new Set(["js", "js browser", "html"]));
});

test("an example with a wrong, unreached or unreadable claim fails", () => {
  const fails = (code, message) => assert.throws(() => runExample(code, checkout), message);
  fails("1 + 1; // => 3", /Line 1 gives 2, not 3/);
  fails("const a = { x: 1, y: 2 }; // => { x: 1 }", /Line 1 gives/);
  fails("console.log([1, [2]]);\n// => [1, [3]]", /Line 2 gives/);
  fails("[].forEach(() => {\n  1; // => 1\n});", /Line 2 never ran/);
  fails("1; // => 1 or so", /is not a value/);
});
