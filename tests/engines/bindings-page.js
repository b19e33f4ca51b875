// Bound sprites in a running game of either engine, for bindings.browser.test.js.
import { box, circle, matrixOf, World } from "hittest";
import { random } from "../support/random.js";
import { picture } from "./games.js";
import { compareCanvas, messageOf } from "./page.js";

const hook = (game) => game.texture(picture(24, 16, [0, 0, 6, 16], [6, 10, 12, 6]));
const square = (game, side = 8) => game.texture(picture(side, side));

function bound(game, options) {
  const world = new World();
  return { world, bindings: game.adapter.bindSprites(world, options) };
}

/** Changes one thing about a sprite in each frame, and compares its body with the pixels then drawn. */
export function follow(game, bindsContainer) {
  const next = random("follow");
  const textures = [hook(game), game.texture(picture(15, 30, [5, 0, 10, 9], [0, 9, 8, 20]))];
  const sprite = game.sprite(textures[0], 0, 0);
  const inner = game.container(bindsContainer ? [sprite, game.sprite(textures[1], 14, -6)] : [sprite]);
  const outer = game.container([inner], 64, 64);
  const scale = () => next.range(0.8, 1.3) * (next.chance(0.3) ? -1 : 1);
  const changes = [
    ...[sprite, inner, outer].flatMap((object) => [
      () => Object.assign(object, { x: object.x + next.range(-4, 4), y: object.y + next.range(-4, 4) }),
      () => Object.assign(object, { rotation: next.chance(0.3) ? 0 : next.range(-3, 3) }),
      () => (next.chance() ? game.scale(object, scale(), scale()) : game.scale(object, 1, 1)),
    ]),
    () => game.show(sprite, next.pick(textures)),
    () => game.anchor(sprite, next(), next()),
    () => game.flip(sprite),
  ];
  const { bindings } = bound(game);
  const body = bindings.add(bindsContainer ? outer : sprite);
  return Array.from({ length: 48 }, (_, frame) => {
    const change = changes[frame % changes.length];
    game.tick(() => {
      change();
      bindings.sync();
    });
    return compareCanvas(game.render(), body.shape, body, `frame ${frame}: ${change}`);
  });
}

/** The largest gap between bound bodies and `poseOf`, while anything at all happens to the sprites and the bodies. */
export function churn(game) {
  const next = random("churn");
  const textures = [hook(game), square(game)];
  const level = game.container([]);
  const groups = [level, game.container([], 5, 9), game.container([], -3, 2)];
  const { adopt } = game;
  adopt(level, groups[1]);
  adopt(groups[1], groups[2]);
  const sprites = Array.from({ length: 12 }, (_, i) => game.sprite(textures[0], i, -i));
  for (const sprite of sprites) adopt(next.pick(groups), sprite);
  const options = { relativeTo: level };
  const { bindings } = bound(game, options);
  const bodies = sprites.map((sprite, i) => bindings.add(sprite, { static: i % 4 === 0 }));
  const scale = () => next.pick([1, 1, -1, 2, 0.5, 0]);
  const any = () => next.pick([...sprites, ...groups]);
  const changes = [
    () => Object.assign(any(), { x: next.range(-50, 50) }),
    () => Object.assign(any(), { y: next.range(-50, 50), rotation: next.range(-7, 7) }),
    () => Object.assign(any(), { rotation: next.pick([0, Math.PI / 2, 1]) }),
    () => game.scale(any(), scale(), scale()),
    () => game.scale(any(), 1, 1),
    () => game.flip(next.pick(sprites)),
    () => game.show(next.pick(sprites), next.pick(textures)),
    () => game.anchor(next.pick(sprites), next.pick([0, 0.5, 1]), 0.5),
    () => adopt(next.pick(groups), next.pick(sprites)),
    () => next.pick(sprites).pivot?.set(next.pick([0, 3]), 0),
    () => next.pick(sprites).skew?.set(next.pick([0, 0, 0.3]), 0),
    () => next.pick(bodies).setPose({ x: next(), y: 0, rotation: 2 }),
  ];
  let gap = 0;
  for (let frame = 0; frame < 600; frame++) {
    game.tick(() => {
      for (let count = next.int(0, 4); count > 0; count--) next.pick(changes)();
      bindings.sync();
    });
    for (const [i, sprite] of sprites.entries()) {
      const expected = game.adapter.shapeOf(sprite).bounds(game.adapter.poseOf(sprite, options));
      const found = bodies[i].bounds();
      if (expected.width * expected.height === 0 && found.width * found.height === 0) continue;
      for (const key in found) gap = Math.max(gap, Math.abs(found[key] - expected[key]));
    }
  }
  return gap;
}

/** How many of a large crowd's bodies are off their sprites, over some frames in which a few stand still. */
export function crowd(game) {
  const next = random("crowd");
  const texture = square(game);
  const { bindings } = bound(game);
  const bodies = Array.from({ length: 700 }, () => bindings.add(game.sprite(texture, 0, 0)));
  let wrong = 0;
  for (let frame = 0; frame < 5; frame++) {
    for (const { data } of bodies) if (next.chance(0.9)) Object.assign(data, { x: next(), rotation: next() });
    bindings.sync();
    wrong += bodies.filter(
      ({ x, rotation, data }) => x !== data.x || Math.abs(rotation - data.rotation) > 1e-12,
    ).length;
  }
  bodies[5].data.x = Number.NaN;
  bodies[6].data.x = 77;
  return { wrong, error: messageOf(() => bindings.sync()), nextX: bodies[6].x };
}

export function animate(game) {
  const textures = [square(game, 4), square(game, 20)];
  let sprite;
  if (game.scene) {
    const frames = textures.map(({ key }) => ({ key }));
    sprite = game.sprite(textures[0], 0, 0);
    sprite.anims.create({ key: "grow", frames, frameRate: 10, repeat: -1 });
    sprite.play("grow");
  } else {
    sprite = Object.assign(new game.PIXI.AnimatedSprite(textures, false), { animationSpeed: 1 / 6 });
    sprite.play();
  }
  const { bindings } = bound(game);
  const body = bindings.add(sprite);
  const seen = [];
  for (let frame = 0; frame < 30; frame++) {
    game.tick(() => {
      if (!game.scene) sprite.update(game.isOld ? 1 : { deltaTime: 1 });
      bindings.sync();
    });
    seen.push({ body: body.bounds().width, sprite: sprite.width, shape: body.shape });
  }
  return {
    wrong: seen.filter(({ body, sprite }) => body !== sprite).length,
    shapes: new Set(seen.map(({ shape }) => shape)).size,
  };
}

export function repaint(game) {
  const sprite = game.sprite(hook(game), 0, 0);
  const { bindings } = bound(game);
  const body = bindings.add(sprite);
  const before = body.shape.count;
  game.repaint(sprite);
  bindings.sync();
  return [before, body.shape.count];
}

/** A bullet that overlaps two enemies is destroyed by the first. */
export function destroy(game) {
  const { world, bindings } = bound(game);
  const [bullet, ...enemies] = [0, -6, 6].map((x) => game.sprite(square(game), x, 0));
  bindings.add(bullet, { layer: 2 });
  for (const enemy of enemies) bindings.add(enemy);
  let hits = 0;
  world.step();
  world.eachPair(
    (shot) => {
      hits++;
      shot.data.destroy();
    },
    [2, 1],
  );
  const sizes = [world.size];
  enemies[0].removeAllListeners();
  game.container([enemies[0]]).destroy({ children: true });
  bindings.sync();
  sizes.push(world.size);
  world.remove(bindings.bodyOf(enemies[1]));
  bindings.sync();
  const listeners = ["destroy", "destroyed"].map((event) =>
    enemies[1].listeners(event).filter((f) => /removed/.test(f)),
  );
  return {
    hits,
    sizes,
    unbound: bindings.bodyOf(enemies[1]) === undefined,
    listeners: listeners.flat().length,
  };
}

/** A pooled fast bullet is put away left of a wall, and fired again right of it. */
export function pool(game) {
  const bullet = game.sprite(square(game, 2), 0, 0);
  const inner = game.container([bullet]);
  const level = game.container([inner]);
  const { world, bindings } = bound(game, { relativeTo: level });
  world.add(box(2, 100), { x: 50, y: -50 }, { static: true });
  const body = bindings.add(bullet, { fast: true });
  const frame = (change) => {
    game.tick(change);
    bindings.sync();
    return `${body.enabled ? "on" : "off"} ${world.step()}`;
  };
  return [
    frame(() => game.activate(bullet, false)),
    frame(() => game.activate(Object.assign(bullet, { x: 100 }), true)),
    frame(() => Object.assign(bullet, { x: 0 })),
    frame(() => bindings.teleport(bindings.bodyOf(Object.assign(bullet, { x: 100 })))),
    frame(() => game.activate(inner, false)),
    frame(() => game.activate(inner, true)),
    frame(() => Object.assign(body, { enabled: false })),
    frame(() => Object.assign(body, { enabled: true })),
    frame(() => game.detach(bullet)),
  ];
}

/**
 * A thin fast sprite, 40 px from the point that it flips about, flips across a post. Then it flips back while that
 * point moves so far that it passes another. Gives the posts hit in each frame.
 */
export function flip(game, how) {
  const wide = game.texture(picture(84, 4, [0, 0, 4, 4]));
  const sprite = how === "container" ? game.sprite(square(game, 4), -40, 0) : game.sprite(wide, 0, 0);
  const root = how === "container" ? game.container([sprite]) : sprite;
  if (how === "pivot") game.anchor(sprite, 0, 0.5).pivot.set(42, 0);
  if (how === "corner") game.anchor(sprite, 0, 0.5).setX(-42);
  const { world, bindings } = bound(game);
  for (const x of [-100, -60, 0, 60, 100]) world.add(box(1, 40), { x, y: -20 }, { static: true, data: x });
  const hitbox = how === "corner" ? box(4, 4) : undefined;
  bindings.add(sprite, { fast: true, hitbox, layer: 2 });
  world.step();
  return [0, -30].map((move) => {
    if (how === "container") game.scale(root, move ? 1 : -1, 1);
    else game.flip(sprite);
    root.x += move;
    bindings.sync();
    world.step();
    const posts = [];
    world.eachPair((_, post) => posts.push(post.data), [2, 1]);
    return posts;
  });
}

/** A blade in a container that is turned by `tilt` takes each rotation in turn. Gives the posts hit in each frame. */
export function swing(game, { rotations: [first, ...rest], tilt = 0 }) {
  const blade = game.anchor(game.sprite(game.texture(picture(50, 2)), 0, 0), 0, 0.5);
  game.container([blade]).rotation = tilt;
  blade.rotation = first;
  const { world, bindings } = bound(game);
  for (const [data, x] of Object.entries({ left: -40, right: 40 }))
    world.add(circle(2), { x: x * Math.cos(tilt), y: x * Math.sin(tilt) }, { data });
  bindings.add(blade, { turning: true, layer: 2 });
  world.step();
  return rest.map((rotation) => {
    game.tick(() => {
      blade.rotation = rotation;
      bindings.sync();
    });
    world.step();
    const posts = [];
    world.eachPair((_, post) => posts.push(post.data), [2, 1]);
    return posts.sort();
  });
}

export function wearHitboxes(game) {
  const sprite = game.sprite(hook(game), 100, 50);
  const label = Object.assign(game.text("score"), { x: 7, y: 9 });
  const { bindings } = bound(game);
  const [short, long] = [box(5, 2), box(30, 2)];
  const sword = bindings.add(sprite, { hitbox: (sprite) => (sprite.striking ? long : short), data: "sword" });
  const feet = bindings.add(sprite, { hitbox: circle(3) });
  const text = bindings.add(label, { hitbox: box(4, 4) });
  const before = sword.bounds();
  sprite.striking = true;
  game.scale(sprite, 2, 2);
  game.flip(sprite);
  bindings.sync();
  const data = [sword.data, feet.data === sprite, bindings.bodiesOf(sprite).length];
  return { before, after: sword.bounds(), feet: feet.bounds(), text: text.bounds(), data };
}

/** A hero walks into a wall under gravity, inside a turned and scaled container. */
export function walk(game) {
  const hero = game.sprite(square(game), 0, 0);
  const holder = game.container([hero], 10, 10);
  holder.rotation = 0.5;
  game.scale(holder, 2, -2);
  hero.rotation = 0.5;
  const { world, bindings } = bound(game);
  world.add(box(200, 10), { x: 0, y: 100 }, { static: true });
  world.add(box(10, 200), { x: 90, y: 0 }, { static: true });
  const body = bindings.add(hero);
  for (let frame = 0; frame < 40; frame++) {
    game.tick(() => {
      bindings.sync();
      world.moveAndCollide(body, 3, 5);
      if (frame % 7 === 0) game.flip(hero);
      bindings.writeBack(body);
      bindings.writeBack();
    });
  }
  const { x, y } = game.adapter.shapeOf(hero).bounds(game.adapter.poseOf(hero));
  return [x, y].map((value) => Math.round(value * 1e6) / 1e6);
}

/** How far a body that was moved and turned is from where the next `sync` puts it. */
export function turnBack(game) {
  const sprite = game.sprite(hook(game), 3, 4);
  game.scale(game.container([sprite], 10, 10), -2, 2);
  game.flip(game.anchor(sprite, 0, 0));
  sprite.pivot?.set(5, 2);
  const { bindings } = bound(game);
  const body = bindings.add(sprite, { hitbox: box(4, 4) });
  body.setPose({ x: 40, y: 30, rotation: 1, scale: 2 });
  const moved = matrixOf(body);
  bindings.writeBack();
  bindings.sync();
  return Math.max(...Object.entries(matrixOf(body)).map(([key, value]) => Math.abs(value - moved[key])));
}

/** A sprite that only the game has turned, in a container that flips between `sync` and `writeBack`. */
export function spinUntouched(game) {
  const sprite = game.sprite(hook(game), 3, 4);
  const holder = game.container([sprite], 10, 10);
  const { bindings } = bound(game);
  bindings.add(sprite);
  for (let frame = 1; frame <= 12; frame++) {
    sprite.rotation = frame / 4;
    bindings.sync();
    if (frame % 4 === 0) game.scale(holder, frame % 8 ? -1 : 1, 1);
    bindings.writeBack();
    if (Math.abs(sprite.rotation - frame / 4) > 1e-12 || sprite.x !== 3) return `moved in frame ${frame}`;
  }
  return "untouched";
}

/** The game turns a body in place behind the binding's back, as a rollback may. */
export function teleportAll(game) {
  const { bindings } = bound(game);
  const [turret, spare, hurt] = [0, 0, 0].map(() => bindings.add(game.sprite(hook(game), 5, 5)));
  game.activate(spare.data, false);
  bindings.sync();
  turret.setPose({ x: 5, y: 5, rotation: 2, flipX: true });
  spare.enabled = true;
  hurt.enabled = false;
  bindings.teleport();
  return [matrixOf(turret).a, turret.enabled, spare.enabled, hurt.enabled];
}

export function overlapContainers(game) {
  const { spritesOverlap, shapeOf } = game.adapter;
  const [left, right] = [-20, 20].map((x) => game.sprite(square(game), x, 0));
  const pair = game.container([left, game.container([right])], 50, 50);
  const dot = game.sprite(square(game, 2), 0, 50);
  const meets = () => [30, 50, 70].map((x) => spritesOverlap(pair, Object.assign(dot, { x })));
  const first = shapeOf(pair);
  const result = { both: meets(), kept: shapeOf(pair) === first };
  game.activate(right, false);
  return { ...result, one: meets(), empty: spritesOverlap(game.container([]), dot) };
}

export function refuse(game) {
  const { world, bindings } = bound(game);
  const [ball, other] = [0, 0].map(() => game.sprite(square(game), 0, 0));
  ball[game.scene || game.isOld ? "name" : "label"] = "ball";
  const messages = [
    () => bindings.add(game.text("score")),
    () => bindings.add(game.container([game.graphics()])),
    () => game.adapter.spritesOverlap(ball, undefined),
    () => bindings.add(ball, { hitbox: { width: 4 } }),
    () => bindings.add(ball, { hitbox() {} }),
    () => bindings.add(ball, { layer: "walls" }),
    () => bindings.writeBack(ball),
    () => game.adapter.bindSprites({}),
  ].map(messageOf);
  const size = world.size;
  bindings.add(ball, { hitbox: circle(4) });
  const body = bindings.add(other);
  ball.y = Infinity;
  other.x = 30;
  return { messages: [...messages, messageOf(() => bindings.sync())], size, otherX: body.x };
}

/** What each call says to an option that it does not have, and what `add` makes of those of a body. */
export function misspell(game) {
  const { bindSprites, poseOf, shapeOf, spritesOverlap } = game.adapter;
  const { world, bindings } = bound(game);
  const sprite = game.sprite(square(game), 0, 0);
  const messages = [
    () => shapeOf(sprite, { relativeTo: sprite }),
    () => poseOf(sprite, { threshold: 1 }),
    () => spritesOverlap(sprite, sprite, { alphaThreshold: 1 }),
    () => bindSprites(world, { fast: true }),
    () => bindings.add(sprite, { isStatic: true }),
    () => world.add(box(1, 1), sprite, { isStatic: true }),
  ].map(messageOf);
  const { weight, group } = bindings.add(sprite, { weight: 3, group: 7 });
  return { messages, weight, group, size: world.size };
}

/** The game gives the bodies of still sprites poses of its own. Gives how each differs from before, after a `sync`. */
export function meddle(game) {
  const meddlings = [
    (body) => body.setPose({ x: body.x, y: body.y }),
    (body) => body.setPose({ x: body.x, y: body.y, scale: 3 }),
    (body, world) => world.setPoses(Uint32Array.of(body.id), Float64Array.of(body.x, body.y, 1)),
    (body, _, bindings) => {
      body.teleport({ x: body.x + 9, y: body.y });
      bindings.writeBack();
      body.data.x -= 9;
    },
  ];
  const cases = [1, 2, -2].flatMap((scale) => [false, true].map((isStatic) => ({ scale, isStatic })));
  return cases.flatMap(({ scale, isStatic }) =>
    meddlings.map((meddling) => {
      const { world, bindings } = bound(game);
      const sprite = game.sprite(hook(game), 5, 5);
      game.scale(sprite, scale, Math.abs(scale));
      const body = bindings.add(sprite, { static: isStatic });
      sprite.x++;
      bindings.sync();
      const before = body.bounds();
      meddling(body, world, bindings);
      bindings.sync();
      return Math.max(...Object.entries(body.bounds()).map(([key, value]) => Math.abs(value - before[key])));
    }),
  );
}

/** The solid pixels of a PixiJS 7 Text, asked for before each render, against those that are then drawn. */
export function changeText(game) {
  const text = game
    .container([])
    .addChild(new game.PIXI.Text("i", { fontSize: 30, fill: "white", padding: 3 }));
  const { bindings } = bound(game);
  const body = bindings.add(text);
  const changes = [
    () => {},
    () => Object.assign(text, { text: "WMW" }),
    () => Object.assign(text.style, { fontSize: 44 }),
  ];
  return changes.map((change, i) => {
    change();
    const direct = game.adapter.shapeOf(text).count;
    if (i === 1) text.text = "MWM";
    bindings.sync();
    const bounds = body.bounds();
    game.render();
    const pixels = text.context.getImageData(0, 0, text.canvas.width, text.canvas.height).data;
    const drawn = pixels.filter((value, at) => at % 4 === 3 && value >= 128).length;
    return { direct, bound: body.shape.count, drawn, inside: bounds.x + bounds.width <= text.width + 1 };
  });
}
