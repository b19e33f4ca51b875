// Generated from js/ by `make`. Do not edit.
/** Each channel, from 0 to 255, becomes channel * multiplier + offset. */
export declare class ColorTransform {
    redMultiplier: number;
    greenMultiplier: number;
    blueMultiplier: number;
    alphaMultiplier: number;
    redOffset: number;
    greenOffset: number;
    blueOffset: number;
    alphaOffset: number;
    constructor(redMultiplier?: number, greenMultiplier?: number, blueMultiplier?: number, alphaMultiplier?: number, redOffset?: number, greenOffset?: number, blueOffset?: number, alphaOffset?: number);
    /** The offsets as 0xRRGGBB. Setting it paints everything that colour and leaves alpha alone. */
    get color(): number;
    set color(value: number);
    /** ActionScript 2's name for `color`. */
    get rgb(): number;
    set rgb(value: number);
    /** @param {ColorTransform} second Applied before this one, as Flash Player did. */
    concat(second: ColorTransform): void;
    toString(): string;
}
