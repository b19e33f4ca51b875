// Generated from js/ by `make`. Do not edit.
import { DisplayObject } from "./display-object.js";
import type { Vec } from "../../index.js";
export declare class DisplayObjectContainer extends DisplayObject {
    #private;
    get numChildren(): number;
    /**
     * @template {DisplayObject} T
     * @param {T} child Taken from its old parent and put in front.
     */
    addChild<T extends DisplayObject>(child: T): T;
    /**
     * @template {DisplayObject} T
     * @param {T} child
     * @param {number} index
     */
    addChildAt<T extends DisplayObject>(child: T, index: number): T;
    /** @param {DisplayObject} child Counts at any depth, and so does the container itself. */
    contains(child: DisplayObject): boolean;
    /** @param {number} index */
    getChildAt(index: number): DisplayObject;
    /** @param {string} name */
    getChildByName(name: string): DisplayObject | null;
    /** @param {DisplayObject} child */
    getChildIndex(child: DisplayObject): number;
    /**
     * The shown descendants whose own drawing lies under a stage point, back to front.
     * @param {Vec} point
     */
    getObjectsUnderPoint(point: Vec): DisplayObject[];
    /**
     * @template {DisplayObject} T
     * @param {T} child
     */
    removeChild<T extends DisplayObject>(child: T): T;
    /** @param {number} index */
    removeChildAt(index: number): DisplayObject;
    /** Both ends are included. */
    removeChildren(beginIndex?: number, endIndex?: number): void;
    /**
     * @param {DisplayObject} child
     * @param {number} index
     */
    setChildIndex(child: DisplayObject, index: number): void;
    /**
     * @param {DisplayObject} child1
     * @param {DisplayObject} child2
     */
    swapChildren(child1: DisplayObject, child2: DisplayObject): void;
    /**
     * @param {number} index1
     * @param {number} index2
     */
    swapChildrenAt(index1: number, index2: number): void;
}
