// Opens a map and the files that it refers to, each once.

import { Fields, quote } from "../fields.js";
import { isContent, lengthOf } from "../text.js";

/** @import { Source } from "../source.js" */
/** @import { Budget } from "./limits.js" */
/** @typedef {(path: string) => Source | Promise<Source>} Read */
/** @typedef {(source: unknown, file: string, type: string) => Fields} Parse Refuses a file of another type. */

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

export class Files {
  /** @type {Map<string, Promise<Fields>>} */
  #opened = new Map();
  #parse;
  #read;
  #budget;

  /**
   * @param {Parse} parse
   * @param {Read | undefined} read
   * @param {Budget} budget
   */
  constructor(parse, read, budget) {
    this.#parse = parse;
    this.#read = read;
    this.#budget = budget;
  }

  /**
   * Opens a file that is at hand.
   * @param {unknown} source
   * @param {string} file What errors call it.
   * @param {string} type Such as "map" or "tileset".
   */
  parse(source, file, type) {
    if (isContent(source)) this.#budget.spend("characters", lengthOf(source), new Fields({}, file));
    return this.#parse(source, file, type);
  }

  /**
   * Opens a file by the caller's `read`.
   * @param {string} path From the map's folder.
   * @param {string} type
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
   * @param {string} type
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
      const reason = /** @type {Error | undefined} */ (cause)?.message ?? quote(cause);
      throw referrer.error(`cannot read the ${type} ${quote(path)}: ${reason}`, TypeError, cause);
    }
    if (source === undefined || source === null) {
      throw referrer.error(`options.read returned nothing for the ${type} ${quote(path)}`);
    }
    return this.parse(source, path, type);
  }
}
