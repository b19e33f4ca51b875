// The visitor's own two images as masks, with a threshold to slide.
/** @import { Pixels, Vec } from "hittest" */
/** @import { Scene, Stage } from "../stage/stage.js" */
import { box, contains, mask, overlaps } from "hittest";
import { drawShape } from "hittest/debug";
import { drawBoard, drawLabel } from "../art/draw.js";
import { ink } from "../art/palette.js";
import { centred, comet, crescent } from "../art/sprites.js";
import { element } from "../page/dom.js";
import { counted } from "../page/words.js";
import { draggable } from "../stage/drag.js";
import { grasp } from "../stage/grasp.js";
import { fileDrop } from "./kit/file-drop.js";
import { readImage } from "./kit/image-file.js";
import { Likeness } from "./kit/likeness.js";

/** Scene units that the larger image's longer side is fitted to. */
const FIT = 280;

/** What the visitor has set up. It outlives the scene, so that it is still there after a look at another page. */
const kept = {
  threshold: 128,
  sprites: [
    { name: "comet", image: comet, pose: { x: 190, y: 230, rotation: 0.35, scale: 1 } },
    { name: "moon", image: crescent(56), pose: { x: 520, y: 230, rotation: Math.PI, scale: 1 } },
  ],
};

/** @param {Pixels} image */
const longerSide = ({ width, height }) => Math.max(width, height);

/** One scale for all, which keeps their relative size. Small art grows by whole steps, so that its pixels stay even. @param {Pixels[]} images */
function scaleToFit(images) {
  const scale = FIT / Math.max(...images.map(longerSide));
  return scale > 1 ? Math.floor(scale) : scale;
}

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  const { panel } = stage;
  const threshold = panel.slider("Alpha threshold", { min: 0, max: 255, value: kept.threshold }, () => {
    kept.threshold = threshold.value;
    for (const sprite of sprites) {
      sprite.shape.dispose();
      sprite.shape = maskOf(sprite.image);
    }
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

  /** @param {typeof kept.sprites[0]} sprite */
  function createSprite({ name, image, pose }) {
    const frame = box(image.width, image.height, centred);
    const visible = mask(image, { ...centred, threshold: 1 });
    const blank = visible.count === 0;
    const ghost = () => ({ shape: blank ? frame : visible, pose });
    return {
      name,
      image,
      shape: maskOf(image),
      pose,
      knob: 0,
      frame,
      visible,
      blank,
      ghost,
      likeness: new Likeness(image),
    };
  }
  const sprites = kept.sprites.map(createSprite);

  /** @param {typeof sprites[0]} sprite */
  function disposeSprite({ shape, frame, visible, likeness }) {
    for (const part of [shape, frame, visible, likeness]) part.dispose();
  }

  function fit() {
    const scale = scaleToFit(sprites.map(({ image }) => image));
    for (const sprite of sprites) {
      sprite.pose.scale = scale;
      sprite.knob = Math.max(70, (longerSide(sprite.image) * scale) / 2 + 30);
    }
  }
  fit();

  /** Files that are not dropped on a sprite take turns, so that two of them replace both. */
  let next = 0;

  /** The slot of the sprite that a file dropped at a point replaces. @param {Vec | null} at */
  function slotAt(at) {
    if (!at) return next;
    const hold = grasp(stage, sprites, at);
    const framed = sprites.find(({ frame, pose }) => contains(frame, pose, at));
    const target = hold?.direct ? hold.thing : (framed ?? hold?.thing);
    return target ? Number(target === sprites[1]) : next;
  }

  /** @param {number} slot @param {string} name @param {Pixels} image */
  function replace(slot, name, image) {
    kept.sprites[slot] = { name, image, pose: { ...sprites[slot].pose, rotation: 0 } };
    disposeSprite(sprites[slot]);
    Object.assign(sprites[slot], createSprite(kept.sprites[slot]));
    next = 1 - slot;
    fit();
    stage.redraw();
  }

  const alert = element("p", { role: "alert" });
  stage.screen.after(alert);

  let reading = false;

  /** @param {File[]} files @param {Vec | null} at */
  async function load(files, at) {
    const problems = files.length === 0 ? ["Drop image files from your device."] : [];
    const first = files.length > 1 ? 0 : slotAt(at);
    let loaded = 0;
    reading = true;
    stage.redraw();
    for (const file of files) {
      if (loaded === sprites.length) {
        problems.push("Only the first two images were used.");
        break;
      }
      try {
        replace(first + loaded, file.name, await readImage(file));
        loaded++;
      } catch (error) {
        problems.push(`${file.name} was not loaded: ${/** @type {Error} */ (error).message}.`);
      }
    }
    reading = false;
    stage.redraw();
    alert.textContent = problems.join(" ");
    if (problems.length > 0) alert.scrollIntoView({ block: "nearest" });
  }
  /** Loads run in order, so that a slow file cannot overwrite a later one. */
  let loading = Promise.resolve();
  const drag = fileDrop(stage, (files, at) => {
    loading = loading.then(() => load(files, at));
  });

  const drawHandles = draggable(stage, sprites);
  const showHit = panel.lamp("Sprites");
  const descriptions = ["Sprite A", "Sprite B"].map((label) => panel.readout(label));

  return {
    dispose: () => sprites.forEach(disposeSprite),
    draw(pen) {
      const hit = isHit();
      drawBoard(pen, stage);
      drawLabel(pen, reading ? "loading..." : "your two images go here", stage.width / 2, stage.height - 36, {
        size: 3,
      });
      for (const slot of [1, 0]) {
        const { name, likeness, shape, pose, frame, blank } = sprites[slot];
        likeness.draw(pen, pose, threshold.value, hit && slot === 1);
        const aimedAt = drag.over !== null && slotAt(drag.over) === slot;
        if (aimedAt || blank) {
          drawShape(pen, frame, pose, { fill: "transparent", stroke: aimedAt ? ink.gold : ink.mist });
        }
        descriptions[slot](`${name}, ${counted(shape.count, "solid pixel")}`);
      }
      drawHandles(pen);
      showHit(hit);
    },
  };
}
