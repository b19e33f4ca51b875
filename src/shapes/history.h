// Versions of the pixels of a mask or the cells of a grid, for snapshots. A version costs only what is edited
// after it was taken.
#pragma once

#include "shapes/bitmap.h"
#include "shapes/shape.h"

typedef struct Version Version;

// What a mask or grid keeps track of as it is edited. All zeros at first.
typedef struct {
  Version* newest;
  Version* current;          // the version that the shape equals, if it is known to equal one
  struct SavedChunk** saved; // for each chunk, its latest saved copy; NULL until one is needed
  uint64_t hash;             // of the pixels or cells, kept up to date once `hashed` is set
  bool hashed;
  double revision; // how many times the shape has changed
} History;

// A counted reference to the present state of a mask or grid, or NULL when memory is out. It allocates
// nothing if the shape has not been edited since a version that still exists was taken or applied. A version
// keeps its shape alive.
Version* ht_shape_version(Shape* shape);

// Versions may be released in any order. It takes NULL.
void ht_version_release(Version* version);

// Does all the allocation that applying the version needs, and changes no answer. False when memory is out.
bool ht_version_prepare(Version* version);

// Puts the shape back as it was, and tells whether that changed it. It must follow ht_version_prepare, with
// no other use of this shape's versions and no edit in between, except that both calls may be repeated.
// Versions may be applied in any order and any number of times.
bool ht_version_apply(Version* version);

// ---- For the code that edits. `region` is in a mask's pixels; for a grid, x counts the cells row by row and
// y is 0.

// Every change lies between these two calls, which take the same region. False when memory is out.
bool ht_begin_change(Shape* shape, Rect region);
void ht_end_change(Shape* shape, Rect region);

// A hash of the pixels or cells alone. The first call reads them all; after that, edits keep it up to date.
uint64_t ht_contents_hash(Shape* shape);

#ifdef HT_CHECKED
void ht_validate_history(const Shape* shape);
#endif
