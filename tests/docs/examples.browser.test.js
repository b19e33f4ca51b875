// Every example in the manual that needs a page runs in Chromium and gives the values it shows.
// The page has a <canvas id="game">. It can fetch the files in site/, and any other PNG is a disc.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { PNG } from "pngjs";
import { launchChromium, serve } from "../support/browser.js";
import { withAssertions } from "./claims.js";
import { allExamples, checkout } from "./manual.js";

const SITE = join(checkout, "tests/docs/site");
const DISC_SIZE = 32;

function discPng() {
  const png = new PNG({ width: DISC_SIZE, height: DISC_SIZE });
  const radius = DISC_SIZE / 2;
  for (let pixel = 0; pixel < DISC_SIZE ** 2; pixel++) {
    const [x, y] = [(pixel % DISC_SIZE) + 0.5, Math.floor(pixel / DISC_SIZE) + 0.5];
    if (Math.hypot(x - radius, y - radius) <= radius) png.data.fill(255, 4 * pixel, 4 * pixel + 4);
  }
  return PNG.sync.write(png);
}

function pageAround(code) {
  const imports = {
    phaser: "/node_modules/phaser/dist/phaser.esm.js",
    "pixi.js": "/node_modules/pixi.js/dist/pixi.mjs",
  };
  const { exports } = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"));
  for (const [subpath, target] of Object.entries(exports)) {
    imports[`hittest${subpath.slice(1)}`] = `/node_modules/hittest/${target.default ?? target}`;
  }
  return `<script type="importmap">${JSON.stringify({ imports })}</script>
<canvas id="game" width="640" height="480"></canvas>
<script type="module">${code}</script>`;
}

/** Makes each inline script assert its claims, then count itself as finished. */
function instrument(html) {
  let scripts = 0;
  const body = html.replace(/(<script(?: type="module")?>)(.*?)(?=<\/script>)/gs, (_, tag, code) => {
    scripts++;
    return `${tag}${withAssertions(code)}globalThis.$finished = (globalThis.$finished ?? 0) + 1;`;
  });
  return { scripts, body: `<!doctype html><meta charset="utf-8">${body}` };
}

let server;
let browser;
before(async () => {
  const folders = { "/node_modules/": join(checkout, "node_modules"), "/node_modules/hittest/": checkout };
  server = await serve(SITE, { folders });
  browser = await launchChromium();
});
after(() => Promise.all([browser?.close(), server?.close()]));

for (const { name, kind, code } of allExamples().filter((example) => example.kind !== "js")) {
  test(`${name} runs as shown`, async (t) => {
    const { scripts, body } = instrument(kind === "html" ? code : pageAround(code));
    assert.ok(scripts > 0, "the example has no script to run");
    const page = await browser.newPage();
    t.after(() => page.close());
    await page.route(`${server.url}/`, (route) => route.fulfill({ contentType: "text/html", body }));
    await page.route(
      ({ pathname }) => pathname.endsWith(".png") && !existsSync(join(SITE, pathname)),
      (route) => route.fulfill({ contentType: "image/png", body: discPng() }),
    );
    const failed = new Promise((_, reject) => {
      page.on("pageerror", reject);
      page.on(
        "response",
        (response) => response.status() === 404 && reject(new Error(`No ${response.url()}`)),
      );
    });
    const finished = async () => {
      await page.goto(`${server.url}/`);
      await page.waitForFunction((count) => globalThis.$finished === count, scripts);
      // Let a game loop that the example started run too.
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
    };
    await Promise.race([failed, finished()]);
  });
}
