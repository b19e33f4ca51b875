// How a stuck body moves. The face that it is deepest in is set back by that depth, together with whatever
// lies behind that face in the same body, or continues it in a wall of several static bodies. The same is
// done for the next deepest, until the body overlaps nothing. So it can walk along a low tunnel, but sinks no
// deeper, and all that it only touches blocks it as usual.
#include "movement/surroundings/surroundings.h"

// How far a piece reaches along a unit direction.
static double support(const Piece* piece, Vec direction) {
  double level = -INFINITY;
  for (int i = 0; i < piece->count; i++) level = ht_max(level, ht_dot(piece->points[i], direction));
  return level + piece->radius;
}

static double level_of(const Barrier* barrier, Vec direction) {
  Vec corners[4];
  Piece piece = ht_barrier_piece(barrier, corners);
  return support(&piece, direction);
}

// The blocker's own piece. `corners` has room for four points.
static Piece wall_of(const Surroundings* around, const Barrier* barrier, Vec* corners) {
  Barrier blocker;
  return ht_blocker_of(around, barrier, &blocker) ? ht_barrier_piece(&blocker, corners)
                                                  : barrier->pieces->blocker;
}

// Whether a barrier's piece continues a face, in the same body or in a wall of several static bodies.
static bool is_flush(const Surroundings* around, const Barrier* barrier, const Setback* face) {
  const uint32_t* flags = around->view->world->flags;
  if (barrier->body != face->body && !(flags[barrier->body] & flags[face->body] & HT_STATIC)) return false;
  Vec corners[4];
  Piece wall = wall_of(around, barrier, corners);
  return fabs(support(&wall, face->normal) - face->wall_level) <= HT_PROBE_ACROSS * barrier->tolerance;
}

static void shift_piece(const Piece* piece, Vec by) {
  // The points are in the pool of the surroundings.
  for (int i = 0; i < piece->count; i++) ((Vec*)piece->points)[i] += by;
}

static void set_back(Barrier* barrier, const Setback* face) {
  Vec by = face->normal * -face->depth;
  barrier->inner = ht_box_shift(barrier->inner, by);
  barrier->set_back = true;
  if (barrier->pieces) {
    shift_piece(&barrier->pieces->blocker, by);
    shift_piece(&barrier->pieces->difference, by);
  } else {
    barrier->core = ht_box_shift(barrier->core, by);
  }
}

void ht_set_back_barriers(Surroundings* around, const Setback* face) {
  for (Barrier* barrier = around->barriers; barrier < around->barriers + around->barrier_count; barrier++) {
    if (barrier->set_back || !ht_is_zero(barrier->way)) continue;
    bool is_same_wall = barrier->body == face->body || is_flush(around, barrier, face);
    if (is_same_wall && level_of(barrier, face->normal) <= face->level + barrier->tolerance)
      set_back(barrier, face);
  }
}

// Whether the mover's centre stays in front of a face that it is sunk in.
static bool spares_centre(const Surroundings* around, const Setback* face, double tolerance) {
  const Posed* mover = &around->view->mover;
  Box bounds = ht_tight_box(mover);
  Vec behind_centre = ht_along(ht_box_centre(bounds), face->normal, -face->depth);
  if (mover->shape->kind != HT_CONVEX) return ht_box_gap(bounds, behind_centre) < -tolerance;
  Vec storage[2 * HT_PIECE_POINTS];
  Piece own = ht_convex_piece(mover->shape), placed = ht_place_piece(&own, &mover->matrix, storage);
  placed.hole = HT_NO_HOLE;
  return ht_clearance(&placed, behind_centre, tolerance).distance < -tolerance;
}

static Setback face_of(const Surroundings* around, Vec position, const Barrier* barrier, Vec normal) {
  Vec corners[4];
  Piece wall = wall_of(around, barrier, corners);
  double level = level_of(barrier, normal);
  return (Setback){.normal = normal,
                   .depth = level - ht_dot(position, normal),
                   .level = level,
                   .wall_level = support(&wall, normal),
                   .body = barrier->body};
}

// Whether a face runs on into a second piece of wall that the mover overlaps. If so it gets the depth in all
// of them.
static bool runs_on(const Surroundings* around, Vec position, const Barrier* own, Setback* face) {
  Vec corners[4], along = ht_perpendicular(face->normal);
  Piece wall = wall_of(around, own, corners);
  const double end = support(&wall, along);
  bool found = false;
  for (const Barrier* barrier = around->barriers; barrier < around->barriers + around->barrier_count;
       barrier++) {
    if (!ht_is_in_solid_barrier(barrier, position) || !is_flush(around, barrier, face)) continue;
    wall = wall_of(around, barrier, corners);
    found |= fabs(support(&wall, along) - end) > barrier->tolerance;
    face->level = ht_max(face->level, level_of(barrier, face->normal));
  }
  face->depth = face->level - ht_dot(position, face->normal);
  return found;
}

// The shortest way out of one piece can be through a seam of the wall, so a face that runs on into the next
// piece comes first. It can also be through a seam of the mover, past its centre, and then any face of the
// wall will do instead.
static Setback true_face(const Surroundings* around, Vec position, const Barrier* barrier, Vec nearest) {
  Vec corners[4];
  const Piece wall = wall_of(around, barrier, corners);
  Setback running = {.depth = INFINITY}, ending = {.depth = INFINITY};
  for (int i = 0; wall.radius == 0 && i < ht_edge_count(&wall); i++) {
    Setback face = face_of(around, position, barrier, wall.normals[i]);
    if (face.depth >= running.depth) continue;
    Setback* best = runs_on(around, position, barrier, &face) ? &running : &ending;
    if (face.depth < best->depth && spares_centre(around, &face, barrier->tolerance)) *best = face;
  }
  if (running.depth < INFINITY) return running;
  Setback face = face_of(around, position, barrier, nearest);
  return ending.depth == INFINITY || spares_centre(around, &face, barrier->tolerance) ? face : ending;
}

bool ht_set_back_overlaps(Surroundings* around, Vec position, Setbacks* setbacks) {
  setbacks->count = 0;
  around->setbacks = setbacks;
  ht_gather(around, position, (Vec)0);
  // Each loose body needs a setback of its own.
  if (ht_count_loose_overlaps(around, position) > HT_MOST_SETBACKS) return false;
  Surface nearest;
  for (const Barrier* barrier; (barrier = ht_deepest_barrier(around, position, &nearest));) {
    Setback face = true_face(around, position, barrier, nearest.normal);
    if (setbacks->count == HT_MOST_SETBACKS || !spares_centre(around, &face, barrier->tolerance))
      return false;
    setbacks->faces[setbacks->count++] = face;
    ht_set_back_barriers(around, &face);
  }
  return ht_solid_at(around, position) == HT_NO_BODY;
}
