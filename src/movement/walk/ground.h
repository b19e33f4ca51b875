// Ground that is moved by hand holds whoever stands on it.
#pragma once

#include "movement/call.h"

// How far a body at `position` must rise to stand again on `ground`, which has the pose `pose`. That has
// risen by `rise` since the body's last move. `sunk` allows for a body that stood on a ledge and has been put
// a little way into it. 0 if the body is not in that ground, or was not above it.
double ht_depth_in_ground(const Viewpoint* view, Vec position, uint32_t ground, const Matrix* pose,
                          double rise, bool sunk);
