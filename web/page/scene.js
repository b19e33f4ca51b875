// The page of one scene: its words, its stage and the code that runs it.
/** @import { Entry } from "../catalog.js" */
import { entries, fileUrl, load, modulePath } from "../catalog.js";
import { Stage } from "../stage/stage.js";
import { element, failureNotice, pixelText, prose } from "./dom.js";
import { listing, shownPart } from "./listing.js";
import { caption } from "./navigation.js";

/** @param {string} path */
async function sourceListing(path) {
  const response = await fetch(fileUrl(path));
  if (!response.ok) throw new Error(`${path} did not load (status ${response.status}).`);
  return listing("JavaScript", shownPart(await response.text()), element("a", { href: fileUrl(path) }, path));
}

/** @param {Entry} entry */
function neighbours(entry) {
  const index = entries.indexOf(entry);
  const links = Object.entries({ prev: entries[index - 1], next: entries[index + 1] })
    .filter(([, other]) => other)
    .map(([rel, other]) => element("a", { href: `#${other.id}`, rel }, ...caption(other)));
  return element("nav", { class: "neighbours", "aria-label": "Previous and next scene" }, ...links);
}

/** @param {Entry} entry @param {AbortSignal} leaving */
export function scenePage(entry, leaving) {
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

  const ready = Promise.all([load(entry), sourceListing(entry.source ?? modulePath(entry))])
    .then(([{ default: create, actionScript }, javaScript]) => {
      if (leaving.aborted) return;
      if (actionScript) code.append(listing("ActionScript", actionScript, "the same test in Flash"));
      code.append(javaScript);
      stage.run(create(stage));
    })
    .catch((error) => stage.element.replaceWith(failureNotice(error)))
    .finally(() => page.removeAttribute("aria-busy"));
  return { page, ready };
}
