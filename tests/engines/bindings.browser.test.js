// Bodies that are bound to sprites, in running games of both engines.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inEach, PHASERS, PIXIS } from "./engines.js";

inEach({ ...PHASERS, ...PIXIS }, "bindings-page.js", (play, engine) => {
  for (const [name, bindsContainer] of Object.entries({ sprite: false, container: true })) {
    test(`a bound ${name} collides on the pixels drawn, frame after frame`, async () => {
      const frames = await play("follow", bindsContainer);
      assert.deepEqual(
        frames.filter(({ wrong, drawn }) => wrong > 0 || drawn < 30),
        [],
      );
    });
  }

  test("whatever happens to sprites, containers and bodies, sync leaves each body on its sprite", async () => {
    const gap = await play("churn");
    assert.ok(gap < 1e-9, `${gap} px apart`);
  });

  test("each of a large crowd follows, even beside a sprite whose position is no number", async () => {
    const { wrong, error, nextX } = await play("crowd");
    assert.deepEqual([wrong, nextX], [0, 77]);
    assert.match(error, /^RangeError: the body of a Sprite.* cannot follow it: .*NaN/);
  });

  test("a body follows an animation, with one mask for each of its frames", async () => {
    assert.deepEqual(await play("animate"), { wrong: 0, shapes: 2 });
  });

  test("a body follows a texture that is drawn on", async () => {
    assert.deepEqual(await play("repaint"), [168, 384]);
  });

  test("a destroyed sprite leaves the world at once, and a removed body lets go of its sprite", async () => {
    assert.deepEqual(await play("destroy"), { hits: 1, sizes: [2, 1], unbound: true, listeners: 0 });
  });

  test("an inactive sprite is disabled, and neither its return nor a teleport is swept", async () => {
    const frames = ["off 0", "on 0", "on 1", "on 0", "off 0", "on 0", "off 0", "on 0", "off 0"];
    assert.deepEqual(await play("pool"), frames);
  });

  test("a flip is not swept, and a move in the same frame still is", async () => {
    for (const how of ["sprite", "container", engine in PHASERS ? "corner" : "pivot"]) {
      assert.deepEqual(await play("flip", how), [[], [-60]], how);
    }
  });

  test("a turning body is swept through its turn, and not the long way when its rotation wraps", async () => {
    for (const tilt of [0, 1, -3]) {
      const pastLeft = await play("swing", { rotations: [2, 2.6, -2.6, -2], tilt });
      const pastRight = await play("swing", { rotations: [5, 5.9, 0.4, 1], tilt });
      assert.deepEqual(
        [pastLeft, pastRight],
        [
          [[], ["left"], []],
          [[], ["right"], []],
        ],
        `tilt ${tilt}`,
      );
    }
  });

  if (engine in PIXIS) {
    test("a rotation that is left to grow is swept through its whole change", async () => {
      assert.deepEqual(await play("swing", { rotations: [7, 11.5, 18] }), [["left"], ["left", "right"]]);
    });
  }

  test("a hitbox lies about the sprite's origin, and scales and flips with it", async () => {
    assert.deepEqual(await play("wearHitboxes"), {
      before: { x: 100, y: 50, width: 5, height: 2 },
      after: { x: 40, y: 50, width: 60, height: 4 },
      feet: { x: 94, y: 44, width: 12, height: 12 },
      text: { x: 7, y: 9, width: 4, height: 4 },
      data: ["sword", true, 2],
    });
  });

  test("a body's moves are written back once each, through a turned and mirrored container", async () => {
    assert.deepEqual(await play("walk"), [74, 84]);
  });

  test("a body's turn is written back too", async () => {
    assert.ok((await play("turnBack")) < 1e-9);
  });

  test("writing back leaves a sprite alone if only the game has moved it", async () => {
    assert.equal(await play("spinUntouched"), "untouched");
  });

  test("teleporting every body undoes whatever was done to them, but enables none that the game disabled", async () => {
    assert.deepEqual(await play("teleportAll"), [1, true, false, false]);
  });

  test("a container is its active children, at any depth", async () => {
    const expected = { both: [true, false, true], kept: true, one: [true, false, false], empty: false };
    assert.deepEqual(await play("overlapContainers"), expected);
  });

  test("a refusal names the object and adds no body, and one bad sprite does not hold up the rest", async () => {
    const { messages, size, otherX } = await play("refuse");
    const patterns = [
      /^TypeError: sprite must be a P.*, got a \w*Text named "score"$/,
      /^TypeError: each child of a Container must be a P.*, got a Graphics$/,
      /^TypeError: sprite must be a P.*, got undefined$/,
      /^TypeError: options.hitbox must be a shape/,
      /^TypeError: options.hitbox must return a shape/,
      /^TypeError: layer /,
      /^TypeError: body must be one that add\(\) returned/,
      /^TypeError: world must be a World/,
      /^RangeError: the body of a Sprite named "ball" cannot follow it: .*must be finite/,
    ];
    for (const [i, pattern] of patterns.entries()) assert.match(messages[i], pattern);
    assert.deepEqual([size, otherX], [0, 30]);
  });

  test("each call refuses an option that it does not have, and add takes all those of world.add", async () => {
    const { messages, ...added } = await play("misspell");
    const refusal = (key, known) => `TypeError: there is no option "${key}": this call takes ${known}`;
    assert.deepEqual(messages.slice(0, -1), [
      refusal("relativeTo", "threshold"),
      refusal("threshold", "relativeTo"),
      refusal("alphaThreshold", "threshold"),
      refusal("fast", "relativeTo, threshold"),
      refusal("isStatic", `hitbox, threshold, ${messages.at(-1).split("takes ")[1]}`),
    ]);
    assert.deepEqual(added, { weight: 3, group: 7, size: 1 });
  });

  test("a body that the game has scaled, turned or respawned gets its sprite's pose at the next sync", async () => {
    assert.deepEqual(await play("meddle"), Array(24).fill(0));
  });

  if (engine === "PixiJS 7") {
    test("a Text has the mask of its latest words and style, before any render", async () => {
      const [first, second, third] = await play("changeText");
      for (const { bound, drawn, inside } of [first, second, third])
        assert.deepEqual([bound, inside], [drawn, true]);
      assert.deepEqual([first.direct, third.direct], [first.drawn, third.drawn]);
      assert.ok(first.drawn > 0 && second.direct > 5 * first.drawn && third.drawn > second.drawn);
    });
  }
});
