// Arguments for the fuzzer: mostly valid, often at an extreme, and now and then anything at all.

import fc from "fast-check";

/** Stands for an object of the scene that the call runs in: the nth of its shapes, masks, grids or bodies. */
export class Reference {
  constructor(list, index) {
    Object.assign(this, { list, index });
  }

  [fc.toStringMethod]() {
    return `${this.list}[${this.index}]`;
  }
}

/** A copy of an argument with each reference replaced by its object. */
export function resolve(value, scene) {
  if (value instanceof Reference) return scene[value.list][value.index % scene[value.list].length];
  if (Array.isArray(value)) return value.map((item) => resolve(item, scene));
  const isPlain =
    value && typeof value === "object" && [Object.prototype, null].includes(Object.getPrototypeOf(value));
  if (!isPlain) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, resolve(item, scene)]));
}

const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const reference = (list) => fc.nat(30).map((index) => new Reference(list, index));
const BAD_NUMBERS = [Number.NaN, 1 / 0, -1 / 0, 1e9 + 1, -1e300, Number.MAX_VALUE, 2 ** 32, 2 ** 53, -1, 0.5];

const junk = fc.oneof(
  fc.constantFrom(undefined, null, true, "", "7", "x", 1n, Symbol("odd"), () => {}, [], {}, [null], [[]]),
  fc.constantFrom(...BAD_NUMBERS),
  fc.constantFrom(
    { length: 2 ** 40 },
    { length: -1 },
    new Map(),
    new Date(0),
    new ArrayBuffer(8),
    Promise.resolve(),
  ),
  fc.anything({
    maxDepth: 1,
    maxKeys: 3,
    withTypedArray: true,
    withNullPrototype: true,
    withBoxedValues: true,
  }),
  reference("shapes"),
  reference("bodies"),
);
const orJunk = (arbitrary) => weighted([30, arbitrary], [1, junk]);
const fields = (required, optional = {}) =>
  orJunk(fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required) }));
export const oneOf = (...values) => orJunk(fc.constantFrom(...values));
export const listOf = (item, maxLength, minLength = 0) => orJunk(fc.array(item, { minLength, maxLength }));
export const options = (optional) => weighted([1, fc.constant(undefined)], [3, fields({}, optional)]);

const EXTREMES = [0, -0, 5e-324, 1e-300, 1e-160, 1e-30, 1e-9, 1 - 2 ** -53, 1e7 + 0.1, 5e8, 1e9];
const magnitude = weighted(
  [6, fc.nat(20)],
  [3, fc.nat(4000).map((value) => value / 97)],
  [2, fc.constantFrom(...EXTREMES)],
);
export const size = orJunk(magnitude);
export const number = orJunk(
  fc.tuple(magnitude, fc.constantFrom(1, 1, -1)).map(([value, sign]) => value * sign),
);
export const whole = orJunk(
  weighted([12, fc.nat(9)], [1, fc.constantFrom(-1, 63, 64, 65, 129, 32_768, 2 ** 31)]),
);
export const flag = oneOf(true, false);
export const bits = oneOf(1, 1, 2, 3, 0, -1, 2 ** 31, 2 ** 32 - 1);
export const point = fields({ x: number, y: number });
export const region = fields({ x: whole, y: whole, width: whole, height: whole });
export const [shape, mask, grid, body] = ["shapes", "masks", "grids", "bodies"].map(reference);
export const [anyShape, anyBody] = [orJunk(shape), orJunk(body)];

const linear = { a: number, b: number, c: number, d: number };
export const pose = weighted(
  [6, point],
  [5, fields({ x: number, y: number }, { rotation: number, scale: number, flipX: flag })],
  [2, fields({ x: number, y: number }, { rotation: number, scaleX: number, scaleY: number, scale: point })],
  [1, fields({ ...linear, tx: number, ty: number })],
  [1, fields({ ...linear, e: number, f: number })],
  [1, body],
);

export const pixels = orJunk(
  fc
    .tuple(fc.nat(70), fc.nat(9), fc.constantFrom(1, 1, 4, 4, 3), fc.nat(255))
    .map(([width, height, depth, seed]) => ({
      width,
      height,
      data: Uint8Array.from({ length: width * height * depth }, (_, index) => index * index * seed + seed),
    })),
);

export const tile = fc.oneof(
  anyShape,
  fields({}, { shape: anyShape, layer: bits, sensor: flag, oneWay: point }),
);
export const gridOptions = fields(
  { columns: whole, rows: whole, cellWidth: size },
  { cellHeight: size, tiles: fields({}, { 1: tile, 2: tile }) },
);
export const filledGridOptions = fields(
  {
    columns: fc.constant(3),
    rows: fc.constant(2),
    cellWidth: size,
    cells: listOf(oneOf(0, 1, 2, 2 ** 32 - 1), 6, 6),
  },
  { tiles: fields({}, { 1: tile, 2: tile, 0: tile, name: tile }) },
);
export const part = fields({ shape: anyShape }, { pose });
export const cell = fields({ column: whole, row: whole });

/** Results to reuse: one that a call may have filled before, and ones that are only partly there. */
export const out = weighted(
  [6, oneOf({}, [])],
  [1, fields({}, { point, normal: point, hits: junk, velocity: point })],
);
export const filter = { collidesWith: bits, sensors: flag, ignore: fc.oneof(anyBody, listOf(anyBody, 3)) };
export const bodyState = {
  layer: bits,
  collidesWith: bits,
  enabled: flag,
  static: flag,
  fast: flag,
  turning: flag,
  weight: fc.oneof(size, fc.constant(Infinity)),
  group: whole,
  sensor: flag,
  oneWay: fc.oneof(point, fc.constant(null)),
};
export const ids = orJunk(fc.uint32Array({ max: 14, minLength: 2, maxLength: 2 }));
export const coordinates = orJunk(
  fc
    .array(fc.constantFrom(0, 7, -3.5, 20, 1e9, 1e-40, Number.NaN), { minLength: 4, maxLength: 4 })
    .map((xy) => Float32Array.from(xy)),
);
