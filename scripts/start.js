// `npm start`: serves the demo, and the library it imports, on loopback. PORT chooses the port.
import { fileURLToPath } from "node:url";
import { serveFiles } from "./file-server.js";

const DEFAULT_PORT = 8080;

/** @param {string} name */
const folder = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const site = { home: "/web/", folders: { "/web/": folder("web"), "/js/": folder("js") } };

const port = Number(process.env.PORT || DEFAULT_PORT);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  console.error(`PORT must be a whole number from 0 to 65535, not "${process.env.PORT}".`);
  process.exit(1);
}

const server = await serveFiles(site, port).catch((error) => {
  if (error.code !== "EADDRINUSE" && error.code !== "EACCES") throw error;
  console.log(`Port ${port} is not available, so the demo takes a free one.`);
  return serveFiles(site);
});
console.log(`The hittest demo is at ${server.url}${site.home} (Ctrl+C stops it)`);
