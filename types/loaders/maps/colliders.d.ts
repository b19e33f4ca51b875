// Generated from js/ by `make`. Do not edit.
import { World } from "../../index.js";
import type { Body, Bounds, Matrix, Placement, Shape } from "../../index.js";
export type Solid = {
    shape: Shape;
    /**
     * A matrix too for a grid whose cells are slanted.
     */
    pose: Placement & Partial<Matrix>;
    /**
     * For `world.add`.
     */
    options: import("./behavior.js").Behavior & {
        static: boolean;
    };
    layerName: string;
};
/** @import { Body, Bounds, Matrix, Placement, Shape } from "../../index.js" */
/**
 * @typedef {object} Solid
 * @property {Shape} shape
 * @property {Placement & Partial<Matrix>} pose A matrix too for a grid whose cells are slanted.
 * @property {import("./behavior.js").Behavior & { static: boolean }} options For `world.add`.
 * @property {string} layerName
 */
/** Keeps the shapes of one map, so that they can be disposed of together. */
export declare class Shapes {
    #private;
    /**
     * @template {Shape} S
     * @param {S} shape
     */
    keep<S extends Shape>(shape: S): S;
    dispose(): void;
}
/**
 * @param {Bounds[]} boxes
 * @returns {Bounds} Empty and at the origin if there are none.
 */
export declare function boundsAround(boxes: Bounds[]): Bounds;
/**
 * Adds each collider as a static body whose `data` is the collider. If one is refused, none is added.
 * @template {Solid} Collider
 * @param {World<any>} world
 * @param {{ colliders: readonly Collider[] }} map
 * @returns {Body<Collider>[]}
 */
export declare function addToWorld<Collider extends Solid>(world: World<any>, map: {
    colliders: readonly Collider[];
}): Body<Collider>[];
