// Scarab vault played in Chromium: by keyboard and mouse, and with two thumbs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ink } from "../../web/art/palette.js";
import { DESKTOP, PHONE, SIDEWAYS, useDemo } from "../demo/visitor.js";

const visit = useDemo();
/** Only the player has this blue. It starts at (40, 280), in a porch that no guard looks into. */
const player = (visitor) => visitor.locate(ink.blue);
const hurt = (visitor) => visitor.until("a wound", async () => (await visitor.number("Hearts")) < 6);
const shotIn = (visitor, area) => visitor.until("a shot", () => visitor.locate(ink.cyan, area));

test("the arena by keyboard and mouse: walks to a wall, fires at the pointer, is hurt by its own grenade and starts again", () =>
  visit("arena", DESKTOP, async (visitor, page) => {
    await visitor.press("Enter");
    await visitor.holdKey("a", "the left wall", async () => (await player(visitor)).x < 16);
    await visitor.holdAt([90, 280], () => shotIn(visitor, { left: 40, right: 96, top: 274, bottom: 286 }));
    assert.equal(await visitor.number("Hearts"), 6, "ricochets pass through their shooter");

    await visitor.hover([20, 280]);
    await page.mouse.down({ button: "right" });
    await page.mouse.up({ button: "right" });
    await hurt(visitor);
    await visitor.holdKey("Space", "the end", () => page.locator(".curtain").isVisible());
    assert.match(await page.locator(".curtain").textContent(), /^Caught/);
    await visitor.click("Try again");
    assert.equal(await visitor.number("Hearts"), 6);
    assert.ok(Math.abs((await player(visitor)).x - 40) < 3);
  }));

test("a guard who sees the player raises the alarm, and the swarm comes", () =>
  visit("arena", DESKTOP, async (visitor) => {
    await visitor.press("Enter");
    await visitor.holdKey("ArrowRight", "the porch's side", async () => (await player(visitor)).x > 88);
    await visitor.holdKey("ArrowUp", "the alarm", () =>
      visitor.locate(ink.red, { left: 220, right: 260, bottom: 12 }),
    );
    await visitor.until("scarabs outside the vault", () => visitor.locate(ink.green, { right: 290 }));
  }));

for (const [how, device] of Object.entries({ upright: PHONE, sideways: SIDEWAYS })) {
  test(`the arena with two thumbs, ${how}: one walks while the other fires, and then throws`, () =>
    visit("arena", { ...device, deviceScaleFactor: 2 }, async (visitor, page) => {
      const [walk, fire] = ["Walk", "Fire"].map((name) => page.getByRole("img", { name: `${name} stick` }));
      await visitor.click("Play");
      await visitor.thumbs([walk, -40, 0]);
      await visitor.thumbs([walk, -40, 0], [fire, 0, -40]);
      await visitor.until("the left wall", async () => (await player(visitor)).x < 16);
      await shotIn(visitor, { right: 20, top: 224, bottom: 265 });
      await visitor.thumbs([walk, 0, 40], [fire, 0, -40]);
      await visitor.until("the corner", async () => (await player(visitor)).y > 302);
      await visitor.thumbs();
      await visitor.until(
        "the last shot",
        async () => !(await visitor.locate(ink.cyan, { top: 224, bottom: 295 })),
      );
      // The aim stays where the stick left it: straight up.
      await visitor.hold("Grenade", () =>
        visitor.until("a grenade", () => visitor.locate(ink.paper, { right: 20, top: 224, bottom: 268 })),
      );
    }));
}
