// The rules of Lamplight: carry a lamp through a mine full of moths, and light every beacon with it.
/** @import { Body, Filter, Vec } from "hittest" */
/** @import { TiledMap } from "hittest/tiled" */
/** @import { Input } from "./hero.js" */
import { World } from "hittest";
import { createHero } from "./hero.js";
import { BEACON, MACHINE, MOTH, OPAQUE, SPIKES } from "./level.js";
import { createMoths } from "./moths.js";
import { PROPS } from "./props.js";
import { createSword } from "./sword.js";

export const FULL_FLAME = 100;
/** In a frame, however many moths reach the lamp: a player has time to get out of a swarm. */
const MOTH_DAMAGE = 1;
const MISHAP_DAMAGE = 25;
/** How far the lamp shines, in pixels, when it is nearly out and at full flame. */
const [MIN_REACH, MAX_REACH] = [70, 150];

/** @typedef {"swat" | "singe" | "mishap" | "beacon"} Effect */
/** @typedef {"Moves" | "Crowd" | "Hits" | "Light"} Job */
/**
 * @typedef {object} Options
 * @property {() => number} [random]
 * @property {(effect: Effect, at: Vec) => void} [show]
 * @property {(job: Job, work: () => void) => void} [timed] Runs each part of a frame that calls the library.
 */

/** @param {TiledMap} level @param {Options} [options] */
export function createGame(
  level,
  { random = Math.random, show = () => {}, timed = (_, work) => work() } = {},
) {
  const game = {
    frame: 0,
    flame: FULL_FLAME,
    swatted: 0,
    reach: MAX_REACH,
    /** The outline of what the lamp lights. @type {number[]} */
    light: [],
    /** @type {"playing" | "won" | "lost"} */
    state: "playing",
  };
  /** @param {string} kind */
  const points = (kind) => level.points.filter((point) => point.class === kind);
  /** @type {Vec} */
  let checkpoint = points("start")[0];
  let singedAt = -Infinity;

  // #region shown
  /** @type {World<any>} */
  const world = new World();
  // Slopes, ledges, ladders and spikes are tiles of one Tiled layer.
  const things = level.colliders
    .filter(({ layerName }) => layerName !== "Scenery")
    .map((data) => {
      const options = { ...data.options, data };
      options.static = !PROPS[data.class];
      return world.add(data.shape, data.pose, options);
    });
  const hero = createHero(world, checkpoint);
  const sword = createSword(world);
  const moths = createMoths(world, points("nest"), random);
  /** @type {Filter<any>} */
  const shade = { collidesWith: OPAQUE };

  /** @param {Input} input */
  function move(input) {
    for (const moveProp of props) moveProp().forEach(crush);
    hero.move(input);
    // A lift that the lamp is passing through casts no shadow.
    shade.ignore = world.pick(hero.body, { collidesWith: MACHINE });
  }

  // Only the hero and his sword hit anything, so they ask.
  // A step would also find every pair of moths.
  /** @param {Input} input */
  function hit({ swing }) {
    sword.move(hero.body, hero.facing, swing).forEach(swat);
    hero.touching(MOTH).forEach(singe);
    hero.touching(BEACON).forEach(kindle);
    if (hero.touching(SPIKES).length > 0) mishap();
  }

  function shine() {
    game.light = world.visibility(hero.body, game.reach, shade);
    moths.look(hero.body, game.reach, shade, game.frame);
  }

  /** @param {Input} input */
  function tick(input) {
    timed("Moves", () => move(input));
    moths.steer(hero.body);
    timed("Crowd", moths.fly); // separate, then moveMany
    timed("Hits", () => hit(input));
    timed("Light", shine);
    keepScore();
  }
  // #endregion

  const props = things.flatMap((body) => PROPS[body.data.class]?.(world, body, hero) ?? []);
  const unlit = new Set(things.filter((body) => body.data.class === "beacon"));

  /** @param {Body<any>} moth */
  function swat(moth) {
    if (!world.lineOfSight(hero.body, moth, shade)) return;
    game.swatted++;
    show("swat", moth);
    moths.hatch(moth);
  }

  /** @param {Body<any>} moth */
  function singe(moth) {
    if (singedAt < game.frame) game.flame -= MOTH_DAMAGE;
    singedAt = game.frame;
    show("singe", moth);
    moths.hatch(moth);
  }

  /** A beacon fills the lamp when it is lit, and is where the hero comes back to. @param {Body<any>} beacon */
  function kindle(beacon) {
    if (!unlit.delete(beacon)) return;
    const { x, y, width, height } = beacon.bounds();
    checkpoint = { x: x + width / 2, y: y + height / 2 };
    game.flame = FULL_FLAME;
    show("beacon", checkpoint);
  }

  /** @param {Body<any>} body */
  function crush(body) {
    if (body === hero.body) mishap();
    if (body.layer !== MOTH) return;
    show("swat", body);
    moths.hatch(body);
  }

  /** Spikes or a crush send the hero back to the last beacon. */
  function mishap() {
    game.flame -= MISHAP_DAMAGE;
    show("mishap", hero.body);
    hero.placeAt(checkpoint);
    sword.sheathe();
  }

  function keepScore() {
    game.frame++;
    game.flame = Math.max(0, game.flame);
    game.reach = MIN_REACH + ((MAX_REACH - MIN_REACH) * game.flame) / FULL_FLAME;
    if (unlit.size === 0) game.state = "won";
    else if (game.flame === 0) game.state = "lost";
  }

  shine();
  return Object.assign(game, { world, things, hero, sword, moths, unlit, tick });
}
