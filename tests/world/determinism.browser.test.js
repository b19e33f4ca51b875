// The same calls give bit-identical results in Node, Chromium and Firefox.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import * as hittest from "hittest";
import { launchChromium, runInFirefox, runInPage, serve } from "../support/browser.js";
import { scaled } from "../support/random.js";
import { play } from "./support/game.js";

const frames = scaled(1500);
let server;
let expected;

before(async () => {
  server = await serve();
  expected = play(hittest, "lock-step", frames);
});
after(() => server.close());

const page = () => `${server.url}/tests/world/support/blank.html`;

async function playInPage(count) {
  const game = await import("/tests/world/support/game.js");
  return game.play(await import("/js/index.js"), "lock-step", count);
}

test("a long game has the same hash when it is played again, and another with another seed", () => {
  assert.ok(expected.events > frames);
  assert.notEqual(play(hittest, "other", 50).hash, play(hittest, "lock-step", 50).hash);
  assert.deepEqual(play(hittest, "lock-step", frames), expected);
});

test("Chromium gets the hash that Node gets", async () => {
  const browser = await launchChromium();
  try {
    assert.deepEqual(await runInPage(browser, page(), playInPage, frames), expected);
  } finally {
    await browser.close();
  }
});

test("Firefox gets the hash that Node gets", async () => {
  assert.deepEqual(await runInFirefox(page(), playInPage, frames), expected);
});
