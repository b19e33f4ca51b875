// Draws Lamplight, in the level's coordinates.
/** @import { Body, Bounds } from "hittest" */
/** @import { Pen } from "../../art/draw.js" */
/** @typedef {ReturnType<typeof import("./rules.js").createGame>} Game */
import { canvasOf, drawDot, drawSprite, posed, trace } from "../../art/draw.js";
import { ink, ramps } from "../../art/palette.js";
import { crate } from "../../art/sprites.js";
import { BRAZIER, backWall, FIRE, HERO } from "./art.js";
import { GRIP, TURN_A_FRAME } from "./sword.js";

const DARKNESS = `${ink.night}e0`;
const WALL_SIZE = 256;

const wall = backWall(WALL_SIZE, WALL_SIZE);

/** The back wall is dark, except inside the polygon that `visibility` gave. @param {Pen} pen @param {Game} game */
function drawLight(pen, { light, reach, hero: { body } }) {
  pen.save();
  trace(pen, light);
  const glow = pen.createRadialGradient(body.x, body.y, 0, body.x, body.y, reach);
  glow.addColorStop(0, "#ffcf4d70");
  glow.addColorStop(0.35, "#ff944018");
  glow.addColorStop(0.7, `${ink.night}60`);
  glow.addColorStop(1, DARKNESS);
  pen.fillStyle = glow;
  pen.fill();
  pen.rect(body.x - 1000, body.y - 1000, 2000, 2000);
  pen.fillStyle = DARKNESS;
  pen.fill("evenodd");
  pen.restore();
}

/** Moths that chase the lamp are pale, and the others dim. @param {Pen} pen @param {Game} game @param {Bounds} view */
function drawMoths(pen, { moths: { positions, chasing }, frame }, view) {
  for (const [chases, color] of [ramps.violet[2], ink.paper].entries()) {
    pen.fillStyle = color;
    for (let index = 0; index < chasing.length; index++) {
      const [x, y] = [positions[2 * index], positions[2 * index + 1]];
      if (chasing[index] !== chases || x < view.x - 2 || x > view.x + view.width + 2) continue;
      const wings = ((frame + index) & 4) === 0 ? -1.5 : 0;
      pen.fillRect(x - 2, y + wings, 1.5, 1.5);
      pen.fillRect(x + 0.5, y + wings, 1.5, 1.5);
      pen.fillRect(x - 0.5, y - 0.75, 1, 1.5);
    }
  }
}

/** @param {Pen} pen @param {Body<any>} body @param {string[]} ramp */
function drawPlank(pen, body, ramp) {
  const { x, y, width, height } = body.shape.bounds();
  posed(pen, body, () => {
    for (const [shade, part] of [1, 0.75, 0.25].entries()) {
      pen.fillStyle = ramp[shade];
      pen.fillRect(x, y, width, height * part);
    }
    for (let bolt = x + 4; bolt < x + width; bolt += (width - 8) / 4)
      drawDot(pen, { x: bolt, y: y + height / 2 }, 1, ramp[3]);
  });
}

/** @param {Pen} pen @param {Body<any>} body @param {Game} game */
function drawThing(pen, body, { unlit, frame }) {
  const { x, y, width, height } = body.bounds();
  const kind = body.data.class;
  if (kind === "crate") pen.drawImage(canvasOf(crate), x, y);
  if (kind === "lift") drawPlank(pen, body, ramps.blue);
  if (kind === "seesaw") drawPlank(pen, body, ramps.gold);
  if (kind !== "beacon") return;
  const bowl = { x: x + width / 2, y: y + height - BRAZIER.height };
  if (unlit.has(body)) drawDot(pen, bowl, 2.5 + Math.sin(frame / 12) / 2, ink.cyan);
  else {
    for (const radius of [12, 20, 30]) drawDot(pen, bowl, radius, `${ink.orange}20`);
    drawSprite(pen, FIRE[(frame >> 3) % FIRE.length], { x: bowl.x, y: bowl.y - 5 });
  }
  pen.drawImage(canvasOf(BRAZIER), x, bowl.y);
}

/** The blade and the arc that it swept in this frame, where it can hit: in the light. @param {Pen} pen @param {Game} game */
function drawSword(pen, { light, sword: { body, image, direction } }) {
  pen.save();
  trace(pen, light);
  pen.clip();
  const [left, top] = [-GRIP.x * image.width, -GRIP.y * image.height];
  posed(pen, body, () => {
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.arc(0, 0, left + image.width, 0, -direction * TURN_A_FRAME, direction > 0);
    pen.fillStyle = `${ink.cyan}70`;
    pen.fill();
    pen.drawImage(canvasOf(image), left, top);
  });
  pen.restore();
}

/** @param {Pen} pen @param {Game} game @param {HTMLCanvasElement} tiles @param {Bounds} view */
export function drawGame(pen, game, tiles, view) {
  for (let x = view.x - (view.x % WALL_SIZE); x < view.x + view.width; x += WALL_SIZE) {
    for (let y = view.y - (view.y % WALL_SIZE); y < view.y + view.height; y += WALL_SIZE)
      pen.drawImage(canvasOf(wall), x, y);
  }
  drawLight(pen, game);
  pen.drawImage(tiles, 0, 0);
  for (const thing of game.things) drawThing(pen, thing, game);
  drawMoths(pen, game, view);
  if (game.sword.body.enabled) drawSword(pen, game);
  const { body, facing, ground, climbing } = game.hero;
  const stride = ground || climbing ? Math.floor((climbing ? body.y : body.x) / 8) & 1 : 1;
  drawSprite(pen, HERO[stride], { x: body.x, y: body.y, flipX: facing < 0 });
}
