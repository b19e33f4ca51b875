// zstd layers give the cells that were packed, and damaged ones are refused within the layer's own size.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { random, scaled } from "../support/random.js";
import { cellsOf, load, mapOf, tileLayer, tileset } from "./maps.js";

const needsZstd = { skip: spawnSync("zstd", ["--version"]).status === 0 ? false : "no zstd program" };

const tilesets = [tileset([], { image: "a.png" })];
const cellsIn = async (bytes, width, height) => {
  const layer = tileLayer(Buffer.from(bytes).toString("base64"), {
    width,
    height,
    encoding: "base64",
    compression: "zstd",
  });
  const map = await load(mapOf([layer], { tilesets }), { layers: ["Ground"] });
  const cells = cellsOf(map.colliders[0].shape);
  map.dispose();
  return cells;
};

const bytesOf = (cells) => Buffer.from(Uint32Array.from(cells).buffer);
const pack = (cells, ...flags) => spawnSync("zstd", ["-c", ...flags], { input: bytesOf(cells) }).stdout;

/** Runs, repeats and noise, so that a packer uses every kind of block and table. */
function terrain(seed, count) {
  const next = random(seed);
  const cells = [];
  while (cells.length < count) {
    const length = next.int(1, 30);
    if (next.chance(0.3)) cells.push(...Array(length).fill(next.int(0, 3)));
    else if (next.chance()) cells.push(...cells.slice(next.int(0, cells.length)).slice(0, length));
    else for (let i = 0; i < length; i++) cells.push(Math.floor(300 * next() ** 3));
  }
  return cells.slice(0, count);
}

// The parts of RFC 8878 that these tests spell by hand.
const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const [RAW, REPEATED, COMPRESSED] = [0, 1, 2];
const frame = (...blocks) => [...MAGIC, 0, 0x38, ...blocks.flat()];
function block(type, size, content, isLast = true) {
  const header = (size << 3) | (type << 1) | (isLast ? 1 : 0);
  return [header & 255, (header >> 8) & 255, header >> 16, ...content];
}

test("several frames, and skippable ones between them, make one layer", async () => {
  const skippable = [0x50, 0x2a, 0x4d, 0x18, 2, 0, 0, 0, 9, 9];
  const first = frame(block(RAW, 4, [7, 0, 0, 0], false), block(REPEATED, 4, [0]));
  assert.deepEqual(
    await cellsIn([...first, ...skippable, ...frame(block(RAW, 4, [1, 1, 0, 0]))], 3, 1),
    [7, 0, 257],
  );
});

test(
  "layers packed at any level, with or without a stated size or checksum, come out whole",
  needsZstd,
  async () => {
    for (const [width, height] of [
      [1, 1],
      [16, 16],
      [300, 250],
    ]) {
      const cells = terrain(width, width * height);
      const sized = `--stream-size=${4 * cells.length}`;
      for (const flags of [["--fast=5"], ["-3", sized, "--no-check"], ["-19", sized], ["--long=27"]]) {
        assert.deepEqual(await cellsIn(pack(cells, ...flags), width, height), cells, flags.join(" "));
      }
    }
  },
);

const endless = Array(3000).fill(block(REPEATED, 2 ** 21 - 1, [0], false));
const compressed = (...content) => frame(block(COMPRESSED, content.length, content));
const REFUSED = {
  "too few bytes": [frame(block(REPEATED, 7, [0])), RangeError, /has 7 bytes/],
  "a header that claims a gigabyte": [
    [...MAGIC, 0xa0, 0, 0, 0, 0x40, ...block(REPEATED, 8, [0])],
    RangeError,
    /more than 8 bytes/,
  ],
  "blocks that unpack to gigabytes": [frame(...endless), RangeError, /more than 8 bytes/],
  "no last block": [frame(block(REPEATED, 8, [0], false)), TypeError, /not valid zstd/],
  "a cut-off block": [frame(block(RAW, 8, [1, 0, 0])), TypeError, /not valid zstd/],
  "other bytes after it": [[...frame(block(REPEATED, 8, [0])), 1, 2], TypeError, /not valid zstd/],
  "a dictionary": [[...MAGIC, 0x21, 5, 8, ...block(REPEATED, 8, [0])], TypeError, /not valid zstd/],
  // 98,047 sequences that each copy 65,539 bytes.
  "endless copying": [compressed(0, 255, 255, 255, 0x54, 0, 0, 52, 1), TypeError, /not valid zstd/],
  // A table of one symbol, which takes no bits to read.
  "an endless Huffman table": [
    compressed(0x42, 0x40, 0x01, 4, 0xf0, 0x03, 0, 0x80, 0),
    TypeError,
    /not valid zstd/,
  ],
};
for (const [what, [bytes, { name }, message]] of Object.entries(REFUSED)) {
  test(`zstd with ${what} is refused`, () => assert.rejects(cellsIn(bytes, 2, 1), { name, message }));
}

test("damaged zstd gives a layer or an error that names it", needsZstd, async () => {
  const next = random(process.env.FUZZ_SEED ?? "zstd");
  const samples = ["-1", "-19"].map((level) => pack(terrain(level, 1024), level, "--no-check"));
  const runs = scaled(1000);
  let refused = 0;
  for (let run = 0; run < runs; run++) {
    const bytes = Buffer.from(next.pick(samples));
    for (let edits = next.int(1, 3); edits > 0; edits--)
      bytes[Math.floor(bytes.length * next() ** 2)] = next.int(0, 255);
    await cellsIn(bytes, 32, 32).catch((error) => {
      assert.match(error.message, /^map > layer "Ground": /);
      refused++;
    });
  }
  assert.ok(refused > runs / 2, `${refused} of ${runs} were refused`);
});
