// Shows the page that the address names: a scene such as #example-3, or else the front page.
import { entries } from "./catalog.js";
import { homePage } from "./page/home.js";
import { navigation } from "./page/navigation.js";
import { scenePage } from "./page/scene.js";

const header = /** @type {HTMLElement} */ (document.querySelector("header"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visit = new AbortController();

function show() {
  visit.abort();
  visit = new AbortController();
  const entry = entries.find(({ id }) => `#${id}` === location.hash);
  document.title = entry ? `${entry.title} · hittest` : "hittest: exact 2D collision for browser games";
  header.replaceChildren(...navigation(entry));
  main.replaceChildren(entry ? scenePage(entry, visit.signal) : homePage(visit.signal));
  header.querySelector(".scenes [aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });
  scrollTo(0, 0);
}

addEventListener("hashchange", () => {
  show();
  main.focus({ preventScroll: true });
});
show();
