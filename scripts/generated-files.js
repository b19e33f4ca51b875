// Writes the generated files that are committed or, given --check, only reports those that are stale.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const checkout = fileURLToPath(new URL("..", import.meta.url));
export const checking = process.argv.includes("--check");

/**
 * The files at any depth in a folder of the checkout: sorted, relative to it, with forward slashes.
 * @param {string} folder
 */
export function filesIn(folder) {
  const top = join(checkout, folder);
  if (!existsSync(top)) return [];
  return readdirSync(top, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(top, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .sort();
}

/** @param {string} path */
export function reportStale(path) {
  console.error(`${path} is stale. Run \`make\` and commit the result.`);
  process.exitCode = 1;
}

/**
 * Makes a file of the checkout hold `content`. A reader never sees it half written.
 * @param {string} path
 * @param {string | Uint8Array} content
 */
export function generate(path, content) {
  const target = join(checkout, path);
  if (existsSync(target) && readFileSync(target).equals(Buffer.from(content))) return;
  if (checking) return reportStale(path);
  const draft = `${target}.${process.pid}.tmp`;
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(draft, content);
  renameSync(draft, target);
  console.log(`Wrote ${path} (${Buffer.byteLength(content)} bytes)`);
}

/**
 * Makes a folder of the checkout hold exactly `files`.
 * @param {string} folder
 * @param {Map<string, string>} files The text of each path within the folder.
 */
export function generateFolder(folder, files) {
  for (const [name, text] of files) generate(`${folder}/${name}`, text);
  for (const name of filesIn(folder).filter((found) => !files.has(found))) {
    if (checking) reportStale(`${folder}/${name}`);
    else rmSync(join(checkout, folder, name));
  }
}

/** The package's entry points besides the main one: "flash" for `hittest/flash`, in js/flash/. */
export function extraEntryPoints() {
  const { exports } = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"));
  return Object.keys(exports).flatMap((subpath) => subpath.match(/^\.\/(\w+)$/)?.[1] ?? []);
}
