// Takes files that are dragged on to the page, or chosen with a button.
/** @import { Vec } from "hittest" */
/** @import { Stage } from "../../stage/stage.js" */
import { element } from "../../page/dom.js";

/**
 * @param {Stage} stage
 * @param {(files: File[], at: Vec | null) => void} accept `at` is where they were dropped, in scene coordinates.
 * @returns {{ over: Vec | null }} Where files are being held over the page.
 */
export function fileDrop(stage, accept) {
  const picker = element("input", { type: "file", accept: "image/*", multiple: "", hidden: "" });
  picker.addEventListener("change", () => {
    if (picker.files?.length) accept([...picker.files], null);
    picker.value = "";
  });
  stage.panel.button("Choose images…", () => picker.click());
  stage.panel.controls.append(picker);

  /** @type {{ over: Vec | null }} */
  const drag = { over: null };
  // The whole page takes a drop: a near miss would otherwise open the file in place of the demo. The browser
  // allows a drop only if the last `dragenter` or `dragover` was cancelled, so both are.
  for (const type of /** @type {const} */ (["dragenter", "dragover", "dragleave", "drop"])) {
    const onDrag = (/** @type {DragEvent} */ event) => {
      if (!stage.element.isConnected) return;
      event.preventDefault();
      const ended = type === "drop" || (type === "dragleave" && !event.relatedTarget);
      drag.over = ended ? null : stage.point(event);
      stage.element.classList.toggle("dropping", !ended);
      stage.redraw();
      if (type === "drop") accept([...(event.dataTransfer?.files ?? [])], stage.point(event));
    };
    document.addEventListener(type, onDrag, { signal: stage.signal });
  }
  return drag;
}
