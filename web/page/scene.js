// The page of one scene: its words, its stage and the code that runs it.
/** @import { Entry } from "../catalog.js" */
/** @import { Visit } from "./loading.js" */
import { entries, fileUrl, load, modulePath } from "../catalog.js";
import { Stage } from "../stage/stage.js";
import { element, pixelText, prose } from "./dom.js";
import { download } from "./download.js";
import { listing, shownPart } from "./listing.js";
import { orReload, showProgress } from "./loading.js";
import { caption } from "./navigation.js";

/** The files that have come so far, so that a scene that has loaded needs no server again. @type {Map<string, string>} */
const sources = new Map();

/** @param {string} path */
async function sourceListing(path) {
  const source = sources.get(path) ?? (await (await download(fileUrl(path))).text());
  sources.set(path, source);
  // In a tab of its own, so that the scene and the visitor's images stay as they are.
  const link = element("a", { href: fileUrl(path), target: "_blank" }, path);
  return listing("JavaScript", shownPart(source), link);
}

/** @param {Entry} entry */
function neighbours(entry) {
  const index = entries.indexOf(entry);
  const links = Object.entries({ prev: entries[index - 1], next: entries[index + 1] })
    .filter(([, other]) => other)
    .map(([rel, other]) => element("a", { href: `#${other.id}`, rel }, ...caption(other)));
  return element("nav", { class: "neighbours", "aria-label": "Previous and next scene" }, ...links);
}

/** @param {Entry} entry @param {Visit} visit */
export function scenePage(entry, visit) {
  const { leaving } = visit;
  const stage = new Stage(`${entry.title} stage`, entry.size);
  stage.canvas.setAttribute("aria-describedby", "help");
  const keys = entry.keys ? [" ", element("span", { class: "keys" }, ...prose(entry.keys))] : [];
  stage.element.append(element("p", { class: "help", id: "help" }, ...prose(entry.help), ...keys));
  leaving.addEventListener("abort", () => stage.close());

  const code = element("div", { class: "code" });
  const badge = entry.number ? [element("i", {}, `Example ${entry.number}`), " "] : [];
  const page = element(
    "article",
    { class: "scene", "aria-busy": "true", "data-scene": entry.id },
    element("h1", {}, ...badge, pixelText(entry.title)),
    element("p", { class: "lede" }, ...prose(entry.text)),
    stage.element,
    code,
    neighbours(entry),
  );

  async function start() {
    const [{ default: create, actionScript }, javaScript] = await Promise.all([
      orReload(load(entry), visit),
      sourceListing(entry.source ?? modulePath(entry)),
    ]);
    if (leaving.aborted) return;
    if (actionScript) code.append(listing("ActionScript", actionScript, "the same test in Flash"));
    code.append(javaScript);
    stage.run(create(stage));
  }
  const ready = showProgress(stage, start(), visit).then(() => page.removeAttribute("aria-busy"));
  return { page, ready };
}
