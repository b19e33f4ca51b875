// Generated from js/ by `make`. Do not edit.
import { DisplayNode, NODE } from "./node.js";
import { Transform } from "./transform.js";
import type { Vec } from "../../index.js";
import type { DisplayObjectContainer } from "./container.js";
import type { Stage } from "./stage.js";
export declare class DisplayObject {
    #private;
    /** @type {DisplayNode} Internal. */
    [NODE]: DisplayNode;
    /** A name that a game gives it is also a property of its parent. */
    get name(): string;
    set name(value: string);
    /** @returns {DisplayObjectContainer | null} */
    get parent(): DisplayObjectContainer | null;
    /** @returns {Stage | null} */
    get stage(): Stage | null;
    /** @returns {DisplayObject | null} The main timeline, or the stage if there is none. Null off the stage. */
    get root(): DisplayObject | null;
    /** Cut towards zero to 1/20 px. */
    get x(): number;
    set x(value: number);
    /** Cut towards zero to 1/20 px. */
    get y(): number;
    set y(value: number);
    /** In degrees, from -180 to 180. */
    get rotation(): number;
    set rotation(value: number);
    get scaleX(): number;
    set scaleX(value: number);
    get scaleY(): number;
    set scaleY(value: number);
    /** Of the box in the parent's coordinates. Setting it changes the scale. */
    get width(): number;
    set width(value: number);
    /** Of the box in the parent's coordinates. Setting it changes the scale. */
    get height(): number;
    set height(value: number);
    /** Hit tests do not look at it. */
    get visible(): boolean;
    set visible(value: boolean);
    /** Cut towards zero to 1/256. Hit tests do not look at it. */
    get alpha(): number;
    set alpha(value: number);
    /** @returns {DisplayObject | null} */
    get mask(): DisplayObject | null;
    set mask(value: DisplayObject | null);
    get transform(): Transform;
    set transform(value: Transform);
    /** @param {Vec} point A Point is left as it is. A plain `{ x, y }` is changed too. */
    localToGlobal(point: Vec): import("../index.js").Point;
    /** @param {Vec} point A Point is left as it is. A plain `{ x, y }` is changed too. */
    globalToLocal(point: Vec): import("../index.js").Point;
    /**
     * The box of the object and its children, with half of each stroke's thickness.
     * @param {DisplayObject | null} [targetCoordinateSpace] By default the object itself.
     */
    getBounds(targetCoordinateSpace?: DisplayObject | null): import("../index.js").Rectangle;
    /**
     * As `getBounds`, without the thickness of strokes.
     * @param {DisplayObject | null} [targetCoordinateSpace]
     */
    getRect(targetCoordinateSpace?: DisplayObject | null): import("../index.js").Rectangle;
    /**
     * Whether the two stage boxes overlap or touch.
     * @param {DisplayObject} obj
     */
    hitTestObject(obj: DisplayObject): boolean;
    /**
     * Whether a stage point is in the stage box or, with `shapeFlag`, on the shape of an object on the stage.
     * @param {number} x
     * @param {number} y
     */
    hitTestPoint(x: number, y: number, shapeFlag?: boolean): boolean;
    /**
     * `hitTest(target)` or `hitTest(x, y, shapeFlag)`. A missing target hits nothing.
     * @param {DisplayObject | number | null} targetOrX
     * @param {number} [y]
     */
    hitTest(targetOrX: DisplayObject | number | null, y?: number, shapeFlag?: boolean): boolean;
    /** @param {DisplayObject | null} mask */
    setMask(mask: DisplayObject | null): void;
    get _name(): string;
    set _name(value: string);
    get _parent(): DisplayObjectContainer | null;
    get _root(): DisplayObject | null;
    get _x(): number;
    set _x(value: number);
    get _y(): number;
    set _y(value: number);
    get _rotation(): number;
    set _rotation(value: number);
    /** In percent. */
    get _xscale(): number;
    set _xscale(value: number);
    /** In percent. */
    get _yscale(): number;
    set _yscale(value: number);
    get _width(): number;
    set _width(value: number);
    get _height(): number;
    set _height(value: number);
    get _visible(): boolean;
    set _visible(value: boolean);
    /** In percent. */
    get _alpha(): number;
    set _alpha(value: number);
}
