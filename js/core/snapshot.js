// Snapshots of a world. The core saves and restores its side; this saves which object each id stands for.
import { HT_OUT_OF_MEMORY } from "../generated/layout.js";
import { liveWorld } from "./body.js";
import { refusal, succeeded, wrongType } from "./errors.js";
import { core, u32 } from "./module.js";
import { known, optional } from "./options.js";
import { shorten } from "./results.js";
import { DISPOSE, letGo } from "./shape.js";
import { pop, push } from "./stack.js";

/** @import { Reusing, Snapshot as AnySnapshot } from "../index.js" */
/** @import { Body, Registry, Saved } from "./body.js" */
/** @import { Pairs } from "./pairs.js" */
/** @import { BaseShape } from "./shape.js" */

/**
 * What a snapshot must let go of, with the shapes by id. It leads to no body, since a body's data may lead back to the snapshot.
 * @typedef {{ handle: number, shapes: (BaseShape | undefined)[] }} Holdings
 */

const OPTIONS = /* @__PURE__ */ known("out");

/** @param {Holdings} holdings */
function release(holdings) {
  core.hittest_snapshot_free(holdings.handle);
  holdings.handle = 0;
  for (const shape of holdings.shapes.splice(0)) if (shape) letGo(shape);
}

/** @type {FinalizationRegistry<Holdings>} */
const forgotten = /* @__PURE__ */ new FinalizationRegistry(release);

class Snapshot {
  /** @param {Registry} registry */
  constructor(registry) {
    const handle = core.hittest_snapshot();
    if (handle === 0) throw refusal(HT_OUT_OF_MEMORY, "snapshot");
    this._registry = registry;
    /** @type {Holdings} */
    this._holdings = { handle, shapes: [] };
    this._steps = 0;
    /**
     * By id.
     * @type {(Saved | undefined)[]}
     */
    this._bodies = [];
    /**
     * The removed bodies that `Pairs` keeps under the same names.
     * @type {Saved[]}
     */
    this._leaving = [];
    /** @type {Saved[]} */
    this._gone = [];
    forgotten.register(this, this._holdings, this);
  }

  dispose() {
    if (this._holdings.handle === 0) return;
    forgotten.unregister(this);
    release(this._holdings);
    this._bodies = this._leaving = this._gone = [];
  }

  [DISPOSE]() {
    this.dispose();
  }

  toJSON() {
    return { steps: this._steps, disposed: this._holdings.handle === 0 };
  }
}

/**
 * @param {Registry} registry
 * @param {unknown} snapshot
 * @param {string} name
 * @returns {Snapshot}
 */
function ownSnapshot(registry, snapshot, name) {
  if (!(snapshot instanceof Snapshot)) throw wrongType(name, "a snapshot", snapshot);
  if (snapshot._registry !== registry) throw new TypeError(`${name} belongs to another world`);
  if (snapshot._holdings.handle === 0) throw new TypeError(`${name} has been disposed`);
  return snapshot;
}

/**
 * @param {Map<number, Body<any>>} removed
 * @param {Saved[]} list
 */
function saveRemoved(removed, list) {
  shorten(list, 0);
  if (removed.size > 0) for (const body of removed.values()) list.push(body._save());
}

/**
 * @param {Body<any> | undefined} body
 * @param {Saved | undefined} record
 * @returns {boolean} Whether the record surely describes the body as it is, which is quick to tell and usual.
 */
function isCurrent(body, record) {
  if (body === undefined || record === undefined || body._saved !== record) return false;
  const { data } = record;
  // Only 0 equals something that is not the same.
  return data === undefined ? body.data === undefined : data === body.data && data !== 0;
}

/**
 * @param {Snapshot} snapshot
 * @param {(Body<any> | undefined)[]} bodies
 */
function saveBodies({ _bodies: saved, _holdings: { shapes } }, bodies) {
  for (let id = 0, end = Math.max(bodies.length, saved.length); id < end; id++) {
    const body = id < bodies.length ? bodies[id] : undefined;
    if (id < saved.length && isCurrent(body, saved[id])) continue;
    const record = body?._save();
    if (id < saved.length && saved[id] === record) continue;
    const old = id < saved.length ? shapes[id] : undefined;
    if (record) record.shape._holders++;
    if (old) letGo(old);
    saved[id] = record;
    shapes[id] = record?.shape;
  }
}

/**
 * @param {Registry} registry
 * @param {Pairs} pairs
 * @param {Reusing<AnySnapshot> | undefined} options
 * @returns {Snapshot}
 */
export function takeSnapshot(registry, pairs, options) {
  const { out } = optional(options, OPTIONS);
  const world = liveWorld(registry);
  const snapshot = out === undefined ? new Snapshot(registry) : ownSnapshot(registry, out, "options.out");
  const status = core.hittest_world_save(world, snapshot._holdings.handle);
  if (status < 0 && out === undefined) snapshot.dispose();
  succeeded(status, "snapshot");
  snapshot._steps = registry.steps;
  saveBodies(snapshot, registry.bodies);
  saveRemoved(pairs.leaving, snapshot._leaving);
  saveRemoved(pairs.gone, snapshot._gone);
  return snapshot;
}

/**
 * @param {Map<number, Body<any>>} removed
 * @param {Saved[]} list
 */
function restoreRemoved(removed, list) {
  if (removed.size > 0) removed.clear();
  for (let i = 0; i < list.length; i++) {
    const { body } = list[i];
    body._restore(list[i]);
    removed.set(body._id, body);
  }
}

/**
 * @param {Registry} registry
 * @param {Pairs} pairs
 * @param {AnySnapshot} given
 */
export function restore(registry, pairs, given) {
  const world = liveWorld(registry);
  const snapshot = ownSnapshot(registry, given, "snapshot");
  if (pairs.visitors > 0) throw new TypeError("restore must not be called from a visitor of the same world");
  const { bodies } = registry;
  const saved = snapshot._bodies;
  // A removed body keeps its last pose, which must be read while the core still has it.
  let later;
  let unchanged = 0;
  while (
    unchanged < bodies.length &&
    unchanged < saved.length &&
    isCurrent(bodies[unchanged], saved[unchanged])
  )
    unchanged++;
  for (let id = unchanged; id < bodies.length; id++) {
    const body = bodies[id];
    if (body === undefined || (id < saved.length && saved[id]?.body === body)) continue;
    later ??= [];
    later.push({ body, pose: body._pose() });
  }
  const status = core.hittest_world_restore(world, snapshot._holdings.handle);
  // Even a failure may have moved the core's lists.
  registry.positions = core.hittest_world_positions(world) >> 3;
  pairs.refresh();
  succeeded(status, "restore");
  if (later) for (const { body, pose } of later) body._leave(pose);
  shorten(bodies, saved.length);
  for (let id = unchanged; id < saved.length; id++) {
    const record = saved[id];
    record?.body._restore(record);
    bodies[id] = record?.body;
  }
  registry.steps = snapshot._steps;
  restoreRemoved(pairs.leaving, snapshot._leaving);
  restoreRemoved(pairs.gone, snapshot._gone);
}

/**
 * @param {Registry} registry
 * @returns {number}
 */
export function checksum(registry) {
  const result = push(4);
  try {
    succeeded(core.hittest_world_checksum(liveWorld(registry), result), "checksum");
    return u32[result >> 2];
  } finally {
    pop(result);
  }
}
