// Lamplight played in Chromium, by keyboard and by touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, useDemo } from "../demo/visitor.js";

const visit = useDemo();
/** Colours that only the hero's face, and the debug drawing's outline of a moving body, have. */
const [FACE, OUTLINE] = ["#ffc9a0", "#2f81f7"];
/** The hero starts with their face here, and the hill's top is 32 pixels higher. */
const START = { x: 49, y: 183 };

const isHalted = (page) => page.locator(".curtain").isVisible();

test("Lamplight by keyboard: jumps, walks up the hill, shows its costs and its shapes", () =>
  visit("platformer", DESKTOP, async (visitor, page) => {
    const face = () => visitor.locate(FACE);
    await visitor.press("Enter");
    await page.keyboard.down("ArrowRight");
    await visitor.until("the hill", async () => (await face()).x > START.x + 60);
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
  visit("platformer", { ...PHONE, deviceScaleFactor: 2 }, async (visitor, page) => {
    const face = () => visitor.locate(FACE);
    await visitor.click("Play");
    const floor = (await face()).y;
    await visitor.until("a jump", async () => {
      await visitor.click("Jump");
      return (await face()).y < floor - 2;
    });
    await visitor.click("Show shapes");
    assert.ok(await visitor.locate(OUTLINE));
    await visitor.click("Hide shapes");
    await visitor.hold("Right", () => visitor.until("the flame going out", () => isHalted(page)));
    assert.match(await page.locator(".curtain").textContent(), /Lights out/);
    assert.equal(await visitor.number("Flame"), 0);
    await visitor.click("Try again");
    assert.equal(await visitor.number("Flame"), 100);
    assert.ok(Math.abs((await face()).x - START.x) < 2);
  }));
