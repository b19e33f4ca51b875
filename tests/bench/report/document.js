// Writes each table of results between its markers in a page. The rest of the page is kept as it is.
import { PUBLISHED } from "./published.js";

const table = (headings, rows) =>
  [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

const isPeer = ({ entry }) => entry?.peer;
const ourFigure = ([{ ours }]) => ours;
const ratioOf = ({ ratio, wrong }) => (wrong ? "wrong answers" : ratio);

/** `rows` holds the lines of each row. */
function gamesTable(rows) {
  const peers = ["Rapier", "detect-collisions"];
  const beside = (lines, name) => {
    const line = lines.find(({ entry }) => entry?.name === name);
    return line ? `${line.theirs} (hittest is ${ratioOf(line)})` : "";
  };
  const cells = (lines) => [
    lines[0].row.title,
    ourFigure(lines),
    ...peers.map((name) => beside(lines, name)),
  ];
  return table(["A frame: median, and worst", "hittest", ...peers], rows.map(cells));
}

function plainTable(heading, rows) {
  const versus = (line) => `${ratioOf(line)} than ${line.entry.name}`;
  const cells = (lines) => [
    lines[0].row.title,
    ourFigure(lines),
    lines.filter(isPeer).map(versus).join("; "),
  ];
  return table([heading, "hittest", "That is"], rows.map(cells));
}

function methodsTable([lines]) {
  const others = lines.filter(({ entry }) => entry && !entry.baseline);
  const errors = ({ entry, wrong, answers }) => (entry.cheapMethod || wrong ? answers : "none");
  return table(
    [lines[0].row.title, "A frame", "Wrong hits"],
    [
      ["a `World` of masks", ourFigure(lines), "none"],
      ...others.map((line) => [line.entry.name, line.theirs, errors(line)]),
    ],
  );
}

function conditionsText({ hardware, engine, peers, spriteOrigin, seed, pace, cpu }) {
  const versions = Object.entries(peers).map((nameAndVersion) => nameAndVersion.join(" "));
  const figure = pace.least ? "the least" : "the median";
  return `- Machine: ${hardware}; ${engine}${cpu ? "; processor time, while other programs ran" : ""}.
- Peers: ${versions.join(", ")}.
- Sprites: ${spriteOrigin}.
- Sampling: seed ${seed}; ${pace.warmUpMs} ms of warm-up, then ${figure} of up to ${pace.rounds} samples of about ${pace.sampleMs} ms, or of one run if that is longer.`;
}

/** The text for each marker. `linesFor(id)` gives a row's lines. */
export function blocksOf(linesFor, conditions) {
  const rowsOf = (name) => PUBLISHED[name].map(linesFor);
  return {
    games: gamesTable(rowsOf("games")),
    worlds: plainTable("A frame", rowsOf("worlds")),
    calls: plainTable("A call", rowsOf("calls")),
    methods: methodsTable(rowsOf("methods")),
    costs: plainTable("Cost", rowsOf("costs")),
    conditions: conditionsText(conditions),
  };
}

const MARKED = /(<!-- make bench: (\w+) -->).*?(<!-- end -->)/gs;

export function withBlocks(page, blocks) {
  return page.replace(MARKED, (_, start, name, end) => {
    if (!(name in blocks)) throw new Error(`The benchmark has no table "${name}".`);
    return `${start}\n\n${blocks[name]}\n\n${end}`;
  });
}
