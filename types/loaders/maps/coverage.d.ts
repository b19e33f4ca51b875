// Generated from js/ by `make`. Do not edit.
import type { Vec } from "../../index.js";
import type { Solid } from "./colliders.js";
export type Sampler = (u: number, v: number, index: number) => Vec;
/**
 * @param {{ colliders: readonly Solid[] }} map
 * @param {Sampler} sample
 * @param {number} least Sampling stops as soon as the share cannot reach this.
 * @returns {number} The share of the map that blocks, from 0 to 1.
 */
export declare function solidShare(map: {
    colliders: readonly Solid[];
}, sample: Sampler, least: number): number;
