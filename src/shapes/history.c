// An undo log with copy-on-write. The shape is divided into chunks of 256 bytes, and its versions form a list
// in the order in which they were taken. Before a chunk first changes after the newest version, that version
// gets a copy of it. So a chunk's contents at some version are its first copy from that version on, or else
// what the shape holds now. Applying a version is one more edit, so the list never branches.
#include "shapes/history.h"

#include "shapes/grid.h"
#include "shapes/hash.h"
#include "shapes/mask.h"

// A chunk is 64 x 32 pixels, or 64 cells of 32 bits.
enum { CHUNK_WIDTH = 64, CHUNK_ROWS = 32 };

typedef union {
  uint64_t rows[CHUNK_ROWS];
  uint32_t cells[CHUNK_WIDTH];
} Chunk;

typedef struct SavedChunk {
  Chunk contents;
  struct SavedChunk *older, *newer; // other copies of the same chunk
  struct SavedChunk* next;          // of the same version
  const Version* owner;
  int x, y; // its first pixel or cell
} SavedChunk;

struct Version {
  Shape* shape;
  Version *older, *newer;
  SavedChunk* chunks;
  uint64_t serial; // rises along the list
  uint32_t references;
  bool cropped; // it is a mask that stored only the bounds of its pixels
};

// ---- Masks and grids as chunks

static History* history_of(const Shape* shape) {
  HT_ASSERT(shape->kind == HT_MASK || shape->kind == HT_GRID);
  return shape->kind == HT_MASK ? &((Mask*)shape)->history : &((Grid*)shape)->history;
}

// The whole shape as a region.
static Rect whole(const Shape* shape) {
  const Bitmap* cells = &((const Grid*)shape)->bitmap;
  if (shape->kind == HT_GRID) return (Rect){.x1 = cells->width * cells->height, .y1 = 1};
  return (Rect){.x1 = ((const Mask*)shape)->width, .y1 = ((const Mask*)shape)->height};
}

static size_t chunk_index(const Shape* shape, int x, int y) {
  return (size_t)(y / CHUNK_ROWS) * (size_t)(whole(shape).x1 / CHUNK_WIDTH + 1) + (size_t)(x / CHUNK_WIDTH);
}

// What lies outside the shape reads as zeros.
static void read_chunk(const Shape* shape, int x, int y, Chunk* chunk) {
  const Mask* mask = (const Mask*)shape;
  if (shape->kind == HT_MASK) {
    for (int i = 0; i < CHUNK_ROWS; i++)
      chunk->rows[i] = ht_bitmap_read(&mask->bitmap, x - mask->left, y + i - mask->top);
    return;
  }
  for (int i = 0, end = whole(shape).x1; i < CHUNK_WIDTH; i++)
    chunk->cells[i] = x + i < end ? ht_grid_value_at((const Grid*)shape, (uint32_t)(x + i)) : 0;
}

static void write_chunk(Shape* shape, const SavedChunk* saved) {
  Rect rect =
      ht_rect_clip((Rect){saved->x, saved->y, saved->x + CHUNK_WIDTH, saved->y + CHUNK_ROWS}, whole(shape));
  if (shape->kind == HT_GRID) {
    ht_grid_store((Grid*)shape, (uint32_t)rect.x0, saved->contents.cells, (uint32_t)(rect.x1 - rect.x0));
    return;
  }
  Bitmap* bitmap = &((Mask*)shape)->bitmap;
  for (int y = rect.y0; y < rect.y1; y++)
    ht_bitmap_write(bitmap, rect.x0, y, saved->contents.rows[y - rect.y0], ht_low_bits(rect.x1 - rect.x0));
  ht_bitmap_refresh(bitmap, rect);
}

// ---- The hash is a sum over chunks, so an edit subtracts those that it touches and adds them again.

static uint64_t hash_chunks(const Shape* shape, Rect region) {
  uint64_t sum = 0;
  for (int x = region.x0 & -CHUNK_WIDTH; x < region.x1; x += CHUNK_WIDTH) {
    for (int y = region.y0 & -CHUNK_ROWS; y < region.y1; y += CHUNK_ROWS) {
      Chunk chunk;
      read_chunk(shape, x, y, &chunk);
      uint64_t hash = ht_mix(0, (uint64_t)y << 32 | (uint32_t)x), any = 0;
      for (int i = 0; i < CHUNK_ROWS; i++) hash = ht_mix(hash, chunk.rows[i]), any |= chunk.rows[i];
      // An empty chunk counts for nothing, so it makes no difference whether it is visited.
      if (any) sum += hash;
    }
  }
  return sum;
}

static uint64_t hash_all(const Shape* shape) {
  const Mask* mask = (const Mask*)shape;
  return hash_chunks(shape, shape->kind == HT_MASK ? ht_rect_shift(mask->bitmap.solid, mask->left, mask->top)
                                                   : whole(shape));
}

uint64_t ht_contents_hash(Shape* shape) {
  History* history = history_of(shape);
  if (!history->hashed) history->hash = hash_all(shape);
  history->hashed = true;
  return history->hash;
}

// ---- Edits

// Gives the newest version a copy of a chunk, unless it has one. False when memory is out.
static bool save_chunk(Shape* shape, int x, int y) {
  History* history = history_of(shape);
  Rect all = whole(shape);
  if (!history->saved)
    history->saved = ht_allocate_zeroed(chunk_index(shape, all.x1, all.y1 - 1) + 1, sizeof(SavedChunk*));
  if (!history->saved) return false;
  SavedChunk** latest = history->saved + chunk_index(shape, x, y);
  if (*latest && (*latest)->owner == history->newest) return true;
  SavedChunk* copy = ht_allocate(1, sizeof(SavedChunk));
  if (!copy) return false;
  *copy = (SavedChunk){
      .older = *latest, .next = history->newest->chunks, .owner = history->newest, .x = x, .y = y};
  read_chunk(shape, x, y, &copy->contents);
  if (*latest) (*latest)->newer = copy;
  *latest = history->newest->chunks = copy;
  return true;
}

bool ht_begin_change(Shape* shape, Rect region) {
  History* history = history_of(shape);
  if (ht_rect_is_empty(region)) return true;
  for (int x = region.x0 & -CHUNK_WIDTH; history->newest && x < region.x1; x += CHUNK_WIDTH) {
    for (int y = region.y0 & -CHUNK_ROWS; y < region.y1; y += CHUNK_ROWS) {
      if (!save_chunk(shape, x, y)) return false;
    }
  }
  if (history->hashed) history->hash -= hash_chunks(shape, region);
  return true;
}

void ht_end_change(Shape* shape, Rect region) {
  History* history = history_of(shape);
  if (ht_rect_is_empty(region)) return;
  if (history->hashed) history->hash += hash_chunks(shape, region);
  history->current = NULL;
  history->revision++;
}

// ---- Versions

static bool is_cropped(const Shape* shape) {
  return shape->kind == HT_MASK && ht_mask_is_cropped((const Mask*)shape);
}

Version* ht_shape_version(Shape* shape) {
  History* history = history_of(shape);
  if (!history->current) {
    Version *older = history->newest, *made = ht_allocate(1, sizeof(Version));
    if (!made) return NULL;
    *made = (Version){.shape = ht_retain(shape),
                      .older = older,
                      .serial = older ? older->serial + 1 : 0,
                      .cropped = is_cropped(shape)};
    if (older) older->newer = made;
    history->newest = history->current = made;
  }
  history->current->references++;
  return history->current;
}

void ht_version_release(Version* version) {
  if (!version || --version->references > 0) return;
  Shape* shape = version->shape;
  History* history = history_of(shape);
  Version* older = version->older;
  // The version before inherits the copies of the chunks that it has none of.
  for (SavedChunk *saved = version->chunks, *next; saved; saved = next) {
    next = saved->next;
    if (older && (!saved->older || saved->older->owner != older)) {
      saved->owner = older;
      saved->next = older->chunks;
      older->chunks = saved;
      continue;
    }
    if (saved->older) saved->older->newer = saved->newer;
    *(saved->newer ? &saved->newer->older : history->saved + chunk_index(shape, saved->x, saved->y)) =
        saved->older;
    ht_release(saved);
  }
  if (older) older->newer = version->newer;
  *(version->newer ? &version->newer->older : &history->newest) = older;
  if (history->current == version) history->current = NULL;
  if (!history->newest) {
    ht_release((void*)history->saved);
    history->saved = NULL;
    if (shape->kind == HT_MASK) ht_mask_free_spare((Mask*)shape);
  }
  ht_release(version);
  ht_shape_release(shape);
}

// Whether a copy, which belongs to this version or a later one, is what its chunk held at this version, and
// the shape holds something else now.
static bool needs_restoring(const Version* version, const SavedChunk* saved) {
  if (saved->older && saved->older->owner->serial >= version->serial) return false;
  Chunk now;
  read_chunk(version->shape, saved->x, saved->y, &now);
  uint64_t different = 0;
  for (int i = 0; i < CHUNK_ROWS; i++) different |= now.rows[i] ^ saved->contents.rows[i];
  return different;
}

bool ht_version_prepare(Version* version) {
  if (history_of(version->shape)->current == version) return true;
  for (const Version* later = version; later; later = later->newer) {
    for (const SavedChunk* saved = later->chunks; saved; saved = saved->next) {
      if (needs_restoring(version, saved) && !save_chunk(version->shape, saved->x, saved->y)) return false;
    }
  }
  return true;
}

bool ht_version_apply(Version* version) {
  Shape* shape = version->shape;
  History* history = history_of(shape);
  if (history->current == version) return false;
  // A mask with two different versions has been edited, so it has a whole bitmap, in use or spare.
  if (shape->kind == HT_MASK) ht_mask_use_layout((Mask*)shape, false);
  bool changed = false;
  for (const Version* later = version; later; later = later->newer) {
    for (const SavedChunk* saved = later->chunks; saved; saved = saved->next) {
      if (!needs_restoring(version, saved)) continue;
      HT_ASSERT(history->saved &&
                history->saved[chunk_index(shape, saved->x, saved->y)]->owner == history->newest);
      Rect first = {saved->x, saved->y, saved->x + 1, saved->y + 1};
      ht_begin_change(shape, first);
      write_chunk(shape, saved);
      ht_end_change(shape, first);
      changed = true;
    }
  }
  if (version->cropped) ht_mask_use_layout((Mask*)shape, true);
  history->current = version;
  return changed;
}

#ifdef HT_CHECKED
void ht_validate_history(const Shape* shape) {
  const History* history = history_of(shape);
  HT_ASSERT(!history->hashed || history->hash == hash_all(shape));
  HT_ASSERT(history->newest ? !history->newest->newer : !history->current && !history->saved);
  for (const Version* version = history->newest; version; version = version->older) {
    HT_ASSERT(version->shape == shape && version->references > 0);
    HT_ASSERT(!version->older ||
              (version->older->newer == version && version->older->serial < version->serial));
    for (const SavedChunk* saved = version->chunks; saved; saved = saved->next) {
      HT_ASSERT(saved->owner == version && (!saved->older || saved->older->owner->serial < version->serial));
      HT_ASSERT((saved->newer ? saved->newer->older
                              : history->saved[chunk_index(shape, saved->x, saved->y)]) == saved);
      const Version* current = history->current;
      HT_ASSERT(!current || version->serial < current->serial || !needs_restoring(current, saved));
    }
  }
}
#endif
