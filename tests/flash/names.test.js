// Finding clips as ActionScript 2 did: children by their names, and `_root`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MovieClip, NotImplementedError, Shape, Sprite, Stage } from "hittest/flash";
import { random } from "../support/random.js";
import { clip, filledRect } from "./support.js";

const square = (properties, parent) => clip(filledRect(0, 0, 10, 10), properties, parent);

test("hero.hitTest(enemy.hit) tests the named child, and not the whole enemy", () => {
  const stage = new Stage();
  const hero = square({ name: "hero" }, stage);
  const enemy = square({ _name: "enemy", x: 100 }, stage);
  square({ _name: "hit", x: 30 }, enemy);
  const hits = [100, 125, 160].map((x) => Object.assign(hero, { x }).hitTest(enemy.hit));
  assert.deepEqual(hits, [false, true, false]);
  assert.equal(hero._root.enemy.hit, enemy.getChildByName("hit"));
  assert.equal(enemy.hit._parent._parent.hero, hero);
});

test("a name always gives the rearmost child that has it, however children come, go and are renamed", () => {
  const next = random("names");
  const names = ["a", "b", "wall7", "3"];
  const parents = [new Stage(), new Sprite(), new MovieClip()];
  const children = Array.from({ length: 6 }, (_, i) => (i % 2 ? new Shape() : new MovieClip()));
  const changes = [
    (child) => Object.assign(child, { name: next.pick(names) }),
    (child) => next.pick(parents).addChild(child),
    (child) => next.pick(parents).addChildAt(child, 0),
    (child) => child.parent?.removeChild(child),
    (child) => child.parent?.swapChildren(child, child.parent.getChildAt(0)),
    (child) => next.chance(0.2) && child.parent?.removeChildren(),
  ];
  let found = 0;
  for (let i = 0; i < 2000; i++) {
    next.pick(changes)(next.pick(children));
    for (const parent of parents) {
      for (const name of names) {
        const expected = parent.getChildByName(name);
        assert.ok(parent[name] === (expected ?? undefined) && name in parent === (expected !== null));
        if (expected) found++;
      }
    }
  }
  assert.ok(found > 2000);
});

test("a for-in loop meets the named children", () => {
  const walls = new MovieClip();
  for (const name of ["wall0", "wall1"]) square({ name }, walls);
  walls.addChild(new Shape());
  const met = [];
  for (const name in walls) met.push(walls[name].name);
  assert.deepEqual(met, ["wall0", "wall1"]);
});

test("a variable and a working member come before a child of their name", () => {
  const parent = Object.assign(new MovieClip(), { speed: 3, x: 7 });
  for (const name of ["speed", "x", "addChild", "__proto__", "later"]) square({ name }, parent);
  parent.later = 5;
  parent.removeChildren();
  assert.deepEqual([parent.speed, parent.x, typeof parent.addChild, parent.later], [3, 7, "function", 5]);
  assert.ok(parent instanceof MovieClip);
});

test("a child comes before a field that is only declared, and a member that is not implemented", () => {
  class Enemy extends MovieClip {
    hit;
  }
  const enemy = new Enemy();
  const children = ["hit", "hitArea", "stop"].map((name) => square({ name }, enemy));
  assert.throws(() => Object.assign(enemy, { hitArea: children[0] }), NotImplementedError);
  for (const child of children) assert.equal(enemy[child.name], child);
  enemy.removeChildren();
  assert.deepEqual([enemy.hit, enemy.hitArea], [undefined, null]);
});

test("for clips put straight on the stage, and all in them, the root is the stage", () => {
  for (const siblings of [0, 1]) {
    const stage = new Stage();
    const a = square({}, stage);
    if (siblings) square({}, stage);
    assert.equal(a._root, stage);
    a.x = 100;
    const part = square({ x: 5 }, a);
    assert.ok([a._root, a.root, part._root, part.root, stage._root].every((root) => root === stage));
    assert.deepEqual([a.getBounds(a._root).x, part.getBounds(part._root).xMin], [100, 105]);
  }
});

test("one unmoved clip that holds everything is the main timeline, and stays so when it is scrolled", () => {
  const stage = new Stage();
  const timeline = stage.addChild(new MovieClip());
  const hero = square({ x: 100 }, timeline);
  for (let frame = 0; frame < 3; frame++) hero._root._x -= 5;
  const score = square({}, stage);
  assert.ok(hero._root === timeline && timeline._root === timeline && score._root === stage);
  assert.deepEqual([timeline.x, hero.getBounds(hero._root).x], [-15, 100]);
});

test("_lockroot makes any clip the root of what is in it", () => {
  const level = square({ x: 40, _lockroot: true });
  const hero = square({ x: 3 }, square({}, level));
  assert.equal(hero._root, level);
  level._lockroot = false;
  assert.equal(hero._root, level.stage);
});
