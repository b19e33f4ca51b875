// The front page: the banner, and a card for each scene with a picture that the scene draws itself.
/** @import { Entry } from "../catalog.js" */
/** @import { Visit } from "./loading.js" */
import { load, sections } from "../catalog.js";
import { Stage } from "../stage/stage.js";
import { element, pixelText } from "./dom.js";
import { listing } from "./listing.js";
import { orReload, showProgress } from "./loading.js";
import { caption } from "./navigation.js";

const TASTE = `import { mask, sweep } from "hittest";

const ship = mask(shipImage);
const shot = mask(shotImage);
const hit = sweep(shot, gun, { x: 9000, y: 0 }, ship, enemy);`;

/** @param {Entry} entry @param {HTMLElement} frame @param {Visit} visit */
async function drawThumbnail(entry, frame, visit) {
  const stage = new Stage(entry.title, entry.size);
  const scene = (await orReload(load(entry), visit)).default(stage);
  scene.preview?.();
  stage.paint(scene, stage.width * Math.ceil(500 / stage.width));
  scene.dispose?.();
  stage.close();
  // A picture, not the canvas, which still listens for input.
  frame.replaceChildren(element("img", { src: stage.canvas.toDataURL(), alt: "" }));
}

/** @param {Entry} entry @param {Visit} visit */
function card(entry, visit) {
  const frame = element("div", { class: "thumbnail", "aria-hidden": "true" }, "Loading…");
  const watcher = new IntersectionObserver(
    (changes) => {
      if (!changes.some((change) => change.isIntersecting)) return;
      watcher.disconnect();
      drawThumbnail(entry, frame, visit).catch((error) => {
        reportError(error);
        frame.replaceChildren("Did not load. Open it to try again.");
      });
    },
    { rootMargin: "300px" },
  );
  watcher.observe(frame);
  visit.leaving.addEventListener("abort", () => watcher.disconnect());
  const words = [element("h3", {}, ...caption(entry)), element("p", {}, entry.summary)];
  return element("a", { class: "card", href: `#${entry.id}` }, frame, ...words);
}

/** @param {Visit} visit */
function banner(visit) {
  const { leaving } = visit;
  const stage = new Stage(
    "Balls bouncing off the word hittest. Click, tap or press Space to blast it.",
    [400, 130],
  );
  stage.element.classList.add("banner");
  leaving.addEventListener("abort", () => stage.close());
  const starting = orReload(import("../scenes/banner.js"), visit).then(
    ({ default: create }) => leaving.aborted || stage.run(create(stage)),
  );
  return { stage, ready: showProgress(stage, starting, visit) };
}

/** @param {string} id */
function unknownSceneNotice(id) {
  const name = id.length > 40 ? `${id.slice(0, 40)}…` : id;
  return element(
    "p",
    { class: "notice", role: "alert" },
    `There is no scene called “${name}”. All of them are below.`,
  );
}

/** @param {string} unknownId What the address asked for, if anything. @param {Visit} visit */
export function homePage(unknownId, visit) {
  const pitch = element(
    "div",
    {},
    element("h1", {}, pixelText("Nothing passes through anything.")),
    element(
      "p",
      { class: "lede" },
      "2D collision detection for browser games, and the successor to Flash's hitTest. " +
        "Pixel masks, tile grids and shapes, exact at any angle and any speed.",
    ),
    element(
      "p",
      { class: "buttons" },
      element("a", { class: "button primary", href: "#shooter" }, "Dodge 10,000 bullets"),
      element("a", { class: "button", href: "#arena" }, "Raid the vault"),
      element("a", { class: "button", href: "#your-sprites" }, "Try your own sprites"),
    ),
  );
  const galleries = sections.map(({ name, text, entries }) =>
    element(
      "section",
      { class: "gallery" },
      element("h2", {}, pixelText(name)),
      element("p", {}, text),
      element("div", { class: "cards" }, ...entries.map((entry) => card(entry, visit))),
    ),
  );
  const intro = element(
    "div",
    { class: "intro" },
    pitch,
    listing("JavaScript", TASTE, "no set-up, no await"),
  );
  const { stage, ready } = banner(visit);
  const page = element("div", { class: "home" }, stage.element, intro, ...galleries);
  if (unknownId) page.prepend(unknownSceneNotice(unknownId));
  return { page, ready };
}
