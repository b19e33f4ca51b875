// The games on Rapier, as its guide advises: dynamic bodies for a crowd, and the character controller for walkers.
import RAPIER from "@dimforge/rapier2d-simd-compat";
import { playing } from "./support/playing.js";
import { figures, meet, StandInFromAbove, StandInWorld } from "./support/stand-in.js";

await RAPIER.init();
const { ActiveCollisionTypes, ActiveEvents, ColliderDesc, RigidBodyDesc } = RAPIER;

function outlineOf({ radius, halfLength, points, width, height, left, top }) {
  if (halfLength !== undefined) return ColliderDesc.capsule(halfLength, radius);
  if (radius !== undefined) return ColliderDesc.ball(radius);
  if (points) return ColliderDesc.convexPolyline(Float32Array.from(points));
  return ColliderDesc.cuboid(width / 2, height / 2).setTranslation(left + width / 2, top + height / 2);
}

/** Rapier's groups: 16 bits for what a collider is, and 16 for what it meets. */
const groupsOf = (layer, collidesWith) => ((layer << 16) | (collidesWith & 0xffff)) >>> 0;

/** A step is one frame, and a tile is the unit of length. */
function emptyWorld() {
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.timestep = 1 / 60;
  world.lengthUnit = 16;
  world.maxCcdSubsteps = 0;
  return world;
}

function addCollider(world, body, outline, rigid) {
  outline.setCollisionGroups(groupsOf(body.layer, body.collidesWith)).setFriction(0);
  if (body.static) outline.setTranslation(outline.translation.x + body.x, outline.translation.y + body.y);
  const parent = body.static
    ? undefined
    : world.createRigidBody(rigid.setTranslation(body.x, body.y).setRotation(body.rotation));
  return Object.assign(world.createCollider(outline, parent), { owner: body });
}

/** The members of a family collide here, because the layers take Rapier's groups. */
class FromAbove extends StandInFromAbove {
  world = emptyWorld();
  vector = { x: 0.5, y: 0.5 };
  ray = new RAPIER.Ray({ x: 0.5, y: 0.5 }, { x: 0.5, y: 0.5 });

  attach(body) {
    const rigid = RigidBodyDesc.dynamic().lockRotations().setCanSleep(false);
    return addCollider(this.world, body, outlineOf(body.shape).setMass(Math.min(body.weight, 1000)), rigid);
  }

  detach(body) {
    this.world.removeRigidBody(body.own.parent());
  }

  walk(body, dx, dy) {
    this.vector.x = 60 * dx;
    this.vector.y = 60 * dy;
    body.own.parent().setLinvel(this.vector, false);
  }

  cast(from, dx, dy, layers) {
    Object.assign(this.ray, { origin: from, dir: { x: dx, y: dy } });
    const [groups, blocks] = [groupsOf(from.layer, layers), ({ owner }) => meet(from, owner)];
    return this.world.castRay(this.ray, 1, true, undefined, groups, undefined, undefined, blocks)?.collider
      .owner;
  }

  separate({ passes = 1 }) {
    this.world.numSolverIterations = passes;
    this.world.step();
    for (const body of this.movers) {
      const { x, y } = body.own.parent().translation();
      body.x = x;
      body.y = y;
    }
    return 0;
  }

  dispose() {
    this.world.free();
  }
}

/** Machines carry what the controller lets them carry. They shove and crush nothing, which spares Rapier that work. */
class FromTheSide extends StandInWorld {
  world = emptyWorld();
  events = new RAPIER.EventQueue(true);
  controllers = new Map();
  /** How far each crate that was walked into goes in its next move. */
  shoves = new Map();

  attach(body) {
    const outline = outlineOf(body.shape);
    if (!body.static) {
      outline
        .setActiveCollisionTypes(ActiveCollisionTypes.KINEMATIC_KINEMATIC)
        .setActiveEvents(ActiveEvents.COLLISION_EVENTS);
      body.teleport = ({ x, y }) => this.#place(body, x, y);
    }
    return addCollider(this.world, body, outline, RigidBodyDesc.kinematicPositionBased());
  }

  #place(body, x, y) {
    body.x = x;
    body.y = y;
    body.own.parent().setNextKinematicTranslation(body);
  }

  #controllerFor({ stepHeight = 0, snap }) {
    if (!this.controllers.has(stepHeight)) {
      const controller = this.world.createCharacterController(0.05);
      controller.setUp({ x: 0, y: -1 });
      controller.setMaxSlopeClimbAngle(0.8);
      controller.setMinSlopeSlideAngle(0.8);
      if (stepHeight) controller.enableAutostep(stepHeight, 1, false);
      if (snap) controller.enableSnapToGround(snap);
      this.controllers.set(stepHeight, controller);
    }
    return this.controllers.get(stepHeight);
  }

  moveAndCollide(body, dx, dy, options) {
    if (options.response === "push") {
      body.rotation += options.turn;
      body.own.parent().setNextKinematicRotation(body.rotation);
      this.#place(body, body.x + dx, body.y + dy);
      return { crushed: [] };
    }
    const { radius, halfLength = 0, height = 2 * (radius + halfLength) } = body.shape;
    const feet = body.y + height / 2;
    const blocks = ({ owner }) =>
      owner !== body && (!owner.oneWay || (!options.dropThrough && feet <= owner.y + owner.shape.top + 1));
    const controller = this.#controllerFor(options);
    controller.computeColliderMovement(
      body.own,
      { x: dx + (this.shoves.get(body) ?? 0), y: dy },
      undefined,
      groupsOf(body.layer, options.collidesWith),
      blocks,
    );
    this.shoves.delete(body);
    const velocity = controller.computedMovement();
    this.#place(body, body.x + velocity.x, body.y + velocity.y);
    const ground = controller.computedGrounded() ? body : null;
    for (let i = 0; options.pushes && i < controller.numComputedCollisions(); i++) {
      const { collider, normal1 } = controller.computedCollision(i);
      if (collider.owner.layer & options.pushes && Math.abs(normal1.x) > 0.7)
        this.shoves.set(collider.owner, dx);
    }
    return { ground, velocity };
  }

  step() {
    this.world.step(this.events);
    this.events.drainCollisionEvents((a, b, began) => {
      if (began) this.begun.push([this.world.getCollider(a).owner, this.world.getCollider(b).owner]);
    });
  }

  dispose() {
    this.events.free();
    this.world.free();
  }
}

export const fromAbove = (scene, settings) => playing({ ...figures, World: FromAbove }, scene, settings);

export const fromTheSide = (scene, settings) => playing({ ...figures, World: FromTheSide }, scene, settings);
