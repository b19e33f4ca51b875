// The public call that outlines a slice of a disc. It cuts the arc into equal chords.
#include "base/matrix.h"
#include "hittest.h"
#include "shapes/polygon.h"

// A slice that lacks less than this many radians of a whole turn is a disc: rounding would close its slit.
static const double WHOLE_TURN = 6.283185307179586, THINNEST_SLIT = 1e-9;

uint32_t hittest_sector_points(double radius, double angle, double tolerance, HtVec* outline) {
  Vec* points = (Vec*)outline;
  if (angle > WHOLE_TURN - THINNEST_SLIT) return ht_ellipse_points((Vec)radius, tolerance, points);
  // A chord that spans the angle a lies within radius * a^2 / 8 of its arc. Each half of the arc has its own
  // chords, of at most a radian, so the outline is symmetrical and reaches the radius along +x.
  double per_radian = ht_max(sqrt(radius / (8 * tolerance)), 1);
  int half = (int)ht_clamp(ceil(angle / 2 * per_radian), 1, HT_MAX_POINTS);
  if (points) points[0] = (Vec){0, 0};
  for (int i = 0; points && i <= half; i++) {
    Vec corner = ht_placement((Vec){0, 0}, angle / 2 * i / half, (Vec){1, 1}).x_axis * radius;
    points[1 + half - i] = corner * (Vec){1, -1};
    points[1 + half + i] = corner;
  }
  return 2 * (uint32_t)half + 2;
}
