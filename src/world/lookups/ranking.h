// Chooses the first of several bodies' hits, whatever the order in which a walk comes to the bodies.
//
// A hit ties with the earliest one if it is no more than its own slack later. Of the hits that tie, a face
// wins over a corner, and then the lowest id wins. A start inside a body comes before all other hits.
#pragma once

#include "queries/search/hit.h"

typedef struct {
  double earliest;    // of all hits so far; -1 for a start inside
  double leader_time; // of the hit that leads, less its slack
  double beaten_time; // the least such time among the hits that lost a tie
  uint64_t leader;    // its feature and its body's id, as one number
  // The leader was ousted by a hit that ties with one which the leader had beaten. Only a second walk, with
  // ht_ranking(earliest), finds the winner. That takes three hits a few roundings apart, so it is rare.
  bool unsettled;
} Ranking;

// A ranking of the hits up to the time `latest`.
static inline Ranking ht_ranking(double latest) {
  return (Ranking){.earliest = latest, .leader_time = INFINITY, .beaten_time = INFINITY};
}

// Whether `hit`, on the body `id`, is the first so far. `slack` is the time that its rounding may amount to.
static inline bool ht_takes_lead(Ranking* ranking, const Hit* hit, uint32_t id, double slack) {
  double time = hit->inside ? -1 : hit->time, early = hit->inside ? -1 : time - slack;
  uint64_t rank = (uint64_t)(hit->inside ? HT_FACE : hit->touch.surface.feature) << 32 | id;
  if (early > ranking->earliest) return false;
  ranking->earliest = ht_min(ranking->earliest, time);
  if (ranking->leader_time > ranking->earliest) {
    ranking->unsettled |= ranking->beaten_time <= ranking->earliest;
  } else {
    bool loses = rank > ranking->leader;
    ranking->beaten_time = ht_min(ranking->beaten_time, loses ? early : ranking->leader_time);
    if (loses) return false;
  }
  ranking->leader = rank;
  ranking->leader_time = early;
  return true;
}

// The time after which no body need be looked at. `doubt` is the time that a body's own answer may be off by
// when its search is cut short.
static inline double ht_ranking_limit(const Ranking* ranking, double doubt) {
  return ht_clamp(ranking->earliest + doubt, 0, 1);
}
