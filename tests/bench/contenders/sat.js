// SAT.js, without a Response: it then stops at the first separating axis.
import SAT from "sat";
import { filling } from "./support/outputs.js";

export function polygons({ calls, figuresA: [{ points }], x, y, rotation }) {
  const corners = () => points.flatMap((px, k) => (k % 2 ? [] : [new SAT.Vector(px, points[k + 1])]));
  const [a, b] = [0, 1].map(() => new SAT.Polygon(new SAT.Vector(0, 0), corners()));
  return filling(calls, (values) => {
    for (let i = 0; i < calls; i++) {
      b.pos.x = x[i];
      b.pos.y = y[i];
      b.setAngle(rotation[i]);
      values[i] = +SAT.testPolygonPolygon(a, b);
    }
  });
}
