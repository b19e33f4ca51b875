// The visitor's own two images as masks, with a threshold to slide.
/** @import { Pixels } from "hittest" */
/** @import { Scene, Stage } from "../stage/stage.js" */
import { mask, overlaps } from "hittest";
import { carved, dimmed, drawBoard, drawLabel, drawSprite } from "../art/draw.js";
import { comet, crescent } from "../art/sprites.js";
import { element } from "../page/dom.js";
import { draggable } from "../stage/drag.js";
import { readImage } from "./kit/image-file.js";

/** Scene units that an image's longer side is fitted to. */
const FIT = 280;

/** Small art grows by whole steps, so that its pixels stay even. @param {Pixels} image */
function scaleToFit({ width, height }) {
  const scale = FIT / Math.max(width, height);
  return scale > 1 ? Math.floor(scale) : scale;
}

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  const { panel } = stage;
  const threshold = panel.slider("Alpha threshold", { min: 0, max: 255, value: 128 }, () => {
    for (const sprite of sprites) remask(sprite);
  });

  // #region shown
  /** @param {Pixels} image */
  function maskOf(image) {
    return mask(image, {
      threshold: threshold.value, // Solid from this alpha up.
      anchor: { x: 0.5, y: 0.5 }, // Turn about the centre.
    });
  }

  // A pose is { x, y, rotation, scale }.
  function isHit() {
    const [a, b] = sprites;
    return overlaps(a.shape, a.pose, b.shape, b.pose);
  }
  // #endregion

  const showHit = panel.lamp("Sprites");
  const sprites = [
    { label: "A", name: "comet", image: comet, x: 190, rotation: 0.35 },
    { label: "B", name: "moon", image: crescent(56), x: 520, rotation: Math.PI },
  ].map(({ label, name, image, x, rotation }) => ({
    name,
    image,
    shape: maskOf(image),
    pose: { x, y: 230, rotation, scale: scaleToFit(image) },
    knob: 170,
    describe: panel.readout(`Sprite ${label}`),
  }));
  const drawHandles = draggable(stage, sprites);

  /** @param {{ image: Pixels, shape: import("hittest").Mask }} sprite */
  function remask(sprite) {
    sprite.shape.dispose();
    sprite.shape = maskOf(sprite.image);
  }

  const alert = element("p", { role: "alert" });
  /** Single files take turns, so that two drops replace both sprites. */
  let next = 0;
  /** Loads run in order, so that a slow file cannot overwrite a later one. */
  let loading = Promise.resolve();

  /** @param {File[]} files */
  async function load(files) {
    const problems = files.length === 0 ? ["Drop image files from your device."] : [];
    if (files.length > 1) next = 0;
    let loaded = 0;
    for (const file of files) {
      if (loaded === sprites.length) {
        problems.push("Only the first two images were used.");
        break;
      }
      try {
        const image = await readImage(file);
        const sprite = Object.assign(sprites[next], { image, name: file.name });
        Object.assign(sprite.pose, { rotation: 0, scale: scaleToFit(image) });
        remask(sprite);
        next = (next + 1) % sprites.length;
        loaded++;
      } catch (error) {
        problems.push(`${file.name} was not loaded: ${/** @type {Error} */ (error).message}.`);
      }
    }
    alert.textContent = problems.join(" ");
    stage.redraw();
  }
  /** @param {FileList | null | undefined} list */
  function accept(list) {
    const files = [...(list ?? [])];
    loading = loading.then(() => load(files));
  }

  const picker = element("input", { type: "file", accept: "image/*", multiple: "", hidden: "" });
  picker.addEventListener("change", () => {
    if (picker.files?.length) accept(picker.files);
    picker.value = "";
  });
  panel.button("Choose images…", () => picker.click());
  panel.controls.append(picker, alert);

  // The whole page takes a drop: a near miss would otherwise open the file in place of the demo.
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    const onDrag = (/** @type {DragEvent} */ event) => {
      if (!stage.element.isConnected) return;
      event.preventDefault();
      stage.element.classList.toggle("dropping", type === "dragover");
      if (type === "drop") accept(event.dataTransfer?.files);
    };
    document.addEventListener(type, onDrag, { signal: stage.signal });
  }

  return {
    draw(pen) {
      const hit = isHit();
      drawBoard(pen, stage);
      drawLabel(pen, "drop two images here", stage.width / 2, stage.height - 36, { size: 3 });
      drawHandles(pen);
      for (const { name, image, shape, pose, describe } of sprites.toReversed()) {
        pen.imageSmoothingEnabled = pose.scale < 1;
        pen.globalAlpha = 0.2;
        drawSprite(pen, image, pose);
        pen.globalAlpha = 1;
        dimmed(pen, hit && shape === sprites[1].shape, () => drawSprite(pen, carved(image, shape), pose));
        describe(`${name}, ${shape.count.toLocaleString("en")} solid pixels`);
      }
      showHit(hit);
    },
  };
}
