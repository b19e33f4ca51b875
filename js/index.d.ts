// The public API of `hittest`. Units are pixels and radians; y points down, as on a canvas.
// A shape is geometry in its own coordinates. A pose puts it somewhere. One shape serves many bodies.
// An option that a call does not have is a TypeError. Poses and points may have any other properties.

export interface Vec {
  x: number;
  y: number;
}
export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Flip about the origin and scale, then rotate, then translate. `scale` counts where `scaleX` and `scaleY` are absent. */
export interface Placement extends Vec {
  rotation?: number;
  scaleX?: number;
  scaleY?: number;
  scale?: number | Vec;
  flipX?: boolean;
  flipY?: boolean;
}
/** A DOMMatrix, or the matrix of Flash, PixiJS or Phaser. */
export type Affine = { a: number; b: number; c: number; d: number } & (
  | { tx: number; ty: number }
  | { e: number; f: number }
);
/**
 * Read by property at the call and not kept, so a game's own objects can be passed. A body stands for its whole pose.
 * A scale of zero makes any shape hit nothing. Under skew or uneven scale (by over 1e-6), a circle, capsule or ring
 * is a polygon around the true shape, within 1e-4 of its longest radius.
 */
export type Pose = Placement | Affine | Body<unknown>;
/** Takes (x, y) to (a x + c y + tx, b x + d y + ty). */
export interface Matrix {
  a: number;
  b: number;
  c: number;
  d: number;
  tx: number;
  ty: number;
}
/** Any pose as the matrix that the core uses for it. */
export function matrixOf(pose: Pose): Matrix;

// ---- Shapes. Each sits where a canvas would draw it: round ones by their centre, the others by their top left.
// A size of zero is valid: such a circle is a point, and such a box is a segment.

export type Shape = Figure | Mask | Grid;
export interface Figure extends ShapeBase {
  readonly kind: "circle" | "box" | "capsule" | "segment" | "polygon" | "ring" | "compound";
  /** A copy of what the figure was made from, for drawing it. */
  geometry(): Geometry;
}
/** In the figure's own coordinates. A polygon's `points` are `[x0, y0, x1, ...]`. */
export type Geometry =
  | { kind: "circle"; radius: number }
  | { kind: "box"; x: number; y: number; width: number; height: number }
  | { kind: "capsule"; from: Vec; to: Vec; radius: number }
  | { kind: "segment"; from: Vec; to: Vec }
  | { kind: "polygon"; points: number[]; fillRule?: FillRule }
  | { kind: "ring"; innerRadius: number; outerRadius: number }
  | { kind: "compound"; parts: { shape: Shape; pose: Matrix }[] };
/** `[Symbol.dispose]()`, for `using`, in projects whose `lib` has that symbol. */
type Disposes = SymbolConstructor extends { dispose: infer Key extends symbol }
  ? Record<Key, () => void>
  : object;
export interface ShapeBase extends Disposes {
  bounds(pose?: Pose): Bounds;
  /** A summary for logs: a figure's geometry, or the size of a mask or grid. */
  toJSON(): object;
  /** Optional and repeatable. The shape stays usable while a body or container holds it. Also `Symbol.dispose`. */
  dispose(): void;
}
/** `anchor` is the origin as a fraction of the size: `{ x: 0.5, y: 0.5 }` is the centre. */
export interface Anchored {
  anchor?: Vec;
}

export function circle(radius: number): Figure;
export function box(width: number, height: number, options?: Anchored): Figure;
export function capsule(from: Vec, to: Vec, radius: number): Figure;
export function segment(from: Vec, to: Vec): Figure;
/** What is inside an outline that crosses itself, as on a canvas. */
export type FillRule = "evenodd" | "nonzero";
/**
 * Convex or concave, either winding; repeated and collinear points are fine. Takes `[x0, y0, x1, ...]` too.
 * With a `fillRule` the outline may cross itself. Any outline of up to 100 points works; a longer, very tangled one may be refused.
 */
export function polygon(
  points: readonly Vec[] | ArrayLike<number>,
  options?: { fillRule?: FillRule },
): Figure;
/** A polygon within `tolerance` (default 0.05) of the true ellipse. */
export function ellipse(radiusX: number, radiusY: number, options?: { tolerance?: number }): Figure;
/** A slice of a disc, `angle` wide, with its tip at the origin and its middle along +x. A polygon, as `ellipse` is. */
export function sector(radius: number, angle: number, options?: { tolerance?: number }): Figure;
export function ring(innerRadius: number, outerRadius: number): Figure;
/** The union of its parts, which may be any shapes. */
export function compound(parts: readonly { shape: Shape; pose?: Pose }[]): Figure;

/** ImageData, or any object like it. `data` holds four bytes a pixel (RGBA) or one (alpha). */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}
/** Instances of a global class, or nothing in a project whose `lib` lacks it. */
type InstanceOf<Name> = Name extends keyof typeof globalThis
  ? (typeof globalThis)[Name] extends { prototype: infer T }
    ? T
    : never
  : never;
/** `CanvasImageSource`, spelled so that these types compile without the DOM's. */
export type Drawable = InstanceOf<
  | "HTMLCanvasElement"
  | "HTMLImageElement"
  | "HTMLVideoElement"
  | "SVGImageElement"
  | "ImageBitmap"
  | "OffscreenCanvas"
  | "VideoFrame"
>;
export interface MaskOptions extends Anchored {
  /** A pixel is solid when alpha >= threshold. Default 128. 0: every pixel. 255: opaque pixels only. */
  threshold?: number;
  /** A part of the source, such as one frame of a sprite sheet. */
  region?: Bounds;
}
/** The union of its solid unit squares: pixel (i, j) covers [i, i + 1] x [j, j + 1]. */
export interface Mask extends ShapeBase {
  readonly kind: "mask";
  readonly width: number;
  readonly height: number;
  /** Where the top left corner of pixel (0, 0) lies in the mask's own coordinates: the anchor moves it. */
  readonly offset: Readonly<Vec>;
  /** Goes up with every edit, so that a cached drawing can tell when it is stale. */
  readonly revision: number;
  /** The number of solid pixels. */
  readonly count: number;
  get(column: number, row: number): boolean;
  set(column: number, row: number, solid: boolean): void;
  /** Set or clear the pixels whose centres lie in `shape`. Edits are in pixel coordinates, whatever the anchor. */
  fill(shape: Shape, pose: Pose): Change;
  erase(shape: Shape, pose: Pose): Change;
  /** Read `region` of a source again, into this mask at `to` (default: the region's own place). What falls outside the mask is left out. The threshold defaults to the mask's own. */
  update(source: Pixels | Drawable, options?: { threshold?: number; region?: Bounds; to?: Vec }): void;
  /** RGBA: opaque white where solid, clear elsewhere. */
  toPixels(region?: Bounds): Pixels;
  /** With `anchor`, the copy has its origin there. */
  clone(options?: Anchored): Mask;

  /** The surface normal near a world point, averaged over `radius` pixels (default 8, at most 1,024): a drawn slope reads as a slope. */
  normalAt(pose: Pose, point: Vec, radius?: number): Vec;
  /** The mean of the solid pixels' centres, in the mask's own coordinates. */
  centroid(): Vec | null;
  /** The connected parts; pixels that share a corner are connected. Each is cropped to its pixels, and its `offset` places it as it lies in this mask. */
  parts(): Mask[];
  /** One entry for each connected part, in the mask's own coordinates, within `tolerance` (default 0) of the pixels' edges. */
  outline(options?: { tolerance?: number }): { points: Vec[]; holes: Vec[][] }[];
  /** The pixels of this mask that another shape overlaps. */
  overlap(pose: Pose, other: Shape, otherPose: Pose): Change;
}
/** How many pixels, and their bounds in the mask. */
export interface Change {
  count: number;
  bounds: Bounds;
}
/** A mask's `bounds` are those of its solid pixels. */
export function mask(source: Pixels | Drawable, options?: MaskOptions): Mask;
export function emptyMask(width: number, height: number, options?: Anchored): Mask;

export interface Cell {
  column: number;
  row: number;
}
/** A tile map. Cell value 0 is empty; any other value is a solid cell, or the shape that `tiles` gives it. */
export interface Grid extends ShapeBase {
  readonly kind: "grid";
  readonly columns: number;
  readonly rows: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** What `tiles` gave for a cell value. */
  tile(value: number): Readonly<Tile> | undefined;
  get(column: number, row: number): number;
  set(column: number, row: number, value: number): void;
  cellAt(point: Vec): Cell | null;
  /** The non-empty cells left of, right of, above and below a cell. */
  neighbors(column: number, row: number): Cell[];
  /** Whether a piece, given as cell offsets, lies inside the grid and on empty cells only. */
  fits(piece: readonly Cell[], column: number, row: number): boolean;
  /** The non-empty cells that a shape overlaps, posed in this grid's coordinates. */
  cellsHit(shape: Shape, pose: Pose): Cell[];
}
/** `shape` is placed at its cell's top left corner and may reach beyond the cell. Without it the whole cell is solid. */
export interface Tile {
  shape?: Shape;
  layer?: number;
  sensor?: boolean;
  oneWay?: Vec;
  /** In place of `oneWay`: the tile blocks moves from each of these sides, and from no other. */
  sides?: readonly Side[];
}
export type Side = "left" | "right" | "top" | "bottom";
export function grid(options: {
  columns: number;
  rows: number;
  cellWidth: number;
  cellHeight?: number;
  cells?: ArrayLike<number>; // row by row
  /** The options count when the grid is a body: ladders, spikes, ledges. Stacked one-way tiles each keep their top. */
  tiles?: Record<number, Shape | Tile>;
}): Grid;

// ---- Queries between two shapes. Every query takes every kind of shape, in either order.

/** By default shapes that only touch do not hit. With `touching: true` they do. */
export interface Touching {
  touching?: boolean;
}
/** `out` is filled and returned instead of a new object. */
export interface Reusing<R> {
  out?: R;
}

/** Moving `a` by `normal * depth` ends the overlap. For two convex shapes no shorter move does. */
export interface Contact extends Where {
  normal: Vec;
  depth: number;
  point: Vec;
}
export interface Gap {
  distance: number;
  pointA: Vec;
  pointB: Vec;
}
/**
 * `time` is the fraction of the move, 0 to 1, and `normal` points out of the thing hit. An overlap at the start
 * gives time 0 and the normal of `contact`. Leaving a touch, or sliding along one, is no hit unless `touching` is set.
 */
export interface Hit extends Where {
  time: number;
  point: Vec;
  normal: Vec;
}
/** The cell of a grid, or the index of a compound's part, that was hit: of the second shape, else of the first. */
export interface Where {
  cell: Cell | null;
  part: number | null;
}

export function overlaps(a: Shape, poseA: Pose, b: Shape, poseB: Pose, options?: Touching): boolean;
/** Boxes with area, pixels and cells own their top and left edges; other shapes own their whole outline. */
export function contains(shape: Shape, pose: Pose, point: Vec): boolean;
export function contact(
  a: Shape,
  poseA: Pose,
  b: Shape,
  poseB: Pose,
  options?: Touching & Reusing<Contact>,
): Contact | null;
/** `distance` is 0 when they touch or overlap, and Infinity to an empty shape. */
export function distance(a: Shape, poseA: Pose, b: Shape, poseB: Pose, options?: Reusing<Gap>): Gap;
export function raycast(shape: Shape, pose: Pose, from: Vec, to: Vec, options?: Reusing<Hit>): Hit | null;
/** A move in a straight line, during which the shape may turn. */
export interface Move extends Vec {
  /** Radians about the pose's origin, spread evenly over the move. It may be more than a whole turn. */
  turn?: number;
}
/** The first hit while each shape makes its move from its pose. With a `turn`, they are then within 1e-4 pixel. */
export function sweep(
  a: Shape,
  poseA: Pose,
  moveA: Move,
  b: Shape,
  poseB: Pose,
  moveB?: Move,
  options?: Touching & Reusing<Hit>,
): Hit | null;
/**
 * The first unbroken overlap that meets the frame, not clamped to it: `enter` is negative if it began
 * earlier, `exit` is over 1 if it ends later, and both are infinite without relative motion.
 */
export function overlapTimes(
  a: Shape,
  poseA: Pose,
  moveA: Vec,
  b: Shape,
  poseB: Pose,
  moveB?: Vec,
  options?: Touching,
): { enter: number; exit: number } | null;

// ---- Many objects.

export type Floats = Float32Array | Float64Array;

export interface BodyState<T> {
  data: T;
  /** Bit sets. Two bodies pair when each one's `layer` meets the other's `collidesWith`. Defaults: 1, and all. */
  layer: number;
  collidesWith: number;
  /** For pools. A disabled body is in no pair, query or further visit; enabled again, it starts afresh where it is. */
  enabled: boolean;
  /** Rarely moves; two static bodies never pair. */
  static: boolean;
  /**
   * Tested along the straight line from where it was at the last step, relative to the other body's line.
   * `moveAndCollide` adds the bends of its path. Adding, enabling and `teleport` start the line afresh.
   * A body that is not fast and moves over six times its own size in a step has jumped, and is met only where it
   * lands, unless the whole world scrolled with it.
   */
  fast: boolean;
  /**
   * As `fast`, and its turn since the last step is swept too. That is the shorter way for a matrix, and between two
   * rotations within a whole turn of zero, as wrapped angles are. Otherwise it is the whole change in `rotation`.
   */
  turning: boolean;
  /** In pairs, `query` and `pick`; never blocks a move, and rays and sweeps pass it unless asked. */
  sensor: boolean;
  /** Blocks moves from this side only, and never one that starts inside it. `{ x: 0, y: -1 }` is a jump-through ledge. */
  oneWay: Vec | null;
  /**
   * Above zero; default 1. `separate` shares a push between two bodies in inverse proportion to their weights.
   * No finite weight moves a body of `Infinity`, and two such bodies share alike. Walls hold whatever the weights.
   */
  weight: number;
  /** A whole number; default 0. Bodies of one group other than 0 never pair, block, shove or part each other. */
  group: number;
}
export interface Body<T = unknown> extends BodyState<T>, Readonly<Vec> {
  readonly id: number;
  readonly removed: boolean;
  /** As last given, whole turns included. After a matrix, the direction of its x axis, from -pi to pi. */
  readonly rotation: number;
  /** Changing it, as an animation does, does not end a pair that goes on. */
  shape: Shape;
  bounds(): Bounds;
  /** Keeps rotation and scale. */
  setPosition(x: number, y: number): void;
  /** Replaces the whole pose. */
  setPose(pose: Pose): void;
  /** Adds to `rotation`. A `turning` body is swept through exactly this turn, however large. */
  turnBy(radians: number): void;
  /** As `setPose`; without a pose it stays as it is. Either way, its moves since the last step are not swept. */
  teleport(pose?: Pose): void;
  /** A summary for logs, without `data`. */
  toJSON(): object;
}
export interface Filter<T> {
  collidesWith?: number;
  ignore?: Body<T> | readonly Body<T>[];
  sensors?: boolean;
}
export interface BodyHit<T> extends Hit {
  body: Body<T>;
}

/** May add, move and remove bodies and run queries. A body removed or disabled meanwhile is not visited again. */
export type PairVisitor<T> = (a: Body<T>, b: Body<T>) => void;
/** Only pairs of a body in the first layers with one in the second, passed in that order. */
export type Between = readonly [layersA: number, layersB: number];

export interface MoveOptions<T> extends Filter<T> {
  /** Default "slide". "push" is for lifts: the body makes its whole move, shoving and carrying others. */
  response?: "slide" | "stop" | "bounce" | "push";
  /** Default: the world's, or else `{ x: 0, y: -1 }`. Ground is a surface within `maxSlope` (default 45 degrees) of it; a body stands still there. `null`: a view from above, where every surface is a wall. */
  up?: Vec | null;
  /** In radians. */
  maxSlope?: number;
  /** Pixels to climb over, and to drop by to stay on the ground. */
  stepHeight?: number;
  snap?: number;
  /** One-way surfaces do not block this move. */
  dropThrough?: boolean;
  /** Pixels to slip sideways by, to get past a corner that the move only clips: a jump under a ledge, a doorway. */
  nudge?: number;
  /** Walk as far along a slope as along the flat, up or down. */
  keepSpeed?: boolean;
  /** Layers of bodies that this one shoves ahead of it, as far as they can go: crates. One that gives way is in `hits`, but is no `wall`. */
  pushes?: number;
  /** With `response: "push"`: radians to turn by, about the body's origin. Riders are carried round and stay upright. */
  turn?: number;
  /**
   * The share of its speed into a surface that a body leaves with, 0 to 1. Default 1. This and the next two need
   * `response: "bounce"`, and change the rest of the move and its `velocity` alike.
   */
  restitution?: number;
  /**
   * Coulomb friction; default 0. A hit takes this times the change in speed along the normal from the speed along
   * the surface, down to nothing. So a ball lies still on a slope whose tangent is less, and slides down a steeper one.
   */
  friction?: number;
  /** A hit at less than this speed into the surface does not bounce. Default: 1, or 0 if `restitution` is 1. */
  restSpeed?: number;
}
/** Moves always use the strict rule and stop at touching, so look here for what blocked one. Times are fractions of the whole move. */
export interface Movement<T> {
  /** In order. Empty after a push, which nothing blocks. */
  hits: BodyHit<T>[];
  /** The last hit of each kind. A round body on the edge of a low step is on ground, however steep the normal there. */
  ground: BodyHit<T> | null;
  wall: BodyHit<T> | null;
  ceiling: BodyHit<T> | null;
  /** The requested move as the surfaces turned it: the next frame's velocity. */
  velocity: Vec;
  /** Bodies that a push could not get out of the way. */
  crushed: Body<T>[];
  /**
   * Each body that this move shoved or carried, once. `normal` points out of the mover, at `point`, where the two
   * first met, and `move` is how far that body went: what a flipper or paddle adds to a ball's speed.
   */
  shoved: { body: Body<T>; point: Vec; normal: Vec; move: Vec }[];
  /** It began inside something solid and could not get out without passing through a solid. It may still walk out. */
  stuck: boolean;
}

export interface WorldOptions extends Touching {
  /** The default `up` of every move in this world, carries and shoves included. `null` is a view from above. */
  up?: Vec | null;
}

// biome-ignore lint/correctness/noUnusedVariables: it must match the class
export interface World<T> extends Disposes {}
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the interface adds Symbol.dispose only where it exists
export class World<T = unknown> implements Iterable<Body<T>> {
  /** There is nothing to tune: no bounds and no cell size. */
  constructor(options?: WorldOptions);
  readonly size: number;
  add(shape: Shape, pose?: Pose, options?: Partial<BodyState<T>>): Body<T>;
  /** Repeatable. */
  remove(body: Body<T>): void;
  clear(): void;
  body(id: number): Body<T> | undefined;
  [Symbol.iterator](): Iterator<Body<T>>;

  // Bulk calls allocate nothing, and check every entry before they change anything.
  /** Moves many bodies in one call; `xy` holds two numbers for each id. */
  setPositions(ids: Uint32Array, xy: Floats): void;
  getPositions(ids: Uint32Array, xy: Floats): void;
  /** x, y and rotation for each id. Scales and flips stay. */
  setPoses(ids: Uint32Array, poses: Floats): void;

  /** Finds every colliding pair, once each, and returns how many. Those with a fast body come first, by time; ties and all others go by their lower id, then their higher. */
  step(): number;
  eachPair(visit: PairVisitor<T>, between?: Between): void;
  /** Pairs new in this step, a fast body's earliest first. Other pairs have time 1. */
  eachBegin(visit: (a: Body<T>, b: Body<T>, time: number) => void, between?: Between): void;
  /** Pairs gone in this step, those of removed and disabled bodies too. */
  eachEnd(visit: PairVisitor<T>, between?: Between): void;
  /** Two body ids for each pair, at the start of `out` when that is large enough. `step` gave their number. */
  pairIds(out?: Uint32Array): Uint32Array;
  contact(a: Body<T>, b: Body<T>, options?: Reusing<Contact>): Contact | null;
  /** Normal x, normal y and depth for each pair of `pairIds`, in that order, at the start of `out` if it is large enough. They are what `contact` gives now, and zeros where that is null or a body is gone. */
  contacts(out?: Float64Array): Float64Array;
  /**
   * Pushes overlapping bodies apart: each by a share that its `weight` sets, or all of it from a static body. Sensors take no part. A crowd never
   * pushes a body through a static one, whatever `between` says. Returns how many overlaps the first pass met.
   * `passes` defaults to 1, and is at most 1,000. It needs no `step`, and changes no step's pairs.
   */
  separate(options?: { between?: Between; passes?: number }): number;
  /** Where `a` met `b` in the last step, even if it has since passed through. */
  impact(a: Body<T>, b: Body<T>, options?: Reusing<Hit>): Hit | null;

  // Queries see the latest poses, with or without a step. A body passed as `pose`, `point` or `from` is left out.
  query(shape: Shape, pose: Pose, options?: Filter<T> & Reusing<Body<T>[]>): Body<T>[];
  pick(point: Vec, options?: Filter<T> & Reusing<Body<T>[]>): Body<T>[];
  raycast(from: Vec, to: Vec, options?: Filter<T> & Reusing<BodyHit<T>>): BodyHit<T> | null;
  raycastAll(from: Vec, to: Vec, options?: Filter<T>): BodyHit<T>[];
  /**
   * `rays` holds from x, from y, to x, to y. `times` gets each first hit's time, or Infinity. Returns how many hit.
   * For a miss, `ids` gets 0xffffffff and `normals` two zeros.
   */
  raycastMany(
    rays: Float32Array | Float64Array,
    times: Float32Array | Float64Array,
    options?: Filter<T> & { ids?: Uint32Array; normals?: Float32Array | Float64Array },
  ): number;
  /** Whether `raycast` would hit nothing. Bodies passed as `from` or `to` are ignored. */
  lineOfSight(from: Vec, to: Vec, options?: Filter<T>): boolean;
  /** The body whose shape is nearest to a point, and its nearest point. Like `pick`, it sees sensors by default. */
  nearest(
    point: Vec,
    options?: Filter<T> & { within?: number },
  ): { body: Body<T>; distance: number; point: Vec } | null;
  /**
   * What a lamp at `from` lights, as a polygon `[x0, y0, x1, ...]`. Curves are within `tolerance` (default 0.25).
   * It is empty if the lamp is inside a body.
   * With `angle`, only the cone of that width whose middle lies along `direction` (radians, default 0).
   */
  visibility(
    from: Vec,
    radius: number,
    options?: Filter<T> & { tolerance?: number; direction?: number; angle?: number },
  ): number[];
  sweep(shape: Shape, pose: Pose, move: Move, options?: Filter<T> & Reusing<BodyHit<T>>): BodyHit<T> | null;
  /** A hit for each body on the way, earliest first. */
  sweepAll(shape: Shape, pose: Pose, move: Move, options?: Filter<T>): BodyHit<T>[];
  moveAndCollide(
    body: Body<T>,
    dx: number,
    dy: number,
    options?: MoveOptions<T> & Reusing<Movement<T>>,
  ): Movement<T>;
  /** `moveAndCollide` for each id in turn. `moves` holds dx, dy and is overwritten with each `velocity`. `flags`: 1 ground, 2 wall, 4 ceiling, 8 stuck. */
  moveMany(
    ids: Uint32Array,
    moves: Float32Array | Float64Array,
    options?: MoveOptions<T> & { flags?: Uint8Array },
  ): void;
  /** Whether the body, with another shape or pose if given, is clear of all that would block its moves: may it stand up? */
  fits(body: Body<T>, options?: Filter<T> & { shape?: Shape; pose?: Pose }): boolean;

  /** All that decides later answers: bodies, ids, pairs, fast bodies' paths, and the pixels and cells of their shapes. */
  snapshot(options?: Reusing<Snapshot>): Snapshot;
  /** Repeatable, in any order. Bodies of that moment are again the same objects with the same `data`; later ones are removed. */
  restore(snapshot: Snapshot): void;
  /** 32 bits of that same state, equal in every engine, for finding the frame where two players diverged. */
  checksum(): number;
  /** A summary for logs: the number of bodies. */
  toJSON(): object;
  dispose(): void;
}
/** It keeps the shapes that it needs alive. */
export interface Snapshot extends Disposes {
  /** Optional and repeatable. Also `Symbol.dispose`. */
  dispose(): void;
}

/** For a save file, a worker or a late joiner. A world keeps its ids and shared shapes; `data` is the game's to store. */
export function toBytes(thing: Shape | World<unknown>): Uint8Array;
/** Gives the same answers as the original, to the bit. Throws a RangeError for bytes that are cut short, damaged or newer. */
export function fromBytes(bytes: Uint8Array | ArrayBuffer): Shape | World<unknown>;

/** Not needed in a page or in Node. For hosts that forbid compiling bytes at run time: takes a `WebAssembly.Module`. */
export function init(module: object): void;
/** Bytes of module memory in use, and live objects. */
export function memoryUsage(): {
  bytes: number;
  shapes: number;
  bodies: number;
  /** The size of the module's memory, which never shrinks. */
  reserved: number;
  /** How many blocks the module has allocated so far. It stands still in a steady frame. */
  allocations: number;
};
/** The largest input that each call takes. Past these it throws a RangeError. */
export const limits: Readonly<{
  /** Coordinates, sizes, moves and scale factors, either sign. */
  coordinate: number;
  /** Radians that a shape turns by in one sweep, either way. */
  turn: number;
  maskSide: number;
  gridSide: number;
  gridCells: number;
  polygonPoints: number;
  /** Parts of a compound, nested ones counted each time they appear; also kinds of tile in a grid. */
  parts: number;
  /** Compounds and grids inside one another. */
  nesting: number;
  /** In one world. */
  bodies: number;
  /** In one step. */
  pairs: number;
  /** Of `toBytes` and `fromBytes`. */
  bytes: number;
}>;
