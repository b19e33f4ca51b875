// Lamplight played in Chromium, by keyboard and by touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, useDemo } from "../demo/visitor.js";

const visit = useDemo();
/** Colours that only the hero's face, and the debug drawing's outline of the rock, have. */
const [FACE, OUTLINE] = ["#ffc9a0", "#8b949e"];
/** Where the hero's face is at first. */
const START_X = 49;

const isHalted = (page) => page.locator(".curtain").isVisible();

test("Lamplight by keyboard: walks, swats, shows its costs and its shapes", () =>
  visit("platformer", DESKTOP, async (visitor, page) => {
    const face = () => visitor.locate(FACE);
    await visitor.press("Enter");
    await page.keyboard.down("ArrowRight");
    await visitor.until("the hill", async () => (await face()).x > START_X + 60);
    await page.keyboard.up("ArrowRight");
    await page.keyboard.down("x");
    await visitor.until("a swatted moth", async () => (await visitor.number("Swatted")) > 0);

    await visitor.press("Escape");
    const [total, ...parts] = await Promise.all(
      ["Collision", "Moves", "Crowd", "Hits", "Light"].map(async (job) => (await visitor.number(job)) || 0),
    );
    assert.ok(total > 0 && Math.abs(total - parts.reduce((a, b) => a + b)) < 0.05, `${total}: ${parts}`);

    await visitor.press("Enter", "v");
    assert.ok(await visitor.locate(OUTLINE));
    await visitor.click("Hide shapes");
    await visitor.press("Space");
    assert.equal(await visitor.locate(OUTLINE), null, "Space jumps, and does not press the button again");
  }));

test("Lamplight by touch: jumps, shows its shapes, is lost to the moths and starts again", () =>
  visit("platformer", { ...PHONE, deviceScaleFactor: 1.5 }, async (visitor, page) => {
    const face = () => visitor.locate(FACE);
    await visitor.click("Play");
    const floor = (await face()).y;
    await visitor.until("a jump", async () => {
      let height = 0;
      await visitor.hold("Jump", async () => {
        await visitor.frames(3);
        height = floor - (await face()).y;
      });
      return height > 4;
    });
    await visitor.click("Show shapes");
    assert.ok(await visitor.locate(OUTLINE));
    await visitor.click("Hide shapes");
    await visitor.hold("Right", () => visitor.until("the flame going out", () => isHalted(page)));
    assert.match(await page.locator(".curtain").textContent(), /Lights out/);
    assert.equal(await visitor.number("Flame"), 0);
    await visitor.click("Try again");
    assert.equal(await visitor.number("Flame"), 100);
    assert.ok(Math.abs((await face()).x - START_X) < 2);
  }));
