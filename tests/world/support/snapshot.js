// Everything that can be read from a world, as plain data, to show that a failed call changed nothing.

import { matrixOf } from "hittest";

const STATE = [
  "id",
  "data",
  "layer",
  "collidesWith",
  "enabled",
  "static",
  "fast",
  "sensor",
  "oneWay",
  "weight",
  "group",
];

function bodies(world) {
  return [...world].map((body) => [...STATE.map((key) => body[key]), matrixOf(body), body.bounds()]);
}

function events(world) {
  return ["eachPair", "eachBegin", "eachEnd"].map((method) => {
    const seen = [];
    world[method]((a, b, time) => seen.push([a.id, b.id, time]));
    return seen;
  });
}

/** The bodies, what rays find, and the next step, which shows hidden state such as a fast body's line. */
export function snapshotAndStep(world) {
  const rays = [-40, 0, 40].map((y) =>
    world
      .raycastAll({ x: -1e4, y }, { x: 1e4, y: -y }, { sensors: true })
      .map((hit) => [hit.body.id, hit.time]),
  );
  return { size: world.size, bodies: bodies(world), rays, count: world.step(), events: events(world) };
}
