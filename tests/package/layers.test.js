// Each layer of the source uses only those below it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import { checkout, filesIn } from "../../scripts/generated-files.js";

/** From the bottom up. A file belongs to the longest prefix of its path. Those of one line may not use each other. */
const CORE = [
  ["hittest.h", "exports/export.h"],
  ["base/"],
  ["convex/", "paths/", "unpack/"],
  ["shapes/"],
  ["queries/search/", "bytes/"],
  ["queries/convex/"],
  ["queries/cells/"],
  ["queries/rays/"],
  ["queries/"],
  ["queries/turning/", "pixels/"],
  // A world holds the broad phase's tables, so their types lie below it.
  ["world/broad_phase/strips.h"],
  ["world/broad_phase/broad_phase.h"],
  ["world/world.h"],
  ["world/bodies/"],
  ["world/lookups/", "world/broad_phase/"],
  ["world/step/"],
  ["world/state/"],
  ["world/"],
  ["movement/rules.h"],
  ["movement/surroundings/"],
  ["movement/"],
  ["movement/walk/"],
  ["movement/push/", "movement/crowd/"],
  ["api/", "exports/"],
];

const WRAPPER = [
  ["generated/"],
  ["core/"],
  ["index.js"],
  ["common/"],
  ["engines/", "loaders/", "flash/", "debug/"],
  ["phaser/", "pixi/", "tiled/", "ldtk/", "atlas/"],
];

/** The uses that go against the order. `usesOf(path, text)` lists what a file uses, as paths within `folder`. */
function violations(folder, layers, pattern, usesOf) {
  const layerOf = (path) => {
    const [prefix] = layers
      .flat()
      .filter((start) => path.startsWith(start))
      .sort((a, b) => b.length - a.length);
    assert.ok(prefix, `${folder}/${path} is in no layer`);
    return { prefix, height: layers.findIndex((line) => line.includes(prefix)) };
  };
  return filesIn(folder)
    .filter((path) => pattern.test(path) && !path.includes("generated/"))
    .flatMap((path) =>
      usesOf(path, readFileSync(join(checkout, folder, path), "utf8"))
        .filter(
          (used) =>
            layerOf(used).prefix !== layerOf(path).prefix && layerOf(used).height >= layerOf(path).height,
        )
        .map((used) => `${path} uses ${used}`),
    );
}

const includesOf = (_, text) => [...text.matchAll(/^#include "(.+)"/gm)].map(([, path]) => path);

test("each layer of the core includes only those below it", () => {
  assert.deepEqual(violations("src", CORE, /\.[ch]$/, includesOf), []);
});

test("each layer of the JavaScript imports only those below it", () => {
  const importsOf = (path, text) =>
    [...text.matchAll(/^(?:import|export|\}).* from "(\..+)";/gm)].map(([, used]) =>
      posix.join(posix.dirname(path), used),
    );
  assert.deepEqual(violations("js", WRAPPER, /\.js$/, importsOf), []);
});

test("an include of a higher layer is noticed", () => {
  const found = violations("src", CORE, /^world\/world\.h$/, () => ["world/step/step.h"]);
  assert.deepEqual(found, ["world/world.h uses world/step/step.h"]);
});
