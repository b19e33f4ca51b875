// `npm start` serves the demo from a fresh clone, with no package installed.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { copyOfCheckout } from "./project.js";

const clone = copyOfCheckout();
const servers = [];

/** Gives the address that the server prints. */
async function start(port) {
  const env = { ...process.env, PORT: port };
  // A process group of its own, so that the server ends together with npm.
  const server = spawn("npm", ["start"], {
    cwd: clone,
    env,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  servers.push(server);
  let printed = "";
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    const address = printed.match(/(http:\S+)\s/);
    if (address) return new URL(address[1]);
  }
  throw new Error(`No address in: ${printed}`);
}

/** Sends the path as written, where `fetch` would tidy it. */
async function statusOf(path) {
  const [response] = await once(get({ host: demo.hostname, port: demo.port, path }), "response");
  response.resume();
  return response.statusCode;
}

let demo;
before(async () => {
  demo = await start(0);
});
after(() => {
  for (const server of servers) if (server.exitCode === null) process.kill(-server.pid);
});

test("the printed address is on loopback and gives the demo", async () => {
  assert.equal(demo.hostname, "127.0.0.1");
  const response = await fetch(demo);
  assert.match(response.headers.get("content-type"), /^text\/html/);
  assert.match(await response.text(), /<title>.*hittest/i);
});

test("the bare host, and the folder without its slash, lead to the demo", async () => {
  for (const path of ["/", "/web"]) assert.equal((await fetch(new URL(path, demo))).url, demo.href);
});

test("the library is served as JavaScript", async () => {
  const response = await fetch(new URL("../js/index.js", demo));
  assert.match(response.headers.get("content-type"), /^text\/javascript/);
});

test("nothing outside the demo and the library is served", async () => {
  writeFileSync(join(clone, "web/.hidden"), "");
  symlinkSync("../package.json", join(clone, "web/link.json"));
  for (const path of [
    "/package.json",
    "/scripts/start.js",
    "/web/../package.json",
    "/web/%2e%2e/package.json",
    "/web/..%2fpackage.json",
    "/web/..%5cpackage.json",
    "/web/.hidden",
    "/web/link.json",
    "/web/%",
    "/web/%00",
    "/js/",
  ]) {
    assert.equal(await statusOf(path), 404, path);
  }
  assert.equal((await fetch(demo, { method: "PUT" })).status, 405);
  assert.equal(await statusOf(demo.pathname), 200);
});

test("a busy port gives way to a free one", async () => {
  const second = await start(demo.port);
  assert.notEqual(second.port, demo.port);
  assert.equal((await fetch(second)).status, 200);
});

test("a PORT that is no port is refused by name", () => {
  const env = { ...process.env, PORT: "eighty" };
  const { status, stderr } = spawnSync("npm", ["start"], { cwd: clone, env, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /PORT must be .* "eighty"/);
});
