// Rewrites Tiled's XML files (TMX, TSX, TX) in the form of its JSON files, so that one reader serves both.

import { POSITION } from "../loaders/fields.js";
import { mapLimits } from "../loaders/maps/limits.js";
import { positionIn } from "../loaders/text.js";
import { parseXml, XmlError } from "./generated/parse-xml.js";

/**
 * @typedef {object} Element
 * @property {string} type
 * @property {string} name
 * @property {Record<string, string>} attributes
 * @property {Element[]} children
 * @property {string} text
 * @property {number} start
 */
/** @typedef {Record<PropertyKey, any>} Json */
/** @typedef {(parent: Json, child: Json) => void} Rule Puts a converted element where JSON has it. */

/** @type {(key: string) => Rule} */
const one = (key) => (parent, child) => {
  parent[key] = child;
};
/** @type {(key: string, type?: string) => Rule} */
const many = (key, type) => (parent, child) => {
  if (!Array.isArray(parent[key])) parent[key] = [];
  parent[key].push(type ? { ...child, type } : child);
};
/** @type {(key: string) => Rule} */
const flag = (key) => (parent) => {
  parent[key] = true;
};
/** @type {(key: string) => Rule} */
const outline = (key) => (parent, child) => {
  parent[key] = (child.points ?? "")
    .split(/\s+/)
    .filter(Boolean)
    .map((/** @type {string} */ pair) => {
      const [x, ...y] = pair.split(",");
      return { x, y: y.join(","), [POSITION]: child[POSITION] };
    });
};
/** @type {Rule} */
const properties = (parent, child) => {
  parent.properties = child.list;
};

const LAYERS = {
  layer: many("layers", "tilelayer"),
  objectgroup: many("layers", "objectgroup"),
  imagelayer: many("layers", "imagelayer"),
  group: many("layers", "group"),
};

/**
 * For each element, the children that matter. All others are skipped.
 * @type {Record<string, Record<string, Rule>>}
 */
const CHILDREN = {
  map: { ...LAYERS, properties, tileset: many("tilesets") },
  group: { ...LAYERS, properties },
  layer: {
    properties,
    data(layer, { encoding, compression, data, chunks }) {
      Object.assign(layer, { encoding, compression }, chunks ? { chunks } : { data });
    },
  },
  data: { chunk: many("chunks") },
  objectgroup: { properties, object: many("objects") },
  object: {
    properties,
    ellipse: flag("ellipse"),
    capsule: flag("capsule"),
    point: flag("point"),
    text: one("text"),
    polygon: outline("polygon"),
    polyline: outline("polyline"),
  },
  template: { tileset: one("tileset"), object: one("object") },
  tileset: {
    properties,
    image: flag("image"),
    tile: many("tiles"),
    tileoffset: one("tileoffset"),
    grid: one("grid"),
  },
  tile: {
    properties,
    objectgroup: one("objectgroup"),
    image(tile, { width, height }) {
      Object.assign(tile, { image: "", imagewidth: width, imageheight: height });
    },
  },
  properties: { property: many("list") },
  property: { properties, item: many("items") },
  item: { properties, item: many("items") },
};

/**
 * @param {Element} element
 * @param {string} text The whole file.
 * @returns {Json}
 */
function convert(element, text) {
  const { name, attributes, children, start } = element;
  /** @type {Json} */
  const json = { ...attributes, [POSITION]: () => positionIn(text, start) };
  const rules = Object.hasOwn(CHILDREN, name) ? CHILDREN[name] : {};
  for (const child of children) {
    if (child.type === "element" && Object.hasOwn(rules, child.name))
      rules[child.name](json, convert(child, text));
  }
  if (name === "data" || name === "chunk") {
    const tiles = children.filter((child) => child.name === "tile");
    json.data = tiles.length > 0 ? tiles.map((tile) => tile.attributes.gid ?? 0) : ownText(element);
  } else if (name === "property" || name === "item") {
    json.value = json.items ?? (json.value || ownText(element) || undefined);
  }
  return json;
}

/**
 * The text directly inside an element, unless it is only indentation.
 * @param {Element} element
 */
function ownText({ children }) {
  const text = children.map((child) => (child.type === "text" ? child.text : "")).join("");
  return text.trim() === "" ? "" : text;
}

/**
 * The parser knows only XML's five entities: it never expands or fetches one that a DOCTYPE declares.
 * @param {string} source
 * @param {string} file
 * @returns {Json} Its `type` is the name of the root element.
 */
export function parseTiledXml(source, file) {
  // The parser would do this too, but in quadratic time.
  const text = source.replace(/\r\n?/g, "\n");
  for (let tags = 0, at = text.indexOf("<"); at !== -1; at = text.indexOf("<", at + 1)) {
    if (++tags > mapLimits.tags) {
      throw new RangeError(`${file}: has more than the limit of ${mapLimits.tags} tags`);
    }
  }
  try {
    // XML allows nothing before its declaration, but a template literal usually starts with a line break.
    const blanked = text.replace(/^\s+<\?xml\s[^>]*>/, (head) => head.replace(/[^\n]/g, " "));
    const root = /** @type {Element} */ (parseXml(blanked, { includeOffsets: true }).root);
    return { layers: [], ...convert(root, text), type: root.name };
  } catch (cause) {
    if (cause instanceof XmlError) {
      const { line, column, message } = /** @type {{ line: number, column: number, message: string }} */ (
        cause
      );
      const [problem] = message.split(" (line ");
      throw new TypeError(`${file}, line ${line}, column ${column}: is not valid XML: ${problem}`, { cause });
    }
    // Parsing is recursive, and engines name a full stack differently.
    if (cause instanceof Error && ["RangeError", "InternalError"].includes(cause.name)) {
      throw new RangeError(`${file}: nesting is deeper than the limit of ${mapLimits.nesting}`, { cause });
    }
    throw cause;
  }
}
