// Takes and restores snapshots.
#include "world/state/snapshot.h"

#include <string.h>

#include "bytes/stream.h"
#include "shapes/hash.h"
#include "shapes/history.h"
#include "world/state/backdrop.h"
#include "world/state/state.h"

// Bodies mostly share a few shapes. A direct-mapped cache finds those again; a shape that it has lost is
// merely listed twice.
enum { RECENT_SHAPES = 64 };

// The new snapshot's shapes and versions go after the old one's, which it needs until nothing can fail. From
// frame to frame the shapes are mostly the same, so those that the two lists start with are kept where they
// are.
typedef struct {
  Snapshot* snapshot;
  uint32_t old_shapes, old_versions;
  uint32_t count, kept; // of the new shapes
  bool failed;
  struct {
    const Shape* shape;
    uint32_t index;
  } recent[RECENT_SHAPES];
} Taking;

static void add_version(Shape* editable, void* context) {
  Taking* taking = context;
  Version* version = taking->failed ? NULL : ht_shape_version(editable);
  Version** place = version ? ht_array_push(&taking->snapshot->versions, sizeof(Version*)) : NULL;
  if (place) {
    *place = version;
  } else {
    ht_version_release(version);
    taking->failed = true;
  }
}

// Whether the next shape is where the old snapshot has it.
HT_INLINE bool is_kept(const Taking* taking, const Shape* shape) {
  return taking->count == taking->kept && taking->count < taking->old_shapes &&
         ((Shape**)taking->snapshot->shapes.items)[taking->count] == shape;
}

HT_NOINLINE static uint32_t list_shape(Taking* taking, Shape* shape) {
  if (is_kept(taking, shape)) {
    taking->kept++;
  } else {
    Shape** place = ht_array_push(&taking->snapshot->shapes, sizeof(Shape*));
    if (place) *place = ht_retain(shape);
    taking->failed |= !place;
  }
  if (shape->kind != HT_CONVEX) ht_each_editable(shape, add_version, taking);
  return taking->count++;
}

static uint32_t add_shape(Shape* shape, void* context) {
  Taking* taking = context;
  uint32_t slot = (uint32_t)(uintptr_t)shape * 0x9E3779B1U >> 26;
  if (taking->recent[slot].shape == shape) return taking->recent[slot].index;
  taking->recent[slot].shape = shape;
  taking->recent[slot].index = taking->count;
  // Shapes are seldom in the cache, and one that is kept and has nothing to edit need not be read.
  if (taking->old_versions > 0 || !is_kept(taking, shape)) return list_shape(taking, ht_original(shape));
  taking->kept++;
  return taking->count++;
}

static void release_version(void* version) { ht_version_release(version); }
static void release_shape(void* shape) { ht_shape_release(shape); }

// Releases the pointers from `first` up to `end`, and closes the gap.
static void drop(Array* array, uint32_t first, uint32_t end, void (*release)(void*)) {
  if (first == end) return;
  void** items = array->items;
  for (uint32_t i = first; i < end; i++) release(items[i]);
  memmove(items + first, items + end, (array->count - end) * sizeof(void*));
  array->count -= end - first;
}

bool ht_take_snapshot(World* world, Snapshot* snapshot) {
  Array *shapes = &snapshot->shapes, *versions = &snapshot->versions;
  uint32_t old_shapes = shapes->count, old_versions = versions->count, length;
  Taking taking = {.snapshot = snapshot, .old_shapes = old_shapes, .old_versions = old_versions};
  Backdrop* backdrop;
  if (!ht_hold_backdrop(world, &backdrop)) return false;
  ht_each_resting_editable(world, add_version, &taking);
  const Writing writing = {.name = add_shape, .context = &taking, .with_told = true, .skips_resting = true};
  bool done = ht_write_state(world, &writing, &length) && !taking.failed &&
              ht_array_reserve(&snapshot->resting, world->resting.count, sizeof(uint64_t)) &&
              ht_array_reserve(&snapshot->state, length, 1) &&
              // Room for the next one beside this, so that overwriting it allocates nothing.
              ht_array_reserve(shapes, 2 * (size_t)taking.count, sizeof(Shape*)) &&
              ht_array_reserve(versions, 2 * (size_t)(versions->count - old_versions), sizeof(Version*));
  drop(versions, done ? 0 : old_versions, done ? old_versions : versions->count, release_version);
  drop(shapes, done ? taking.kept : old_shapes, done ? old_shapes : shapes->count, release_shape);
  ht_release_backdrop(done ? snapshot->backdrop : backdrop);
  if (!done) return false;
  snapshot->backdrop = backdrop;
  snapshot->resting.count = world->resting.count;
  if (backdrop)
    memcpy(snapshot->resting.items, world->resting.items, world->resting.count * sizeof(uint64_t));
  memcpy(snapshot->state.items, world->scratch.items, length);
  snapshot->state.count = length;
  return true;
}

void ht_snapshot_clear(Snapshot* snapshot) {
  drop(&snapshot->versions, 0, snapshot->versions.count, release_version);
  drop(&snapshot->shapes, 0, snapshot->shapes.count, release_shape);
  ht_release_backdrop(snapshot->backdrop);
  snapshot->backdrop = NULL;
  ht_array_free(&snapshot->resting);
  ht_array_free(&snapshot->state);
  ht_array_free(&snapshot->shapes);
  ht_array_free(&snapshot->versions);
}

bool ht_restore(World* world, const Snapshot* snapshot) {
  State state = {.bytes = snapshot->state.items,
                 .length = snapshot->state.count,
                 .shapes = snapshot->shapes,
                 .version = HT_FORMAT_VERSION,
                 .resting = snapshot->resting,
                 .backdrop = snapshot->backdrop};
  Version* const* versions = snapshot->versions.items;
  if (ht_reserve_state(world, &state) != HT_OK) return false;
  for (uint32_t i = 0; i < snapshot->versions.count; i++) {
    if (!ht_version_prepare(versions[i])) return false;
  }
  for (uint32_t i = 0; i < snapshot->versions.count; i++) ht_version_apply(versions[i]);
  Status status = ht_read_state(world, &state);
  HT_ASSERT(status == HT_OK);
  return true;
}
