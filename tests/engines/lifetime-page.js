// Bound sprites that leave the game, come back and are rolled back, for lifetime.browser.test.js.
import { box, World } from "hittest";
import { random } from "../support/random.js";
import { picture } from "./games.js";

const [ENEMY, SHOT] = [1, 2];

function start(game) {
  const world = new World();
  const bindings = game.adapter.bindSprites(world);
  const texture = game.texture(picture(8, 8));
  return {
    world,
    bindings,
    sprite: (x, y = 0) => game.sprite(texture, x, y),
    enemy: (data, x, y = 0) => world.add(box(8, 8), { x: x - 4, y: y - 4 }, { data, layer: ENEMY }),
    /** One frame. Gives the enemies whose pairs began. */
    frame(update, onHit) {
      const hit = [];
      game.tick(() => {
        update?.();
        bindings.sync();
        world.step();
        const visit = (shot, enemy) => {
          hit.push(enemy.data);
          onHit?.(shot.data);
        };
        world.eachBegin(visit, [SHOT, ENEMY]);
      });
      return hit;
    },
  };
}

/** The ways in which games take a sprite out of play. Each sets the scene, and gives `[leave, return]`. */
function waysOut(game) {
  const field = game.scene ? "active" : "visible";
  const toggling = (object) => [false, true].map((on) => () => Object.assign(object, { [field]: on }));
  const removing = (object) => [() => game.takeOut(object), () => game.putBack(object)];
  const shared = {
    field: toggling,
    "container's field": (sprite) => toggling(game.container([game.container([sprite])])),
    removed: removing,
    "container removed": (sprite) => removing(game.container([game.container([sprite])])),
  };
  if (!game.scene) return shared;
  const { add, physics } = game.scene;
  return {
    ...shared,
    killAndHide(sprite) {
      const group = add.group([sprite]);
      return [() => group.killAndHide(sprite), () => group.get().setActive(true).setVisible(true)];
    },
    disableBody(sprite) {
      const { disableBody, enableBody } = Object.getPrototypeOf(physics.add.sprite(0, 0));
      Object.assign(physics.add.existing(sprite), { disableBody, enableBody });
      return [() => sprite.disableBody(true, true), () => sprite.enableBody(false, 0, 0, true, true)];
    },
    "group.clear"(sprite) {
      const group = add.group([sprite]);
      return [() => group.clear(true), () => group.add(sprite, true)];
    },
    "layer removed": (sprite) => removing(add.layer([sprite])),
  };
}

/** Gives, by name, what `play` gives for each way out. */
function inEachWay(game, options, play) {
  return Object.fromEntries(
    Object.entries(waysOut(game)).map(([name, way]) => {
      const stage = start(game);
      const shot = stage.sprite(0);
      const [leave, comeBack] = way(shot);
      const body = stage.bindings.add(shot, { layer: SHOT, ...options });
      stage.frame();
      return [name, play({ ...stage, shot, body, leave, comeBack })];
    }),
  );
}

/** A shot is away while it crosses one enemy and lies on another, and comes back on a third. */
export function stayAway(game) {
  return inEachWay(game, { fast: true }, ({ shot, enemy, frame, leave, comeBack }) => {
    for (const x of [50, 100, 200]) enemy(x, x);
    const moveTo = (x) => () => Object.assign(shot, { x });
    leave();
    const away = frame(moveTo(100));
    comeBack();
    return [away, frame(moveTo(200))];
  });
}

/** A shot dies on its target, and is fired again from the gun before the next `sync`. A bystander is between the two. */
export function refire(game) {
  return inEachWay(game, { fast: true }, ({ shot, enemy, frame, leave, comeBack }) => {
    enemy("target", 100, 100);
    enemy("bystander", 50, 50);
    frame(() => Object.assign(shot, { x: 100 }));
    const fire = () => {
      comeBack();
      Object.assign(shot, { x: 0, y: 0 });
    };
    const first = frame(() => Object.assign(shot, { y: 100 }), leave);
    const second = frame(fire);
    frame(() => Object.assign(shot, { x: 100 }));
    frame(() => Object.assign(shot, { y: 70 }));
    // This time it dies of old age, outside any visitor.
    shot.y = 80;
    frame();
    leave();
    return [first, second, frame(fire), frame(() => Object.assign(shot, { x: 60, y: 60 }))];
  });
}

/** How many of two enemies side by side one shot hits, if the visitor puts it away. */
export function hitTwo(game, { fast, each }) {
  return inEachWay(game, { fast }, ({ world, bindings, shot, enemy, leave }) => {
    for (const y of [-5, 5]) enemy(y, 20, y);
    shot.x = 20;
    bindings.sync();
    let hits = 0;
    const pairs = world.step();
    world[each](() => [hits++, leave()], [SHOT, ENEMY]);
    return `${hits} of ${pairs}`;
  });
}

/** What becomes of a body in a level at x = 100 when `how` befalls its sprite. An enemy waits where a loose one would be. */
export function orphan(game, how) {
  const { bindings, sprite, enemy, frame } = start(game);
  const hero = sprite(10);
  const level = game.container([hero], 100, 0);
  const body = bindings.add(hero, { layer: SHOT });
  enemy("at the origin", 10);
  game.render();
  frame();
  const ways = {
    removeChild: () => level.removeChild(hero),
    removeChildren: () => level.removeChildren(),
    "destroy the level": () => level.destroy(),
    "pool off the stage": () => new game.PIXI.Container().addChild(hero),
    "no listeners": () => [hero.removeAllListeners(), level.removeAllListeners(), game.takeOut(level)],
  };
  return { hit: frame(ways[how]), enabled: body.enabled, x: body.x };
}

/** A sprite that is bound before it is ever added, then added to a level beyond a wall, and the level to the stage. */
export function bindFirst(game) {
  const { bindings, sprite, enemy, frame } = start(game);
  const [shot, level] = [sprite(0), game.container([], 100, 0)].map(game.takeOut);
  const body = bindings.add(shot, { layer: SHOT, fast: true });
  for (const x of [0, 50, 100]) enemy(x, x);
  return [frame(), frame(() => game.adopt(level, shot)), frame(() => game.putBack(level)), body.enabled];
}

/** A fast sprite is brought to the front while it passes an enemy, and then changes container while it lies on one. */
export function rearrange(game) {
  const { bindings, sprite, enemy, frame } = start(game);
  const shot = sprite(0);
  bindings.add(shot, { layer: SHOT, fast: true });
  for (const x of [50, 100]) enemy(x, x);
  frame();
  return [
    frame(() => game.toFront(Object.assign(shot, { x: 100 }))),
    frame(() => game.toFront(shot)),
    frame(() => game.container([shot])),
  ];
}

/** A shot's body moves, and the shot dies and is fired again before that move is written back. */
export function refireBeforeWriteBack(game) {
  const { bindings, sprite } = start(game);
  const shot = sprite(0);
  const body = bindings.add(shot, { fast: true });
  body.setPosition(30, 0);
  game.activate(shot, false);
  game.activate(Object.assign(shot, { x: -7 }), true);
  bindings.writeBack();
  return shot.x;
}

/** A body is removed, its id goes to another sprite's, and the world is rolled back. */
export function revive(game) {
  const { world, bindings, sprite, frame } = start(game);
  const [coin, spark] = [sprite(10), sprite(500)];
  const body = bindings.add(coin);
  const snapshot = world.snapshot();
  world.remove(body);
  frame();
  frame();
  const sparkBody = bindings.add(spark);
  coin.x = 99;
  world.restore(snapshot);
  bindings.writeBack();
  const result = { reused: sparkBody.id === body.id, found: bindings.bodyOf(coin) === body, back: coin.x };
  coin.x = 20;
  bindings.sync();
  Object.assign(result, { followed: body.x, spark: bindings.bodiesOf(spark).length });
  coin.destroy();
  const sizes = [world.size];
  world.restore(snapshot);
  bindings.sync();
  return { ...result, sizes: [...sizes, world.size] };
}

/** Whether three bodies are enabled after a rollback to when one was pooled, one in play and one disabled by the game. */
export function rollBackPool(game, call) {
  const { world, bindings, sprite } = start(game);
  const bodies = [0, 20, 40].map((x) => bindings.add(sprite(x)));
  const [pooled, playing, disabled] = bodies;
  game.activate(pooled.data, false);
  disabled.enabled = false;
  bindings.sync();
  const snapshot = world.snapshot();
  game.activate(pooled.data, true);
  game.activate(playing.data, false);
  disabled.enabled = true;
  bindings.sync();
  world.restore(snapshot);
  bindings[call]();
  return bodies.map((body) => body.enabled);
}

/** Shots move, flip, die and are fired again. Gives each frame's hits and checksum, played once and with rollbacks. */
export function replay(game) {
  const play = (rollsBack) => {
    const { world, bindings, sprite, enemy, frame } = start(game);
    const shots = [0, 1, 2, 3].map(() => game.anchor(sprite(0), 0, 0));
    game.container([game.container(shots.slice(2), 0.1, 0.7)], 0.2, 0.3).rotation = 0.1;
    for (const [i, shot] of shots.entries()) {
      const hitbox = i === 0 ? box(3, 3) : undefined;
      bindings.add(shot, { layer: SHOT, fast: true, turning: i % 2 === 1, hitbox });
    }
    for (let i = 0; i < 25; i++) enemy(i, 20 * (i % 5), 20 * Math.floor(i / 5));
    const isFlipped = (shot) => shot.flipX ?? shot.scale.x < 0;
    const step = (seed) => {
      const next = random(seed);
      const hit = frame(() => {
        for (const shot of shots) {
          if (next.chance(0.3)) game.activate(shot, next.chance(0.7));
          if (next.chance(0.3)) game.flip(shot);
          Object.assign(shot, { x: next.int(0, 80), y: next.int(0, 80), rotation: next.int(-3, 3) });
        }
      });
      return `${hit} | ${world.checksum()}`;
    };
    return Array.from({ length: 40 }, (_, i) => {
      if (rollsBack) {
        const snapshot = world.snapshot();
        const saved = shots.map((shot) => [
          { x: shot.x, y: shot.y, rotation: shot.rotation },
          shot.active ?? shot.visible,
          isFlipped(shot),
        ]);
        for (const guess of ["a", "b"]) step(`${guess}${i}`);
        world.restore(snapshot);
        for (const [at, [place, isActive, flipped]] of saved.entries()) {
          game.activate(Object.assign(shots[at], place), isActive);
          if (isFlipped(shots[at]) !== flipped) game.flip(shots[at]);
        }
      }
      return step(`frame ${i}`);
    });
  };
  return { once: play(false), rolledBack: play(true) };
}

/** The solid pixels of a bound Phaser canvas texture, 8 x 8 and full at first, after each way to dig it. */
export function dig(game) {
  const { bindings, sprite } = start(game);
  const ground = sprite(0);
  const { texture } = ground;
  const body = bindings.add(ground, { static: true });
  const edits = [
    () => [texture.context.clearRect(0, 0, 8, 1), texture.refresh()],
    () => texture.clear(0, 1, 8, 1),
    () => texture.setPixel(0, 2, 0, 0, 0, 0),
    () => texture.putData(new ImageData(2, 2), 6, 6),
    () => texture.draw(0, 0, picture(3, 1)),
    () => [texture.context.clearRect(0, 0, 8, 4), texture.source[0].update()],
  ];
  return edits.map((edit) => {
    game.tick(() => [edit(), bindings.sync()]);
    return body.shape.count;
  });
}
