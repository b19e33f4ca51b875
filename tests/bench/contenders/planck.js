// planck's time of impact, called directly with one input object and a proxy made beforehand for each figure.
import { Box, DistanceProxy, Polygon, TimeOfImpact, TOIInput, TOIOutput, TOIOutputState } from "planck";
import { mapShared } from "../scenes/figures.js";
import { filling, MISS } from "./support/outputs.js";

function proxyOf({ points, width, height }) {
  const corners = points?.flatMap((x, k) => (k % 2 ? [] : [{ x, y: points[k + 1] }]));
  const proxy = new DistanceProxy();
  proxy.set(corners ? new Polygon(corners) : new Box(width / 2, height / 2), 0);
  return proxy;
}

function setSweep(sweep, { x, y, rotation, moveX, moveY, turn }) {
  sweep.c0.x = x;
  sweep.c0.y = y;
  sweep.a0 = rotation;
  sweep.c.x = x + moveX;
  sweep.c.y = y + moveY;
  sweep.a = rotation + turn;
}

export function timesOfImpact({ cases }) {
  const proxies = mapShared(
    cases.flatMap(({ a, b }) => [a.figure, b.figure]),
    proxyOf,
  );
  const [input, output] = [new TOIInput(), new TOIOutput()];
  input.tMax = 1;
  return filling(cases.length, (values) => {
    for (let i = 0; i < cases.length; i++) {
      input.proxyA = proxies[2 * i];
      input.proxyB = proxies[2 * i + 1];
      setSweep(input.sweepA, cases[i].a);
      setSweep(input.sweepB, cases[i].b);
      TimeOfImpact(output, input);
      values[i] = output.state === TOIOutputState.e_separated ? MISS : output.t;
    }
  });
}
