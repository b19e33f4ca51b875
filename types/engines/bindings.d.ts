// Generated from js/ by `make`. Do not edit.
import { World } from "../index.js";
import type { Body, BodyState, Shape } from "../index.js";
export type ShapeChoice<S> = {
    /**
     * In place of the sprite's pixels, in its own coordinates. A function
     * is asked at every `sync`.
     */
    hitbox?: Shape | ((sprite: S) => Shape);
    /**
     * The least alpha of a solid pixel.
     */
    threshold?: number;
};
export type BindingOptions = {
    /**
     * A container whose coordinates the world uses.
     */
    relativeTo?: object;
    /**
     * The least alpha of a solid pixel.
     */
    threshold?: number;
};
/**
 * Sprites and their bodies in one world. Make it with `bindSprites`.
 * @template [T=any]
 */
export declare class Bindings<T = any> {
    #private;
    /**
     * @param {any} engine
     * @param {World<T>} world
     * @param {BindingOptions} [options]
     */
    constructor(engine: any, world: World<T>, options?: BindingOptions);
    /**
     * Adds a body that follows the sprite. Its `data` is the sprite unless given. `world.remove(body)` ends the binding.
     * @template {object} S
     * @param {S} sprite
     * @param {ShapeChoice<S> & Partial<BodyState<T>>} [options] With those of `world.add`.
     * @returns {Body<T>}
     */
    add<S extends object>(sprite: S, options?: ShapeChoice<S> & Partial<BodyState<T>>): Body<T>;
    /**
     * The first of the sprite's bodies.
     * @param {object} sprite
     * @returns {Body<T> | undefined}
     */
    bodyOf(sprite: object): Body<T> | undefined;
    /**
     * A sprite that was added more than once has several, such as one to be hurt in and one to strike with.
     * @param {object} sprite
     * @returns {Body<T>[]}
     */
    bodiesOf(sprite: object): Body<T>[];
    /** Brings every body up to date. If one cannot be, the others still are, and the error names its sprite. */
    sync(): void;
    /**
     * Brings a body up to date without sweeping it along the way: for a respawn, or a wrap round the screen.
     * @param {Body<T>} [body] Without it, every body.
     */
    teleport(body?: Body<T>): void;
    /**
     * Moves and turns a body's sprite by as much as the body has since it was last brought up to date.
     * @param {Body<T>} [body] Without it, every body.
     */
    writeBack(body?: Body<T>): void;
}
