// Box2D 3's closest-hit rays, through box2d3-wasm.
import Box2D from "box2d3-wasm";
import { filling, MISS } from "./support/outputs.js";

const b2 = await Box2D();

function addShape(body, { radius, points, width, height }) {
  const definition = b2.b2DefaultShapeDef();
  if (radius !== undefined) {
    const circle = Object.assign(new b2.b2Circle(), { center: new b2.b2Vec2(0, 0), radius });
    return b2.b2CreateCircleShape(body, definition, circle);
  }
  if (!points) return b2.b2CreatePolygonShape(body, definition, b2.b2MakeBox(width / 2, height / 2));
  const corners = Array.from(
    { length: points.length / 2 },
    (_, i) => new b2.b2Vec2(points[2 * i], points[2 * i + 1]),
  );
  return b2.b2CreatePolygonShape(body, definition, b2.b2MakePolygon(b2.b2ComputeHull(corners), 0));
}

export function casts({ bodies, count, starts, movesAt }) {
  const world = b2.b2CreateWorld(b2.b2DefaultWorldDef());
  const definition = b2.b2DefaultBodyDef();
  for (const { figure, x, y } of bodies) {
    definition.position = new b2.b2Vec2(x, y);
    addShape(b2.b2CreateBody(world, definition), figure);
  }
  b2.b2World_RebuildStaticTree(world);
  const moves = movesAt(0);
  const [origin, move, filter] = [new b2.b2Vec2(0, 0), new b2.b2Vec2(0, 0), b2.b2DefaultQueryFilter()];
  return filling(count, (values) => {
    for (let i = 0; i < count; i++) {
      origin.Set(starts[2 * i], starts[2 * i + 1]);
      move.Set(moves[2 * i], moves[2 * i + 1]);
      const result = b2.b2World_CastRayClosest(world, origin, move, filter);
      values[i] = result.hit ? result.fraction : MISS;
      result.delete();
    }
  });
}
