// Decodes the cells of a tile layer or chunk: a list, CSV, or base64 with or without compression.

import { quote, toNumber } from "../loaders/fields.js";
import { unzstd } from "./zstd.js";

/** @import { Fields } from "../loaders/fields.js" */

const BYTES_PER_CELL = 4;
// Browsers inflate all that they are handed at once, up to a thousandfold, so they get it in slices.
const SLICE_BYTES = 16384;

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {(packed: Bytes, most: number) => Bytes | Promise<Bytes>} Decompress Stops at `most` bytes. */

/** @type {Record<string, Decompress>} */
const COMPRESSIONS = {
  zlib: (packed, most) => inflate(packed, "deflate", most),
  gzip: (packed, most) => inflate(packed, "gzip", most),
  zstd: unzstd,
};

/**
 * @param {Fields} layer Says how the data is encoded.
 * @param {Fields} block The layer itself, or one of its chunks.
 * @param {number} columns
 * @param {number} rows
 * @returns {Promise<Uint32Array>} Global tile ids with their flip bits, row by row.
 */
export async function readCells(layer, block, columns, rows) {
  const encoding = layer.string("encoding", "") || "csv";
  if (encoding === "base64") return fromBase64(layer, block, columns, rows);
  if (encoding !== "csv") {
    throw layer.error(`the encoding ${quote(encoding)} is not supported: use CSV or base64`, RangeError);
  }
  const data = block.get("data");
  const cells = new Uint32Array(columns * rows);
  let count = 0;
  /** @param {unknown} value */
  const add = (value) => {
    const gid = toNumber(value);
    if (gid !== gid >>> 0) {
      const cell = `column ${count % columns}, row ${Math.floor(count / columns)}`;
      throw block.error(`the cell at ${cell} must be a tile id, got ${quote(value)}`);
    }
    cells[count++] = gid;
  };
  if (Array.isArray(data)) for (const value of data) add(value);
  else eachField(block.string("data").trim(), add);
  if (count !== cells.length) throw wrongSize(block, `${count} cells`, columns, rows);
  return cells;
}

/**
 * Does without `split`, whose result for a large layer would be many times the size of the file.
 * @param {string} csv
 * @param {(field: string) => void} visit
 */
function eachField(csv, visit) {
  for (let start = 0; start < csv.length; ) {
    const comma = csv.indexOf(",", start);
    const end = comma === -1 ? csv.length : comma;
    visit(csv.slice(start, end));
    start = end + 1;
  }
}

/**
 * @param {Fields} block
 * @param {string} found
 * @param {number} columns
 * @param {number} rows
 */
function wrongSize(block, found, columns, rows) {
  return block.error(
    `the data has ${found}, but ${columns} x ${rows} is ${columns * rows} cells`,
    RangeError,
  );
}

/**
 * @param {Fields} layer
 * @param {Fields} block
 * @param {number} columns
 * @param {number} rows
 */
async function fromBase64(layer, block, columns, rows) {
  const compression = layer.string("compression", "");
  if (compression && !Object.hasOwn(COMPRESSIONS, compression)) {
    const problem = `${quote(compression)} compression is not supported: use zlib, gzip, zstd or CSV`;
    throw layer.error(problem, RangeError);
  }
  if (compression && compression !== "zstd" && typeof DecompressionStream !== "function") {
    throw layer.error(
      `${compression} needs DecompressionStream, which this browser lacks: save the map with zstd or as CSV`,
    );
  }
  const size = columns * rows * BYTES_PER_CELL;
  let bytes = decodeBase64(block);
  try {
    if (compression) bytes = await COMPRESSIONS[compression](bytes, size + 1);
  } catch (cause) {
    throw block.error(
      `the data is not valid ${compression} for ${columns} x ${rows} cells`,
      TypeError,
      cause,
    );
  }
  if (bytes.length !== size) {
    const found = bytes.length > size ? `more than ${size}` : bytes.length;
    throw wrongSize(block, `${found} bytes at ${BYTES_PER_CELL} a cell`, columns, rows);
  }
  // Little-endian, as is every machine that runs the core.
  return new Uint32Array(bytes.buffer, 0, columns * rows);
}

/** @param {Fields} block */
function decodeBase64(block) {
  const text = block.string("data");
  let binary;
  try {
    binary = atob(text);
  } catch (cause) {
    throw block.error("the data is not valid base64", TypeError, cause);
  }
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/**
 * @param {Uint8Array<ArrayBuffer>} packed
 * @param {CompressionFormat} format
 * @param {number} most Decompression stops at this many bytes.
 */
async function inflate(packed, format, most) {
  let taken = 0;
  const slices = new ReadableStream({
    pull(controller) {
      if (taken >= packed.length) return controller.close();
      controller.enqueue(packed.subarray(taken, taken + SLICE_BYTES));
      taken += SLICE_BYTES;
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream(format)).getReader();
  const bytes = new Uint8Array(most);
  for (let length = 0; length < most; ) {
    const { done, value } = await reader.read();
    if (done) return bytes.subarray(0, length);
    bytes.set(value.subarray(0, most - length), length);
    length += value.length;
  }
  await reader.cancel();
  return bytes;
}
