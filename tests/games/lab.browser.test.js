// The stress lab in Chromium: what its table says.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ink } from "../../web/art/palette.js";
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
    assert.ok((await visitor.locate(ink.paper, { top: 105, bottom: 145 })).count > 1000, "the field says so");
    assert.equal(await visitor.locate(ink.violet), null, "and hides the crowd");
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

/** The exact hits and every row's hits, false hits and missed hits, all of one frame. */
async function scores(visitor) {
  await figures(visitor, "Fast");
  return visitor.page.evaluate(() => {
    const number = (node) => Number(node.textContent.replaceAll(",", ""));
    const rows = [...document.querySelectorAll(".results tbody tr")].map((row) => [
      row.querySelector("input").value,
      [...row.querySelectorAll("td:not(.plot)")].map(number),
    ]);
    return {
      exact: number(document.querySelector('[aria-label="Exact hits"]')),
      rows: Object.fromEntries(rows),
    };
  });
}

test("under either judge every row adds up to the exact hits, and slow exact pixels miss next to nothing", () =>
  visit("lab", DESKTOP, async (visitor, page) => {
    const addsUp = ({ exact, rows }) => {
      for (const [name, [hits, invented, missed]] of Object.entries(rows))
        assert.equal(hits - invented + missed, exact, name);
    };
    await visitor.slide("Objects", 600);
    await visitor.slide("Speed", 30);
    addsUp(await scores(visitor));
    assert.match(await page.locator("caption").textContent(), /^Fast also found \d{3} hits between frames/);
    await visitor.choose("Swept");
    await visitor.slide("Speed", 5);
    const swept = await scores(visitor);
    addsUp(swept);
    assert.ok(swept.rows.Combined[2] < swept.exact / 12, JSON.stringify(swept));
  }));

test("each tick of the plot has its label, and no sprite has the colour of a false or missed hit", () =>
  visit("lab", { ...PHONE, deviceScaleFactor: 2 }, async (visitor, page) => {
    const labels = page.locator(".ticks small");
    assert.deepEqual(await labels.allTextContents(), ["1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms"]);
    const scale = await page.locator(".scale").first().boundingBox();
    for (const [tick, label] of (await labels.all()).entries()) {
      const { x, width } = await label.boundingBox();
      assert.ok(Math.abs(x + width / 2 - (scale.x + (tick * scale.width) / 5)) < 1.5);
    }
    const lines = async () => [!!(await visitor.locate("#ff2020")), !!(await visitor.locate(ink.green))];
    await visitor.slide("Speed", 0);
    await visitor.choose("Grid");
    await visitor.until("both kinds of line", async () => !(await lines()).includes(false));
    await visitor.choose("Combined");
    assert.deepEqual(await lines(), [false, false]);
  }));
