// Runs one row: compares every contender's answers, then measures those that are right.
import { compareAnswers } from "./answers.js";

export const PACES = {
  usual: { warmUpMs: 250, sampleMs: 20, rounds: 9 },
  // On a busy machine some of many short samples run undisturbed, and the least is nearest the truth.
  busy: { warmUpMs: 300, sampleMs: 2, rounds: 60, least: true },
  smoke: { warmUpMs: 0, sampleMs: 1, rounds: 1 },
};

/** A contender whose one run outlasts several samples sits out some rounds, but has at least this many. */
const FEWEST_SAMPLES = 3;

function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  const below = sorted[Math.floor(place)];
  return below + (sorted[Math.ceil(place)] - below) * (place % 1);
}

/**
 * The samples' median, or with `least` their least. A game's samples are plays of the same frames: each frame gets
 * its time from all the plays, so that `worst` is the game's hardest frame and not the machine's worst moment.
 */
export function summarize(samples, { least } = {}) {
  const typical = (values) => quantile(values, least ? 0 : 0.5);
  const spreadOf = (values) => (quantile(values, 0.75) - quantile(values, 0.25)) / 2;
  if (!Array.isArray(samples[0]))
    return { median: typical(samples), spread: spreadOf(samples), samples: samples.length };
  const frames = samples[0].map((_, frame) => typical(samples.map((play) => play[frame])));
  return {
    median: quantile(frames, 0.5),
    worst: Math.max(...frames),
    spread: spreadOf(samples.map((play) => quantile(play, 0.5))),
    samples: samples.length,
  };
}

async function withProcess(host, where, use) {
  const started = await host.start(where);
  try {
    return await use(started);
  } finally {
    await started.close();
  }
}

/** Waits for every promise even when one fails, so that no process starts after the clean-up. */
async function allOrFirstError(promises) {
  await Promise.allSettled(promises);
  await Promise.all(promises);
}

/** Rows share scenes, so each reference's answers are worked out once. */
const rightAnswers = new Map();

function referenceAnswers(host, job) {
  const key = JSON.stringify([host.version, job.seed, job.scene, job.contender, job.settings]);
  if (!rightAnswers.has(key)) {
    const answers = withProcess(host, {}, async ({ call }) => {
      await call("open", job);
      return call("answers");
    });
    rightAnswers.set(key, answers);
  }
  return rightAnswers.get(key);
}

/** Takes samples in turns, so that a busy moment of the machine falls on every contender alike. */
async function timeInTurns(runners, pace) {
  for (const runner of runners) {
    const sampleMs = await runner.process.call("warmUp", pace);
    const affordable = Math.floor((2 * pace.rounds * pace.sampleMs) / sampleMs);
    runner.turns = Math.min(pace.rounds, Math.max(FEWEST_SAMPLES, affordable));
  }
  for (let round = 1; round <= pace.rounds; round++) {
    for (const { process, samples, turns } of runners) {
      if (samples.length < (round * turns) / pace.rounds) samples.push(await process.call("sample"));
    }
  }
}

async function gaugeInTurns(runners, host, { gauge, flags, repeats = 1 }) {
  for (let round = 0; round < repeats; round++) {
    for (const { entry, job, samples } of runners) {
      samples.push(
        await withProcess(host, { checkout: entry.checkout, flags }, ({ call }) =>
          call("gauge", { ...job, gauge }),
        ),
      );
    }
  }
}

/**
 * Gives `{ entry, check, versusExact, samples, figure }` for each of the row's entries, hittest's first. An entry with a
 * wrong answer has no figure. In a row without a reference, the peers and hittest are held to each other.
 * `common` goes into every job: the seed, the sprites and the clock.
 */
export async function runContest(row, host, { common, pace = PACES.usual, checked = true }) {
  const jobOf = ({ scene, contender, settings, wasm }) => ({ ...common, scene, contender, settings, wasm });
  const rightFor = ({ scene, reference }) =>
    referenceAnswers(host, jobOf({ scene, contender: reference, settings: row.settings }));
  const everyRunner = row.entries.map((entry) => ({ entry, job: jobOf(entry), samples: [] }));
  const runners = everyRunner.filter(({ entry }) => !entry.absent);
  const answer = async (runner) => {
    runner.process = await host.start({ checkout: runner.entry.checkout });
    await runner.process.call("open", runner.job);
    runner.answers = await runner.process.call("answers", runner.entry.lag);
  };
  try {
    // Nothing is timed yet, so contenders and references may share the machine.
    const toCheck = checked ? runners.filter(({ entry }) => entry.reference ?? entry !== row.entries[0]) : [];
    const toOpen = row.gauge ? toCheck.filter(({ entry }) => entry.reference) : runners;
    const references = toCheck.filter(({ entry }) => entry.reference).map(({ entry }) => rightFor(entry));
    await allOrFirstError([...toOpen.map(answer), ...references]);
    for (const runner of toCheck.filter(({ answers }) => answers)) {
      const { entry, answers } = runner;
      const right = entry.reference ? await rightFor(entry) : runners[0].answers;
      runner.check = compareAnswers(answers, right, entry);
      if (entry.cheapMethod) runner.versusExact = compareAnswers(answers, await rightFor(row.entries[0]));
    }
    const sound = runners.filter(({ check }) => check?.agrees !== false);
    await (row.gauge ? gaugeInTurns(sound, host, row) : timeInTurns(sound, pace));
  } finally {
    await Promise.all(runners.map((runner) => runner.process?.close()));
  }
  return everyRunner.map(({ entry, check, versusExact, samples }) => ({
    entry,
    check,
    versusExact,
    samples,
    figure: samples.length ? summarize(samples, row.gauge ? {} : pace) : undefined,
  }));
}
