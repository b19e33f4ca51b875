// The reference keeps up with the code: it names all that the library has.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { marked } from "marked";
import * as hittest from "../../js/index.js";
import { checkout } from "./manual.js";

const api = readFileSync(join(checkout, "docs/api.md"), "utf8");

/** The name that each piece of code in `markdown` starts with: "add" for `add(shape)`. */
const namesIn = (markdown) => [...markdown.matchAll(/`(?:new )?(\w+)[^`\n]*`/g)].map(([, name]) => name);

test("one table lists everything that a World does, each call once", () => {
  const calls = marked
    .lexer(api)
    .filter(({ type }) => type === "table")
    .map(({ rows }) => rows.flatMap(([call]) => namesIn(call.text)))
    .find((names) => names.includes("step"));
  const members = Object.getOwnPropertyNames(hittest.World.prototype).filter(
    (name) => name !== "constructor" && !name.startsWith("_"),
  );
  // The loop over a world's bodies is listed as `for`.
  assert.deepEqual(calls.sort(), [...members, "for"].sort());
});

test("the page on the API names every export", () => {
  const named = new Set(namesIn(api));
  assert.deepEqual(
    Object.keys(hittest).filter((name) => !named.has(name)),
    [],
  );
});
