// Lamplight: its files, its controls and its camera.
/** @import { Scene, Stage } from "../../stage/stage.js" */
import { drawWorld } from "hittest/debug";
import { drawLabel } from "../../art/draw.js";
import { ink, ramps } from "../../art/palette.js";
import { clamp } from "../../art/pixels.js";
import { download } from "../../page/download.js";
import { counted } from "../../page/words.js";
import { arcade } from "../arcade.js";
import { sparks } from "../sparks.js";
import { paintTiles } from "../tiles.js";
import { loadLevel } from "./level.js";
import { costMeter } from "./meter.js";
import { drawGame } from "./picture.js";
import { createGame, FULL_FLAME } from "./rules.js";

const [level, tileset] = await Promise.all([
  download(new URL("level.tmx", import.meta.url)).then(async (file) => loadLevel(await file.text())),
  download(new URL("tiles.png", import.meta.url)).then(async (file) => createImageBitmap(await file.blob())),
]);
const tiles = paintTiles(level, tileset);

/** How many sparks each effect throws, and their colours. */
const DEBRIS = {
  swat: { count: 2, colors: [ramps.violet[3]] },
  singe: { count: 4, colors: [ink.red] },
  mishap: { count: 40, colors: [ink.red, ink.paper] },
  beacon: { count: 60, colors: ramps.fire },
};
/** The part of its way to the hero that the camera goes in a frame. */
const CAMERA_EASE = 0.12;
/** Where the front page's picture starts from. */
const CAVERN = { x: 900, y: 320 };

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  const { panel, width, height } = stage;
  const debris = sparks(1.5, 0.05);
  const view = { x: 0, y: 0, width, height };
  let showsShapes = false;
  /** Actions pressed since the last frame, so that a tap shorter than a frame still counts. */
  const tapped = new Set();

  const newGame = () =>
    createGame(level, {
      show: (effect, at) => debris.burst(at, DEBRIS[effect].count, 1.6, DEBRIS[effect].colors),
      timed: (job, work) => meter.timed(job, work),
    });
  let game = newGame();

  /** @param {number} ease */
  function follow(ease) {
    const { x, y } = game.hero.body;
    view.x += (clamp(x - width / 2, 0, level.width - width) - view.x) * ease;
    view.y += (clamp(y - height * 0.6, 0, level.height - height) - view.y) * ease;
  }
  follow(1);

  function restart() {
    game.world.dispose();
    game = newGame();
    follow(1);
  }

  function tick() {
    /** @param {string} name */
    const held = (name) => Number(tapped.delete(name)) || cabinet.held(name);
    game.tick({
      x: held("Right") - held("Left"),
      y: held("Down") - held("Up"),
      jump: held("Jump") > 0,
      swing: held("Swat") > 0,
    });
    meter.endFrame();
    follow(CAMERA_EASE);
    const score = `${counted(game.swatted, "moth")} swatted in ${counted(Math.round(game.frame / 60), "second")}.`;
    if (game.state === "won") cabinet.halt("All alight!", score, "Play again", restart);
    if (game.state === "lost") cabinet.halt("Lights out", score, "Try again", restart);
  }

  /** @param {string} name @param {string} pad @param {string[]} keys */
  const action = (name, pad, ...keys) => ({ [name]: { keys, pad, press: () => tapped.add(name) } });
  function toggleShapes() {
    showsShapes = !showsShapes;
    shapesButton.textContent = showsShapes ? "Hide shapes" : "Show shapes";
  }
  const cabinet = arcade(
    stage,
    {
      ...action("Left", "←", "arrowleft", "a"),
      ...action("Right", "→", "arrowright", "d"),
      ...action("Up", "↑", "arrowup", "w"),
      ...action("Down", "↓", "arrowdown", "s"),
      // On a phone the sword keeps swinging, since the right thumb is needed for jumps.
      Swat: { keys: ["x", "j"], pad: "Swat", latches: true, press: () => tapped.add("Swat") },
      ...action("Jump", "Jump", " ", "z", "k"),
      Shapes: { keys: ["v"], press: toggleShapes },
    },
    tick,
  );
  cabinet.halt("Lamplight", "Light every beacon. Keep the moths off your lamp.", "Play");
  const [showBeacons, showFlame, showSwatted] = ["Beacons left", "Flame", "Swatted"].map((name) =>
    panel.readout(name, 3),
  );
  const meter = costMeter(panel);
  const shapesButton = panel.button("Show shapes", toggleShapes);

  /** @param {CanvasRenderingContext2D} pen */
  function drawGauge(pen) {
    pen.fillStyle = `${ink.deep}b0`;
    pen.fillRect(0, 0, width, 18);
    drawLabel(pen, "flame", 6, 9, { size: 1, color: ink.paper, align: 0 });
    pen.fillStyle = ink.deep;
    pen.fillRect(39, 5, 62, 8);
    pen.fillStyle = game.flame > FULL_FLAME / 4 ? ink.gold : ink.red;
    pen.fillRect(40, 6, (60 * game.flame) / FULL_FLAME, 6);
    drawLabel(pen, counted(game.moths.ids.length, "moth"), width - 6, 9, {
      size: 1,
      color: ink.paper,
      align: 1,
    });
  }

  return {
    update() {
      cabinet.update();
      debris.update();
    },
    dispose: () => game.world.dispose(),
    preview() {
      game.hero.placeAt(CAVERN);
      for (let frame = 0; frame < 44; frame++) game.tick({ x: 1, y: 0, jump: false, swing: true });
      follow(1);
    },
    draw(pen) {
      pen.save();
      // Whole device pixels, or the tiles would shimmer as the camera moves.
      const { a: zoom } = pen.getTransform();
      pen.translate(-Math.round(view.x * zoom) / zoom, -Math.round(view.y * zoom) / zoom);
      drawGame(pen, game, tiles, view);
      debris.draw(pen);
      if (showsShapes) {
        pen.fillStyle = `${ink.deep}b0`;
        pen.fillRect(0, 0, level.width, level.height);
        drawWorld(pen, game.world, { contacts: false });
      }
      pen.restore();
      drawGauge(pen);
      showBeacons(game.unlit.size);
      showFlame(game.flame);
      showSwatted(game.swatted);
    },
  };
}
