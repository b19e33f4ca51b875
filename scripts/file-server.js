// A static file server on loopback, for the demo and the browser tests. It needs nothing but Node.
import { once } from "node:events";
import { readFile, realpath, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";

const HOST = "127.0.0.1";

const CONTENT_TYPES = new Map([
  [".css", "text/css; charset=utf-8"],
  [".html", "text/html; charset=utf-8"],
  [".ico", "image/x-icon"],
  [".jpg", "image/jpeg"],
  [".js", "text/javascript; charset=utf-8"],
  [".json", "application/json"],
  [".mjs", "text/javascript; charset=utf-8"],
  [".png", "image/png"],
  [".svg", "image/svg+xml"],
  [".wasm", "application/wasm"],
  [".webp", "image/webp"],
]);

/**
 * @typedef {object} Site
 * @property {Record<string, string>} folders The folder behind each URL prefix. A prefix ends in "/".
 * @property {string} [home] Where "/" redirects to.
 * @property {Record<string, string>} [headers] Sent with every response.
 *
 * @typedef {{ status: number, headers?: Record<string, string>, body?: string | Buffer }} Reply
 */

/** @type {Reply} */
const NOT_FOUND = { status: 404, body: "Not found\n" };

/**
 * The real path of a file or folder inside `folder`. Null if it is absent, hidden, or leads outside.
 * @param {string} folder
 * @param {string} encodedPath
 */
async function locate(folder, encodedPath) {
  try {
    const names = decodeURIComponent(encodedPath).split(/[/\\]/);
    if (names.some((name) => name.startsWith("."))) return null;
    const [top, path] = await Promise.all([realpath(folder), realpath(join(folder, ...names))]);
    return path === top || path.startsWith(top + sep) ? path : null;
  } catch {
    return null;
  }
}

/**
 * @param {Site} site
 * @param {URL} url
 * @returns {Promise<Reply>}
 */
async function reply(site, { pathname, search }) {
  if (pathname === "/" && site.home) return { status: 302, headers: { location: site.home + search } };
  const prefixes = Object.keys(site.folders).sort((a, b) => b.length - a.length);
  const prefix = prefixes.find((candidate) => `${pathname}/`.startsWith(candidate));
  if (!prefix) return NOT_FOUND;

  const isIndex = pathname.endsWith("/");
  const path = await locate(
    site.folders[prefix],
    pathname.slice(prefix.length) + (isIndex ? "index.html" : ""),
  );
  if (!path) return NOT_FOUND;
  if ((await stat(path)).isDirectory()) {
    // A page's relative links resolve against its folder only when the address ends in a slash.
    return isIndex
      ? NOT_FOUND
      : { status: 302, headers: { location: `./${pathname.split("/").pop()}/${search}` } };
  }
  const type = CONTENT_TYPES.get(extname(path)) ?? "application/octet-stream";
  return { status: 200, headers: { "content-type": type }, body: await readFile(path) };
}

/**
 * Serves a site until `close`. `url` has no trailing slash. Port 0 takes any free port.
 * @param {Site} site
 * @returns {Promise<{ url: string, close(): Promise<void> }>}
 */
export async function serveFiles(site, port = 0) {
  const server = createServer(async (request, response) => {
    /** @type {Reply} */
    let answer = { status: 405, headers: { allow: "GET, HEAD" } };
    if (request.method === "GET" || request.method === "HEAD") {
      try {
        answer = await reply(site, new URL(`http://${HOST}${request.url}`));
      } catch {
        answer = NOT_FOUND;
      }
    }
    const always = { "cache-control": "no-cache", "content-type": "text/plain", ...site.headers };
    response.writeHead(answer.status, { ...always, ...answer.headers }).end(answer.body);
  });
  await once(server.listen(port, HOST), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://${HOST}:${address.port}`,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}
