// Taking hold of things on a stage, by mouse and by touch: what a press picks, and what stays in reach.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ink } from "../../web/art/palette.js";
import { DESKTOP, PHONE, useDemo } from "./visitor.js";

const visit = useDemo();

function assertNear(found, [x, y], within = 14) {
  assert.ok(
    found && Math.hypot(found.x - x, found.y - y) < within,
    `${JSON.stringify(found)} is not at ${x}, ${y}`,
  );
}

for (const [how, device] of Object.entries({ mouse: DESKTOP, touch: PHONE })) {
  test(`by ${how}, a tap beside a shape chooses nothing, a drag from there takes it, and the choice is marked`, () =>
    visit("circle", device, async (visitor) => {
      // The blue ball is at (450, 270) with radius 110, so its mark has a corner at (568, 388).
      const blueIsMarked = async () =>
        !!(await visitor.locate(ink.paper, { left: 555, top: 375, right: 575, bottom: 395 }));
      await visitor.drag([450, 392]);
      assertNear(await visitor.locate(ink.red), [450, 392]);
      await visitor.drag([100, 100]);
      assertNear(await visitor.locate(ink.red), [100, 100]);
      assert.equal(await blueIsMarked(), false);

      await visitor.drag([480, 300]);
      assert.equal(await blueIsMarked(), true);
      await visitor.drag([120, 120]);
      await visitor.drag([450, 392], [450, 412], [490, 442]);
      assertNear(await visitor.locate(ink.red), [100, 100]);
      assertNear(await visitor.locate(ink.blue), [490, 320], 25);
    }));

  test(`by ${how}, a handle or a knob that lies on a shape is what a press takes`, () =>
    visit("playground", device, async (visitor, page) => {
      for (const label of ["Shape A", "Shape B"]) await page.getByLabel(label).selectOption("Box");
      await visitor.frames();
      const gap = await visitor.read("Distance");
      await visitor.drag([60, 430], [480, 250]);
      assert.equal(await visitor.read("Ray time"), "0.000");
      await visitor.drag([480, 250], [60, 430]);
      assert.notEqual(await visitor.read("Ray time"), "0.000");
      assert.equal(await visitor.read("Distance"), gap);

      // A, 150 by 90, goes over B's knob at (480, 130). A quarter turn makes B 150 tall, and reach A.
      await visitor.drag([130, 170], [480, 140]);
      assert.equal(await visitor.read("B"), "clear");
      await visitor.drag([480, 130], [600, 250]);
      assert.ok(Math.abs((await visitor.number("Depth")) - 10) < 3);
    }));
}

test("shapes, knobs and labels stay on the stage when dragged past its corners", () =>
  visit("playground", DESKTOP, async (visitor, page) => {
    await visitor.choose("Sweep");
    const label = (area) => visitor.locate(ink.green, area);
    const whole = await label({ left: 620, top: 90, bottom: 114 });
    await visitor.drag([660, 130], [760, -40]);
    const pushed = await label({ left: 620, bottom: 30 });
    assert.ok(pushed.right - pushed.left >= whole.right - whole.left - 2, "all of the label shows");

    await visitor.choose("Neither");
    await page.getByLabel("Shape A").selectOption("Grid");
    await visitor.drag([140, 180], [760, 520]);
    for (let side = 0; side < 4; side++) {
      const { left, right } = await visitor.locate(ink.red);
      assert.ok(right - left > 100, "most of the grid shows");
      await visitor.press(..."eeeeee");
    }

    await visitor.open("tunnelling");
    await visitor.click("Pause");
    await visitor.drag([365, 200], [365, -100]);
    // The moon stops at y = 56, with its knob above it at the edge. Turned over, its thick side is on the right.
    assert.ok(await visitor.locate(ink.paper, { left: 460, right: 480, bottom: 20 }));
    await visitor.drag([470, 10], [520, 56], [470, 120]);
    assert.ok((await visitor.brightness([575, 60])) > 75);
    assert.ok((await visitor.brightness([365, 60])) < 75);
  }));

test("the arrow keys work with no click on the stage, also after a click on a control, and do not scroll", () =>
  visit("grid", { viewport: { width: 1280, height: 600 } }, async (visitor, page) => {
    await visitor.press("ArrowRight", "ArrowDown");
    assert.equal(await visitor.read("Crate"), "row 4, column 3");
    assert.equal(await visitor.scrolled(), 0);

    await page.getByRole("link", { name: "Examples" }).click();
    await visitor.open("example-1");
    const ballY = async () => (await visitor.locate(ink.red)).y;
    for (const control of [null, "Shape and point", "Exact"]) {
      if (control) await visitor.choose(control);
      const [before, place] = [await ballY(), await visitor.scrolled()];
      await visitor.press("ArrowDown", "ArrowDown", "ArrowDown");
      assert.ok(Math.abs((await ballY()) - before - 30) < 2, control);
      assert.equal(await visitor.scrolled(), place);
    }

    const exact = page.getByRole("radio", { name: "Exact" });
    await visitor.tabTo(exact);
    await visitor.press("ArrowLeft", "ArrowRight");
    assert.ok(await visitor.hasFocus(exact), "a control that is reached by Tab keeps the arrows");
  }));

test("the arrow keys scroll the page once the stage is out of sight", () =>
  visit("example-1", { viewport: { width: 500, height: 400 } }, async (visitor) => {
    await visitor.press("End");
    await visitor.until("the foot of the page", () => visitor.inView(visitor.page.locator("footer")));
    const place = await visitor.scrolled();
    await visitor.press("ArrowUp");
    await visitor.until("scrolling", async () => (await visitor.scrolled()) < place);
  }));
