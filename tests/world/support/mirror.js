// A world beside a plain model of it. Every change goes to both, and every answer is checked by brute force.
// The model knows only the two-shape queries, which have their own tests against an independent oracle.

import assert from "node:assert/strict";
import { circle, contains, distance, overlaps, raycast, sweep, World } from "hittest";
import { assertNear, assertSameItems, ORIGIN, P } from "./scenery.js";

const DOT = circle(0);
const DEFAULTS = { layer: 1, collidesWith: -1, enabled: true, static: false, fast: false, sensor: false };

/** The world's fast paths may round a time differently from the general sweep. */
const TIME_TOLERANCE = 1e-6;

const label = (a, b) => (a.name < b.name ? `${a.name}+${b.name}` : `${b.name}+${a.name}`);
const isFast = (body) =>
  body.fast && !(body.static && body.from.x === body.pose.x && body.from.y === body.pose.y);
const moveOf = ({ pose, from }) => P(pose.x - from.x, pose.y - from.y);
const startOf = ({ pose, from }) => ({ ...pose, x: from.x, y: from.y });

/** The sweep of two entries along their lines since the last step. */
function meeting(a, b, rule) {
  return sweep(a.shape, startOf(a), moveOf(a), b.shape, startOf(b), moveOf(b), rule);
}

/** A generous box around an entry's whole line, only to spare the model hopeless tests. */
function reach(entry) {
  const { x, y, width, height } = entry.shape.bounds(entry.pose);
  const move = moveOf(entry);
  const margin = 1e-3;
  return {
    entry,
    left: x - Math.max(move.x, 0) - margin,
    top: y - Math.max(move.y, 0) - margin,
    right: x + width - Math.min(move.x, 0) + margin,
    bottom: y + height - Math.min(move.y, 0) + margin,
  };
}

/** An entry is the model's record of a body, and is that body's `data`. */
export class Mirror {
  entries = [];
  /** Pairs of the last step, by the lives of their two entries. Enabling a body starts a new life. */
  #pairs = new Map();
  #lives = 0;

  constructor(rule = {}) {
    this.rule = rule;
    this.world = new World(rule);
  }

  add(shape, pose, options) {
    const life = this.#lives++;
    const entry = { ...DEFAULTS, ...options, shape, pose, from: pose, life, name: life };
    entry.body = this.world.add(shape, pose, { ...options, data: entry });
    this.entries.push(entry);
    return entry;
  }

  remove(entry) {
    this.world.remove(entry.body);
    this.entries.splice(this.entries.indexOf(entry), 1);
  }

  clear() {
    this.world.clear();
    this.entries = [];
  }

  setPosition(entry, x, y) {
    entry.body.setPosition(x, y);
    entry.pose = { ...entry.pose, x, y };
  }

  /** Moves `entries` in one call, each to `place(entry)`. */
  setPositions(entries, place, Numbers = Float64Array) {
    const xy = new Numbers(2 * entries.length);
    for (const [index, entry] of entries.entries()) {
      const { x, y } = place(entry);
      xy.set([x, y], 2 * index);
      entry.pose = { ...entry.pose, x: xy[2 * index], y: xy[2 * index + 1] };
    }
    this.world.setPositions(
      Uint32Array.from(entries, (entry) => entry.body.id),
      xy,
    );
  }

  setPose(entry, pose) {
    entry.body.setPose(pose);
    entry.pose = pose;
  }

  teleport(entry, pose) {
    entry.body.teleport(pose);
    entry.pose = entry.from = pose;
  }

  /** Sets `shape` or one of the body's options. */
  set(entry, key, value) {
    entry.body[key] = value;
    if (key === "enabled" && value && !entry.enabled) {
      entry.life = this.#lives++;
      entry.from = entry.pose;
    }
    entry[key] = value;
  }

  /** A move that stops at the first thing in its way, from a place where the body overlaps nothing solid. */
  moveUntilBlocked(entry, move) {
    const { body, shape, pose } = entry;
    const solids = this.#passing({ ignore: body, collidesWith: entry.collidesWith }, false).filter(
      (other) => other.collidesWith & entry.layer,
    );
    const inside = (place) => solids.some((other) => overlaps(shape, place, other.shape, other.pose));
    if (!entry.enabled || entry.sensor || inside(pose)) return;
    const time = Math.min(1, ...solids.map((s) => sweep(shape, pose, move, s.shape, s.pose)?.time ?? 1));
    const { hits } = this.world.moveAndCollide(body, move.x, move.y, { response: "stop" });
    assertNear(body.x, pose.x + move.x * time, 1e-4, "x after a move");
    assertNear(body.y, pose.y + move.y * time, 1e-4, "y after a move");
    entry.pose = { ...pose, x: body.x, y: body.y };
    // This model sweeps straight lines only. A fast body's trail, and what it touched, has tests of its own.
    const involved = this.entries.filter((other) => other === entry || other.body === hits[0]?.body);
    for (const other of involved) if (other.fast) this.teleport(other, other.pose);
    assert.ok(!inside(entry.pose), "the move ended inside something");
  }

  /** Steps, checks the pairs and events, and returns the number of pairs. */
  step({ scrolled = false } = {}) {
    if (!scrolled) this.#settleJumps();
    const [before, now] = [this.#pairs, this.#findPairs()];
    const count = this.world.step();
    this.#pairs = now;
    const only = (pairs, others) => [...pairs].filter(([key]) => !others.has(key)).map(([, pair]) => pair);
    const begins = only(now, before);
    this.#checkVisits("eachPair", [...now.values()]);
    this.#checkVisits("eachBegin", begins);
    this.#checkVisits("eachEnd", only(before, now));
    this.#checkTimes(begins);
    this.#checkIds(count);
    for (const entry of this.entries) entry.from = entry.pose;
    return count;
  }

  /** A body that is not fast has jumped if it moved over six times its size. jumps.test.js has the unclear cases. */
  #settleJumps() {
    const leaps = this.entries
      .filter(({ fast }) => !fast)
      .map((entry) => {
        const { width, height } = entry.shape.bounds(entry.pose);
        const { x, y } = moveOf(entry);
        return { entry, sizes: Math.hypot(x, y) / Math.max(width, height, 4) };
      })
      .filter(({ sizes }) => sizes > 5.9);
    // The size of a mask includes its clear border, and bodies that leap may be a scroll unless they are a few of many.
    const areFew = this.entries.length > 100 && leaps.length < this.entries.length / 4;
    for (const { entry, sizes } of leaps) {
      if (sizes > 60 && areFew) entry.from = entry.pose;
      else this.teleport(entry, entry.pose);
    }
  }

  #findPairs() {
    const boxes = this.entries.filter((entry) => entry.enabled).map(reach);
    boxes.sort((a, b) => a.left - b.left);
    const pairs = new Map();
    for (const [index, first] of boxes.entries()) {
      for (let next = index + 1; next < boxes.length && boxes[next].left <= first.right; next++) {
        if (boxes[next].top > first.bottom || boxes[next].bottom < first.top) continue;
        const [a, b] = [first.entry, boxes[next].entry];
        const time = this.#timeOfPair(a, b);
        if (time === undefined) continue;
        pairs.set(`${Math.min(a.life, b.life)}+${Math.max(a.life, b.life)}`, { a, b, time });
      }
    }
    return pairs;
  }

  #timeOfPair(a, b) {
    if ((a.static && b.static) || !(a.layer & b.collidesWith) || !(b.layer & a.collidesWith))
      return undefined;
    if (isFast(a) || isFast(b)) return meeting(a, b, this.rule)?.time;
    return overlaps(a.shape, a.pose, b.shape, b.pose, this.rule) ? 1 : undefined;
  }

  #checkVisits(method, pairs) {
    const seen = [];
    this.world[method]((a, b) => seen.push(label(a.data, b.data)));
    const expected = pairs.map(({ a, b }) => label(a, b));
    assertSameItems(seen, expected, method);
  }

  #checkTimes(begins) {
    const expected = new Map(begins.map(({ a, b, time }) => [label(a, b), time]));
    const latest = new Map();
    this.world.eachBegin((a, b, time) => {
      assertNear(time, expected.get(label(a.data, b.data)), TIME_TOLERANCE, "the time of a begin");
      for (const body of [a.data, b.data].filter(isFast)) {
        assert.ok(time >= (latest.get(body) ?? 0), "a fast body's begins are out of order");
        latest.set(body, time);
      }
      if (isFast(a.data) || isFast(b.data))
        assertNear(this.world.impact(a, b)?.time, time, TIME_TOLERANCE, "impact's time");
    });
  }

  #checkIds(count) {
    const visited = [];
    this.world.eachPair((a, b) => visited.push(a.id, b.id));
    assert.equal(count, visited.length / 2);
    assert.deepEqual(this.world.pairIds(), Uint32Array.from(visited));
  }

  /** Checks the list of bodies and all that each one reports. */
  checkBodies() {
    assert.equal(this.world.size, this.entries.length);
    this.#checkFound([...this.world], this.entries, "bodies");
    for (const entry of this.entries) {
      const { body, pose } = entry;
      assert.ok(this.world.body(body.id) === body && body.shape === entry.shape && !body.removed);
      assert.ok(body.x === pose.x && body.y === pose.y, `body ${entry.name} is misplaced`);
      for (const key of Object.keys(DEFAULTS)) assert.equal(body[key] | 0, entry[key] | 0, key);
      assert.deepEqual(body.bounds(), entry.shape.bounds(pose));
    }
  }

  // Each query returns how many bodies it met, so that a test can tell that its scene is not empty.

  query(shape, pose, filter) {
    const hit = (entry) => overlaps(shape, pose, entry.shape, entry.pose, this.rule);
    const expected = this.#passing(filter, true).filter(hit);
    return this.#checkFound(this.world.query(shape, pose, filter), expected, "query");
  }

  /** Asks what a body overlaps, with the body itself as the pose. */
  queryBody(own, filter) {
    const hit = (entry) => entry !== own && overlaps(own.shape, own.pose, entry.shape, entry.pose, this.rule);
    const expected = this.#passing(filter, true).filter(hit);
    return this.#checkFound(this.world.query(own.shape, own.body, filter), expected, "query of a body");
  }

  pick(point, filter) {
    const expected = this.#passing(filter, true).filter((entry) => contains(entry.shape, entry.pose, point));
    return this.#checkFound(this.world.pick(point, filter), expected, "pick");
  }

  raycast(from, to, filter) {
    const expected = this.#hits(filter, (entry) => raycast(entry.shape, entry.pose, from, to));
    const all = this.world.raycastAll(from, to, filter);
    for (const hit of all) {
      const isEarly = !(expected.get(hit.body.data)?.time <= hit.time);
      if (isEarly && this.#isPinch(hit, from, to, filter)) expected.set(hit.body.data, hit);
    }
    const first = this.world.raycast(from, to, filter);
    checkFirst(first, expected, "raycast");
    if (first) assertSameHit(first, expected.get(first.body.data), "raycast");
    const bodies = all.map((hit) => hit.body);
    this.#checkFound(bodies, [...expected.keys()], "raycastAll");
    for (const [index, hit] of all.entries()) {
      assertSameHit(hit, expected.get(hit.body.data), "raycastAll");
      assert.ok(index === 0 || all[index - 1].time <= hit.time, "raycastAll is out of order");
    }
    return all.length;
  }

  sweep(shape, pose, move, filter) {
    const test = (entry) => sweep(shape, pose, move, entry.shape, entry.pose, ORIGIN, this.rule);
    const expected = this.#hits(filter, test);
    const hit = this.world.sweep(shape, pose, move, filter);
    checkFirst(hit, expected, "sweep");
    // Where two faces meet, any point that they share is right.
    if (hit?.time > 0) {
      const arrived = { ...pose, x: pose.x + move.x * hit.time, y: pose.y + move.y * hit.time };
      assertNear(distance(DOT, hit.point, shape, arrived).distance, 0, 1e-4, "the point's gap to the shape");
      assertNear(distance(DOT, hit.point, hit.body.shape, hit.body).distance, 0, 1e-4, "its gap to the body");
      assert.ok(hit.normal.x * move.x + hit.normal.y * move.y < 1e-6, "the normal faces away");
    }
    return expected.size;
  }

  /** Whether a ray only grazes the body of a hit, and another on its other side. pinches.test.js predicts such hits. */
  #isPinch({ body, point }, from, to, filter) {
    const step = 1e-3 / Math.hypot(to.x - from.x, to.y - from.y);
    const [x, y] = [(to.x - from.x) * step, (to.y - from.y) * step];
    const blocks = ({ shape, pose }, side) => {
      const end = (way) => ({
        x: point.x + way * x - (side * y) / 100,
        y: point.y + way * y + (side * x) / 100,
      });
      return raycast(shape, pose, end(-1), end(1));
    };
    const others = this.#passing(filter, false).filter((entry) => entry !== body.data);
    const flanks = (side) => blocks(body.data, side) && others.some((entry) => blocks(entry, -side));
    return !blocks(body.data, 0) && (flanks(1) || flanks(-1));
  }

  #passing({ collidesWith = -1, ignore = [], sensors } = {}, sensorsByDefault) {
    const ignored = [ignore].flat();
    return this.entries.filter(
      ({ enabled, layer, sensor, body }) =>
        enabled &&
        layer & collidesWith &&
        (!sensor || (sensors ?? sensorsByDefault)) &&
        !ignored.includes(body),
    );
  }

  #hits(filter, test) {
    const tested = this.#passing(filter, false).map((entry) => [entry, test(entry)]);
    return new Map(tested.filter(([, hit]) => hit));
  }

  #checkFound(bodies, entries, what) {
    const found = bodies.map((body) => body.data.name);
    const expected = entries.map((entry) => entry.name);
    assertSameItems(found, expected, what);
    return found.length;
  }
}

function checkFirst(hit, expected, what) {
  assert.equal(hit !== null, expected.size > 0, `${what} should meet ${expected.size} bodies`);
  if (!hit) return;
  const earliest = Math.min(...[...expected.values()].map(({ time }) => time));
  assertNear(hit.time, earliest, TIME_TOLERANCE, `the time of ${what}`);
  assertNear(expected.get(hit.body.data)?.time, earliest, TIME_TOLERANCE, `the time of ${what}'s body`);
}

function assertSameHit(hit, expected, what) {
  assertNear(hit.time, expected.time, TIME_TOLERANCE, `the time of ${what}`);
  for (const key of ["point", "normal"]) {
    for (const axis of ["x", "y"]) assertNear(hit[key][axis], expected[key][axis], 1e-4, `${what} ${key}`);
  }
  assert.deepEqual([hit.cell, hit.part], [expected.cell, expected.part]);
}
