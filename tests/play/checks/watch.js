// Stands between a game and its world, and shows the checks every call that moves bodies.
import { boundsMeet } from "./geometry.js";
import { Placed } from "./placed.js";

const BUCKET = 32;

function eachBucket({ left, top, right, bottom }, visit) {
  for (let y = Math.floor(top / BUCKET); y <= bottom / BUCKET; y++) {
    for (let x = Math.floor(left / BUCKET); x <= right / BUCKET; x++) visit(4096 * y + x);
  }
}

/** The static bodies that have never moved. */
class Scenery {
  #buckets = new Map();
  #placed = new Map();

  add(body) {
    const placed = new Placed(body);
    this.#placed.set(body, placed);
    eachBucket(placed.bounds, (key) => this.#buckets.set(key, [...(this.#buckets.get(key) ?? []), placed]));
  }

  /** Says whether the body was here. */
  remove(body) {
    const placed = this.#placed.get(body);
    if (!placed) return false;
    eachBucket(placed.bounds, (key) =>
      this.#buckets.set(
        key,
        this.#buckets.get(key).filter((other) => other !== placed),
      ),
    );
    return this.#placed.delete(body);
  }

  near(region) {
    const found = [];
    eachBucket(region, (key) => {
      for (const placed of this.#buckets.get(key) ?? []) {
        if (boundsMeet(placed.bounds, region) && !found.includes(placed)) found.push(placed);
      }
    });
    return found;
  }
}

/** One call, and where the bodies were on either side of it. */
class Call {
  /**
   * `moves` maps each body that was asked to move to `{ asked, velocity }`. `tracks` holds `{ before, after }` for
   * each body that moves: one and the same `Placed` if the body stayed. `blockedBy` is in each track too:
   * the layers that blocked the body's last move.
   */
  constructor(fields) {
    Object.assign(this, fields);
  }

  blocks(solid, { before, blockedBy }) {
    if (!solid.enabled || solid.body === before.body || (solid.group && solid.group === before.group))
      return false;
    const layers = this.name === "separate" ? before.collidesWith : blockedBy;
    return (solid.layer & layers) !== 0 && (before.layer & solid.collidesWith) !== 0;
  }

  /** The tracks of all that blocks a body in a region. For `separate`, those are the static bodies. */
  solidsFor(track, region) {
    const solids = [];
    for (const placed of this.scenery.near(region))
      if (this.blocks(placed, track)) solids.push({ before: placed, after: placed });
    if (this.name === "separate") return solids;
    for (const other of this.tracks) {
      if (!this.blocks(other.before, track)) continue;
      if (boundsMeet(other.before.bounds, region) || boundsMeet(other.after.bounds, region))
        solids.push(other);
    }
    return solids;
  }

  toString() {
    const [[body, { asked }] = [undefined, {}]] = this.moves;
    const move = this.name === "moveAndCollide" ? `body ${body.id}, ${asked.x}, ${asked.y}, ` : "";
    return `${this.name}(${move}${JSON.stringify(this.options)})`;
  }
}

/** Each check takes a `Call`, and gives a sentence if it finds a fault. The call then throws. */
export function watch(world, checks) {
  const scenery = new Scenery();
  let tracks = [];
  const startTrack = (body) => tracks.push({ after: new Placed(body), blockedBy: body.collidesWith });
  const follow = (body) => {
    if (body.static) scenery.add(body);
    else startTrack(body);
    return body;
  };
  for (const body of world) follow(body);

  function observe(name, options, moves, run) {
    for (const body of moves.keys()) if (scenery.remove(body)) startTrack(body);
    const current = (placed) => (placed.isCurrent ? placed : new Placed(placed.body));
    for (const track of tracks) {
      track.before = current(track.after);
      if (moves.has(track.before.body)) track.blockedBy = options.collidesWith ?? track.before.collidesWith;
    }
    const result = run();
    for (const track of tracks) track.after = current(track.before);
    const call = new Call({ name, options, moves, result, tracks, scenery });
    for (const check of checks) {
      const fault = check(call);
      if (fault) throw Object.assign(new Error(`${fault}, in ${call}`), { call });
    }
    return result;
  }

  const [add, remove, moveAndCollide, moveMany, separate] = [
    "add",
    "remove",
    "moveAndCollide",
    "moveMany",
    "separate",
  ].map((name) => world[name].bind(world));
  world.add = (...given) => follow(add(...given));
  world.remove = (body) => {
    if (!scenery.remove(body)) tracks = tracks.filter(({ after }) => after.body !== body);
    remove(body);
  };
  world.separate = (options = {}) => observe("separate", options, new Map(), () => separate(options));
  world.moveAndCollide = (body, x, y, options = {}) => {
    const move = { asked: { x, y } };
    return observe("moveAndCollide", options, new Map([[body, move]]), () => {
      const result = moveAndCollide(body, x, y, options);
      move.velocity = result.velocity;
      return result;
    });
  };
  world.moveMany = (ids, xy, options = {}) => {
    const vector = (i) => ({ x: xy[2 * i], y: xy[2 * i + 1] });
    const moves = new Map(Array.from(ids, (id, i) => [world.body(id), { asked: vector(i) }]));
    observe("moveMany", options, moves, () => {
      moveMany(ids, xy, options);
      for (const [i, move] of [...moves.values()].entries()) move.velocity = vector(i);
    });
  };
}
