// Phaser's tilemap layers as grids, and its tiles as masks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inEach, PHASER_RENDERERS } from "./engines.js";

inEach(PHASER_RENDERERS, "tiles-page.js", (play) => {
  test("a bound layer is one static grid that follows every edit, and leaves with its map", async () => {
    const { solid, ...rest } = await play("editLayer");
    assert.deepEqual(rest, { wrong: [], isStatic: true, kept: true, kind: "grid", left: 0 });
    assert.ok(solid > 500, `${solid} probes met a tile`);
  });

  test("a tile that collides on one side, or two that meet, blocks moves from those alone", async () => {
    for (const sides of [
      [],
      ["Up"],
      ["Down"],
      ["Left"],
      ["Right"],
      ["Up", "Left"],
      ["Up", "Down", "Left", "Right"],
    ]) {
      assert.deepEqual(await play("blockedSides", sides), sides);
    }
  });

  test("a tile that is open below alone can be jumped through and stood on", async () => {
    assert.deepEqual(await play("blockedSides", ["Up", "Left", "Right"]), ["Up"]);
  });

  test("a tile that is larger than its cell collides at its own size", async () => {
    assert.equal(await play("growTile"), 1);
  });

  test("a tile's mask lies on the pixels drawn, turned and flipped", async () => {
    const { drawn, wrong } = await play("drawTiles");
    assert.equal(wrong, 0);
    assert.ok(drawn > 3000);
  });

  test("a sprite overlaps a tile's solid pixels, and neither its clear ones nor an empty cell", async () => {
    assert.deepEqual(await play("overlapTiles"), [[1], [], []]);
  });

  test("an isometric or destroyed layer is refused by name", async () => {
    const [slanted, destroyed, tile] = await play("refuseLayers");
    assert.match(slanted, /^RangeError: the TilemapLayer "Floor" must be orthogonal/);
    assert.match(destroyed, /^TypeError: .*not destroyed, got a TilemapLayer/);
    assert.match(tile, /^TypeError: .*not destroyed, got the Tile at column 0, row 0/);
  });
});
