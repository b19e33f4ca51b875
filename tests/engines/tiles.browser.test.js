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

  test("a tile blocks moves on exactly the sides that it collides on", async () => {
    for (let set = 0; set < 16; set++) {
      const sides = ["Up", "Down", "Left", "Right"].filter((_, bit) => set & (1 << bit));
      assert.deepEqual(await play("blockedSides", sides), sides);
    }
  });

  test("among tiles that collide on some sides, a move into the next cell is stopped as in Arcade", async () => {
    const { arcade, ours } = await play("crossSeams");
    assert.deepEqual(ours, arcade);
    assert.ok(arcade.length > 15 && arcade.length < 120, `${arcade.length} moves were stopped`);
  });

  test("a layer follows its tiles again after a rollback", async () => {
    assert.deepEqual(await play("rollBackDigging"), [true, false, true]);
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
