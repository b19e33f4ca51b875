// Generated from js/ by `make`. Do not edit.
import type { Fields } from "../loaders/fields.js";
import type { Vec } from "../index.js";
import type { NamedFrame } from "./frames.js";
import type { Slice } from "./slices.js";
export type SliceOptions = {
    /**
     * The name of the Aseprite slice whose pivot is the origin.
     */
    pivotSlice?: string;
    /**
     * Which frame of the Aseprite sprite an entry shows, from 0, for names that do not tell.
     */
    spriteFrame?: (name: string, index: number) => number;
};
export type Moment = {
    frame: NamedFrame;
    /**
     * Which frame of its sprite it shows.
     */
    number: number;
    /**
     * Those of its sprite.
     */
    slices: Slice[];
    /**
     * In pixels, if its sprite has the `pivotSlice`.
     */
    pivot?: Vec;
};
/**
 * @param {NamedFrame[]} frames
 * @param {Fields} meta
 * @param {Slice[]} slices
 * @param {SliceOptions & { needsAll: boolean }} options Without `needsAll`, only the pivot's slices matter.
 * @returns {Moment[]} For each frame.
 */
export declare function momentsOf(frames: NamedFrame[], meta: Fields, slices: Slice[], { pivotSlice, spriteFrame, needsAll }: SliceOptions & {
    needsAll: boolean;
}): Moment[];
