// The front page's banner: balls rain on the project's name, which is one mask that can be blasted away.
/** @import { Vec } from "hittest" */
/** @import { Scene, Stage } from "../stage/stage.js" */
import { capsule, circle, emptyMask, World } from "hittest";
import { carved, drawBall } from "../art/draw.js";
import { ink, ramps } from "../art/palette.js";
import { dither, hash, paint } from "../art/pixels.js";
import { prefersStillness } from "../stage/stage.js";

const ORIGIN = { x: 0, y: 0 };
const BALLS = 140;
const BALL_RADIUS = 1.8;
const GRAVITY = 0.035;
const [NAME, BALL] = [1, 2];
const BOUNCE = /** @type {const} */ ({ response: "bounce", restitution: 0.72, restSpeed: 0.1 });
/** Frames before a ball that has come to rest in a hollow falls again. */
const LIFE = 520;

const T = "M9 8V48Q9 62 24 61M0 24H23";
/** The centre line of each letter, and the room it takes. @type {[string, number][]} */
const LETTERS = [
  ["M0 0V62M0 40Q6 23 19 24T31 40V62", 52],
  ["M0 25V62M0 3V4", 19],
  [T, 41],
  [T, 42],
  ["M2 43H35C36 17 0 17 0 43C0 63 22 66 33 58", 53],
  ["M28 27C8 17 -10 35 14 42S22 69 0 59", 47],
  [T, 0],
];

/** Draws the name into a mask with a round pen, leaning forward. @param {Stage} stage */
function writeName({ width, height }) {
  const name = emptyMask(width, height);
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  let left = 55;
  for (const [strokes, room] of LETTERS) {
    for (const stroke of strokes.split(/(?=M)/)) {
      path.setAttribute("d", stroke);
      const points = Array.from({ length: 25 }, (_, index) => {
        const { x, y } = path.getPointAtLength((path.getTotalLength() * index) / 24);
        return { x: left + x + (62 - y) * 0.18, y: 40 + y };
      });
      for (const [index, to] of points.slice(1).entries()) name.fill(capsule(points[index], to, 6.5), ORIGIN);
    }
    left += room;
  }
  return name;
}

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  const { width, height, canvas, panel } = stage;
  let name = writeName(stage);
  const colors = paint(width, height, (x, y) => dither(ramps.fire, 1.05 - (y - 32) / 88, x, y));
  const shadow = paint(width, height, () => ramps.violet[0]);
  let nameShadow = name.clone();
  const [ball, blast] = [circle(BALL_RADIUS), circle(10)];
  const world = new World();
  const letters = world.add(name, ORIGIN, { layer: NAME, static: true });
  const balls = Array.from({ length: BALLS }, (_, index) => ({
    body: world.add(ball, ORIGIN, { layer: BALL, collidesWith: NAME }),
    velocity: ORIGIN,
    life: -index * 2,
    color: [ink.blue, ink.green, ink.cyan, ink.red, ink.blue][index % 5],
  }));
  let bounces = 0;

  /** @param {typeof balls[0]} each */
  function fall(each) {
    if (each.life === 0) {
      each.body.setPosition(30 + Math.random() * (width - 60), -4);
      each.velocity = { x: Math.random() - 0.5, y: Math.random() };
    }
    if (each.life++ < 0) return;
    const { velocity, hits } = world.moveAndCollide(
      each.body,
      each.velocity.x,
      each.velocity.y + GRAVITY,
      BOUNCE,
    );
    // A ball that rolls meets the letter in every frame, and that is no bounce.
    if (hits.length > 0 && each.velocity.y > 0 && velocity.y < 0) bounces++;
    each.velocity = velocity;
    if (each.body.y > height + 4 || each.life > LIFE) each.life = 0;
  }

  /** @param {Vec} at */
  function blow(at) {
    for (const layer of [name, nameShadow]) layer.erase(blast, at);
  }
  // A finger may be starting to scroll, so it blasts only by a whole tap. A mouse blasts while it is down.
  canvas.addEventListener("click", (event) => blow(stage.point(event)));
  for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
    canvas.addEventListener(type, (event) => {
      if (event.pointerType === "mouse" && event.buttons === 1) blow(stage.point(event));
    });
  }
  canvas.addEventListener("keydown", (event) => {
    if (event.key !== " ") return;
    event.preventDefault();
    blow({ x: 55 + Math.random() * 290, y: 60 + Math.random() * 45 });
  });

  panel.readouts.append("One pixel mask. Click or tap to blast it.");
  const showPixels = panel.readout("Pixels left");
  const showBounces = panel.readout("Bounces", 7);
  const playback = panel.pauseButton(prefersStillness());
  panel.button("Mend", () => {
    name = writeName(stage);
    nameShadow = name.clone();
    letters.shape = name;
    // A ball that is where a letter has grown back falls anew.
    for (const each of balls) if (each.life > 0 && !world.fits(each.body)) each.life = 0;
  });
  for (let frame = 0; frame < 200; frame++) balls.forEach(fall);

  return {
    update() {
      if (!playback.paused) balls.forEach(fall);
    },
    dispose: () => world.dispose(),
    draw(pen) {
      for (let star = 0; star < 90; star++) {
        pen.fillStyle = star % 6 ? ink.line : ink.mist;
        pen.fillRect(hash(star, 1) * width, hash(star, 2) * height, 0.7, 0.7);
      }
      pen.drawImage(carved(shadow, nameShadow), 2, 3);
      pen.drawImage(carved(colors, name), 0, 0);
      for (const { body, color, life } of balls) if (life > 0) drawBall(pen, body, BALL_RADIUS, color);
      showPixels(name.count);
      showBounces(bounces);
    },
  };
}
