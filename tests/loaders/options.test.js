// Every call of the loaders refuses an option that it does not have.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hitboxesFromAtlas, masksFromAtlas, masksFromSheet } from "hittest/atlas";
import { loadLdtk } from "hittest/ldtk";
import { loadTiled } from "hittest/tiled";
import { mapOf, objectLayer, tileLayer } from "./maps.js";
import { intGrid, projectOf } from "./projects.js";

const PIXEL = { width: 1, height: 1, data: Uint8Array.of(255) };
const ATLAS = { frames: {}, meta: { slices: [] } };
const OF_TILE = "layer, sensor, oneWay, group, weight";

/** A call with the given options, and the options that it has. */
const CALLS = {
  loadTiled: [(given) => loadTiled(mapOf([]), given), "layers, read, tile, collisionLayers"],
  loadLdtk: [(given) => loadLdtk(projectOf(), given), "layers, read, tile, collisionLayers, levels, worlds"],
  "`tile` for a cell": [(given) => loadTiled(mapOf([tileLayer([1])]), { tile: () => given }), OF_TILE],
  "`tile` for an object": [
    (given) => loadTiled(mapOf([objectLayer([{ gid: 1 }])]), { tile: () => given }),
    OF_TILE,
  ],
  "`tile` for a value": [(given) => loadLdtk(projectOf(intGrid([1])), { tile: () => given }), OF_TILE],
  masksFromAtlas: [
    (given) => masksFromAtlas(PIXEL, ATLAS, given),
    "threshold, region, anchor, pivotSlice, spriteFrame",
  ],
  hitboxesFromAtlas: [(given) => hitboxesFromAtlas(ATLAS, given), "anchor, pivotSlice, spriteFrame"],
  masksFromSheet: [
    (given) => masksFromSheet(PIXEL, { frameWidth: 1, ...given }),
    "threshold, region, anchor, frameWidth, frameHeight, margin, spacing, count",
  ],
};
for (const [name, [call, options]] of Object.entries(CALLS)) {
  test(`${name} names an unknown option and lists its own`, () =>
    assert.rejects(async () => call({ warn: true }), {
      name: "TypeError",
      message: new RegExp(`"warn".* ${options}$`),
    }));
}
