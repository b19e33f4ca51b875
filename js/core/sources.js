// Reads the pixels of whatever a mask can be made from, and copies them in to be packed.
import * as C from "../generated/layout.js";
import { integer, object, typedArrayName } from "./checks.js";
import { succeeded, wrongType } from "./errors.js";
import { core, i32, u8, WINDOW_BYTES, windowAt } from "./module.js";
import { framed, push } from "./stack.js";

/** @import { Bounds, Drawable, Pixels } from "../index.js" */

/**
 * @typedef {object} Source
 * @property {number} width
 * @property {number} height
 * @property {Pixels["data"]} [data]
 * @property {CanvasImageSource} [drawable]
 */

const KINDS = "ImageData or an object like it, a canvas, an image, an ImageBitmap, a video or a VideoFrame";

/** Images are read in tiles this large, which every browser's canvas can hold. */
const TILE_WIDTH = 4096;
const TILE_HEIGHT = 512;

/**
 * @param {Pixels} pixels
 * @returns {Source}
 */
function openPixels({ width, height, data }) {
  const area = integer(width, "source.width", 0) * integer(height, "source.height", 0);
  const type = typedArrayName(data);
  if (type !== "Uint8Array" && type !== "Uint8ClampedArray") {
    throw wrongType("source.data", "a Uint8Array or Uint8ClampedArray", data);
  }
  if (data.length === 4 * area || data.length === area) return { width, height, data };
  throw new RangeError(
    `source.data must have a length of ${4 * area} (RGBA) or ${area} (alpha) for ${width} x ${height} pixels, but has ${data.length}`,
  );
}

/**
 * @param {Record<PropertyKey, any>} source
 * @returns {[width: number, height: number, trouble?: string | false]}
 */
function measureDrawable(source) {
  // By its tag, since an image from an iframe is no instance of this window's classes.
  switch (source[Symbol.toStringTag]) {
    case "HTMLCanvasElement":
    case "OffscreenCanvas":
      return [source.width, source.height];
    case "HTMLImageElement": {
      const trouble = "is an image that has not loaded, or failed to: await its decode() first";
      return [
        source.naturalWidth,
        source.naturalHeight,
        !(source.complete && source.naturalWidth > 0) && trouble,
      ];
    }
    case "SVGImageElement": {
      const { width, height } = source.getBBox();
      return [
        Math.ceil(width),
        Math.ceil(height),
        !(width > 0) && "is an SVG image that has not loaded or is not shown",
      ];
    }
    case "HTMLVideoElement": {
      const trouble = 'is a video that has not loaded a frame: wait for its "loadeddata" event';
      return [source.videoWidth, source.videoHeight, source.readyState < 2 && trouble];
    }
    case "ImageBitmap":
      return [source.width, source.height, source.width === 0 && "is an ImageBitmap that has been closed"];
    case "VideoFrame":
      return [
        source.displayWidth,
        source.displayHeight,
        source.codedWidth === 0 && "is a VideoFrame that has been closed",
      ];
    default:
      throw wrongType("source", KINDS, source);
  }
}

/**
 * @param {Pixels | Drawable} source
 * @returns {Source}
 */
export function openSource(source) {
  if ("data" in object(source, "source", KINDS)) return openPixels(/** @type {Pixels} */ (source));
  const [width, height, trouble] = measureDrawable(source);
  if (trouble) throw new TypeError(`source ${trouble}`);
  return { width, height, drawable: /** @type {CanvasImageSource} */ (source) };
}

/**
 * @param {Bounds | undefined} region
 * @param {{ width: number, height: number }} whole
 * @returns {Bounds} A copy, or all of the whole.
 */
export function regionOf(region, whole) {
  if (region === undefined) return { x: 0, y: 0, width: whole.width, height: whole.height };
  object(region, "region");
  const [x, y, width, height] = /** @type {const} */ (["x", "y", "width", "height"]).map((key) =>
    integer(region[key], `region.${key}`, 0),
  );
  if (x + width <= whole.width && y + height <= whole.height) return { x, y, width, height };
  throw new RangeError(
    `region must lie within ${whole.width} x ${whole.height} pixels, but reaches to (${x + width}, ${y + height})`,
  );
}

/**
 * @param {number} handle
 * @param {Pixels} pixels
 * @param {Bounds} region
 * @param {number} toX
 * @param {number} toY
 * @param {number} threshold
 */
function packPixels(handle, { width, height, data }, region, toX, toY, threshold) {
  const depth = data.length === width * height ? 1 : 4;
  const pitch = width * depth;
  const rowBytes = region.width * depth;
  // Copying a few unwanted bytes with each row is cheaper than a copy for each row.
  const together = pitch - rowBytes <= 256;
  const stride = together ? pitch : rowBytes;
  const batch = Math.max(1, Math.floor(WINDOW_BYTES / stride));
  for (let y = 0; y < region.height; y += batch) {
    const rows = Math.min(batch, region.height - y);
    const start = (region.y + y) * pitch + region.x * depth;
    if (together) u8.set(data.subarray(start, start + (rows - 1) * pitch + rowBytes), windowAt);
    for (let row = 0; !together && row < rows; row++) {
      u8.set(data.subarray(start + row * pitch, start + row * pitch + rowBytes), windowAt + row * stride);
    }
    framed(() => {
      const pixels = push(C.SIZEOF_PIXELS);
      i32[(pixels + C.PIXELS_BYTES) >> 2] = windowAt;
      i32[(pixels + C.PIXELS_STRIDE) >> 2] = stride;
      u8[pixels + C.PIXELS_RGBA] = Number(depth === 4);
      u8[pixels + C.PIXELS_THRESHOLD] = threshold;
      core.hittest_mask_pack(handle, pushRegion(toX, toY + y, region.width, rows), pixels);
    });
  }
}

/**
 * @param {Source} source
 * @param {Bounds} tile
 * @returns {ImageData}
 */
export function readTile(source, { x, y, width, height }) {
  const canvas =
    typeof OffscreenCanvas === "function"
      ? new OffscreenCanvas(width, height)
      : Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  try {
    context.drawImage(
      /** @type {CanvasImageSource} */ (source.drawable),
      -x,
      -y,
      source.width,
      source.height,
    );
    return context.getImageData(0, 0, width, height);
  } catch (cause) {
    const { name, message } = /** @type {Error} */ (cause);
    const why =
      name === "SecurityError"
        ? "it is tainted by an image from another origin. Serve that image with a CORS header " +
          '(Access-Control-Allow-Origin) and set crossOrigin = "anonymous" on it before its src'
        : message;
    throw new TypeError(`source cannot be read: ${why}`, { cause });
  }
}

/**
 * Packs a region of a source into a mask, where it must fit. A source that cannot be read fails before any change.
 * @param {number} handle
 * @param {Source} source
 * @param {Bounds} region
 * @param {number} toX
 * @param {number} toY
 * @param {number} threshold
 */
export function pack(handle, source, region, toX, toY, threshold) {
  if (region.width <= 0 || region.height <= 0) return;
  const target = () => pushRegion(toX, toY, region.width, region.height);
  succeeded(
    framed(() => core.hittest_mask_begin_packing(handle, target())),
    "update",
  );
  try {
    if (source.data) packPixels(handle, /** @type {Pixels} */ (source), region, toX, toY, threshold);
    for (let y = 0; source.drawable && y < region.height; y += TILE_HEIGHT) {
      for (let x = 0; x < region.width; x += TILE_WIDTH) {
        const size = {
          width: Math.min(TILE_WIDTH, region.width - x),
          height: Math.min(TILE_HEIGHT, region.height - y),
        };
        const pixels = readTile(source, { x: region.x + x, y: region.y + y, ...size });
        packPixels(handle, pixels, { x: 0, y: 0, ...size }, toX + x, toY + y, threshold);
      }
    }
  } finally {
    framed(() => core.hittest_mask_end_packing(handle, target()));
  }
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @returns {number} The address of an HtRegion on the stack.
 */
export function pushRegion(x, y, width, height) {
  const at = push(C.SIZEOF_REGION);
  i32[(at + C.REGION_X) >> 2] = x;
  i32[(at + C.REGION_Y) >> 2] = y;
  i32[(at + C.REGION_WIDTH) >> 2] = width;
  i32[(at + C.REGION_HEIGHT) >> 2] = height;
  return at;
}
