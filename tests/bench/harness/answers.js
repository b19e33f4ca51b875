// Compares a contender's answers with the right ones.
//
// An answer has any of `pairs`, `begins` and `ends`, which are lists of pair keys in any order, and `values`,
// which is a list of numbers in the order of the scene's cases.

/** A pair listed twice counts as a false one. */
function comparePairs(given, right) {
  const unseen = new Set(right);
  const extra = given.filter((key) => !unseen.delete(key)).length;
  return { size: right.length, informative: right.length > 0, extra, missing: unseen.size };
}

/** For hit-or-miss values, `extra` are the false hits and `missing` the missed ones. */
function compareValues(given, right, { within, withinShare }) {
  const tally = { size: right.length, informative: right.some((value) => value !== 0), extra: 0, missing: 0 };
  for (let i = 0; i < Math.max(given.length, right.length); i++) {
    if (given[i] === right[i] || Math.abs(given[i] - right[i]) <= within + withinShare * Math.abs(right[i]))
      continue;
    tally[given[i] > right[i] ? "extra" : "missing"]++;
  }
  return tally;
}

/**
 * Both arguments hold one answer for each checked tick. Values agree when they are `within` of each other, or
 * `withinShare` of the right one. A contender that approximates by design is allowed the share `mayDiffer` of wrong items.
 */
export function compareAnswers(given, right, { within = 0, withinShare = 0, mayDiffer = 0 } = {}) {
  const tallies = right.flatMap((expected, tick) =>
    Object.entries(given[tick]).map(([name, items]) =>
      name === "values"
        ? compareValues(items, expected.values, { within, withinShare })
        : comparePairs(items, expected[name]),
    ),
  );
  if (!tallies.some((tally) => tally.informative)) {
    throw new Error("The answers compared are empty, so their agreement would prove nothing.");
  }
  const total = (field) => tallies.reduce((sum, tally) => sum + tally[field], 0);
  const [size, extra, missing] = ["size", "extra", "missing"].map(total);
  return {
    agrees: extra + missing <= mayDiffer * size,
    extra: extra / size,
    missing: missing / size,
    within,
    withinShare,
    pairs: given[0].pairs && right[0].pairs.length,
  };
}
