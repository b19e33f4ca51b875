// Generated from js/ by `make`. Do not edit.
/** An argument of the right type that Flash did not accept. */
export declare class ArgumentError extends Error {
    /** @override */
    name: string;
    errorID: number;
}
/** A property that the Stage does not let one set. Flash left its `name` as "Error". */
export declare class IllegalOperationError extends Error {
    errorID: number;
}
/**
 * @param {new (message: string) => Error} Kind
 * @param {number} errorID
 * @param {string} message
 */
export declare function flashError(Kind: new (message: string) => Error, errorID: number, message: string): Error & {
    errorID: number;
};
export type NullError = 2007 | 1009;
/**
 * @template T
 * @param {unknown} value
 * @param {abstract new (...args: any[]) => T} Class
 * @param {string} name
 * @param {string} type The class's name, which a minifier would change.
 * @returns {T}
 */
export declare function instance<T>(value: unknown, Class: abstract new (...args: any[]) => T, name: string, type: string): T;
export declare const checkPoint: <T>(value: T, name: string, nullError?: NullError) => NonNullable<T>;
export declare const checkRectangle: <T>(value: T, name: string, nullError?: NullError) => NonNullable<T>;
export declare const checkMatrix: <T>(value: T, name: string, nullError?: NullError) => NonNullable<T>;
export declare const checkDrawable: <T>(value: T, name: string, nullError?: NullError) => NonNullable<T>;
export declare const checkVector: <T>(value: T, name: string, nullError?: NullError) => NonNullable<T>;
/**
 * Catches a call with too few arguments, which would otherwise go on with NaN.
 * @param {unknown} value The last argument that has no default.
 * @param {string} name
 */
export declare function required(value: unknown, name: string): void;
/**
 * @param {unknown} value
 * @param {readonly string[]} accepted
 * @param {string} name
 */
export declare function oneOf(value: unknown, accepted: readonly string[], name: string): string;
