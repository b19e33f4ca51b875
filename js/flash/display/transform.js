// flash.geom.Transform.

import { checkMatrix } from "../errors.js";
import { toMatrix, toRectangle, toTwipMatrix } from "../geom/twips.js";
import { NotImplementedError, refuseMethods, refuseProperties } from "../unsupported.js";
import { nodeOf } from "./node.js";

/** @import { DisplayObject } from "./display-object.js" */

/** A live view of a display object's matrices. Each read gives a copy. */
export class Transform {
  #node;

  /** @param {DisplayObject} displayObject */
  constructor(displayObject) {
    this.#node = nodeOf(displayObject, "displayObject");
  }

  get matrix() {
    return toMatrix(this.#node.matrix);
  }
  set matrix(value) {
    if (value === null) throw new NotImplementedError("a null Transform.matrix, which made an object 3D");
    if (this.#node.isStage) throw new NotImplementedError("a Transform.matrix on the Stage");
    this.#node.setMatrix(toTwipMatrix(checkMatrix(value, "matrix")));
  }

  /** From the object's coordinates to the stage's. */
  get concatenatedMatrix() {
    return toMatrix(this.#node.stageMatrix());
  }

  /** The stage box. */
  get pixelBounds() {
    return toRectangle(this.#node.stageBox());
  }
}

refuseMethods(Transform.prototype, "Transform", "getRelativeMatrix3D");
refuseProperties(Transform.prototype, "Transform", {
  colorTransform: undefined,
  concatenatedColorTransform: undefined,
  matrix3D: null,
  perspectiveProjection: null,
});
