// Keeps the visitor's place on a page in its history entry, so that Back, Forward and a reload return to it.

/** Browsers limit how often an entry may be rewritten, so a scroll is saved once it has rested this long. */
const REST_MS = 150;

/**
 * Scrolls a page that has just been built to its saved place, or else to its top, and saves the place from then on.
 * @param {HTMLElement} page
 * @param {Promise<unknown>} ready Settles when the page has its full height.
 * @param {AbortSignal} leaving
 */
export function keepPlace(page, ready, leaving) {
  // The browser would scroll before the page is built.
  history.scrollRestoration = "manual";
  const { hash } = location;
  /** `link` is the index of the link by which the visitor left. @type {{ top: number, link: number } | null} */
  const saved = history.state;
  const links = () => [...page.querySelectorAll("a")];

  function restore() {
    if (leaving.aborted) return;
    scrollTo(0, saved?.top ?? 0);
    links()[saved?.link ?? -1]?.focus({ preventScroll: true });
  }
  restore();
  if (saved) ready.then(restore);

  function save() {
    if (leaving.aborted || location.hash !== hash) return;
    const link = links().findIndex((each) => each.matches(":focus"));
    history.replaceState({ top: scrollY, link }, "");
  }
  let timer = 0;
  const onScroll = () => {
    clearTimeout(timer);
    timer = window.setTimeout(save, REST_MS);
  };
  addEventListener("scroll", onScroll, { signal: leaving });
  addEventListener("click", (event) => linkOf(event) && save(), { signal: leaving });
}

/** The link that was clicked, if any. @param {Event} event */
export const linkOf = ({ target }) => (target instanceof Element ? target.closest("a") : null);
