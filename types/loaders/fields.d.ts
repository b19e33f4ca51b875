// Generated from js/ by `make`. Do not edit.
/** A parser may put a function under this key that says where in the text an object began. */
export declare const POSITION: unique symbol;
/**
 * A value as an error message shows it.
 * @param {unknown} value
 */
export declare function quote(value: unknown): string;
/**
 * Names as a message lists them.
 * @param {string[]} names
 */
export declare function listOf(names: string[]): string;
/**
 * The number that a value is or spells, else NaN. XML has only text, and some JSON exporters quote numbers.
 * @param {unknown} value
 */
export declare function toNumber(value: unknown): number;
export type NumberRule = {
    fallback?: number;
    min?: number;
    max?: number;
    /**
     * Whether null is an error even though there is a fallback.
     */
    refusesNull?: boolean;
};
/**
 * @typedef {object} NumberRule By default, a coordinate's range.
 * @property {number} [fallback]
 * @property {number} [min]
 * @property {number} [max]
 * @property {boolean} [refusesNull] Whether null is an error even though there is a fallback.
 */
/** One object of a file. A getter called without a fallback requires its key; null counts as absent. */
export declare class Fields {
    #private;
    /** How many objects this one lies inside. */
    depth: number;
    /**
     * @param {unknown} data
     * @param {string} label What errors call this object.
     * @param {Fields} [parent]
     */
    constructor(data: unknown, label: string, parent?: Fields);
    /**
     * The same object, as errors should call it once its name is known.
     * @param {string} label
     */
    called(label: string): Fields;
    /**
     * @param {string} problem
     * @param {TypeErrorConstructor | RangeErrorConstructor} [Kind]
     * @param {unknown} [cause]
     */
    error(problem: string, Kind?: TypeErrorConstructor | RangeErrorConstructor, cause?: unknown): RangeError;
    /**
     * Calls the core, and adds this place to what it refuses.
     * @template T
     * @param {() => T} make
     */
    blame<T>(make: () => T): T;
    keys(): string[];
    /**
     * @param {string} key
     * @returns {unknown}
     */
    get(key: string): unknown;
    /** @param {string} key */
    has(key: string): boolean;
    /** @param {string} key */
    isNull(key: string): boolean;
    /**
     * @param {string} key
     * @param {string} [fallback]
     */
    string(key: string, fallback?: string): string;
    /**
     * @param {string} key
     * @param {boolean} [fallback]
     */
    boolean(key: string, fallback?: boolean): boolean;
    /**
     * @param {string} key
     * @param {NumberRule} [rule]
     */
    number(key: string, { fallback, min, max, refusesNull }?: NumberRule): number;
    /**
     * A position, size or angle, which is 0 if left out. Null is refused: it is how JSON writes NaN.
     * @param {string} key
     */
    measure(key: string): number;
    /**
     * @param {string} key
     * @param {NumberRule} [rule]
     */
    integer(key: string, rule?: NumberRule): number;
    /**
     * @param {string} key
     * @param {object} [fallback]
     */
    child(key: string, fallback?: object): Fields;
    /**
     * @param {string} key
     * @param {unknown[]} [fallback]
     * @returns {unknown[]}
     */
    list(key: string, fallback?: unknown[]): unknown[];
    /**
     * @param {string} key
     * @param {unknown[]} [fallback]
     */
    children(key: string, fallback?: unknown[]): Fields[];
}
