// Bodies that touch are one wall: a ray or a moving point does not pass between them. See
// queries/search/pinch.h for the rule. These functions make lookups, so a walk's visit must not call them.
#pragma once

#include "world/lookups/lookup.h"

// Only a point or a segment fits between bodies that touch. If touching is a hit, grazing either is one too.
static inline bool ht_may_be_pinched(const Query* query, Vec move) {
  const Shape* shape = query->posed.shape;
  return shape->kind == HT_CONVEX && (shape->traits & HT_THIN) && !query->touching && !ht_is_still(move);
}

// Replaces `best`, which may be ht_no_body_hit(), if the query's shape is pinched before that hit: between
// the body `id`, placed as `posed`, and any body that the query sees. The pinch belongs to the body that the
// shape comes to there, and not to one that it was already sliding along.
void ht_keep_pinch(const Query* query, Vec move, uint32_t id, const Posed* posed, BodyHit* best);

// The same for all the bodies that the query sees. Of two that the shape comes to at once it takes the lower
// id.
void ht_keep_first_pinch(const Query* query, Vec move, BodyHit* best);
