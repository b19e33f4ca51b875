// Probes each of a corner's two faces, a little way from the corner.
#include "queries/search/corner.h"

// A face is flush with a solid where that lies right against it, as across a gap that the shape just fits.
typedef enum { EXPOSED, FLUSH, BURIED } Cover;

static Cover cover_of(Blocks blocks, const void* solids, Vec offset, double tolerance, Vec normal,
                      Vec other) {
  const Vec along = ht_perpendicular(normal);
  offset += along * ((ht_dot(along, other) > 0 ? -HT_PROBE_ALONG : HT_PROBE_ALONG) * tolerance);
  if (!blocks(solids, ht_along(offset, normal, HT_PROBE_ACROSS * tolerance))) return EXPOSED;
  return blocks(solids, offset) ? BURIED : FLUSH;
}

void ht_choose_open_face(Blocks blocks, const void* solids, Vec offset, double tolerance, Surface* corner) {
  const Vec first = corner->normal, second = corner->other;
  const Cover cover = cover_of(blocks, solids, offset, tolerance, first, second);
  if (cover == EXPOSED || cover <= cover_of(blocks, solids, offset, tolerance, second, first)) return;
  corner->normal = second;
  corner->other = first;
  corner->distance = 0;
}
