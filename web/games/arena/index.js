// Scarab vault: loads its files, and joins its rules to its controls and its picture.
/** @import { Scene, Stage } from "../../stage/stage.js" */
/** @import { Flash } from "./picture.js" */
import { loadTiled } from "hittest/tiled";
import { canvasOf } from "../../art/draw.js";
import { ink, ramps } from "../../art/palette.js";
import { download } from "../../page/download.js";
import { counted } from "../../page/words.js";
import { sparks } from "../sparks.js";
import { paintTiles } from "../tiles.js";
import { WALLS } from "./actors.js";
import { paintWalls } from "./art.js";
import { createControls } from "./controls.js";
import { drawActors, drawGauges, drawLight } from "./picture.js";
import { createGame } from "./rules.js";
import { BLAST_RADIUS } from "./weapons.js";

const [tmx, tileset] = await Promise.all([
  download(new URL("arena.tmx", import.meta.url)).then((file) => file.text()),
  download(new URL("floor.png", import.meta.url)).then(async (file) => createImageBitmap(await file.blob())),
]);
// With no options, only the layer named Collisions collides. The floor is asked for by name, to draw it.
const map = await loadTiled(tmx);
const floor = paintTiles(await loadTiled(tmx, { layers: ["Floor"] }), tileset);
const walls = canvasOf(paintWalls(map));

/** How many sparks each effect throws, how fast, and their colours. */
const DEBRIS = {
  ricochet: { count: 2, speed: 0.5, colors: [ink.paper] },
  wound: { count: 6, speed: 0.8, colors: [ink.red] },
  kill: { count: 8, speed: 0.8, colors: [ink.green, ink.gold] },
  blast: { count: 40, speed: 0.9, colors: ramps.fire },
};

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  const debris = sparks(1.5, 0);
  /** @type {Flash | null} */
  let flash = null;
  const newGame = () =>
    createGame(map, (effect, at) => {
      const { count, speed, colors } = DEBRIS[effect];
      debris.burst(at, count, speed, colors);
      if (effect === "blast")
        flash = { outline: game.world.visibility(at, BLAST_RADIUS, WALLS), frame: game.frame };
    });
  let game = newGame();

  function restart() {
    game.world.dispose();
    game = newGame();
    flash = null;
  }

  function tick() {
    game.tick(read(game.player));
    if (game.state === "playing") return;
    const score = `${counted(game.kills, "foe")} beaten in ${counted(Math.round(game.frame / 60), "second")}.`;
    if (game.state === "won") cabinet.halt("The vault is yours!", score, "Play again", restart);
    else cabinet.halt("Caught", score, "Try again", restart);
  }
  const { cabinet, read } = createControls(stage, tick);
  cabinet.halt("Scarab vault", "Beat the guards and the queen. Keep out of the cones.", "Play");
  const [showHearts, showGuards, showQueen, showKills] = ["Hearts", "Guards", "Queen", "Beaten"].map((name) =>
    stage.panel.readout(name, 3),
  );

  return {
    update() {
      cabinet.update();
      debris.update();
    },
    dispose: () => game.world.dispose(),
    preview() {
      game.player.setPosition(170, 130);
      game.alarm = true;
      for (let frame = 0; frame < 190; frame++) {
        game.tick({
          walk: { x: 0, y: 0 },
          aim: { x: 115, y: -25 },
          fire: frame > 150,
          grenade: frame === 104,
        });
        debris.update();
      }
    },
    draw(pen) {
      pen.drawImage(floor, 0, 0);
      drawLight(pen, game, flash);
      pen.drawImage(walls, 0, 0);
      drawActors(pen, game);
      debris.draw(pen);
      drawGauges(pen, game, stage.width);
      showHearts(game.player.data.health);
      showGuards(game.guards.filter(({ body }) => body.enabled).length);
      showQueen(game.swarm.queen.data.health);
      showKills(game.kills);
    },
  };
}
