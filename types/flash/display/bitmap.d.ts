// Generated from js/ by `make`. Do not edit.
import { BitmapData } from "../bitmap/bitmap-data.js";
import { DisplayObject } from "./display-object.js";
/** @import { Picture } from "./node.js" */
export declare class Bitmap extends DisplayObject {
    #private;
    /** @param {BitmapData | null} [bitmapData] */
    constructor(bitmapData?: BitmapData | null, pixelSnapping?: string, smoothing?: boolean);
    /** Its size is read when it is set, and is 0 by 0 if it has been disposed of by then. */
    get bitmapData(): BitmapData | null;
    set bitmapData(value: BitmapData | null);
    /** "auto", "always" or "never": when the picture is drawn at the nearest whole pixel. */
    get pixelSnapping(): string;
    set pixelSnapping(value: string);
    get smoothing(): boolean;
    set smoothing(value: boolean);
}
