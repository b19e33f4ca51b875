// `hittest/phaser` in running Arcade Physics games. For opaque sprites, Arcade alone gives the right answers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inEach, PHASERS } from "./engines.js";

inEach(PHASERS, "arcade-page.js", (play) => {
  test("a fast opaque bullet hits in the frames that Arcade says, however it is held", async () => {
    for (const holder of await play("holders")) {
      const { arcade, ours } = await play("shoot", { holder });
      assert.deepEqual(ours, arcade, holder);
      assert.ok(arcade.filter((frames) => frames.length > 0).length >= 15, holder);
    }
  });

  test("it does so with several steps in a frame, and with frames that have no step", async () => {
    for (const frameMs of [51, 7]) {
      const { arcade, ours } = await play("shoot", { holder: "alone", frameMs });
      assert.deepEqual(ours, arcade);
      assert.ok(arcade.every((frames) => frames.length > 0));
    }
  });

  test("a falling hero lands on a sprite, a bare body or tiles, as in Arcade", async () => {
    for (const floor of ["sprite", "body", "tiles"]) {
      const { arcade, ours } = await play("fall", floor);
      assert.deepEqual(ours, arcade, floor);
      assert.deepEqual(new Set(ours), new Set([88]), floor);
    }
  });

  test("a bouncing crowd meets as in Arcade, in colliders and in update", async () => {
    const { arcade, ours } = await play("mingle");
    assert.deepEqual(ours, arcade);
    assert.ok(arcade.flat().length > 500);
  });

  test("a bullet flies through a sprite's clear pixels and hits its solid ones", async () => {
    assert.deepEqual(await play("threadTheGap"), [0, 3]);
  });

  test("in update, poses and bound bodies are where the frame will be drawn", async () => {
    for (const frameMs of [17, 40, 7]) {
      const { gap, travelled } = await play("leadOfUpdate", frameMs);
      assert.ok(gap < 1e-3 && travelled > 15, `${gap} px apart after ${travelled} px`);
    }
  });

  test("a zone is its turned rectangle, or its Arcade body if it has one", async () => {
    assert.deepEqual(await play("overlapZones"), { turned: [true, false], round: [true, false] });
  });

  test("a move that is written back adds to Arcade's, and takes a static body along", async () => {
    assert.deepEqual(await play("writeBackToArcade"), [20, 30, 70, 70]);
  });
});
