// Maps, projects and atlases from other people's games.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, test } from "node:test";
import { mask, World } from "hittest";
import { masksFromAtlas } from "hittest/atlas";
import { addToWorld, cellAt, loadLdtk } from "hittest/ldtk";
import { PNG } from "pngjs";
import { dataPath } from "../support/data.js";
import { cellsOf, isSolid, loadFile } from "./maps.js";

const root = dataPath("real");
const needsFiles = { skip: existsSync(root) ? false : `no test data at ${root} (set HITTEST_DATA)` };
const read = (path) => readFileSync(join(root, path));

describe("real files", needsFiles, () => {
  const named = (pattern) => {
    const paths = readdirSync(root, { recursive: true }).filter((path) => pattern.test(path));
    assert.ok(paths.length > 0, `no file matches ${pattern}`);
    return paths;
  };

  test("every Tiled map loads, with something in it", async () => {
    for (const path of named(/\.tm[xj]$|test-.*\.json$/)) {
      const map = await loadFile(join(root, path));
      assert.ok(addToWorld(new World(), map).length > 0, path);
    }
  });

  test("an infinite isometric map has the same cells in TMX and JSON", async () => {
    const maps = await Promise.all(
      named(/isometric-infinite\.tm[xj]$/).map((path) => loadFile(join(root, path))),
    );
    const [first, second] = maps.map((map) =>
      map.colliders
        .filter(({ shape }) => shape.kind === "grid")
        .map(({ shape, pose }) => [cellsOf(shape), pose]),
    );
    assert.deepEqual(first, second);
  });

  test("a zstd layer has its tiles", async () => {
    const [path] = named(/example-city-zstd/);
    assert.ok(cellsOf((await loadFile(join(root, path))).colliders[0].shape).every((gid) => gid > 0));
  });

  test("every IntGrid cell and entity of the LDtk projects is where the file has it", async () => {
    for (const path of named(/\.ldtk$/)) {
      const beside = (file) => read(join(dirname(path), file));
      const map = await loadLdtk(read(path), { read: beside, tile: () => true });
      const levels = JSON.parse(read(path)).levels.map((level) =>
        level.layerInstances ? level : JSON.parse(beside(level.externalRelPath)),
      );
      const layers = levels.flatMap((level, i) =>
        level.layerInstances.map((layer) => ({ ...layer, ...map.levels[i].bounds })),
      );
      assert.equal(map.points.length, layers.flatMap((layer) => layer.entityInstances).length);
      const grids = layers.filter((layer) => layer.__type === "IntGrid");
      assert.equal(map.colliders.length, grids.length);
      grids.forEach(({ intGridCsv, __cWid, __gridSize, __pxTotalOffsetX, __pxTotalOffsetY, x, y }, index) => {
        const centerOf = (i) => ({
          x: x + __pxTotalOffsetX + ((i % __cWid) + 0.5) * __gridSize,
          y: y + __pxTotalOffsetY + (Math.floor(i / __cWid) + 0.5) * __gridSize,
        });
        assert.deepEqual(
          intGridCsv.map((_, i) => cellAt(centerOf(i), map.colliders[index])?.value ?? 0),
          intGridCsv,
        );
      });
    }
  });

  test("LDtk's sample of three depths loads its ground floor, and no other floor fills its entrance", async () => {
    const file = readFileSync(dataPath("ldtk-depths", "WorldMap_Free_layout.ldtk"));
    const map = await loadLdtk(file);
    assert.deepEqual(new Set(map.levels.map(({ depth }) => depth)), new Set([0]));
    const { worldX, worldY, layerInstances } = JSON.parse(file).levels.find(
      (each) => each.identifier === "Entrance",
    );
    const { intGridCsv, __cWid } = layerInstances.find((layer) => layer.__identifier === "Collisions");
    assert.deepEqual(
      intGridCsv.map((_, i) =>
        isSolid(map, worldX + 16 * (i % __cWid) + 8, worldY + 16 * Math.floor(i / __cWid) + 8),
      ),
      intGridCsv.map(Boolean),
    );
  });

  test("each frame of the XML atlases has the pixels of its rectangle", () => {
    for (const path of named(/\.xml$/)) {
      const image = PNG.sync.read(read(path.replace(/xml$/, "png")));
      const masks = masksFromAtlas(image, read(path));
      const frames = [
        ...String(read(path)).matchAll(
          /name="(.+?)"\s+x="(\d+)"\s+y="(\d+)"\s+width="(\d+)"\s+height="(\d+)"/g,
        ),
      ];
      assert.equal(masks.size, frames.length);
      for (const [, name, ...numbers] of frames) {
        const [x, y, width, height] = numbers.map(Number);
        assert.equal(masks.get(name).count, mask(image, { region: { x, y, width, height } }).count, name);
      }
    }
  });

  test("libGDX atlases are refused by name", () => {
    for (const path of named(/\.atlas$/))
      assert.throws(() => masksFromAtlas(null, read(path)), /is a libGDX or Spine atlas/);
  });
});
