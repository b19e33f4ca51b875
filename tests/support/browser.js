// Real browsers for tests: a loopback file server, and the machine's own Chromium and Firefox, headless.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { serveFiles } from "../../scripts/file-server.js";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Serves the files under `root` and gives `{ url, close }`; `url` has no trailing slash.
 * `folders` maps further URL prefixes to folders, and `headers` go with every response.
 */
export function serve(root = checkout, { folders, headers } = {}) {
  return serveFiles({ folders: { "/": root, ...folders }, headers });
}

/** The program that the environment variable `setting` names, else the first of `names` on PATH. */
function findProgram(setting, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[setting] || candidates.find(existsSync);
  if (!path)
    throw new Error(`None of ${names.join(", ")} is on PATH. Install one, or set ${setting} to its path.`);
  return path;
}

/** A playwright-core Browser that can reach loopback only. `args` are further command-line flags. */
export function launchChromium({ args = [], ...options } = {}) {
  return chromium.launch({
    executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-quic",
      "--disable-sync",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      ...args,
    ],
    ...options,
  });
}

const FIREFOX_PREFS = {
  // No name resolves, so no service of the browser's own can reach the network.
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "browser.topsites.contile.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "messaging-system.rsexperimentloader.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.server": "",
  // Puppeteer relaxes this; a file:// page must be as confined as it is for users.
  "security.fileuri.strict_origin_policy": true,
};

/** A puppeteer-core Browser: Playwright drives only its own patched Firefox, not a stock one. */
export async function launchFirefox() {
  const { launch } = await import("puppeteer-core");
  return launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    extraPrefsFirefox: FIREFOX_PREFS,
    // Release builds ignore `services.settings.server` without this.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  });
}

/** Opens `url` in a new page and gives what `run(argument)` returns there. An uncaught page error rejects. */
export async function runInPage(browser, url, run, argument) {
  const page = await browser.newPage();
  try {
    const crashed = new Promise((_, reject) => page.on("pageerror", reject));
    return await Promise.race([crashed, page.goto(url).then(() => page.evaluate(run, argument))]);
  } finally {
    await page.close();
  }
}

/** As `runInPage`, in a Firefox of its own. */
export async function runInFirefox(url, run, argument) {
  const browser = await launchFirefox();
  try {
    return await runInPage(browser, url, run, argument);
  } finally {
    await browser.close();
  }
}
