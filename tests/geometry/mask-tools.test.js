// overlap, centroid, parts, outline and normalAt.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, contains, emptyMask, mask, polygon } from "hittest";
import { build } from "../support/build.js";
import { loadSprite, needsData, spriteNames } from "../support/data.js";
import { anywhere, KINDS, lattice, randomRows } from "../support/generators.js";
import * as oracle from "../support/oracle/index.js";
import { along, distanceToEdge, dot, unit } from "../support/oracle/obstacle.js";
import { random, scaled } from "../support/random.js";
import {
  assertExact,
  assertNear,
  changeOf,
  drawn,
  EDGE_WIDTHS,
  explained,
  O,
  P,
  rowsOf,
  solidPixels,
} from "./helpers/basics.js";
import { checkScene, repeat, sceneOf } from "./helpers/scenes.js";

/** Calls `check(shape, rows)` for random masks with random anchors. */
function forMasks(seed, count, check) {
  for (let i = 0; i < scaled(count); i++) {
    const rng = random(`${seed} ${i}`);
    const rows = randomRows(rng, rng.chance(0.3) ? rng.pick(EDGE_WIDTHS) : rng.int(1, 14), rng.int(1, 12));
    const anchor = rng.pick([O, P(0.5, 1)]);
    explained({ rows, anchor }, () => check(build({ mask: [rows, { anchor }] }), rows));
  }
}

/** Each part as its sorted pixels, by flood fill. */
function connectedParts(rows) {
  const left = new Set(solidPixels(rows).map(({ x, y }) => `${x},${y}`));
  const parts = [];
  for (const seed of left) {
    const part = [seed];
    left.delete(seed);
    for (const key of part) {
      const [x, y] = key.split(",").map(Number);
      const around = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => `${x + dx},${y + dy}`));
      part.push(...around.filter((each) => left.delete(each)));
    }
    parts.push(part.sort().join(" "));
  }
  return parts.sort();
}

const loopsOf = (outlines) => outlines.flatMap(({ points, holes }) => [points, ...holes]);
const edgesOf = (loops) => loops.flatMap((loop) => loop.map((p, i) => [loop.at(i - 1), p]));

function encloses(loop, { x, y }) {
  return loop.reduce((inside, q, i) => {
    const p = loop.at(i - 1);
    return inside !== (p.y > y !== q.y > y && x < p.x + ((y - p.y) * (q.x - p.x)) / (q.y - p.y));
  }, false);
}

/** The farthest that a corner or the middle of an edge of `loops` lies from `others`. */
function strayOf(loops, others) {
  const edges = edgesOf(others);
  const samples = edgesOf(loops).flatMap(([p, q]) => [p, P((p.x + q.x) / 2, (p.y + q.y) / 2)]);
  return Math.max(0, ...samples.map((p) => Math.min(...edges.map((edge) => distanceToEdge(p, ...edge)))));
}

test("overlap gives the pixels that a shape of any kind overlaps", () => {
  for (const family of [anywhere, lattice]) {
    for (const kind of KINDS) {
      repeat(`overlap ${kind}`, family, 30, (draw) => {
        const scene = sceneOf(draw, draw.shape("mask"), draw.shape(kind));
        checkScene(scene, ({ a, poseA, b, poseB, placedB }) => {
          const pixel = (at) => oracle.place({ box: [1, 1] }, oracle.compose(poseA, along(at, a.offset, 1)));
          const hit = solidPixels(scene.a.mask[0]).filter((at) => oracle.overlaps(pixel(at), placedB));
          assertExact(a.overlap(poseA, b, poseB), changeOf(hit), "overlap");
        });
      });
    }
  }
});

test("overlap counts the pixels of two masks at every width and offset", () => {
  const rng = random("overlap widths");
  for (const widthA of EDGE_WIDTHS) {
    for (const widthB of EDGE_WIDTHS) {
      const [rowsA, rowsB] = [widthA, widthB].map((width) => randomRows(rng, width, 3, 0.4));
      const [a, b] = [drawn(...rowsA), drawn(...rowsB)];
      for (const x of [-128, -64.5, -64, -63, -1, -0.5, 0, 1, 62.5, 63, 64, 65, 128]) {
        const y = rng.pick([-1, -0.5, 0, 2]);
        const near = (value) => [Math.floor(value), Math.ceil(value)];
        const hit = solidPixels(rowsA).filter((p) =>
          near(p.y - y).some((j) => near(p.x - x).some((i) => rowsB[j]?.[i] === "#")),
        );
        explained({ rowsA, rowsB, x, y }, () => assertExact(a.overlap(O, b, P(x, y)), changeOf(hit)));
      }
    }
  }
});

test("the centroid is the mean of the solid pixels' centres", () => {
  forMasks("centroid", 200, (shape, rows) => {
    const pixels = solidPixels(rows);
    const mean = pixels.reduce(
      (sum, p) => along(sum, p, 1 / pixels.length),
      along(shape.offset, P(0.5, 0.5), 1),
    );
    assertNear(shape.centroid(), pixels.length ? mean : null);
  });
});

test("parts are connected across corners, and each lies where it did in the mask", () => {
  forMasks("parts", 300, (shape, rows) => {
    const found = shape.parts().map((part) => {
      const pixels = solidPixels(rowsOf(part)).map((p) => along(along(p, part.offset, 1), shape.offset, -1));
      assert.ok(contains(part, O, along(pixels[0], shape.offset, 1)));
      return pixels
        .map(({ x, y }) => `${x},${y}`)
        .sort()
        .join(" ");
    });
    assert.deepEqual(found.sort(), connectedParts(rows));
  });
});

test("a crumb of a large map is cropped to its pixels, and a clone with an anchor spins about its middle", () => {
  const terrain = emptyMask(1920, 700, { anchor: P(0.5, 1) });
  terrain.fill(box(3, 2), P(1000, 400));
  const [crumb] = terrain.parts();
  assert.deepEqual([crumb.width, crumb.height, crumb.count, crumb.offset], [3, 2, 6, P(40, -300)]);
  assert.deepEqual([crumb.bounds(), crumb.clone().bounds()], [terrain.bounds(), terrain.bounds()]);
  const centred = crumb.clone({ anchor: P(0.5, 0.5) });
  assert.deepEqual([centred.offset, centred.centroid()], [P(-1.5, -1), O]);
  assertNear(centred.bounds({ ...O, rotation: Math.PI / 2 }), { x: -1, y: -1.5, width: 2, height: 3 });
  centred.set(0, 0, false);
  assert.deepEqual([centred.count, crumb.count], [5, 6]);
  assert.throws(() => crumb.clone({ anchor: P(NaN, 0) }), /anchor.x must be finite/);
});

test("an exact outline encloses each part's pixels and nothing else, and makes a polygon", () => {
  forMasks("outline", 100, (shape, rows) => {
    const outlines = shape.outline();
    const pixels = solidPixels(rows.map((row) => "#".repeat(row.length)));
    const enclosed = outlines.map(({ points, holes }) => {
      polygon(points).dispose();
      const inside = pixels.filter((p) => {
        const centre = P(p.x + shape.offset.x + 0.5, p.y + shape.offset.y + 0.5);
        return encloses(points, centre) && !holes.some((hole) => encloses(hole, centre));
      });
      const area = holes.reduce(
        (rest, hole) => rest - Math.abs(oracle.signedArea(hole)),
        Math.abs(oracle.signedArea(points)),
      );
      assert.equal(area, inside.length);
      return inside
        .map(({ x, y }) => `${x},${y}`)
        .sort()
        .join(" ");
    });
    assert.deepEqual(enclosed.sort(), connectedParts(rows));
  });
  assert.equal(drawn("###", "###").outline()[0].points.length, 4);
});

function assertSimplified(shape, tolerance) {
  const [exact, simple] = [shape.outline(), shape.outline({ tolerance })];
  assert.equal(simple.length, exact.length);
  const stray = Math.max(strayOf(loopsOf(exact), loopsOf(simple)), strayOf(loopsOf(simple), loopsOf(exact)));
  assert.ok(stray <= tolerance + 1e-9, `strays ${stray} at tolerance ${tolerance}`);
  for (const loop of loopsOf(simple)) polygon(loop).dispose();
  return edgesOf(loopsOf(simple)).length / edgesOf(loopsOf(exact)).length;
}

test("a simplified outline stays within its tolerance and still makes polygons", () => {
  forMasks("simplified", 50, (shape) => {
    for (const tolerance of [0.5, 1, 3]) assertSimplified(shape, tolerance);
  });
});

test("real sprites simplify to far fewer points that still make polygons", needsData, () => {
  const shares = spriteNames().map((name) =>
    explained(name, () => assertSimplified(mask(loadSprite(name)), 1.5)),
  );
  assert.ok(shares.reduce((sum, share) => sum + share) / shares.length < 0.35, `${shares}`);
});

test("parts and outline cope with a long winding path and with a chequerboard", () => {
  const winding = emptyMask(512, 511);
  for (let y = 0; y < 511; y++) winding.fill(box(y % 2 ? 1 : 512, 1), P(y % 4 === 1 ? 511 : 0, y));
  assert.deepEqual(
    winding.parts().map((part) => part.count),
    [winding.count],
  );
  assert.equal(Math.abs(oracle.signedArea(winding.outline()[0].points)), winding.count);
  const board = drawn(...Array.from({ length: 200 }, (_, y) => (y % 2 ? ".#" : "#.").repeat(100)));
  assert.deepEqual(
    board.outline().map(({ holes }) => holes.length),
    [(198 * 198) / 2],
  );
});

test("normalAt reads a drawn slope as a slope, under any pose", () => {
  repeat("slope", anywhere, 200, ({ rng, angle, pose }) => {
    const [terrain, rotation] = [emptyMask(120, 120, { anchor: P(0.5, 0.5) }), angle()];
    terrain.fill(box(400, 400, { anchor: P(0.5, 0) }), { x: 60, y: 60, rotation });
    const posed = pose({ box: [1, 1] });
    const matrix = oracle.matrixOf(posed);
    const direction = (x, y) => oracle.transform({ ...matrix, tx: 0, ty: 0 }, P(x, y));
    const [surface, outward] = [
      direction(Math.cos(rotation), Math.sin(rotation)),
      direction(Math.sin(rotation), -Math.cos(rotation)),
    ];
    const normal = terrain.normalAt(
      posed,
      along(oracle.transform(matrix, O), surface, rng.range(-20, 20)),
      16,
    );
    explained({ rotation, posed, normal }, () => {
      assertNear(Math.hypot(normal.x, normal.y), 1);
      assert.ok(dot(normal, outward) > 0 && Math.abs(dot(normal, unit(surface))) < 0.25);
    });
  });
});

test("normalAt follows a drawn ball to within ten degrees by default, and is exact on flat ground", () => {
  const terrain = emptyMask(200, 200);
  terrain.fill(circle(80), P(100, 100));
  for (let angle = 0; angle < 2 * Math.PI; angle += 0.05) {
    const outward = P(Math.cos(angle), Math.sin(angle));
    const normal = terrain.normalAt(O, along(P(100, 100), outward, 80));
    assert.ok(dot(normal, outward) > Math.cos(Math.PI / 18), `at ${angle}: ${JSON.stringify(normal)}`);
  }
  terrain.fill(box(200, 100), P(0, 100));
  for (const x of [10, 10.3, 10.5]) assertNear(terrain.normalAt(O, P(x, 100), 4), P(0, -1), 0.02);
});

test("normalAt is a number where there is no surface", () => {
  for (const point of [P(1.5, 1.5), P(500, 500), P(-1e9, 1e9)]) {
    const { x, y } = drawn("###", "###", "###").normalAt(O, point, 1);
    assert.ok(Number.isFinite(x) && Number.isFinite(y));
  }
});
