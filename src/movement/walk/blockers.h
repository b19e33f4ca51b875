// What stops a body that moves: solid bodies and tiles, and one-way ones (ledges) from their own side.
#pragma once

#include "movement/walk/rules.h"
#include "world/lookups/lookup.h"

// The query of a body for what is solid to it: no sensors, and nothing one-way.
Query ht_solids_query(World* world, uint32_t id, uint32_t layers);

// The first blocker on a move. The query must overlap nothing that it sees.
BodyHit ht_first_blocker(const Query* query, const MoveRules* rules, Vec move);

// The same, with one body as the only blocker. It walks no tree, so the visitor of a walk may call it.
BodyHit ht_blocker_hit(const Query* query, const MoveRules* rules, Vec move, uint32_t id);

// Of the bodies that have ledges and are not static, the first to block a move. Else HT_NO_BODY.
uint32_t ht_first_moving_ledge(const Query* query, const MoveRules* rules, Vec move);

// Whether the query sees a body and overlaps it.
bool ht_overlaps_body(const Query* query, uint32_t id);

// Whether a body is one-way or has one-way tiles.
bool ht_has_ledges(const World* world, uint32_t id);

// How far along a unit direction a shape begins.
double ht_lowest(const Posed* posed, Vec direction);

// The gap that a query's shape can have beneath it and still stand.
static inline double ht_standing_gap(const Query* query) {
  return ht_max(HT_STANDING,
                HT_PROBE_ALONG * HT_TOLERANCE * ht_largest_number(query->posed.shape, &query->posed.matrix));
}
