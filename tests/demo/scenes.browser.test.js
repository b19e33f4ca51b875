// The four methods and the workshop's scenes, driven in Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ink, ramps } from "../../web/art/palette.js";
import { DESKTOP, PAUSED, PHONE, useDemo } from "./visitor.js";

const visit = useDemo();

test("the crate dims the walls beside it and cannot enter a wall", () =>
  visit("grid", DESKTOP, async (visitor) => {
    const [left, right] = [await visitor.brightness([70, 187]), await visitor.brightness([310, 187])];
    assert.ok(left < right * 0.75, "the wall beside the crate is dimmer than a like one further off");
    assert.equal(await visitor.read("Meets"), "(2,2) (3,1) (4,2)");
    await visitor.canvas.focus();
    await visitor.press("ArrowLeft", "ArrowUp", "ArrowRight");
    assert.equal(await visitor.read("Crate"), "row 3, column 3");
    assert.equal(await visitor.read("Meets"), "nothing");
    assert.equal(await visitor.brightness([70, 187]), right);
    await visitor.drag([330, 210]);
    assert.equal(await visitor.read("Crate"), "row 3, column 4");
    assert.equal(await visitor.read("Meets"), "(3,5)");
  }));

test("a tap on any free cell brings the crate there, round the walls", () =>
  visit("grid", PHONE, async (visitor) => {
    for (const [row, column] of [
      [3, 0],
      [1, 2],
      [3, 6],
      [5, 9],
      [7, 9],
      [2, 8],
      [4, 11],
    ]) {
      await visitor.drag([column * 60 + 30, row * 60 + 30]);
      assert.equal(await visitor.read("Crate"), `row ${row}, column ${column}`);
    }
  }));

test("a tap, a still finger and the keys each test a point of the octopus", () =>
  visit("pixel", PHONE, async (visitor) => {
    await visitor.drag([480, 175]);
    assert.equal(await visitor.read("Pointer"), "hit");
    await visitor.drag([290, 130]);
    assert.equal(await visitor.read("Pointer"), "clear");
    await visitor.holdAt([450, 200], async () => {
      await visitor.frames();
      assert.equal(await visitor.read("Pointer"), "hit");
    });
    // The head's top is at y = 110.
    await visitor.press("Space", "Space", ...Array(8).fill("ArrowUp"));
    assert.equal(await visitor.read("Pointer"), "hit");
    await visitor.press("ArrowUp", "ArrowUp");
    assert.equal(await visitor.read("Pointer"), "clear");
  }));

test("rectangles hit only when both axes overlap, and not when they abut", () =>
  visit("rectangle", DESKTOP, async (visitor) => {
    const bright = await visitor.brightness([555, 292]);
    await visitor.canvas.focus();
    await visitor.press(...Array(12).fill("ArrowRight"), "Shift+ArrowRight", "Shift+ArrowRight");
    assert.deepEqual([await visitor.read("Wall"), await visitor.read("|dx|")], ["clear", "168 ≥ 168"]);
    assert.equal(await visitor.brightness([555, 292]), bright);
    await visitor.press("Shift+ArrowRight");
    assert.equal(await visitor.read("Wall"), "hit");
    assert.ok((await visitor.brightness([555, 292])) < bright * 0.75);
    await visitor.drag([293, 180], [460, 100]);
    assert.equal(await visitor.read("Wall"), "clear");
  }));

test("circles hit by distance, not by their boxes", () =>
  visit("circle", PHONE, async (visitor) => {
    const things = { "Blue ball": [480, 300] };
    await visitor.drag([170, 130], [325, 145]);
    await visitor.expectDim(things);
    await visitor.drag([325, 145], [350, 170]);
    await visitor.expectDim(things, "Blue ball");
  }));

test("pixels hit where they are drawn, turn by knob and by key, and answer the pointer", () =>
  visit("pixel", DESKTOP, async (visitor) => {
    const things = { Octopus: [480, 175] };
    await visitor.hover([480, 175]);
    assert.equal(await visitor.read("Pointer"), "hit");
    await visitor.hover([290, 130]);
    assert.equal(await visitor.read("Pointer"), "clear");

    // Upright, the key fits in the corner of the octopus's box; level, its tip reaches the head.
    await visitor.canvas.focus();
    await visitor.press(...Array(14).fill("ArrowRight"), ...Array(6).fill("ArrowUp"));
    await visitor.expectDim(things, "Octopus");
    assert.ok((await visitor.number("Pixels hit")) > 0);
    await visitor.drag([311, 73], [400, 140]);
    await visitor.expectDim(things);
    assert.equal(await visitor.number("Pixels hit"), 0);
    await visitor.press(..."qqqqq");
    await visitor.expectDim(things, "Octopus");
  }));

test("BitmapData heeds the threshold and ignores a turn, which the exact test sees", () =>
  visit("bitmapdata", DESKTOP, async (visitor) => {
    const things = { Octopus: [500, 220] };
    await visitor.expectDim(things);
    await visitor.drag([190, 190], [520, 80]);
    await visitor.press(..."eeeeee");
    await visitor.expectDim(things);
    await visitor.choose("Exact");
    await visitor.expectDim({ Octopus: [470, 225] }, "Octopus");

    // Only the faint tail lies on the octopus.
    await visitor.choose("As Flash did it");
    await visitor.drag([520, 80], [640, 220]);
    assert.equal(await visitor.read("Octopus"), "hit");
    await visitor.slide("Comet threshold", 255);
    await visitor.expectDim(things);
  }));

test("the pixel bullet skips the moon once a frame, and hits it swept", () =>
  visit("tunnelling", PAUSED, async (visitor) => {
    const things = { Moon: [375, 240] };
    for (let frame = 0; frame < 3; frame++) await visitor.click("Step");
    await visitor.expectDim(things, "Moon");
    await visitor.choose("Once a frame");
    for (let frame = 0; frame < 5; frame++) {
      await visitor.click("Step");
      await visitor.expectDim(things);
    }
    assert.equal(await visitor.read("Bullet"), "missed");

    await visitor.choose("Swept");
    await visitor.drag([365, 200], [365, 380]);
    for (let frame = 0; frame < 5; frame++) await visitor.click("Step");
    assert.equal(await visitor.read("Bullet"), "missed");
  }));

test("the swept bullet stops at the moon, and flies on once the moon is dragged away", () =>
  visit("tunnelling", PAUSED, async (visitor) => {
    const nose = async () => (await visitor.locate(ink.red, { top: 185, bottom: 215 })).right;
    await visitor.slide("Sword speed", 5);
    await visitor.step(4);
    assert.ok(Math.abs((await nose()) - 340) < 3, "the moon's left edge is at x = 340");
    assert.equal(await visitor.read("Moon"), "hit");
    await visitor.drag([365, 200], [405, 200]);
    assert.ok(Math.abs((await nose()) - 380) < 3);
    await visitor.drag([405, 200], [165, 400]);
    assert.deepEqual([await visitor.read("Moon"), await visitor.read("Bullet")], ["clear", "flying"]);
    assert.ok((await nose()) > 600);
  }));

test("the sword skips the moon's horn once a frame, and swept it stops there at any speed", () =>
  visit("tunnelling", PAUSED, async (visitor) => {
    const blade = () => visitor.locate(ink.mist, { left: 490, right: 600, top: 325, bottom: 350 });
    const stops = [];
    // The horn is about three quarters of a turn from the start.
    for (const [speed, frames] of [
      [110, 3],
      [50, 6],
      [355, 1],
    ]) {
      await visitor.slide("Sword speed", speed);
      await visitor.step(frames - 1);
      assert.equal(await visitor.read("Sword"), "swinging");
      await visitor.step(1);
      assert.equal(await visitor.read("Sword"), "hit");
      stops.push(await blade());
    }
    for (const { x, y } of stops) assert.ok(Math.hypot(x - stops[0].x, y - stops[0].y) < 1);
    await visitor.slide("Sword speed", 110);
    await visitor.choose("Once a frame");
    await visitor.step(4);
    assert.equal(await visitor.read("Sword"), "missed");
  }));

test("the playground's sweep turns: a segment that only spins meets a circle when geometry says", () =>
  visit("playground", DESKTOP, async (visitor, page) => {
    await page.getByLabel("Shape A").selectOption("Segment");
    await page.getByLabel("Shape B").selectOption("Circle");
    // A and the sweep's end both go to (480, 150), 100 above the centre of B, whose radius is 64.
    await visitor.canvas.focus();
    await visitor.press(...Array(35).fill("ArrowRight"), "ArrowUp", "ArrowUp", "Space", "Space");
    await visitor.press(...Array(18).fill("ArrowLeft"), "ArrowDown", "ArrowDown");
    const tangent = (Math.acos(64 / 100) * 180) / Math.PI;
    for (const degrees of [0, 45, 90, -180, 720]) {
      await visitor.slide("Sweep turn", degrees);
      const time = tangent / Math.abs(degrees);
      assert.equal(await visitor.read("Sweep time"), time > 1 ? "none" : time.toFixed(3));
    }
  }));

test("the playground's figures for two circles are those worked out by hand", () =>
  visit("playground", DESKTOP, async (visitor, page) => {
    for (const label of ["Shape A", "Shape B"]) await page.getByLabel(label).selectOption("Circle");
    // A moves to (130, 250), level with B at (480, 250). Both radii are 64.
    await visitor.canvas.focus();
    await visitor.press(...Array(8).fill("ArrowDown"));
    assert.equal(await visitor.number("Distance"), 222);
    await visitor.press("Space", "Space", ...Array(12).fill("ArrowDown"));
    assert.equal(await visitor.read("Sweep time"), (222 / 530).toFixed(3));
    await visitor.press("Space", ...Array(18).fill("ArrowUp"), "Space", "ArrowDown");
    assert.equal(await visitor.read("Ray time"), (356 / 610).toFixed(3));
    await visitor.press("Space", ...Array(25).fill("ArrowRight"));
    assert.deepEqual([await visitor.number("Depth"), await visitor.number("Distance")], [28, 0]);
    await visitor.expectDim({ B: [510, 280] }, "B");
  }));

test("the playground answers for every pair of kinds", () =>
  visit("playground", DESKTOP, async (visitor, page) => {
    const gaps = await page.evaluate(async () => {
      const [a, b] = document.querySelectorAll("select");
      const gaps = [];
      for (a.selectedIndex = 0; a.selectedIndex >= 0; a.selectedIndex++) {
        for (b.selectedIndex = 0; b.selectedIndex >= 0; b.selectedIndex++) {
          for (const select of [a, b]) select.dispatchEvent(new Event("input", { bubbles: true }));
          await new Promise(requestAnimationFrame);
          gaps.push(Number(document.querySelector('[aria-label="Distance"]').textContent));
        }
      }
      return gaps;
    });
    assert.equal(gaps.length, 11 * 11);
    assert.ok(gaps.every((gap) => gap > 50 && gap < 360));
    assert.ok(new Set(gaps).size > 80, "the answers depend on the kinds");
    assert.equal(await visitor.read("B"), "clear");
  }));

for (const [how, device] of Object.entries({ click: DESKTOP, tap: PHONE })) {
  test(`a ${how} on a gap tests that point and moves neither sprite, whichever was dragged last`, () =>
    visit("pixel", device, async (visitor) => {
      const places = async () =>
        (await Promise.all([ramps.gold[1], ramps.violet[1]].map((color) => visitor.locate(color)))).map(
          ({ left, right }) => [left, right],
        );
      for (const grip of [
        [150, 196],
        [450, 200],
      ]) {
        await visitor.drag(grip, [grip[0], grip[1] + 40], grip);
        const before = await places();
        // Between two arms, beside the head, and far from everything.
        for (const gap of [
          [450, 350],
          [318, 200],
          [660, 60],
        ]) {
          await visitor.drag(gap);
          assert.deepEqual([await visitor.read("Pointer"), await places()], ["clear", before]);
        }
      }
    }));
}

test("the moon reads hit for as long as the sword lies in it, before the swing and after", () =>
  visit("tunnelling", PAUSED, async (visitor) => {
    await visitor.drag([365, 200], [606, 280]);
    assert.deepEqual([await visitor.read("Frame"), await visitor.read("Moon")], ["0", "hit"]);
    await visitor.choose("Once a frame");
    await visitor.slide("Bullet speed", 5);
    await visitor.slide("Sword speed", 120);
    for (const frames of [3, 1, 1]) {
      await visitor.step(frames);
      assert.equal(await visitor.read("Moon"), "hit");
    }
  }));
