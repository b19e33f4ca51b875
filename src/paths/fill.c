// Feeds a path's lines to the scan line, and turns its spans into anti-aliased coverage.
#include "paths/fill.h"

// One scan line for each twip, so that a horizontal edge of an unscaled drawing is covered exactly.
enum { LINES_PER_PIXEL = 20 };

// Edges looked at, summed over all scan lines, before cutting gives up.
enum { MAX_CUTTING_WORK = 1 << 26 };

static void add_lines(Scanline* scan, Path lines, bool is_clip) {
  Curve line;
  for (PathWalk walk = {.path = lines, .closing = true}; ht_next_curve(&walk, &line);)
    ht_scanline_add(scan, (Edge){line.points[0], line.points[1]}, is_clip);
}

// False when memory is out.
static bool begin(Scanline* scan, const Fill* fill) {
  *scan = (Scanline){.non_zero = fill->non_zero, .clipped = fill->clipped};
  // A path has one edge for each node, and one more if it does not start with a move.
  if (!ht_scanline_init(scan, (size_t)fill->lines.count + fill->clip.count + 2)) return false;
  add_lines(scan, fill->lines, false);
  add_lines(scan, fill->clip, true);
  return true;
}

Status ht_cover(const Fill* fill, Vec corner, uint32_t width, uint32_t height, uint8_t* coverage) {
  Scanline scan;
  // A difference array: each pixel's coverage less that of the pixel before. A running sum gives the row.
  double* steps = begin(&scan, fill) ? ht_allocate_zeroed((size_t)width + 2, sizeof(double)) : NULL;
  for (uint32_t row = 0; steps && row < height; row++) {
    for (int line = 0; line < LINES_PER_PIXEL; line++) {
      double y = corner.y + row + (line + 0.5) / LINES_PER_PIXEL;
      for (uint32_t i = ht_scanline_spans(&scan, y); i-- > 0;) {
        double x = ht_clamp(ht_scanline_x(&scan, scan.ends[i], y) - corner.x, 0, width),
               sign = i % 2 ? -1 : 1;
        uint32_t column = (uint32_t)x;
        steps[column] += sign * (column + 1 - x);
        steps[column + 1] += sign * (x - column);
      }
    }
    double covered = 0;
    for (uint32_t column = 0; column < width; column++) {
      covered += steps[column];
      steps[column] = 0;
      *coverage++ = (uint8_t)(covered * (255.0 / LINES_PER_PIXEL) + 0.5);
    }
  }
  Status status = steps ? HT_OK : HT_OUT_OF_MEMORY;
  ht_release(steps);
  ht_scanline_free(&scan);
  return status;
}

Status ht_cut_into_bands(const Fill* fill, Array* bands) {
  Scanline scan;
  if (!begin(&scan, fill)) return HT_OUT_OF_MEMORY;
  Status status = ht_scanline_bands(&scan, HT_MAX_PATH_NODES / 4, MAX_CUTTING_WORK, bands);
  ht_scanline_free(&scan);
  return status;
}
