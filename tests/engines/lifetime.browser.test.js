// Bound sprites that leave the game, come back and are rolled back, in running games of both engines.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inEach, PHASERS, PIXIS } from "./engines.js";

function assertEach(results, expected) {
  assert.ok(Object.keys(results).length >= 4);
  assert.deepEqual(results, Object.fromEntries(Object.keys(results).map((way) => [way, expected])));
}

inEach({ ...PHASERS, ...PIXIS }, "lifetime-page.js", (play, engine) => {
  test("a sprite that is out of the game hits nothing, and comes back without a sweep", async () => {
    assertEach(await play("stayAway"), [[], [200]]);
  });

  test("a shot that is fired again before the next sync is swept from the gun, and not back to it", async () => {
    assertEach(await play("refire"), [["target"], [], [], ["bystander"]]);
  });

  test("a shot that a visitor puts away hits no second enemy", async () => {
    for (const fast of [false, true]) {
      for (const each of ["eachBegin", "eachPair"])
        assertEach(await play("hitTwo", { fast, each }), "1 of 2");
    }
  });

  test("a body stays where it was when its sprite loses its level", async () => {
    const ofPixi = ["removeChild", "removeChildren", "destroy the level", "pool off the stage"];
    for (const how of ["no listeners", ...(engine in PIXIS ? ofPixi : [])]) {
      assert.deepEqual(await play("orphan", how), { hit: [], enabled: false, x: 110 }, how);
    }
  });

  test("a sprite collides before it is ever added, and is not swept to the level that it joins", async () => {
    assert.deepEqual(await play("bindFirst"), [[0], [100], [], true]);
  });

  test("bringing a sprite to the front keeps its sweep, and neither that nor a new container ends a pair", async () => {
    assert.deepEqual(await play("rearrange"), [[50, 100], [], []]);
  });

  test("a shot that is fired again does not get the last move of its former life", async () => {
    assert.equal(await play("refireBeforeWriteBack"), -7);
  });

  test("a rollback binds a removed body again, unless its sprite is destroyed", async () => {
    const expected = { reused: true, found: true, back: 10, followed: 20, spark: 0, sizes: [0, 0] };
    assert.deepEqual(await play("revive"), expected);
  });

  test("after a rollback a body is enabled as its sprite is, unless the game had disabled it", async () => {
    for (const call of ["sync", "teleport"]) {
      assert.deepEqual(await play("rollBackPool", call), [true, false, false], call);
    }
  });

  test("a game that is rolled back in every frame has the hits and checksums of one that never is", async () => {
    const { once, rolledBack } = await play("replay");
    assert.deepEqual(rolledBack, once);
    assert.ok(once.filter((frame) => /^\d/.test(frame)).length > 25);
  });

  if (engine in PHASERS) {
    test("a body follows a canvas texture, however that is dug", async () => {
      assert.deepEqual(await play("dig"), [56, 48, 47, 43, 46, 28]);
    });
  }
});
