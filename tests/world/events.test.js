// Begin and end events, `between` filters, and visitors that change the world.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { box, circle, compound, World } from "hittest";
import { random, scaled } from "../support/random.js";
import { began, ended, everyKind, ORIGIN, P, QUIET, stepEvents, times, visits } from "./support/scenery.js";

const ball = circle(5);

/** Two overlapping bodies whose pair has begun. */
function couple(optionsA, optionsB) {
  const world = new World();
  const a = world.add(ball, ORIGIN, { data: "a", ...optionsA });
  const b = world.add(ball, P(4, 0), { data: "b", ...optionsB });
  assert.deepEqual(stepEvents(world), began("a b"));
  return { world, a, b };
}

/** Bodies named 0, 1, ... that all overlap, after their first step. */
function pile(count) {
  const world = new World();
  const bodies = times(count, (index) => world.add(ball, P(index / count, 0), { data: index }));
  world.step();
  return { world, bodies };
}

describe("a pair ends exactly once", () => {
  const causes = {
    "moves away": ({ a }) => a.setPosition(100, 0),
    "is teleported": ({ a }) => a.teleport(P(100, 0)),
    "is removed": ({ world, a }) => world.remove(a),
    "is removed with the other": ({ world }) => world.clear(),
    "is disabled": ({ a }) => Object.assign(a, { enabled: false }),
    "is disabled, then removed": ({ world, a }) => world.remove(Object.assign(a, { enabled: false })),
    "leaves every layer": ({ a }) => Object.assign(a, { layer: 0 }),
    "stops colliding with the other's layer": ({ a }) => Object.assign(a, { collidesWith: 2 }),
    "becomes static like the other": ({ a, b }) =>
      [a, b].map((body) => Object.assign(body, { static: true })),
    "takes a shape that is clear": ({ a }) => Object.assign(a, { shape: box(1, 1, { anchor: P(9, 0) }) }),
  };
  for (const [name, cause] of Object.entries(causes)) {
    test(`when a body ${name}`, () => {
      for (const options of [{}, { static: true }, { sensor: true }]) {
        const scene = couple(options);
        assert.deepEqual(stepEvents(scene.world), QUIET);
        cause(scene);
        assert.deepEqual(stepEvents(scene.world), ended("a b"));
        assert.deepEqual(stepEvents(scene.world), QUIET);
      }
    });
  }
});

describe("a pair goes on without events", () => {
  test("through the frames of an animation", () => {
    const { world, a } = couple();
    for (const shape of Object.values(everyKind())) {
      a.shape = shape;
      assert.deepEqual(stepEvents(world), QUIET, shape.kind);
    }
  });

  test("across the parts of a compound", () => {
    const { world, a, b } = couple();
    a.shape = compound(times(6, (index) => ({ shape: box(10, 10), pose: P(index * 12, 0) })));
    for (let x = 0; x < 70; x++) {
      b.setPosition(x, 0);
      assert.deepEqual(stepEvents(world), QUIET);
    }
  });

  test("while a body changes its options", () => {
    const { world, a } = couple();
    const changes = [{ static: true }, { static: false }, { fast: true }, { fast: false }, { sensor: true }];
    for (const change of [...changes, { layer: 3 }, { enabled: true }, { oneWay: P(0, -1) }]) {
      Object.assign(a, change);
      assert.deepEqual(stepEvents(world), QUIET, JSON.stringify(change));
    }
  });

  test("when a body leaves and returns between steps", () => {
    const { world, a } = couple();
    a.setPosition(500, 0);
    world.pick(P(500, 0));
    a.setPosition(0, 0);
    assert.deepEqual(stepEvents(world), QUIET);
  });
});

test("a pooled body that is disabled and enabled between steps ends its pair and begins it again", () => {
  const { world, a } = couple();
  a.enabled = false;
  a.enabled = true;
  assert.deepEqual(stepEvents(world), { began: ["a b"], ended: ["a b"] });
  assert.deepEqual(stepEvents(world), QUIET);
});

test("a body added in the place of a removed one has a pair of its own", () => {
  const { world, a } = couple();
  let [last, name] = [a, "a"];
  for (const next of ["c", "d", "e", "f"]) {
    world.remove(last);
    last = world.add(ball, ORIGIN, { data: next });
    assert.deepEqual(stepEvents(world), { began: [`b ${next}`], ended: [["b", name].sort().join(" ")] });
    name = next;
  }
});

test("a removed body's end arrives though thousands come and go before the step", () => {
  const { world, a } = couple();
  world.remove(a);
  for (let index = 0; index < 5000; index++) world.remove(world.add(ball, ORIGIN, { data: "brief" }));
  world.add(ball, ORIGIN, { data: "c" });
  assert.deepEqual(stepEvents(world), { began: ["b c"], ended: ["a b"] });
});

test("an end names the removed body, though its id has been given out again", () => {
  const { world, a } = couple();
  world.remove(a);
  world.step();
  times(3, () => world.add(ball, P(900, 0), { data: "new" }));
  assert.deepEqual(visits(world, "eachEnd"), ["a b"]);
});

test("events can be read many times, or not at all", () => {
  const world = new World();
  const a = world.add(ball, ORIGIN, { data: "a" });
  world.add(ball, ORIGIN, { data: "b" });
  for (const method of ["eachPair", "eachBegin", "eachEnd"]) assert.deepEqual(visits(world, method), []);
  times(3, () => world.step());
  assert.deepEqual(stepEvents(world), QUIET);
  times(3, () => world.step());
  a.setPosition(50, 0);
  assert.deepEqual(stepEvents(world), ended("a b"));
  assert.deepEqual(visits(world, "eachEnd"), ["a b"]);
});

describe("between", () => {
  test("passes the bodies in the order of its layers, and leaves other pairs out", () => {
    const { world } = couple({ layer: 1 }, { layer: 2 ** 31 });
    for (const method of ["eachPair", "eachBegin"]) {
      assert.deepEqual(visits(world, method, [1, 2 ** 31]), ["a b"]);
      assert.deepEqual(visits(world, method, [1 << 31, 3]), ["b a"]);
      assert.deepEqual(visits(world, method, [1, 1]), []);
      assert.deepEqual(visits(world, method, [0, -1]), []);
    }
  });

  test("visits a pair that matches both ways round once", () => {
    const { world } = couple({ layer: 3 }, { layer: 3 });
    assert.equal(visits(world, "eachPair", [1, 2]).length, 1);
  });

  test("ends the pair of a removed or re-layered body under the layers that it began with", () => {
    for (const change of [(world, a) => world.remove(a), (_, a) => Object.assign(a, { layer: 0 })]) {
      const { world, a } = couple({ layer: 4 }, { layer: 2 });
      change(world, a);
      assert.deepEqual(stepEvents(world, [2, 4]), ended("b a"));
    }
  });

  test("begins a pair when it starts to match and ends it when it stops", () => {
    const { world, a } = couple({ layer: 1 }, { layer: 2 });
    a.layer = 4;
    assert.deepEqual(stepEvents(world, [4, 2]), began("a b"));
    assert.deepEqual(visits(world, "eachEnd", [1, 2]), ["a b"]);
    assert.deepEqual([visits(world, "eachBegin"), visits(world, "eachEnd")], [[], []]);
    assert.deepEqual(stepEvents(world, [4, 2]), QUIET);
  });
});

for (const method of ["eachPair", "eachBegin"]) {
  describe(`a visitor of ${method}`, () => {
    test("does not meet a body again once it has removed or disabled it", () => {
      for (const drop of [(world, a) => world.remove(a), (_, a) => Object.assign(a, { enabled: false })]) {
        const { world } = pile(8);
        const gone = new Set();
        world[method]((a, b) => {
          assert.ok(!gone.has(a) && !gone.has(b));
          gone.add(a);
          drop(world, a);
        });
        assert.equal(gone.size, 7);
        assert.equal(world.step(), 0);
      }
    });

    test("does not meet a pooled body again once it has recycled it", () => {
      const { world, bodies } = pile(5);
      let met = 0;
      world[method]((a, b) => {
        if (a !== bodies[0] && b !== bodies[0]) return;
        met++;
        bodies[0].enabled = false;
        bodies[0].teleport(P(900, 0));
        bodies[0].enabled = true;
      });
      assert.equal(met, 1);
    });

    test("may move bodies, add enough to grow the memory, and run queries and other visits", () => {
      const { world } = pile(5);
      const expected = visits(world, method);
      const seen = [];
      world[method]((a, b) => {
        seen.push([a.data, b.data].sort().join(" "));
        a.setPosition(-100 * seen.length, 0);
        for (let index = 0; index < 5000; index++) world.add(ball, P(index * 20, 100 * seen.length));
        assert.ok(world.pick(P(a.x, a.y)).includes(a));
        assert.equal(world.raycastAll(P(-10, 100), P(990, 100)).length, 50);
        world.moveAndCollide(b, 0, 1);
        assert.deepEqual(visits(world, method), expected);
      });
      assert.deepEqual(seen, expected);
      world.dispose();
    });

    test("may throw, and the world goes on", () => {
      const { world, bodies } = pile(4);
      const failure = new Error("from the game");
      const fail = () => {
        throw failure;
      };
      assert.throws(() => world[method](() => world[method](fail)), failure);
      assert.equal(visits(world, method).length, 6);
      world.remove(bodies[0]);
      assert.deepEqual(stepEvents(world), ended("0 1", "0 2", "0 3"));
    });

    test("may clear or dispose of the world, which ends the visit", () => {
      for (const finish of ["clear", "dispose"]) {
        const { world } = pile(6);
        let count = 0;
        world[method](() => {
          count++;
          world[finish]();
          pile(9);
        });
        assert.equal(count, 1, finish);
      }
    });

    test("may step another world, but not its own", () => {
      const { world } = pile(4);
      const seen = new Set();
      world[method]((a, b) => {
        seen.add(`${a.data} ${b.data}`);
        assert.equal(visits(pile(7).world, method).length, 21);
        assert.throws(() => world.step(), /step/);
      });
      assert.equal(seen.size, 6);
      assert.equal(world.step(), 6);
    });
  });
}

test("a visitor of eachEnd gets every end, though it removes the bodies", () => {
  const { world, bodies } = pile(5);
  for (const body of bodies) body.setPosition(body.data * 100, 0);
  world.step();
  let count = 0;
  world.eachEnd((a, b) => {
    count++;
    world.remove(a);
    world.remove(b);
  });
  assert.equal(count, 10);
  assert.deepEqual(stepEvents(world), QUIET);
});

test("a begin that was skipped because its body had gone has no end", () => {
  const { world, bodies } = pile(4);
  const seen = [];
  world.eachBegin((a, b) => {
    seen.push([a.data, b.data].sort().join(" "));
    for (const body of bodies) world.remove(body);
  });
  assert.equal(seen.length, 1);
  assert.deepEqual(stepEvents(world), ended(...seen));
});

for (const between of [undefined, [1, 2], [3, 6]]) {
  test(`every begin has exactly one end while visitors meddle, between ${between ?? "all"}`, () => {
    const rng = random(`meddle ${between}`);
    const world = new World();
    let names = 0;
    const spot = () => P(rng.range(0, 70), rng.range(0, 70));
    const layer = () => rng.pick([1, 2, 4, 3]);
    const spawn = () => world.add(ball, spot(), { data: names++, layer: layer(), fast: rng.chance(0.2) });
    const changes = [
      (body) => body.setPose(spot()),
      (body) => world.remove(body) ?? spawn(),
      (body) => Object.assign(body, { enabled: !body.enabled }),
      (body) => Object.assign(Object.assign(body, { enabled: false }), { enabled: true }),
      (body) => Object.assign(body, { layer: layer() }),
      (body) => Object.assign(body, { static: rng.chance(0.3) }),
    ];
    const meddle = (body) => !body.removed && rng.chance(0.25) && rng.pick(changes)(body);
    const open = new Set();
    let begins = 0;
    const key = (a, b) => [a.data, b.data].sort().join(" ");
    const frame = () => {
      world.step();
      world.eachEnd((a, b) => {
        assert.ok(open.delete(key(a, b)), `${key(a, b)} ends without a begin`);
        meddle(a);
      }, between);
      world.eachBegin((a, b) => {
        assert.ok(!open.has(key(a, b)), `${key(a, b)} begins twice`);
        open.add(key(a, b));
        begins++;
        meddle(b);
      }, between);
      world.eachPair(meddle, between);
    };
    times(40, spawn);
    for (let count = 0; count < scaled(400); count++) {
      frame();
      [...world].forEach(meddle);
    }
    world.clear();
    frame();
    assert.deepEqual([...open], []);
    assert.ok(begins > 1000);
  });
}
