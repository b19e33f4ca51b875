// The demo as a whole: its links, its layout on a phone, its labels and the code that it prints.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { entries, fileUrl, modulePath } from "../../web/catalog.js";
import { DESKTOP, PAUSED, PHONE, useDemo } from "./visitor.js";

const visit = useDemo();

test("every scene fits a phone, is sharp there, names its controls, speaks of no key and prints its own source", () =>
  visit("", PHONE, async (visitor, page) => {
    for (const entry of entries) {
      await visitor.open(entry.id);
      const seen = await page.evaluate(() => {
        const canvas = document.querySelector("canvas");
        return {
          title: document.title,
          width: document.documentElement.scrollWidth,
          density: Math.round((canvas.width / canvas.getBoundingClientRect().width) * 100) / 100,
          current: document.querySelector("[aria-current=page]").hash,
        };
      });
      assert.deepEqual(seen, {
        title: `${entry.title} · hittest`,
        width: 360,
        density: 3,
        current: `#${entry.id}`,
      });
      assert.doesNotMatch(await page.locator(".stage").innerText(), /Enter|Space|Shift|Esc/, entry.id);
      const tree = await page.locator("body").ariaSnapshot();
      assert.doesNotMatch(tree, /- (button|slider|radio|combobox|link|application|heading)(?! ")/, entry.id);

      const code = await page.getByRole("region", { name: "JavaScript" }).textContent();
      const lines = code.split("\n").filter(Boolean);
      const source = readFileSync(new URL(fileUrl(entry.source ?? modulePath(entry))), "utf8");
      assert.ok(lines.length >= 5, `${entry.id} prints code`);
      let from = 0;
      for (const line of lines) {
        from = source.indexOf(`${line}\n`, from);
        assert.ok(from > 0, `${entry.id} prints a line that its file lacks: ${line}`);
      }
    }
  }));

test("the scenes on the Flash layer print ActionScript whose hitTest calls the JavaScript repeats", () =>
  visit("", DESKTOP, async (visitor, page) => {
    for (const id of ["example-1", "example-2", "example-2-2", "example-3", "bitmapdata"]) {
      await visitor.open(id);
      const calls = async (name) => {
        const code = await page.getByRole("region", { name }).textContent();
        return code.replaceAll(".value", "").match(/\w+\.hitTest\(.*\)/g);
      };
      assert.ok(await calls("ActionScript"), id);
      assert.deepEqual(await calls("JavaScript"), await calls("ActionScript"));
    }
  }));

test("the front page has a picture and a link for every scene, and Back returns to it", () =>
  visit("", DESKTOP, async (visitor, page) => {
    const cards = await page.locator("a.card").all();
    assert.equal(cards.length, entries.length);
    for (const [index, card] of cards.entries()) {
      await card.evaluate((link) => link.scrollIntoView());
      await card.locator("img").waitFor();
      assert.equal(await card.getAttribute("href"), `#${entries[index].id}`);
    }
    await page.getByRole("link", { name: "Swept" }).click();
    await page.getByRole("heading", { name: "Example 5 Swept" }).waitFor();
    await page.locator("[rel=next]").click();
    await page.getByRole("heading", { name: "Enter and exit" }).waitFor();
    await page.goBack();
    await page.goBack();
    await page.locator(".banner output").first().waitFor();
    await visitor.frames();
  }));

test("balls bounce off the banner, a click blasts it, and Mend restores it", () =>
  visit("", DESKTOP, async (visitor) => {
    const pixels = () => visitor.number("Pixels left");
    const [whole, bounces] = [await pixels(), await visitor.number("Bounces")];
    await visitor.until("more bounces", async () => (await visitor.number("Bounces")) > bounces);
    visitor.size = [400, 130];
    await visitor.drag([60, 80]);
    assert.ok((await pixels()) < whole - 100);
    await visitor.click("Mend");
    assert.equal(await pixels(), whole);
  }));

test("Back returns to the same place on the front page, with the focus on the card that was opened", async () => {
  for (const device of [DESKTOP, PHONE]) {
    await visit("", device, async (visitor, page) => {
      const card = page.locator('a.card[href="#playground"]');
      await card.scrollIntoViewIfNeeded();
      const place = await visitor.scrolled();
      assert.ok(place > 500);
      await (device.hasTouch ? card.tap() : card.click());
      await page.getByLabel("Shape A").waitFor();
      assert.equal(await visitor.scrolled(), 0);
      await page.goBack();
      await page.locator(".banner output").first().waitFor();
      await visitor.frames();
      assert.equal(await visitor.scrolled(), place);
      assert.ok(await visitor.hasFocus(card));
    });
  }
});

test("a finger scrolls the page over any stage that has nothing to drag, and changes nothing there", () =>
  visit("", PHONE, async (visitor) => {
    visitor.size = [400, 130];
    const whole = await visitor.number("Pixels left");
    assert.ok((await visitor.swipeUp([60, 80])) > 30);
    assert.equal(await visitor.number("Pixels left"), whole);
    for (const [id, scrolls] of Object.entries({ lab: true, "example-5": true, circle: false })) {
      await visitor.open(id);
      assert.equal((await visitor.swipeUp([300, 250])) > 30, scrolls, id);
    }
  }));

test("an unknown link says so above the front page, and leaving scenes as they load leaves one running", () =>
  visit("%zz<b>", PHONE, async (visitor, page) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.match(await page.getByRole("alert").textContent(), /no scene called “%zz/);
    assert.ok(await visitor.inView(page.getByRole("alert")));
    await page.evaluate(async () => {
      for (const id of ["shooter", "lab", "crater", "", "example-3"]) {
        location.hash = id;
        await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      }
    });
    await visitor.open("circle");
    assert.equal(await page.locator("canvas").count(), 1);
    assert.equal(await visitor.read("Blue ball"), "clear");
  }));

test("Mend leaves no ball inside the letters", () =>
  visit("", PAUSED, async (visitor) => {
    visitor.size = [400, 130];
    /** How many pixels that are letter in the first picture are now a ball's blue or green. */
    const ballsInLetters = () =>
      visitor.canvas.evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        window.first ??= data;
        // Orange or gold: the letters' red is also a ball's.
        const isLetter = (at) =>
          window.first[at] === 255 && window.first[at + 1] > 140 && window.first[at + 2] < 80;
        // Three pixels in from the edge, which a ball may touch.
        const around = [0, 3, -3, 3 * canvas.width, -3 * canvas.width];
        let count = 0;
        for (let at = 0; at < data.length; at += 4)
          if (data[at] < 100 && data[at + 1] > 130 && around.every((step) => isLetter(at + 4 * step)))
            count++;
        return count;
      });
    await ballsInLetters(); // Takes the first picture.
    await visitor.drag(...Array.from({ length: 30 }, (_, step) => [55 + step * 10, 66 + (step % 2) * 12]));
    await visitor.until("balls where the letters were", async () => {
      await visitor.click("Play");
      await visitor.click("Pause");
      return (await ballsInLetters()) > 150;
    });
    await visitor.click("Mend");
    assert.equal(await ballsInLetters(), 0);
  }));
