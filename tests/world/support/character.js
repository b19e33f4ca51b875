// Characters of several shapes, and a move that checks what every move promises.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { box, capsule, circle, compound, overlaps, polygon, World } from "hittest";
import { assertAt, assertNear, CENTRED, ORIGIN, P, paint, STATIC, UP } from "./scenery.js";

/** Each is 12 wide, has its origin at its centre, and reaches `half` above and below that. */
export const CHARACTERS = [
  { name: "box", half: 8, shape: box(12, 16, CENTRED) },
  { name: "circle", half: 6, shape: circle(6) },
  { name: "capsule", half: 8, shape: capsule(P(0, -2), P(0, 2), 6) },
  { name: "polygon", half: 8, shape: polygon([-3, -8, 3, -8, 6, -5, 6, 5, 3, 8, -3, 8, -6, 5, -6, -5]) },
  {
    name: "mask",
    half: 8,
    // A head, a trunk and two legs.
    shape: paint(12, 16, (x, y) => (y < 4 ? x > 2 && x < 9 : y < 12 || x < 4 || x > 7), CENTRED),
  },
  {
    name: "compound",
    half: 8,
    shape: compound([
      { shape: circle(4), pose: P(0, -4) },
      { shape: box(12, 10), pose: P(-6, -2) },
    ]),
  },
];

/** Runs a test once for each character, with a new stage. */
export function testEachCharacter(name, run) {
  describe(name, () => {
    for (const character of CHARACTERS) test(character.name, () => run(new Stage(character)));
  });
}

/** Whether a body may not be overlapped. Maps with sensor or one-way tiles are judged cell by cell. */
function blocks(other, body) {
  if (other === body || !other.enabled || other.sensor || other.oneWay) return false;
  if (!(other.layer & body.collidesWith) || !overlaps(body.shape, body, other.shape, other)) return false;
  if (other.shape.kind !== "grid") return true;
  const map = other.shape;
  const cells = map.cellsHit(body.shape, P(body.x - other.x, body.y - other.y));
  const isSolid = (tile) => !tile?.sensor && !tile?.oneWay;
  return cells.length === 0 || cells.some(({ column, row }) => isSolid(map.tile(map.get(column, row))));
}

export const isStuck = (world, body) => [...world].some((other) => blocks(other, body));

/** Checks the form of a move's result. */
export function checkMovement({ hits, ground, wall, ceiling, velocity }, options = {}) {
  const { up = UP, maxSlope = Math.PI / 4, stepHeight = 0 } = options;
  let latest = 0;
  for (const { time, normal, point } of hits) {
    assert.ok(time >= latest && time <= 1, "hit times must rise from 0 to 1");
    assertNear(Math.hypot(normal.x, normal.y), 1, 1e-9, "the length of a normal");
    assert.ok(Number.isFinite(point.x + point.y));
    latest = time;
  }
  assert.ok(Number.isFinite(velocity.x + velocity.y));
  if (up === null) return assert.ok(!ground && !ceiling, "a view from above has only walls");
  const rise = ({ normal }) => (normal.x * up.x + normal.y * up.y) / Math.hypot(up.x, up.y);
  // A round character on the edge of a low step is on the ground, however steeply it meets that edge.
  const leastRise = stepHeight > 0 ? 0 : Math.cos(maxSlope) - 1e-6;
  assert.ok(!ground || rise(ground) > leastRise, "the ground is too steep");
  assert.ok(!wall || rise(wall) < Math.cos(maxSlope) + 1e-6, "the wall is ground");
  assert.ok(!ceiling || rise(ceiling) < 0, "the ceiling faces up");
}

/** A world with one character, whose every move is checked. Its place is that of its feet. */
export class Stage {
  constructor({ name, shape, half }) {
    Object.assign(this, { name, shape, half, height: 2 * half });
    this.world = new World();
    this.body = this.world.add(shape, P(-1e6, -1e6));
  }

  get x() {
    return this.body.x;
  }

  get y() {
    return this.body.y + this.half;
  }

  solid(shape, pose = ORIGIN, options = STATIC) {
    return this.world.add(shape, pose, options);
  }

  /** A rectangle, by its top left corner and size. */
  block(x, y, width, height, options) {
    return this.solid(box(width, height), P(x, y), options);
  }

  /** A wide floor whose top is at y = 0. */
  floor() {
    return this.block(-2000, 0, 4000, 50);
  }

  standAt(x, y) {
    this.body.setPosition(x, y - this.half);
  }

  /** Lets the character fall onto whatever lies below a point. */
  dropAt(x, y, options) {
    this.standAt(x, y);
    return this.move(0, 1000, { ...options, response: "stop" });
  }

  move(dx, dy, options) {
    const movement = this.world.moveAndCollide(this.body, dx, dy, options);
    checkMovement(movement, options);
    assert.ok(!isStuck(this.world, this.body), `inside something at (${this.x}, ${this.y})`);
    return movement;
  }

  /** Repeats a move, calling `watch(movement, shift)` after each, and returns the last. */
  repeat(count, dx, dy, options, watch) {
    let movement;
    for (let frame = 0; frame < count; frame++) {
      const { x, y } = this;
      movement = this.move(dx, dy, options);
      watch?.(movement, P(this.x - x, this.y - y));
    }
    return movement;
  }

  assertAt(x, y, tolerance = 1e-9) {
    assertAt(this, x, y, tolerance);
  }
}
