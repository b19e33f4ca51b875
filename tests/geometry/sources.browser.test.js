// Masks from every source that a browser has, in Chromium.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { PNG } from "pngjs";
import { checkout, launchChromium, runInPage, serve } from "../support/browser.js";
import { dataPath, loadJson, needsData, spriteNames } from "../support/data.js";
import { assertNear } from "./helpers/basics.js";
import { assertTime, shapeCases } from "./helpers/recorded.js";

const ALPHAS = [
  [255, 0, 128, 127, 1],
  [0, 254, 0, 0, 255],
  [200, 0, 0, 255, 0],
];
const rowsAt = (threshold) =>
  ALPHAS.map((row) => row.map((alpha) => (alpha >= threshold ? "#" : ".")).join(""));
const EXPECTED = {
  whole: rowsAt(128),
  faint: rowsAt(1),
  opaque: rowsAt(255),
  region: ["#..", "..#"],
  updated: rowsAt(128),
};

let folder, site, otherSite, browser;

before(async () => {
  folder = mkdtempSync(join(tmpdir(), "hittest-"));
  const picture = new PNG({ width: 5, height: 3 });
  picture.data.set(ALPHAS.flat().flatMap((alpha) => [200, 30, 90, alpha]));
  writeFileSync(join(folder, "picture.png"), PNG.sync.write(picture));
  site = await serve(checkout, { folders: { "/pictures/": folder, "/data/": dataPath() } });
  otherSite = await serve(folder, { headers: { "Access-Control-Allow-Origin": "*" } });
  browser = await launchChromium();
});

after(async () => {
  await browser?.close();
  await Promise.all([site?.close(), otherSite?.close()]);
  rmSync(folder, { recursive: true });
});

/** Calls an export of page/sources.js in a new page. */
function inPage(name, ...parameters) {
  const call = async ([name, parameters]) =>
    (await import("/tests/geometry/page/sources.js"))[name](...parameters);
  return runInPage(browser, `${site.url}/tests/geometry/page/index.html`, call, [name, parameters]);
}

const SOURCES = [
  "ImageData",
  "canvas",
  "WebGL canvas",
  "OffscreenCanvas",
  "image",
  "resized image",
  "SVG image",
  "ImageBitmap",
  "VideoFrame",
];

for (const source of SOURCES) {
  test(`${source} makes and updates a mask, with threshold and region`, async () => {
    assert.deepEqual(await inPage("read", source, "/pictures/picture.png"), EXPECTED);
  });
}

for (const source of ["ImageData", "OffscreenCanvas", "ImageBitmap", "VideoFrame"]) {
  test(`${source} makes a mask in a worker`, async () => {
    assert.deepEqual(await inPage("readInWorker", source, "/pictures/picture.png"), EXPECTED);
  });
}

test("a playing video makes a mask of its frame", async () => {
  assert.deepEqual(await inPage("readVideo"), { width: 32, height: 16, count: 512 });
});

test("a large canvas is read whole, and leaves nothing behind in the next mask", async () => {
  assert.deepEqual(await inPage("readLargeThenClear"), [3000 * 2500 - 1, false, 0]);
});

test("a source with nothing to read is refused with the reason", async () => {
  const errors = await inPage("readUnready", "/pictures/picture.png");
  for (const source of ["loading image", "broken image", "blank image", "blank video"]) {
    assert.match(errors[source], /^(Type|Range)Error: .*source.*load/s, source);
  }
  for (const source of ["closed ImageBitmap", "closed VideoFrame", "context", "div"]) {
    assert.match(errors[source], /^(Type|Range)Error: .*source/s, source);
  }
});

test("a picture from another origin is refused with CORS explained, and read once CORS allows it", async () => {
  const { errors, kept, afterwards, allowed } = await inPage(
    "readForeign",
    `${otherSite.url}/picture.png`,
    "/pictures/picture.png",
  );
  assert.equal(errors.length, 4);
  for (const error of errors) assert.match(error, /^TypeError: (?=.*source)(?=.*CORS)(?=.*crossOrigin)/s);
  assert.deepEqual([kept, afterwards, allowed], Array(3).fill(rowsAt(128)));
});

test("a DOMMatrix is a pose and a DOMPoint a point", async () => {
  assert.deepEqual(await inPage("useDomGeometry"), {
    bounds: { x: 8, y: 20, width: 2, height: 4 },
    inside: true,
  });
});

for (const source of ["ImageData", "image"]) {
  test(`sprites that the browser decodes into ${source} give the recorded answers`, needsData, async () => {
    const { masks, shapes } = await inPage("replayRecorded", source, spriteNames());
    assert.deepEqual(
      masks,
      loadJson("mask-cases.json").map(({ area }) => ({ overlaps: area > 0, area })),
    );
    shapeCases().forEach((row, i) => {
      assertNear(shapes[i], { overlaps: row.overlaps, distance: row.distance }, 0.01, row.name);
      assertTime(row, shapes[i].time);
    });
  });
}
