// What every game shares, in Chromium: where the keys go, and what is in view on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { sections } from "../../web/catalog.js";
import { DESKTOP, PHONE, SIDEWAYS, useDemo } from "../demo/visitor.js";

const visit = useDemo();
const isHalted = (page) => page.locator(".curtain").isVisible();

test("after Tab to Pause and Enter, Enter goes on; the curtain says so only while that is true", () =>
  visit("blocks", DESKTOP, async (visitor, page) => {
    const hint = page.getByText("or press Enter");
    await visitor.press("Enter");
    await visitor.tabTo(visitor.button("Pause"));
    await visitor.press("Enter");
    assert.ok(await hint.isVisible());
    await visitor.press("Enter");
    assert.equal(await isHalted(page), false);
    await visitor.press("Escape");
    await visitor.tabTo(page.getByRole("link", { name: "rules.js" }));
    assert.equal(await hint.isVisible(), false);
  }));

test("a click on the link of the game that is open leaves its keys working", () =>
  visit("blocks", DESKTOP, async (visitor, page) => {
    for (const name of ["Falling blocks", "Games"]) {
      await page.getByRole("link", { name, exact: true }).click();
      await visitor.press("Enter");
      const column = await visitor.number("Column");
      await visitor.press("ArrowLeft");
      assert.equal(await visitor.number("Column"), column - 1);
      await visitor.press("Escape");
    }
  }));

test("keys that are still being hammered after Game over neither scroll the page nor start a game", () =>
  visit("blocks", DESKTOP, async (visitor, page) => {
    await visitor.press("Enter");
    const place = await visitor.scrolled();
    await visitor.press(...Array(30).fill("Space"), "ArrowDown");
    await visitor.frames(12);
    assert.match(await page.getByRole("status").first().textContent(), /Game over/);
    assert.ok(await isHalted(page));
    assert.equal(await visitor.scrolled(), place);
  }));

test("Sokoban's list and Undo keep the focus under the keyboard, and give it back after a click", () =>
  visit("sokoban", DESKTOP, async (visitor, page) => {
    const list = page.getByLabel("Warehouse");
    await visitor.press("ArrowRight", "ArrowRight", "ArrowRight");
    await visitor.tabTo(visitor.button("Undo"));
    await visitor.press("Enter", "Space");
    assert.equal(await visitor.number("Moves"), 1);
    await visitor.press("Shift+Tab", "ArrowDown", "ArrowDown");
    assert.equal(await list.inputValue(), "Level 3");
    assert.ok(await visitor.hasFocus(list));
    await visitor.click("Restart");
    assert.ok(await visitor.hasFocus(visitor.canvas));
  }));

test("on a phone either way up, a game's whole picture and all its controls are in view once it starts", async () => {
  const games = sections.at(-1).entries.filter(({ id }) => id !== "lab");
  for (const device of [PHONE, SIDEWAYS]) {
    await visit("", { ...device, deviceScaleFactor: 1 }, async (visitor, page) => {
      for (const { id } of games) {
        await visitor.open(id);
        await visitor.click(id === "sokoban" ? "Up" : "Play");
        for (const part of await page
          .locator(".screen canvas, .stick, .stage :is(button, select):visible")
          .all()) {
          assert.ok(await visitor.inView(part), `${id}: ${part}`);
        }
      }
    });
  }
});

test("a thumb that slides from one arrow to another changes direction, and one that slips off holds on", async () => {
  for (const device of [PHONE, SIDEWAYS]) {
    await visit("blocks", { ...device, deviceScaleFactor: 1 }, async (visitor, page) => {
      const held = () => page.locator(".pad .held").allTextContents();
      const column = () => visitor.number("Column");
      await visitor.click("Play");
      await visitor.thumbs([visitor.button("Right")]);
      await visitor.until("the right side", async () => (await column()) >= 7);
      await visitor.thumbs([visitor.button("Left")]);
      await visitor.thumbs([visitor.button("Left"), 0, -60]);
      await visitor.until("the left wall", async () => (await column()) === 1);
      assert.deepEqual(await held(), ["←"]);
      await visitor.thumbs();
      assert.deepEqual(await held(), []);
    });
  }
});
