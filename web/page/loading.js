// Says that a scene is loading or has failed to, and tries again.
import { fileUrl } from "../catalog.js";
import { element } from "./dom.js";

/**
 * One showing of a page.
 * @typedef {object} Visit
 * @property {AbortSignal} leaving
 * @property {() => void} again Shows the page afresh.
 */

/** The visit in which a load first failed. @type {Visit | undefined} */
let firstFailure;

const serverAnswers = () =>
  fetch(fileUrl("icon.svg"), { cache: "no-store" }).then(
    (response) => response.ok,
    () => false,
  );

/**
 * A browser never asks again for a module that failed, so a failure in a later visit reloads the document. That
 * waits for a server that answers, since the scenes that did load are better than the browser's error page.
 * @template T
 * @param {Promise<T>} loading @param {Visit} visit
 * @returns {Promise<T>}
 */
export async function orReload(loading, visit) {
  try {
    return await loading;
  } catch (error) {
    firstFailure ??= visit;
    if (firstFailure === visit || !(await serverAnswers()) || visit.leaving.aborted) throw error;
    location.reload();
    return new Promise(() => {});
  }
}

/**
 * Says so on a stage until its scene has started. If the scene fails, the reason takes the stage's place.
 * @param {import("../stage/stage.js").Stage} stage @param {Promise<unknown>} starting @param {Visit} visit
 */
export async function showProgress(stage, starting, { leaving, again }) {
  const notice = element("p", { class: "loading", role: "status" }, "Loading…");
  stage.screen.append(notice);
  try {
    await starting;
    notice.remove();
  } catch (error) {
    reportError(error);
    const reason = `This scene could not start. ${/** @type {Error} */ (error).message}`;
    const button = element("button", { type: "button" }, "Try again");
    button.addEventListener("click", again);
    addEventListener("online", again, { signal: leaving });
    stage.element.replaceWith(
      element("div", { class: "notice" }, element("p", { role: "alert" }, reason), button),
    );
  }
}
