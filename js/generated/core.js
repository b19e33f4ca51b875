// @ts-nocheck
// Generated from js/core/ by `make`. Do not edit.

// js/core/errors.js
var limits = Object.freeze({
  coordinate: 1e9,
  maskSide: 32767,
  gridSide: 32767,
  gridCells: 268435456,
  polygonPoints: 1e5,
  parts: 1e6,
  nesting: 16,
  bodies: 2e6,
  pairs: 16777216,
  bytes: 268435456,
  turn: 1e3
});
function refusal(status, name) {
  let causes = {
    [-1]: "hittest is out of memory. Nothing was changed; dispose of shapes or worlds and try again",
    [-2]: "not valid",
    [-3]: "the outline crosses itself",
    [-4]: `more than the limit of ${limits.parts} parts`,
    [-5]: `nested deeper than the limit of ${limits.nesting}`,
    [-6]: `its poses take it far past the limit of ${limits.coordinate} from the origin`,
    [-7]: `the world already holds its limit of ${limits.bodies} bodies`,
    [-8]: `more than the limit of ${limits.pairs} colliding pairs. Use layers to keep piled bodies from pairing`,
    [-9]: `too tangled: filling it passes the limit of ${limits.polygonPoints} pieces, or of ${16777216} steps`,
    [-10]: "not made by toBytes",
    [-11]: "written by a newer version of hittest",
    [-12]: "truncated",
    [-13]: "damaged",
    [-14]: `more than the limit of ${limits.bytes} bytes`
  };
  return new RangeError(`${name}: ${causes[status]}`);
}
function succeeded(status, name) {
  if (status < 0) throw refusal(status, name);
  return status;
}
function show(value) {
  if (typeof value == "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value == "bigint") return `${value}n`;
  if (typeof value == "function") return "a function";
  if (typeof value != "object" || value === null) return String(value);
  let tag = Object.prototype.toString.call(value).slice(8, -1);
  return tag === "Object" ? "a plain object" : `an object of class ${tag}`;
}
function wrongType(name, wanted, value) {
  return new TypeError(`${name} must be ${wanted}, not ${show(value)}`);
}

// js/core/checks.js
var LIMIT = 1e9;
function isCoordinate(value) {
  return typeof value == "number" && Math.abs(value) <= LIMIT;
}
function areNumbers(a, b, c) {
  return typeof a == "number" && typeof b == "number" && typeof c == "number";
}
function number(value, name, least = -LIMIT, most = LIMIT) {
  if (typeof value != "number") throw wrongType(name, "a number", value);
  if (value >= least && value <= most) return value;
  let wanted = value > most ? `be at most the limit of ${most}` : `be at least the limit of ${least}`;
  throw value < 0 && least === 0 && (wanted = "not be negative"), new RangeError(`${name} must ${Number.isFinite(value) ? wanted : "be finite"}, but is ${value}`);
}
function size(value, name) {
  return number(value, name, 0);
}
function positive(value, name) {
  let checked = size(value, name);
  if (checked > 0) return checked;
  throw new RangeError(`${name} must be above 0, but is 0`);
}
function finite(value, name) {
  return number(value, name, -Number.MAX_VALUE, Number.MAX_VALUE);
}
function opening(value, name) {
  let angle = size(value, name);
  if (angle <= Math.fround(2 * Math.PI)) return Math.min(angle, 2 * Math.PI);
  throw new RangeError(`${name} must be at most a whole turn, 2 * Math.PI radians, but is ${value}`);
}
function integer(value, name, least = -LIMIT, most = LIMIT) {
  let checked = number(value, name, least, most);
  if (Number.isInteger(checked)) return checked + 0;
  throw new RangeError(`${name} must be a whole number, but is ${value}`);
}
function bits(value, name) {
  return integer(value, name, -(2 ** 31), 2 ** 32 - 1);
}
function boolean(value, name, absent) {
  if (typeof value == "boolean") return value;
  if (value === void 0 && absent !== void 0) return absent;
  throw wrongType(name, "true or false", value);
}
function object(value, name, wanted = "an object") {
  if (typeof value == "object" && value !== null) return value;
  throw wrongType(name, wanted, value);
}
function point(value, name) {
  let { x, y } = object(value, name, "an object with x and y");
  return { x: number(x, `${name}.x`), y: number(y, `${name}.y`) };
}
function direction(value, name) {
  let copy = point(value, name);
  if (Math.abs(copy.x) + Math.abs(copy.y) > 1e-100) return Object.freeze(copy);
  throw new RangeError(`${name} must be a direction, but has no length`);
}
function list(value, name, most) {
  let { length } = object(value, name, "an array");
  if (typeof length != "number") throw wrongType(name, "an array", value);
  return integer(length, `${name}.length`, 0, most);
}
function typedArrayName(value) {
  return ArrayBuffer.isView(value) ? (
    /** @type {Uint8Array} */
    value[Symbol.toStringTag]
  ) : void 0;
}
function anchored(anchor, width, height) {
  if (anchor === void 0) return { x: 0, y: 0 };
  let { x, y } = point(anchor, "anchor");
  return {
    x: number(0 - x * width, "anchor.x times the width"),
    y: number(0 - y * height, "anchor.y times the height")
  };
}

// js/core/module.js
import { decode } from "./module.js";

// js/core/compile.js
var EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0], SIMD_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
function isForbidden() {
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(EMPTY_MODULE))), !1;
  } catch {
    return !0;
  }
}
function whyNotStarted(cause, remedy) {
  return typeof WebAssembly != "object" ? "it needs WebAssembly, which this engine lacks or has turned off" : /main thread/.test(String(cause)) ? "this browser starts no WebAssembly module over 4 KB on the main thread, as Chrome did not before version 115. Update the browser, or run hittest in a worker" : WebAssembly.validate(new Uint8Array(SIMD_MODULE)) ? cause instanceof RangeError || !isForbidden() ? `its WebAssembly failed with ${cause}` : `this host refused to compile its WebAssembly. Add 'wasm-unsafe-eval' to script-src in the page's content security policy${remedy}` : "it needs WebAssembly SIMD, which this browser or processor lacks";
}
function compile(decode2, file, entry) {
  try {
    return new WebAssembly.Module(decode2());
  } catch (cause) {
    let remedy = `, or compile "${file}" yourself and pass it to init() of "${entry}"`;
    throw new Error(`${entry} cannot start: ${whyNotStarted(cause, remedy)}.`, { cause });
  }
}
function checkModule(module, file, telltale) {
  if (!(module instanceof WebAssembly.Module ? WebAssembly.Module.exports(module) : []).some(({ name }) => name === telltale))
    throw new TypeError(`module must be a WebAssembly.Module compiled from "${file}"`);
}
function instantiate(module, view) {
  let refresh = () => view(
    /** @type {WebAssembly.Memory} */
    exports.memory.buffer
  ), exports;
  try {
    ({ exports } = new WebAssembly.Instance(module, { env: { emscripten_notify_memory_growth: refresh } }));
  } catch (cause) {
    throw new Error(`hittest cannot start: ${whyNotStarted(cause, "")}.`, { cause });
  }
  return refresh(), exports._initialize?.(), /** @type {Exports} */
  exports;
}

// js/core/module.js
var FILE = "hittest/hittest.wasm", core, u8 = new Uint8Array(0), u32 = new Uint32Array(0), i32 = new Int32Array(0), f32 = new Float32Array(0), f64 = new Float64Array(0), windowAt = 0, WINDOW_BYTES = 65536;
function start(module) {
  core = instantiate(module, (buffer) => {
    u8 = new Uint8Array(buffer), u32 = new Uint32Array(buffer), i32 = new Int32Array(buffer), f32 = new Float32Array(buffer), f64 = new Float64Array(buffer);
  }), windowAt = core.window();
}
function load() {
  return core || start(compile(decode, FILE, "hittest")), core;
}
function init(module) {
  checkModule(module, FILE, "hittest_world_step"), core || start(module);
}

// js/core/stack.js
var POINTER = 4, top = 0, end = 0;
function findRoom() {
  if (end > 0) throw new RangeError("calls of hittest are nested too deeply in getters or setters");
  top = load().stack(), end = top + 131072;
}
function push(bytes) {
  top + bytes >= end && findRoom();
  let at = top;
  return top = at + bytes + 7 & -8, at;
}
function pop(at) {
  top = at;
}
function framed(call) {
  let at = push(0);
  try {
    return call();
  } finally {
    pop(at);
  }
}

// js/core/arguments.js
var WRITE_POSE = /* @__PURE__ */ Symbol("writePose"), ORIGIN = Object.freeze({ x: 0, y: 0 });
function writeNumbers(at, ...numbers) {
  return f64.set(numbers, at >> 3), at;
}
function writeVec(at, vector, name) {
  let { x, y } = object(vector, name, "an object with x and y");
  typeof x == "number" && typeof y == "number" && Math.abs(x) <= LIMIT && Math.abs(y) <= LIMIT || point({ x, y }, name), f64[at >> 3] = x, f64[(at >> 3) + 1] = y;
}
function pushVec(vector, name) {
  let at = push(16);
  return writeVec(at, vector, name), at;
}
function pushRay(from, to) {
  let at = push(32);
  return writeVec(at + 0, from, "from"), writeVec(at + 16, to, "to"), at;
}
function writeMatrix(at, pose, name) {
  let { a, b, c, d, tx, ty } = pose, x = tx === void 0 ? pose.e : tx, y = tx === void 0 ? pose.f : ty;
  if (pose.x !== void 0 && (x === void 0 || b === void 0 || c === void 0 || d === void 0))
    return !1;
  if (!(isCoordinate(a) && isCoordinate(b) && isCoordinate(c) && isCoordinate(d) && isCoordinate(x) && isCoordinate(y))) {
    let shift = tx === void 0 && x !== void 0 ? { e: x, f: y } : { tx: x, ty: y };
    for (let [key, value] of Object.entries({ a, b, c, d, ...shift })) number(value, `${name}.${key}`);
    return !0;
  }
  return i32[at + 16 >> 2] = 2, f64[at + 0 >> 3] = x, f64[(at + 0 >> 3) + 1] = y, f64[at + 48 >> 3] = a, f64[(at + 48 >> 3) + 1] = b, f64[at + 64 >> 3] = c, f64[(at + 64 >> 3) + 1] = d, !0;
}
function writeScale(at, pose, name) {
  let { scale, scaleX, scaleY, flipX, flipY } = pose, x = at >> 3;
  if (scaleX !== void 0 && (f64[x] = factor(scaleX, name, "X")), scaleY !== void 0 && (f64[x + 1] = factor(scaleY, name, "Y")), typeof scale == "object" && scale !== null) {
    let { x: alongX, y: alongY } = (
      /** @type {Vec} */
      scale
    );
    scaleX === void 0 && (f64[x] = factor(alongX, name, ".x")), scaleY === void 0 && (f64[x + 1] = factor(alongY, name, ".y"));
  } else scale !== void 0 && (scaleX === void 0 && (f64[x] = factor(scale, name, "")), scaleY === void 0 && (f64[x + 1] = factor(scale, name, "")));
  flipX === !0 ? f64[x] *= -1 : flipX !== void 0 && flipX !== !1 && boolean(flipX, `${name}.flipX`), flipY === !0 ? f64[x + 1] *= -1 : flipY !== void 0 && flipY !== !1 && boolean(flipY, `${name}.flipY`);
}
function factor(value, name, suffix) {
  return isCoordinate(value) || number(value, `${name}.scale${suffix}`), /** @type {number} */
  value;
}
function isRigid(pose) {
  return typeof pose == "object" && pose !== null && pose.a === void 0 && pose[WRITE_POSE] === void 0 && !isScaled(pose);
}
function isScaled(pose) {
  return pose.scale !== void 0 || pose.scaleX !== void 0 || pose.scaleY !== void 0 || pose.flipX !== void 0 || pose.flipY !== void 0;
}
function writePose(at, pose, name) {
  if (typeof pose != "object" || pose === null)
    throw wrongType(name, "a pose: { x, y }, a matrix or a body", pose);
  let given = (
    /** @type {Record<string, unknown> & { [WRITE_POSE]?: (at: number, name: string) => void }} */
    pose
  );
  if (given[WRITE_POSE] !== void 0) {
    given[WRITE_POSE](at, name);
    return;
  }
  if (given.a !== void 0 && writeMatrix(at, given, name)) return;
  writeVec(
    at + 0,
    /** @type {Vec} */
    pose,
    name
  );
  let { rotation = 0 } = given, scaled = isScaled(given);
  if (rotation === 0 && !scaled) {
    i32[at + 16 >> 2] = 0;
    return;
  }
  Number.isFinite(rotation) || finite(rotation, `${name}.rotation`), i32[at + 16 >> 2] = 1, f64[at + 24 >> 3] = /** @type {number} */
  rotation, f64[at + 32 >> 3] = 1, f64[(at + 32 >> 3) + 1] = 1, scaled && writeScale(at + 32, given, name);
}
function pushPose(pose, name) {
  let at = push(80);
  return writePose(at, pose, name), at;
}
function readMatrix(pose, name) {
  return framed(() => {
    let matrix = push(48);
    core.hittest_pose_matrix(pushPose(pose, name), matrix);
    let x = matrix + 0 >> 3, y = matrix + 16 >> 3, shift = matrix + 32 >> 3;
    return { a: f64[x], b: f64[x + 1], c: f64[y], d: f64[y + 1], tx: f64[shift], ty: f64[shift + 1] };
  });
}
function matrixOf(pose) {
  return readMatrix(pose, "pose");
}
function withBlock(bytes, name, call) {
  let address = load().allocate(bytes);
  if (address === 0) throw refusal(-1, name);
  try {
    return call(address);
  } finally {
    core.hittest_free(address);
  }
}

// js/core/describe.js
var INSPECT = /* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom");
function labelled(label, fields) {
  return Object.defineProperty(fields, Symbol.toStringTag, { value: label });
}

// js/core/memory.js
var live = { shapes: 0, bodies: 0 };
function memoryUsage() {
  let core2 = load();
  return { bytes: core2.hittest_bytes_in_use(), ...live, reserved: u8.length, allocations: core2.hittest_allocation_count() };
}

// js/core/results.js
function outOf(options) {
  let out = options?.out;
  return out === void 0 || typeof out == "object" && out !== null ? out : object(out, "options.out");
}
function readVec(at, out) {
  return typeof out != "object" || out === null ? { x: f64[at >> 3], y: f64[(at >> 3) + 1] } : (out.x = f64[at >> 3], out.y = f64[(at >> 3) + 1], out);
}
function readBounds(at) {
  return {
    x: f64[at + 0 >> 3],
    y: f64[at + 8 >> 3],
    width: f64[at + 16 >> 3],
    height: f64[at + 24 >> 3]
  };
}
function readCell(at) {
  return { column: i32[at + 0 >> 2], row: i32[at + 4 >> 2] };
}
var spareCells = /* @__PURE__ */ new WeakMap();
function shorten(array, length) {
  for (; array.length > length; ) array.pop();
}
function readTouch(at, out) {
  let { point: point2, normal } = out;
  if (typeof point2 == "object" && typeof normal == "object" && point2 !== null && normal !== null && point2 !== normal) {
    let numbers = f64, p = at + 0 >> 3, n = at + 16 >> 3;
    point2.x = numbers[p], point2.y = numbers[p + 1], normal.x = numbers[n], normal.y = numbers[n + 1];
  } else
    out.point = readVec(at + 0, point2), out.normal = readVec(at + 16, normal === point2 ? void 0 : normal);
  let part = i32[at + 40 >> 2];
  (i32[at + 32 + 0 >> 2] >= 0 || out.cell !== null) && readCellOf(at + 32, out), out.part = part < 0 ? null : part;
}
function readCellOf(at, out) {
  let column = i32[at + 0 >> 2];
  column < 0 ? (out.cell && spareCells.set(out, out.cell), out.cell = null) : ((typeof out.cell != "object" || out.cell === null) && (out.cell = spareCells.get(out) ?? { column, row: 0 }), out.cell.column = column, out.cell.row = i32[at + 4 >> 2]);
}
function readHit(at, out = { time: 0.5, point: { x: 0.5, y: 0.5 }, normal: { x: 0.5, y: 0.5 }, cell: null, part: null }) {
  return out.time = f64[at + 0 >> 3], readTouch(at + 8, out), out;
}
function readContact(at, out = { normal: { x: 0.5, y: 0.5 }, depth: 0.5, point: { x: 0.5, y: 0.5 }, cell: null, part: null }) {
  return out.depth = f64[at + 0 >> 3], readTouch(at + 8, out), out;
}
function readBodyHit(registry, at, out) {
  let body = (
    /** @type {Body<any>} */
    registry.bodies[i32[at + 56 >> 2]]
  ), hit = out ?? {
    time: 0.5,
    point: { x: 0.5, y: 0.5 },
    normal: { x: 0.5, y: 0.5 },
    cell: null,
    part: null,
    body
  };
  return readHit(at, hit), hit.body !== body && (hit.body = body), hit;
}
function readBodies(registry, at, count, out) {
  for (let i = 0; i < count; i++) out[i] = /** @type {Body<any>} */
  registry.bodies[i32[(at >> 2) + i]];
  return shorten(out, count), out;
}
function readList(pointer, count, size2, read2) {
  let address = i32[pointer >> 2];
  try {
    for (let i = 0; i < count; i++) read2(address + i * size2);
  } finally {
    core.hittest_free(address);
  }
}

// js/core/shape.js
var DISPOSE = (
  /** @type {typeof Symbol.dispose} */
  Symbol.dispose ?? /* @__PURE__ */ Symbol.for("nodejs.dispose")
);
function release(handle) {
  live.shapes--, core.hittest_shape_release(handle);
}
var forgotten = /* @__PURE__ */ new FinalizationRegistry(release), NO_CHILDREN = [], BaseShape = class {
  /**
   * @param {number} handle
   * @param {readonly BaseShape[]} children
   */
  constructor(handle, children = NO_CHILDREN) {
    this._handle = handle, this._holders = 1, this._disposed = !1, this._children = children;
    for (let child of children) child._holders++;
    live.shapes++, forgotten.register(this, handle, this);
  }
  /**
   * @param {Pose} pose
   * @returns {Bounds}
   */
  bounds(pose = ORIGIN) {
    let result = push(32);
    try {
      let poseAt = pushPose(pose, "pose");
      return succeeded(core.hittest_shape_bounds(handleOf(this, "this shape"), poseAt, result), "bounds"), readBounds(result);
    } finally {
      pop(result);
    }
  }
  /** @returns {object} Each kind adds what it is made from. */
  toJSON() {
    return this._handle === 0 ? { disposed: !0 } : {};
  }
  [INSPECT]() {
    return labelled("Shape", this.toJSON());
  }
  dispose() {
    this._disposed || (this._disposed = !0, letGo(this));
  }
  [DISPOSE]() {
    this.dispose();
  }
};
function letGo(shape) {
  if (!(--shape._holders > 0)) {
    forgotten.unregister(shape), release(shape._handle), shape._handle = 0;
    for (let child of shape._children) letGo(child);
  }
}
function handleOf(shape, name) {
  if (!(shape instanceof BaseShape)) throw wrongType(name, "a shape", shape);
  if (shape._handle === 0) throw new TypeError(`${name} has been disposed`);
  return shape._handle;
}
function usable(shape, name) {
  return handleOf(shape, name), /** @type {BaseShape} */
  shape;
}
function construct(name, make) {
  return framed(() => {
    let made = push(POINTER);
    return succeeded(make(made), name), i32[made >> 2];
  });
}

// js/core/body.js
var PAGE_BITS = 5, THIS = "this body";
function checkWeight(weight) {
  if (typeof weight != "number") throw wrongType("weight", "a number", weight);
  if (weight > 0) return weight;
  throw new RangeError(`weight must be above zero, but is ${weight}`);
}
function checkGroup(group) {
  return integer(group, "group", Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
}
var Body = class {
  /**
   * Checks the options. The world then gives it an id and calls `_join`.
   * @param {Registry} registry
   * @param {Partial<BodyState<T>>} options
   */
  constructor(registry, options) {
    let { layer = 1, collidesWith = 4294967295, oneWay = null, weight = 1, group = 0 } = options;
    this._id = -1, this._registry = registry, this._world = 0, this._shape = /** @type {never} */
    null, this._removedAt = null, this._data = /** @type {T} */
    options.data, this._born = registry.steps, this._since = -1, this._options = (boolean(options.enabled, "enabled", !0) ? 1 : 0) | (boolean(options.static, "static", !1) ? 2 : 0) | (boolean(options.fast, "fast", !1) ? 4 : 0) | (boolean(options.turning, "turning", !1) ? 16 : 0) | (boolean(options.sensor, "sensor", !1) ? 8 : 0), this._layer = bits(layer, "layer"), this._collidesWith = bits(collidesWith, "collidesWith"), this._oneWay = oneWay === null ? null : direction(oneWay, "oneWay"), this._weight = checkWeight(weight), this._group = checkGroup(group), this._saved = null;
  }
  /**
   * @param {number} id
   * @param {BaseShape} shape
   */
  _join(id, shape) {
    this._id = id, this._world = this._registry.handle, this._registry.bodies[id] = this, this._changed(), this._shape = shape, shape._holders++, live.bodies++, this._options & 1 && (this._since = this._registry.steps);
  }
  /**
   * Makes a new object stand for a body that has been removed already.
   * @param {number} id
   * @param {BaseShape} shape
   * @param {LastPose} pose
   */
  _leftAs(id, shape, pose) {
    this._id = id, this._shape = shape, this._removedAt = pose;
  }
  /** @returns {LastPose} */
  _pose() {
    return { x: this.x, y: this.y, rotation: this.rotation };
  }
  _changed() {
    this._saved = null, this._registry.pages[this._id >> PAGE_BITS] = null;
  }
  /** @returns {Saved} */
  _save() {
    return this._saved === null && (this._saved = {
      body: this,
      data: this._data,
      shape: this._shape,
      since: this._since,
      options: this._options,
      layer: this._layer,
      collidesWith: this._collidesWith,
      oneWay: this._oneWay,
      weight: this._weight,
      group: this._group,
      removedAt: this._removedAt
    }), this._saved;
  }
  /**
   * A body that was removed then must be removed now.
   * @param {Saved} saved
   */
  _restore(saved) {
    this._saved !== saved && (this._data = saved.data, saved.removedAt === null && (saved.shape._holders++, this._world === 0 ? live.bodies++ : letGo(this._shape), this._world = this._registry.handle), this._shape = saved.shape, this._since = saved.since, this._options = saved.options, this._layer = saved.layer, this._collidesWith = saved.collidesWith, this._oneWay = saved.oneWay, this._weight = saved.weight, this._group = saved.group, this._removedAt = saved.removedAt, this._saved = saved);
  }
  /** @param {LastPose} pose Read before the core forgets the body. */
  _leave(pose = this._pose()) {
    this._removedAt = pose, this._changed(), this._world = 0, this._since = -1, this._registry.bodies[this._id] = void 0, letGo(this._shape), live.bodies--;
  }
  /** @returns {number} The address of its HtBodyOptions on the stack. */
  _pushOptions() {
    let at = push(48);
    return f64[at + 0 >> 3] = this._oneWay?.x ?? 0, f64[(at + 0 >> 3) + 1] = this._oneWay?.y ?? 0, f64[at + 16 >> 3] = this._weight, f64[at + 24 >> 3] = this._group, i32[at + 32 >> 2] = this._options | (this._layer < 0 ? 32 : 0) | (this._collidesWith < 0 ? 64 : 0), i32[at + 36 >> 2] = this._layer, i32[at + 40 >> 2] = this._collidesWith, at;
  }
  /** @returns {number} The status of telling the core of a change to its options. */
  _send() {
    this._changed(), this._options & 1 ? this._since < 0 && (this._since = this._registry.steps) : this._since = -1;
    let options = this._pushOptions(), status = core.hittest_body_set_options(this._world, this._id, options);
    return pop(options), status;
  }
  /**
   * @param {number} option
   * @param {boolean} on
   */
  _switch(option, on) {
    worldOf(this, THIS), this._options = on ? this._options | option : this._options & ~option, this._send();
  }
  /**
   * Sets one of the options that the core may need memory for.
   * @template {"_oneWay" | "_weight" | "_group"} K
   * @param {K} field
   * @param {this[K]} value
   */
  _setExtra(field, value) {
    worldOf(this, THIS);
    let before = this[field];
    this[field] = value;
    let status = this._send();
    status < 0 && (this[field] = before), succeeded(status, field.slice(1));
  }
  get id() {
    return this._id;
  }
  get data() {
    return this._data;
  }
  set data(data) {
    Object.is(data, this._data) || (this._data = data, this._changed());
  }
  get removed() {
    return this._world === 0;
  }
  /** @returns {number} */
  get x() {
    return this._removedAt ? this._removedAt.x : f64[this._registry.positions + 2 * this._id];
  }
  /** @returns {number} */
  get y() {
    return this._removedAt ? this._removedAt.y : f64[this._registry.positions + 2 * this._id + 1];
  }
  /** @returns {number} */
  get rotation() {
    return this._removedAt ? this._removedAt.rotation : core.hittest_body_rotation(this._world, this._id);
  }
  get shape() {
    return (
      /** @type {Shape} */
      /** @type {unknown} */
      this._shape
    );
  }
  set shape(shape) {
    let next = usable(shape, "shape");
    succeeded(core.hittest_body_set_shape(worldOf(this, THIS), this._id, next._handle), "shape"), next._holders++, letGo(this._shape), this._shape = next, this._changed();
  }
  get layer() {
    return this._layer;
  }
  set layer(layer) {
    worldOf(this, THIS), this._layer = bits(layer, "layer"), this._send();
  }
  get collidesWith() {
    return this._collidesWith;
  }
  set collidesWith(layers) {
    worldOf(this, THIS), this._collidesWith = bits(layers, "collidesWith"), this._send();
  }
  get oneWay() {
    return this._oneWay;
  }
  set oneWay(way) {
    this._setExtra("_oneWay", way === null ? null : direction(way, "oneWay"));
  }
  get weight() {
    return this._weight;
  }
  set weight(weight) {
    this._setExtra("_weight", checkWeight(weight));
  }
  get group() {
    return this._group;
  }
  set group(group) {
    this._setExtra("_group", checkGroup(group));
  }
  get enabled() {
    return (this._options & 1) !== 0;
  }
  set enabled(on) {
    this._switch(1, boolean(on, "enabled"));
  }
  get static() {
    return (this._options & 2) !== 0;
  }
  set static(on) {
    this._switch(2, boolean(on, "static"));
  }
  get fast() {
    return (this._options & 4) !== 0;
  }
  set fast(on) {
    this._switch(4, boolean(on, "fast"));
  }
  get turning() {
    return (this._options & 16) !== 0;
  }
  set turning(on) {
    this._switch(16, boolean(on, "turning"));
  }
  get sensor() {
    return (this._options & 8) !== 0;
  }
  set sensor(on) {
    this._switch(8, boolean(on, "sensor"));
  }
  /** @returns {Bounds} */
  bounds() {
    return worldOf(this, THIS), this._shape.bounds(this);
  }
  /**
   * @param {number} x
   * @param {number} y
   */
  setPosition(x, y) {
    areNumbers(x, y, 0) && core.hittest_body_set_position(worldOf(this, THIS), this._id, x, y) === 0 || (number(x, "x"), number(y, "y"));
  }
  /** @param {Pose} pose */
  setPose(pose) {
    if (isRigid(pose)) {
      let { x, y, rotation = 0 } = pose;
      if (areNumbers(x, y, rotation) && core.hittest_body_set_rigid(worldOf(this, THIS), this._id, x, y, rotation) === 0)
        return;
    }
    place(this, pose);
  }
  /** @param {number} radians */
  turnBy(radians) {
    if (finite(radians, "radians"), core.hittest_body_turn_by(worldOf(this, THIS), this._id, radians) < 0)
      throw new RangeError(`radians must leave the rotation finite, but is ${radians}`);
  }
  /** @param {Pose} [pose] */
  teleport(pose) {
    pose !== void 0 && place(this, pose), core.hittest_body_teleport(worldOf(this, THIS), this._id);
  }
  /** @returns {object} All but its `data`, which often leads back to the body. */
  toJSON() {
    let {
      id,
      x,
      y,
      rotation,
      shape,
      layer,
      collidesWith,
      enabled,
      fast,
      turning,
      sensor,
      oneWay,
      weight,
      group,
      removed
    } = this;
    return {
      id,
      x,
      y,
      rotation,
      shape,
      layer,
      collidesWith,
      enabled,
      static: this.static,
      fast,
      turning,
      sensor,
      oneWay,
      weight,
      group,
      removed
    };
  }
  [INSPECT]() {
    return labelled("Body", { ...this.toJSON(), data: this.data });
  }
  /**
   * @param {number} at
   * @param {string} name
   */
  [WRITE_POSE](at, name) {
    core.hittest_body_get_pose(worldOf(this, name), this._id, at);
  }
};
function worldOf(body, name) {
  if (body._world === 0) throw new TypeError(`${name} has been removed from its world`);
  return body._world;
}
function place(body, pose) {
  let frame = push(0);
  try {
    let poseAt = pushPose(pose, "pose");
    succeeded(core.hittest_body_set_pose(worldOf(body, THIS), body._id, poseAt), "pose");
  } finally {
    pop(frame);
  }
}
function ownBody(registry, body, name) {
  if (!(body instanceof Body)) throw wrongType(name, "a body", body);
  if (body._registry !== registry) throw new TypeError(`${name} belongs to another world`);
  return body;
}
function liveWorld(registry) {
  if (registry.handle === 0) throw new TypeError("this world has been disposed");
  return registry.handle;
}

// js/core/options.js
var NO_OPTIONS = Object.freeze({});
function known(...names) {
  return { names, expected: [...names] };
}
function checkKey(key, place2, { names, expected }) {
  if (names.includes(key)) expected[place2] = key;
  else if (!Object.prototype.propertyIsEnumerable.call(Object.prototype, key))
    throw new TypeError(`there is no option "${key}": this call takes ${names.join(", ") || "none"}`);
}
function optional(options, own) {
  if (options === void 0) return NO_OPTIONS;
  (typeof options != "object" || options === null) && object(options, "options");
  let place2 = 0;
  for (let key in options)
    key !== own.expected[place2] && checkKey(key, place2, own), place2++;
  return options;
}
var NONE = /* @__PURE__ */ known();
function refuseOptions(extra) {
  typeof extra == "object" && extra !== null && optional(extra, NONE);
}
function touchingOf(options, own) {
  if (options === void 0) return 0;
  let { touching } = optional(options, own);
  return touching !== void 0 && boolean(touching, "touching") ? 1 : 0;
}

// js/core/figures.js
var ANCHORED = /* @__PURE__ */ known("anchor"), CURVE_OPTIONS = /* @__PURE__ */ known("tolerance"), PART_OPTIONS = /* @__PURE__ */ known("shape", "pose"), POLYGON_OPTIONS = /* @__PURE__ */ known("fillRule"), KINDS = {
  1: "circle",
  2: "ring",
  3: "capsule",
  4: "segment",
  5: "box",
  6: "polygon",
  7: "compound"
};
function mapParts(handle, read2) {
  return framed(() => {
    let part = push(56), results = [];
    for (let i = 0; core.hittest_compound_part(handle, i, part); i++) results.push(read2(part, i));
    return results;
  });
}
var Figure = class extends BaseShape {
  /**
   * @param {number} handle
   * @param {BaseShape[]} [children] The shape of each part of a compound.
   */
  constructor(handle, children) {
    super(handle, children), this._kind = KINDS[core.hittest_shape_type(handle)];
  }
  get kind() {
    return this._kind;
  }
  /** @returns {Geometry} */
  geometry() {
    let handle = handleOf(this, "this shape"), kind = this._kind;
    if (kind === "compound") {
      let parts = mapParts(handle, (part, i) => {
        let [a, b, c, d, tx, ty] = f64.subarray(part + 0 >> 3);
        return {
          shape: (
            /** @type {Shape} */
            /** @type {unknown} */
            this._children[i]
          ),
          pose: { a, b, c, d, tx, ty }
        };
      });
      return { kind, parts };
    }
    let figure = core.hittest_shape_figure(handle), radius = f64[figure + 0 >> 3];
    if (kind === "circle") return { kind, radius };
    if (kind === "ring")
      return { kind, innerRadius: f64[figure + 8 >> 3], outerRadius: radius };
    let first = i32[figure + 16 >> 2];
    if (kind === "box") return { kind, ...readBounds(first) };
    if (kind === "polygon") {
      let points = [];
      for (let i = 0; i < 2 * i32[figure + 20 >> 2]; i++) points.push(f64[(first >> 3) + i]);
      let rule = i32[figure + 28 >> 2];
      return rule === 0 ? { kind, points } : { kind, points, fillRule: rule === 1 ? "evenodd" : "nonzero" };
    }
    let [from, to] = [readVec(first), readVec(first + 16)];
    return kind === "capsule" ? { kind, from, to, radius } : { kind, from, to };
  }
  /** @override */
  toJSON() {
    return this._handle === 0 ? { kind: this.kind, ...super.toJSON() } : this.geometry();
  }
};
function adoptFigure(handle, childOf) {
  return core.hittest_shape_type(handle) !== 7 ? new Figure(handle) : new Figure(
    handle,
    mapParts(handle, (part) => childOf(i32[part + 48 >> 2]))
  );
}
function circle(radius, extra) {
  return refuseOptions(extra), size(radius, "radius"), new Figure(construct("circle", (made) => core.hittest_circle(radius, made)));
}
function ring(innerRadius, outerRadius, extra) {
  if (refuseOptions(extra), size(innerRadius, "innerRadius") > size(outerRadius, "outerRadius"))
    throw new RangeError(
      `innerRadius must be at most outerRadius, but ${innerRadius} is over ${outerRadius}`
    );
  let handle = construct("ring", (made) => core.hittest_ring(innerRadius, outerRadius, made));
  return new Figure(handle);
}
function capsule(from, to, radius, extra) {
  return refuseOptions(extra), new Figure(
    construct(
      "capsule",
      (made) => core.hittest_capsule(pushVec(from, "from"), pushVec(to, "to"), size(radius, "radius"), made)
    )
  );
}
function segment(from, to, extra) {
  return refuseOptions(extra), new Figure(
    construct("segment", (made) => core.hittest_segment(pushVec(from, "from"), pushVec(to, "to"), made))
  );
}
function box(width, height, options) {
  let { x, y } = anchored(optional(options, ANCHORED).anchor, size(width, "width"), size(height, "height")), handle = construct(
    "box",
    (made) => core.hittest_box(writeNumbers(push(32), x, y, width, height), made)
  );
  return new Figure(handle);
}
function flatten(points) {
  let given = (
    /** @type {ArrayLike<unknown>} */
    object(points, "points", "an array")
  ), vectors = typeof given[0] == "object", length = list(given, "points", Number.MAX_SAFE_INTEGER);
  number(vectors ? length : length / 2, "the number of points", 0, limits.polygonPoints);
  let flat = new Float64Array(vectors ? 2 * length : length);
  if (flat.length % 2 !== 0)
    throw new RangeError(`points must hold an x and a y for each point, but has ${length} numbers`);
  if (flat.length < 6) throw new RangeError(`points must hold at least 3 points, but has ${flat.length / 2}`);
  for (let i = 0; i < length; i++) {
    let item = given[i];
    if (vectors) {
      let { x, y } = point(
        /** @type {Vec} */
        item,
        `points[${i}]`
      );
      flat[2 * i] = x, flat[2 * i + 1] = y;
    } else
      flat[i] = isCoordinate(item) ? item : number(item, `points[${i}]`);
  }
  return flat;
}
function polygon(points, options) {
  let { fillRule } = optional(options, POLYGON_OPTIONS);
  if (fillRule !== void 0 && fillRule !== "evenodd" && fillRule !== "nonzero")
    throw wrongType("fillRule", '"evenodd" or "nonzero"', fillRule);
  let flat = flatten(points), count = flat.length / 2, handle = construct(
    "polygon",
    (made) => withBlock(flat.byteLength, "polygon", (copy) => {
      let crossing = push(8);
      if (f64.set(flat, copy >> 3), fillRule)
        return core.hittest_filled_polygon(
          copy,
          count,
          fillRule === "evenodd" ? 1 : 2,
          made
        );
      let status = core.hittest_polygon(copy, count, made, crossing);
      if (status !== -3) return status;
      let [first, second] = [0, 4].map((field) => i32[crossing + field >> 2]).sort((a, b) => a - b).map((i) => `edge ${i} (from point ${i} to point ${(i + 1) % count})`);
      throw new RangeError(
        `points must not make a self-crossing outline, but ${first} crosses ${second}. To fill it, pass a fillRule`
      );
    })
  );
  return new Figure(handle);
}
function ellipse(radiusX, radiusY, options) {
  return size(radiusX, "radiusX"), size(radiusY, "radiusY"), flattened(
    "ellipse",
    options,
    (tolerance, at) => load().hittest_ellipse_points(radiusX, radiusY, tolerance, at)
  );
}
function sector(radius, angle, options) {
  size(radius, "radius");
  let width = opening(angle, "angle");
  return flattened(
    "sector",
    options,
    (tolerance, at) => load().hittest_sector_points(radius, width, tolerance, at)
  );
}
function flattened(call, options, trace) {
  let { tolerance = 0.05 } = optional(options, CURVE_OPTIONS), count = trace(positive(tolerance, "tolerance"), 0);
  if (count > limits.polygonPoints)
    throw new RangeError(
      `tolerance ${tolerance} needs more than the limit of ${limits.polygonPoints} points at this size`
    );
  let points = withBlock(16 * count, call, (at) => (trace(tolerance, at), f64.slice(at >> 3, (at >> 3) + 2 * count)));
  return polygon(points);
}
function compound(parts, extra) {
  refuseOptions(extra);
  let own = Array.from({ length: list(parts, "parts", limits.parts) }, (_, i) => {
    let part = object(parts[i], `parts[${i}]`, "an object with a shape"), { shape, pose = ORIGIN } = part;
    return pose === ORIGIN && shape instanceof BaseShape && optional(part, PART_OPTIONS), { shape, pose: readMatrix(pose, `parts[${i}].pose`) };
  }), children = own.map(({ shape }, i) => usable(shape, `parts[${i}].shape`)), handle = construct(
    "parts",
    (made) => withBlock(56 * own.length, "compound", (copy) => (own.forEach(({ pose: { a, b, c, d, tx, ty } }, i) => {
      let part = copy + i * 56;
      writeNumbers(part + 0, a, b, c, d, tx, ty), i32[part + 48 >> 2] = children[i]._handle;
    }), core.hittest_compound(copy, own.length, made)))
  );
  return new Figure(handle, children);
}

// js/core/grid.js
var THIS2 = "this grid", LARGEST_VALUE = 2 ** 32 - 1, SMALLEST_CELL = 1e-9, GRID_OPTIONS = /* @__PURE__ */ known("columns", "rows", "cellWidth", "cellHeight", "cells", "tiles"), TILE_OPTIONS = /* @__PURE__ */ known("shape", "layer", "sensor", "oneWay", "sides"), SIDES = ["left", "right", "top", "bottom"], Grid = class extends BaseShape {
  /**
   * @param {number} handle
   * @param {Lattice} lattice
   * @param {Map<number, Readonly<Tile>>} tiles
   * @param {BaseShape[]} children
   */
  constructor(handle, lattice, tiles, children) {
    super(handle, children), this._lattice = lattice, this._tiles = tiles;
  }
  /** @returns {"grid"} */
  get kind() {
    return "grid";
  }
  get columns() {
    return this._lattice.columns;
  }
  get rows() {
    return this._lattice.rows;
  }
  get cellWidth() {
    return this._lattice.cellWidth;
  }
  get cellHeight() {
    return this._lattice.cellHeight;
  }
  /**
   * @param {number} value
   * @returns {Readonly<Tile> | undefined}
   */
  tile(value) {
    return handleOf(this, THIS2), this._tiles.get(integer(value, "value", 0, LARGEST_VALUE));
  }
  /**
   * @param {number} column
   * @param {number} row
   * @returns {number}
   */
  get(column, row) {
    return core.hittest_grid_get(handleOf(this, THIS2), integer(column, "column"), integer(row, "row")) >>> 0;
  }
  /**
   * @param {number} column
   * @param {number} row
   * @param {number} value
   */
  set(column, row, value) {
    let index = integer(column, "column", 0, this.columns - 1) + integer(row, "row", 0, this.rows - 1) * this.columns;
    u32[windowAt >> 2] = integer(value, "value", 0, LARGEST_VALUE), succeeded(core.hittest_grid_write(handleOf(this, THIS2), index, windowAt, 1), "set");
  }
  /**
   * @param {Vec} point
   * @returns {Cell | null}
   */
  cellAt(point2) {
    let cell = push(8);
    try {
      let pointAt = pushVec(point2, "point");
      return core.hittest_grid_cell_at(handleOf(this, THIS2), pointAt, cell) ? readCell(cell) : null;
    } finally {
      pop(cell);
    }
  }
  /**
   * @param {number} column
   * @param {number} row
   * @returns {Cell[]}
   */
  neighbors(column, row) {
    let handle = handleOf(this, THIS2), x = integer(column, "column"), y = integer(row, "row");
    return [
      { column: x - 1, row: y },
      { column: x + 1, row: y },
      { column: x, row: y - 1 },
      { column: x, row: y + 1 }
    ].filter((cell) => core.hittest_grid_get(handle, cell.column, cell.row) !== 0);
  }
  /**
   * @param {readonly Cell[]} piece
   * @param {number} column
   * @param {number} row
   * @returns {boolean}
   */
  fits(piece, column, row) {
    handleOf(this, THIS2), integer(column, "column"), integer(row, "row");
    let fits2 = !0;
    for (let i = 0, length = list(piece, "piece", limits.gridCells); i < length; i++) {
      let cell = piece[i];
      (!Number.isSafeInteger(cell?.column) || !Number.isSafeInteger(cell.row)) && (integer(object(cell, `piece[${i}]`).column, `piece[${i}].column`), integer(cell.row, `piece[${i}].row`));
      let x = column + cell.column, y = row + cell.row;
      fits2 &&= x >= 0 && y >= 0 && x < this.columns && y < this.rows && this.get(x, y) === 0;
    }
    return fits2;
  }
  /**
   * @param {Shape} shape
   * @param {Pose} pose
   * @returns {Cell[]} Row by row.
   */
  cellsHit(shape, pose) {
    let pointer = push(POINTER);
    try {
      let poseAt = pushPose(pose, "pose"), count = core.hittest_grid_cells_hit(
        handleOf(this, THIS2),
        handleOf(shape, "shape"),
        poseAt,
        pointer
      ), cells = [];
      return readList(pointer, succeeded(count, "cellsHit"), 8, (at) => cells.push(readCell(at))), cells;
    } finally {
      pop(pointer);
    }
  }
  /** @override */
  toJSON() {
    return { kind: this.kind, ...this._lattice, ...super.toJSON() };
  }
};
function readSides(sides, name) {
  if (!Array.isArray(sides)) throw wrongType(name, "an array", sides);
  for (let side of sides)
    if (!SIDES.includes(side))
      throw new RangeError(`${name} may hold ${SIDES.join(", ")}, but has ${show(side)}`);
  return Object.freeze(SIDES.filter((side) => sides.includes(side)));
}
function readTile(given, name) {
  if (given instanceof BaseShape) return Object.freeze({ shape: (
    /** @type {Shape} */
    given
  ) });
  let { shape, layer, sensor, oneWay, sides } = (
    /** @type {Tile} */
    optional(object(given, name, "a shape or an object of options"), TILE_OPTIONS)
  );
  if (oneWay && sides) throw new TypeError(`${name} may have oneWay or sides, but has both`);
  return Object.freeze({
    ...shape !== void 0 && { shape },
    ...layer !== void 0 && { layer: bits(layer, `${name}.layer`) },
    ...sensor !== void 0 && { sensor: boolean(sensor, `${name}.sensor`) },
    ...oneWay != null && { oneWay: direction(oneWay, `${name}.oneWay`) },
    ...sides !== void 0 && { sides: readSides(sides, `${name}.sides`) }
  });
}
function readTiles(tiles) {
  let entries = tiles instanceof Map ? [...tiles] : Object.entries(object(tiles, "tiles"));
  list(entries, "tiles", limits.parts);
  let read2 = entries.map(([key, tile]) => {
    if (!/^[1-9]\d*$/.test(key) || Number(key) > LARGEST_VALUE)
      throw new RangeError(
        `tiles must have cell values from 1 to ${LARGEST_VALUE} as its keys, but has ${show(key)}`
      );
    return (
      /** @type {const} */
      [Number(key), readTile(tile, `tiles[${key}]`)]
    );
  });
  return new Map(read2.sort(([a], [b]) => a - b));
}
function writeTile(at, value, { shape, layer, sensor, oneWay = ORIGIN, sides }) {
  writeNumbers(at + 0, oneWay.x, oneWay.y), i32[at + 16 >> 2] = shape === void 0 ? 0 : handleOf(shape, "shape"), i32[at + 20 >> 2] = value, i32[at + 24 >> 2] = layer ?? 0, u8[at + 28] = +(sensor === !0), u8[at + 29] = +(layer !== void 0), u8[at + 30] = +(sensor !== void 0), u8[at + 31] = +(layer !== void 0 && layer < 0), u8[at + 32] = +(sides !== void 0), u8[at + 33] = sides?.reduce((set, side) => set | 1 << SIDES.indexOf(side), 0) ?? 0;
}
function adoptGrid(handle, childOf) {
  return framed(() => {
    let at = push(40), tiles = /* @__PURE__ */ new Map(), children = [];
    for (let i = 0; core.hittest_grid_tile(handle, i, at); i++) {
      let child = i32[at + 16 >> 2], shape = child ? childOf(child) : void 0, oneWay = readVec(at + 0), tile = {
        shape: (
          /** @type {Shape | undefined} */
          shape
        ),
        layer: u8[at + 29] ? (u8[at + 31] ? i32 : u32)[at + 24 >> 2] : void 0,
        sensor: u8[at + 30] ? u8[at + 28] !== 0 : void 0,
        oneWay: oneWay.x || oneWay.y ? oneWay : void 0,
        sides: u8[at + 32] ? SIDES.filter((_, bit) => u8[at + 33] & 1 << bit) : void 0
      };
      tiles.set(u32[at + 20 >> 2], readTile(tile, "tile")), shape && children.push(shape);
    }
    let def = push(32);
    core.hittest_grid_def(handle, def);
    let { x: cellWidth, y: cellHeight } = readVec(def + 0), [columns, rows] = [i32[def + 16 >> 2], i32[def + 20 >> 2]];
    return new Grid(handle, { columns, rows, cellWidth, cellHeight }, tiles, children);
  });
}
function constructGrid({ columns, rows, cellWidth, cellHeight }, tiles) {
  return construct(
    "tiles",
    (made) => withBlock(40 * tiles.size, "grid", (copy) => {
      [...tiles].forEach(([value, tile], i) => {
        writeTile(copy + i * 40, value, tile);
      });
      let def = push(32);
      writeNumbers(def + 0, cellWidth, cellHeight), i32[def + 16 >> 2] = columns, i32[def + 20 >> 2] = rows, i32[def + 24 >> 2] = copy, i32[def + 28 >> 2] = tiles.size;
      let status = core.hittest_grid(def, made);
      if (status === -1) throw refusal(status, "grid");
      return status;
    })
  );
}
function writeCells(target, cells) {
  let total = target.columns * target.rows, unsigned = typedArrayName(cells)?.startsWith("Uint"), batch = new Uint32Array(unsigned ? 0 : Math.min(total, WINDOW_BYTES / 4));
  for (let first = 0; first < total; first += WINDOW_BYTES / 4) {
    let count = Math.min(WINDOW_BYTES / 4, total - first);
    for (let i = 0; !unsigned && i < count; i++) {
      let value = cells[first + i];
      batch[i] = typeof value == "number" && value >>> 0 === value ? value : integer(value, `cells[${first + i}]`, 0, LARGEST_VALUE);
    }
    u32.set(
      unsigned ? (
        /** @type {Uint32Array} */
        cells.subarray(first, first + count)
      ) : batch,
      windowAt >> 2
    ), succeeded(core.hittest_grid_write(target._handle, first, windowAt, count), "grid");
  }
}
function grid(options) {
  let { columns, rows, cellWidth, cellHeight = cellWidth, cells, tiles = {} } = object(options, "options");
  optional(options, GRID_OPTIONS);
  let total = integer(columns, "columns", 0, limits.gridSide) * integer(rows, "rows", 0, limits.gridSide);
  if (number(total, "columns times rows", 0, limits.gridCells), size(columns * number(cellWidth, "cellWidth", SMALLEST_CELL), "columns times cellWidth"), size(rows * number(cellHeight, "cellHeight", SMALLEST_CELL), "rows times cellHeight"), cells !== void 0 && list(cells, "cells", limits.gridCells) !== total)
    throw new RangeError(
      `cells must have a length of ${total} for ${columns} x ${rows} cells, but has ${cells.length}`
    );
  let own = readTiles(tiles), children = [...own].flatMap(
    ([value, { shape }]) => shape === void 0 ? [] : [usable(shape, `tiles[${value}].shape`)]
  ), lattice = { columns, rows, cellWidth, cellHeight }, created = new Grid(constructGrid(lattice, own), lattice, own, children);
  try {
    cells !== void 0 && writeCells(created, cells);
  } catch (error) {
    throw created.dispose(), error;
  }
  return created;
}

// js/core/sources.js
var KINDS2 = "ImageData or an object like it, a canvas, an image, an ImageBitmap, a video or a VideoFrame", TILE_WIDTH = 4096, TILE_HEIGHT = 512;
function openPixels({ width, height, data }) {
  let area = integer(width, "source.width", 0) * integer(height, "source.height", 0), type = typedArrayName(data);
  if (type !== "Uint8Array" && type !== "Uint8ClampedArray")
    throw wrongType("source.data", "a Uint8Array or Uint8ClampedArray", data);
  if (data.length === 4 * area || data.length === area) return { width, height, data };
  throw new RangeError(
    `source.data must have a length of ${4 * area} (RGBA) or ${area} (alpha) for ${width} x ${height} pixels, but has ${data.length}`
  );
}
function measureDrawable(source) {
  switch (source[Symbol.toStringTag]) {
    case "HTMLCanvasElement":
    case "OffscreenCanvas":
      return [source.width, source.height];
    case "HTMLImageElement":
      return [
        source.naturalWidth,
        source.naturalHeight,
        !(source.complete && source.naturalWidth > 0) && "is an image that has not loaded, or failed to: await its decode() first"
      ];
    case "SVGImageElement": {
      let { width, height } = source.getBBox();
      return [
        Math.ceil(width),
        Math.ceil(height),
        !(width > 0) && "is an SVG image that has not loaded or is not shown"
      ];
    }
    case "HTMLVideoElement":
      return [source.videoWidth, source.videoHeight, source.readyState < 2 && 'is a video that has not loaded a frame: wait for its "loadeddata" event'];
    case "ImageBitmap":
      return [source.width, source.height, source.width === 0 && "is an ImageBitmap that has been closed"];
    case "VideoFrame":
      return [
        source.displayWidth,
        source.displayHeight,
        source.codedWidth === 0 && "is a VideoFrame that has been closed"
      ];
    default:
      throw wrongType("source", KINDS2, source);
  }
}
function openSource(source) {
  if ("data" in object(source, "source", KINDS2)) return openPixels(
    /** @type {Pixels} */
    source
  );
  let [width, height, trouble] = measureDrawable(source);
  if (trouble) throw new TypeError(`source ${trouble}`);
  return { width, height, drawable: (
    /** @type {CanvasImageSource} */
    source
  ) };
}
function regionOf(region, whole) {
  if (region === void 0) return { x: 0, y: 0, width: whole.width, height: whole.height };
  object(region, "region");
  let [x, y, width, height] = (
    /** @type {const} */
    ["x", "y", "width", "height"].map(
      (key) => integer(region[key], `region.${key}`, 0)
    )
  );
  if (x + width <= whole.width && y + height <= whole.height) return { x, y, width, height };
  throw new RangeError(
    `region must lie within ${whole.width} x ${whole.height} pixels, but reaches to (${x + width}, ${y + height})`
  );
}
function packPixels(handle, { width, height, data }, region, toX, toY, threshold) {
  let depth = data.length === width * height ? 1 : 4, pitch = width * depth, rowBytes = region.width * depth, together = pitch - rowBytes <= 256, stride = together ? pitch : rowBytes, batch = Math.max(1, Math.floor(WINDOW_BYTES / stride));
  for (let y = 0; y < region.height; y += batch) {
    let rows = Math.min(batch, region.height - y), start2 = (region.y + y) * pitch + region.x * depth;
    together && u8.set(data.subarray(start2, start2 + (rows - 1) * pitch + rowBytes), windowAt);
    for (let row = 0; !together && row < rows; row++)
      u8.set(data.subarray(start2 + row * pitch, start2 + row * pitch + rowBytes), windowAt + row * stride);
    framed(() => {
      let pixels = push(12);
      i32[pixels + 0 >> 2] = windowAt, i32[pixels + 4 >> 2] = stride, u8[pixels + 8] = +(depth === 4), u8[pixels + 9] = threshold, core.hittest_mask_pack(handle, pushRegion(toX, toY + y, region.width, rows), pixels);
    });
  }
}
function readTile2(source, { x, y, width, height }) {
  let context = (
    /** @type {CanvasRenderingContext2D} */
    (typeof OffscreenCanvas == "function" ? new OffscreenCanvas(width, height) : Object.assign(document.createElement("canvas"), { width, height })).getContext("2d", { willReadFrequently: !0 })
  );
  try {
    return context.drawImage(
      /** @type {CanvasImageSource} */
      source.drawable,
      -x,
      -y,
      source.width,
      source.height
    ), context.getImageData(0, 0, width, height);
  } catch (cause) {
    let { name, message } = (
      /** @type {Error} */
      cause
    ), why = name === "SecurityError" ? 'it is tainted by an image from another origin. Serve that image with a CORS header (Access-Control-Allow-Origin) and set crossOrigin = "anonymous" on it before its src' : message;
    throw new TypeError(`source cannot be read: ${why}`, { cause });
  }
}
function pack(handle, source, region, toX, toY, threshold) {
  if (region.width <= 0 || region.height <= 0) return;
  let target = () => pushRegion(toX, toY, region.width, region.height);
  succeeded(
    framed(() => core.hittest_mask_begin_packing(handle, target())),
    "update"
  );
  try {
    source.data && packPixels(
      handle,
      /** @type {Pixels} */
      source,
      region,
      toX,
      toY,
      threshold
    );
    for (let y = 0; source.drawable && y < region.height; y += TILE_HEIGHT)
      for (let x = 0; x < region.width; x += TILE_WIDTH) {
        let size2 = {
          width: Math.min(TILE_WIDTH, region.width - x),
          height: Math.min(TILE_HEIGHT, region.height - y)
        }, pixels = readTile2(source, { x: region.x + x, y: region.y + y, ...size2 });
        packPixels(handle, pixels, { x: 0, y: 0, ...size2 }, toX + x, toY + y, threshold);
      }
  } finally {
    framed(() => core.hittest_mask_end_packing(handle, target()));
  }
}
function pushRegion(x, y, width, height) {
  let at = push(16);
  return i32[at + 0 >> 2] = x, i32[at + 4 >> 2] = y, i32[at + 8 >> 2] = width, i32[at + 12 >> 2] = height, at;
}

// js/core/mask.js
var THIS3 = "this mask", DEFAULT_THRESHOLD = 128, LARGEST_NORMAL_RADIUS = 1024, ANCHORED2 = /* @__PURE__ */ known("anchor"), MASK_OPTIONS = /* @__PURE__ */ known("threshold", "region", "anchor"), UPDATE_OPTIONS = /* @__PURE__ */ known("threshold", "region", "to"), OUTLINE_OPTIONS = /* @__PURE__ */ known("tolerance");
function byteThreshold(threshold) {
  return Math.ceil(number(threshold, "threshold", 0, 255));
}
var Mask = class extends BaseShape {
  /**
   * @param {number} handle
   * @param {Sheet} sheet
   */
  constructor(handle, sheet) {
    super(handle), this._sheet = sheet, this._firstRevision = core.hittest_mask_revision(handle), this._revision = 0;
  }
  /** @returns {"mask"} */
  get kind() {
    return "mask";
  }
  get width() {
    return this._sheet.width;
  }
  get height() {
    return this._sheet.height;
  }
  get offset() {
    return this._sheet.offset;
  }
  get revision() {
    return this._handle !== 0 && (this._revision = core.hittest_mask_revision(this._handle) - this._firstRevision), this._revision;
  }
  get count() {
    return core.hittest_mask_count(handleOf(this, THIS3));
  }
  /**
   * @param {number} column
   * @param {number} row
   * @returns {boolean}
   */
  get(column, row) {
    return core.hittest_mask_get(handleOf(this, THIS3), integer(column, "column"), integer(row, "row")) !== 0;
  }
  /**
   * @param {number} column
   * @param {number} row
   * @param {boolean} solid
   */
  set(column, row, solid) {
    integer(column, "column", 0, this.width - 1), integer(row, "row", 0, this.height - 1), succeeded(core.hittest_mask_set(handleOf(this, THIS3), column, row, +boolean(solid, "solid")), "set");
  }
  /**
   * @param {Shape} shape
   * @param {Pose} pose
   * @returns {Change}
   */
  fill(shape, pose) {
    return paint(this, shape, pose, "fill");
  }
  /**
   * @param {Shape} shape
   * @param {Pose} pose
   * @returns {Change}
   */
  erase(shape, pose) {
    return paint(this, shape, pose, "erase");
  }
  /**
   * @param {Pixels | Drawable} source
   * @param {{ threshold?: number, region?: Bounds, to?: Vec }} [options]
   */
  update(source, options) {
    let { threshold = this._sheet.threshold, region, to } = optional(options, UPDATE_OPTIONS), opened = openSource(source), from = regionOf(region, opened), toX = to === void 0 ? from.x : integer(object(to, "to").x, "to.x"), toY = to === void 0 ? from.y : integer(to.y, "to.y"), left = Math.max(toX, 0), top2 = Math.max(toY, 0), inside = {
      x: from.x + left - toX,
      y: from.y + top2 - toY,
      width: Math.min(toX + from.width, this.width) - left,
      height: Math.min(toY + from.height, this.height) - top2
    }, least = byteThreshold(threshold);
    pack(handleOf(this, THIS3), opened, inside, left, top2, least);
  }
  /**
   * @param {Bounds} [region]
   * @returns {Pixels}
   */
  toPixels(region) {
    let { x, y, width, height } = regionOf(region, this), handle = handleOf(this, THIS3), data = new Uint8ClampedArray(4 * width * height), batch = Math.max(1, Math.floor(WINDOW_BYTES / (4 * width)));
    for (let row = 0; row < height; row += batch) {
      let rows = Math.min(batch, height - row);
      framed(() => core.hittest_mask_unpack(handle, pushRegion(x, y + row, width, rows), windowAt)), data.set(u8.subarray(windowAt, windowAt + 4 * width * rows), 4 * width * row);
    }
    return { width, height, data };
  }
  /**
   * @param {Anchored} [options]
   * @returns {Mask}
   */
  clone(options) {
    let { anchor } = optional(options, ANCHORED2), offset = anchor === void 0 ? this.offset : anchored(anchor, this.width, this.height);
    return adoptMask(
      construct(
        "clone",
        (made) => core.hittest_mask_clone(
          handleOf(this, THIS3),
          writeNumbers(push(16), offset.x, offset.y),
          made
        )
      )
    );
  }
  /**
   * @param {Pose} pose
   * @param {Vec} point
   * @returns {Vec}
   */
  normalAt(pose, point2, radius = 8) {
    return framed(() => {
      let poseAt = pushPose(pose, "pose"), pointAt = pushVec(point2, "point"), normal = push(16);
      return number(radius, "radius", 0, LARGEST_NORMAL_RADIUS), core.hittest_mask_normal(handleOf(this, THIS3), poseAt, pointAt, radius, normal), readVec(normal);
    });
  }
  /** @returns {Vec | null} */
  centroid() {
    return this.count === 0 ? null : framed(() => {
      let centroid = push(16);
      return core.hittest_mask_centroid(this._handle, centroid), readVec(centroid);
    });
  }
  /** @returns {Mask[]} */
  parts() {
    let parts = [];
    return framed(() => {
      let pointer = push(POINTER), count = succeeded(core.hittest_mask_parts(handleOf(this, THIS3), pointer), "parts");
      readList(pointer, count, POINTER, (at) => parts.push(adoptMask(i32[at >> 2])));
    }), parts;
  }
  /**
   * @param {{ tolerance?: number }} [options]
   * @returns {{ points: Vec[], holes: Vec[][] }[]}
   */
  outline(options) {
    let { tolerance = 0 } = optional(options, OUTLINE_OPTIONS), parts = [], loop = [];
    return framed(() => {
      let pointer = push(POINTER), count = core.hittest_mask_outline(handleOf(this, THIS3), size(tolerance, "tolerance"), pointer);
      readList(pointer, succeeded(count, "outline"), 12, (at) => {
        let start2 = i32[at + 8 >> 2];
        start2 !== 0 && (loop = []), start2 === 1 && parts.push({ points: loop, holes: [] }), start2 === 2 && parts[parts.length - 1].holes.push(loop), loop.push({
          x: i32[at + 0 >> 2] + this.offset.x,
          y: i32[at + 4 >> 2] + this.offset.y
        });
      });
    }), parts;
  }
  /**
   * @param {Pose} pose
   * @param {Shape} other
   * @param {Pose} otherPose
   * @returns {Change}
   */
  overlap(pose, other, otherPose) {
    return framed(() => {
      let poseAt = pushPose(pose, "pose"), otherAt = pushPose(otherPose, "otherPose"), change = push(40), status = core.hittest_mask_overlap(
        handleOf(this, THIS3),
        poseAt,
        handleOf(other, "other"),
        otherAt,
        change
      );
      return succeeded(status, "overlap"), readChange(change);
    });
  }
  /** @override */
  toJSON() {
    let { kind, width, height, offset } = this;
    return { kind, width, height, offset, ...this._handle === 0 ? super.toJSON() : { count: this.count } };
  }
};
function readChange(at) {
  return { count: i32[at + 32 >> 2], bounds: readBounds(at + 0) };
}
function paint(target, shape, pose, call) {
  return framed(() => {
    let poseAt = pushPose(pose, "pose"), result = push(40), solid = +(call === "fill");
    return succeeded(
      core.hittest_mask_paint(handleOf(target, THIS3), handleOf(shape, "shape"), poseAt, solid, result),
      call
    ), readChange(result);
  });
}
function blank(size2, owner, anchor, threshold) {
  let width = integer(size2.width, `${owner}width`, 0, limits.maskSide), height = integer(size2.height, `${owner}height`, 0, limits.maskSide), offset = anchored(anchor, width, height), handle = construct(
    "mask",
    (made) => core.hittest_mask(width, height, pushVec(offset, "anchor"), made)
  );
  return core.hittest_mask_set_threshold(handle, threshold), adoptMask(handle);
}
function adoptMask(handle) {
  return framed(() => {
    let info = push(32);
    return core.hittest_mask_info(handle, info), new Mask(handle, {
      width: i32[info + 16 >> 2],
      height: i32[info + 20 >> 2],
      offset: Object.freeze(readVec(info + 0)),
      threshold: u8[info + 24]
    });
  });
}
function emptyMask(width, height, options) {
  return blank({ width, height }, "", optional(options, ANCHORED2).anchor, DEFAULT_THRESHOLD);
}
function mask(source, options) {
  let { threshold = DEFAULT_THRESHOLD, region, anchor } = optional(options, MASK_OPTIONS), least = byteThreshold(threshold), opened = openSource(source), from = regionOf(region, opened), packed = blank(from, region ? "region." : "source.", anchor, least);
  try {
    pack(packed._handle, opened, from, 0, 0, least);
  } catch (error) {
    throw packed.dispose(), error;
  }
  return packed._firstRevision = core.hittest_mask_revision(packed._handle), packed;
}

// js/core/bulk.js
var MOST_ENTRIES = 2 ** 26;
function countOf(ids) {
  if (typedArrayName(ids) !== "Uint32Array") throw wrongType("ids", "a Uint32Array", ids);
  return integer(ids.length, "ids.length", 0, MOST_ENTRIES);
}
function holdsDoubles(floats, name) {
  let kind = typedArrayName(floats);
  if (kind !== "Float64Array" && kind !== "Float32Array")
    throw wrongType(name, "a Float32Array or Float64Array", floats);
  return kind === "Float64Array";
}
function checkLength(floats, name, count, each) {
  if (floats.length === each * count) return;
  let words = ["one", "two", "three"][each - 1];
  throw new RangeError(
    `${name} must have a length of ${each * count}, ${words} for each id, but has ${floats.length}`
  );
}
function bulkBuffer(bytes, call) {
  let address = bytes < 2147483648 ? core.buffer(0, bytes) : 0;
  if (address === 0) throw refusal(-1, call);
  return address;
}
function copyIn(floats, ids, call) {
  let address = bulkBuffer(floats.byteLength + ids.byteLength, call);
  return floats.BYTES_PER_ELEMENT === 8 ? f64.set(floats, address >> 3) : f32.set(floats, address >> 2), u32.set(ids, address + floats.byteLength >> 2), address;
}
function noSuchBody(ids, index) {
  return new RangeError(`ids[${index}] is ${ids[index]}, which is no body of this world`);
}
function setPositions(registry, ids, xy) {
  let count = countOf(ids), doubles = holdsDoubles(xy, "xy") ? 1 : 0;
  checkLength(xy, "xy", count, 2);
  let world = liveWorld(registry);
  if (count === 0) return;
  let address = copyIn(xy, ids, "setPositions"), bad = core.hittest_world_set_positions(world, address + xy.byteLength, address, doubles, count);
  if (bad !== count)
    throw number(xy[2 * bad], `xy[${2 * bad}]`), number(xy[2 * bad + 1], `xy[${2 * bad + 1}]`), noSuchBody(ids, bad);
}
function setPoses(registry, ids, poses) {
  let count = countOf(ids), doubles = holdsDoubles(poses, "poses") ? 1 : 0;
  checkLength(poses, "poses", count, 3);
  let world = liveWorld(registry);
  if (count === 0) return;
  let address = copyIn(poses, ids, "setPoses"), bad = core.hittest_world_set_poses(world, address + poses.byteLength, address, doubles, count);
  if (bad !== count)
    throw number(poses[3 * bad], `poses[${3 * bad}]`), number(poses[3 * bad + 1], `poses[${3 * bad + 1}]`), finite(poses[3 * bad + 2], `poses[${3 * bad + 2}]`), noSuchBody(ids, bad);
}
var views = /* @__PURE__ */ new WeakMap();
function copyOut(address, floats) {
  let view = views.get(floats);
  if (view === void 0 || view.length !== floats.length || view.byteOffset !== address) {
    let View = floats.BYTES_PER_ELEMENT === 8 ? Float64Array : Float32Array;
    view = new View(f64.buffer, address, floats.length), views.set(floats, view);
  }
  floats.set(view);
}
function getPositions(registry, ids, xy) {
  let count = countOf(ids), doubles = holdsDoubles(xy, "xy") ? 1 : 0;
  checkLength(xy, "xy", count, 2);
  let world = liveWorld(registry);
  if (count === 0) return;
  let address = bulkBuffer(xy.byteLength + ids.byteLength, "getPositions");
  u32.set(ids, address + xy.byteLength >> 2);
  let bad = core.hittest_world_get_positions(world, address + xy.byteLength, address, doubles, count);
  if (bad !== count) throw noSuchBody(ids, bad);
  copyOut(address, xy);
}

// js/core/pairs.js
var PAIR = 4, A = 0, B = 1, LAYER_A = 2, LAYER_B = 3, EVENT = 10, NOW = 0, FORMER_A = 4, FORMER_B = 5, TIME = 6, ALL_LAYERS = -1, NO_MATCH = 0, IN_ORDER = 1, SWAPPED = 2, CHUNK = 512, chunk = /* @__PURE__ */ new Uint32Array(0), Pairs = class {
  /** @param {Registry} registry */
  constructor(registry) {
    this.registry = registry, this.count = 0, this.pairs = 0, this.events = 0, this.eventCount = -1, this.visitors = 0, this.leaving = /* @__PURE__ */ new Map(), this.gone = /* @__PURE__ */ new Map();
  }
  /** @returns {number} */
  step() {
    if (this.visitors > 0) throw new TypeError("step must not be called from a visitor of the same world");
    succeeded(core.hittest_world_step(liveWorld(this.registry)), "step"), this.refresh(), this.registry.steps++;
    let { gone } = this;
    return gone.size > 0 && gone.clear(), this.gone = this.leaving, this.leaving = gone, this.count;
  }
  /** Finds the core's lists again, after a call that may have changed or moved them. */
  refresh() {
    this.count = core.hittest_world_pair_count(this.registry.handle), this.pairs = core.hittest_world_pairs(this.registry.handle) >> 2, this.eventCount = -1;
  }
  /** @param {string} call */
  findEvents(call) {
    if (this.eventCount >= 0) return;
    let list2 = push(POINTER), status = core.hittest_world_events(this.registry.handle, list2);
    pop(list2), this.eventCount = succeeded(status, call), this.events = i32[list2 >> 2] >> 2;
  }
  /**
   * @param {Body<any>} body
   * @returns {boolean} Whether its id stood for it in the last step.
   */
  wasInStep(body) {
    return body.removed ? this.leaving.get(body._id) === body : body._born < this.registry.steps;
  }
  /**
   * @param {Uint32Array} [out]
   * @returns {Uint32Array}
   */
  ids(out) {
    if (out !== void 0 && typedArrayName(out) !== "Uint32Array")
      throw wrongType("out", "a Uint32Array", out);
    let world = liveWorld(this.registry), { count } = this, ids = out !== void 0 && out.length >= 2 * count ? out : new Uint32Array(2 * count);
    if (count < CHUNK) {
      let words = i32;
      for (let i = 0, at = this.pairs; i < 2 * count; i += 2, at += PAIR)
        ids[i] = words[at + A], ids[i + 1] = words[at + B];
      return ids;
    }
    chunk.length === 0 && (chunk = new Uint32Array(i32.buffer, windowAt, 2 * CHUNK));
    for (let done = 0; done < count; done += CHUNK) {
      let first = Math.min(done, count - CHUNK);
      core.hittest_world_pair_ids(world, first, CHUNK, windowAt), ids.set(chunk, 2 * first);
    }
    return ids;
  }
  /**
   * @param {Walk} walk
   * @param {Visitor} visit
   * @param {Between} [between]
   */
  each(walk, visit, between) {
    if (typeof visit != "function") throw wrongType("visit", "a function", visit);
    let first = layersOf(between, 0), second = layersOf(between, 1);
    liveWorld(this.registry), this.visitors++;
    try {
      walk(this, visit, first, second);
    } finally {
      this.visitors--;
    }
  }
};
function layersOf(between, side) {
  if (between === void 0) return ALL_LAYERS;
  if (!(Array.isArray(between) && between.length === 2))
    throw wrongType("between", "an array of two sets of layers", between);
  return bits(between[side], side === 0 ? "between[0]" : "between[1]") | 0;
}
function match(layerA, layerB, first, second) {
  return layerA & first && layerB & second ? IN_ORDER : layerB & first && layerA & second ? SWAPPED : NO_MATCH;
}
function present(registry, id) {
  let body = registry.bodies[id];
  return body !== void 0 && body._since >= 0 && body._since < registry.steps ? body : void 0;
}
function walkPairs({ registry, pairs, count }, visit, first, second) {
  let visitPair = (
    /** @type {(a: Body<any>, b: Body<any>) => void} */
    visit
  );
  for (let at = pairs, end2 = pairs + PAIR * count; at < end2 && registry.handle !== 0; at += PAIR) {
    let order = match(i32[at + LAYER_A], i32[at + LAYER_B], first, second);
    if (order === NO_MATCH) continue;
    let a = present(registry, i32[at + A]), b = present(registry, i32[at + B]);
    a === void 0 || b === void 0 || (order === IN_ORDER ? visitPair(a, b) : visitPair(b, a));
  }
}
function walkBegins(pairs, visit, first, second) {
  pairs.findEvents("eachBegin");
  let { registry, events, eventCount } = pairs;
  for (let i = 0, at = events; i < eventCount && registry.handle !== 0; i++, at += EVENT) {
    let order = match(i32[at + NOW + LAYER_A], i32[at + NOW + LAYER_B], first, second);
    if (order === NO_MATCH || match(i32[at + FORMER_A], i32[at + FORMER_B], first, second) !== NO_MATCH)
      continue;
    let a = present(registry, i32[at + NOW + A]), b = present(registry, i32[at + NOW + B]), told = a !== void 0 && b !== void 0;
    if (core.hittest_world_report_event(registry.handle, i, told ? 1 : 0), !told) continue;
    visit(order === IN_ORDER ? a : b, order === IN_ORDER ? b : a, f64[at + TIME >> 1]);
  }
}
function former({ gone, leaving, registry }, id) {
  return (
    /** @type {Body<any>} */
    gone.size > 0 && gone.get(id) || registry.bodies[id] || leaving.get(id)
  );
}
function walkEnds(pairs, visit, first, second) {
  pairs.findEvents("eachEnd");
  let { registry, events, eventCount } = pairs, visitPair = (
    /** @type {(a: Body<any>, b: Body<any>) => void} */
    visit
  );
  for (let at = events, end2 = events + EVENT * eventCount; at < end2 && registry.handle !== 0; at += EVENT) {
    let order = match(i32[at + FORMER_A], i32[at + FORMER_B], first, second);
    if (order === NO_MATCH || match(i32[at + NOW + LAYER_A], i32[at + NOW + LAYER_B], first, second) !== NO_MATCH)
      continue;
    let a = former(pairs, i32[at + NOW + A]), b = former(pairs, i32[at + NOW + B]);
    order === IN_ORDER ? visitPair(a, b) : visitPair(b, a);
  }
}

// js/core/crowds.js
var SEPARATE_OPTIONS = /* @__PURE__ */ known("between", "passes"), BATCH = 1024;
function contacts(registry, count, out) {
  if (out !== void 0 && typedArrayName(out) !== "Float64Array")
    throw wrongType("out", "a Float64Array", out);
  let world = liveWorld(registry), numbers = out !== void 0 && out.length >= 3 * count ? out : new Float64Array(3 * count), address = bulkBuffer(BATCH * 24, "contacts");
  for (let first = 0; first < count; first += BATCH) {
    let length = 3 * core.hittest_world_contacts(world, first, BATCH, address), source = f64;
    for (let i = 0; i < length; i++) numbers[3 * first + i] = source[(address >> 3) + i];
  }
  return numbers;
}
function separate(registry, options) {
  let { between, passes = 1 } = optional(options, SEPARATE_OPTIONS), first = layersOf(between, 0), second = layersOf(between, 1), rounds = integer(passes, "passes", 1, 1e3);
  return succeeded(core.hittest_world_separate(liveWorld(registry), first, second, rounds), "separate");
}

// js/core/filter.js
var FILTER_OPTIONS = ["collidesWith", "ignore", "sensors"], FEW_IGNORED = 256, ENDS = 2;
function writeIgnored(filter, registry, ignore) {
  let many = Array.isArray(ignore), length = many ? ignore.length : 1, bytes = 4 * (length + ENDS), ids = length <= FEW_IGNORED ? push(bytes) : core.buffer(1, bytes);
  if (ids === 0) throw refusal(-1, "ignore");
  let count = 0;
  for (let i = 0; i < length; i++) {
    let body = many ? ownBody(registry, ignore[i], "each body in ignore") : ownBody(
      registry,
      /** @type {Body<any>} */
      ignore,
      "ignore"
    );
    body._world !== 0 && (i32[(ids >> 2) + count++] = body._id);
  }
  i32[filter + 8 >> 2] = ids, i32[filter + 12 >> 2] = count;
}
function ignoreEnds(filter, registry, first, second) {
  first instanceof Body && ignoreToo(filter, registry, first), second instanceof Body && ignoreToo(filter, registry, second);
}
function ignoreToo(filter, registry, body) {
  if (registry.bodies[body._id] !== body || body._world === 0) return;
  let count = i32[filter + 12 >> 2]++;
  count === 0 && (i32[filter + 8 >> 2] = push(4 * ENDS)), i32[(i32[filter + 8 >> 2] >> 2) + count] = body._id;
}
function pushFilter(registry, options, layers, sensors) {
  let { collidesWith, sensors: seesSensors, ignore } = options, filter = push(16);
  return i32[filter + 0 >> 2] = collidesWith === void 0 ? layers : bits(collidesWith, "collidesWith"), u8[filter + 4] = boolean(seesSensors, "sensors", sensors) ? 1 : 0, ignore === void 0 ? i32[filter + 12 >> 2] = 0 : writeIgnored(filter, registry, ignore), filter;
}

// js/core/turn.js
function writeTurn(at, move, name) {
  let { turn = 0 } = move;
  typeof turn == "number" && Math.abs(turn) <= 1e3 || number(turn, `${name}.turn`, -1e3, 1e3), f64[at >> 3] = turn;
}
function refuseTurn({ turn }, name) {
  if (typeof turn == "number" && turn !== 0)
    throw new RangeError(`${name}.turn must be 0, but is ${turn}: only sweeps follow a turn`);
}

// js/core/lookup.js
var OPTIONS = /* @__PURE__ */ known(...FILTER_OPTIONS, "out"), FILTER_ONLY = /* @__PURE__ */ known(...FILTER_OPTIONS), ALL_LAYERS2 = -1;
function arrayOf({ out = [] }) {
  if (!Array.isArray(out)) throw wrongType("options.out", "an array", out);
  return out;
}
function query(registry, shape, pose, given) {
  let ids = push(POINTER);
  try {
    let poseAt = pose instanceof Body ? 0 : pushPose(pose, "pose"), options = optional(given, OPTIONS), out = arrayOf(options), filter = pushFilter(registry, options, ALL_LAYERS2, !0);
    ignoreEnds(filter, registry, pose);
    let world = liveWorld(registry), count = pose instanceof Body && pose._world === world && pose.shape === shape ? core.hittest_world_query_body(world, pose._id, filter, ids) : core.hittest_world_query(
      world,
      handleOf(shape, "shape"),
      poseAt || pushPose(pose, "pose"),
      filter,
      ids
    );
    return succeeded(count, "query"), readBodies(registry, i32[ids >> 2], count, out);
  } finally {
    pop(ids);
  }
}
function pick(registry, point2, given) {
  let ids = push(POINTER);
  try {
    let pointAt = pushVec(point2, "point"), options = optional(given, OPTIONS), out = arrayOf(options), filter = pushFilter(registry, options, ALL_LAYERS2, !0);
    ignoreEnds(filter, registry, point2);
    let count = succeeded(core.hittest_world_pick(liveWorld(registry), pointAt, filter, ids), "query");
    return readBodies(registry, i32[ids >> 2], count, out);
  } finally {
    pop(ids);
  }
}
function raycast(registry, from, to, given) {
  let hit = push(64);
  try {
    let ray = pushRay(from, to), options = optional(given, OPTIONS), out = outOf(options), filter = pushFilter(registry, options, ALL_LAYERS2, !1);
    return ignoreEnds(filter, registry, from), core.hittest_world_raycast(liveWorld(registry), ray, filter, hit) > 0 ? readBodyHit(registry, hit, out) : null;
  } finally {
    pop(hit);
  }
}
function raycastAll(registry, from, to, given) {
  let list2 = push(POINTER);
  try {
    let ray = pushRay(from, to), filter = pushFilter(registry, optional(given, FILTER_ONLY), ALL_LAYERS2, !1);
    ignoreEnds(filter, registry, from);
    let count = succeeded(core.hittest_world_raycast_all(liveWorld(registry), ray, filter, list2), "query");
    return readHits(registry, i32[list2 >> 2], count);
  } finally {
    pop(list2);
  }
}
function readHits(registry, first, count) {
  let hits = [];
  for (let i = 0; i < count; i++) hits.push(readBodyHit(registry, first + i * 64));
  return hits;
}
function writeSweep(input, pose, move) {
  writePose(input + 0, pose, "pose"), writeVec(input + 80, move, "move"), writeTurn(input + 96, move, "move");
}
function sweep(registry, shape, pose, move, given) {
  let input = push(176), hit = input + 112;
  try {
    writeSweep(input, pose, move);
    let options = optional(given, OPTIONS), out = outOf(options), filter = pushFilter(registry, options, ALL_LAYERS2, !1);
    return ignoreEnds(filter, registry, pose), i32[input + 104 >> 2] = handleOf(shape, "shape"), succeeded(core.hittest_world_sweep(liveWorld(registry), input, filter, hit), "query") > 0 ? readBodyHit(registry, hit, out) : null;
  } finally {
    pop(input);
  }
}
function sweepAll(registry, shape, pose, move, given) {
  let input = push(112 + POINTER), list2 = input + 112;
  try {
    writeSweep(input, pose, move);
    let filter = pushFilter(registry, optional(given, FILTER_ONLY), ALL_LAYERS2, !1);
    ignoreEnds(filter, registry, pose), i32[input + 104 >> 2] = handleOf(shape, "shape");
    let count = succeeded(core.hittest_world_sweep_all(liveWorld(registry), input, filter, list2), "query");
    return readHits(registry, i32[list2 >> 2], count);
  } finally {
    pop(input);
  }
}

// js/core/movement.js
var RULES = [
  "response",
  "up",
  "maxSlope",
  "stepHeight",
  "snap",
  "dropThrough",
  "nudge",
  "keepSpeed",
  "pushes",
  "turn",
  "restitution",
  "friction",
  "restSpeed"
], MOVE_OPTIONS = /* @__PURE__ */ known(...FILTER_OPTIONS, ...RULES, "out"), BULK_OPTIONS = /* @__PURE__ */ known(...FILTER_OPTIONS, ...RULES, "flags"), FITS_OPTIONS = /* @__PURE__ */ known(...FILTER_OPTIONS, "shape", "pose"), spareHits = /* @__PURE__ */ new WeakMap(), spareShoves = /* @__PURE__ */ new WeakMap();
function sparesOf(spares, out) {
  let kept = spares.get(out);
  return kept === void 0 && (kept = [], spares.set(out, kept)), kept;
}
function responseOf(name) {
  if (name === void 0 || name === "slide") return 0;
  if (name === "stop") return 1;
  if (name === "bounce") return 2;
  if (name === "push") return 3;
  let wanted = '"slide", "stop", "bounce" or "push"';
  throw typeof name == "string" ? new RangeError(`response must be ${wanted}, not ${show(name)}`) : wrongType("response", wanted, name);
}
function turnOf(turn, response) {
  let radians = number(turn, "turn", -1e3, 1e3);
  if (radians === 0 || response === "push") return radians;
  throw new RangeError('turn needs response: "push"; turn other bodies with setPose');
}
function writeBounce(input, { response, restitution = 1, friction = 0, restSpeed }) {
  if (response !== "bounce")
    throw new RangeError('restitution, friction and restSpeed need response: "bounce"');
  f64[input + 64 >> 3] = isCoordinate(restitution) && restitution >= 0 && restitution <= 1 ? restitution : number(restitution, "restitution", 0, 1), f64[input + 72 >> 3] = size(friction, "friction"), restSpeed === void 0 ? f64[input + 80 >> 3] = restitution === 1 ? 0 : 1 : f64[input + 80 >> 3] = size(restSpeed, "restSpeed");
}
function writeRules(input, options) {
  let { response, up, maxSlope, stepHeight, snap, dropThrough, nudge, keepSpeed, pushes, turn } = options;
  i32[input + 96 >> 2] = responseOf(response);
  let x = input + 16 >> 3;
  u8[input + 106] = up === void 0 ? 0 : 1, up === null ? (f64[x] = 0, f64[x + 1] = 0) : up !== void 0 && (writeVec(input + 16, up, "up"), Math.abs(f64[x]) + Math.abs(f64[x + 1]) <= 1e-100 && direction(up, "up"));
  let slope = input + 32 >> 3;
  maxSlope === void 0 ? f64[slope] = Math.PI / 4 : isCoordinate(maxSlope) && maxSlope >= 0 && maxSlope <= Math.PI / 2 ? f64[slope] = maxSlope : number(maxSlope, "maxSlope, in radians,", 0, Math.PI / 2), f64[input + 40 >> 3] = stepHeight === void 0 ? 0 : size(stepHeight, "stepHeight"), f64[input + 48 >> 3] = snap === void 0 ? 0 : size(snap, "snap"), f64[input + 56 >> 3] = nudge === void 0 ? 0 : size(nudge, "nudge"), f64[input + 88 >> 3] = turn === void 0 ? 0 : turnOf(turn, response), i32[input + 100 >> 2] = pushes === void 0 ? 0 : bits(pushes, "pushes"), u8[input + 104] = boolean(dropThrough, "dropThrough", !1) ? 1 : 0, u8[input + 105] = boolean(keepSpeed, "keepSpeed", !1) ? 1 : 0, options.restitution !== void 0 || options.friction !== void 0 || options.restSpeed !== void 0 ? writeBounce(input, options) : (f64[input + 64 >> 3] = 1, f64[input + 72 >> 3] = 0, f64[input + 80 >> 3] = 0);
}
function readShoved(registry, result, movement, isReused) {
  let count = i32[result + 28 >> 2], { shoved } = movement, kept = isReused ? sparesOf(spareShoves, movement) : shoved;
  for (let i = 0, at = i32[result + 20 >> 2]; i < count; i++, at += 56) {
    let body = (
      /** @type {Body<any>} */
      registry.bodies[i32[at + 48 >> 2]]
    );
    i === kept.length && kept.push({ body, point: { x: 0.5, y: 0.5 }, normal: { x: 0.5, y: 0.5 }, move: { x: 0.5, y: 0.5 } });
    let entry = kept[i];
    entry.body = body, entry.point = readVec(at + 0, entry.point), entry.normal = readVec(at + 16, entry.normal), entry.move = readVec(at + 32, entry.move), shoved[i] = entry;
  }
  shorten(shoved, count);
}
function readMovement(registry, result, movement, kept) {
  let count = i32[result + 32 >> 2], crushedCount = i32[result + 24 >> 2], crushed = (
    /** @type {Body<any>[]} */
    movement.crushed
  );
  crushedCount + crushed.length > 0 && readBodies(registry, i32[result + 16 >> 2], crushedCount, crushed);
  let velocity = readVec(result + 0, movement.velocity);
  movement.velocity !== velocity && (movement.velocity = velocity), movement.stuck = u8[result + 36] !== 0;
  let { hits } = movement, ground = null, wall = null, ceiling = null;
  for (let i = 0, at = result + 40; i < count; i++, at += 72) {
    let hit = readBodyHit(registry, at + 0, i < kept.length ? kept[i] : void 0);
    i >= kept.length && kept.push(hit), (i >= hits.length || hits[i] !== hit) && (hits[i] = hit);
    let side = i32[at + 64 >> 2];
    side === 0 ? ground = hit : side === 1 ? wall = hit : side === 2 && (ceiling = hit);
  }
  movement.ground !== ground && (movement.ground = ground), movement.wall !== wall && (movement.wall = wall), movement.ceiling !== ceiling && (movement.ceiling = ceiling), shorten(hits, count);
}
function prepare(out) {
  Array.isArray(out.hits) || (out.hits = []), (!Array.isArray(out.crushed) || /** @type {unknown} */
  out.crushed === out.hits) && (out.crushed = []);
  let shoved = (
    /** @type {unknown} */
    out.shoved
  );
  return (!Array.isArray(shoved) || shoved === out.hits || shoved === out.crushed) && (out.shoved = []), sparesOf(spareHits, out);
}
function moveBody(registry, body, dx, dy, given) {
  let options = optional(given, MOVE_OPTIONS), input = push(4832), result = input + 112;
  try {
    f64[input + 0 >> 3] = isCoordinate(dx) ? dx : number(dx, "dx"), f64[(input + 0 >> 3) + 1] = isCoordinate(dy) ? dy : number(dy, "dy"), writeRules(input, options);
    let out = outOf(options), movement = out ?? {
      hits: [],
      ground: null,
      wall: null,
      ceiling: null,
      velocity: { x: 0.5, y: 0.5 },
      crushed: [],
      shoved: [],
      stuck: !1
    }, kept = out ? prepare(out) : movement.hits, filter = pushFilter(registry, options, body._collidesWith, !1);
    liveWorld(registry);
    let status = core.hittest_world_move(worldOf(body, "body"), body._id, input, filter, result);
    return status === -6 && (number(body.x + dx, "body.x + dx"), number(body.y + dy, "body.y + dy")), status < 0 && succeeded(status, "moveAndCollide"), readMovement(registry, result, movement, kept), i32[result + 28 >> 2] + movement.shoved.length > 0 && readShoved(registry, result, movement, out !== void 0), movement;
  } finally {
    pop(input);
  }
}
function checkFlags(flags, count) {
  if (flags !== void 0) {
    if (typedArrayName(flags) !== "Uint8Array") throw wrongType("options.flags", "a Uint8Array", flags);
    if (flags.length < count)
      throw new RangeError(
        `options.flags must have room for ${count} ids, but has a length of ${flags.length}`
      );
  }
}
function refuseEntry(registry, ids, moves, index) {
  let [dx, dy] = [2 * index, 2 * index + 1].map((at) => number(moves[at], `moves[${at}]`)), body = registry.bodies[ids[index]];
  if (!body?._world) throw noSuchBody(ids, index);
  number(body.x + dx, `the x of ids[${index}] + moves[${2 * index}]`), number(body.y + dy, `the y of ids[${index}] + moves[${2 * index + 1}]`);
}
function moveMany(registry, ids, moves, given) {
  let options = optional(given, BULK_OPTIONS), input = push(132), batch = input + 112;
  try {
    writeRules(input, options);
    let { flags, collidesWith } = options, filter = pushFilter(registry, options, 0, !1), count = countOf(ids), doubles = holdsDoubles(moves, "moves");
    checkLength(moves, "moves", count, 2), checkFlags(flags, count);
    let world = liveWorld(registry);
    if (count === 0) return;
    let movesAt = bulkBuffer(moves.byteLength + 5 * count, "moveMany"), idsAt = movesAt + moves.byteLength, flagsAt = idsAt + 4 * count, first = movesAt / moves.BYTES_PER_ELEMENT;
    (doubles ? f64 : f32).set(moves, first), u32.set(ids, idsAt >> 2), i32[batch + 0 >> 2] = idsAt, i32[batch + 4 >> 2] = movesAt, i32[batch + 8 >> 2] = flagsAt, i32[batch + 12 >> 2] = count, u8[batch + 16] = doubles ? 1 : 0, u8[batch + 17] = collidesWith === void 0 ? 1 : 0;
    let done = succeeded(core.hittest_world_move_many(world, batch, input, filter), "moveMany");
    if (done < count && refuseEntry(registry, ids, moves, done), copyOut(movesAt, moves), flags) for (let i = 0; i < count; i++) flags[i] = u8[flagsAt + i];
  } finally {
    pop(input);
  }
}
function fits(registry, body, given) {
  let options = optional(given, FITS_OPTIONS), top2 = push(0);
  try {
    let { shape, pose } = options, poseAt = pose === void 0 ? 0 : pushPose(pose, "options.pose"), filter = pushFilter(registry, options, body._collidesWith, !1);
    ignoreEnds(filter, registry, pose);
    let handle = shape === void 0 ? 0 : handleOf(shape, "options.shape");
    liveWorld(registry);
    let answer = core.hittest_world_fits(worldOf(body, "body"), body._id, handle, poseAt, filter);
    return succeeded(answer, "fits") === 1;
  } finally {
    pop(top2);
  }
}

// js/core/sight.js
var SIGHT_OPTIONS = /* @__PURE__ */ known(...FILTER_OPTIONS), MANY_OPTIONS = /* @__PURE__ */ known(...FILTER_OPTIONS, "ids", "normals"), NEAREST_OPTIONS = /* @__PURE__ */ known(...FILTER_OPTIONS, "within"), LIGHT_OPTIONS = /* @__PURE__ */ known(...FILTER_OPTIONS, "tolerance", "direction", "angle"), ALL_LAYERS3 = -1;
function lineOfSight(registry, from, to, given) {
  let start2 = push(0);
  try {
    let ray = pushRay(from, to), filter = pushFilter(registry, optional(given, SIGHT_OPTIONS), ALL_LAYERS3, !1);
    return ignoreEnds(filter, registry, from, to), core.hittest_world_line_of_sight(liveWorld(registry), ray, filter) > 0;
  } finally {
    pop(start2);
  }
}
function roomFor(array, name, length) {
  if (array === void 0) return 0;
  if (array.length !== length)
    throw new RangeError(`${name} must have a length of ${length} for these rays, but has ${array.length}`);
  return 8 * Math.ceil(array.byteLength / 8);
}
function raycastMany(registry, rays, times, given) {
  let batch = push(24);
  try {
    let options = optional(given, MANY_OPTIONS), { ids, normals } = options, doubles = holdsDoubles(rays, "rays");
    if (u8[batch + 20] = doubles ? 1 : 0, u8[batch + 21] = holdsDoubles(times, "times") ? 1 : 0, u8[batch + 22] = normals !== void 0 && holdsDoubles(normals, "normals") ? 1 : 0, ids !== void 0 && typedArrayName(ids) !== "Uint32Array")
      throw wrongType("ids", "a Uint32Array", ids);
    let filter = pushFilter(registry, options, ALL_LAYERS3, !1);
    if (rays.length % 4 !== 0)
      throw new RangeError(`rays must hold four numbers for each ray, but has a length of ${rays.length}`);
    let count = rays.length / 4, toTimes = rays.byteLength, toNormals = toTimes + roomFor(times, "times", count), toIds = toNormals + roomFor(normals, "normals", 2 * count), bytes = toIds + roomFor(ids, "ids", count), world = liveWorld(registry);
    if (count === 0) return 0;
    let address = bulkBuffer(bytes, "raycastMany");
    doubles ? f64.set(rays, address >> 3) : f32.set(rays, address >> 2), i32[batch + 0 >> 2] = address, i32[batch + 4 >> 2] = address + toTimes, i32[batch + 8 >> 2] = normals === void 0 ? 0 : address + toNormals, i32[batch + 12 >> 2] = ids === void 0 ? 0 : address + toIds, i32[batch + 16 >> 2] = count;
    let hits = core.hittest_world_raycast_many(world, batch, filter);
    if (hits < 0) {
      let bad = rays.findIndex((value) => !(Math.abs(value) <= 1e9));
      number(rays[bad], `rays[${bad}]`);
    }
    if (copyOut(address + toTimes, times), normals !== void 0 && copyOut(address + toNormals, normals), ids !== void 0) for (let i = 0, at = address + toIds >> 2; i < count; i++) ids[i] = i32[at + i];
    return hits;
  } finally {
    pop(batch);
  }
}
function nearest(registry, point2, given) {
  let range = push(88), found2 = range + 56;
  try {
    writeVec(range + 0, point2, "point");
    let options = optional(given, NEAREST_OPTIONS), { within = Number.POSITIVE_INFINITY } = options;
    f64[range + 16 >> 3] = number(within, "within", 0, Number.POSITIVE_INFINITY);
    let filter = pushFilter(registry, options, ALL_LAYERS3, !0);
    return ignoreEnds(filter, registry, point2), core.hittest_world_nearest(liveWorld(registry), range, filter, found2) === 0 ? null : {
      body: (
        /** @type {Body<any>} */
        registry.bodies[i32[found2 + 24 >> 2]]
      ),
      distance: f64[found2 + 0 >> 3],
      point: readVec(found2 + 8)
    };
  } finally {
    pop(range);
  }
}
function visibility(registry, from, radius, given) {
  let range = push(56 + POINTER), list2 = range + 56;
  try {
    writeVec(range + 0, from, "from"), f64[range + 16 >> 3] = size(radius, "radius");
    let options = optional(given, LIGHT_OPTIONS), { tolerance = 0.25, direction: direction2 = 0, angle } = options;
    f64[range + 24 >> 3] = positive(tolerance, "tolerance"), f64[range + 32 >> 3] = finite(direction2, "direction"), f64[range + 40 >> 3] = angle === void 0 ? 0 : opening(angle, "angle"), u8[range + 48] = angle === void 0 ? 0 : 1;
    let filter = pushFilter(registry, options, ALL_LAYERS3, !1);
    ignoreEnds(filter, registry, from);
    let count = core.hittest_world_visibility(liveWorld(registry), range, filter, list2);
    if (count === -15)
      throw new RangeError(
        `visibility: the outline passes the limit of ${1048576} corners, or of ${33554432} steps. Use a smaller radius or a larger tolerance`
      );
    let outline = [], end2 = 2 * succeeded(count, "visibility");
    for (let i = 0, first = i32[list2 >> 2] >> 3; i < end2; i++) outline.push(f64[first + i]);
    return outline;
  } finally {
    pop(range);
  }
}

// js/core/snapshot.js
var OPTIONS2 = /* @__PURE__ */ known("out"), PAGE_SIZE = 1 << PAGE_BITS;
function take(hold) {
  if (hold.snapshots++ === 0) for (let shape of hold.shapes) shape._holders++;
}
function drop(hold) {
  if (--hold.snapshots === 0) for (let shape of hold.shapes) letGo(shape);
}
function release2(holdings) {
  core.hittest_snapshot_free(holdings.handle), holdings.handle = 0;
  for (let hold of holdings.holds.splice(0)) drop(hold);
}
var forgotten2 = /* @__PURE__ */ new FinalizationRegistry(release2), Snapshot = class {
  /** @param {Registry} registry */
  constructor(registry) {
    let handle = core.hittest_snapshot();
    if (handle === 0) throw refusal(-1, "snapshot");
    this._registry = registry, this._holdings = { handle, holds: [] }, this._steps = 0, this._ids = 0, this._pages = [], this._leaving = [], this._gone = [], forgotten2.register(this, this._holdings, this);
  }
  dispose() {
    this._holdings.handle !== 0 && (forgotten2.unregister(this), release2(this._holdings), this._pages = this._leaving = this._gone = []);
  }
  [DISPOSE]() {
    this.dispose();
  }
  toJSON() {
    return { steps: this._steps, disposed: this._holdings.handle === 0 };
  }
};
function ownSnapshot(registry, snapshot, name) {
  if (!(snapshot instanceof Snapshot)) throw wrongType(name, "a snapshot", snapshot);
  if (snapshot._registry !== registry) throw new TypeError(`${name} belongs to another world`);
  if (snapshot._holdings.handle === 0) throw new TypeError(`${name} has been disposed`);
  return snapshot;
}
function saveRemoved(removed, list2) {
  if (shorten(list2, 0), removed.size > 0) for (let body of removed.values()) list2.push(body._save());
}
function pageOf(bodies, index) {
  let records = bodies.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE).map((body) => body?._save()), shapes = [];
  for (let record of records) record && record.shape !== shapes.at(-1) && shapes.push(record.shape);
  return { records, hold: { snapshots: 0, shapes } };
}
function saveBodies(snapshot, { bodies, pages }) {
  let saved = snapshot._pages, { holds } = snapshot._holdings, count = Math.ceil(bodies.length / PAGE_SIZE);
  for (let index = 0; index < count; index++) {
    let page = pages[index] ?? pageOf(bodies, index);
    index < saved.length && saved[index] === page || (take(page.hold), index < saved.length && drop(holds[index]), pages[index] = saved[index] = page, holds[index] = page.hold);
  }
  for (shorten(saved, count); holds.length > count; ) drop(
    /** @type {Hold} */
    holds.pop()
  );
  snapshot._ids = bodies.length;
}
function laterBodies({ _pages: saved }, { bodies, pages }) {
  let later;
  for (let index = 0; index * PAGE_SIZE < bodies.length; index++) {
    let page = index < saved.length ? saved[index] : void 0;
    if (!(page !== void 0 && page === pages[index]))
      for (let id = index * PAGE_SIZE, end2 = Math.min(id + PAGE_SIZE, bodies.length); id < end2; id++) {
        let body = bodies[id];
        body === void 0 || page?.records[id % PAGE_SIZE]?.body === body || (later ??= [], later.push({ body, pose: body._pose() }));
      }
  }
  return later;
}
function restoreBodies({ _pages: saved, _ids: ids }, { bodies, pages }) {
  shorten(bodies, ids), shorten(pages, saved.length);
  for (let index = 0; index < saved.length; index++) {
    let page = saved[index];
    if (!(index < pages.length && pages[index] === page)) {
      for (let id = index * PAGE_SIZE, end2 = Math.min(id + PAGE_SIZE, ids); id < end2; id++) {
        let record = page.records[id % PAGE_SIZE];
        record?.body._restore(record), bodies[id] = record?.body;
      }
      pages[index] = page;
    }
  }
}
function takeSnapshot(registry, pairs, options) {
  let { out } = optional(options, OPTIONS2), world = liveWorld(registry), snapshot = out === void 0 ? new Snapshot(registry) : ownSnapshot(registry, out, "options.out"), status = core.hittest_world_save(world, snapshot._holdings.handle);
  return status < 0 && out === void 0 && snapshot.dispose(), succeeded(status, "snapshot"), snapshot._steps = registry.steps, saveBodies(snapshot, registry), saveRemoved(pairs.leaving, snapshot._leaving), saveRemoved(pairs.gone, snapshot._gone), snapshot;
}
function restoreRemoved(removed, list2) {
  removed.size > 0 && removed.clear();
  for (let i = 0; i < list2.length; i++) {
    let { body } = list2[i];
    body._restore(list2[i]), removed.set(body._id, body);
  }
}
function restore(registry, pairs, given) {
  let world = liveWorld(registry), snapshot = ownSnapshot(registry, given, "snapshot");
  if (pairs.visitors > 0) throw new TypeError("restore must not be called from a visitor of the same world");
  let later = laterBodies(snapshot, registry), status = core.hittest_world_restore(world, snapshot._holdings.handle);
  if (registry.positions = core.hittest_world_positions(world) >> 3, pairs.refresh(), succeeded(status, "restore"), later) for (let { body, pose } of later) body._leave(pose);
  restoreBodies(snapshot, registry), registry.steps = snapshot._steps, restoreRemoved(pairs.leaving, snapshot._leaving), restoreRemoved(pairs.gone, snapshot._gone);
}
function checksum(registry) {
  let result = push(4);
  try {
    return succeeded(core.hittest_world_checksum(liveWorld(registry), result), "checksum"), u32[result >> 2];
  } finally {
    pop(result);
  }
}

// js/core/world.js
var WORLD_OPTIONS = /* @__PURE__ */ known("touching", "up"), BODY_OPTIONS = /* @__PURE__ */ known(
  "data",
  "layer",
  "collidesWith",
  "enabled",
  "static",
  "fast",
  "turning",
  "sensor",
  "oneWay",
  "weight",
  "group"
), REUSING = /* @__PURE__ */ known("out");
function free(handle) {
  core.hittest_world_free(handle), core.free_buffers();
}
var forgotten3 = /* @__PURE__ */ new FinalizationRegistry((handle) => {
  live.bodies -= core.hittest_world_size(handle), free(handle);
}), World = class {
  /** @param {WorldOptions} [options] */
  constructor(options) {
    let { touching, up = { x: 0, y: -1 } } = optional(options, WORLD_OPTIONS), { x, y } = up === null ? ORIGIN : direction(up, "up"), handle = load().hittest_world(boolean(touching, "touching", !1) ? 1 : 0, x, y);
    if (handle === 0) throw refusal(-1, "World");
    this._registry = { handle, steps: 0, positions: 0, bodies: [], pages: [] }, this._pairs = new Pairs(this._registry), forgotten3.register(this._registry, handle, this._registry);
  }
  /**
   * Swaps this new, empty world's core for one that has been read from bytes.
   * @param {number} handle
   */
  _become(handle) {
    let registry = this._registry;
    forgotten3.unregister(registry), core.hittest_world_free(registry.handle), forgotten3.register(registry, handle, registry), registry.handle = handle, registry.positions = core.hittest_world_positions(handle) >> 3, this._pairs.refresh();
  }
  get size() {
    let { handle } = this._registry;
    return handle === 0 ? 0 : core.hittest_world_size(handle);
  }
  /**
   * @param {Shape} shape
   * @param {Pose} pose
   * @param {Partial<BodyState<T>>} [options]
   * @returns {AnyBody<T>}
   */
  add(shape, pose = ORIGIN, options) {
    let registry = this._registry, body = (
      /** @type {Body<T>} */
      new Body(registry, optional(options, BODY_OPTIONS))
    ), state = body._pushOptions();
    try {
      let poseAt = pushPose(pose, "pose"), own = usable(shape, "shape");
      body._join(
        succeeded(core.hittest_world_add(liveWorld(registry), own._handle, poseAt, state), "add"),
        own
      );
    } finally {
      pop(state);
    }
    return registry.positions = core.hittest_world_positions(registry.handle) >> 3, body;
  }
  /** @param {AnyBody<T>} body */
  remove(body) {
    let own = ownBody(this._registry, body, "body");
    own.removed || (own._born < this._registry.steps && this._pairs.leaving.set(own._id, own), own._leave(), core.hittest_world_remove(this._registry.handle, own._id));
  }
  clear() {
    for (let body of this) this.remove(body);
  }
  /**
   * @param {number} id
   * @returns {AnyBody<T> | undefined}
   */
  body(id) {
    if (liveWorld(this._registry), typeof id != "number") throw wrongType("id", "a number", id);
    return this._registry.bodies[id];
  }
  /** @returns {Iterator<AnyBody<T>>} */
  *[Symbol.iterator]() {
    liveWorld(this._registry);
    let { bodies } = this._registry;
    for (let id = 0, end2 = bodies.length; id < end2; id++) {
      let body = bodies[id];
      body !== void 0 && (yield body);
    }
  }
  /**
   * @param {Uint32Array} ids
   * @param {Float32Array | Float64Array} xy
   */
  setPositions(ids, xy) {
    setPositions(this._registry, ids, xy);
  }
  /**
   * @param {Uint32Array} ids
   * @param {Float32Array | Float64Array} xy
   */
  getPositions(ids, xy) {
    getPositions(this._registry, ids, xy);
  }
  /**
   * @param {Uint32Array} ids
   * @param {Float32Array | Float64Array} poses
   */
  setPoses(ids, poses) {
    setPoses(this._registry, ids, poses);
  }
  /** @returns {number} */
  step() {
    return this._pairs.step();
  }
  /**
   * @param {PairVisitor<T>} visit
   * @param {Between} [between]
   */
  eachPair(visit, between) {
    this._pairs.each(walkPairs, visit, between);
  }
  /**
   * @param {(a: AnyBody<T>, b: AnyBody<T>, time: number) => void} visit
   * @param {Between} [between]
   */
  eachBegin(visit, between) {
    this._pairs.each(walkBegins, visit, between);
  }
  /**
   * @param {PairVisitor<T>} visit
   * @param {Between} [between]
   */
  eachEnd(visit, between) {
    this._pairs.each(walkEnds, visit, between);
  }
  /**
   * @param {Uint32Array} [out]
   * @returns {Uint32Array}
   */
  pairIds(out) {
    return this._pairs.ids(out);
  }
  /**
   * @param {Float64Array} [out]
   * @returns {Float64Array}
   */
  contacts(out) {
    return contacts(this._registry, this._pairs.count, out);
  }
  /**
   * @param {{ between?: Between, passes?: number }} [options]
   * @returns {number}
   */
  separate(options) {
    return separate(this._registry, options);
  }
  /**
   * @param {AnyBody<T>} a
   * @param {AnyBody<T>} b
   * @param {Reusing<Contact>} [options]
   * @returns {Contact | null}
   */
  contact(a, b, options) {
    let out = outOf(optional(options, REUSING)), world = liveWorld(this._registry);
    worldOf(ownBody(this._registry, a, "body a"), "body a"), worldOf(ownBody(this._registry, b, "body b"), "body b");
    let result = push(56);
    try {
      return core.hittest_world_contact(world, a.id, b.id, result) > 0 ? readContact(result, out) : null;
    } finally {
      pop(result);
    }
  }
  /**
   * @param {AnyBody<T>} a
   * @param {AnyBody<T>} b
   * @param {Reusing<Hit>} [options]
   * @returns {Hit | null}
   */
  impact(a, b, options) {
    let out = outOf(optional(options, REUSING)), world = liveWorld(this._registry), first = this._pairs.wasInStep(ownBody(this._registry, a, "body a")), second = this._pairs.wasInStep(ownBody(this._registry, b, "body b"));
    if (!first || !second) return null;
    let result = push(64);
    try {
      return succeeded(core.hittest_world_impact(world, a.id, b.id, result), "impact") > 0 ? readHit(result, out) : null;
    } finally {
      pop(result);
    }
  }
  /**
   * @param {Shape} shape
   * @param {Pose} pose
   * @param {Filter<T> & Reusing<AnyBody<T>[]>} [options]
   * @returns {AnyBody<T>[]}
   */
  query(shape, pose, options) {
    return query(this._registry, shape, pose, options);
  }
  /**
   * @param {Vec} point
   * @param {Filter<T> & Reusing<AnyBody<T>[]>} [options]
   * @returns {AnyBody<T>[]}
   */
  pick(point2, options) {
    return pick(this._registry, point2, options);
  }
  /**
   * @param {Vec} from
   * @param {Vec} to
   * @param {Filter<T> & Reusing<BodyHit<T>>} [options]
   * @returns {BodyHit<T> | null}
   */
  raycast(from, to, options) {
    return raycast(this._registry, from, to, options);
  }
  /**
   * @param {Vec} from
   * @param {Vec} to
   * @param {Filter<T>} [options]
   * @returns {BodyHit<T>[]}
   */
  raycastAll(from, to, options) {
    return raycastAll(this._registry, from, to, options);
  }
  /**
   * @param {Float32Array | Float64Array} rays
   * @param {Float32Array | Float64Array} times
   * @param {Filter<T> & { ids?: Uint32Array, normals?: Float32Array | Float64Array }} [options]
   * @returns {number}
   */
  raycastMany(rays, times, options) {
    return raycastMany(this._registry, rays, times, options);
  }
  /**
   * @param {Vec} from
   * @param {Vec} to
   * @param {Filter<T>} [options]
   * @returns {boolean}
   */
  lineOfSight(from, to, options) {
    return lineOfSight(this._registry, from, to, options);
  }
  /**
   * @param {Vec} point
   * @param {Filter<T> & { within?: number }} [options]
   * @returns {{ body: AnyBody<T>, distance: number, point: Vec } | null}
   */
  nearest(point2, options) {
    return nearest(this._registry, point2, options);
  }
  /**
   * @param {Vec} from
   * @param {number} radius
   * @param {Filter<T> & { tolerance?: number, direction?: number, angle?: number }} [options]
   * @returns {number[]}
   */
  visibility(from, radius, options) {
    return visibility(this._registry, from, radius, options);
  }
  /**
   * @param {Shape} shape
   * @param {Pose} pose
   * @param {Move} move
   * @param {Filter<T> & Reusing<BodyHit<T>>} [options]
   * @returns {BodyHit<T> | null}
   */
  sweep(shape, pose, move, options) {
    return sweep(this._registry, shape, pose, move, options);
  }
  /**
   * @param {Shape} shape
   * @param {Pose} pose
   * @param {Move} move
   * @param {Filter<T>} [options]
   * @returns {BodyHit<T>[]}
   */
  sweepAll(shape, pose, move, options) {
    return sweepAll(this._registry, shape, pose, move, options);
  }
  /**
   * @param {AnyBody<T>} body
   * @param {number} dx
   * @param {number} dy
   * @param {MoveOptions<T> & Reusing<Movement<T>>} [options]
   * @returns {Movement<T>}
   */
  moveAndCollide(body, dx, dy, options) {
    return moveBody(this._registry, ownBody(this._registry, body, "body"), dx, dy, options);
  }
  /**
   * @param {Uint32Array} ids
   * @param {Float32Array | Float64Array} moves
   * @param {MoveOptions<T> & { flags?: Uint8Array }} [options]
   */
  moveMany(ids, moves, options) {
    moveMany(this._registry, ids, moves, options);
  }
  /**
   * @param {AnyBody<T>} body
   * @param {Filter<T> & { shape?: Shape, pose?: Pose }} [options]
   */
  fits(body, options) {
    return fits(this._registry, ownBody(this._registry, body, "body"), options);
  }
  /**
   * @param {Reusing<Snapshot>} [options]
   * @returns {Snapshot}
   */
  snapshot(options) {
    return (
      /** @type {Snapshot} */
      /** @type {unknown} */
      takeSnapshot(this._registry, this._pairs, options)
    );
  }
  /** @param {Snapshot} snapshot */
  restore(snapshot) {
    restore(this._registry, this._pairs, snapshot);
  }
  /** @returns {number} */
  checksum() {
    return checksum(this._registry);
  }
  /** @returns {object} */
  toJSON() {
    return { size: this.size };
  }
  [INSPECT]() {
    return labelled("World", this.toJSON());
  }
  dispose() {
    let registry = this._registry;
    if (registry.handle !== 0) {
      for (let body of registry.bodies) body?._leave();
      forgotten3.unregister(registry), free(registry.handle), registry.handle = 0, registry.bodies = [], registry.pages = [], this._pairs = new Pairs(registry);
    }
  }
  [DISPOSE]() {
    this.dispose();
  }
};

// js/core/stored-world.js
function bodyWith(registry, at) {
  let flags = i32[at + 32 >> 2], oneWay = readVec(at + 0), body = new Body(registry, {
    layer: (flags & 32 ? i32 : u32)[at + 36 >> 2],
    collidesWith: (flags & 64 ? i32 : u32)[at + 40 >> 2],
    weight: f64[at + 16 >> 3],
    group: f64[at + 24 >> 3]
  });
  return body._options = flags & -97, body._oneWay = oneWay.x === 0 && oneWay.y === 0 ? null : Object.freeze(oneWay), body;
}
function lostShape() {
  let point2 = circle(0);
  return point2.dispose(), point2;
}
function addBodies({ _registry: registry, _pairs: pairs }, shapeOf) {
  let info = push(64);
  for (let id = 0; core.hittest_world_describe_id(registry.handle, id, info); id++) {
    let removed = u8[info + 63];
    if (registry.bodies[id] = void 0, !removed && !u8[info + 60]) continue;
    let handle = i32[info + 56 >> 2], shape = handle === 0 ? lostShape() : shapeOf(handle);
    registry.steps = u8[info + 61];
    let body = bodyWith(registry, info + 0);
    if (registry.steps |= u8[info + 62], removed) {
      let position = readVec(8 * (registry.positions + 2 * id));
      body._leftAs(id, shape, { ...position, rotation: f64[info + 48 >> 3] }), pairs.leaving.set(id, body);
    } else
      body._join(id, shape);
  }
  registry.steps = 1;
}
function addGone({ _registry: registry, _pairs: pairs }) {
  pairs.findEvents("fromBytes");
  for (let i = 0; i < pairs.eventCount; i++)
    for (let [field, layer] of [
      [0, 16],
      [4, 20]
    ]) {
      let event = 4 * pairs.events + i * 40, id = i32[event + 0 + field >> 2];
      if (registry.bodies[id]?._born === 0 || pairs.leaving.has(id) || pairs.gone.has(id)) continue;
      let body = new Body(registry, { layer: u32[event + layer >> 2] });
      body._leftAs(id, lostShape(), { x: 0, y: 0, rotation: 0 }), pairs.gone.set(id, body);
    }
}
function readWorld(at, length, shapeOf) {
  let world = new World();
  try {
    return world._become(construct("bytes", (made) => core.hittest_world_from_bytes(at, length, made))), framed(() => addBodies(world, shapeOf)), addGone(world), world;
  } catch (error) {
    throw world.dispose(), error;
  }
}

// js/core/bytes.js
function written(write) {
  return framed(() => {
    let pointer = push(POINTER), length = succeeded(write(pointer), "toBytes"), at = i32[pointer >> 2];
    try {
      return u8.slice(at, at + length);
    } finally {
      core.hittest_free(at);
    }
  });
}
function toBytes(thing) {
  if (thing instanceof World) {
    let world = liveWorld(thing._registry);
    return written((pointer) => core.hittest_world_to_bytes(world, pointer));
  }
  if (!(thing instanceof BaseShape)) throw wrongType("thing", "a shape or a world", thing);
  let handle = handleOf(thing, "thing");
  return written((pointer) => core.hittest_shape_to_bytes(handle, pointer));
}
function adopt(handle, adopted) {
  let shape = adopted.get(handle);
  if (shape) return shape;
  let type = core.hittest_shape_type(handle);
  return type === 8 ? shape = adoptMask(handle) : shape = (type === 9 ? adoptGrid : adoptFigure)(handle, (child) => adopt(child, adopted)), core.hittest_shape_retain(handle), adopted.set(handle, shape), shape;
}
function readShape(at, length, shapeOf) {
  let handle = construct("bytes", (made) => core.hittest_shape_from_bytes(at, length, made));
  try {
    return (
      /** @type {Shape} */
      /** @type {unknown} */
      shapeOf(handle)
    );
  } finally {
    core.hittest_shape_release(handle);
  }
}
function read(at, length) {
  let content = succeeded(core.hittest_bytes_content(at, length), "bytes"), adopted = /* @__PURE__ */ new Map(), thing;
  try {
    return thing = (content === 2 ? readWorld : readShape)(
      at,
      length,
      (handle) => adopt(handle, adopted)
    ), /** @type {Shape | AnyWorld<unknown>} */
    thing;
  } finally {
    for (let shape of adopted.values()) shape !== thing && shape.dispose();
  }
}
function fromBytes(bytes) {
  let isBuffer = /ArrayBuffer]$/.test(Object.prototype.toString.call(bytes));
  if (!isBuffer && typedArrayName(bytes) !== "Uint8Array")
    throw wrongType("bytes", "a Uint8Array or an ArrayBuffer", bytes);
  if (bytes.byteLength === 0) throw refusal(-12, "bytes");
  let view = isBuffer ? new Uint8Array(bytes) : (
    /** @type {Uint8Array} */
    bytes
  ), { length } = view;
  if (length > 268435456) throw refusal(-14, "bytes");
  return withBlock(length, "bytes", (at) => (u8.set(view, at), read(at, length)));
}

// js/core/queries.js
var RULE = /* @__PURE__ */ known("touching"), OUT = /* @__PURE__ */ known("out"), RULE_AND_OUT = /* @__PURE__ */ known("touching", "out");
function isObject(vector) {
  return typeof vector == "object" && vector !== null;
}
function writePoses(input, poseA, poseB, touching) {
  writePose(input + 0, poseA, "poseA"), writePose(input + 80, poseB, "poseB"), u8[input + 216] = touching;
}
function writeMoves(input, moveA, moveB) {
  writeVec(input + 160, moveA, "moveA"), writeVec(input + 176, moveB, "moveB");
}
function writeShapes(input, a, b) {
  i32[input + 208 >> 2] = handleOf(a, "shape a"), i32[input + 212 >> 2] = handleOf(b, "shape b");
}
function found(status) {
  return (status < 0 ? succeeded(status, "query") : status) > 0;
}
function overlaps(a, poseA, b, poseB, options) {
  let touching = touchingOf(options, RULE);
  if (isRigid(poseA) && isRigid(poseB)) {
    let { x: ax, y: ay, rotation: angleA = 0 } = poseA, { x: bx, y: by, rotation: angleB = 0 } = poseB;
    if (areNumbers(ax, ay, angleA) && areNumbers(bx, by, angleB)) {
      let first = handleOf(a, "shape a"), second = handleOf(b, "shape b"), status = core.hittest_overlaps_rigid(first, ax, ay, angleA, second, bx, by, angleB, touching);
      if (status >= 0) return status > 0;
    }
  }
  return overlapsInAnyPose(a, poseA, b, poseB, touching);
}
function overlapsInAnyPose(a, poseA, b, poseB, touching) {
  let input = push(224);
  try {
    return writePoses(input, poseA, poseB, touching), writeShapes(input, a, b), found(core.hittest_overlaps(input));
  } finally {
    pop(input);
  }
}
function contains(shape, pose, point2) {
  if (isRigid(pose) && isObject(point2)) {
    let { x, y, rotation = 0 } = pose, { x: pointX, y: pointY } = point2;
    if (areNumbers(x, y, rotation) && areNumbers(pointX, pointY, 0)) {
      let status = core.hittest_contains_rigid(handleOf(shape, "shape"), x, y, rotation, pointX, pointY);
      if (status >= 0) return status > 0;
    }
  }
  return containsInAnyPose(shape, pose, point2);
}
function containsInAnyPose(shape, pose, point2) {
  let frame = push(0);
  try {
    let poseAt = pushPose(pose, "pose"), pointAt = pushVec(point2, "point");
    return succeeded(core.hittest_contains(handleOf(shape, "shape"), poseAt, pointAt), "contains") > 0;
  } finally {
    pop(frame);
  }
}
function contact(a, poseA, b, poseB, options) {
  let touching = touchingOf(options, RULE_AND_OUT), out = outOf(options);
  if (isRigid(poseA) && isRigid(poseB)) {
    let { x: ax, y: ay, rotation: angleA = 0 } = poseA, { x: bx, y: by, rotation: angleB = 0 } = poseB;
    if (areNumbers(ax, ay, angleA) && areNumbers(bx, by, angleB)) {
      let first = handleOf(a, "shape a"), second = handleOf(b, "shape b"), result = push(56);
      try {
        let status = core.hittest_contact_rigid(
          first,
          ax,
          ay,
          angleA,
          second,
          bx,
          by,
          angleB,
          touching,
          result
        );
        if (status >= 0) return status > 0 ? readContact(result, out) : null;
      } finally {
        pop(result);
      }
    }
  }
  return contactInAnyPose(a, poseA, b, poseB, touching, out);
}
function contactInAnyPose(a, poseA, b, poseB, touching, out) {
  let input = push(280), result = input + 224;
  try {
    return writePoses(input, poseA, poseB, touching), writeShapes(input, a, b), found(core.hittest_contact(input, result)) ? readContact(result, out) : null;
  } finally {
    pop(input);
  }
}
function distance(a, poseA, b, poseB, options) {
  let out = outOf(optional(options, OUT));
  if (isRigid(poseA) && isRigid(poseB)) {
    let { x: ax, y: ay, rotation: angleA = 0 } = poseA, { x: bx, y: by, rotation: angleB = 0 } = poseB;
    if (areNumbers(ax, ay, angleA) && areNumbers(bx, by, angleB)) {
      let first = handleOf(a, "shape a"), second = handleOf(b, "shape b"), result = push(40);
      try {
        if (core.hittest_distance_rigid(first, ax, ay, angleA, second, bx, by, angleB, result) >= 0) return readGap(result, out);
      } finally {
        pop(result);
      }
    }
  }
  return distanceInAnyPose(a, poseA, b, poseB, out);
}
function readGap(at, out = { distance: 0.5, pointA: { x: 0.5, y: 0.5 }, pointB: { x: 0.5, y: 0.5 } }) {
  out.distance = f64[at + 0 >> 3];
  let pointA = readVec(at + 8, out.pointA), pointB = readVec(at + 24, out.pointB === pointA ? void 0 : out.pointB);
  return out.pointA !== pointA && (out.pointA = pointA), out.pointB !== pointB && (out.pointB = pointB), out;
}
function distanceInAnyPose(a, poseA, b, poseB, out) {
  let input = push(264), result = input + 224;
  try {
    return writePoses(input, poseA, poseB, 0), writeShapes(input, a, b), found(core.hittest_distance(input, result)), readGap(result, out);
  } finally {
    pop(input);
  }
}
function raycast2(shape, pose, from, to, options) {
  let out = outOf(optional(options, OUT));
  if (isRigid(pose) && isObject(from) && isObject(to)) {
    let { x, y, rotation = 0 } = pose, { x: fromX, y: fromY } = from, { x: toX, y: toY } = to;
    if (areNumbers(x, y, rotation) && areNumbers(fromX, fromY, 0) && areNumbers(toX, toY, 0)) {
      let handle = handleOf(shape, "shape"), result = push(64);
      try {
        let status = core.hittest_raycast_rigid(handle, x, y, rotation, fromX, fromY, toX, toY, result);
        if (status >= 0) return status > 0 ? readHit(result, out) : null;
      } finally {
        pop(result);
      }
    }
  }
  return raycastInAnyPose(shape, pose, from, to, out);
}
function raycastInAnyPose(shape, pose, from, to, out) {
  let result = push(64);
  try {
    let poseAt = pushPose(pose, "pose"), ray = pushRay(from, to), status = core.hittest_raycast(handleOf(shape, "shape"), poseAt, ray, result);
    return succeeded(status, "raycast") > 0 ? readHit(result, out) : null;
  } finally {
    pop(result);
  }
}
function sweep2(a, poseA, moveA, b, poseB, moveB = ORIGIN, options) {
  let touching = touchingOf(options, RULE_AND_OUT), out = outOf(options);
  if (isRigid(poseA) && isRigid(poseB) && isObject(moveA) && isObject(moveB)) {
    let { x: ax, y: ay, rotation: angleA = 0 } = poseA, { x: bx, y: by, rotation: angleB = 0 } = poseB, { x: adx, y: ady, turn: turnA = 0 } = moveA, { x: bdx, y: bdy, turn: turnB = 0 } = moveB;
    if (areNumbers(ax, ay, angleA) && areNumbers(bx, by, angleB) && areNumbers(adx, ady, 0) && areNumbers(bdx, bdy, 0) && turnA === 0 && turnB === 0) {
      let first = handleOf(a, "shape a"), second = handleOf(b, "shape b"), result = push(64);
      try {
        let status = core.hittest_sweep_rigid(
          first,
          ax,
          ay,
          angleA,
          adx,
          ady,
          second,
          bx,
          by,
          angleB,
          bdx,
          bdy,
          touching,
          result
        );
        if (status >= 0) return status > 0 ? readHit(result, out) : null;
      } finally {
        pop(result);
      }
    }
  }
  return sweepInAnyPose(a, poseA, moveA, b, poseB, moveB, touching, out);
}
function sweepInAnyPose(a, poseA, moveA, b, poseB, moveB, touching, out) {
  let input = push(288), result = input + 224;
  try {
    return writePoses(input, poseA, poseB, touching), writeMoves(input, moveA, moveB), writeTurn(input + 192, moveA, "moveA"), writeTurn(input + 200, moveB, "moveB"), writeShapes(input, a, b), found(core.hittest_sweep(input, result)) ? readHit(result, out) : null;
  } finally {
    pop(input);
  }
}
function overlapTimes(a, poseA, moveA, b, poseB, moveB = ORIGIN, options) {
  let touching = touchingOf(options, RULE);
  if (isRigid(poseA) && isRigid(poseB) && isObject(moveA) && isObject(moveB)) {
    let { x: ax, y: ay, rotation: angleA = 0 } = poseA, { x: bx, y: by, rotation: angleB = 0 } = poseB, { x: adx, y: ady, turn: turnA = 0 } = moveA, { x: bdx, y: bdy, turn: turnB = 0 } = moveB;
    if (areNumbers(ax, ay, angleA) && areNumbers(bx, by, angleB) && areNumbers(adx, ady, 0) && areNumbers(bdx, bdy, 0) && turnA === 0 && turnB === 0) {
      let first = handleOf(a, "shape a"), second = handleOf(b, "shape b"), result = push(16);
      try {
        let status = core.hittest_overlap_times_rigid(
          first,
          ax,
          ay,
          angleA,
          adx,
          ady,
          second,
          bx,
          by,
          angleB,
          bdx,
          bdy,
          touching,
          result
        );
        if (status >= 0) return status > 0 ? readInterval(result) : null;
      } finally {
        pop(result);
      }
    }
  }
  return overlapTimesInAnyPose(a, poseA, moveA, b, poseB, moveB, touching);
}
function readInterval(at) {
  return { enter: f64[at + 0 >> 3], exit: f64[at + 8 >> 3] };
}
function overlapTimesInAnyPose(a, poseA, moveA, b, poseB, moveB, touching) {
  let input = push(240), result = input + 224;
  try {
    return writePoses(input, poseA, poseB, touching), writeMoves(input, moveA, moveB), refuseTurn(moveA, "moveA"), refuseTurn(moveB, "moveB"), writeShapes(input, a, b), found(core.hittest_overlap_times(input, result)) ? readInterval(result) : null;
  } finally {
    pop(input);
  }
}
export {
  World,
  box,
  capsule,
  circle,
  compound,
  contact,
  contains,
  core,
  distance,
  ellipse,
  emptyMask,
  fromBytes,
  grid,
  init,
  limits,
  load,
  mask,
  matrixOf,
  memoryUsage,
  overlapTimes,
  overlaps,
  polygon,
  raycast2 as raycast,
  ring,
  sector,
  segment,
  sweep2 as sweep,
  toBytes,
  u8,
  windowAt
};
