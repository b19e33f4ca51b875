// Several balls, a paddle that shoves them, bricks that break, and a shaft as wide as the largest ball.
import { between, freshState, oneOf } from "./support/chance.js";
import { addTerrain, CENTRED, dig, sizeOf, TILE, walled } from "./support/terrain.js";

const [WALL, BRICK, PADDLE, BALL] = [1, 2, 4, 8];
const [PADDLE_WIDTH, PADDLE_PACE, ROUND] = [64, 5, 500];
const BOUNCE = { response: "bounce" };

/** "b" is a brick. */
const ROWS = walled([
  "F................7",
  "..................",
  ".bbbbbbbbbbbbbbbb.",
  "bbbb.bbbbbbbb.bbbb",
  "bbbb.bb#.#bbb.bbbb",
  ".bbbbbb#.#bbbbbbb.",
  ".......#.#........",
  "..................",
  "../L.........1234.",
  "..7F..............",
  ...Array(6).fill(".................."),
]);
const BRICKS = ROWS.map((row) => row.replace(/[^b]/g, ".").replaceAll("b", "#"));

function serve(world, state, ball) {
  const paddle = world.body(state.paddle);
  world.body(ball.id).teleport({ x: paddle.x, y: paddle.y - TILE });
  // Every other serve is a diagonal from whole numbers, which meets corners exactly.
  ball.dx = oneOf(state, [
    -ball.pace,
    ball.pace,
    between(state, -ball.pace, 0),
    between(state, 0, ball.pace),
  ]);
  ball.dy = -ball.pace;
}

export function start(hittest, { seed, terrain, size = 1 }) {
  const { box, capsule, circle, World } = hittest;
  const [world, state] = [new World({ up: null }), freshState(seed)];
  addTerrain(hittest, world, ROWS, terrain, WALL);
  Object.assign(state, sizeOf(ROWS), { terrain });
  const half = PADDLE_WIDTH / 2 - 4;
  const paddle = oneOf(state, [
    box(PADDLE_WIDTH, 8, CENTRED),
    capsule({ x: -half, y: 0 }, { x: half, y: 0 }, 4),
  ]);
  state.paddle = world.add(paddle, { x: state.width / 2, y: state.height - 3 * TILE }, { layer: PADDLE }).id;
  const shapes = [circle(8), circle(4), circle(2), box(6, 6, CENTRED)];
  state.balls = Array.from({ length: 8 * size }, (_, i) => ({
    id: world.add(shapes[i % shapes.length], undefined, { layer: BALL }).id,
    pace: oneOf(state, [1, 2, 3, 4, 14]),
  }));
  for (const ball of state.balls) serve(world, state, ball);
  return { world, state };
}

export function resume(hittest, world, state) {
  const paddle = world.body(state.paddle);
  const chip = hittest.circle(state.terrain === "pixels" ? 7 : 0.25);
  const ballOf = (body) => state.balls.find(({ id }) => id === body.id);

  function newRound() {
    for (const body of [...world]) if (body.layer === BRICK) world.remove(body);
    addTerrain(hittest, world, BRICKS, state.terrain, BRICK);
    for (const ball of state.balls) serve(world, state, ball);
  }

  function movePaddle(way) {
    const margin = TILE + PADDLE_WIDTH / 2;
    const x = Math.max(margin, Math.min(state.width - margin, paddle.x + PADDLE_PACE * way));
    const { shoved, crushed } = world.moveAndCollide(paddle, x - paddle.x, 0, { response: "push" });
    for (const { body, move } of shoved) ballOf(body).dx += move.x / 4;
    for (const body of crushed) serve(world, state, ballOf(body));
  }

  function fly(ball) {
    const body = world.body(ball.id);
    const { hits, velocity } = world.moveAndCollide(body, ball.dx, ball.dy, BOUNCE);
    ball.dx = velocity.x;
    ball.dy = velocity.y;
    for (const { point } of hits.filter((hit) => hit.body.layer === BRICK)) {
      dig(world, BRICK, chip, point);
      state.score++;
    }
    if (body.y > paddle.y + TILE) serve(world, state, ball);
  }

  return (input) => {
    if (state.frame % ROUND === 0) newRound();
    movePaddle(input.x);
    for (const ball of state.balls) fly(ball);
    world.step();
    state.frame++;
  };
}
