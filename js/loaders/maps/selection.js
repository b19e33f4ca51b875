// Decides what collides when the caller chose neither the layers nor the tiles, and refuses to guess.

import { listOf, quote } from "../fields.js";
import { solidShare } from "./coverage.js";

/** @import { Fields } from "../fields.js" */
/** @import { Overrides } from "./behavior.js" */
/** @import { Solid } from "./colliders.js" */
/** @import { Sampler } from "./coverage.js" */
/**
 * @typedef {object} Survey What one layer holds, before any shape is made.
 * @property {string} name
 * @property {boolean} marks Whether the layer, or something in it, is marked as colliding.
 * @property {boolean} draws Whether it has tiles that might be a wall or might be scenery.
 * @property {boolean} [hasOnlyPoints]
 */

/** A map that is this solid has no room for a game: its floor or its sky would collide. */
const NEARLY_ALL = 0.85;

const LONGEST_NAME = 200;
const COLLISION = /[ck]oll?ision|collid/;
const NO_COLLISION = /\b(no|non|not|un|without|ignore) ?colli|collisions? ?(less|free|off)\b/;
/** Only for the example in a refusal, likeliest first. */
const WALL_NAMES = [/\b(wall|solid|obstacle|block)/, /\b(ground|platform|terrain)/];

/**
 * "PlayerCollider_2" gives "player collider ".
 * @param {string} name
 */
function wordsOf(name) {
  const spaced = name.slice(0, LONGEST_NAME).replace(/([a-z])([A-Z])/g, "$1 $2");
  return spaced.toLowerCase().replace(/[^a-z]+/g, " ");
}

/**
 * What the name of a layer or group says, such as "Collisions" or "Trees (no collision)".
 * @param {string} name
 * @returns {Overrides}
 */
export function markOfName(name) {
  const words = wordsOf(name);
  return COLLISION.test(words) ? { collides: !NO_COLLISION.test(words) } : {};
}

export class Selection {
  #file;
  #isCallers;
  #isMarked;
  #layers;

  /**
   * Throws if the map draws with several layers and nothing says which of them collide.
   * @param {Fields} file
   * @param {Survey[]} layers
   * @param {import("./options.js").MapOptions<any>} options
   */
  constructor(file, layers, options) {
    this.#file = file;
    this.#layers = layers;
    this.#isCallers = options.layers !== undefined || options.tile !== undefined;
    this.#isMarked = layers.some(({ marks }) => marks);
    if (this.#isCallers || this.#isMarked) return;
    const drawn = layers.filter(({ draws }) => draws).map(({ name }) => name);
    if (drawn.length < 2) return;
    const likely = WALL_NAMES.map((pattern) => drawn.find((name) => pattern.test(wordsOf(name))));
    const example = [likely.find(Boolean) ?? drawn[drawn.length - 1], ...this.#pointLayers()];
    throw this.#refusal(
      "it draws with several layers, and does not say which of them collide",
      `Name the layers to load, as in { layers: ${JSON.stringify(example)} }`,
    );
  }

  /**
   * Whether a thing gets a collider. A sensor, a ledge or a `collisionLayer` is as good as a mark.
   * @param {Overrides} layer What its layer says.
   * @param {Overrides} [thing] What its tile or shape says.
   */
  keeps(layer, thing) {
    if (this.#isCallers) return true;
    // A tile is shared by all layers, so a tile's mark does not reach into a layer that is marked as scenery.
    if (layer.collides === false) return false;
    const { collides, sensor, oneWay, layer: bits } = { ...layer, ...thing };
    return collides ?? (!this.#isMarked || Boolean(sensor || oneWay || bits));
  }

  /**
   * Throws if a map that nobody chose from came out nearly all solid.
   * @param {{ colliders: readonly Solid[] }} map
   * @param {Sampler} sample
   */
  checkRoom(map, sample) {
    if (this.#isCallers || this.#isMarked) return;
    const share = solidShare(map, sample, NEARLY_ALL);
    if (share < NEARLY_ALL) return;
    const example = JSON.stringify([...new Set(map.colliders.map(({ layerName }) => layerName))].slice(0, 1));
    throw this.#refusal(
      `about ${Math.round(100 * share)}% of it would be solid, and it does not say what collides`,
      "Choose the tiles that do, as in { tile: (tile) => [1, 2].includes(tile.id) }, " +
        `or name the layers that are solid throughout, as in { layers: ${example} }`,
    );
  }

  #pointLayers() {
    return new Set(this.#layers.filter(({ hasOnlyPoints }) => hasOnlyPoints).map(({ name }) => name));
  }

  /**
   * @param {string} problem
   * @param {string} remedy
   */
  #refusal(problem, remedy) {
    const names = listOf(Array.from(new Set(this.#layers.map(({ name }) => name)), quote));
    const inEditor = 'In the editor, a layer called "Collisions" needs no option';
    return this.#file.error(`${problem}. Its layers are ${names}. ${remedy}. ${inEditor}.`, RangeError);
  }
}
