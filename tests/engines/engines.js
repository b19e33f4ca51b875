// The engines under test, and running a page's scenarios in each of them.
import { after, before, describe } from "node:test";
import { checkout, launchChromium, serve } from "../support/browser.js";

const phaser = (folder, renderer) => ({
  start: "startPhaser",
  module: `/node_modules/${folder}/dist/phaser.esm.min.js`,
  renderer,
});
const pixi = (folder) => ({ start: "startPixi", module: `/node_modules/${folder}/dist/pixi.min.mjs` });

export const PHASERS = { "Phaser 4": phaser("phaser", "CANVAS"), "Phaser 3": phaser("phaser3", "CANVAS") };
export const PHASER_RENDERERS = {
  "Phaser 4, WebGL": phaser("phaser", "WEBGL"),
  "Phaser 4, canvas": phaser("phaser", "CANVAS"),
  "Phaser 3, WebGL": phaser("phaser3", "WEBGL"),
  "Phaser 3, canvas": phaser("phaser3", "CANVAS"),
};
export const PIXIS = { "PixiJS 8": pixi("pixi.js"), "PixiJS 7": pixi("pixi7") };

let server;
let browser;
before(async () => {
  // Named apart, because in a worktree node_modules may be a link.
  server = await serve(checkout, { folders: { "/node_modules/": `${checkout}node_modules` } });
  browser = await launchChromium({ args: ["--enable-unsafe-swiftshader"] });
});
after(() => Promise.all([browser.close(), server.close()]));

async function startInPage(engine) {
  globalThis.game = await (await import("/tests/engines/games.js"))[engine.start](engine);
}

async function playInPage([file, scenario, argument]) {
  globalThis.game.clear();
  return (await import(`/tests/engines/${file}`))[scenario](globalThis.game, argument);
}

/**
 * Calls `define(play, name)` in a suite for each engine. `play(scenario, argument)` gives what that export of
 * `file` returns in the engine's emptied game.
 */
export function inEach(engines, file, define) {
  for (const [name, engine] of Object.entries(engines)) {
    describe(name, () => {
      let page;
      before(async () => {
        page = await browser.newPage();
        await page.goto(`${server.url}/tests/loaders/page.html`);
        await page.evaluate(startInPage, engine);
      });
      after(() => page.close());
      define((scenario, argument) => page.evaluate(playInPage, [file, scenario, argument]), name);
    });
  }
}
