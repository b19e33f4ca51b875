// Running Arcade Physics games, for arcade.browser.test.js. Each is played with `spritesOverlap` and without.
import { World } from "hittest";
import { bindSprites, poseOf, spritesOverlap } from "hittest/phaser";
import { random } from "../support/random.js";
import { FRAME_MS, picture } from "./games.js";
import { layerOf } from "./tiles-page.js";

const TRIES = 20;

/** Ways to hold an object. Each gives what has the Arcade body. */
const HOLDERS = {
  alone: (_game, sprite) => sprite,
  "in a container": (game, sprite) => game.container([sprite], 30, -20) && sprite,
  "in nested, scaled containers"(game, sprite) {
    game.container([game.container([sprite], 8, 4).setScale(0.5)], -12, 6).setScale(3);
    return sprite;
  },
  "in a container that Arcade moves"(game, sprite) {
    game.scene.physics.add.existing(game.container([sprite])).body.setVelocity(90, 0);
    return sprite;
  },
  "as a container"(game, sprite) {
    const container = game.container([sprite], sprite.x, sprite.y).setSize(sprite.width, sprite.height);
    sprite.setPosition(0, 0);
    return container;
  },
  "as a zone": ({ scene }, { x, y, width, height }) => scene.add.zone(x, y, width, height),
  "with deltaMax"({ scene }, sprite) {
    scene.physics.add.existing(sprite).body.deltaMax.set(7, 7);
    return sprite;
  },
};
export const holders = () => Object.keys(HOLDERS);

function withBody(game, holder, sprite) {
  const object = HOLDERS[holder](game, sprite);
  return object.body ? object : game.scene.physics.add.existing(object);
}

/** Gives what `play(process, attempt)` gives in each try, with Arcade alone and with hittest. */
function compared(game, play) {
  const tries = (process) =>
    Array.from({ length: TRIES }, (_, attempt) => {
      game.clear();
      game.scene.physics.world._elapsed = 0;
      return play(process, attempt);
    });
  return { arcade: tries(undefined), ours: tries(spritesOverlap) };
}

/** The frames in which a bullet at 1,200 px/s is found on its target. */
export function shoot(game, { holder, frameMs = FRAME_MS }) {
  const [small, large] = [picture(4, 4), picture(16, 16)].map(game.texture);
  return compared(game, (process, attempt) => {
    const bullet = withBody(game, holder, game.sprite(small, attempt + 0.25, 50));
    const target = withBody(game, holder, game.sprite(large, 100, 50));
    bullet.body.setVelocityX(1200);
    const frames = [];
    let frame = 0;
    game.scene.physics.add.overlap(bullet, target, () => frames.push(frame), process);
    for (; frame * frameMs < 300; frame++) game.tick(undefined, frameMs);
    return frames;
  });
}

/** Where a hero who falls at 600 px/s has come to. */
export function fall(game, floorKind) {
  const { physics } = game.scene;
  const [small, wide] = [picture(12, 16), picture(128, 16)].map(game.texture);
  const floors = {
    sprite: () => physics.add.staticImage(64, 104, wide),
    body: () => physics.add.staticBody(0, 96, 128, 16),
    tiles: () => layerOf(game, [...Array(6).fill([-1, -1, -1, -1]), [0, 0, 0, 0]]).setCollision(0),
  };
  return compared(game, (process, attempt) => {
    const hero = physics.add.sprite(30, attempt, small).setVelocityY(600).setGravityY(300);
    physics.add.collider(hero, floors[floorKind](), undefined, process);
    for (let frame = 0; frame < 20; frame++) game.tick();
    return Math.round(hero.y * 1000) / 1000;
  });
}

/** Every overlap of a bouncing crowd with itself, from a collider and from the scene's `update`. */
export function mingle(game) {
  const { physics } = game.scene;
  const textures = [picture(6, 10), picture(15, 9), picture(20, 20)].map(game.texture);
  return compared(game, (process, attempt) => {
    const next = random(attempt);
    const crowd = Array.from({ length: 12 }, (_, name) =>
      physics.add
        .sprite(next.range(20, 100), next.range(20, 100), next.pick(textures))
        .setName(name + 1)
        .setOrigin(next(), next())
        .setFlip(next.chance(), next.chance())
        .setVelocity(next.range(-700, 700), next.range(-700, 700))
        .setCollideWorldBounds(true, 1, 1),
    );
    const met = [];
    const note = (a, b) => met.push(`${a.name}-${b.name}`);
    physics.add.overlap(crowd, undefined, note, process);
    for (let frame = 0; frame < 10; frame++) game.tick(() => physics.overlap(crowd[0], crowd, note, process));
    return met;
  });
}

/** How often a bullet is found in the hole of a target that it flies through, and in the rim. */
export function threadTheGap(game) {
  const { physics } = game.scene;
  const gate = physics.add.sprite(100, 50, game.texture(picture(40, 40, [0, 0, 40, 10], [0, 30, 40, 10])));
  const hits = [50, 35].map((y) => ({ y, count: 0 }));
  for (const hit of hits) {
    const bullet = physics.add.sprite(0, hit.y, game.texture(picture(4, 4))).setVelocityX(1200);
    physics.add.overlap(bullet, gate, () => hit.count++, spritesOverlap);
  }
  for (let frame = 0; frame < 10; frame++) game.tick();
  return hits.map(({ count }) => count);
}

/** The largest gap between where `update` has a sprite and where that frame then draws it. */
export function leadOfUpdate(game, frameMs) {
  const sprite = game.sprite(game.texture(picture(8, 4)), 10, 10);
  const container = game.container([sprite], 5, 5).setScale(2);
  for (const object of [sprite, container]) {
    game.scene.physics.add.existing(object).body.setVelocity(300, -120).setAngularVelocity(200);
  }
  const bindings = bindSprites(new World());
  const body = bindings.add(sprite);
  let gap = 0;
  for (let frame = 0; frame < 12; frame++) {
    let early;
    game.tick(() => {
      early = poseOf(sprite);
      bindings.sync();
    }, frameMs);
    const drawn = sprite.getWorldTransformMatrix();
    const corner = drawn.transformPoint(-4, -2);
    gap = Math.max(gap, Math.hypot(early.tx - corner.x, early.ty - corner.y), Math.abs(early.b - drawn.b));
    gap = Math.max(gap, Math.hypot(body.x - drawn.tx, body.y - drawn.ty));
  }
  return { gap, travelled: sprite.x - 10 };
}

export function overlapZones(game) {
  const { add, physics } = game.scene;
  const dot = game.sprite(game.texture(picture(2, 2)), 0, 0);
  const meets = (zone, x, y) => spritesOverlap(dot.setPosition(x, y), zone);
  const turned = add.zone(50, 50, 40, 4).setOrigin(0, 0.5).setAngle(90);
  const round = physics.add.existing(add.zone(50, 50));
  round.body.setCircle(20, -20, -20);
  game.tick();
  return {
    turned: [meets(turned, 50, 85), meets(turned, 85, 50)],
    round: [meets(round, 66, 50), meets(round, 68, 68)],
  };
}

/** An Arcade sprite whose body hittest moves, and a static one. */
export function writeBackToArcade(game) {
  const texture = game.texture(picture(8, 8));
  const mover = game.scene.physics.add.sprite(10, 10, texture).setVelocityX(60);
  const crate = game.scene.physics.add.staticSprite(50, 50, texture);
  const bindings = bindSprites(new World());
  const bodies = [mover, crate].map((sprite) => bindings.add(sprite));
  for (let frame = 0; frame < 10; frame++) {
    game.tick(() => {
      bindings.sync();
      for (const body of bodies) body.setPosition(body.x, body.y + 2);
      bindings.writeBack();
    });
  }
  return [mover.x, mover.y, crate.y, crate.body.center.y].map(Math.round);
}
