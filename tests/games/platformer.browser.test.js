// Lamplight played in Chromium, by keyboard and by touch.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, SIDEWAYS, useDemo } from "../demo/visitor.js";

const visit = useDemo();
/** Colours that only the hero's face, and the debug drawing's outline of the rock, have. */
const [FACE, OUTLINE] = ["#ffc9a0", "#8b949e"];
/** Where the hero's face is at first. */
const START_X = 49;

const isHalted = (page) => page.locator(".curtain").isVisible();

/** Serves the level with the hero's start moved, and with `edit` made to its text. */
function startingAt(x, y, edit = (text) => text) {
  const level = readFileSync(new URL("../../web/games/platformer/level.tmx", import.meta.url), "utf8");
  const body = edit(level.replace('x="48" y="361"', `x="${x}" y="${y}"`));
  return { prepare: (page) => page.route("**/level.tmx", (route) => route.fulfill({ body })) };
}
const withoutMoths = (text) => text.replaceAll(/(name="moths" type="int" value=)"\d+"/g, '$1"0"');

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

test("Lamplight by touch: jumps and shows its shapes", () =>
  visit("platformer", { ...PHONE, deviceScaleFactor: 1.5 }, async (visitor) => {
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
    assert.equal(await visitor.locate(OUTLINE), null);
  }));

test("a hero who stands in the cavern is lost to the moths, and starts again", () =>
  visit(
    "platformer",
    DESKTOP,
    async (visitor, page) => {
      await visitor.click("Play");
      await visitor.until("the flame going out", () => isHalted(page));
      assert.match(await page.locator(".curtain").textContent(), /Lights out/);
      assert.equal(await visitor.number("Flame"), 0);
      await visitor.until("a new flame", async () => {
        if (await isHalted(page)) await visitor.click("Try again");
        return (await visitor.number("Flame")) > 0;
      });
    },
    startingAt(900, 320),
  ));

test("two thumbs walk, jump and swat at once, since Swat stays on", () =>
  visit(
    "platformer",
    { ...SIDEWAYS, deviceScaleFactor: 1.5 },
    async (visitor, page) => {
      const [right, jump] = ["Right", "Jump"].map((name) => [visitor.button(name)]);
      await visitor.click("Swat");
      await visitor.click("Play");
      assert.equal(await page.getByRole("button", { pressed: true }).textContent(), "Swat");
      // Only a jump gets the hero off the crate and on to the wall, where the first beacon is.
      await visitor.until("the beacon", async () => {
        await visitor.thumbs(right);
        await visitor.thumbs(right, jump);
        await visitor.frames(20);
        await visitor.thumbs();
        return (await visitor.number("Beacons left")) === 3;
      });
      await visitor.until("a swatted moth", async () => (await visitor.number("Swatted")) > 0);
      await visitor.click("Swat");
      assert.equal(await page.getByRole("button", { pressed: true }).count(), 0);
    },
    startingAt(376, 345, (text) =>
      withoutMoths(text)
        .replace('x="304" y="368"', 'x="368" y="368"')
        .replace('x="224" y="224"', 'x="400" y="270"')
        .replace('value="0"', 'value="10"'),
    ),
  ));

test("from the very end of the lift the hero rides past the overhang, swarm and all, to the last beacon", () =>
  visit(
    "platformer",
    DESKTOP,
    async (visitor, page) => {
      await visitor.press("Enter");
      await page.keyboard.down("x");
      await visitor.until("the beacon at the top", async () => (await visitor.number("Beacons left")) === 3);
      assert.ok((await visitor.number("Swatted")) > 20);
    },
    startingAt(1150, 361, (text) => text.replace('x="992" y="76"', 'x="1152" y="92"')),
  ));

test("Down catches the ladder from beside its top", () =>
  visit(
    "platformer",
    DESKTOP,
    async (visitor) => {
      await visitor.press("Enter");
      await visitor.holdKey(
        "ArrowDown",
        "the beacon at the foot",
        async () => (await visitor.number("Beacons left")) === 3,
      );
    },
    startingAt(464, 137, (text) => withoutMoths(text).replace('x="416" y="300"', 'x="450" y="300"')),
  ));
