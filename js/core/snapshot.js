// Snapshots of a world. The core saves and restores its side; this saves which object each id stands for.
import { HT_OUT_OF_MEMORY } from "../generated/layout.js";
import { liveWorld, PAGE_BITS } from "./body.js";
import { refusal, succeeded, wrongType } from "./errors.js";
import { core, u32 } from "./module.js";
import { known, optional } from "./options.js";
import { shorten } from "./results.js";
import { DISPOSE, letGo } from "./shape.js";
import { pop, push } from "./stack.js";

/** @import { Reusing, Snapshot as AnySnapshot } from "../index.js" */
/** @import { Body, LastPose, Registry, Saved } from "./body.js" */
/** @import { Pairs } from "./pairs.js" */
/** @import { BaseShape } from "./shape.js" */

/**
 * The shapes of a page's bodies, which it holds while any snapshot has the page.
 * @typedef {{ snapshots: number, shapes: BaseShape[] }} Hold
 */

/**
 * The records of a run of ids. It never changes, so a world and its snapshots share it until one of the bodies does.
 * @typedef {{ records: (Saved | undefined)[], hold: Hold }} Page
 */

/**
 * What a snapshot must let go of, with a hold for each page. It leads to no body, since a body's data may lead back to the snapshot.
 * @typedef {{ handle: number, holds: Hold[] }} Holdings
 */

const OPTIONS = /* @__PURE__ */ known("out");
const PAGE_SIZE = 1 << PAGE_BITS;

/** @param {Hold} hold */
function take(hold) {
  if (hold.snapshots++ === 0) for (const shape of hold.shapes) shape._holders++;
}

/** @param {Hold} hold */
function drop(hold) {
  if (--hold.snapshots === 0) for (const shape of hold.shapes) letGo(shape);
}

/** @param {Holdings} holdings */
function release(holdings) {
  core.hittest_snapshot_free(holdings.handle);
  holdings.handle = 0;
  for (const hold of holdings.holds.splice(0)) drop(hold);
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
    this._holdings = { handle, holds: [] };
    this._steps = 0;
    /** The length of the world's list of bodies. */
    this._ids = 0;
    /** @type {Page[]} */
    this._pages = [];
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
    this._pages = this._leaving = this._gone = [];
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
 * @param {(Body<any> | undefined)[]} bodies
 * @param {number} index
 * @returns {Page}
 */
function pageOf(bodies, index) {
  const records = bodies.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE).map((body) => body?._save());
  /** @type {BaseShape[]} */
  const shapes = [];
  for (const record of records) if (record && record.shape !== shapes.at(-1)) shapes.push(record.shape);
  return { records, hold: { snapshots: 0, shapes } };
}

/**
 * @param {Snapshot} snapshot
 * @param {Registry} registry
 */
function saveBodies(snapshot, { bodies, pages }) {
  const saved = snapshot._pages;
  const { holds } = snapshot._holdings;
  const count = Math.ceil(bodies.length / PAGE_SIZE);
  for (let index = 0; index < count; index++) {
    const page = pages[index] ?? pageOf(bodies, index);
    if (index < saved.length && saved[index] === page) continue;
    take(page.hold);
    if (index < saved.length) drop(holds[index]);
    pages[index] = saved[index] = page;
    holds[index] = page.hold;
  }
  shorten(saved, count);
  while (holds.length > count) drop(/** @type {Hold} */ (holds.pop()));
  snapshot._ids = bodies.length;
}

/**
 * The bodies that a snapshot does not have, with their poses. A removed body keeps its last pose, which must be read
 * while the core still has it.
 * @param {Snapshot} snapshot
 * @param {Registry} registry
 * @returns {{ body: Body<any>, pose: LastPose }[] | undefined}
 */
function laterBodies({ _pages: saved }, { bodies, pages }) {
  let later;
  for (let index = 0; index * PAGE_SIZE < bodies.length; index++) {
    const page = index < saved.length ? saved[index] : undefined;
    if (page !== undefined && page === pages[index]) continue;
    for (let id = index * PAGE_SIZE, end = Math.min(id + PAGE_SIZE, bodies.length); id < end; id++) {
      const body = bodies[id];
      if (body === undefined || page?.records[id % PAGE_SIZE]?.body === body) continue;
      later ??= [];
      later.push({ body, pose: body._pose() });
    }
  }
  return later;
}

/**
 * @param {Snapshot} snapshot
 * @param {Registry} registry
 */
function restoreBodies({ _pages: saved, _ids: ids }, { bodies, pages }) {
  shorten(bodies, ids);
  shorten(pages, saved.length);
  for (let index = 0; index < saved.length; index++) {
    const page = saved[index];
    if (index < pages.length && pages[index] === page) continue;
    for (let id = index * PAGE_SIZE, end = Math.min(id + PAGE_SIZE, ids); id < end; id++) {
      const record = page.records[id % PAGE_SIZE];
      record?.body._restore(record);
      bodies[id] = record?.body;
    }
    pages[index] = page;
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
  saveBodies(snapshot, registry);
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
  const later = laterBodies(snapshot, registry);
  const status = core.hittest_world_restore(world, snapshot._holdings.handle);
  // Even a failure may have moved the core's lists.
  registry.positions = core.hittest_world_positions(world) >> 3;
  pairs.refresh();
  succeeded(status, "restore");
  if (later) for (const { body, pose } of later) body._leave(pose);
  restoreBodies(snapshot, registry);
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
