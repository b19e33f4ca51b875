// Scratch projects outside the checkout, with the package installed as a user would install it.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));
export const manifest = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"));

/** Each name that a game can import code from: "hittest", "hittest/flash" and so on. */
export const entryPoints = Object.entries(manifest.exports)
  .filter(([, target]) => target.default)
  .map(([subpath]) => `hittest${subpath.slice(1)}`);

/** A development tool of the checkout. */
export const tool = (name) => join(checkout, "node_modules/.bin", name);

/** Gives what a program prints. If it fails, the error holds all of its output. */
export function run(folder, program, ...args) {
  // Settings that an enclosing npm, git hook or test runner passes down would tie the child to the checkout.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|GIT_|NODE_TEST)/.test(name));
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: folder,
    env: Object.fromEntries(inherited),
    encoding: "utf8",
    timeout: 180_000,
  });
  if (status !== 0) throw error ?? new Error(`${program} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

const scratchFolders = [];
process.on("exit", () => {
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder that lasts as long as this process. Its name has a space, as users' folders do. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "hittest test-")));
  scratchFolders.push(folder);
  return folder;
}

/** The files that a commit of the working tree would hold, in a folder of their own. */
export function copyOfCheckout() {
  const folder = scratchFolder();
  const list = (...options) => run(checkout, "git", "ls-files", "-z", ...options).split("\0");
  const deleted = new Set(list("--deleted"));
  for (const path of list("--cached", "--others", "--exclude-standard")) {
    if (path && !deleted.has(path)) cpSync(join(checkout, path), join(folder, path));
  }
  return folder;
}

/** Runs `npm pack` and gives the archive's path. */
export function pack() {
  const folder = scratchFolder();
  const name = run(checkout, "npm", "pack", "--silent", "--pack-destination", folder);
  return join(folder, name.trim());
}

/** A new project that holds the fixtures and has installed `source`: offline, with an empty cache. */
export function projectWith(source = pack()) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  cpSync(new URL("fixtures", import.meta.url), folder, { recursive: true });
  const isolated = ["--offline", "--cache", scratchFolder(), "--no-audit", "--no-fund"];
  run(folder, "npm", "install", ...isolated, "--allow-git=root", source);
  return folder;
}
