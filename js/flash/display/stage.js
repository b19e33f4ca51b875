// flash.display.Stage: the top of a display list.

import { flashError, IllegalOperationError } from "../errors.js";
import { all, inertProperties, refuseMethods, refuseProperties } from "../unsupported.js";
import { DisplayObjectContainer } from "./container.js";
import { DisplayObject } from "./display-object.js";
import { NODE } from "./node.js";

/** Flash made the one stage itself; here a game makes it. Its size is for the game to read, and clips nothing. */
export class Stage extends DisplayObjectContainer {
  constructor(stageWidth = 550, stageHeight = 400) {
    super();
    this[NODE].isStage = true;
    this.stageWidth = stageWidth | 0;
    this.stageHeight = stageHeight | 0;
  }
}

for (const name of "x y rotation scaleX scaleY width height visible alpha mask name transform".split(" ")) {
  Object.defineProperty(Stage.prototype, name, {
    ...Object.getOwnPropertyDescriptor(DisplayObject.prototype, name),
    set() {
      throw flashError(IllegalOperationError, 2071, `The Stage class does not implement setting ${name}.`);
    },
  });
}

refuseProperties(Stage.prototype, "Stage", {
  align: "",
  displayState: "normal",
  frameRate: undefined,
  quality: "HIGH",
  scaleMode: "noScale",
});
refuseMethods(Stage.prototype, "Stage", "invalidate isFocusInaccessible setAspectRatio setOrientation");
inertProperties(Stage.prototype, "Stage", {
  focus: null,
  ...all(
    undefined,
    `allowsFullScreen allowsFullScreenInteractive autoOrients browserZoomFactor color colorCorrection
    colorCorrectionSupport contentsScaleFactor deviceOrientation displayContextInfo fullScreenHeight
    fullScreenSourceRect fullScreenWidth mouseLock nativeWindow orientation showDefaultContextMenu softKeyboardRect
    stage3Ds stageFocusRect stageVideos supportedOrientations wmodeGPU`,
  ),
});

// ActionScript 2 had one stage, and these on its class. A game can set them, as in `Stage.width = 550`.
refuseMethods(Stage, "Stage", "addListener removeListener");
inertProperties(
  Stage,
  "Stage",
  all(undefined, "align displayState height scaleMode showMenu supportsOrientationChange width"),
);
