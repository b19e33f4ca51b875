// Decides when a world needs a new backdrop, and makes it.
#include "world/state/backdrop.h"

#include "world/state/checksum.h"
#include "world/state/layout.h"
#include "world/state/state.h"

// A new backdrop is made when it would spare snapshots this many records, and one more for every
// IDS_PER_RECORD ids. Checked builds make one sooner, so that the small worlds of tests have backdrops too.
#ifdef HT_CHECKED
enum { LEAST_RECORDS = 1, IDS_PER_RECORD = 32 };
#else
enum { LEAST_RECORDS = 64, IDS_PER_RECORD = 32 };
#endif

// A step changes a pending body, and the removal of any body may change an ignore list.
static bool can_rest(const World* world, uint32_t id) {
  return (world->flags[id] & (HT_LIVE | HT_STATIC | HT_PENDING)) == (HT_LIVE | HT_STATIC) &&
         world->body[id].ignore_list == 0;
}

static const BackdropEntry* entry_of(const Backdrop* backdrop, uint32_t id) {
  const BackdropEntry* entries = backdrop->entries.items;
  return id < backdrop->entries.count && entries[id].offset != HT_NO_BODY ? entries + id : NULL;
}

static Shape* shape_of(const Backdrop* backdrop, const BackdropEntry* entry) {
  return (
      (Shape**)backdrop->shapes.items)[ht_record_shape((uint8_t*)backdrop->records.items + entry->offset)];
}

// Whether many bodies that could rest do not, or many in the backdrop are gone. Bodies that keep changing, as
// in a level that scrolls, would spoil a new backdrop at once, and do not count.
static bool is_stale(World* world) {
  const Backdrop* backdrop = world->backdrop;
  uint32_t resting = ht_resting_count(world), stale = 0,
           most = LEAST_RECORDS + world->issued / IDS_PER_RECORD;
  if (world->sets[HT_STATIC_SET].count <= resting + most && (!backdrop || backdrop->count <= resting + most))
    return false;
  for (uint32_t id = ht_next_awake(world, 0); id < world->issued; id = ht_next_awake(world, id + 1)) {
    bool restless = backdrop && (world->flags[id] & HT_RESTLESS);
    bool gone = backdrop && entry_of(backdrop, id) && !(world->flags[id] & HT_STATIC);
    stale += gone || (can_rest(world, id) && !restless);
    world->flags[id] &= ~HT_RESTLESS;
  }
  return stale > most;
}

// A hash table of the shapes that a backdrop has listed so far, with linear probing.
typedef struct {
  const Shape* shape;
  uint64_t factor;         // of its records' hashes in a checksum, unless it is editable
  uint32_t name, editable; // its indices among the backdrop's shapes and editables
} Slot;

// NULL when memory is out.
static const Slot* list_shape(Backdrop* backdrop, Slot* slots, int bits, Shape* shape) {
  uint32_t at = (uint32_t)(uintptr_t)shape * 0x9E3779B1U >> (32 - bits);
  while (slots[at].shape && slots[at].shape != shape) at = (at + 1) & ((1U << bits) - 1);
  if (slots[at].shape) return slots + at;
  slots[at] = (Slot){.shape = shape, .name = backdrop->shapes.count, .editable = backdrop->editables.count};
  Shape** place = ht_array_push(&backdrop->shapes, sizeof(Shape*));
  if (!place) return NULL;
  *place = ht_retain(shape);
  if (shape->traits & HT_EDITABLE) {
    EditableShape* editable = ht_array_push(&backdrop->editables, sizeof(EditableShape));
    if (!editable) return NULL;
    *editable = (EditableShape){.shape = shape, .first_user = HT_NO_BODY};
  } else {
    slots[at].factor = ht_shape_factor(shape);
  }
  return slots + at;
}

static bool add_record(Backdrop* backdrop, const World* world, uint32_t id, const Slot* slot) {
  Array* records = &backdrop->records;
  if (!slot || !ht_array_reserve(records, (size_t)records->count + LONGEST_RECORD, 1)) return false;
  uint8_t* record = (uint8_t*)records->items + records->count;
  uint32_t length = ht_write_resting_record(record, world, id, slot->name);
  BackdropEntry* entry = (BackdropEntry*)backdrop->entries.items + id;
  *entry = (BackdropEntry){.hash = ht_hash_record(record, length, id), .offset = records->count};
  records->count += length;
  backdrop->count++;
  backdrop->fixed_sum += entry->hash * slot->factor;
  if (slot->shape->traits & HT_EDITABLE) {
    EditableShape* editable = (EditableShape*)backdrop->editables.items + slot->editable;
    editable->hashes += entry->hash;
    entry->next_user = editable->first_user;
    editable->first_user = id;
  }
  return true;
}

static bool fill(Backdrop* backdrop, const World* world) {
  uint32_t runs = 1; // of ids with one shape, which are at least as many as the shapes
  for (uint32_t id = 1; id < world->issued; id++) runs += world->body[id].shape != world->body[id - 1].shape;
  int bits = 32 - __builtin_clz(runs + runs / 2);
  Slot* slots = ht_allocate_zeroed((size_t)1 << bits, sizeof(Slot));
  bool done = slots && ht_array_reserve(&backdrop->entries, world->issued, sizeof(BackdropEntry));
  for (uint32_t id = 0; done && id < world->issued; id++) {
    ((BackdropEntry*)backdrop->entries.items)[backdrop->entries.count++] =
        (BackdropEntry){.offset = HT_NO_BODY};
    if (can_rest(world, id))
      done = add_record(backdrop, world, id,
                        list_shape(backdrop, slots, bits, ht_original(world->body[id].shape)));
  }
  ht_release(slots);
  return done;
}

// Gives the world a new backdrop, with one reference. False when memory is out.
static bool renew(World* world) {
  Backdrop* backdrop = ht_allocate_zeroed(1, sizeof(Backdrop));
  if (!backdrop) return false;
  backdrop->references = 1;
  uint32_t size = world->issued / 64 + 1;
  if (!fill(backdrop, world) || !ht_array_reserve(&world->resting, size, sizeof(uint64_t))) {
    ht_release_backdrop(backdrop);
    return false;
  }
  ht_use_backdrop(world, backdrop);
  uint64_t* words = memset(world->resting.items, 0, size * sizeof(uint64_t));
  world->resting.count = size;
  for (uint32_t id = 0; id < world->issued; id++) words[id / 64] |= (uint64_t)can_rest(world, id) << id % 64;
  return true;
}

#ifdef HT_CHECKED
// Every change to a resting body must have woken it.
static void check_resting(const World* world) {
  for (uint32_t id = 0; id < world->ids; id++) {
    if (!ht_has_bit(&world->resting, id)) continue;
    const BackdropEntry* entry = entry_of(world->backdrop, id);
    HT_ASSERT(entry && can_rest(world, id) &&
              shape_of(world->backdrop, entry) == ht_original(world->body[id].shape));
    uint8_t record[LONGEST_RECORD];
    HT_ASSERT(ht_hash_record(record, ht_write_resting_record(record, world, id, 0), id) == entry->hash);
  }
}
#endif

bool ht_hold_backdrop(World* world, Backdrop** held) {
#ifdef HT_CHECKED
  check_resting(world);
#endif
  if (is_stale(world)) {
    if (!renew(world)) return false;
  } else if (world->backdrop) {
    HT_FAST_PATH("backdrop");
    world->backdrop->references++;
  }
  *held = world->backdrop;
  return true;
}

void ht_release_backdrop(Backdrop* backdrop) {
  if (!backdrop || --backdrop->references > 0) return;
  if (backdrop->world) ht_use_backdrop(backdrop->world, NULL);
  ht_release_shapes(&backdrop->shapes);
  ht_array_free(&backdrop->records);
  ht_array_free(&backdrop->entries);
  ht_array_free(&backdrop->editables);
  ht_release(backdrop);
}

void ht_use_backdrop(World* world, Backdrop* backdrop) {
  if (world->backdrop == backdrop) return;
  if (world->backdrop) world->backdrop->world = NULL;
  if (backdrop) backdrop->world = world;
  world->backdrop = backdrop;
  world->resting.count = 0;
}

void ht_each_resting_editable(const World* world, void (*visit)(Shape* editable, void* context),
                              void* context) {
  const Backdrop* backdrop = world->backdrop;
  for (uint32_t i = 0; backdrop && i < backdrop->editables.count; i++) {
    const EditableShape* editable = (const EditableShape*)backdrop->editables.items + i;
    uint32_t id = editable->first_user;
    while (id != HT_NO_BODY && !ht_has_bit(&world->resting, id))
      id = ((const BackdropEntry*)backdrop->entries.items)[id].next_user;
    if (id != HT_NO_BODY) ht_each_editable(editable->shape, visit, context);
  }
}

uint64_t ht_resting_sum(const World* world) {
  const Backdrop* backdrop = world->backdrop;
  if (!backdrop) return 0;
  uint64_t sum = backdrop->fixed_sum;
  for (uint32_t i = 0; i < backdrop->editables.count; i++) {
    const EditableShape* editable = (const EditableShape*)backdrop->editables.items + i;
    sum += editable->hashes * ht_shape_factor(editable->shape);
  }
  for (uint32_t id = ht_next_awake(world, 0); id < backdrop->entries.count;
       id = ht_next_awake(world, id + 1)) {
    const BackdropEntry* entry = entry_of(backdrop, id);
    if (entry) sum -= entry->hash * ht_shape_factor(shape_of(backdrop, entry));
  }
  return sum;
}
