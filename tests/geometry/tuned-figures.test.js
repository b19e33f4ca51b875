// The fast paths for circles, boxes and convex polygons agree with the general search and with the oracle.

import { test } from "node:test";
import { compound, contact, contains, distance, raycast, sweep } from "hittest";
import { build } from "../support/build.js";
import { assertFastPaths } from "../support/checked.js";
import { anywhere, lattice } from "../support/generators.js";
import { assertNear, explained, O, P, RULES } from "./helpers/basics.js";
import { checkContact, checkDistance, checkEverything, checkOverlaps } from "./helpers/checks.js";
import { answers, assertSameAnswers } from "./helpers/equivalence.js";
import { checkScene, repeat, sceneOf, shifted } from "./helpers/scenes.js";

/** Twice over in a compound, so that no shortcut for a single part applies either. */
const doubled = (shape) => ({ compound: [[{ shape }, { shape }]] });

/** The same point set, made as other kinds. */
function disguises(description) {
  const found = [doubled(description)];
  if (description.circle)
    found.push({ capsule: [O, O, ...description.circle] }, { ring: [0, ...description.circle] });
  if (description.box) {
    const [width, height, { anchor } = { anchor: O }] = description.box;
    const corners = [O, P(1, 0), P(1, 1), P(0, 1)];
    found.push({ polygon: [corners.map(({ x, y }) => P((x - anchor.x) * width, (y - anchor.y) * height))] });
  }
  return found;
}

function checkTuned(scene, { rng }) {
  const [a, b] = [scene.a, scene.b].map((shape) => build(rng.pick(disguises(shape))));
  checkScene(scene, (staged) => {
    checkEverything(staged);
    assertSameAnswers(answers(staged), answers({ ...staged, a, b }));
    for (const rule of RULES) {
      const direct = contact(staged.a, staged.poseA, staged.b, staged.poseB, rule);
      const general = contact(a, staged.poseA, b, staged.poseB, rule);
      assertNear(general !== null, direct !== null, 0, "a contact in disguise");
    }
  });
}

/** On an ellipse, or on a parabola through whole numbers. */
function manySided({ rng, exact, number }, sides) {
  const [width, height] = [number(2, 6), number(2, 6)];
  const corner = (_, i) => {
    if (exact) return P((i - (sides >> 1)) / 4, (i - (sides >> 1)) ** 2 / 64);
    const angle = ((i + rng.range(0, 0.5)) / sides) * 2 * Math.PI;
    return P(width * Math.cos(angle), height * Math.sin(angle));
  };
  return { polygon: [Array.from({ length: sides }, corner)] };
}

const TUNED = ["circle", "box", "convex"];

/** The fast paths that a pair of kinds must reach. */
function pathsOf(...kinds) {
  const paths = ["bounding circles", "posed circles"];
  if (!kinds.includes("circle")) paths.push("separating axes");
  if (kinds.every((kind) => kind === "box")) paths.push("upright boxes");
  return paths;
}

for (const kindA of TUNED) {
  for (const kindB of TUNED) {
    test(`${kindA} against ${kindB} answers as the same points do in other forms`, () => {
      assertFastPaths(pathsOf(kindA, kindB), () => {
        for (const family of [anywhere, lattice]) {
          repeat(`${kindA} ${kindB}`, family, kindA === kindB ? 300 : 50, (draw) => {
            const scene = sceneOf(draw, draw.shape(kindA), draw.shape(kindB));
            checkTuned(scene, draw);
            checkTuned({ ...scene, poseA: draw.point(), poseB: draw.point(2) }, draw);
          });
        }
      });
    });
  }
}

/** Every field of every query, but for contacts: the push out of a compound is only nearly the shortest. */
function wholeAnswers({ a, poseA, moveA, b, poseB, moveB }) {
  const from = P(poseA.x ?? 0, poseA.y ?? 0);
  const place = (hit) =>
    hit && { time: hit.time, ...(hit.time > 0 && { normal: hit.normal }), point: hit.point };
  return {
    contains: contains(b, poseB, from),

    gap: distance(a, poseA, b, poseB),
    ray: place(raycast(b, poseB, from, P(from.x + moveA.x, from.y + moveA.y))),
    hits: RULES.map((rule) => place(sweep(a, poseA, moveA, b, poseB, moveB, rule))),
  };
}

test("the closed forms for circles and upright boxes give the points and normals that the search does", () => {
  const paths = ["contains", "contact", "distance", "sweep"].map((query) => `rounded box ${query}`);
  const compare = (draw) => {
    const { rng } = draw;
    const [first, second] = [0, 1].map(() => draw.shape(rng.pick(["circle", "box", "box", "point"])));
    const scale = rng.pick([1, 1, 16]);
    const turn = () =>
      rng.pick([{}, {}, {}, { scale }, { flipX: true }, { rotation: rng.int(1, 3) * (Math.PI / 2) }]);
    const scene = {
      ...sceneOf(draw, first, second),
      poseA: { ...draw.point(6), ...turn() },
      poseB: { ...draw.point(2), ...turn() },
    };
    const staged = { ...scene, a: build(first), b: build(second) };
    explained(scene, () => {
      const found = wholeAnswers(staged);
      const expected = wholeAnswers({ ...staged, b: compound([{ shape: staged.b }]) });
      assertNear(found, expected, 1e-7, "answers");
    });
    checkScene(scene, checkContact);
  };
  assertFastPaths(
    paths,
    () => {
      for (const family of [anywhere, lattice]) repeat("closed forms", family, 2000, compare);
    },
    500,
  );
});

test("convex polygons of every number of sides agree with brute force", () => {
  for (const family of [anywhere, lattice]) {
    repeat("sides", family, 200, (draw) => {
      const sides = () => draw.rng.pick([3, 4, 5, 7, 8, 8, 8, 9, 15, 16, 17, 33]);
      checkTuned(sceneOf(draw, manySided(draw, sides()), manySided(draw, sides())), draw);
    });
  }
});

test("large convex polygons agree with brute force against every kind", () => {
  for (const family of [anywhere, lattice]) {
    repeat("large", family, 60, (draw) => {
      const large = manySided(draw, draw.rng.pick(draw.exact ? [63, 64, 65, 129] : [64, 65, 257, 600]));
      const pair = draw.rng.chance() ? [large, draw.shape()] : [draw.shape(), large];
      checkScene(sceneOf(draw, ...pair), checkEverything);
    });
  }
});

test("figures a ten-millionth of a pixel either side of touching are told apart", () => {
  repeat("hair", anywhere, 1500, (draw) => {
    const scene = sceneOf(draw, draw.shape(draw.rng.pick(TUNED)), draw.shape(draw.rng.pick(TUNED)));
    const shapes = [build(scene.a), build(scene.b)];
    const push = contact(shapes[0], scene.poseA, shapes[1], scene.poseB);
    for (const hair of push ? [-1e-7, 1e-7] : []) {
      const close = { ...scene, poseA: shifted(scene.poseA, push.normal, push.depth + hair) };
      for (const check of [checkOverlaps, checkDistance]) checkScene(close, check, shapes);
    }
  });
});
