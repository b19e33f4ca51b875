// Shapes as bytes: round trips, sizes, the documented layout, and bytes that are wrong.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  box,
  capsule,
  circle,
  compound,
  contact,
  distance,
  emptyMask,
  fromBytes,
  grid,
  limits,
  mask,
  memoryUsage,
  polygon,
  raycast,
  ring,
  segment,
  sweep,
  toBytes,
  World,
} from "hittest";
import { build } from "../support/build.js";
import { anywhere, KINDS, lattice, randomRows } from "../support/generators.js";
import { pixelsOf } from "../support/oracle/index.js";
import { random, scaled } from "../support/random.js";
import { drawn, explained, O, P, rowsOf } from "./helpers/basics.js";
import { repeat } from "./helpers/scenes.js";

const copyOf = (shape) => fromBytes(toBytes(shape));
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

// An encoder of the test's own, written from docs/byte-layout.md.
const u16 = (...values) => values.flatMap((value) => [value & 255, value >>> 8]);
const u32 = (...values) => values.flatMap((value) => u16(value & 0xffff, value >>> 16));
const f64 = (...values) => [...new Uint8Array(Float64Array.from(values).buffer)];
/** A gzip file ends with the CRC-32 of its contents, and then their length. */
const crc32 = (bytes) => gzipSync(Uint8Array.from(bytes), { level: 0 }).subarray(-8, -4);
const sealed = (bytes) => Uint8Array.from([...bytes, ...crc32(bytes)]);
const envelope = (body, version = 2) =>
  sealed([0x89, 0x48, 0x49, 0x54, ...u16(version, 1), ...u32(body.length + 16), ...body]);
const file = (...records) => envelope([...records.flat(), 0, ...u32(records.length - 1)]);
const part = (index, scale = 1) => [...u32(index), ...f64(scale, 0, 0, scale, 0, 0)];
const DOT = [1, ...f64(1)];

/** All that a shape shows of itself. */
function describe(shape, values = [1, 2, 3, 4]) {
  const { kind } = shape;
  if (kind === "mask") return { ...shape.toJSON(), rows: rowsOf(shape) };
  if (kind === "grid") {
    const { columns, rows, cellWidth, cellHeight } = shape;
    const cells = times(columns * rows, (i) => shape.get(i % columns, Math.floor(i / columns)));
    const tiles = values
      .map((value) => shape.tile(value))
      .map((tile) => (tile?.shape ? { ...tile, shape: describe(tile.shape) } : tile));
    return { kind, columns, rows, cellWidth, cellHeight, cells, tiles };
  }
  const geometry = shape.geometry();
  return kind === "compound" ? geometry.parts.map(({ shape, pose }) => [describe(shape), pose]) : geometry;
}

function answers(shape, { pose, other, otherPose, move }) {
  return [
    shape.bounds(pose),
    contact(shape, pose, other, otherPose),
    distance(shape, pose, other, otherPose),
    sweep(other, otherPose, move, shape, pose),
    raycast(shape, pose, P(-move.x, -move.y), move),
  ];
}

function assertSameAnswers(copy, original, draw) {
  for (let i = 0; i < 3; i++) {
    const pose = {
      ...draw.point(),
      rotation: draw.rng.pick([0, draw.angle()]),
      scaleX: draw.rng.pick([1, 1.5]),
    };
    const question = { pose, other: build(draw.shape()), otherPose: draw.point(), move: draw.move() };
    assert.deepEqual(answers(copy, question), answers(original, question));
  }
}

function everything() {
  const sprite = build({ mask: [randomRows(random("sprite"), 70, 5), { anchor: P(0.3, 1), threshold: 7 }] });
  const figures = [
    ring(1, 2),
    capsule(O, P(1, 2), 3),
    segment(O, P(3, 1)),
    box(2, 3),
    polygon([0, 0, 4, 4, 4, 0, 0, 4], { fillRule: "nonzero" }),
  ];
  const tiles = { 1: { shape: sprite, layer: ~1, sensor: false }, 300: { oneWay: P(0, -2) } };
  const map = grid({ columns: 9, rows: 2, cellWidth: 4, cells: times(18, (i) => [0, 1, 300][i % 3]), tiles });
  return compound([circle(1), ...figures, sprite, map].map((shape) => ({ shape, pose: P(1, 2) })));
}

test("a shape of any kind comes back as it was, gives the same bits, and makes the same bytes again", () => {
  for (const family of [anywhere, lattice]) {
    for (const kind of KINDS) {
      repeat(`bytes ${kind}`, family, 12, (draw) => {
        const description = draw.shape(kind);
        const original = build(description);
        const copy = copyOf(original);
        explained(description, () => {
          assert.deepEqual(describe(copy), describe(original));
          assert.deepEqual(toBytes(copy), toBytes(original));
          assertSameAnswers(copy, original, draw);
        });
      });
    }
  }
});

test("masks of any width and density, and their parts, come back with their pixels, offset and answers", () => {
  repeat("masks", anywhere, 70, (draw) => {
    const { rng } = draw;
    const rows = randomRows(
      rng,
      rng.int(1, 140),
      rng.pick([1, 9, 127, 128, 129, 300]),
      rng.pick([0, 0.003, 0.5, 1, null]),
    );
    const whole = build({ mask: [rows, { anchor: P(rng(), rng()) }] });
    for (const original of [whole, ...whole.parts().slice(0, 1)]) {
      const copy = copyOf(original);
      assert.deepEqual([copy.toJSON(), copy.toPixels()], [original.toJSON(), original.toPixels()]);
      assertSameAnswers(copy, original, draw);
    }
  });
  for (const empty of [
    emptyMask(0, 5),
    emptyMask(5, 0),
    grid({ columns: 0, rows: 3, cellWidth: 1 }),
    compound([]),
  ])
    assert.deepEqual(describe(copyOf(empty)), describe(empty));
});

test("a mask, its clone and its parts keep their threshold through bytes, and can be edited", () => {
  const original = mask(pixelsOf(["##"]), { threshold: 40 });
  for (const copy of [original, original.clone(), ...original.parts()].map(copyOf)) {
    copy.update({ width: 2, height: 1, data: Uint8Array.of(39, 40) });
    assert.deepEqual([rowsOf(copy), copy.revision], [[".#"], 1]);
  }
});

test("a mask of version 1 that stores only part of its area opens whole, and can be edited and rolled back", () => {
  const record = [8, ...u16(6, 4, 2, 1, 3, 2), ...f64(0, 0), 128, 1, 0b110001];
  const crumb = fromBytes(envelope([...record, 0, ...u32(0)], 1));
  const rows = ["......", "..#...", "...##.", "......"];
  assert.deepEqual([rowsOf(crumb), rowsOf(crumb.clone({ anchor: P(1, 1) }))], [rows, rows]);
  assert.deepEqual(crumb.parts()[0].offset, P(2, 1));
  const world = new World();
  world.add(crumb);
  const [snapshot, checksum] = [world.snapshot(), world.checksum()];
  crumb.set(0, 0, true);
  assert.deepEqual(rowsOf(crumb), ["#.....", ...rows.slice(1)]);
  world.restore(snapshot);
  assert.deepEqual([rowsOf(crumb), world.checksum()], [rows, checksum]);
});

test("a grid keeps values of every width, and its tiles' options just as they were given", () => {
  const rng = random("cells");
  const values = [1, 2, 3, 4, 2 ** 32 - 1];
  const tiles = {
    1: {},
    2: { layer: ~1, sensor: false },
    3: { layer: 0xfffffffe, oneWay: P(0.3, -4) },
    4: { layer: 0, sensor: true, shape: box(5, 3) },
    [2 ** 32 - 1]: circle(1),
  };
  const cells = times(150 * 32, (i) =>
    rng.chance(0.3) ? 0 : rng.int(0, 2 ** (1 + Math.floor(i / 150)) - 1),
  );
  const original = grid({ columns: 150, rows: 32, cellWidth: 5, cellHeight: 3, cells, tiles });
  assert.deepEqual(describe(copyOf(original), values), describe(original, values));
});

test("a shared shape is written once and stays shared, and all goes when the root is disposed", () => {
  const terrain = drawn(...randomRows(random("shared"), 64, 64, 0.5));
  const map = grid({ columns: 1, rows: 1, cellWidth: 1, cells: [1], tiles: { 1: terrain } });
  const bytes = toBytes(compound([...times(40, () => ({ shape: terrain })), { shape: map }]));
  assert.ok(bytes.length < 41 * 52 + 512 + 150);
  const before = memoryUsage();
  const copy = fromBytes(bytes);
  const shapes = copy.geometry().parts.map(({ shape }) => shape);
  assert.ok(shapes[0] === shapes[39] && shapes[0] === shapes[40].tile(1).shape);
  shapes[0].erase(shapes[0], O);
  assert.equal(copy.bounds().width, 0);
  copy.dispose();
  assert.deepEqual([memoryUsage().bytes, memoryUsage().shapes], [before.bytes, before.shapes]);
});

test("a mask takes at most about a bit a pixel at any width, and far less when it is uniform", () => {
  for (const [width, height] of [
    [1, 4000],
    [7, 1000],
    [65, 300],
    [1000, 1],
    [500, 200],
  ]) {
    for (const density of [0.02, 0.5]) {
      const { length } = toBytes(drawn(...randomRows(random(width), width, height, density)));
      assert.ok(length <= (1.15 * width * height) / 8 + 64, `${length} bytes for ${width} x ${height}`);
    }
  }
  const terrain = emptyMask(4096, 2048);
  assert.ok(toBytes(terrain).length < 1100);
  terrain.fill(box(4096, 2048), O);
  assert.ok(toBytes(terrain).length < 1700);
});

test("the bytes are laid out as documented", () => {
  const sprite = build({ mask: [["#..", ".##"], { threshold: 9 }] });
  const tiles = { 5: { shape: sprite, layer: 6, oneWay: P(0, -1) } };
  const map = grid({ columns: 10, rows: 1, cellWidth: 2, cellHeight: 3, cells: times(10, () => 5), tiles });
  const shapes = [
    circle(1),
    ring(2, 3),
    capsule(P(1, 2), P(3, 4), 5),
    segment(O, P(6, 7)),
    box(2, 4, { anchor: P(1, 1) }),
    polygon([0, 0, 1, 0, 0, 1], { fillRule: "evenodd" }),
    map,
  ];
  const expected = file(
    DOT,
    [2, ...f64(3, 2)],
    [3, ...f64(5, 1, 2, 3, 4)],
    [4, ...f64(0, 0, 6, 7)],
    [5, ...f64(-2, -4, 2, 4)],
    [6, 1, ...u32(3), ...f64(0, 0, 1, 0, 0, 1)],
    [8, ...u16(3, 2, 0, 0, 3, 2), ...f64(0, 0), 9, 1, 0b110001],
    [9, ...u16(10, 1), ...f64(2, 3), ...u32(1, 5), 41, ...u32(6, 6), ...f64(0, -1), 3, 0, 5, 128 + 8],
    [7, ...u32(7), ...[0, 1, 2, 3, 4, 5, 7].flatMap((index) => part(index))],
  );
  assert.deepEqual(toBytes(compound(shapes.map((shape) => ({ shape })))), expected);
});

test("bytes may be a buffer or a view into one, and anything else is refused by name", () => {
  const bytes = toBytes(circle(3));
  for (const given of [bytes.buffer, Uint8Array.of(9, ...bytes, 9).subarray(1, -1), Buffer.from(bytes)])
    assert.equal(fromBytes(given).geometry().radius, 3);
  for (const given of [undefined, "HIT", [...bytes], new Uint16Array(4)])
    assert.throws(() => fromBytes(given), { name: "TypeError", message: /^bytes must be/ });
  assert.throws(() => toBytes({}), { name: "TypeError", message: /^thing must be/ });
});

function assertRefused(bytes, message) {
  const before = memoryUsage();
  assert.throws(() => fromBytes(bytes), { name: "RangeError", message });
  assert.deepEqual([memoryUsage().bytes, memoryUsage().shapes], [before.bytes, before.shapes]);
}

test("bytes that are cut short, changed anywhere, foreign, newer or too many are refused by name", () => {
  const bytes = toBytes(everything());
  for (let i = 0; i < bytes.length; i++) {
    assertRefused(bytes.subarray(0, i), /^bytes: truncated/);
    assertRefused(
      bytes.map((byte, k) => (k === i ? byte ^ (1 << (i % 8)) : byte)),
      i < 12 ? /^bytes: / : /^bytes: damaged/,
    );
  }
  assertRefused(Uint8Array.of(...bytes, 0), /damaged/);
  assertRefused(new TextEncoder().encode('{"kind":"circle","radius":3}'), /not made by toBytes/);
  assertRefused(envelope([], 3), /newer version/);
  assertRefused(new ArrayBuffer(limits.bytes + 1), /limit of \d+ bytes/);
});

test("a few bytes that promise much, or hold what no shape can, are refused before memory is taken", () => {
  const { reserved } = memoryUsage();
  const damaged = [
    [8, ...u16(32767, 32767, 0, 0, 32767, 32767), ...f64(0, 0), 1, 255],
    [8, ...u16(4, 4, 2, 0, 4, 4), ...f64(0, 0), 1, 131],
    [9, ...u16(16384, 16384), ...f64(1, 1), ...u32(0), 1, 255],
    [9, ...u16(1, 1), ...f64(0, 1), ...u32(0), 1, 128],
    [9, ...u16(1, 1), ...f64(1, 1), ...u32(2, 5), 0, ...u32(5), 0, 1, 128],
    [7, ...u32(1e6), ...part(0)],
    [7, ...u32(1), ...part(0)],
    [6, 0, ...u32(1e5)],
    [1, ...f64(Number.NaN)],
    [1, ...f64(-1)],
    [2, ...f64(1, 2)],
    [5, ...f64(0, 0, -1, 1)],
    [10],
  ];
  for (const record of damaged) assertRefused(file(record), /damaged/);
  assert.equal(memoryUsage().reserved, reserved);
  const nest = (depth, count, scale) =>
    file(DOT, ...times(depth, (i) => [7, ...u32(count), ...times(count, () => part(i, scale)).flat()]));
  assertRefused(nest(17, 1), /nested deeper/);
  assertRefused(nest(7, 10), /limit of \d+ parts/);
  assertRefused(nest(3, 1, 1e9), /far past the limit/);
  assertRefused(file([6, 0, ...u32(4), ...f64(0, 0, 4, 4, 4, 0, 0, 4)]), /crosses itself/);
});

test("many tangled polygons are refused together, in writing as in reading", () => {
  const points = times(141, (i) => [Math.cos(i * 3.1193), Math.sin(i * 3.1193)]).flat();
  const record = [6, 2, ...u32(141), ...f64(...points)];
  assertRefused(file(...times(200, () => record)), /tangled/);
  const parts = times(16, () => ({ shape: fromBytes(file(record)) }));
  assert.throws(() => toBytes(compound(parts)), /^RangeError: toBytes: too tangled/);
});

test("bytes that are changed behind a good checksum give a shape that works or a RangeError, and leak nothing", () => {
  const [bytes, probe] = [toBytes(everything()), circle(2)];
  const before = memoryUsage().bytes;
  const outcomes = { read: 0, refused: 0 };
  for (let seed = 0; seed < scaled(1500); seed++) {
    const rng = random(`mutation ${seed}`);
    const changed = bytes.slice(0, -4);
    for (let i = rng.int(1, 3); i > 0; i--)
      changed[rng.int(12, changed.length - 1)] = rng.pick([0, 1, 255, rng.int(0, 255)]);
    let shape;
    try {
      shape = fromBytes(sealed(changed));
    } catch (error) {
      assert.match(String(error), /^RangeError: bytes: /);
      outcomes.refused++;
      continue;
    }
    assert.ok(distance(shape, O, probe, P(9, 9)).distance >= 0);
    shape.dispose();
    outcomes.read++;
  }
  assert.ok(outcomes.read > 100 && outcomes.refused > 100);
  assert.ok(memoryUsage().bytes <= before);
});
