// A pinball table with several balls. Flippers push as they turn, and `shoved` gives the balls their speed.
import { between, freshState, oneOf } from "./support/chance.js";
import { addTerrain, cellsOf, ORIGIN, sizeOf, TILE, walled } from "./support/terrain.js";

const [TABLE, BUMPER, FLIPPER, BALL] = [1, 2, 4, 8];
const [GRAVITY, TOP_SPEED, KICK] = [0.15, 16, 2];
/** A flipper rises from `DOWN` radians below level in `STROKE` frames of `TURN` each. */
const [DOWN, TURN, STROKE] = [0.5, 0.25, 4];
const ROLL = { response: "bounce", restitution: 0.5, friction: 0.05 };

/** "o" is a bumper, and "s" is where balls are put in. */
const ROWS = walled([
  "##F........7##",
  "#F..........7#",
  "F...s..s..s..7",
  "..............",
  "..............",
  "....o.....o...",
  "..............",
  ".......o......",
  "34..........12",
  "#F..........7#",
  "F...../L.....7",
  "......7F......",
  "..............",
  "L............/",
  "#L........../#",
  "##34......12##",
  "####......####",
  "###F......7###",
  "##F........7##",
  "##..........##",
  "##L......../##",
]);
const PIVOTS = [
  { x: 5 * TILE + 1, y: 17 * TILE + 5, side: 1 },
  { x: 11 * TILE - 1, y: 17 * TILE + 5, side: -1 },
];
const DRAIN = 20 * TILE;

function launch(world, state, ball) {
  world.body(ball.id).teleport(oneOf(state, cellsOf(ROWS, "s")));
  Object.assign(ball, { dx: between(state, -6, 6), dy: 0 });
}

export function start(hittest, { seed, terrain, size = 1 }) {
  const { capsule, circle, polygon, World } = hittest;
  const [world, state] = [new World(), freshState(seed)];
  addTerrain(hittest, world, ROWS, terrain, TABLE);
  for (const place of cellsOf(ROWS, "o")) world.add(circle(12), place, { static: true, layer: BUMPER });

  const bat = oneOf(state, [capsule(ORIGIN, { x: 40, y: 0 }, 4), polygon([-3, -4, 42, -1, 42, 1, -3, 4])]);
  // Static, so that a ball caught between the two cannot shove one off its pivot.
  const flippers = PIVOTS.map(({ x, y, side }) => {
    const rotation = side > 0 ? DOWN : Math.PI - DOWN;
    return {
      id: world.add(bat, { x, y, rotation }, { static: true, layer: FLIPPER }).id,
      side,
      raised: 0,
    };
  });
  const balls = Array.from({ length: 5 * size }, () => ({
    id: world.add(circle(oneOf(state, [4, 5, 6])), ORIGIN, { layer: BALL }).id,
  }));
  for (const ball of balls) launch(world, state, ball);
  return { world, state: Object.assign(state, sizeOf(ROWS), { flippers, balls }) };
}

export function resume(_hittest, world, state) {
  function flip(flipper, pressed) {
    const way = pressed ? Number(flipper.raised < STROKE) : -Number(flipper.raised > 0);
    if (way === 0) return;
    flipper.raised += way;
    const options = { response: "push", turn: -way * flipper.side * TURN };
    for (const { body, normal, move } of world.moveAndCollide(world.body(flipper.id), 0, 0, options).shoved) {
      const ball = state.balls.find(({ id }) => id === body.id);
      const gain = Math.max(0, (move.x - ball.dx) * normal.x + (move.y - ball.dy) * normal.y);
      ball.dx += gain * normal.x;
      ball.dy += gain * normal.y;
    }
  }

  function roll(ball, calm) {
    const body = world.body(ball.id);
    const share = Math.min(1, TOP_SPEED / Math.sqrt(ball.dx * ball.dx + ball.dy * ball.dy));
    const { hits, velocity } = world.moveAndCollide(body, share * ball.dx, share * ball.dy + GRAVITY, ROLL);
    ball.dx = velocity.x;
    ball.dy = velocity.y;
    if (calm) return;
    for (const { normal } of hits.filter((hit) => hit.body.layer === BUMPER)) {
      ball.dx += KICK * normal.x;
      ball.dy += KICK * normal.y;
      state.score++;
    }
    if (body.y > DRAIN) launch(world, state, ball);
  }

  return ({ x, a, b, calm }) => {
    flip(state.flippers[0], calm ? x < 0 : a);
    flip(state.flippers[1], calm ? x > 0 : b);
    for (const ball of state.balls) roll(ball, calm);
    world.step();
    state.frame++;
  };
}
