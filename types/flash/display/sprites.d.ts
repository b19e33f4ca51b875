// Generated from js/ by `make`. Do not edit.
import { DisplayObjectContainer } from "./container.js";
import { DisplayObject } from "./display-object.js";
import { Graphics } from "./graphics.js";
export declare class Shape extends DisplayObject {
    #private;
    get graphics(): Graphics;
}
export declare class Sprite extends DisplayObjectContainer {
    #private;
    /** Drawn behind the children. */
    get graphics(): Graphics;
}
/** A clip of one frame. It has ActionScript 2's drawing calls, whose alphas are in percent. */
export declare class MovieClip extends Sprite {
    /** Makes this clip the `_root` of itself and all in it. */
    get _lockroot(): boolean;
    set _lockroot(value: boolean);
    /** @param {number} [rgb] Without it, nothing is filled. */
    beginFill(rgb?: number, alpha?: number): void;
    endFill(): void;
    /** @param {Parameters<Graphics["lineStyle"]>} style */
    lineStyle(...style: Parameters<Graphics["lineStyle"]>): void;
    /** @param {Parameters<Graphics["moveTo"]>} point */
    moveTo(...point: Parameters<Graphics["moveTo"]>): void;
    /** @param {Parameters<Graphics["lineTo"]>} point */
    lineTo(...point: Parameters<Graphics["lineTo"]>): void;
    /** @param {Parameters<Graphics["curveTo"]>} points */
    curveTo(...points: Parameters<Graphics["curveTo"]>): void;
    clear(): void;
}
