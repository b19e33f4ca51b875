// What `hittest/debug` paints on a real canvas, and the loaders on a browser's own images and decompression.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchChromium, runInPage, serve } from "../support/browser.js";

let server;
let browser;
before(async () => {
  [server, browser] = await Promise.all([serve(), launchChromium()]);
});
after(() => Promise.all([browser.close(), server.close()]));

const run = (name) =>
  runInPage(
    browser,
    `${server.url}/tests/loaders/page.html`,
    async (name) => (await import("./page.js"))[name](),
    name,
  );

test("every kind of shape is filled where it collides, under a pose and a camera", async () => {
  const results = await run("fillEveryKind");
  assert.equal(results.length, 22);
  for (const { kind, drawn, wrong } of results) {
    assert.deepEqual(wrong, [], kind);
    assert.ok(drawn > 100, `${kind} covers ${drawn} pixels`);
  }
});

test("a line keeps its width under a scaled pose, and a point shows", async () => {
  assert.deepEqual(await run("strokeLines"), { lineRows: 2, showsPoint: true });
});

test("an edited mask is drawn as it is now", async () => {
  assert.deepEqual(await run("redrawEditedMask"), [255, 0]);
});

test("a huge grid costs only the cells near the canvas", async () => {
  const { cells, alpha } = await run("drawHugeGrid");
  assert.equal(alpha, 255);
  assert.ok(cells < 3000, `${cells} cells were drawn`);
});

test("a world shows its enabled bodies and contacts, and stays as it was", async () => {
  assert.deepEqual(await run("drawSmallWorld"), {
    colours: { colliding: "red", alone: "blue", disabled: "none", hidden: "none", contact: "amber" },
    contactLeftOut: true,
    begins: 1,
    lineWidth: 7,
  });
});

test("bad arguments are refused by name", async () => {
  const messages = await run("refuseBadArguments");
  [/^context /, /^shape /, /^pose.x /, /^style.lineWidth /, /^world /].forEach((pattern, i) => {
    assert.match(messages[i], pattern);
  });
});

test("a browser loads a compressed map and cuts an image element", async () => {
  assert.deepEqual(await run("loadFiles"), { layers: ["Ground", "Props"], slope: true, counts: [1024, 320] });
});
