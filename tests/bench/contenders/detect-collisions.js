// detect-collisions, as its README advises: padded boxes, batched changes with one update, and `checkAll`.
import { System } from "detect-collisions";
import { filling, listing } from "./support/outputs.js";

function populate({ figures, start }, { padding, nodeSize }) {
  const system = new System(nodeSize);
  const bodies = figures.map(({ radius, points, width, height }, i) => {
    const position = { x: start[2 * i], y: start[2 * i + 1] };
    const options = { padding, userData: i + 1 };
    if (radius !== undefined) return system.createCircle(position, radius, options);
    if (!points) return system.createBox(position, width, height, { ...options, isCentered: true });
    const corners = points.flatMap((x, k) => (k % 2 ? [] : [{ x, y: points[k + 1] }]));
    return system.createPolygon(position, corners, options);
  });
  return { system, bodies };
}

export function pairs(scene, settings) {
  const { system, bodies } = populate(scene, settings);
  return listing(scene.count, (found, tick) => {
    const [xy, angles] = [scene.positionsAt(tick), scene.anglesAt(tick)];
    for (let i = 0; i < scene.moving; i++) {
      bodies[i].setPosition(xy[2 * i], xy[2 * i + 1], false);
      if (i >= scene.firstTurning) bodies[i].setAngle(angles[i], false);
      bodies[i].updateBody();
    }
    // Each pair is reported from both sides.
    system.checkAll(({ a, b }) => {
      if (a.userData < b.userData) found.push(a.userData - 1, b.userData - 1);
    });
  });
}

export function separate(scene, settings) {
  const { system, bodies } = populate(scene, settings);
  return filling(2 * scene.count, (values, tick) => {
    const xy = scene.positionsAt(tick);
    for (let i = 0; i < bodies.length; i++) {
      bodies[i].setPosition(xy[2 * i], xy[2 * i + 1], false);
      bodies[i].updateBody();
    }
    system.separate();
    for (let i = 0; i < bodies.length; i++) {
      values[2 * i] = bodies[i].x;
      values[2 * i + 1] = bodies[i].y;
    }
  });
}

export function moveAndQuery(scene, settings) {
  const { system, bodies } = populate(scene, settings);
  let met = 0;
  const count = () => {
    met++;
  };
  return filling(settings.movers, (values, tick) => {
    const xy = scene.positionsAt(tick);
    for (let i = 0; i < values.length; i++) {
      bodies[i].setPosition(xy[2 * i], xy[2 * i + 1]);
      met = 0;
      system.checkOne(bodies[i], count);
      values[i] = met;
    }
  });
}
