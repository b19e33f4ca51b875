// Turns a row's results into lines of text, one for each comparison, and judges them against their targets.

const threeFigures = (value) =>
  Number(value.toPrecision(3)).toLocaleString("en", { maximumSignificantDigits: 3 });

const UNITS = {
  ms: [
    [1000, "s"],
    [1, "ms"],
    [1e-3, "µs"],
    [1e-6, "ns"],
  ],
  bytes: [
    [1e6, "MB"],
    [1e3, "kB"],
    [1, "B"],
  ],
  count: [[1, ""]],
  pixels: [[1, "px"]],
};

function amount(value, unit) {
  const [size, name] = UNITS[unit].find(([least]) => value >= least) ?? UNITS[unit].at(-1);
  return `${threeFigures(value / size)} ${name}`.trim();
}

function figureText({ figure }, unit) {
  if (!figure) return "not timed";
  if (figure.worst !== undefined)
    return `${amount(figure.median, unit)}, worst ${amount(figure.worst, unit)}`;
  const spread = figure.samples > 1 ? ` ±${Math.round((100 * figure.spread) / figure.median)}%` : "";
  return amount(figure.median, unit) + spread;
}

export const times = (ratio) => `${threeFigures(ratio)}×`;

const percent = (share) => `${Number((100 * share).toPrecision(2))}%`;

/** `ourCheck` adds hittest's own number of pairs, where its scene is another. */
function answerText({ entry, check, versusExact }, ourCheck = check) {
  if (entry.absent) return `NOT MEASURED: ${entry.absent}`;
  if (!check) return "";
  const wrong = check.extra + check.missing;
  if (!check.agrees) return `WRONG: ${percent(wrong)} differ`;
  if (versusExact) return `${percent(versusExact.extra)} false, ${percent(versusExact.missing)} missed`;
  if (check.withinShare) return `agree within ${percent(check.withinShare)}`;
  const loose = check.within > 1e-6;
  if (wrong > 0) return `${percent(wrong)} differ${loose ? ` by over ${check.within}` : ""}`;
  const counts = [...new Set([ourCheck?.pairs, check.pairs])].filter(Boolean);
  const pairs = counts.map((count) => count.toLocaleString("en")).join(" and ");
  return `agree${loose ? ` within ${check.within}` : ""}${pairs && `, ${pairs} pairs`}`;
}

function comparison(ours, other, { unit, judged = "median" }) {
  const { faster, atMost } = other.entry;
  const [better, worse] = unit === "ms" ? ["faster", "slower"] : ["smaller", "larger"];
  const speedUp = other.figure?.[judged] / ours.figure?.[judged];
  const inWords = () => (speedUp >= 1 ? `${times(speedUp)} ${better}` : `${times(1 / speedUp)} ${worse}`);
  const line = { speedUp, ratio: Number.isNaN(speedUp) ? "" : inWords() };
  if (other.entry.absent) return line;
  if (faster)
    return { ...line, target: faster === 1 ? better : `${times(faster)} ${better}`, met: speedUp >= faster };
  if (atMost) return { ...line, target: `at most ${times(atMost)} ${worse}`, met: 1 / speedUp <= atMost };
  return line;
}

/** `met` is undefined on a line without a target. */
export function linesOf(row, [ours, ...others]) {
  const common = { row, ours: figureText(ours, row.unit), wrong: ours.check?.agrees === false };
  const lines = others.map((other) => ({
    ...common,
    entry: other.entry,
    theirs: figureText(other, row.unit),
    answers: answerText(common.wrong ? ours : other, ours.check),
    wrong: common.wrong || other.check?.agrees === false,
    ...comparison(ours, other, row),
  }));
  if (lines.length > 0 && row.limit === undefined) return lines;
  const own = { ...common, answers: answerText(ours) };
  if (row.limit === undefined) return [own];
  return [
    { ...own, target: `at most ${amount(row.limit, row.unit)}`, met: ours.figure?.median <= row.limit },
    ...lines,
  ];
}

/** One line of the terminal's report. */
export function plainText({ row, ours, entry, theirs = "", ratio = "", target, met, answers }) {
  const verdict = target ? `${met ? "met" : "MISSED"}: ${target}` : "";
  const cells = [
    [row.id, 27],
    [ours, 22],
    [entry?.name ?? "", 34],
    [theirs, 22],
    [ratio, 14],
    [verdict, 27],
  ];
  return [...cells.map(([text, width]) => text.padEnd(width)), answers].join(" ").trimEnd();
}
