// The stress lab in Chromium: what its table says.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, useDemo } from "../demo/visitor.js";

const visit = useDemo();
const NAMES = ["Grid", "Box", "Circle", "Pixel", "Combined", "Fast"];

const rowOf = (page, name) => page.getByRole("row").filter({ has: page.getByRole("radio", { name }) });

/** A method's time, hits, false hits and missed hits, once it has them. */
async function figures(visitor, name) {
  const cells = () => rowOf(visitor.page, name).getByRole("cell").allTextContents();
  await visitor.until(`figures for ${name}`, async () => !(await cells()).includes("…"));
  return cells();
}

test("each method is scored, and under the swept judge only Fast misses nothing", () =>
  visit("lab", DESKTOP, async (visitor) => {
    const errors = async (name) => (await figures(visitor, name)).slice(2).map((text) => text !== "0");
    await visitor.slide("Speed", 0);
    await visitor.slide("Objects", 300);
    assert.deepEqual(await errors("Grid"), [true, true]);
    assert.deepEqual(await errors("Box"), [true, false]);
    for (const name of ["Pixel", "Combined", "Fast"]) assert.deepEqual(await errors(name), [false, false]);
    await visitor.choose("Swept");
    await visitor.slide("Speed", 30);
    assert.deepEqual(await errors("Combined"), [false, true]);
    assert.deepEqual(await errors("Fast"), [false, false]);
  }));

test("a crowd too large for Pixel says why, and arrowing past Pixel keeps the count", () =>
  visit("lab", DESKTOP, async (visitor, page) => {
    await visitor.slide("Objects", 1500);
    await page.getByRole("radio", { name: "Circle" }).click();
    await visitor.press("ArrowDown");
    assert.match((await figures(visitor, "Pixel"))[0], /^Not run above 1,000 objects: 1,124,250 tests/);
    await visitor.press("ArrowDown");
    assert.ok(await page.getByRole("radio", { name: "Combined" }).isChecked());
    assert.equal(await page.getByRole("slider", { name: "Objects" }).inputValue(), "1500");
  }));

test("on a phone, every method has a named bar and a time above zero, even for the smallest crowd", () =>
  visit("lab", PHONE, async (visitor, page) => {
    await visitor.slide("Objects", 50);
    for (const name of NAMES) {
      const [time] = await figures(visitor, name);
      assert.match(time, /^[\d.]+ [µm]s$/);
      assert.ok(Number.parseFloat(time) > 0);
      assert.ok(await rowOf(page, name).locator(".bar").isVisible());
    }
    assert.ok((await page.getByRole("table").boundingBox()).height > 200);
  }));
