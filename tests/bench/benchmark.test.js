// The benchmark must refuse a wrong answer and show a missed target. Nothing here needs the peers or judges a time.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { circleGrid } from "./contenders/javascript.js";
import * as reference from "./contenders/reference.js";
import { compareAnswers } from "./harness/answers.js";
import { checkOutBaseline } from "./harness/baseline.js";
import { runContest, summarize } from "./harness/contest.js";
import { NO_GARBAGE } from "./harness/garbage.js";
import { nodeHost } from "./harness/hosts.js";
import { buildScene, Session } from "./harness/session.js";
import { blocksOf, withBlocks } from "./report/document.js";
import { linesOf, plainText } from "./report/lines.js";
import { PUBLISHED } from "./report/published.js";
import { newRecord, recorded, recordedLines } from "./report/record.js";
import { rows } from "./rows/index.js";
import { peer, released, row } from "./rows/row.js";
import { generatedSprites } from "./scenes/sprites.js";

const rules = {
  common: { seed: 1, sprites: generatedSprites() },
  pace: { warmUpMs: 1, sampleMs: 1, rounds: 2 },
};

const agrees = (given, right, tolerance) => compareAnswers([given], [right], tolerance).agrees;

test("pairs agree in any order, but not with one missing, false or repeated", () => {
  const right = { pairs: [1, 2, 3] };
  assert.equal(agrees({ pairs: [3, 1, 2] }, right), true);
  for (const pairs of [[], [1, 2], [1, 2, 4], [1, 2, 3, 4], [1, 2, 3, 3], [1, 2, 2]]) {
    assert.equal(agrees({ pairs }, right), false, `[${pairs}]`);
  }
});

test("a begin reported as an end is wrong", () => {
  assert.equal(agrees({ begins: [1], ends: [2, 3] }, { begins: [1, 2], ends: [3] }), false);
});

test("values must agree case by case, not just in total", () => {
  const right = { values: [1, 0, 0.5] };
  assert.equal(agrees({ values: [1, 0, 0.5001] }, right, { within: 0.001 }), true);
  for (const values of [
    [0, 1, 0.5],
    [1, 0, 0.502],
    [1, 0, Number.NaN],
    [1, 0],
    [1, 0, 0.5, 0],
  ]) {
    assert.equal(agrees({ values }, right, { within: 0.001 }), false, `[${values}]`);
  }
});

test("an approximate contender is held to its stated share of wrong answers", () => {
  const right = { values: Array(100).fill(1) };
  const wrongIn = (count) => ({ values: [...right.values].fill(0, 0, count) });
  assert.equal(agrees(wrongIn(2), right, { mayDiffer: 0.02 }), true);
  assert.equal(agrees(wrongIn(3), right, { mayDiffer: 0.02 }), false);
});

test("agreement about nothing is refused", () => {
  for (const empty of [{}, { pairs: [] }, { values: [0, 0] }]) {
    assert.throws(() => agrees(empty, empty), /prove nothing/);
  }
});

/** Runs contenders given as functions, in this process. */
function hostOf(contenders) {
  const start = () => {
    let session;
    const call = (method, argument) => {
      if (method !== "open") return session[method](argument);
      const scene = buildScene(argument);
      session = new Session(scene, contenders[argument.contender](scene));
    };
    return { call, close() {} };
  };
  return { version: "this process", start };
}

test("a contender that loses one pair or runs a frame behind is marked wrong and never timed", async () => {
  const right = (scene) => circleGrid(scene, { cellSide: 16 });
  const lossy = (scene) => {
    const { run, read } = right(scene);
    return { run, read: () => ({ pairs: read().pairs.slice(1) }) };
  };
  const late = (scene) =>
    right({ ...scene, positionsAt: (tick) => scene.positionsAt(Math.max(0, tick - 1)) });
  const contest = row("circles", "Circles", {
    scene: ["circles", { count: 500 }],
    contender: "right",
    reference: "reference",
    against: [
      peer("lossy", "lossy", { faster: 1e-9 }),
      peer("late", "late"),
      peer("says so", "late", { lag: 1 }),
    ],
  });
  const results = await runContest(
    contest,
    hostOf({ right, lossy, late, reference: reference.pairs }),
    rules,
  );
  assert.deepEqual(
    results.map(({ figure }) => figure !== undefined),
    [true, false, false, true],
  );
  const lines = linesOf(contest, results);
  assert.deepEqual(
    lines.map((line) => line.wrong),
    [true, true, false],
  );
  assert.equal(lines[0].met, false);
});

test("hittest and the JavaScript baselines agree on generated sprites, each in its own process", async () => {
  const usual = rows.find(({ id }) => id === "masks-fractional");
  const scene = ["spritePairs", { calls: 300, fractional: true }];
  const results = await runContest(
    { ...usual, entries: usual.entries.map((entry) => ({ ...entry, scene })) },
    nodeHost,
    rules,
  );
  assert.deepEqual(
    results.map(({ check }) => check.agrees),
    [true, true, true],
  );
});

test("the median and the spread ignore an outlier", () => {
  assert.deepEqual(summarize([12, 1000, 10, 11, 9]), { median: 11, spread: 1, samples: 5 });
});

test("a missed target is marked in the report", () => {
  const against = [{ faster: 3 }, { faster: 5 }, { atMost: 0.3 }, { atMost: 0.2 }];
  const contest = row("work", "Work", { against, limit: 0.5 });
  const results = contest.entries.map((entry, i) => ({ entry, figure: summarize([i === 0 ? 1 : 4]) }));
  const verdicts = linesOf(contest, results).map((line) => plainText(line).match(/met|MISSED/)[0]);
  assert.deepEqual(verdicts, ["MISSED", "met", "MISSED", "met", "MISSED"]);
});

test("a game's worst frame is its hardest, and not one play's pause", () => {
  const plays = [
    [1, 2, 9],
    [1, 500, 9],
    [1, 2, 9],
  ];
  assert.deepEqual(summarize(plays), { median: 2, worst: 9, spread: 1.75, samples: 3 });
});

test("a history without the released commit is said so, and meets no target", async () => {
  const contest = row("sprites", "Sprites", {
    scene: ["spritePairs", { calls: 10 }],
    contender: "hittest-pairs#overlaps",
    against: [released({ faster: 1e-9, ...checkOutBaseline("0000000") })],
  });
  const [line] = linesOf(contest, await runContest(contest, nodeHost, rules));
  assert.match(plainText(line), /NOT MEASURED: commit 0000000 could not be taken from git/);
  assert.equal(line.met, undefined);
});

test("the gauge of garbage passes a clean frame, and fails one that leaks in one frame of three hundred", async () => {
  const usual = rows.find(({ id }) => id === "allocation-heap-circles");
  const clean = { ...usual.entries[0], scene: ["circles", { count: 2000 }] };
  const entries = [clean, { ...clean, contender: "leaky#nowAndThen" }];
  const results = await runContest({ ...usual, entries }, nodeHost, { ...rules, checked: false });
  assert.deepEqual(
    results.map(({ figure }) => figure.median <= NO_GARBAGE),
    [true, false],
  );
});

/** The page's tables from saved results in which every figure is `ms`, and the crowd's row failed. */
function blocksWith(ms) {
  const record = newRecord({ engine: "Node", spriteOrigin: "blobs", seed: 1, pace: rules.pace });
  for (const { id, entries } of rows)
    record.rows[id] = { results: recorded(entries.map((entry) => ({ entry, figure: summarize([ms]) }))) };
  record.rows["game-crowd"] = { failure: "FAILED" };
  const saved = JSON.parse(JSON.stringify(record));
  return blocksOf(
    (id) =>
      recordedLines(
        saved,
        rows.find((each) => each.id === id),
      ),
    saved.conditions,
  );
}

const page = readFileSync(new URL("../../docs/performance.md", import.meta.url), "utf8");

test("new results replace the old ones and keep the rest of the page", () => {
  const twice = withBlocks(withBlocks(page, blocksWith(777)), blocksWith(888));
  assert.equal(twice, withBlocks(page, blocksWith(888)));
  assert.match(twice, /^# Performance.*888 ms.*## Where hittest loses.*## Running it/s);
  assert.doesNotMatch(twice, /777 ms/);
});

test("the page shows every chosen row, and one that failed as not measured", () => {
  const lines = withBlocks(page, blocksWith(888)).split("\n");
  for (const id of Object.values(PUBLISHED).flat()) {
    const { title } = rows.find((each) => each.id === id);
    const line = lines.find((text) => text.startsWith(`| ${title} |`));
    assert.equal(line.includes("not measured"), id === "game-crowd", line);
  }
});
