// Opens what a loader was handed: a file's text or bytes, in XML or JSON, or its parsed JSON.

import { Fields, quote } from "./fields.js";
import { refuseOtherFormat } from "./formats.js";
import { bytesOf, classOf, isContent, parseJson, textOf } from "./text.js";

/** @typedef {import("./text.js").Content | object} Source Text, bytes or parsed JSON. */
/**
 * @typedef {object} Syntax The files that one loader takes.
 * @property {import("./formats.js").Loader} loader
 * @property {string} takes For errors: "a Tiled XML or JSON file".
 * @property {(text: string, file: string) => unknown} [parseXml]
 */

/** How far into a file its start is looked for, behind a comment or a Markdown fence. */
const LONGEST_PREAMBLE = 1000;

/**
 * @param {unknown} source
 * @param {string} file What errors call it.
 * @param {Syntax} syntax
 */
export function openSource(source, file, { loader, takes, parseXml }) {
  let data = source;
  if (isContent(source)) {
    // A binary file shows what it is before it is decoded, and UTF-16 only afterwards.
    refuseOtherFormat(typeof source === "string" ? source : bytesOf(source), file, loader);
    const text = textOf(source, file);
    refuseOtherFormat(text, file, loader);
    const first = text.trimStart()[0];
    if (first === undefined) throw new TypeError(`${file}: is empty`);
    if (first === "<" && parseXml) return new Fields(parseXml(text, file), file);
    if (first !== "{" && first !== "[") {
      const hint = /[\r\n]\s*[{<]/.test(text.slice(0, LONGEST_PREAMBLE))
        ? ": remove the lines before its start"
        : "";
      throw new TypeError(`${file}: must be the content of ${takes}, got ${quote(text)}${hint}`);
    }
    data = parseJson(text, file);
  } else if (["Promise", "Response", "Blob", "File"].includes(classOf(source))) {
    throw new TypeError(`${file}: must be the file's text, got a ${classOf(source)}; await its text`);
  }
  refuseOtherFormat(data, file, loader);
  return new Fields(data, file);
}
