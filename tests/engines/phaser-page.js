// Still Phaser sprites, for engines.browser.test.js.
import { poseOf, shapeOf, spritesOverlap } from "hittest/phaser";
import { random } from "../support/random.js";
import { compareCanvas, halfCanvas, loadImage, messageOf, randomPlacement, SIZE } from "./page.js";

export async function run({ scene }, { png, atlas, cases }) {
  const image = await loadImage(png);
  const withoutPivots = JSON.parse(
    JSON.stringify(atlas, (key, value) => (key === "pivot" ? undefined : value)),
  );
  scene.textures.addAtlas("plain", image, withoutPivots);
  scene.textures.addAtlas("pivoted", image, atlas);
  scene.textures.addAtlas("dense", image, withoutPivots).source[0].resolution = 2;
  scene.textures.addSpriteSheet("sheet", image, { frameWidth: 24, frameHeight: 20, margin: 1, spacing: 2 });
  return { pictures: drawScenes(scene, Object.keys(atlas.frames), cases), use: useAdapter(scene) };
}

function drawScenes(scene, frames, cases) {
  const next = random("phaser");
  const place = (object) => Object.assign(object, randomPlacement(next));
  return Array.from({ length: cases }, (_, index) => {
    const texture = ["plain", "pivoted", "dense", "sheet"][index % 4];
    const frame = texture === "sheet" ? next.int(0, 1) : next.pick(frames);
    const sprite = place(scene.add.sprite(0, 0, texture, frame));
    if (next.chance()) sprite.setOrigin(next(), next());
    if (next.chance(0.3)) sprite.setCrop(next.int(0, 8), next.int(0, 8), next.int(12, 30), next.int(12, 30));
    sprite.setFlip(next.chance(), next.chance());
    let root = sprite;
    for (let depth = next.int(0, 2); depth > 0; depth--) root = place(scene.add.container(0, 0, [root]));
    root.setPosition(root.x + SIZE / 2, root.y + SIZE / 2);

    // Asked before the engine has drawn the sprite, as a game's update does.
    const [shape, pose] = [shapeOf(sprite), poseOf(sprite)];
    scene.game.step(16 * index, 16);
    const { flipX, flipY, isCropped } = sprite;
    const name = JSON.stringify({
      index,
      texture,
      frame,
      rotated: sprite.frame.rotated,
      flipX,
      flipY,
      isCropped,
    });
    root.destroy();
    return compareCanvas(scene.game.canvas, shape, pose, name);
  });
}

function useAdapter(scene) {
  const texture = scene.textures.addCanvas("half", halfCanvas());
  const [a, b] = [20, 25].map((x) => scene.physics.add.sprite(x, 20, "half"));
  const overlap = () => scene.physics.overlap(a, b, undefined, spritesOverlap);
  const result = {
    shared: shapeOf(a) === shapeOf(b),
    apart: overlap(),
    everyPixel: shapeOf(a, { threshold: 0 }).count,
  };
  a.setFlipX(true);
  result.flipped = overlap();

  const container = scene.add.container(100, 100, [b]);
  result.bounds = shapeOf(b).bounds(poseOf(b, { relativeTo: container }));

  b.setCrop(0.5, 0, 2, 8);
  result.cropped = shapeOf(b).bounds(poseOf(b));

  texture.context.fillRect(0, 0, 8, 8);
  texture.refresh();
  result.redrawn = shapeOf(a).count;

  const calls = [
    () => shapeOf(scene.add.tileSprite(0, 0, 9, 9, "half")),
    () => poseOf(a, { relativeTo: container }),
    () => {
      a.destroy();
      poseOf(a);
    },
  ];
  return { ...result, errors: calls.map(messageOf) };
}
