// The form of a row: hittest on one scene, and the entries that it is compared with.
import { BASELINE } from "../harness/baseline.js";

/**
 * A row has `scene` (a name from scenes/ and its parameters), `contender` and `reference` ("file#name" in
 * contenders/), `settings` for all of them, and `within`, the tolerance of its values. `limit` is a target for
 * hittest's own figure. `gauge` and `unit` measure something other than a warm run, `repeats` times, under Node's `flags`.
 * With `judged: "worst"`, a game is compared by its worst frame and not by its median.
 *
 * Each entry of `against` has a `name`, and whichever of those fields differ from the row's. Further:
 * - `faster`: the target for its figure over hittest's. `atMost`: the target for hittest's figure over its.
 * - `peer`: it is not hittest. `tried`: other settings, which `--tune` runs too.
 * - `lag`: ticks by which its answers come late. `mayDiffer`: the share of its answers that may be wrong.
 * - `withinShare`: the tolerance of its values, as a share of each.
 * - `cheapMethod`: also count its false and missed hits against the row's exact answers.
 * - `plain`: it runs on the plain C build. `baseline`: it runs on the released commit.
 */
export function row(id, title, { against = [], scene, contender, reference, within, settings, ...rest }) {
  const ours = { name: "hittest", scene, contender, reference, within, settings };
  const others = against.map((entry) => ({
    ...ours,
    ...entry,
    settings: { ...settings, ...entry.settings },
  }));
  return { id, title, unit: "ms", settings, ...rest, entries: [ours, ...others] };
}

export function peer(name, contender, fields) {
  return { name, contender, peer: true, ...fields };
}

/** The row's own work on the released commit. */
export function released(fields) {
  return { name: BASELINE, baseline: true, ...fields };
}

/** The same row in a browser, against the peers only. */
export function inChromium(original) {
  const entries = original.entries.filter((entry, i) => i === 0 || entry.peer);
  return { ...original, id: `chromium-${original.id}`, chromium: true, entries };
}
