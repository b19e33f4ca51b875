// BitmapData.draw and paint against Chromium's own canvas.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchChromium, serve } from "../support/browser.js";
import { scenes } from "./canvas-page.js";

const MATRICES = [
  [1, 0, 0, 1, 20, 30],
  [1.1, 0.5, -0.5, 1.1, 50.25, 0.5],
  [-1.2, 0.2, 0.3, 0.8, 120, 20],
];

// The two flatten and antialias differently, which shows on edge pixels. Half a pixel out of place gives 128.
const WORST_CHANNEL = 105;
const SHARE_OF_INK = 0.02;

let server;
let browser;
let page;

before(async () => {
  [server, browser] = await Promise.all([serve(), launchChromium()]);
  page = await browser.newPage();
  await page.goto(`${server.url}/package.json`);
});

after(() => Promise.all([browser?.close(), server?.close()]));

function inPage(name, ...args) {
  return page.evaluate(
    async ([name, args]) => (await import("/tests/flash/canvas-page.js"))[name](...args),
    [name, args],
  );
}

for (const name of Object.keys(scenes)) {
  test(`${name} is drawn and painted as a canvas draws it`, async () => {
    for (const matrix of MATRICES) {
      for (const [how, { worst, share }] of Object.entries(await inPage("compare", name, matrix))) {
        assert.ok(
          worst <= WORST_CHANNEL && share <= SHARE_OF_INK,
          `${how} under ${matrix}: ${worst}, ${share}`,
        );
      }
    }
  });
}

test("paint shows a bitmap's edits, under the context's transform, and leaves its state alone", async () => {
  assert.deepEqual(await inPage("paintAroundAnEdit"), { reds: [0x10, 0x20], scale: 2, smoothing: true });
});
