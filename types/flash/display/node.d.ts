// Generated from js/ by `make`. Do not edit.
import { Placement } from "./placement.js";
import type { Vec } from "../../index.js";
import type { Surface } from "../bitmap/surface.js";
import type { Box } from "../geom/twips.js";
import type { DisplayObject } from "./display-object.js";
import type { Drawing } from "./drawing.js";
export type Picture = {
    surface: Surface | null;
    width: number;
    height: number;
    smoothing: boolean;
    snapping: string;
};
/** @import { Vec } from "../../index.js" */
/** @import { Surface } from "../bitmap/surface.js" */
/** @import { Box, TwipMatrix } from "../geom/twips.js" */
/** @import { DisplayObject } from "./display-object.js" */
/** @import { Drawing } from "./drawing.js" */
/**
 * What a Bitmap shows. The size outlives the pixels when they are disposed of.
 * @typedef {{ surface: Surface | null, width: number, height: number, smoothing: boolean, snapping: string }} Picture
 */
/** The key of a display object's node: a symbol, so that no field of a game's subclass can hide it. */
export declare const NODE: unique symbol;
export declare class DisplayNode extends Placement {
    #private;
    object: DisplayObject;
    /** @type {DisplayNode | null} */
    parent: DisplayNode | null;
    /** @type {DisplayNode[]} Back to front. */
    children: DisplayNode[];
    /** @type {Drawing | null} Lies behind the children. */
    drawing: Drawing | null;
    /** @type {Picture | null} */
    picture: Picture | null;
    /** @type {DisplayNode | null} */
    mask: DisplayNode | null;
    /** @type {DisplayNode | null} The one node that this is the mask of. */
    masked: DisplayNode | null;
    visible: boolean;
    alpha: number;
    isStage: boolean;
    /** @type {string | null} The one that a game gave it. */
    name: string | null;
    /** ActionScript 2's `_lockroot`. */
    isRoot: boolean;
    /** @type {DisplayNode | null} On a stage, the child that has served as the main timeline. */
    timeline: DisplayNode | null;
    /** @param {DisplayObject} object */
    constructor(object: DisplayObject);
    /** @returns {DisplayNode} */
    get top(): DisplayNode;
    /**
     * Flash made a main timeline. Here a game may put its clips straight on the stage, which then is the root, or into
     * one clip that plays the timeline's part. Once that clip has been given as the root of something in it, it stays
     * so, for the game may go on to scroll it.
     * @returns {DisplayNode | null}
     */
    findRoot(): DisplayNode | null;
    /**
     * @param {DisplayNode} node
     * @returns {boolean} Whether this is `node` or lies somewhere inside it.
     */
    isWithin(node: DisplayNode): boolean;
    /** @param {DisplayNode | null} mask Taken from whatever it masked before. */
    setMask(mask: DisplayNode | null): void;
    stageMatrix(): Readonly<import("../../index.js").Matrix>;
    /**
     * The box round the transformed boxes of this node and its descendants, seen or not.
     * @returns {Box}
     */
    box(matrix?: Readonly<import("../../index.js").Matrix>, withStrokes?: boolean): Box;
    stageBox(): Readonly<{
        left: number;
        top: number;
        right: number;
        bottom: number;
    }>;
    /**
     * The `shapeFlag` test.
     * @param {Vec} point On the stage.
     * @param {DisplayNode[]} [masks] The masks being applied, the innermost last.
     * @returns {boolean}
     */
    shapeHolds(point: Vec, masks?: DisplayNode[]): boolean;
    /**
     * A mask has a shape only while it is applied, and then its hidden descendants are no part of it.
     * @param {DisplayNode[]} masks
     */
    countsUnder(masks: DisplayNode[]): boolean;
    /**
     * The mask to apply, unless that is under way already: a node can be masked by its own ancestor.
     * @param {DisplayNode[]} masks
     */
    maskUnder(masks: DisplayNode[]): DisplayNode | null;
    /**
     * Adds the shown descendants whose own drawing is under a stage point, back to front.
     * @param {Vec} point
     * @param {DisplayObject[]} found
     */
    findUnder(point: Vec, found: DisplayObject[]): DisplayObject[];
}
/**
 * @param {unknown} object
 * @param {string} name The argument's, for the error if it is no display object.
 * @returns {DisplayNode}
 */
export declare function nodeOf(object: unknown, name: string): DisplayNode;
