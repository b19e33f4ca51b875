// Bringing bodies up to date with a real engine's sprites. The sprites move off the clock, and so does the step.
import { World } from "../../../js/index.js";
import { pairKeys } from "./support/outputs.js";
import { shapesOf } from "./support/shapes.js";

/** Each gives the engine's adapter, and a function that makes a centred sprite of some pixels. */
const ENGINES = {
  async phaser() {
    const Phaser = await import("phaser");
    const scene = await new Promise((resolve) => {
      const create = function () {
        resolve(this);
      };
      new Phaser.Game({ type: Phaser.HEADLESS, banner: false, audio: { noAudio: true }, scene: { create } });
    });
    scene.game.loop.stop();
    const textureOf = ({ width, height, data }) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      canvas.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
      return scene.textures.addCanvas(`sprite ${scene.textures.getTextureKeys().length}`, canvas);
    };
    const adapter = await import("../../../js/phaser/index.js");
    return { adapter, textureOf, spriteOf: (texture) => scene.add.sprite(0, 0, texture) };
  },

  async pixi() {
    globalThis.navigator ??= { userAgent: "" }; // PixiJS reads it on import, and Node 20 has none.
    const { BufferImageSource, Container, Sprite, Texture } = await import("pixi.js");
    const stage = new Container();
    return {
      adapter: await import("../../../js/pixi/index.js"),
      textureOf: ({ width, height, data }) =>
        new Texture({ source: new BufferImageSource({ resource: data, width, height }) }),
      spriteOf: (texture) => stage.addChild(new Sprite({ texture, anchor: 0.5 })),
    };
  },
};

/** `follow(world, sprites, adapter)` adds a body for each sprite, and gives the function to time. */
async function following({ figures, positionsAt, anglesAt }, { engine }, follow) {
  const { adapter, textureOf, spriteOf } = await ENGINES[engine]();
  const textures = new Map([...new Set(figures)].map((figure) => [figure, textureOf(figure.pixels)]));
  const sprites = figures.map((figure) => spriteOf(textures.get(figure)));
  const world = new World();
  let tick = 0;
  return {
    run: follow(world, sprites, adapter),
    reset() {
      const [xy, angles] = [positionsAt(tick), anglesAt(tick++)];
      for (let i = 0; i < sprites.length; i++) {
        sprites[i].x = xy[2 * i];
        sprites[i].y = xy[2 * i + 1];
        sprites[i].rotation = angles[i] ?? 0;
      }
    },
    read() {
      const count = world.step();
      return { pairs: pairKeys(world.pairIds(), count) };
    },
  };
}

export const bound = (scene, settings) =>
  following(scene, settings, (world, sprites, { bindSprites }) => {
    const bindings = bindSprites(world);
    for (const sprite of sprites) bindings.add(sprite);
    return () => bindings.sync();
  });

/** The least that a game could write, knowing that no frame, scale, flip or parent changes. */
export const posed = (scene, settings) =>
  following(scene, settings, (world, sprites) => {
    const bodies = shapesOf(scene.figures).map((shape) => world.add(shape));
    return () => {
      for (let i = 0; i < bodies.length; i++) {
        const { x, y, rotation } = sprites[i];
        bodies[i].setPose({ x, y, rotation });
      }
    };
  });
