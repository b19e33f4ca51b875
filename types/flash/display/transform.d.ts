// Generated from js/ by `make`. Do not edit.
import type { DisplayObject } from "./display-object.js";
/** @import { DisplayObject } from "./display-object.js" */
/** A live view of a display object's matrices. Each read gives a copy. */
export declare class Transform {
    #private;
    /** @param {DisplayObject} displayObject */
    constructor(displayObject: DisplayObject);
    get matrix(): import("../index.js").Matrix;
    set matrix(value: import("../index.js").Matrix);
    /** From the object's coordinates to the stage's. */
    get concatenatedMatrix(): import("../index.js").Matrix;
    /** The stage box. */
    get pixelBounds(): import("../index.js").Rectangle;
}
