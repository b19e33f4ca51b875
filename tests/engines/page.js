// What the engines' test pages share: random scenes, and comparing a canvas with an adapter's answers.
import { contains } from "hittest";
import { compare } from "../loaders/pictures.js";

export const SIZE = 128;

export async function loadImage(source) {
  const image = new Image();
  image.src = source;
  await image.decode();
  return image;
}

/** Small enough that a sprite inside two such containers stays mostly on the canvas. */
export function randomPlacement(next) {
  const scale = () => next.range(0.85, 1.4) * (next.chance(0.2) ? -1 : 1);
  return {
    x: next.range(-6, 6),
    y: next.range(-6, 6),
    rotation: next.range(-4, 4),
    scaleX: scale(),
    scaleY: scale(),
  };
}

/**
 * The sprites are white on black and drawn without smoothing, so every pixel's centre shows one texel.
 * The slack is for the renderer's own rounding.
 */
export function compareCanvas(canvas, shape, pose, name) {
  const context = new OffscreenCanvas(SIZE, SIZE).getContext("2d", { willReadFrequently: true });
  context.drawImage(canvas, 0, 0);
  const isDrawn = (red) => (red === 0 || red === 255 ? red === 255 : undefined);
  const picture = context.getImageData(0, 0, SIZE, SIZE);
  const { drawn, wrong } = compare(picture, isDrawn, (point) => contains(shape, pose, point), 0.2);
  return { name, drawn, wrong: wrong.length };
}

export function messageOf(call) {
  try {
    call();
    return "no error";
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
}

/** A canvas whose left half is solid. */
export function halfCanvas() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 8, height: 8 });
  canvas.getContext("2d").fillRect(0, 0, 4, 8);
  return canvas;
}
