// What is checked between frames: no body is lost, no group pairs with itself, and held input ends in stillness.
import { TILE } from "../games/support/terrain.js";

const movers = (world) => [...world].filter((body) => !body.static && body.enabled);

/** Every level has a wall one tile thick round it. */
export function nobodyIsLost(world, { width, height }) {
  const isInside = ({ x, y }) => x >= TILE && x <= width - TILE && y >= TILE && y <= height - TILE;
  const lost = movers(world).find((body) => !isInside(body));
  if (lost) throw new Error(`body ${lost.id} has left the level, and is at (${lost.x}, ${lost.y})`);
}

export function groupsNeverPair(world) {
  world.eachPair((a, b) => {
    if (a.group && a.group === b.group)
      throw new Error(`bodies ${a.id} and ${b.id} pair, though they are of one group`);
  });
}

/** Pixels a frame, for so many frames in a row. */
const [STILL, STILL_FOR] = [0.01, 20];
/** Frames in which the slowest walker crosses the widest level, and a crowd has as long again to settle. */
const PATIENCE = 2000;

/** Plays `frame` until every body is still. */
export function comesToRest(world, frame) {
  let fastest;
  for (let count = 0, still = 0; still < STILL_FOR; count++) {
    if (count >= PATIENCE && still === 0) {
      const { body, dx, dy } = fastest;
      throw new Error(
        `held input never ends in stillness: body ${body.id} goes by (${dx}, ${dy}) to (${body.x}, ${body.y})`,
      );
    }
    const places = movers(world).map((body) => ({ body, x: body.x, y: body.y }));
    frame();
    fastest = { speed: 0 };
    for (const { body, x, y } of places.filter(({ body }) => !body.removed)) {
      const [dx, dy] = [body.x - x, body.y - y];
      const speed = Math.hypot(dx, dy);
      if (speed > fastest.speed) fastest = { body, dx, dy, speed };
    }
    still = fastest.speed <= STILL ? still + 1 : 0;
  }
}
