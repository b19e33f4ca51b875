// The shortest program of each library: import it, and ask whether two circles overlap.
import { filling } from "./support/outputs.js";

const asking = (ask) =>
  filling(1, (values) => {
    values[0] = +ask();
  });

export async function hittest() {
  const { circle, overlaps } = await import("../../../js/index.js");
  return asking(() => overlaps(circle(5), { x: 0, y: 0 }, circle(5), { x: 8, y: 0 }));
}

export async function detectCollisions() {
  const { System } = await import("detect-collisions");
  const system = new System();
  return asking(() =>
    system.checkCollision(system.createCircle({ x: 0, y: 0 }, 5), system.createCircle({ x: 8, y: 0 }, 5)),
  );
}

export async function rapier() {
  const { Ball, init } = await import("@dimforge/rapier2d-simd-compat");
  await init();
  return asking(() => new Ball(5).intersectsShape({ x: 0, y: 0 }, 0, new Ball(5), { x: 8, y: 0 }, 0));
}
