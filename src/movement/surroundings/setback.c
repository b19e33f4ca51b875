// How a stuck body moves. The face that it is deepest in is set back by that depth, together with whatever
// lies behind that face in the same body, or continues it in a wall of several static bodies. The same is
// done for the next deepest, until the body overlaps nothing. So it can walk along a low tunnel, but sinks no
// deeper, and all that it only touches blocks it as usual.
#include "movement/surroundings/surroundings.h"

// How far a barrier reaches along a unit direction.
static double level_of(const Barrier* barrier, Vec direction) {
  Vec corners[4];
  Piece piece = ht_barrier_piece(barrier, corners);
  double level = -INFINITY;
  for (int i = 0; i < piece.count; i++) level = ht_max(level, ht_dot(piece.points[i], direction));
  return level + piece.radius;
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
  const uint32_t* flags = around->view->world->flags;
  for (Barrier* barrier = around->barriers; barrier < around->barriers + around->barrier_count; barrier++) {
    if (barrier->set_back || !ht_is_zero(barrier->way)) continue;
    double behind = face->level - level_of(barrier, face->normal);
    bool continues_wall = (flags[barrier->body] & flags[face->body] & HT_STATIC) &&
                          behind <= HT_PROBE_ACROSS * barrier->tolerance;
    if (behind >= -barrier->tolerance && (barrier->body == face->body || continues_wall))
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

// Of the solids that the mover overlaps at `position`, the one that it is deepest in at `probe`, or NULL.
static const Barrier* find_deepest(const Surroundings* around, Vec position, Vec probe, Surface* deepest) {
  const Barrier* found = NULL;
  deepest->distance = 0;
  for (const Barrier* barrier = around->barriers; barrier < around->barriers + around->barrier_count;
       barrier++) {
    if (!ht_is_zero(barrier->way) || !ht_is_in_barrier(barrier, position) ||
        !ht_is_in_barrier(barrier, probe))
      continue;
    Vec corners[4];
    Piece piece = ht_barrier_piece(barrier, corners);
    Surface surface = ht_clearance(&piece, probe, barrier->tolerance);
    if (surface.distance < deepest->distance) *deepest = surface, found = barrier;
  }
  return found;
}

// The nearest face of a piece can be a seam. The way out through a seam leads on into a piece whose own
// nearest face runs along the first piece as well, and that face is the true one.
static Setback true_face(const Surroundings* around, Vec position, const Barrier* barrier, Surface nearest) {
  Vec normal = nearest.normal;
  Surface beyond;
  const Barrier* next =
      find_deepest(around, position, ht_along(position, normal, -nearest.distance), &beyond);
  if (next && fabs(level_of(next, beyond.normal) - level_of(barrier, beyond.normal)) <=
                  HT_PROBE_ACROSS * barrier->tolerance)
    normal = beyond.normal;
  double level = level_of(barrier, normal);
  return (Setback){
      .normal = normal, .depth = level - ht_dot(position, normal), .level = level, .body = barrier->body};
}

bool ht_set_back_overlaps(Surroundings* around, Vec position, Setbacks* setbacks) {
  setbacks->count = 0;
  around->setbacks = setbacks;
  ht_gather(around, position, (Vec)0);
  Surface nearest;
  for (const Barrier* barrier; (barrier = find_deepest(around, position, position, &nearest));) {
    Setback face = true_face(around, position, barrier, nearest);
    if (setbacks->count == HT_MOST_SETBACKS || !spares_centre(around, &face, barrier->tolerance))
      return false;
    setbacks->faces[setbacks->count++] = face;
    ht_set_back_barriers(around, &face);
  }
  return ht_solid_at(around, position) == HT_NO_BODY;
}
