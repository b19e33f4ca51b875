// Rapier's snapshots of kinematic sensors. It restores into a new world, and the old one must be freed.
import RAPIER from "@dimforge/rapier2d-simd-compat";
import { pairKey } from "./support/outputs.js";

await RAPIER.init();

function crowd({ figures, start, positionsAt }) {
  const world = new RAPIER.World({ x: 0, y: 0 });
  const bodies = figures.map(({ radius }, i) => {
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.kinematicPositionBased().setTranslation(start[2 * i], start[2 * i + 1]),
    );
    const sensor = RAPIER.ColliderDesc.ball(radius)
      .setSensor(true)
      .setActiveCollisionTypes(RAPIER.ActiveCollisionTypes.KINEMATIC_KINEMATIC);
    world.createCollider(sensor, body);
    return body;
  });
  const indexOf = new Map(bodies.map((body, i) => [body.collider(0).handle, i]));
  let tick = 0;
  return {
    world,
    play() {
      const xy = positionsAt(tick++);
      for (const [i, body] of bodies.entries())
        body.setNextKinematicTranslation({ x: xy[2 * i], y: xy[2 * i + 1] });
      world.step();
    },
    pairsOf(copy) {
      const pairs = [];
      copy.forEachCollider((collider) =>
        copy.intersectionPairsWith(collider, (other) => {
          const [i, j] = [indexOf.get(collider.handle), indexOf.get(other.handle)];
          if (i < j && copy.intersectionPair(collider, other)) pairs.push(pairKey(i, j));
        }),
      );
      return { pairs };
    },
  };
}

export function take(scene) {
  const { world, play, pairsOf } = crowd(scene);
  let bytes;
  play();
  return {
    reset: () => bytes && play(),
    run() {
      bytes = world.takeSnapshot();
    },
    read: () => pairsOf(RAPIER.World.restoreSnapshot(bytes)),
    bytes: () => bytes.length,
  };
}

export function restore(scene) {
  const { world, play, pairsOf } = crowd(scene);
  let bytes;
  let copy;
  return {
    reset() {
      play();
      bytes = world.takeSnapshot();
      copy?.free();
    },
    run() {
      copy = RAPIER.World.restoreSnapshot(bytes);
    },
    read: () => pairsOf(copy),
  };
}
