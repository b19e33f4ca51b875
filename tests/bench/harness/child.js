// The Node process of one contender: it answers each message from the runner with one call on its session.
import { openSession } from "./session.js";

function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

let session;

async function respond(method, argument) {
  if (method === "gauge")
    return new Map(Object.entries(await import("./gauges.js"))).get(argument.gauge)(argument);
  if (method !== "open") return session[method](argument);
  session = await openSession(argument, argument.cpu ? processorMs : undefined);
}

process.on("message", ([method, argument]) =>
  respond(method, argument).then(
    (result) => process.send({ result }),
    (error) => process.send({ error: error.stack ?? String(error) }),
  ),
);
