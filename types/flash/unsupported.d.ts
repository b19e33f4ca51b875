// Generated from js/ by `make`. Do not edit.
/** Something that Flash did and `hittest/flash` does not. */
export declare class NotImplementedError extends TypeError {
    /** @override */
    name: string;
    /** @param {string} feature */
    constructor(feature: string);
}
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
