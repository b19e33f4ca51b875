// Where contenders run. A host's `start()` gives a fresh `{ call(method, argument), close() }` that shares no
// compiled code or type feedback with any other.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const beside = (file) => fileURLToPath(new URL(file, import.meta.url));

/** A contender that hangs fails its row, and the run goes on. */
const PATIENCE_SECONDS = 60;

function inTime(answer) {
  let timer;
  const late = new Promise((_, reject) => {
    timer = setTimeout(reject, 1000 * PATIENCE_SECONDS, new Error(`No answer in ${PATIENCE_SECONDS} s.`));
  });
  return Promise.race([answer, late]).finally(() => clearTimeout(timer));
}

export const nodeHost = {
  version: `Node ${process.versions.node}`,
  /** `checkout` is the folder of another commit to run in, and `flags` are Node's. */
  start({ checkout, flags = [] }) {
    const script = checkout ? join(checkout, "tests/bench/harness/child.js") : beside("child.js");
    // Rapier warns of a deprecation inside its own start-up code; errors come back as messages.
    const child = fork(script, {
      execArgv: flags,
      serialization: "advanced",
      stdio: ["ignore", "inherit", "ignore", "ipc"],
    });
    const exited = once(child, "exit");
    const died = exited.then(([code, signal]) => [{ error: `The process ended with ${signal ?? code}.` }]);
    return {
      async call(method, argument) {
        child.send([method, argument]);
        const [{ result, error }] = await inTime(Promise.race([once(child, "message"), died]));
        if (error) throw new Error(error);
        return result;
      },
      async close() {
        if (child.connected) child.disconnect();
        // A process that hangs never sees the disconnection.
        const timer = setTimeout(() => child.kill("SIGKILL"), 2000);
        await exited;
        clearTimeout(timer);
      },
    };
  },
};

/** Without these a page's clock ticks in tenths of a millisecond. */
const ISOLATED = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

async function callInPage([method, argument]) {
  if (method !== "open") return globalThis.session[method](argument);
  globalThis.session = await (await import("/session.js")).openSession(argument);
}

/** Each contender gets a browser context, and so a renderer process, of its own. */
export async function openChromiumHost() {
  const { build } = await import("esbuild");
  const { launchChromium, serve } = await import("../../support/browser.js");
  const browser = await launchChromium();
  const outdir = await mkdtemp(join(tmpdir(), "hittest-bench-"));
  const server = await serve(outdir, { headers: ISOLATED });
  const close = () => Promise.all([browser.close(), server.close(), rm(outdir, { recursive: true })]);
  try {
    await build({
      entryPoints: [beside("session.js")],
      bundle: true,
      splitting: true,
      format: "esm",
      // OpenFL expects the name that webpack supplies.
      define: { global: "globalThis" },
      // Contenders that run only in Node name these.
      external: ["module", "worker_threads", "node:fs"],
      outdir,
      logLevel: "error",
    });
    await writeFile(join(outdir, "index.html"), "<!doctype html><title>Benchmark</title>");
  } catch (error) {
    await close();
    throw error;
  }
  return {
    version: `Chromium ${browser.version()}`,
    async start() {
      const page = await browser.newPage();
      await page.goto(`${server.url}/index.html`);
      return { call: (...message) => inTime(page.evaluate(callInPage, message)), close: () => page.close() };
    },
    close,
  };
}
