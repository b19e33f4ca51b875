// Still PixiJS sprites, for engines.browser.test.js.
import { poseOf, shapeOf, spritesOverlap } from "hittest/pixi";
import { random } from "../support/random.js";
import { compareCanvas, halfCanvas, loadImage, messageOf, randomPlacement, SIZE } from "./page.js";

export async function run({ PIXI, isOld, texture: textureOf, render }, { png, atlas, cases }) {
  const bitmap = await createImageBitmap(await loadImage(png));
  const sheets = await Promise.all(
    [1, 2, 0.75].map((scale) =>
      new PIXI.Spritesheet(textureOf(bitmap), { ...atlas, meta: { scale } }).parse(),
    ),
  );
  const turned = ({ source, baseTexture, frame }, rotate) =>
    isOld
      ? new PIXI.Texture(baseTexture, frame, null, null, rotate)
      : new PIXI.Texture({ source, frame, rotate });

  const next = random("pixi");
  const place = (object) => {
    const { x, y, rotation, scaleX, scaleY } = randomPlacement(next);
    Object.assign(object, { x, y, rotation });
    object.scale.set(scaleX, scaleY);
    if (next.chance(0.3)) object.skew.set(next.range(-0.3, 0.3), next.range(-0.3, 0.3));
    if (next.chance(0.3)) object.pivot.set(next.range(-5, 5), next.range(-5, 5));
    return object;
  };
  const pictures = Array.from({ length: cases }, (_, index) => {
    const frame = next.pick(Object.keys(atlas.frames));
    const packed = sheets[index % 3][frame];
    const sprite = place(new PIXI.Sprite(index < 8 ? turned(packed, 2 * index) : packed));
    sprite.anchor.set(next(), next());
    let root = sprite;
    for (let depth = next.int(1, 2); depth > 0; depth--)
      root = place(new PIXI.Container()).addChild(root).parent;
    root.position.set(SIZE / 2);

    // Asked before the engine has updated any transform, as a game's ticker does.
    const [shape, pose] = [shapeOf(sprite), poseOf(sprite)];
    const name = JSON.stringify({ index, frame, rotate: sprite.texture.rotate });
    return compareCanvas(render(root), shape, pose, name);
  });
  return { pictures, use: useAdapter(PIXI, isOld) };
}

function useAdapter(PIXI, isOld) {
  const canvas = halfCanvas();
  const texture = PIXI.Texture.from(canvas);
  const [a, b] = [20, 25].map((x) => Object.assign(new PIXI.Sprite(texture), { x, y: 20 }));
  for (const sprite of [a, b]) sprite.anchor.set(0.5);
  const result = {
    shared: shapeOf(a) === shapeOf(b),
    apart: spritesOverlap(a, b),
    everyPixel: shapeOf(a, { threshold: 0 }).count,
  };
  a.scale.x = -1;
  result.flipped = spritesOverlap(a, b);

  const container = new PIXI.Container().addChild(b).parent;
  container.position.set(100);
  result.bounds = shapeOf(b).bounds(poseOf(b, { relativeTo: container }));

  canvas.getContext("2d").fillRect(0, 0, 8, 8);
  (isOld ? texture.baseTexture : texture.source).update();
  result.redrawn = shapeOf(a).count;

  const calls = [
    () => shapeOf(isOld ? new PIXI.TilingSprite(texture) : new PIXI.TilingSprite({ texture })),
    () => poseOf(a, { relativeTo: container }),
    () => {
      a.destroy();
      poseOf(a);
    },
  ];
  const onGpu = messageOf(() => shapeOf(new PIXI.Sprite(PIXI.RenderTexture.create({ width: 4, height: 4 }))));
  const white = shapeOf(new PIXI.Sprite(PIXI.Texture.WHITE));
  return {
    ...result,
    errors: calls.map(messageOf),
    onGpu,
    isWhiteSolid: white.count === white.width * white.height,
  };
}
