// What a peer needs, beside its own collision code, to play the games of tests/play in hittest's place: plain
// descriptions of shapes, and bodies with ids. None of it detects anything.

export const figures = {
  circle: (radius) => ({ radius }),
  box(width, height, { anchor = { x: 0, y: 0 } } = {}) {
    return { width, height, left: -anchor.x * width, top: -anchor.y * height };
  },
  /** The games' capsules are upright and centred. */
  capsule: (_from, to, radius) => ({ halfLength: to.y, radius }),
  polygon: (points) => ({ points }),
};

export const meet = (a, b) =>
  (a.layer & b.collidesWith) !== 0 &&
  (b.layer & a.collidesWith) !== 0 &&
  (a.group === 0 || a.group !== b.group);

/** A subclass gives `attach(body)` and `detach(body)`, and lists the pairs of a frame in `begun`. */
export class StandInWorld {
  bodies = [];
  movers = new Set();
  begun = [];

  add(shape, { x, y, rotation = 0 }, options) {
    const {
      layer = 1,
      collidesWith = -1,
      group = 0,
      weight = 1,
      enabled = true,
      fast = false,
      oneWay = null,
    } = options;
    const id = this.bodies.length;
    const body = {
      id,
      shape,
      x,
      y,
      rotation,
      layer,
      collidesWith,
      group,
      weight,
      enabled,
      fast,
      oneWay,
      static: options.static ?? false,
      own: null,
    };
    this.bodies.push(body);
    // A bullet is cast from where it is, and nothing looks for one.
    if (!enabled || fast) return body;
    body.own = this.attach(body);
    if (!body.static) this.movers.add(body);
    return body;
  }

  remove(body) {
    if (body.enabled && body.own) this.detach(body);
    body.enabled = false;
    this.movers.delete(body);
  }

  body(id) {
    return this.bodies[id];
  }

  [Symbol.iterator]() {
    return this.movers.values();
  }

  getPositions(ids, xy) {
    for (let i = 0; i < ids.length; i++) {
      xy[2 * i] = this.bodies[ids[i]].x;
      xy[2 * i + 1] = this.bodies[ids[i]].y;
    }
  }

  step() {}

  eachBegin(visit) {
    for (const [a, b] of this.begun.splice(0)) if (a.enabled && b.enabled) visit(a, b);
  }

  dispose() {}
}

/**
 * Seen from above, a peer takes each walker's move as a wish, and settles them all against walls and each other in
 * `separate`. A subclass gives that, `walk(body, dx, dy)`, and `cast(body, dx, dy, layers)`: the first body in the way.
 */
export class StandInFromAbove extends StandInWorld {
  setPositions(ids, xy) {
    for (let i = 0; i < ids.length; i++) {
      const body = this.bodies[ids[i]];
      this.walk(body, xy[2 * i] - body.x, xy[2 * i + 1] - body.y);
    }
  }

  moveMany(ids, moves) {
    for (let i = 0; i < ids.length; i++) this.walk(this.bodies[ids[i]], moves[2 * i], moves[2 * i + 1]);
  }

  moveAndCollide(body, dx, dy) {
    if (!body.fast) return this.walk(body, dx, dy);
    const met = this.cast(body, dx, dy, body.collidesWith);
    body.x += dx;
    body.y += dy;
    if (met && !met.static) this.begun.push([body, met]);
    return { wall: met?.static };
  }

  lineOfSight(from, to, { collidesWith }) {
    return !this.cast(from, to.x - from.x, to.y - from.y, collidesWith);
  }
}
