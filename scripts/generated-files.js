// Writes the generated files that are committed or, given --check, only reports those that are stale.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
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
