// Builds elements. Strings always become text, never markup.
import { GLYPH_HEIGHT, lettering } from "../art/font.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * Leaves unchanged text alone, so that a screen reader does not repeat it.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Text in which `backticks` mark code. @param {string} text */
export const prose = (text) =>
  text.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));

const SVG = "http://www.w3.org/2000/svg";

/** Text in the pixel font, a word at a time so that it wraps, over the plain text. @param {string} text */
export function pixelText(text) {
  const words = text.split(" ").map((word) => {
    const { path, width } = lettering(word);
    const svg = document.createElementNS(SVG, "svg");
    svg.setAttribute("viewBox", `0 0 ${width} ${GLYPH_HEIGHT}`);
    svg.setAttribute("aria-hidden", "true");
    svg.style.setProperty("--columns", String(width));
    svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", path);
    return svg;
  });
  return element("span", { class: "pixel-text" }, element("span", { class: "unseen" }, text), ...words);
}
