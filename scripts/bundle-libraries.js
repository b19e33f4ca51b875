// Copies the text decoder, the XML parser and the zstd decoder into the loaders, so that the package has no dependency.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { checkout, generateFolder } from "./generated-files.js";

/**
 * fzstd trusts its input: a few damaged bytes can keep it in a loop for minutes, or for ever. Each pair is a
 * piece of its source and a check to put before it. `err(0)` throws "invalid zstd data".
 */
const ZSTD_CHECKS = [
  // A Huffman table has at most 255 weights.
  ["fpos -= btr1;", "if (wc > 255) err(0);"],
  // A block's literals fit in the block.
  ["if (lbt == 0)", "if (spl < 0) err(0);"],
  // A sequence copies only bytes that exist, to places within the block. NaN fails the test too.
  [
    "for (var i = 0; i < ll; ++i) {",
    "if (!(spl + ll <= buf.length && oubt + ml <= spl && off > 0 && off <= st.e + oubt + ll)) err(0);",
  ],
];

/** @param {string} name */
const folderOf = (name) => join(checkout, "node_modules", name);

/** @param {string} name */
const noticeOf = (name) => `// Generated from ${name} by \`make\`. Do not edit.`;

/**
 * A package as one ES module, under its licence.
 * @param {string} name
 * @param {import("esbuild").BuildOptions} input
 */
function bundle(name, input) {
  const folder = folderOf(name);
  const { version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const licence = readFileSync(join(folder, "LICENSE"), "utf8").trim();
  const { outputFiles } = buildSync({
    ...input,
    absWorkingDir: folder,
    bundle: true,
    format: "esm",
    target: "es2022",
    // Bundlers keep a comment that opens with "!".
    banner: { js: `${noticeOf(name)}\n// @ts-nocheck\n/*! ${name} ${version}\n\n${licence}\n*/` },
    minifyWhitespace: true,
    lineLimit: 110,
    write: false,
  });
  return outputFiles[0].text;
}

/** fzstd's public functions allocate whatever a header asks for, so only the two below them are exported. */
function zstdSource() {
  const original = readFileSync(join(folderOf("fzstd"), "esm/index.mjs"), "utf8");
  const checked = ZSTD_CHECKS.reduce((source, [piece, check]) => {
    if (source.split(piece).length !== 2) throw new Error(`fzstd has changed: "${piece}" is not in it once`);
    return source.replace(piece, `${check} ${piece}`);
  }, original);
  const hidden = checked.replace(/^export \{.*$|^export /gm, "");
  return `${hidden}\nexport { rzfh as readFrameHeader, rzb as readBlock };`;
}

const ZSTD_TYPES = `${noticeOf("fzstd")}
export interface FrameState {
  /** Bytes read. */
  b: number;
  /** Bytes written. */
  y: number;
  /** Bytes written before the current block. The caller keeps it up to date. */
  e: number;
  /** The size that the header states, or 0. */
  u: number;
  /** 1 after the last block. */
  l: number;
  /** 1 if a checksum of four bytes follows the last block. */
  c: number;
  /** The id of the dictionary that the frame needs, or 0. */
  d: number;
}
/** For a skippable frame, its length. */
export function readFrameHeader(packed: Uint8Array, out: Uint8Array): FrameState | number;
/** Gives nothing if the block is cut off. */
export function readBlock(packed: Uint8Array, state: FrameState, out: Uint8Array): Uint8Array | undefined;
`;

const TEXT_DECODER = "@exodus/bytes";
/** Its build for browsers leaves the work to the built-in `TextDecoder`, which Node has too. */
const DECODE = `export { legacyHookDecode } from "${TEXT_DECODER}/encoding-browser.js";\n`;
/** The package's own declarations would bring Node's globals into code that is written for browsers. */
const DECODE_TYPES = `${noticeOf(TEXT_DECODER)}
/** Reads UTF-16 after its byte-order mark, and else UTF-8. Bytes that it cannot read become U+FFFD. */
export function legacyHookDecode(bytes: Uint8Array): string;
`;

generateFolder(
  "js/loaders/generated",
  new Map([
    ["decode.js", bundle(TEXT_DECODER, { stdin: { contents: DECODE, resolveDir: folderOf(TEXT_DECODER) } })],
    ["decode.d.ts", DECODE_TYPES],
  ]),
);

const XML_PARSER = "@rgrove/parse-xml";

generateFolder(
  "js/tiled/generated",
  new Map([
    ["parse-xml.js", bundle(XML_PARSER, { entryPoints: ["src/index.ts"] })],
    ["parse-xml.d.ts", `${noticeOf(XML_PARSER)}\nexport * from "${XML_PARSER}";\n`],
    ["fzstd.js", bundle("fzstd", { stdin: { contents: zstdSource() } })],
    ["fzstd.d.ts", ZSTD_TYPES],
  ]),
);
