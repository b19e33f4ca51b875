// Starts a real game of either engine in the page, behind the few calls that the tests of both share.
import * as phaser from "hittest/phaser";
import * as pixi from "hittest/pixi";
import { SIZE } from "./page.js";

export const FRAME_MS = 1000 / 60 + 1e-9;

/** A white picture, opaque in each `[x, y, width, height]`, or all over. */
export function picture(width, height, ...solid) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  context.fillStyle = "white";
  for (const rectangle of solid.length > 0 ? solid : [[0, 0, width, height]]) context.fillRect(...rectangle);
  return canvas;
}

/** The game's own loop is stopped, so that a test decides when each frame runs and how long it is. */
export async function startPhaser({ module, renderer }) {
  const Phaser = await import(module);
  let update;
  const scene = await new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser[renderer],
      width: SIZE,
      height: SIZE,
      render: { antialias: false, antialiasGL: false, roundPixels: false, preserveDrawingBuffer: true },
      audio: { noAudio: true },
      banner: false,
      physics: { default: "arcade" },
      scene: {
        create() {
          resolve(this);
        },
        update: () => update?.(),
      },
    });
  });
  await new Promise(requestAnimationFrame);
  scene.game.loop.stop();

  let [time, textures] = [0, 0];
  const texture = (canvas) => scene.textures.addCanvas(`texture ${textures++}`, canvas);
  return {
    scene,
    adapter: phaser,
    texture,
    sprite: (texture, x, y) => scene.add.sprite(x, y, texture),
    container: (children, x = 0, y = 0) => scene.add.container(x, y, children),
    text: (name) => scene.add.text(0, 0, "12").setName(name),
    graphics: () => scene.add.graphics(),
    show: (sprite, texture) => sprite.setTexture(texture),
    anchor: (sprite, x, y) => sprite.setOrigin(x, y),
    scale: (object, x, y) => object.setScale(x, y),
    flip: (sprite) => sprite.toggleFlipX(),
    activate: (object, on) => object.setActive(on),
    detach: (object) => object.parentContainer.remove(object),
    takeOut: (object) => object.removeFromDisplayList(),
    putBack: (object) => object.addToDisplayList(),
    adopt: (parent, child) => parent.add(child),
    toFront: (object) => scene.children.bringToTop(object),
    repaint(sprite) {
      sprite.texture.context.fillRect(0, 0, 99, 99);
      sprite.texture.refresh();
    },
    /** One frame, with `onUpdate` as the scene's `update`. */
    tick(onUpdate, ms = FRAME_MS) {
      update = onUpdate;
      time += ms;
      scene.game.headlessStep(time, ms);
    },
    render() {
      update = undefined;
      scene.game.step(time, 0);
      return scene.game.canvas;
    },
    clear() {
      for (const collider of scene.physics.world.colliders.update().slice()) collider.destroy();
      for (const object of [...scene.children.list]) object.destroy();
    },
  };
}

export async function startPixi({ module }) {
  const PIXI = await import(module);
  const isOld = PIXI.VERSION.startsWith("7");
  const renderer = await PIXI.autoDetectRenderer({ width: SIZE, height: SIZE, preference: "webgl" });
  const stage = new PIXI.Container();
  const ticker = new PIXI.Ticker();
  let time = 0;
  ticker.lastTime = time;
  const texture = (resource) =>
    new PIXI.Texture(
      isOld
        ? new PIXI.BaseTexture(resource, {
            scaleMode: PIXI.SCALE_MODES.NEAREST,
            mipmap: PIXI.MIPMAP_MODES.OFF,
          })
        : { source: new PIXI.ImageSource({ resource, scaleMode: "nearest" }) },
    );
  const staged = (object, fields) => stage.addChild(Object.assign(object, fields));
  const anchor = (sprite, x, y) => Object.assign(sprite.anchor, { x, y }) && sprite;
  const render = (root = stage) => {
    renderer.render(root);
    return isOld ? renderer.view : renderer.canvas;
  };
  return {
    PIXI,
    isOld,
    adapter: pixi,
    texture,
    sprite: (texture, x, y) => anchor(staged(new PIXI.Sprite(texture), { x, y }), 0.5, 0.5),
    container(children, x = 0, y = 0) {
      const container = staged(new PIXI.Container(), { x, y });
      for (const child of children) container.addChild(child);
      return container;
    },
    text: (name) =>
      isOld ? staged(new PIXI.HTMLText("12"), { name }) : staged(new PIXI.Text(), { label: name }),
    graphics: () => staged(new PIXI.Graphics()),
    show: (sprite, texture) => Object.assign(sprite, { texture }),
    anchor,
    scale: (object, x, y) => object.scale.set(x, y),
    flip: (sprite) => sprite.scale.set(-sprite.scale.x, sprite.scale.y),
    activate: (object, visible) => Object.assign(object, { visible }),
    detach: (object) => object.removeFromParent(),
    takeOut: (object) => stage.removeChild(object),
    putBack: (object) => stage.addChild(object),
    adopt: (parent, child) => parent.addChild(child),
    toFront: (object) => stage.addChild(object),
    repaint({ texture }) {
      const source = isOld ? texture.baseTexture : texture.source;
      (isOld ? source.resource.source : source.resource).getContext("2d").fillRect(0, 0, 99, 99);
      source.update();
    },
    tick(onUpdate) {
      if (onUpdate) ticker.addOnce(onUpdate);
      time += FRAME_MS;
      ticker.update(time);
    },
    render,
    clear() {
      for (const child of stage.removeChildren()) child.destroy({ children: true });
    },
  };
}
