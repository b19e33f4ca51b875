// Turns a file's content into text and JSON.

import { legacyHookDecode } from "./generated/decode.js";

/** @typedef {string | Uint8Array | ArrayBuffer} Content A file's text, or its bytes. */

/**
 * The built-in class of a value. Unlike `instanceof`, this holds for a value from an iframe or a test runner's realm.
 * @param {unknown} value
 */
export function classOf(value) {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/**
 * @param {unknown} value
 * @returns {value is Content}
 */
export function isContent(value) {
  return typeof value === "string" || classOf(value) === "ArrayBuffer" || ArrayBuffer.isView(value);
}

/** @param {Content} content */
export function lengthOf(content) {
  return typeof content === "string" ? content.length : content.byteLength;
}

/** @param {ArrayBufferView | ArrayBuffer} content */
export function bytesOf(content) {
  return ArrayBuffer.isView(content)
    ? new Uint8Array(content.buffer, content.byteOffset, content.byteLength)
    : new Uint8Array(content);
}

/**
 * The text without its byte-order mark.
 * @param {Content} content
 * @param {string} file
 */
export function textOf(content, file) {
  const isText = typeof content === "string";
  const text = (isText ? content : legacyHookDecode(bytesOf(content))).replace(/^\uFEFF+/, "");
  // The decoder puts U+FFFD for bytes that it cannot read, and neither XML nor JSON may hold a zero.
  const unreadable = text.search(isText ? /\0/ : /[\0\uFFFD]/);
  if (unreadable === -1) return text;
  const place = `${file}, ${positionIn(text, unreadable)}`;
  throw new TypeError(`${place}: has a character that cannot be read: save the file as UTF-8`);
}

/**
 * @param {string} text
 * @param {number} index
 */
export function positionIn(text, index) {
  let line = 1;
  let start = 0;
  for (let end = text.indexOf("\n"); end !== -1 && end < index; end = text.indexOf("\n", start)) {
    line++;
    start = end + 1;
  }
  return `line ${line}, column ${index - start + 1}`;
}

/**
 * @param {string} text
 * @param {string} file
 * @returns {unknown}
 */
export function parseJson(text, file) {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new TypeError(`${file}: is not valid JSON: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}
