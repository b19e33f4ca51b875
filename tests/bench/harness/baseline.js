// The released commit that rows are measured beside, taken from git into build/.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

export const BASELINE = "19e561a";

const CHECKOUT = fileURLToPath(new URL("../../../", import.meta.url));
const RELEASED = ["package.json", "js", "web/art", "web/games"];
/** Today's contenders and games are copied beside the released library, so that their imports find that one. */
const TODAY = ["tests/bench", "tests/play", "tests/support"];

function extract(commit, folder) {
  const tar = execFileSync("git", ["archive", commit, ...RELEASED], {
    cwd: CHECKOUT,
    maxBuffer: 2 ** 28,
    stdio: "pipe",
  });
  mkdirSync(join(CHECKOUT, "build"), { recursive: true });
  const unfinished = mkdtempSync(`${folder}-`);
  execFileSync("tar", ["-x", "-C", unfinished], { input: tar });
  renameSync(unfinished, folder);
}

/** Gives `{ checkout }`, the folder to run in, or `{ absent }`, the reason why there is none. */
export function checkOutBaseline(commit = BASELINE) {
  const checkout = join(CHECKOUT, "build", commit);
  try {
    if (!existsSync(checkout)) extract(commit, checkout);
  } catch (error) {
    const cause = String(error.stderr ?? error.message).trim();
    return { absent: `commit ${commit} could not be taken from git (${cause})` };
  }
  rmSync(join(checkout, "tests"), { recursive: true, force: true });
  for (const folder of TODAY) {
    cpSync(join(CHECKOUT, folder), join(checkout, folder), {
      recursive: true,
      filter: (path) => basename(path) !== "node_modules",
    });
  }
  return { checkout };
}
