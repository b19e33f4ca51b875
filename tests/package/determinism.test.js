// The answers to a long scene depend on its calls alone: not on earlier calls, and not on the build.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as hittest from "hittest";
import { playLongScene } from "./long-scene.js";
import { checkout, run } from "./project.js";

const expected = playLongScene(hittest);

test("every kind of answer occurs many times in the scene", (t) => {
  t.diagnostic(JSON.stringify(expected));
  for (const [name, count] of Object.entries(expected.counts)) assert.ok(count >= 50, `${name}: ${count}`);
  for (const name of ["begin", "end", "impact"]) assert.ok(name in expected.counts, name);
});

test("another seed gives another hash, and playing it leaves no trace", () => {
  const frames = 20;
  const short = playLongScene(hittest, { frames });
  assert.notEqual(playLongScene(hittest, { frames, seed: "another" }).hash, short.hash);
  assert.deepEqual(playLongScene(hittest), expected);
});

for (const [build, path] of [
  ["a fresh build", "build/hittest.wasm"],
  ["the build without SIMD", "build/hittest-plain.wasm"],
]) {
  const skip = !existsSync(join(checkout, path)) && `run \`make ${path}\` first`;
  test(`${build} gives the same hash as the committed module`, { skip }, () => {
    const source = `import { readFileSync } from "node:fs";
      import * as hittest from "hittest";
      import { playLongScene } from "./tests/package/long-scene.js";
      hittest.init(new WebAssembly.Module(readFileSync("${path}")));
      console.log(JSON.stringify(playLongScene(hittest)));`;
    assert.deepEqual(
      JSON.parse(run(checkout, process.execPath, "--input-type=module", "-e", source)),
      expected,
    );
  });
}
