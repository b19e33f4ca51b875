// Crater: its controls and its picture.
/** @import { Vec } from "hittest" */
/** @import { Scene, Stage } from "../../stage/stage.js" */
import { along, canvasOf, carved, drawDot, drawLabel, drawLine, drawSprite } from "../../art/draw.js";
import { ink, ramps } from "../../art/palette.js";
import { clamp, mirrored, sprite } from "../../art/pixels.js";
import { heart, letters } from "../../art/sprites.js";
import { counted } from "../../page/words.js";
import { arcade } from "../arcade.js";
import { sparks } from "../sparks.js";
import { createLand, HEIGHT, LAVA, WIDTH } from "./land.js";
import { rubble } from "./rubble.js";
import { BLAST_RADIUS, createGame, FULL_TANK } from "./rules.js";

/** @param {string} rows */
const art = (rows, complete = (/** @type {string[]} */ half) => half) =>
  sprite(complete(rows.split(" ")), letters);
const TORSO = "...ggg.. ..ggggw. ..GGGGG. ..ffkf.. ssffff.. srCCCC.. srCCCC.. ssCCBC.. .SCCCC..";
const MINER = ["..BBBB.. ..B..B.. ..ww.ww.", "..BBBB.. .BB..BB. .w....ww"].map((legs) =>
  art(`${TORSO} ${legs}`),
);
const BAT = ["v..... vv..l. .vvvll ..vvrl ....ll ......", "...... ....l. ..vvll .vvvrl vv..ll v....."].map(
  (rows) => art(rows, mirrored),
);
const GEM = art("..cw .cww cccc CCcc .CCc ..Cc ...C", mirrored);
/** Frames undone in each tick. */
const REWIND_SPEED = 2;
const DEBRIS = { blast: ramps.gold, gem: [ink.cyan, ink.paper], bat: ramps.violet, hurt: [ink.red] };

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  const { canvas, panel } = stage;
  const debris = sparks(2, 0.08);
  const crumbs = rubble();
  let level = 1;
  let flash = { x: 0, y: 0, frame: -99 };
  const newGame = () =>
    createGame(
      createLand(level),
      (effect, at) => {
        debris.burst(at, 26, 2, DEBRIS[effect]);
        if (effect === "blast") flash = { x: at.x, y: at.y, frame: game.frame };
      },
      (crumb) => crumbs.add(game.land.ground, crumb),
    );
  let game = newGame();
  let facing = 1;
  let striding = false;
  /** Radians below the horizontal. */
  let pitch = 0.5;
  const aim = () => (facing > 0 ? pitch : Math.PI - pitch);

  function fire() {
    if (!cabinet.held("Rewind")) game.fire(aim());
  }

  /** @param {Vec} point */
  function aimAt(point) {
    const [dx, dy] = [point.x - game.miner.x, point.y - game.miner.y];
    facing = dx < 0 ? -1 : 1;
    pitch = Math.atan2(dy, Math.abs(dx));
  }
  /** Where a held pointer is. @type {Vec | null} */
  let target = null;
  stage.onPress((start) => {
    target = start;
    aimAt(start);
    fire();
    return {
      move(point) {
        target = point;
      },
      end() {
        target = null;
      },
    };
  });
  canvas.style.cursor = "crosshair";

  /** @param {number} next */
  const open = (next) => () => {
    level = next;
    game.dispose();
    game = newGame();
    flash.frame = -99;
  };

  function rewind() {
    for (let frame = 0; frame < REWIND_SPEED; frame++) game.rewind();
    flash.frame = -99;
  }

  function tick() {
    const { held } = cabinet;
    if (held("Rewind")) return rewind();
    const steer = held("Right") - held("Left");
    facing = steer || facing;
    striding = steer !== 0;
    pitch = clamp(pitch + (held("Aim down") - held("Aim up")) * 0.06, -Math.PI / 2, Math.PI / 2);
    if (target) aimAt(target);
    if (target || held("Fire")) fire();
    game.tick(steer, held("Fly") > 0);
    if (game.flying)
      debris.burst({ x: game.miner.x - facing * 3, y: game.miner.y + 5 }, 1, 0.4, [ink.orange]);
    if (game.gems().length === 0) {
      cabinet.halt(
        "All dug up!",
        `Level ${level} in ${counted(Math.round(game.frame / 60), "second")}.`,
        "Next level",
        open(level + 1),
      );
    } else if (game.hearts <= 0)
      cabinet.halt(
        "Ouch!",
        `${counted(game.gems().length, "gem")} left. You can still rewind.`,
        "Try again",
        open(level),
      );
  }
  const cabinet = arcade(
    stage,
    {
      Left: { keys: ["arrowleft", "a"], pad: "←" },
      Right: { keys: ["arrowright", "d"], pad: "→" },
      Fly: { keys: [" ", "w"], pad: "Fly" },
      "Aim up": { keys: ["arrowup"] },
      "Aim down": { keys: ["arrowdown", "s"] },
      Fire: { keys: ["x"], press: fire },
      Rewind: { keys: ["r"], pad: "Rewind", press: rewind, resumes: true },
    },
    tick,
  );
  cabinet.halt("Crater", "Collect every gem.", "Play");
  const [showGems, showHearts, showGround] = ["Gems left", "Hearts", "Ground pixels"].map((name) =>
    panel.readout(name, name === "Ground pixels" ? 6 : 1),
  );

  /** @param {CanvasRenderingContext2D} pen */
  function drawMiner(pen) {
    const { miner, frame, grace, fuel } = game;
    const direction = { x: Math.cos(aim()), y: Math.sin(aim()) };
    for (const reach of [16, 22, 28]) drawDot(pen, along(miner, direction, reach), 0.7, ink.paper);
    if (grace > 0) pen.globalAlpha = 0.5;
    drawSprite(pen, MINER[striding ? (frame >> 3) & 1 : 0], { x: miner.x, y: miner.y, flipX: facing < 0 });
    drawLine(pen, miner, along(miner, direction, 7), ink.paper);
    pen.globalAlpha = 1;
    pen.fillStyle = ink.orange;
    if (fuel < FULL_TANK) pen.fillRect(miner.x - 6, miner.y - 10, (12 * fuel) / FULL_TANK, 1.5);
  }

  /** @param {CanvasRenderingContext2D} pen */
  function drawRewinding(pen) {
    pen.fillStyle = `${ink.cyan}28`;
    for (let y = game.frame % 4; y < HEIGHT; y += 4) pen.fillRect(0, y, WIDTH, 2);
    const text = `rewind: ${(game.framesKept() / 60).toFixed(1)} s left`;
    drawLabel(pen, text, WIDTH / 2, 9, { size: 1, color: ink.paper });
  }

  return {
    update() {
      cabinet.update();
      crumbs.update();
      debris.update();
    },
    dispose: () => game.dispose(),
    preview() {
      for (let frame = 0; frame < 104; frame++) {
        game.fire(0.35);
        game.tick(1, false);
        debris.update();
      }
    },
    draw(pen) {
      const { land, terrain, frame } = game;
      pen.drawImage(canvasOf(land.backdrop), 0, 0);
      pen.drawImage(carved(land.ground, terrain), 0, 0);
      for (const gem of game.gems())
        drawSprite(pen, GEM, { x: gem.x, y: gem.y + Math.sin(frame / 15 + gem.x) });
      for (const bat of game.bats()) drawSprite(pen, BAT[((frame >> 3) + bat.id) & 1], bat);
      for (const shell of game.shells())
        drawLine(pen, shell, along(shell, game.velocityOf(shell), -0.7), ink.paper);
      drawMiner(pen);
      const age = frame - flash.frame;
      if (age < 5) drawDot(pen, flash, BLAST_RADIUS - age, ramps.fire[4 - age]);
      crumbs.draw(pen);
      debris.draw(pen);
      for (const layer of [0, 1, 2]) {
        pen.fillStyle = ramps.fire[3 - layer];
        for (let x = 0; x < WIDTH; x += 4) {
          pen.fillRect(
            x,
            LAVA + layer * 3 + Math.round(1.5 * Math.sin(x / 13 + frame / 20 + layer)),
            4.2,
            HEIGHT,
          );
        }
      }
      if (cabinet.held("Rewind")) drawRewinding(pen);
      for (let index = 0; index < game.hearts; index++) drawSprite(pen, heart, { x: 10 + index * 11, y: 9 });
      drawLabel(pen, `level ${level}`, WIDTH - 6, 9, { size: 1, color: ink.paper, align: 1 });
      showGems(game.gems().length);
      showHearts(game.hearts);
      showGround(terrain.count);
    },
  };
}
