// Reads masks in a module worker.

import { read } from "./read.js";

addEventListener("message", async ({ data }) => postMessage(await read(...data).catch(String)));
