// The same calls give the same bits in every engine, as lock-step multiplayer needs.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as hittest from "hittest";
import { launchChromium, launchFirefox, runInPage, serve } from "../support/browser.js";
import { playLongScene } from "./long-scene.js";
import { goOnFrom, playWithRollback } from "./rollback-scene.js";

const inNode = playLongScene(hittest);
const server = await serve();
after(server.close);

async function playInPage() {
  const [hittest, scene] = await Promise.all([
    import("/js/index.js"),
    import("/tests/package/long-scene.js"),
  ]);
  return scene.playLongScene(hittest);
}

/** Rolls back, goes on from the bytes that Node wrote, and writes its own. */
async function rollBackInPage(bytes) {
  const [hittest, scene] = await Promise.all([
    import("/js/index.js"),
    import("/tests/package/rollback-scene.js"),
  ]);
  return { own: scene.playWithRollback(hittest), fromNode: scene.goOnFrom(hittest, bytes) };
}

const straight = playWithRollback(hittest, { mispredict: false });

for (const [name, launch] of [
  ["Chromium", launchChromium],
  ["Firefox", launchFirefox],
]) {
  test(`a long scene has the same hash, rolls back and reads bytes alike in ${name} as in Node`, async (t) => {
    const browser = await launch();
    t.after(() => browser.close());
    assert.deepEqual(
      await runInPage(browser, `${server.url}/tests/package/fixtures/blank.html`, playInPage),
      inNode,
    );
    const { own, fromNode } = await runInPage(
      browser,
      `${server.url}/tests/package/fixtures/blank.html`,
      rollBackInPage,
      straight.bytes,
    );
    assert.deepEqual(own, straight);
    assert.deepEqual(fromNode, straight.ending);
    assert.deepEqual(goOnFrom(hittest, own.bytes), straight.ending);
  });
}
