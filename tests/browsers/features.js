// Lists the browser features that a script, a style sheet or a page uses, as paths in MDN's compatibility data.
import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import { full } from "acorn-walk";
import { parse as parseCss, walk } from "css-tree";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const entryAt = (path) =>
  path.split(".").reduce((entry, key) => (Object.hasOwn(entry ?? {}, key) ? entry[key] : undefined), data);
const isKnown = (path) => entryAt(path)?.__compat !== undefined;
const childrenOf = (path) => Object.keys(entryAt(path)).filter((key) => key !== "__compat");

/** The first version from which a browser has had the feature without a prefix or a flag, or Infinity. */
export function firstVersion(path, browser) {
  const versions = [entryAt(path).__compat.support[browser]]
    .flat()
    .filter(
      (support) => support.version_added && !support.prefix && !support.alternative_name && !support.flags,
    )
    .map((support) => Number.parseFloat(support.version_added.replace("≤", "")) || Infinity);
  return Math.min(...versions);
}

/** The paths of the entries under `roots`, `depth` levels down, by their last key. */
function indexed(roots, depth) {
  const index = new Map();
  let paths = roots;
  for (let level = 0; level < depth; level++) {
    paths = paths.flatMap((path) => childrenOf(path).map((key) => `${path}.${key}`));
    for (const path of paths.filter(isKnown)) {
      const key = path.slice(path.lastIndexOf(".") + 1);
      index.set(key, [...(index.get(key) ?? []), path]);
    }
  }
  return index;
}

const GLOBALS = ["javascript.builtins", "api", "api.Window"];
/** The interfaces whose members are recognised on any object. With all of them, every plain word would be one. */
const INTERFACES = `AbortSignal Blob CanvasRenderingContext2D DataTransfer Document Element Event File Gamepad
  HTMLCanvasElement HTMLDialogElement HTMLElement HTMLImageElement HTMLInputElement KeyboardEvent MouseEvent Navigator
  Node OffscreenCanvas Path2D PointerEvent ReadableStream Response URL URLSearchParams`;
const RECOGNISED = new RegExp(`^(javascript|api\\.(${INTERFACES.split(/\s+/).join("|")}))\\.`);
const MEMBERS = indexed(["javascript.builtins", "api"], 2);
const CSS_TYPES = indexed(["css.types", "css.properties.grid-template-columns"], 3);

/**
 * Each use is a list of paths, any of which it may mean. A member is known by its name alone, so it may be any
 * built-in's. Those in `ownMembers` are the project's, and are passed over.
 */
export function scriptUses(source, ownMembers) {
  const { variables } = declaredNames([source]);
  const uses = [];
  const globalPath = ({ type, name }) =>
    type === "Identifier" && !variables.has(name) && GLOBALS.map((root) => `${root}.${name}`).find(isKnown);
  full(treeOf(source), (node) => {
    if (globalPath(node)) uses.push([globalPath(node)]);
    if (node.type !== "MemberExpression" || node.computed) return;
    const { name } = node.property;
    const owner = globalPath(node.object);
    const exact = owner && [`${owner}.${name}_static`, `${owner}.${name}`].find(isKnown);
    if (exact) uses.push([exact]);
    else if (!ownMembers.has(name) && MEMBERS.get(name)?.some((path) => RECOGNISED.test(path))) {
      uses.push(MEMBERS.get(name).filter((path) => RECOGNISED.test(path)));
    }
  });
  return uses;
}

function treeOf(source) {
  return parseScript(source, { ecmaVersion: "latest", sourceType: "module" });
}

/** The variables and the members that some scripts declare. */
export function declaredNames(sources) {
  const [variables, members] = [new Set(), new Set()];
  for (const source of sources) {
    full(treeOf(source), (node, _state, type) => {
      if (type === "VariablePattern") variables.add(node.name);
      if (node.local) variables.add(node.local.name);
      if (node.key?.name) members.add(node.key.name);
      if (node.left?.object?.type === "ThisExpression") members.add(node.left.property.name);
    });
  }
  return { variables, members };
}

/**
 * Properties and their keywords, functions, units, selectors, at-rules and media features. The first browsers to nest
 * rules could not read one that starts with an element's name, so that throws.
 */
export function styleUses(source) {
  const uses = [];
  const add = (...paths) => paths.some(isKnown) && uses.push(paths.filter(isKnown));
  walk(parseCss(source, { parseCustomProperty: true }), function ({ type, name, property, unit, value }) {
    if (type === "Declaration") add(`css.properties.${property}`);
    if (type === "Identifier" && this.declaration) add(`css.properties.${this.declaration.property}.${name}`);
    if (type === "Function") add(...(CSS_TYPES.get(name) ?? []));
    if (type === "Dimension") add(`css.types.length.${unit}`, ...unitFamily(unit));
    if (type.startsWith("Pseudo")) add(`css.selectors.${name}`);
    if (type === "Raw" && this.block && !this.declaration)
      throw new SyntaxError(`Start a nested rule with &: ${value}`);
    if (type === "NestingSelector") add("css.selectors.nesting");
    if (type === "Atrule") add(`css.at-rules.${name}`);
    if (type === "Feature") add(`css.at-rules.media.${name}`);
    if (type === "FeatureRange") add("css.at-rules.media.range_syntax");
  });
  return uses;
}

function unitFamily(unit) {
  if (unit.startsWith("cq")) return ["css.types.length.container_query_length_units"];
  const size = { d: "dynamic", l: "large", s: "small" }[/^([dls])v/.exec(unit)?.[1]];
  return size ? [`css.types.length.viewport_percentage_units_${size}`] : [];
}

/** Elements, and import maps. */
export function pageUses(source) {
  const elements = [...source.matchAll(/<([a-z]\w*)/g)].map(([, name]) => `html.elements.${name}`);
  if (source.includes('type="importmap"')) elements.push("html.elements.script.type.importmap");
  return elements.filter(isKnown).map((path) => [path]);
}
