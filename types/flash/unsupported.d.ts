// Generated from js/ by `make`. Do not edit.
/** Something that Flash did and `hittest/flash` does not. */
export declare class NotImplementedError extends TypeError {
    /** @override */
    name: string;
    /** @param {string} feature */
    constructor(feature: string);
}
/**
 * Whether an object's member is one that this layer does not implement.
 * @param {object | null} object
 * @param {string} name
 * @returns {boolean}
 */
export declare function isStandIn(object: object | null, name: string): boolean;
/**
 * @param {object} prototype
 * @param {string} className
 * @param {string} names Separated by white space.
 */
export declare function refuseMethods(prototype: object, className: string, names: string): void;
/**
 * Each property reads as its default and can be set to nothing else. One without a default cannot be read.
 * @param {object} prototype
 * @param {string} className
 * @param {Record<string, unknown>} defaults
 */
export declare function refuseProperties(prototype: object, className: string, defaults: Record<string, unknown>): void;
/**
 * Properties that bear on no hit test and no drawing. Each reads as in `refuseProperties` until a game sets it, and is
 * then the game's own variable.
 * @param {object} prototype
 * @param {string} className
 * @param {Record<string, unknown>} defaults
 */
export declare function inertProperties(prototype: object, className: string, defaults: Record<string, unknown>): void;
/**
 * The same default for several properties.
 * @param {unknown} value
 * @param {string} names Separated by white space.
 */
export declare function all(value: unknown, names: string): {
    [k: string]: unknown;
};
