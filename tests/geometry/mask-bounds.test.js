// The bounds of turned masks, which come from a hull that is kept until the next edit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circle, compound, emptyMask, memoryUsage } from "hittest";
import { build } from "../support/build.js";
import { anywhere, randomRows } from "../support/generators.js";
import * as oracle from "../support/oracle/index.js";
import { assertNear, explained, P, rowsOf } from "./helpers/basics.js";
import { repeat } from "./helpers/scenes.js";

test("a turned mask's bounds are those of its pixels, the same at every call, and follow each edit", () => {
  repeat("turned bounds", anywhere, 60, (draw) => {
    const { rng } = draw;
    const [width, height, options] = [rng.int(1, 150), rng.int(1, 40), { anchor: P(rng(), rng()) }];
    const whole = build({
      mask: [randomRows(rng, width, height, rng.pick([0.01, 0.3, null, null])), options],
    });
    const sprite = rng.chance(0.3) ? (whole.parts()[0]?.clone(options) ?? whole) : whole;
    for (let edit = 0; edit < 4; edit++) {
      const description = { mask: [rowsOf(sprite), options] };
      const pose = {
        ...draw.point(),
        rotation: rng.pick([Math.PI / 4, draw.angle()]),
        scaleX: rng.pick([1, -2]),
      };
      explained({ description, pose }, () => {
        const first = sprite.bounds(pose);
        assertNear(first, oracle.bounds(oracle.place(description, pose)) ?? { width: 0, height: 0 });
        assert.deepEqual(sprite.bounds(pose), first);
        assertNear(compound([{ shape: sprite }]).bounds(pose), first);
      });
      const at = P(rng.int(0, sprite.width - 1), rng.int(0, sprite.height - 1));
      if (edit % 2) sprite.set(at.x, at.y, true);
      else sprite.erase(circle(rng.range(3, 30)), at);
    }
  });
});

test("a large disc that is edited every frame has tight bounds at every angle, and allocates nothing", () => {
  const disc = emptyMask(3000, 3000, { anchor: P(0.5, 0.5) });
  disc.fill(circle(1499), P(1500, 1500));
  disc.bounds({ x: 0, y: 0, rotation: 1 });
  const { allocations } = memoryUsage();
  for (let frame = 1; frame < 40; frame++) {
    disc.set(1500, 1500, frame % 2 === 0);
    assertNear(
      disc.bounds({ x: 0, y: 0, rotation: frame }),
      { x: -1499, y: -1499, width: 2998, height: 2998 },
      1.42,
    );
  }
  assert.equal(memoryUsage().allocations, allocations);
});
