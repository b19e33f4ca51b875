// The games seen from above, on detect-collisions: bodies move, and are then pushed out of what they overlap.
import { System } from "detect-collisions";
import { playing } from "./support/playing.js";
import { figures, meet, StandInFromAbove } from "./support/stand-in.js";

class FromAbove extends StandInFromAbove {
  system = new System(9);

  attach(body) {
    const { radius, points, width, height, left, top } = body.shape;
    const [place, options] = [
      { x: body.x, y: body.y },
      { isStatic: body.static, padding: body.static ? 0 : 2, userData: body },
    ];
    if (radius !== undefined) return this.system.createCircle(place, radius, options);
    const flat = points ?? [left, top, left + width, top, left + width, top + height, left, top + height];
    const corners = flat.flatMap((x, k) => (k % 2 ? [] : [{ x, y: flat[k + 1] }]));
    return this.system.createPolygon(place, corners, options);
  }

  detach(body) {
    this.system.remove(body.own);
  }

  /** The tree is brought up to date once a pass. */
  walk(body, dx, dy) {
    body.x += dx;
    body.y += dy;
    body.own.setPosition(body.x, body.y, false);
  }

  cast(from, dx, dy, layers) {
    const blocks = ({ userData: other }) => (other.layer & layers) !== 0 && meet(from, other);
    return this.system.raycast({ x: from.x, y: from.y }, { x: from.x + dx, y: from.y + dy }, blocks)?.body
      .userData;
  }

  /** The library's own `separate` knows no weights, so this shares each overlap as a game would. */
  #part = ({ a: { userData: a }, b: { userData: b }, overlap, overlapN }) => {
    if (!meet(a, b)) return;
    // Bodies on one spot get no normal.
    const isTied = overlapN.x === 0 && overlapN.y === 0;
    const dx = overlap * (isTied ? Math.cos(a.id) : overlapN.x);
    const dy = overlap * (isTied ? Math.sin(a.id) : overlapN.y);
    const share = b.static ? 1 : a.weight === b.weight ? 0.5 : 1 / (1 + a.weight / b.weight);
    this.walk(a, -dx * share, -dy * share);
    if (!b.static) this.walk(b, dx * (1 - share), dy * (1 - share));
  };

  separate({ passes = 1 }) {
    for (let pass = 0; pass < passes; pass++) {
      for (const body of this.movers) body.own.updateBody();
      for (const body of this.movers) this.system.checkOne(body.own, this.#part);
    }
    return 0;
  }
}

export const fromAbove = (scene, settings) => playing({ ...figures, World: FromAbove }, scene, settings);
