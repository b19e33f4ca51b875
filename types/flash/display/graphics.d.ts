// Generated from js/ by `make`. Do not edit.
import type { Drawing } from "./drawing.js";
/** @import { Drawing } from "./drawing.js" */
export declare const GraphicsPathCommand: Readonly<{
    NO_OP: 0;
    MOVE_TO: 1;
    LINE_TO: 2;
    CURVE_TO: 3;
    WIDE_MOVE_TO: 4;
    WIDE_LINE_TO: 5;
    CUBIC_CURVE_TO: 6;
}>;
export declare const GraphicsPathWinding: Readonly<{
    EVEN_ODD: "evenOdd";
    NON_ZERO: "nonZero";
}>;
export declare const CapsStyle: Readonly<{
    NONE: "none";
    ROUND: "round";
    SQUARE: "square";
}>;
export declare const JointStyle: Readonly<{
    BEVEL: "bevel";
    MITER: "miter";
    ROUND: "round";
}>;
export declare const LineScaleMode: Readonly<{
    HORIZONTAL: "horizontal";
    NONE: "none";
    NORMAL: "normal";
    VERTICAL: "vertical";
}>;
/** Every coordinate is cut towards zero to 1/20 px. */
export declare class Graphics {
    #private;
    /** @param {Drawing} drawing Internal: take `graphics` from a Shape or a Sprite. */
    constructor(drawing: Drawing);
    /**
     * Ends any open fill, and starts one where the pen is.
     * @param {number} color 0xRRGGBB.
     */
    beginFill(color: number, alpha?: number): void;
    endFill(): void;
    /**
     * @param {number} [thickness] Kept within 0 to 255; 0 is a hairline. Without it, lines are not stroked.
     * @param {string | null} [caps]
     * @param {string | null} [joints]
     */
    lineStyle(thickness?: number, color?: number, alpha?: number, pixelHinting?: boolean, scaleMode?: string, caps?: string | null, joints?: string | null, miterLimit?: number): void;
    /** Forgets the drawing and the styles, and puts the pen at (0, 0). */
    clear(): void;
    /** @param {Graphics} sourceGraphics */
    copyFrom(sourceGraphics: Graphics): void;
    /**
     * @param {number} x
     * @param {number} y
     */
    moveTo(x: number, y: number): void;
    /**
     * @param {number} x
     * @param {number} y
     */
    lineTo(x: number, y: number): void;
    /**
     * @param {number} controlX
     * @param {number} controlY
     * @param {number} anchorX
     * @param {number} anchorY
     */
    curveTo(controlX: number, controlY: number, anchorX: number, anchorY: number): void;
    /**
     * @param {number} controlX1
     * @param {number} controlY1
     * @param {number} controlX2
     * @param {number} controlY2
     * @param {number} anchorX
     * @param {number} anchorY
     */
    cubicCurveTo(controlX1: number, controlY1: number, controlX2: number, controlY2: number, anchorX: number, anchorY: number): void;
    /**
     * @param {number} x
     * @param {number} y
     * @param {number} width
     * @param {number} height
     */
    drawRect(x: number, y: number, width: number, height: number): void;
    /**
     * @param {number} x
     * @param {number} y
     * @param {number} width
     * @param {number} height
     * @param {number} ellipseWidth The corners' full width: twice their radius.
     */
    drawRoundRect(x: number, y: number, width: number, height: number, ellipseWidth: number, ellipseHeight?: number): void;
    /**
     * @param {number} x The centre.
     * @param {number} y
     * @param {number} radius
     */
    drawCircle(x: number, y: number, radius: number): void;
    /**
     * @param {number} x The top left corner of its box.
     * @param {number} y
     * @param {number} width
     * @param {number} height
     */
    drawEllipse(x: number, y: number, width: number, height: number): void;
    /**
     * Draws a path that is filled by itself, in the current colour. It ends at an unknown command or with the data.
     * @param {ArrayLike<number>} commands Each a GraphicsPathCommand.
     * @param {ArrayLike<number>} data
     * @param {string} [winding] "evenOdd" or "nonZero".
     */
    drawPath(commands: ArrayLike<number>, data: ArrayLike<number>, winding?: string): void;
}
