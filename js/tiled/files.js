// Opens a map and the files that it refers to, each once, whether XML or JSON.

import { Fields, quote } from "../common/fields.js";
import { isContent, lengthOf, parseJson, textOf } from "../common/text.js";
import { parseTiledXml } from "./xml.js";

/** @import { Budget } from "./limits.js" */
/** @typedef {import("../common/text.js").Content | object} Source Text, bytes or parsed JSON. */
/** @typedef {(path: string) => Source | Promise<Source>} Read */

/**
 * A path as seen from the map's folder.
 * @param {string} reference As written in a file.
 * @param {string} from The path of that file.
 */
export function resolvePath(reference, from) {
  const path = reference.replaceAll("\\", "/");
  if (/^([a-z][a-z\d+.-]*:|:?\/)/i.test(path)) return path;
  /** @type {string[]} */
  const steps = from.split("/").slice(0, -1);
  for (const step of path.split("/")) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== "." && step !== "") steps.push(step);
  }
  return steps.join("/");
}

/**
 * @param {unknown} source
 * @param {string} file What errors call it.
 * @param {"map" | "tileset" | "template"} type
 * @param {Budget} budget
 */
export function parseFile(source, file, type, budget) {
  let data = source;
  if (isContent(source)) {
    budget.spend("characters", lengthOf(source), new Fields({}, file));
    const text = textOf(source, file);
    const first = text.trimStart()[0];
    if (first !== "<" && first !== "{") {
      throw new TypeError(`${file}: must be the content of a Tiled XML or JSON file, got ${quote(text)}`);
    }
    data = first === "<" ? parseTiledXml(text, file) : parseJson(text, file);
  } else if (source instanceof Promise || (typeof Response === "function" && source instanceof Response)) {
    throw new TypeError(`${file}: must be the file's text, got a ${source.constructor.name}; await its text`);
  }
  const root = new Fields(data, file);
  const found = root.string("type", type);
  if (found !== type) throw root.error(`must be a Tiled ${type}, got ${quote(found)}`);
  return root;
}

export class Files {
  /** @type {Map<string, Promise<Fields>>} */
  #opened = new Map();
  #read;
  #budget;

  /**
   * @param {Read | undefined} read
   * @param {Budget} budget
   */
  constructor(read, budget) {
    this.#read = read;
    this.#budget = budget;
  }

  /**
   * @param {string} path From the map's folder.
   * @param {"tileset" | "template"} type
   * @param {Fields} referrer
   */
  open(path, type, referrer) {
    const key = `${type} ${path}`;
    const file = this.#opened.get(key) ?? this.#load(path, type, referrer);
    this.#opened.set(key, file);
    return file;
  }

  /**
   * @param {string} path
   * @param {"tileset" | "template"} type
   * @param {Fields} referrer
   */
  async #load(path, type, referrer) {
    const read = this.#read;
    if (!read)
      throw referrer.error(`the ${type} ${quote(path)} is another file: pass options.read to load it`);
    this.#budget.spend("files", 1, referrer);
    let source;
    try {
      source = await read(path);
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : quote(cause);
      throw referrer.error(`cannot read the ${type} ${quote(path)}: ${reason}`, TypeError, cause);
    }
    if (source === undefined || source === null) {
      throw referrer.error(`options.read returned nothing for the ${type} ${quote(path)}`);
    }
    return parseFile(source, path, type, this.#budget);
  }
}
