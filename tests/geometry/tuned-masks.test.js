// Mask against mask, on each of its paths, agrees with other forms of the same pixels. The same masks are
// asked many times, and again after edits, because a mask that is reused builds caches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, contact, overlaps, sweep } from "hittest";
import { build } from "../support/build.js";
import { assertFastPaths } from "../support/checked.js";
import { loadSprite, needsData, spriteNames } from "../support/data.js";
import { anywhere, KINDS, lattice, randomRows } from "../support/generators.js";
import { pixelsOf } from "../support/oracle/index.js";
import { random, scaled } from "../support/random.js";
import {
  assertNear,
  drawn,
  EDGE_WIDTHS,
  explained,
  O,
  P,
  RULES,
  rowsOf,
  solidPixels,
  solidRows,
} from "./helpers/basics.js";
import { checkContact, checkEverything, checkOverlaps, checkSweep } from "./helpers/checks.js";
import { answers, assertSameAnswers, pixelCompound, pixelGrid, runCompound } from "./helpers/equivalence.js";
import { checkScene, repeat, sceneOf, shifted } from "./helpers/scenes.js";

/** Each draws a pose whose position is still to be added. */
const POSES = {
  "at whole offsets": () => O,
  "at fractional offsets": (rng) =>
    P(...[0, 1].map(() => rng.pick([0, 0.5, 0.25, 2 ** -20, 1 - 2 ** -20, rng()]))),
  "mirrored and at quarter turns": (rng) => ({
    ...rng.pick([O, P(0.5, 0)]),
    rotation: (rng.pick([0, 0, 1, 2, 3]) * Math.PI) / 2,
    flipX: rng.chance(),
    flipY: rng.chance(),
  }),
  turned: (rng) => ({ x: rng(), y: rng(), rotation: rng.pick([rng.range(-4, 4), rng.range(-0.01, 0.01)]) }),
  "turned, stretched and skewed": (rng) => {
    const [scaleX, scaleY] = [0, 1].map(() => rng.pick([1, -1]) * 2 ** rng.range(-2, 2));
    const skewed = { a: scaleX, b: rng.range(-1, 1), c: rng.range(-1, 1), d: scaleY, tx: rng(), ty: rng() };
    const turned = { x: rng(), y: rng(), rotation: rng.range(-4, 4) };
    return rng.pick([skewed, { ...turned, scaleX, scaleY }, { ...turned, scale: scaleX }]);
  },
};

const ALIGNED_PATHS = ["mask row ends", "mask rows", "mask sweep"];
const pathsOf = (posed) => (posed.startsWith("turned") ? ["turned masks"] : ALIGNED_PATHS);

/** A mask beside the compound of its runs, which takes the general path. */
function withTwin(shape, name) {
  const rows = rowsOf(shape);
  return { shape, twin: build(runCompound(rows)), name: name ?? rows };
}

/** Brings `a` to a random place near `b`, and where a move then hits, to either side of the first touch. */
function compareAround(rng, a, b, drawPose) {
  const poseB = shifted(drawPose(rng), P(rng.int(-200, 200), rng.int(-200, 200)));
  const turned = drawPose(rng);
  const [from, to] = [a.twin.bounds(turned), b.twin.bounds(poseB)];
  const offset = (start, size) =>
    Math.round(to[start] - from[start] + rng.range(-from[size] - 9, to[size] + 9));
  const poseA = shifted(turned, P(offset("x", "width"), offset("y", "height")));
  const [x, y] = [rng.int(-100, 100), rng.int(-100, 100)];
  const move = rng.pick([P(x, y), P(x, y), P(x, 0), P(0, y), P(x, x), P(x + rng(), y + rng())]);
  explained({ poseA, poseB, move, a: a.name, b: b.name }, () => {
    const poses = [poseA];
    for (const rule of RULES) {
      const [time, expected] = ["shape", "twin"].map(
        (form) => sweep(a[form], poseA, move, b[form], poseB, O, rule)?.time,
      );
      assertNear(time, expected, 1e-7, `sweep time (touching: ${rule.touching})`);
      if (!(expected > 0)) continue;
      const whole = P(Math.round(move.x * expected), Math.round(move.y * expected));
      poses.push(
        shifted(poseA, whole),
        ...[-1e-6, 1e-6].map((hair) => shifted(poseA, move, expected + hair)),
      );
    }
    for (const pose of poses) {
      for (const rule of RULES) {
        const [found, expected] = ["shape", "twin"].map((form) =>
          overlaps(a[form], pose, b[form], poseB, rule),
        );
        assertNear(found, expected, 0, `overlaps at ${JSON.stringify(pose)} (touching: ${rule.touching})`);
      }
    }
  });
}

function randomMask(rng) {
  const width = rng.chance() ? rng.pick(EDGE_WIDTHS) : rng.int(1, 200);
  const height = rng.pick([1, 2, 3, 7, 8, 9, 16, 17, 33, 65, rng.int(1, 90)]);
  return withTwin(drawn(...randomRows(rng, width, height, rng.pick([null, null, null, 0.003, 0.03]))));
}

function edit(rng, shape) {
  const [x, y] = [rng.int(0, shape.width - 1), rng.int(0, shape.height - 1)];
  const brush = rng.pick([circle(rng.range(1, 30)), box(rng.int(1, 80), rng.int(1, 30))]);
  rng.pick([
    () => shape.set(x, y, !shape.get(x, y)),
    () => shape.fill(brush, P(x, y)),
    () => shape.erase(brush, P(x, y)),
    () => shape.update(pixelsOf(randomRows(rng, shape.width - x, shape.height - y, null)), { to: P(x, y) }),
  ])();
  return withTwin(shape);
}

/** Asks two masks many times, edits one, and repeats. */
function compareThroughEdits(rng, drawPose) {
  let [a, b] = [randomMask(rng), randomMask(rng)];
  for (let round = 0; round < 4; round++) {
    for (let k = 0; k < 25; k++) compareAround(rng, rng.pick([a, a, b]), rng.pick([a, b, b]), drawPose);
    [a, b] = [b, edit(rng, a.shape)];
  }
}

for (const [posed, drawPose] of Object.entries(POSES)) {
  test(`masks ${posed} agree with their runs, when new, reused and edited`, () => {
    assertFastPaths(pathsOf(posed), () => {
      for (let i = 0; i < scaled(8); i++) compareThroughEdits(random(`${posed} ${i}`), drawPose);
    });
  });
}

test("real sprites agree with their runs under every sort of pose", needsData, () => {
  const sprites = spriteNames().map((name) => withTwin(build({ mask: [loadSprite(name)] }), name));
  for (const [posed, drawPose] of Object.entries(POSES)) {
    const rng = random(posed);
    for (let i = 0; i < scaled(100); i++) compareAround(rng, rng.pick(sprites), rng.pick(sprites), drawPose);
  }
});

test("one mask asked under every sort of pose in turn keeps its caches apart", () => {
  const anyPose = (rng) => rng.pick(Object.values(POSES))(rng);
  for (let i = 0; i < scaled(6); i++) {
    const rng = random(`mixed ${i}`);
    const masks = [0, 1, 2].map(() => randomMask(rng));
    for (let k = 0; k < 200; k++) compareAround(rng, rng.pick(masks), rng.pick(masks), anyPose);
  }
});

test("an edit of one pixel is seen by the very next test, however often the masks were used", () => {
  for (const [posed, drawPose] of Object.entries(POSES)) {
    const rng = random(`stale ${posed}`);
    const frame = ["#".repeat(130), ...Array(68).fill(`#${".".repeat(128)}#`), "#".repeat(130)];
    const [a, b, pose] = [
      drawn(...frame),
      drawn(...frame.map((row) => row.replaceAll("#", "."))),
      drawPose(rng),
    ];
    b.fill(box(4, 4), P(63, 30));
    const expect = (hit) => {
      for (let i = 0; i < 100; i++) {
        assert.equal(overlaps(a, pose, b, pose), hit, posed);
        assert.equal(sweep(b, pose, P(0.01, 0), a, pose) !== null, hit, posed);
      }
    };
    for (const solid of [false, true, false, true]) {
      a.set(64, 31, solid);
      expect(solid);
    }
  }
});

test("masks of widths around word and vector edges meet at exactly the offsets that their pixels do", () => {
  const rng = random("widths");
  for (const widthA of EDGE_WIDTHS) {
    for (const widthB of EDGE_WIDTHS) {
      const [rowsA, rowsB] = [widthA, widthB].map((width) =>
        randomRows(rng, width, 3, 1 / width).map(
          (row, y) => [`#${row.slice(1)}`, row, `${row.slice(1)}#`][y],
        ),
      );
      const [a, b] = [drawn(...rowsA), drawn(...rowsB)];
      const meetings = solidPixels(rowsA).flatMap((p) =>
        solidPixels(rowsB).map((q) => P(p.x - q.x, p.y - q.y)),
      );
      for (let y = -3.5; y <= 3.5; y += 0.5) {
        for (let x = -widthB - 1; x <= widthA + 1; x += 0.5) {
          const apart = Math.min(...meetings.map((at) => Math.max(Math.abs(at.x - x), Math.abs(at.y - y))));
          const found = RULES.map((rule) => overlaps(a, O, b, P(x, y), rule));
          if (found[0] !== apart < 1 || found[1] !== apart <= 1)
            assert.fail(JSON.stringify({ rowsA, rowsB, x, y, found }));
        }
      }
    }
  }
});

test("wide masks agree with brute force against every kind", () => {
  for (const family of [anywhere, lattice]) {
    repeat("wide", family, 80, (draw) => {
      const width = draw.rng.pick(EDGE_WIDTHS);
      const rows = draw.rng.pick([
        randomRows(draw.rng, width, 4, 0.9),
        randomRows(draw.rng, width, 20, null),
        solidRows(width, 9),
      ]);
      // Brings an edge of the mask or of a word to the origin, where the other shape is.
      const part = { shape: { mask: [rows] }, pose: P(-draw.rng.pick([0, 64, width]), -2) };
      const scene = sceneOf(draw, draw.shape(), { compound: [[part]] });
      checkScene(scene, checkEverything);
      const bare = { ...scene, b: part.shape, poseB: part.pose };
      for (const check of [checkOverlaps, checkSweep]) checkScene(bare, check);
    });
  }
});

test("a mask agrees with the compound of its pixels against shapes with area, and with their grid always", () => {
  for (const family of [anywhere, lattice]) {
    repeat("pixels", family, 500, (draw) => {
      const rows = randomRows(draw.rng, draw.rng.int(1, 10), draw.rng.int(1, 10));
      const kind = draw.rng.pick(KINDS);
      const hasArea = !["point", "segment", "compound", "tiles"].includes(kind);
      checkScene(sceneOf(draw, { mask: [rows] }, draw.shape(kind)), (staged) => {
        for (const form of hasArea ? [pixelGrid, pixelCompound] : [pixelGrid]) {
          assertSameAnswers(answers(staged), answers({ ...staged, a: build(form(rows)) }));
        }
      });
    });
  }
});

for (const posed of Object.keys(POSES).slice(2)) {
  test(`masks that are ${posed} are pushed exactly to the end of their overlap`, () => {
    const check = ({ rng }) => {
      const [a, b] = [0, 1].map(() => ({
        mask: [randomRows(rng, rng.int(1, 14), rng.int(1, 14)), { anchor: P(0.5, 0.5) }],
      }));
      const poseA = shifted(POSES[posed](rng), P(rng.int(-3, 3), rng.int(-3, 3)));
      checkScene({ a, poseA, b, poseB: POSES[posed](rng), moveA: O, moveB: O }, checkContact);
    };
    assertFastPaths(["turned mask contact"], () => repeat(`pushed ${posed}`, anywhere, 80, check), 60);
  });
}

test("a turned sprite leaves a sprite or a terrain by a push as short as the search's, on the whole", () => {
  const rng = random("turned pushes");
  const [sprite, ...others] = [
    [70, 90],
    [130, 100],
    [700, 120],
  ].map((size) => withTwin(drawn(...randomRows(rng, ...size, null))));
  for (const other of others) {
    const { x, y, width, height } = other.shape.bounds(O);
    let [total, searched] = [0, 0];
    for (let i = 0; i < scaled(25); i++) {
      const pose = { x: x + rng() * width, y: y + rng() * height, rotation: rng.range(0, 7) };
      const found = contact(sprite.shape, pose, other.shape, O);
      if (!found) continue;
      assert.equal(overlaps(sprite.twin, shifted(pose, found.normal, found.depth), other.twin, O), false);
      total += found.depth;
      searched += contact(sprite.twin, pose, other.twin, O).depth;
    }
    assert.ok(total > 0 && total <= searched * 1.001, `${total} against ${searched}`);
  }
});
