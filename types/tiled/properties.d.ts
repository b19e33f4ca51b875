// Generated from js/ by `make`. Do not edit.
import { Fields } from "../common/fields.js";
import type { Matrix, Vec } from "../index.js";
import type { Budget } from "./limits.js";
export type Properties = Record<string, any>;
export type Behavior = {
    layer?: number;
    sensor?: boolean;
    oneWay?: Vec;
};
/**
 * `Object.fromEntries` and spreading define their keys, so a name such as `__proto__` stays a name.
 * @param {Fields} owner
 * @param {Budget} budget
 * @param {string} [key]
 * @returns {Properties}
 */
export declare function readProperties(owner: Fields, budget: Budget, key?: string): Properties;
/**
 * Later properties override earlier ones.
 * @param {(Properties | undefined)[]} sets
 * @param {Fields} heir
 * @param {Budget} budget
 * @returns {Properties}
 */
export declare function inherit(sets: (Properties | undefined)[], heir: Fields, budget: Budget): Properties;
/**
 * Tiled 1.9 wrote `class` where every other version writes `type`.
 * @param {Fields} owner An object or a tile.
 */
export declare function readClass(owner: Fields): string;
/**
 * Text counts as what it spells, since a new property in Tiled is text until its type is changed.
 * Any other value is taken for the game's own use of the name.
 * @param {Properties} properties
 * @param {Fields} owner
 * @returns {Behavior}
 */
export declare function behaviorOf({ sensor, oneWay, collisionLayer }: Properties, owner: Fields): Behavior;
/**
 * A one-way side flips and turns with its tile or object.
 * @param {Behavior} behavior
 * @param {Matrix} matrix
 * @returns {Behavior}
 */
export declare function turnBehavior(behavior: Behavior, matrix: Matrix): Behavior;
