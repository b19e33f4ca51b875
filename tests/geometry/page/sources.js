// The part of sources.browser.test.js that runs in the page.

import { box, contains, distance, mask, overlaps, sweep } from "hittest";
import { build } from "../../support/build.js";
import { LOADERS, loadImage, paint, rowsOf } from "./read.js";

export { read } from "./read.js";

const ORIGIN = { x: 0, y: 0 };

function errorOf(call) {
  try {
    call();
    return "accepted";
  } catch (error) {
    return String(error);
  }
}

export function readInWorker(...parameters) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(parameters);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
  });
}

export async function readVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 32, height: 16 });
  const context = canvas.getContext("2d");
  const video = Object.assign(document.createElement("video"), {
    muted: true,
    srcObject: canvas.captureStream(),
  });
  setInterval(() => context.fillRect(0, 0, 32, 16), 20);
  await video.play();
  const { width, height, count } = mask(video);
  return { width, height, count };
}

export function readLargeThenClear() {
  const [large, clear] = [new OffscreenCanvas(3000, 2500), new OffscreenCanvas(9, 9)];
  const context = large.getContext("2d");
  context.fillRect(0, 0, 3000, 2500);
  context.clearRect(2999, 2499, 1, 1);
  const made = mask(large);
  return [made.count, made.get(2999, 2499), mask(clear).count];
}

export async function readUnready(url) {
  const broken = Object.assign(new Image(), { src: "/pictures/absent.png" });
  await new Promise((resolve) => broken.addEventListener("error", resolve));
  const [bitmap, frame] = [await LOADERS.ImageBitmap(url), await LOADERS.VideoFrame(url)];
  bitmap.close();
  frame.close();
  const sources = {
    "loading image": Object.assign(new Image(5, 3), { src: `${url}?uncached` }),
    "broken image": broken,
    "blank image": new Image(),
    "blank video": document.createElement("video"),
    "closed ImageBitmap": bitmap,
    "closed VideoFrame": frame,
    context: document.createElement("canvas").getContext("2d"),
    div: document.createElement("div"),
  };
  return Object.fromEntries(
    Object.entries(sources).map(([name, source]) => [name, errorOf(() => mask(source))]),
  );
}

export async function readForeign(foreignUrl, ownUrl) {
  const [foreign, own] = [await loadImage(foreignUrl), await loadImage(ownUrl)];
  const tainted = [
    foreign,
    paint(document.createElement("canvas"), foreign),
    await createImageBitmap(foreign),
  ];
  const kept = mask(own);
  return {
    errors: [...tainted.map((source) => errorOf(() => mask(source))), errorOf(() => kept.update(foreign))],
    kept: rowsOf(kept),
    afterwards: rowsOf(mask(own)),
    allowed: rowsOf(mask(await loadImage(foreignUrl, { crossOrigin: "anonymous" }))),
  };
}

export function useDomGeometry() {
  const [shape, pose] = [box(4, 2), new DOMMatrix().translate(10, 20).rotate(90)];
  return { bounds: shape.bounds(pose), inside: contains(shape, pose, new DOMPoint(9, 23)) };
}

export async function replayRecorded(sort, names) {
  const sprites = new Map();
  for (const name of names) sprites.set(`${name}.png`, await LOADERS[sort](`/data/sprites/${name}.png`));
  const load = async (file) => (await fetch(`/data/${file}`)).json();
  const masks = (await load("mask-cases.json")).map((row) => {
    const [a, b] = [row.a, row.b].map((name) => mask(sprites.get(name), { threshold: row.threshold }));
    return { overlaps: overlaps(a, ORIGIN, b, row), area: a.overlap(ORIGIN, b, row).count };
  });
  const shapes = (await load("shape-cases.json")).map(({ poseA, poseB, moveA, ...row }) => {
    const [a, b] = [row.a, row.b].map((shape) =>
      shape.mask ? mask(sprites.get(shape.mask[0])) : build(shape),
    );
    return {
      overlaps: overlaps(a, poseA, b, poseB),
      distance: distance(a, poseA, b, poseB).distance,
      time: sweep(a, poseA, moveA, b, poseB)?.time ?? null,
    };
  });
  return { masks, shapes };
}
