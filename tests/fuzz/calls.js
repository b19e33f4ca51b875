// Every public call, as [the arbitraries of its arguments, the call]. Each call gets the scene first.

import fc from "fast-check";
import * as hittest from "hittest";
import * as A from "./arguments.js";

const { anyBody, anyShape, flag, number, options, out, point, pose, size, whole } = A;

const library = { ...hittest };
const exported = (name, ...parameters) => [name, parameters, (_, ...values) => library[name](...values)];
const method = (owner, name, ...parameters) => [
  name,
  [owner, ...parameters],
  (_, object, ...values) => object[name](...values),
];
const onWorld = (name, ...parameters) => [name, parameters, ({ world }, ...values) => world[name](...values)];
const property = (name, value) => [
  name,
  [A.body, value],
  (_, body, to) => void Object.assign(body, { [name]: to }),
];

const angle = A.oneOf(0, 1e-300, 1, Math.PI, 6, 2 * Math.PI, 7);
const anchored = options({ anchor: point });
const two = [anyShape, pose, anyShape, pose];
const twoMoving = [anyShape, pose, point, anyShape, pose, fc.option(point, { nil: undefined })];
const reading = { threshold: A.oneOf(0, 1, 128, 255, 256), region: A.region };
const visit = A.oneOf(() => {});
const between = fc.option(A.listOf(A.bits, 2, 2), { nil: undefined });
const filtered = options({ ...A.filter, out });

const MAKERS = [
  exported("circle", size),
  exported("box", size, size, anchored),
  exported("capsule", point, point, size),
  exported("segment", point, point),
  exported("polygon", fc.oneof(A.listOf(point, 5, 3), A.listOf(number, 8, 5))),
  exported("ellipse", size, size, options({ tolerance: A.oneOf(0, 1e-300, 0.5, 1e4, 1e9) })),
  exported("sector", size, angle, options({ tolerance: A.oneOf(0, 1e-300, 0.5, 1e9) })),
  exported("ring", size, size),
  exported("compound", A.listOf(A.part, 3)),
  exported("mask", A.pixels, options({ ...reading, anchor: point })),
  exported("emptyMask", whole, whole, anchored),
  exported("grid", fc.oneof(A.gridOptions, A.filledGridOptions)),
  method(A.shape, "dispose"),
];

const QUERIES = [
  exported("matrixOf", pose),
  exported("overlaps", ...two, options({ touching: flag })),
  exported("contains", anyShape, pose, point),
  exported("contact", ...two, options({ touching: flag, out })),
  exported("distance", ...two, options({ out })),
  exported("raycast", anyShape, pose, point, point, options({ out })),
  exported("sweep", ...twoMoving, options({ touching: flag, out })),
  exported("overlapTimes", ...twoMoving, options({ touching: flag })),
  method(A.shape, "bounds", pose),
  ["geometry", [A.shape], (_, shape) => shape.geometry?.()],
];

const MASKS_AND_GRIDS = [
  method(A.mask, "get", whole, whole),
  method(A.mask, "set", whole, whole, flag),
  method(A.mask, "fill", anyShape, pose),
  method(A.mask, "erase", anyShape, pose),
  method(A.mask, "update", A.pixels, options({ ...reading, to: point })),
  method(A.mask, "toPixels", fc.option(A.region, { nil: undefined })),
  method(A.mask, "clone", anchored),
  method(A.mask, "normalAt", pose, point, size),
  method(A.mask, "centroid"),
  method(A.mask, "parts"),
  method(A.mask, "outline", options({ tolerance: size })),
  method(A.mask, "overlap", pose, anyShape, pose),
  method(A.grid, "get", whole, whole),
  method(A.grid, "set", whole, whole, whole),
  method(A.grid, "tile", whole),
  method(A.grid, "cellAt", point),
  method(A.grid, "neighbors", whole, whole),
  method(A.grid, "fits", A.listOf(A.cell, 4), whole, whole),
  method(A.grid, "cellsHit", anyShape, pose),
];

const WORLDS = [
  [
    "World",
    [options({ touching: flag, up: fc.option(point) })],
    (_, rule) => new hittest.World(rule).dispose(),
  ],
  onWorld("add", anyShape, pose, options(A.bodyState)),
  onWorld("remove", anyBody),
  onWorld("body", whole),
  onWorld("setPositions", A.ids, A.coordinates),
  onWorld("step"),
  onWorld("eachPair", visit, between),
  onWorld("eachBegin", visit, between),
  onWorld("eachEnd", visit, between),
  onWorld("pairIds", fc.option(A.ids, { nil: undefined })),
  onWorld("contact", anyBody, anyBody, options({ out })),
  onWorld("impact", anyBody, anyBody, options({ out })),
  onWorld("query", anyShape, pose, filtered),
  onWorld("pick", point, filtered),
  onWorld("raycast", point, point, filtered),
  onWorld("raycastAll", point, point, options(A.filter)),
  onWorld("nearest", fc.oneof(point, A.body), options({ ...A.filter, within: size })),
  onWorld("visibility", point, A.oneOf(0, 5, 300), options({ ...A.filter, direction: number, angle })),
  onWorld("separate", options({ between, passes: whole })),
  onWorld("sweep", anyShape, pose, point, filtered),
  method(A.body, "setPosition", number, number),
  method(A.body, "setPose", pose),
  method(A.body, "teleport", fc.option(pose, { nil: undefined })),
  method(A.body, "turnBy", number),
  method(A.body, "bounds"),
  property("shape", anyShape),
  ...Object.entries(A.bodyState).map(([name, value]) => property(name, value)),
];

const MOVES = [
  onWorld(
    "moveAndCollide",
    anyBody,
    number,
    number,
    options({
      ...A.filter,
      response: A.oneOf("slide", "stop", "bounce", "push"),
      up: fc.option(point),
      maxSlope: A.oneOf(0, 0.5, 1.5, Math.PI / 2),
      stepHeight: size,
      snap: size,
      nudge: size,
      pushes: A.bits,
    }),
  ),
  onWorld("moveAndCollide", anyBody, number, number, options({ out })),
  onWorld(
    "moveAndCollide",
    anyBody,
    number,
    number,
    options({
      response: A.oneOf("bounce"),
      restitution: A.oneOf(0, 0.5, 1, 2),
      friction: size,
      restSpeed: size,
    }),
  ),
  onWorld("add", anyShape, pose, options({ static: flag, oneWay: point, group: whole })),
];

/** Each theme also makes shapes, so that odd ones reach its calls. */
export const THEMES = {
  "queries between shapes": { calls: QUERIES, makers: MAKERS },
  "mask and grid methods": { calls: MASKS_AND_GRIDS, makers: MAKERS },
  "worlds and bodies": { calls: WORLDS, makers: MAKERS },
  moves: { calls: MOVES, makers: MAKERS },
};
