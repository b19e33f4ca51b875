// Rapier's SIMD build, with no gravity and no dynamic body, so that it only detects.
import RAPIER from "@dimforge/rapier2d-simd-compat";
import { filling, MISS, PairList, pairKey } from "./support/outputs.js";
import { isSolid } from "./support/pixels.js";

await RAPIER.init();
const { ActiveCollisionTypes, ActiveEvents, ColliderDesc, RigidBodyDesc } = RAPIER;

function describe({ radius, points, pixels, width, height }) {
  if (radius !== undefined) return ColliderDesc.ball(radius);
  if (points) return ColliderDesc.convexPolyline(Float32Array.from(points));
  if (!pixels) return ColliderDesc.cuboid(width / 2, height / 2);
  const voxels = [];
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) if (isSolid(pixels, x, y)) voxels.push(x, y);
  }
  return ColliderDesc.voxels(Int32Array.from(voxels), { x: 1, y: 1 });
}

function emptyWorld({ lengthUnit = 1 }) {
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.lengthUnit = lengthUnit;
  world.numSolverIterations = 1;
  world.maxCcdSubsteps = 0;
  return world;
}

function addSensor(world, figure, x, y) {
  const body = world.createRigidBody(RigidBodyDesc.kinematicPositionBased().setTranslation(x, y));
  const sensor = describe(figure)
    .setSensor(true)
    .setActiveCollisionTypes(ActiveCollisionTypes.KINEMATIC_KINEMATIC)
    .setActiveEvents(ActiveEvents.COLLISION_EVENTS);
  return world.createCollider(sensor, body);
}

/**
 * Kinematic sensors and an event queue. It is charged for draining the events but not for keeping a list of
 * pairs, which `read` asks of its narrow phase. A step detects before it moves, so answers are a frame late.
 */
export function sensors(scene, settings) {
  const world = emptyWorld(settings);
  const queue = new RAPIER.EventQueue(true);
  const colliders = scene.figures.map((figure, i) =>
    addSensor(world, figure, scene.start[2 * i], scene.start[2 * i + 1]),
  );
  const bodies = colliders.map((collider) => collider.parent());
  const indexOf = new Map(colliders.map((collider, i) => [collider.handle, i]));
  const [begins, ends] = [new PairList(scene.count), new PairList(scene.count)];
  const onEvent = (a, b, began) => (began ? begins : ends).push(indexOf.get(a), indexOf.get(b));
  const position = { x: 0.5, y: 0.5 };
  return {
    run(tick) {
      const [xy, angles] = [scene.positionsAt(tick), scene.anglesAt(tick)];
      for (let i = 0; i < scene.moving; i++) {
        position.x = xy[2 * i];
        position.y = xy[2 * i + 1];
        bodies[i].setNextKinematicTranslation(position);
        if (i >= scene.firstTurning) bodies[i].setNextKinematicRotation(angles[i]);
      }
      world.step(queue);
      begins.count = ends.count = 0;
      queue.drainCollisionEvents(onEvent);
    },
    read() {
      if (settings.eventsOnly) return { begins: begins.keys(), ends: ends.keys() };
      const pairs = [];
      for (const [i, collider] of colliders.entries()) {
        world.intersectionPairsWith(collider, (other) => {
          const j = indexOf.get(other.handle);
          if (i < j && world.intersectionPair(collider, other)) pairs.push(pairKey(i, j));
        });
      }
      return { pairs };
    },
  };
}

function build({ bodies }, settings) {
  const world = emptyWorld(settings);
  for (const { figure, x, y } of bodies) world.createCollider(describe(figure).setTranslation(x, y));
  // Queries see what the last step saw.
  world.step();
  return world;
}

/** Rays, or with `swept` capsules. Both give a normal, as hittest's do. */
export function casts(scene, settings) {
  const world = build(scene, settings);
  const { count, starts } = scene;
  const moves = scene.movesAt(0);
  const ray = new RAPIER.Ray({ x: 0.5, y: 0.5 }, { x: 0.5, y: 0.5 });
  const shape = new RAPIER.Capsule(scene.capsule.halfLength, scene.capsule.radius);
  return filling(count, (values) => {
    for (let i = 0; i < count; i++) {
      ray.origin.x = starts[2 * i];
      ray.origin.y = starts[2 * i + 1];
      ray.dir.x = moves[2 * i];
      ray.dir.y = moves[2 * i + 1];
      const time = settings.swept
        ? world.castShape(ray.origin, 0, ray.dir, shape, 0, 1, true)?.time_of_impact
        : world.castRayAndGetNormal(ray, 1, true)?.timeOfImpact;
      values[i] = time ?? MISS;
    }
  });
}

/** The world is never stepped with the characters in it: they meet only the level, and Rapier is spared the work. */
export function characters(scene, settings) {
  const world = build(scene, settings);
  const { count, starts, capsule } = scene;
  const controller = world.createCharacterController(settings.offset);
  // Seen from above, every surface is one to slide along.
  controller.setMaxSlopeClimbAngle(Math.PI);
  controller.setMinSlopeSlideAngle(0);
  const colliders = Array.from({ length: count }, (_, i) =>
    world.createCollider(
      ColliderDesc.capsule(capsule.halfLength, capsule.radius).setTranslation(
        starts[2 * i],
        starts[2 * i + 1],
      ),
    ),
  );
  const vector = { x: 0.5, y: 0.5 };
  const walking = filling(2 * count, (xy, tick) => {
    const moves = scene.movesAt(tick);
    for (let i = 0; i < count; i++) {
      vector.x = moves[2 * i];
      vector.y = moves[2 * i + 1];
      controller.computeColliderMovement(colliders[i], vector);
      const moved = controller.computedMovement();
      vector.x = xy[2 * i] += moved.x;
      vector.y = xy[2 * i + 1] += moved.y;
      colliders[i].setTranslation(vector);
    }
  });
  walking.read().values.set(starts);
  return walking;
}

/**
 * Each case is two sensors in a place of their own, and one step tests them all: a direct query would copy the
 * voxels into the module on every call. Every other run shifts them by a pixel, so that no answer is reused.
 */
export function voxelPairs({ calls, figuresA, a, b, x, y }, settings) {
  const world = emptyWorld(settings);
  const sensorsOf = (indexes) => Array.from(indexes, (index) => addSensor(world, figuresA[index], 0, 0));
  const [first, second] = [sensorsOf(a), sensorsOf(b)];
  return filling(calls, (values, tick) => {
    for (let i = 0; i < calls; i++) {
      first[i].parent().setTranslation({ x: 1000 * i, y: tick % 2 }, true);
      second[i].parent().setTranslation({ x: 1000 * i + x[i], y: (tick % 2) + y[i] }, true);
    }
    world.step();
    for (let i = 0; i < calls; i++) values[i] = +world.intersectionPair(first[i], second[i]);
  });
}
