// Shows the page that the address names: a scene such as #example-3, or else the front page.
import { entries } from "./catalog.js";
import { homePage } from "./page/home.js";
import { navigation } from "./page/navigation.js";
import { keepPlace, linkOf } from "./page/place.js";
import { scenePage } from "./page/scene.js";

const header = /** @type {HTMLElement} */ (document.querySelector("header"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let showing = new AbortController();

/** @param {boolean} takeFocus */
function show(takeFocus) {
  showing.abort();
  showing = new AbortController();
  const visit = { leaving: showing.signal, again: () => show(true) };
  const id = location.hash.slice(1);
  const entry = entries.find((each) => each.id === id);
  document.title = entry ? `${entry.title} · hittest` : "hittest: exact 2D collision for browser games";
  const { page, ready } = entry ? scenePage(entry, visit) : homePage(id, visit);
  header.replaceChildren(...navigation(entry));
  main.replaceChildren(page);
  header.querySelector(".scenes [aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });
  if (takeFocus) main.focus({ preventScroll: true });
  keepPlace(page, ready, visit.leaving);
}

addEventListener("hashchange", () => show(true));
// A link to the page that is already open changes no address, but must hand over the keys like any other.
header.addEventListener("click", (event) => {
  if (linkOf(event)?.hash !== location.hash) return;
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!modified) event.preventDefault();
  main.focus({ preventScroll: true });
});
show(false);
