// flash.display.DisplayObjectContainer: the list of children.

import { ArgumentError, checkPoint, flashError, required } from "../errors.js";
import { toTwips } from "../geom/twips.js";
import { all, inertProperties, refuseMethods, refuseProperties } from "../unsupported.js";
import { DisplayObject } from "./display-object.js";
import { updateName } from "./names.js";
import { NODE, nodeOf } from "./node.js";

/** @import { Vec } from "../../index.js" */

/** The default `endIndex` of `removeChildren`, which means the last child. */
const INT_MAX = 0x7fffffff;

export class DisplayObjectContainer extends DisplayObject {
  get numChildren() {
    return this[NODE].children.length;
  }

  /**
   * @template {DisplayObject} T
   * @param {T} child Taken from its old parent and put in front.
   */
  addChild(child) {
    return this.#insert(child, this.numChildren);
  }

  /**
   * @template {DisplayObject} T
   * @param {T} child
   * @param {number} index
   */
  addChildAt(child, index) {
    return this.#insert(child, index);
  }

  /** @param {DisplayObject} child Counts at any depth, and so does the container itself. */
  contains(child) {
    return nodeOf(child, "child").isWithin(this[NODE]);
  }

  /** @param {number} index */
  getChildAt(index) {
    return this[NODE].children[checkIndex(index, this.numChildren)].object;
  }

  /** @param {string} name */
  getChildByName(name) {
    return this[NODE].children.find(({ object }) => object.name === String(name))?.object ?? null;
  }

  /** @param {DisplayObject} child */
  getChildIndex(child) {
    const index = this[NODE].children.indexOf(nodeOf(child, "child"));
    if (index >= 0) return index;
    throw flashError(ArgumentError, 2025, "The supplied DisplayObject must be a child of the caller.");
  }

  /**
   * The shown descendants whose own drawing lies under a stage point, back to front.
   * @param {Vec} point
   */
  getObjectsUnderPoint(point) {
    const { x, y } = checkPoint(point, "point");
    return Number.isFinite(x - y) ? this[NODE].findUnder({ x: toTwips(x), y: toTwips(y) }, []) : [];
  }

  /**
   * @template {DisplayObject} T
   * @param {T} child
   */
  removeChild(child) {
    this.#remove(this.getChildIndex(child), 1);
    return child;
  }

  /** @param {number} index */
  removeChildAt(index) {
    return this.#remove(checkIndex(index, this.numChildren), 1)[0].object;
  }

  /** Both ends are included. */
  removeChildren(beginIndex = 0, endIndex = INT_MAX) {
    const last = (endIndex | 0) === INT_MAX ? INT_MAX : checkIndex(endIndex, this.numChildren);
    const first = checkIndex(beginIndex, last + 1);
    this.#remove(first, last + 1 - first);
  }

  /**
   * @param {DisplayObject} child
   * @param {number} index
   */
  setChildIndex(child, index) {
    this.getChildIndex(child);
    this.#insert(child, checkIndex(index, this.numChildren));
  }

  /**
   * @param {DisplayObject} child1
   * @param {DisplayObject} child2
   */
  swapChildren(child1, child2) {
    this.swapChildrenAt(this.getChildIndex(child1), this.getChildIndex(child2));
  }

  /**
   * @param {number} index1
   * @param {number} index2
   */
  swapChildrenAt(index1, index2) {
    const { children } = this[NODE];
    const i = checkIndex(index1, children.length);
    const j = checkIndex(index2, children.length);
    [children[i], children[j]] = [children[j], children[i]];
  }

  /**
   * @template {DisplayObject} T
   * @param {T} child
   * @param {number} index
   */
  #insert(child, index) {
    const parent = this[NODE];
    const node = nodeOf(child, "child");
    if (node.isStage) {
      throw flashError(ArgumentError, 3783, "A Stage object cannot be added as the child of another object.");
    }
    if (node === parent)
      throw flashError(ArgumentError, 2024, "An object cannot be added as a child of itself.");
    if (parent.isWithin(node)) {
      throw flashError(
        ArgumentError,
        2150,
        "An object cannot be added as a child of one of its descendants.",
      );
    }
    const at = checkIndex(index, parent.children.length + 1);
    const oldParent = node.parent;
    oldParent?.children.splice(oldParent.children.indexOf(node), 1);
    parent.children.splice(at, 0, node);
    node.parent = parent;
    updateName(oldParent, node.name);
    updateName(parent, node.name);
    return child;
  }

  /**
   * @param {number} first
   * @param {number} count
   */
  #remove(first, count) {
    const removed = this[NODE].children.splice(first, count);
    for (const node of removed) {
      node.parent = null;
      updateName(this[NODE], node.name);
    }
    return removed;
  }
}

refuseMethods(
  DisplayObjectContainer.prototype,
  "DisplayObjectContainer",
  "areInaccessibleObjectsUnderPoint requestSoftKeyboard stopAllMovieClips",
);
refuseProperties(DisplayObjectContainer.prototype, "DisplayObjectContainer", {
  doubleClickEnabled: false,
  mouseChildren: true,
  mouseEnabled: true,
});
inertProperties(DisplayObjectContainer.prototype, "DisplayObjectContainer", {
  ...all(null, "accessibilityImplementation contextMenu focusRect softKeyboardInputAreaOfInterest"),
  needsSoftKeyboard: false,
  tabChildren: true,
  tabEnabled: false,
  tabIndex: -1,
  textSnapshot: undefined,
});

/**
 * @param {number} index
 * @param {number} count
 */
function checkIndex(index, count) {
  required(index, "index");
  const whole = index | 0;
  if (whole >= 0 && whole < count) return whole;
  throw flashError(RangeError, 2006, `The supplied index, ${whole}, is out of bounds.`);
}
