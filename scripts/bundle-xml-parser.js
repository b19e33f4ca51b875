// Copies the XML parser into `hittest/tiled` as one ES module, so that the package has no dependency.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { checkout, generateFolder } from "./generated-files.js";

const PACKAGE = "@rgrove/parse-xml";

const folder = join(checkout, "node_modules", PACKAGE);
const { version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
const licence = readFileSync(join(folder, "LICENSE"), "utf8").trim();
const notice = `// Generated from ${PACKAGE} by \`make\`. Do not edit.`;

const { outputFiles } = buildSync({
  absWorkingDir: folder,
  entryPoints: ["src/index.ts"],
  bundle: true,
  format: "esm",
  target: "es2022",
  // Bundlers keep a comment that opens with "!".
  banner: { js: `${notice}\n/*! ${PACKAGE} ${version}\n\n${licence}\n*/` },
  minifyWhitespace: true,
  lineLimit: 110,
  write: false,
});

generateFolder(
  "js/tiled/generated",
  new Map([
    ["parse-xml.js", outputFiles[0].text],
    ["parse-xml.d.ts", `${notice}\nexport * from "${PACKAGE}";\n`],
  ]),
);
