// The demo's main paths in Firefox, by its own mouse, touch and key input.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchFirefox } from "../support/browser.js";
import { file, png, svg } from "./images.js";
import { serveDemo } from "./visitor.js";

let server;
let browser;
let page;
const errors = [];
before(async () => {
  server = await serveDemo();
  browser = await launchFirefox();
  page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => errors.push(error.message));
  await page.setViewport({ width: 1280, height: 800 });
});
after(async () => {
  await browser?.close();
  await server?.close();
  assert.deepEqual(errors, []);
});

async function open(id) {
  await page.goto(`${server.home}#${id}`);
  await page.waitForSelector(id ? `[data-scene="${id}"]:not([aria-busy])` : ".banner output");
}

/** Waits until a readout matches a pattern. */
const reads = (label, pattern) =>
  page.waitForFunction(
    (label, source) =>
      new RegExp(source).test(document.querySelector(`output[aria-label="${label}"]`).textContent),
    {},
    label,
    pattern.source,
  );

/** A point of a scene 720 wide, on the page. */
async function onPage([across, down]) {
  const { x, y, width } = await (await page.$("canvas")).boundingBox();
  return [x + (across * width) / 720, y + (down * width) / 720].map(Math.round);
}

async function drag(from, to) {
  await page.mouse.move(...(await onPage(from)));
  await page.mouse.down();
  await page.mouse.move(...(await onPage(to)), { steps: 3 });
  await page.mouse.up();
}

const click = async (name) => (await page.$(`button::-p-text(${name})`)).click();
async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("the swept bullet and sword stop at the moon, and their hits go when the moon is dragged away", async () => {
  await open("tunnelling");
  for (const name of ["Pause", "Restart", "Step", "Step", "Step"]) await click(name);
  await reads("Frame", /^3$/);
  for (const label of ["Moon", "Bullet", "Sword"]) await reads(label, /hit/);
  await drag([365, 200], [125, 400]);
  await reads("Moon", /clear/);
  await reads("Bullet", /flying/);
});

test("a tap tests a point of the octopus, and leads the crate round a wall", async () => {
  await open("pixel");
  await page.touchscreen.tap(...(await onPage([480, 175])));
  await reads("Pointer", /hit/);
  await open("grid");
  await page.touchscreen.tap(...(await onPage([30, 210])));
  await reads("Crate", /row 3, column 0/);
});

test("a PNG and an SVG without a size load, and collide when dragged together", async () => {
  await open("your-sprites");
  const files = [
    file(
      "block.png",
      png(200, 200, () => 255),
    ),
    file("free.svg", svg('viewBox="0 0 8 8"')),
  ];
  await (await page.$("input[type=file]")).uploadFile(...files);
  await reads("Sprite B", /^free.svg, [1-9]/);
  await reads("Sprites", /clear/);
  await drag([190, 230], [450, 230]);
  await reads("Sprites", /hit/);
});

test("a game's keys work after a click on its link, and after Pause by keyboard", async () => {
  await open("blocks");
  await page.click("[aria-current=page]");
  await press("Enter", "ArrowLeft");
  await reads("Column", /^[34]$/);
  await press("Tab", "Enter");
  await page.waitForSelector(".curtain:not([hidden])");
  await press("Enter", ...Array(6).fill("ArrowLeft"));
  await reads("Column", /^1$/);
});

test("the arena starts, and a right click throws a grenade at the player's own feet", async () => {
  await open("arena");
  await click("Play");
  await page.mouse.click(...(await onPage([75, 420])), { button: "right" });
  await reads("Hearts", /^5$/);
});

test("the lab gives every method a time above zero on Firefox's coarse clock", async () => {
  await open("lab");
  await page.waitForFunction(() => {
    const times = [...document.querySelectorAll(".plot b")].map((time) =>
      Number.parseFloat(time.textContent),
    );
    return times.length === 6 && times.every((time) => time > 0);
  });
});

test("Back returns to the same place on the front page", async () => {
  await open("");
  const card = await page.$('a.card[href="#circle"]');
  await card.scrollIntoView();
  const place = await page.evaluate(() => scrollY);
  assert.ok(place > 200);
  await card.click();
  await page.waitForSelector('[data-scene="circle"]:not([aria-busy])');
  await page.evaluate(() => history.back());
  await page.waitForSelector(".banner output");
  await page.waitForFunction((place) => Math.abs(scrollY - place) < 2, {}, place);
});
