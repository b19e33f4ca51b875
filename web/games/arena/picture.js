// Draws Scarab vault.
/** @import { Pixels, Vec } from "hittest" */
/** @import { Pen } from "../../art/draw.js" */
/** @import { Actor } from "./actors.js" */
/** @typedef {ReturnType<typeof import("./rules.js").createGame>} Game */
/** What a blast could see, and when. @typedef {{ outline: number[], frame: number }} Flash */
import { along, drawDot, drawLabel, drawLine, drawSprite, trace } from "../../art/draw.js";
import { ink } from "../../art/palette.js";
import { heart } from "../../art/sprites.js";
import { heading, KINDS } from "./actors.js";
import { BEETLE, MONARCH, RAIDER, SENTRY } from "./art.js";
import { GRACE_FRAMES, GRENADE_FRAMES } from "./rules.js";
import { FUSE_FRAMES } from "./weapons.js";

const FLASH_FRAMES = 24;

/** @param {Pen} pen @param {Pixels} image @param {Actor} actor */
function drawActor(pen, image, { x, y, enabled, data }) {
  if (enabled) drawSprite(pen, image, { x, y, rotation: data.facing });
}

/** @param {Pen} pen @param {Vec} corner @param {number} width @param {number} share @param {string} color */
function drawBar(pen, { x, y }, width, share, color) {
  pen.fillStyle = ink.line;
  pen.fillRect(x, y, width, 6);
  pen.fillStyle = color;
  pen.fillRect(x, y, width * share, 6);
}

/** What lies on the floor: each guard's cone, and the last blast. @param {Pen} pen @param {Game} game @param {Flash | null} flash */
export function drawLight(pen, { guards, frame }, flash) {
  for (const guard of guards.filter(({ body }) => body.enabled)) {
    trace(pen, guard.view());
    pen.fillStyle = guard.seesPlayer ? `${ink.red}68` : `${ink.gold}38`;
    pen.fill();
  }
  if (!flash || frame - flash.frame >= FLASH_FRAMES) return;
  trace(pen, flash.outline);
  pen.globalAlpha = 1 - (frame - flash.frame) / FLASH_FRAMES;
  pen.fillStyle = ink.orange;
  pen.fill();
  pen.globalAlpha = 1;
}

/** @param {Pen} pen @param {Game} game */
export function drawActors(pen, { player, guards, swarm, weapons, frame, alarm }) {
  const step = alarm ? frame >> 3 : 0;
  for (const scarab of swarm.scarabs) drawActor(pen, BEETLE[(step + scarab.id) & 1], scarab);
  drawActor(pen, MONARCH[step & 1], swarm.queen);
  for (const { body } of guards) drawActor(pen, SENTRY, body);

  for (const reach of [16, 23, 30])
    drawDot(pen, along(player, heading(player.data.facing, 1), reach), 0.8, ink.paper);
  if (frame - player.data.hurtAt < GRACE_FRAMES) pen.globalAlpha = 0.5;
  drawActor(pen, RAIDER, player);
  pen.globalAlpha = 1;

  for (const shot of weapons.shots) {
    const color = shot.group === player.group ? ink.cyan : ink.pink;
    drawLine(pen, shot, along(shot, shot.data.velocity, -0.6), `${color}90`);
    drawDot(pen, shot, 1.5, color);
  }
  for (const grenade of weapons.grenades) {
    drawDot(pen, grenade, 3, ink.paper);
    drawDot(pen, grenade, 3 * (1 - grenade.data.fuse / FUSE_FRAMES), ink.red);
  }
}

/** Hearts, the next grenade and the queen's health, along the top wall. @param {Pen} pen @param {Game} game @param {number} width */
export function drawGauges(pen, { player, swarm, wait, alarm }, width) {
  const style = { size: 1, color: ink.paper, align: 1 };
  pen.fillStyle = ink.deep;
  pen.fillRect(0, 0, width, 13);
  for (let index = 0; index < player.data.health; index++)
    drawSprite(pen, heart, { x: 10 + index * 11, y: 7 });
  drawLabel(pen, "grenade", 130, 7, style);
  drawBar(pen, { x: 134, y: 4 }, 40, 1 - wait.grenade / GRENADE_FRAMES, wait.grenade ? ink.mist : ink.orange);
  if (alarm) drawLabel(pen, "alarm!", width / 2, 7, { size: 1, color: ink.red });
  drawLabel(pen, "queen", width - 110, 7, style);
  drawBar(pen, { x: width - 106, y: 4 }, 100, swarm.queen.data.health / KINDS.queen.health, ink.violet);
}
