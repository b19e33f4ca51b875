// Prints code beside a scene. It is cut from the file that runs, so the two cannot drift apart.
import { element } from "./dom.js";

const REGION = /^( *)\/\/ #region shown\n(.*?)\n *\/\/ #endregion/gms;
const TYPE_COMMENT = /^ *\/\*\*.*?\*\/\n/gms;
const TOKEN = new RegExp(
  [
    /(?<comment>\/\/.*)/,
    /(?<string>"[^"]*"|`[^`]*`)/,
    /\b(?<keyword>const|let|var|function|return|if|else|for|of|in|while|new|export|continue)\b/,
    /\b(?<number>\d[\d._]*|true|false|null)\b/,
    /\b(?<call>\w+)(?=\()/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "g",
);

/**
 * The `#region shown` parts of a file, without their indentation and type comments.
 * @param {string} source
 */
export function shownPart(source) {
  const regions = [...source.replaceAll("\r\n", "\n").matchAll(REGION)];
  return regions
    .map(([, indent, code]) => code.replace(TYPE_COMMENT, "").replace(new RegExp(`^${indent}`, "gm"), ""))
    .join("\n\n");
}

/** @param {string} text */
function highlighted(text) {
  const line = element("span", { class: "line" });
  // A line that wraps goes on to the right of its own indentation.
  line.style.setProperty("--indent", String(Math.max(0, text.search(/\S/))));
  let done = 0;
  for (const { 0: token, index, groups = {} } of text.matchAll(TOKEN)) {
    const kind = Object.keys(groups).find((name) => groups[name]) ?? "";
    line.append(text.slice(done, index), element("span", { class: kind }, token));
    done = index + token.length;
  }
  line.append(`${text.slice(done)}\n`);
  return line;
}

/** @param {string} language @param {string} code @param {Node | string} note */
export function listing(language, code, note) {
  const lines = element("code", {}, ...code.split("\n").map(highlighted));
  return element(
    "figure",
    { class: "listing" },
    element("figcaption", {}, element("b", {}, language), element("span", {}, note)),
    element("pre", { tabindex: 0, role: "region", "aria-label": language }, lines),
  );
}
