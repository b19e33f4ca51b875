// One piece of ground built in each of the ways that a game might, and walkers of any size.

import { box, capsule, circle, emptyMask, grid, polygon, World } from "hittest";
import { CENTRED, ORIGIN, P, paint, STATIC, times } from "./scenery.js";

export const radians = (degrees) => (degrees * Math.PI) / 180;

/** Each makes a shape `2 * radius` wide whose origin is under its feet, and gives the pose's offset from there. */
export const WALKERS = {
  box: (radius) => ({ shape: box(2 * radius, 3 * radius, { anchor: P(0.5, 1) }), lift: 0 }),
  circle: (radius) => ({ shape: circle(radius), lift: radius }),
  capsule: (radius) => ({ shape: capsule(P(0, -radius), P(0, -2 * radius), radius), lift: 0 }),
};

/** The height of a profile, a list of points from left to right, just before and just after `x`. */
function heightsAt(profile, x) {
  const on = (from, to) => from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x);
  const before = profile.findIndex((point, index) => index > 0 && point.x >= x);
  const after = profile.findLastIndex((point, index) => index < profile.length - 1 && point.x <= x);
  return [on(profile[before - 1], profile[before]), on(profile[after], profile[after + 1])];
}

/** The ground between two x's, down to `bottom`. */
function slice(profile, left, right, bottom) {
  const inside = profile.filter(({ x }) => x > left && x < right);
  const [first, last] = [P(left, heightsAt(profile, left)[1]), P(right, heightsAt(profile, right)[0])];
  return [first, ...inside, last, P(right, bottom), P(left, bottom)];
}

const TILE = 16;

/** Each adds the ground under a profile that starts at x = 0 and lies at y >= 0. */
export const GROUNDS = {
  polygon(world, profile, width, bottom) {
    world.add(polygon(slice(profile, 0, width, bottom)), ORIGIN, STATIC);
  },
  bodies(world, profile, width, bottom) {
    for (let left = 0; left < width; left += TILE)
      world.add(polygon(slice(profile, left, Math.min(left + TILE, width), bottom)), ORIGIN, STATIC);
  },
  tiles(world, profile, width, bottom) {
    const columns = Math.ceil(width / TILE);
    const tiles = {};
    for (let column = 0; column < columns; column++) {
      const outline = slice(profile, column * TILE, Math.min((column + 1) * TILE, width), bottom);
      tiles[column + 1] = polygon(outline.map(({ x, y }) => P(x - column * TILE, y)));
    }
    const cells = times(columns, (column) => column + 1);
    world.add(grid({ columns, rows: 1, cellWidth: TILE, cellHeight: bottom, cells, tiles }), ORIGIN, STATIC);
  },
  pixels(world, profile, width, bottom) {
    const terrain = emptyMask(Math.ceil(width), bottom);
    terrain.fill(polygon(slice(profile, 0, width, bottom)), ORIGIN);
    world.add(terrain, ORIGIN, STATIC);
  },
};

/** A walker on the ground under a profile, given as x, y, x, y and so on. Its place is that of its feet. */
export class Walk {
  constructor(ground, coordinates, walker, radius = 4) {
    const profile = times(coordinates.length / 2, (index) =>
      P(coordinates[2 * index], coordinates[2 * index + 1]),
    );
    const { shape, lift } = WALKERS[walker](radius);
    Object.assign(this, { world: new World(), lift, fall: 0, name: `${walker} ${radius} on ${ground}` });
    GROUNDS[ground](
      this.world,
      profile,
      profile.at(-1).x,
      Math.ceil(Math.max(...profile.map(({ y }) => y))) + 40,
    );
    this.body = this.world.add(shape, P(0, -1000));
  }

  get x() {
    return this.body.x;
  }

  get y() {
    return this.body.y + this.lift;
  }

  /** Puts it on the ground at `x`. */
  land(x) {
    this.body.teleport(P(x, -1000));
    this.world.moveAndCollide(this.body, 0, 5000, { response: "stop" });
    this.fall = 0;
    return this;
  }

  move(dx, dy, options) {
    return this.world.moveAndCollide(this.body, dx, dy, options);
  }

  /** One frame of the usual loop, with gravity. */
  frame(dx, options) {
    const movement = this.move(dx, this.fall + 0.4, options);
    this.fall = movement.ground ? 0 : movement.velocity.y;
    return movement;
  }
}

/** Calls `run(ground, walker)` for every way to build the ground and every walker. */
export function eachWalk(run, grounds = Object.keys(GROUNDS)) {
  for (const ground of grounds) for (const walker of Object.keys(WALKERS)) run(ground, walker);
}

/** A floor at y = 400, a slope that starts at x = 100 and rises by `height`, and a plateau. */
export function hill(degrees, height = 250) {
  const top = 100 + height / Math.tan(radians(degrees));
  return [0, 400, 100, 400, top, 400 - height, Math.ceil(top) + 200, 400 - height];
}

/** The same, seen in a mirror. */
export function mirrored(coordinates) {
  const width = coordinates.at(-2);
  return times(coordinates.length, (index) => {
    const value = coordinates[coordinates.length - 2 - index + 2 * (index % 2)];
    return index % 2 ? value : width - value;
  });
}

/** Each makes a shape that reaches `radius` to the sides of its origin, or above and below it if it lies. */
export const CENTRED_FIGURES = {
  box: (radius) => box(2 * radius, 2 * radius, CENTRED),
  circle: (radius) => circle(radius),
  capsule: (radius) => capsule(P(0, -radius / 2), P(0, radius / 2), radius),
  lyingCapsule: (radius) => capsule(P(-radius / 2, 0), P(radius / 2, 0), radius),
};

/**
 * Calls `run(build, name)` for each way to make walls of some rectangles, whose sides are at even, positive numbers.
 * `build(world)` adds the walls and returns the world.
 */
export function eachWall(rectangles, run) {
  const right = Math.max(...rectangles.map(({ x, width }) => x + width));
  const bottom = Math.max(...rectangles.map(({ y, height }) => y + height));
  const covers = (column, row) =>
    rectangles.some(
      ({ x, y, width, height }) => column >= x && column < x + width && row >= y && row < y + height,
    );
  const [columns, rows] = [right / 2, bottom / 2];
  const cells = times(
    columns * rows,
    (index) => +covers(2 * (index % columns), 2 * Math.floor(index / columns)),
  );
  const walls = {
    bodies: rectangles.map(({ x, y, width, height }) => [box(width, height), P(x, y)]),
    // Two triangles each.
    polygons: rectangles.flatMap(({ x, y, width, height }) => [
      [polygon([0, 0, width, 0, width, height]), P(x, y)],
      [polygon([0, 0, width, height, 0, height]), P(x, y)],
    ]),
    tiles: [[grid({ columns, rows, cellWidth: 2, cells }), ORIGIN]],
    pixels: [[paint(right, bottom, covers), ORIGIN]],
  };
  for (const [name, parts] of Object.entries(walls)) {
    run((world) => {
      for (const [shape, pose] of parts) world.add(shape, pose, STATIC);
      return world;
    }, name);
  }
}
