// The shooter: its controls and its picture.
/** @import { Scene, Stage } from "../../stage/stage.js" */
import { along, carved, drawCircle, drawLabel, drawLine, drawSprite } from "../../art/draw.js";
import { ink, ramps } from "../../art/palette.js";
import { hash } from "../../art/pixels.js";
import { rocket } from "../../art/sprites.js";
import { counted } from "../../page/words.js";
import { arcade } from "../arcade.js";
import { sparks } from "../sparks.js";
import { WRECK } from "./art.js";
import { createGame } from "./rules.js";

const TINTS = [ink.pink, ink.gold, ink.cyan];

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  const debris = sparks(4, 0);
  let hurtAt = -99;
  const newGame = () =>
    createGame(Math.random, (effect, at) => {
      if (effect === "kill") debris.burst(at, 220, 6, ramps.fire);
      else debris.burst(at, effect === "chip" ? 3 : 1, 2.5, [effect === "chip" ? ink.paper : ink.red]);
      if (effect === "hurt") hurtAt = game.frame;
    });
  let game = newGame();
  /** Milliseconds for a whole tick of the rules, smoothed. */
  let cost = 0;

  // A drag moves the ship by as much as the finger moves, so that the finger need not cover it.
  let dragged = { x: 0, y: 0 };
  stage.onPress((finger) => ({
    move(next) {
      dragged = along(dragged, along(next, finger, -1), 1);
      finger = next;
    },
  }));

  function tick() {
    const { held } = cabinet;
    const steer = { x: held("Right") - held("Left"), y: held("Down") - held("Up") };
    const start = performance.now();
    game.tick(along(dragged, steer, held("Creep") ? 1.6 : 4));
    cost += (performance.now() - start - cost) / 20;
    dragged = { x: 0, y: 0 };
    if (game.shield > 0) return;
    debris.burst(game.ship, 160, 5, ramps.fire);
    cabinet.halt("Shield down", `${counted(game.score, "point")}, wave ${game.wave}.`, "Play again", () => {
      game.world.dispose();
      game = newGame();
      hurtAt = -99;
    });
  }
  const cabinet = arcade(
    stage,
    {
      Left: { keys: ["arrowleft", "a"] },
      Right: { keys: ["arrowright", "d"] },
      Up: { keys: ["arrowup", "w"] },
      Down: { keys: ["arrowdown", "s"] },
      Creep: { keys: ["shift"] },
    },
    tick,
  );
  cabinet.halt("Bullet storm", "Dodge. The gun does the rest.", "Play");
  const [showBullets, showShield, showCost] = ["Bullets", "Shield", "Rules and collision"].map((name) =>
    stage.panel.readout(name, name === "Shield" ? 3 : 7),
  );

  /** @param {CanvasRenderingContext2D} pen */
  function drawBullets(pen) {
    const { xy, tints } = game.storm;
    for (const [slot, color] of TINTS.entries()) {
      pen.fillStyle = color;
      for (let index = 0; index < tints.length; index++) {
        if (tints[index] === slot + 1) pen.fillRect(xy[index * 2] - 1, xy[index * 2 + 1] - 1, 2, 2);
      }
    }
  }

  return {
    update() {
      cabinet.update();
      debris.update();
    },
    dispose: () => game.world.dispose(),
    preview: () => game.tick({ x: 0, y: 0 }),
    draw(pen) {
      const { ship, frame, shield } = game;
      pen.fillStyle = ink.line;
      for (let star = 0; star < 80; star++) {
        const y = (hash(star, 2) * stage.height + frame * (0.2 + hash(star, 3))) % stage.height;
        pen.fillRect(hash(star, 1) * stage.width, y, 2, 2 + hash(star, 3) * 8);
      }
      drawBullets(pen);
      for (const { data } of game.wrecks) drawSprite(pen, WRECK, data.pose);
      for (const { data } of game.foes) drawSprite(pen, carved(data.image, data.hull), data.pose);
      for (const shot of game.shots)
        if (shot.enabled) drawLine(pen, shot, along(shot, shot.data, -14), ink.green);
      if (shield > 0) drawSprite(pen, rocket, ship);
      if (game.grace > 0) drawCircle(pen, ship, 20 + game.grace / 12, ink.green, true);
      else if (frame - hurtAt < 6) drawCircle(pen, ship, 20, ink.red);
      debris.draw(pen);

      pen.fillStyle = shield > 30 ? ink.green : ink.red;
      pen.fillRect(0, stage.height - 8, (stage.width * shield) / 100, 8);
      drawLabel(pen, `wave ${game.wave}`, 14, 20, { color: ink.paper, align: 0 });
      drawLabel(pen, String(game.score), stage.width - 14, 20, { color: ink.paper, align: 1 });
      showBullets(game.storm.live());
      showShield(Math.ceil(shield));
      if (frame % 10 === 0) showCost(cost > 0 ? `${cost.toFixed(2)} ms` : "…");
    },
  };
}
