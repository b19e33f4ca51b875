// Loads a picture as each sort of source and reads masks from it. It runs in a worker too, where import
// maps do not reach, so it imports the product by path.

import { emptyMask, mask } from "../../../js/index.js";

export function rowsOf(shape) {
  const { width, data } = shape.toPixels();
  const text = data.reduce((all, byte, i) => (i % 4 === 3 ? all + (byte ? "#" : ".") : all), "");
  return text.match(new RegExp(`.{${width}}`, "g"));
}

export async function loadImage(url, properties) {
  const image = Object.assign(new Image(), properties, { src: url });
  await image.decode();
  return image;
}

export function paint(canvas, picture) {
  Object.assign(canvas, { width: picture.width, height: picture.height });
  canvas.getContext("2d").drawImage(picture, 0, 0);
  return canvas;
}

const loadBitmap = async (url) => createImageBitmap(await (await fetch(url)).blob());

export const LOADERS = {
  ImageBitmap: loadBitmap,
  OffscreenCanvas: async (url) => paint(new OffscreenCanvas(1, 1), await loadBitmap(url)),
  VideoFrame: async (url) => new VideoFrame(await loadBitmap(url), { timestamp: 0 }),
  canvas: async (url) => paint(document.createElement("canvas"), await loadBitmap(url)),
  image: loadImage,
  "resized image": (url) => loadImage(url, { width: 50, height: 7 }),
  async ImageData(url) {
    const canvas = await LOADERS.OffscreenCanvas(url);
    return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  },
  "SVG image": (url) =>
    new Promise((resolve) => {
      const image = document.createElementNS("http://www.w3.org/2000/svg", "image");
      image.onload = () => resolve(image);
      image.setAttribute("href", url);
      document.body.appendChild(document.createElementNS(image.namespaceURI, "svg")).append(image);
    }),
  async "WebGL canvas"(url) {
    const { width, height, data } = await LOADERS.ImageData(url);
    const gl = Object.assign(document.createElement("canvas"), { width, height }).getContext("webgl", {
      preserveDrawingBuffer: true,
      antialias: false,
    });
    gl.enable(gl.SCISSOR_TEST);
    for (let i = 0; i < width * height; i++) {
      gl.scissor(i % width, height - 1 - Math.floor(i / width), 1, 1);
      gl.clearColor(0, 0, 0, data[4 * i + 3] / 255);
      gl.clear(gl.COLOR_BUFFER_BIT);
    }
    return gl.canvas;
  },
};

export async function read(sort, url) {
  const source = await LOADERS[sort](url);
  const whole = mask(source);
  const updated = emptyMask(whole.width, whole.height);
  updated.update(source);
  return {
    whole: rowsOf(whole),
    faint: rowsOf(mask(source, { threshold: 1 })),
    opaque: rowsOf(mask(source, { threshold: 255 })),
    region: rowsOf(mask(source, { region: { x: 1, y: 1, width: 3, height: 2 } })),
    updated: rowsOf(updated),
  };
}
