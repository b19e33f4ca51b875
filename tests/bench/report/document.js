// Writes the results into docs/performance.md, between its markers. The rest of the page is kept as it is.
import { readFileSync } from "node:fs";
import { arch, cpus, totalmem, type } from "node:os";

const [START, END] = ["<!-- results: written by make bench -->", "<!-- end of results -->"];
const HEADINGS = ["Work", "hittest", "Compared with", "Its figure", "hittest is", "Answers"];

const tableRow = (cells) => `| ${HEADINGS.map((_, i) => cells[i] ?? "").join(" | ")} |`;

export function table(lines) {
  const body = lines.flatMap(({ row, ours, entry, theirs, ratio, answers }, i) => {
    const previous = lines[i - 1]?.row;
    const work = previous === row ? ["", ""] : [row.title, ours];
    const cells = tableRow([...work, entry?.name, theirs, ratio, answers]);
    return previous?.section === row.section ? [cells] : [tableRow([`**${row.section}**`]), cells];
  });
  return [tableRow(HEADINGS), tableRow(HEADINGS.map(() => "---")), ...body].join("\n");
}

export function resultsText(lines, { engines, spriteOrigin, seed, pace }) {
  const { dependencies } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  const peers = Object.entries(dependencies).map((nameAndVersion) => nameAndVersion.join(" "));
  return `![How many times faster hittest is than each peer](performance.svg)

${table(lines)}

- Hardware: ${cpus()[0].model.trim()}, ${cpus().length} cores, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()} ${arch()}.
- Engines: ${engines.join(", ")}.
- Peers: ${peers.join(", ")}.
- Sprites: ${spriteOrigin}.
- Sampling: seed ${seed}; ${pace.warmUpMs} ms of warm-up, then up to ${pace.rounds} samples of about ${pace.sampleMs} ms, or of one run if that is longer.`;
}

export function withResults(page, results) {
  const [start, end] = [page.indexOf(START), page.indexOf(END)];
  if (start < 0 || end < start) throw new Error(`The page needs the line ${START} and, after it, ${END}`);
  return `${page.slice(0, start)}${START}\n\n${results}\n\n${page.slice(end)}`;
}
