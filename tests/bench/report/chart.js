// Draws hittest's speed against each peer as SVG bars on a logarithmic scale.
import { times } from "./lines.js";

const [WIDTH, LEFT, RIGHT, TOP, LINE] = [860, 250, 800, 60, 18];
const COLOURS = { faster: "#1f77b4", slower: "#e07b00", ink: "#1f2328", rule: "#d8dee4" };

const escaped = (words) => words.replaceAll("`", "").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const text = (x, y, words, attributes = "") =>
  `<text x="${x}" y="${y}" ${attributes}>${escaped(words)}</text>`;
const bar = (x, y, width, height, fill) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;

export function chart(allLines) {
  const lines = allLines.filter((line) => line.entry?.peer && line.speedUp > 0 && line.row.unit === "ms");
  const powers = lines.map((line) => Math.log10(line.speedUp));
  const [low, high] = [Math.min(0, ...powers) - 0.1, Math.max(1, ...powers)];
  const xOf = (ratio) => Math.round(LEFT + ((Math.log10(ratio) - low) / (high - low)) * (RIGHT - LEFT));

  let y = TOP;
  const marks = lines.flatMap(({ row, entry, speedUp }, i) => {
    const parts = [];
    if (lines[i - 1]?.row !== row) {
      parts.push(text(16, y + LINE, row.title, 'font-weight="bold"'));
      y += LINE + 6;
    }
    const [from, to] = [xOf(Math.min(1, speedUp)), xOf(Math.max(1, speedUp))];
    const fill = speedUp >= 1 ? COLOURS.faster : COLOURS.slower;
    parts.push(text(28, y + 11, entry.name), bar(from, y + 1, Math.max(1, to - from), 12, fill));
    parts.push(text(WIDTH - 12, y + 11, times(speedUp), 'text-anchor="end"'));
    y += LINE;
    return parts;
  });

  const rules = [];
  for (let power = Math.ceil(low); power <= high; power++) {
    const x = xOf(10 ** power);
    rules.push(
      bar(x, TOP - 4, 1, y - TOP + 8, COLOURS.rule),
      text(x, TOP - 10, times(10 ** power), 'text-anchor="middle"'),
    );
  }
  const title = "How many times faster hittest is (logarithmic scale)";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + 16}" width="${WIDTH}" font-family="sans-serif" font-size="12" fill="${COLOURS.ink}">`,
    `<title>${title}</title>`,
    bar(0, 0, WIDTH, y + 16, "#fff"),
    text(16, 26, title, 'font-size="16" font-weight="bold"'),
    ...rules,
    ...marks,
    "</svg>\n",
  ].join("\n");
}
