// Generated from js/ by `make`. Do not edit.
import { Point } from "./point.js";
import type { Bounds, Vec } from "../../index.js";
/** @import { Bounds, Vec } from "../../index.js" */
export declare class Rectangle {
    x: number;
    y: number;
    width: number;
    height: number;
    constructor(x?: number, y?: number, width?: number, height?: number);
    get left(): number;
    set left(value: number);
    get top(): number;
    set top(value: number);
    get right(): number;
    set right(value: number);
    get bottom(): number;
    set bottom(value: number);
    get topLeft(): Point;
    set topLeft(value: Point);
    get bottomRight(): Point;
    set bottomRight(value: Point);
    get size(): Point;
    set size(value: Point);
    get xMin(): number;
    get xMax(): number;
    get yMin(): number;
    get yMax(): number;
    clone(): Rectangle;
    /**
     * The left and top edges are inside; the right and bottom edges are not.
     * @param {number} x
     * @param {number} y
     */
    contains(x: number, y: number): boolean;
    /** @param {Vec} point */
    containsPoint(point: Vec): boolean;
    /** @param {Bounds} rect */
    containsRect(rect: Bounds): boolean;
    /**
     * ActionScript 2's `containsRect`, in which an empty rectangle on an edge is inside too.
     * @param {Bounds} rect
     */
    containsRectangle(rect: Bounds): boolean;
    /** @param {Bounds} sourceRect */
    copyFrom(sourceRect: Bounds): void;
    /** @param {Bounds} toCompare */
    equals(toCompare: Bounds): boolean;
    /**
     * @param {number} dx
     * @param {number} dy
     */
    inflate(dx: number, dy: number): void;
    /** @param {Vec} point */
    inflatePoint(point: Vec): void;
    /**
     * (0, 0, 0, 0) when the two share no area.
     * @param {Bounds} toIntersect
     */
    intersection(toIntersect: Bounds): Rectangle;
    /** @param {Bounds} toIntersect */
    intersects(toIntersect: Bounds): boolean;
    isEmpty(): boolean;
    /**
     * @param {number} dx
     * @param {number} dy
     */
    offset(dx: number, dy: number): void;
    /** @param {Vec} point */
    offsetPoint(point: Vec): void;
    setEmpty(): void;
    /**
     * @param {number} xa
     * @param {number} ya
     * @param {number} widtha
     * @param {number} heighta
     */
    setTo(xa: number, ya: number, widtha: number, heighta: number): void;
    toString(): string;
    /**
     * An empty rectangle adds nothing.
     * @param {Bounds} toUnion
     */
    union(toUnion: Bounds): Rectangle;
}
