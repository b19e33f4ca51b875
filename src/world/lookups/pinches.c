// Casts a point again at the bodies that it may graze, this time as parts of one wall.
#include "world/lookups/pinches.h"

#include "queries/rays/ray_trace.h"

// The ray kernels answer unless a point comes close to grazing a shape.
static bool may_graze(const Posed* mover, Vec move, const Posed* posed, double limit) {
  Piece thin = ht_convex_piece(mover->shape);
  if (thin.count > 1) return true;
  Ray ray = ht_ray(ht_transform(&mover->matrix, thin.points[0]), move);
  Where where;
  RayHit hit = ht_trace_ray(&ray, posed, limit, &where);
  return hit.feature == HT_NOTHING && hit.time <= limit;
}

void ht_keep_pinch(const Query* query, Vec move, uint32_t id, const Posed* posed, BodyHit* best) {
  if (!ht_may_be_pinched(query, move) || best->hit.inside ||
      !may_graze(&query->posed, move, posed, best->hit.time))
    return;
  Pair pair;
  ht_pair(&pair, &query->posed, posed, false);
  Obstacle others = ht_world_obstacle(query, pair.tolerance);
  Path path = ht_path((Vec){0, 0}, move);
  // A pinch wins no tie with another body, as nothing beats a face.
  Hit hit = best->hit;
  if (ht_is_hit(&hit)) hit.touch.surface.feature = HT_FACE;
  // Any other hit of this body is one that the caller has weighed already.
  if (ht_cast_among(&pair, &others, &path, &hit) && hit.touch.surface.feature == HT_SEAM)
    *best = (BodyHit){.hit = hit, .body = id, .tolerance = pair.tolerance};
}

typedef struct {
  const Query* query;
  Vec move;
  BodyHit* best;
} Pinching;

static bool keep_pinch(uint32_t id, const Posed* posed, void* context) {
  const Pinching* pinching = context;
  ht_keep_pinch(pinching->query, pinching->move, id, posed, pinching->best);
  return false;
}

void ht_keep_first_pinch(const Query* query, Vec move, BodyHit* best) {
  if (!ht_may_be_pinched(query, move) || best->hit.inside) return;
  ht_each_body(query, (Vec){0, 0}, move * best->hit.time, keep_pinch,
               &(Pinching){.query = query, .move = move, .best = best});
}
