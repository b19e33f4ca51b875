// The public sweeps, where a shape may turn.
#pragma once

#include "api/convert.h"
#include "world/lookups/turning.h"

// As hittest_sweep, given the input's two shapes under their poses.
int ht_write_turning_sweep(HtHit* out, const Posed* a, RigidMove move_a, const Posed* b, RigidMove move_b,
                           bool touching);

// As hittest_world_sweep and hittest_world_sweep_all, given the input's shape as a query.
int ht_write_turning_body(HtHit* out, const Query* query, RigidMove move, const HtFilter* filter);
int ht_write_swept_bodies(const HtHit** hits, const Query* query, RigidMove move, const HtFilter* filter);
