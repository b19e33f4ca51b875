// A world's data, and how to read a body from it. bodies/ changes it, step/ finds its pairs, lookups/ asks
// it, and movement/ moves bodies through it.
#pragma once

#include "base/tree.h"
#include "hittest.h"
#include "shapes/nodes.h"
#include "world/broad_phase/broad_phase.h"

static const uint32_t HT_NO_BODY = UINT32_MAX, HT_NO_TRAIL = UINT32_MAX;

// Ids wait before they are reused, so there can be more of them than bodies.
enum { HT_MAX_IDS = 3 * HT_MAX_BODIES };

// A body's flags. The low bits are the user's options, from the public header.
enum {
  HT_OPTIONS = 0xff,
  HT_LIVE = 1 << 8, // the id is in use

  // Each of these two is shifted left by a set's number.
  HT_MEMBER = 1 << 9, // the body is in that set: it is enabled, and has an extent
  HT_DIRTY = 1 << 11, // it is on that set's dirty list, and its place in the tree is stale

  // The next step has work to do for the body, which is on the world's `pending` list.
  HT_PENDING = 1 << 13,
  HT_ADDED = 1 << 14,    // since the last step
  HT_DISABLED = 1 << 15, // at some time since the last step, so its pairs end even if they are found again
  HT_REMOVED = 1 << 16,  // since the last step, whose pairs may name it, so its id is not yet free

  // Which of its extras differ from the defaults, for loops that read no records.
  HT_ONE_WAY = 1 << 19,
  HT_WEIGHTED = 1 << 20,
  HT_GROUPED = 1 << 21,

  HT_LEDGE = 1 << 22,  // it is one-way, or a grid with one-way tiles: see bodies/ledges.h
  HT_LISTED = 1 << 23, // an ignore list may name it: see bodies/move_filter.h

  HT_RESTLESS = 1 << 24, // it has changed lately, and not just by being added: see state/backdrop.c

  // Set only during a call.
  HT_IGNORED = 1 << 17, // the filter hides it
  HT_MARKED = 1 << 18,  // for any algorithm that must note which bodies it has seen
};

enum { HT_MOVING_SET, HT_STATIC_SET };

// What the broad and narrow phases read of every body, beside its position.
typedef struct {
  double radius;  // of a circle about the body's position; NaN for any other shape
  uint32_t layer; // the body's own, and those of its tiles if it is a grid
  uint32_t collides_with;
} Proxy;

// Four fields of a Body share one word. The ledge clock gains two for each move that follows a ledge's, so
// its bits last a year at 500 such moves a frame.
enum { HT_SLOT_BITS = 21, HT_CLOCK_BITS = 41 };
_Static_assert(HT_MAX_BODIES < 1 << HT_SLOT_BITS, "a slot for every body");

// The rest of a body.
typedef struct {
  Vec x_axis, y_axis;                     // its transform, less the position
  double rotation;                        // as it was given, or NaN if a matrix was
  double turn;                            // of a turning body, since its sweep started; else 0
  Vec ground_position;                    // where its ground was at the end of this body's last move
  uint64_t saw_ledges_at : HT_CLOCK_BITS; // see bodies/ledges.h
  uint64_t slot : HT_SLOT_BITS; // its place in its set's tree; stale unless the tree has this id there
  bool carried : 1;             // its ground has carried it: see movement/
  bool has_move_layers : 1;     // its last move had layers other than its `collides_with`
  Shape* shape;
  uint32_t trail;  // see bodies/trail.h
  uint32_t ground; // what it stands on, or HT_NO_BODY. `carried` and `ground_position` count only with one
  uint32_t layer;
  uint32_t index;                    // in its set's members; for a free id, the next one in the queue
  int16_t one_way[2];                // a unit direction times INT16_MAX, or zeros
  uint32_t move_layers, ignore_list; // the filter of its last own move: see bodies/move_filter.h
} Body;

// The properties that most bodies leave at their defaults. A world stores none until a body needs one.
typedef struct {
  Vec scale;     // negative for a flip, or NaN if a matrix was given
  Vec one_way;   // as the game gave it, or zeros
  double weight; // above zero, and perhaps infinite
  double group;  // a whole number; 0 is no group
  // For a ledge: the time of its latest changes, or 0, and its pose before them. See bodies/ledges.h.
  uint64_t moved_at;
  Matrix former;
} Extras;

enum { HT_MOST_RARE = 32 };

// The moving or the static bodies, indexed for lookups. A body that changes goes on the dirty list, which
// lookups scan until they have brought the tree up to date: see bodies/walk.c.
typedef struct {
  uint32_t *members, *dirty; // ids
  uint32_t count, dirty_count;
  Tree tree;
  uint32_t layers;        // the union of all layers that its members have ever had
  uint32_t clean_count;   // members whose place in the tree is still right
  uint32_t strayed_count; // dirty bodies, at the front of the list, that could not be refitted
  uint32_t refit_credit;  // scans of the other dirty bodies since the last refit
  uint64_t scan_cost;     // since the tree was built, in scans of one body
  // The few members that have a layer in `rare_layers`, and perhaps bodies that have since left.
  uint32_t rare[HT_MOST_RARE], rare_count, rare_layers;
  uint32_t census_credit; // walks that the list could not serve, since it was made
} BodySet;

typedef HtPair BodyPair;

typedef struct HtWorld {
  // These arrays are indexed by id, and share one block. What a step reads of every body lies apart from the
  // rest, to keep it in cache.
  Vec* position;
  Vec* start;     // where a body's sweep starts: its position at the last step or teleport
  Bounds* extent; // relative to its position
  Proxy* proxy;
  Body* body;
  Extras* extras; // a block of its own, or NULL while all have the defaults
  uint32_t* flags;
  uint32_t* pending; // ids
  uint32_t* nearby;  // working memory of a move: the ids of the bodies that can block it
  uint32_t ids;      // the arrays are filled in up to here
  uint32_t issued;   // every id that has been given out is below this. A restore may lower it
  uint32_t capacity; // of the arrays
  uint32_t size;     // live bodies
  uint32_t pending_count;
  uint32_t fast_count;                    // of bodies that are fast or turning
  uint32_t weighted_count, grouped_count; // of bodies with HT_WEIGHTED, and with HT_GROUPED
  Array trails;                           // see bodies/trail.h
  uint32_t trail_uses;  // entries made since the last step, including any that have been dropped
  uint64_t ledge_clock; // see bodies/ledges.h
  Array ignore_lists;   // of words: see bodies/move_filter.h
  uint32_t newest_ignore_list;
  BodySet sets[2];
  bool touching;
  Vec up; // the default of every move: of any length, or zero for a view from above

  // Free ids wait in a queue. The first `reusable_count` of them have been free for a step.
  uint32_t first_free, last_free, free_count, reusable_count;

  // A step fills the spare pairs and swaps them in, so a step that fails changes nothing.
  Array pairs, old_pairs, spare_pairs; // of BodyPair: those of fast bodies first, by time
  Array impacts;                       // of Impact: one for each pair of a fast body
  Array table, events;                 // see step/events.c
  bool table_ready, events_ready;

  // Working memory of a step.
  Array fast_pairs, fast_impacts; // of BodyPair and of Impact, side by side and not yet in order
  Array thin_pairs;    // of Proposal: those that are swept after the broad phase, as they need lookups
  Array jumps, blades; // see step/jumps.c and step/blades.c
  BroadPhase broad;

  // See state/backdrop.h. A body's bit is set while the body is as the backdrop has it.
  struct Backdrop* backdrop;
  Array resting; // of uint64_t

  // Bytes of working memory, which any call may overwrite. Even a walk may overwrite `scratch`.
  Array scratch, found;
  Array crowd_bodies, crowd_pairs; // for movement/crowd
} World;

// NULL when memory is out.
World* ht_world(bool touching, Vec up);
void ht_world_free(World* world);

// Makes the arrays hold `capacity` ids. False when memory is out.
bool ht_world_reserve(World* world, uint32_t capacity);

// Allocates the extras, if the world has none yet. It must succeed before a body gets extras other than the
// defaults.
bool ht_world_keep_extras(World* world);

// Initialises the arrays for one more id, as an id that has no body. The arrays must have room.
void ht_world_open_id(World* world);

#ifdef HT_CHECKED
void ht_validate_world(const World* world);
#endif

HT_INLINE bool ht_is_body(const World* world, uint32_t id) {
  return id < world->ids && (world->flags[id] & HT_LIVE);
}

// For an array of uint64_t. The bits past its end are clear.
HT_INLINE bool ht_has_bit(const Array* bits, uint32_t index) {
  return index / 64 < bits->count && (((const uint64_t*)bits->items)[index / 64] >> index % 64 & 1);
}

// The first id from `id` on that is not resting. It may be past the last.
HT_INLINE uint32_t ht_next_awake(const World* world, uint32_t id) {
  for (; id / 64 < world->resting.count; id = (id | 63) + 1) {
    uint64_t awake = ~((const uint64_t*)world->resting.items)[id / 64] >> id % 64;
    if (awake) return id + (uint32_t)__builtin_ctzll(awake);
  }
  return id;
}

static inline uint32_t ht_resting_count(const World* world) {
  const uint64_t* words = world->resting.items;
  uint32_t count = 0;
  for (uint32_t i = 0; i < world->resting.count; i++) count += (uint32_t)__builtin_popcountll(words[i]);
  return count;
}

// Every change to what is stored of a static body must call this, as those in bodies/ do.
HT_INLINE void ht_wake(World* world, uint32_t id) {
  if (id / 64 < world->resting.count) ((uint64_t*)world->resting.items)[id / 64] &= ~((uint64_t)1 << id % 64);
  if (!(world->flags[id] & HT_ADDED)) world->flags[id] |= HT_RESTLESS;
}

// The set that a body with these flags joins.
HT_INLINE int ht_set_for(uint32_t flags) { return flags & HT_STATIC ? HT_STATIC_SET : HT_MOVING_SET; }

HT_INLINE bool ht_is_fast(const World* world, uint32_t id) {
  return world->flags[id] & (HT_FAST | HT_TURNING);
}

// From where a body's sweep starts to where the body is.
HT_INLINE Vec ht_sweep_move(const World* world, uint32_t id) {
  return world->position[id] - world->start[id];
}

// Whether a body has neither turned nor bent its way since its sweep started. Its bounds can then be cast
// along its move.
HT_INLINE bool ht_moves_straight(const World* world, uint32_t id) {
  return world->body[id].trail == HT_NO_TRAIL && world->body[id].turn == 0;
}

// Whether a body has moved or turned since its sweep started.
static inline bool ht_has_moved(const World* world, uint32_t id) {
  return !ht_both(world->position[id] == world->start[id]) || !ht_moves_straight(world, id);
}

// Whether the next step sweeps all of a body's pairs. A static body that stands still must cost nothing, fast
// or not.
HT_INLINE bool ht_is_swept(const World* world, uint32_t id) {
  return ht_is_fast(world, id) && (!(world->flags[id] & HT_STATIC) || ht_has_moved(world, id));
}

static const Extras HT_DEFAULT_EXTRAS = {.scale = {1, 1}, .weight = 1};

HT_INLINE const Extras* ht_extras(const World* world, uint32_t id) {
  return world->extras ? world->extras + id : &HT_DEFAULT_EXTRAS;
}

HT_INLINE double ht_weight(const World* world, uint32_t id) {
  return world->weighted_count > 0 ? world->extras[id].weight : 1;
}

// Bodies of one group never pair, block, shove or part each other.
HT_INLINE bool ht_same_group(const World* world, uint32_t a, uint32_t b) {
  return world->grouped_count > 0 && (world->flags[a] & world->flags[b] & HT_GROUPED) &&
         world->extras[a].group == world->extras[b].group;
}

HT_INLINE Matrix ht_body_matrix(const World* world, uint32_t id) {
  const Body* body = world->body + id;
  return ht_matrix(body->x_axis, body->y_axis, world->position[id]);
}

// If the body is a grid with tiles, the result points to `filter`, whose defaults this fills in.
HT_INLINE Posed ht_body_posed(const World* world, uint32_t id, TileFilter* filter) {
  const Body* body = world->body + id;
  bool tiled = filter && body->shape->kind == HT_GRID && ((const Grid*)body->shape)->tile_count > 0;
  if (tiled) {
    filter->default_layer = body->layer;
    filter->default_sensor = world->flags[id] & HT_SENSOR;
  }
  return (Posed){.shape = body->shape, .matrix = ht_body_matrix(world, id), .filter = tiled ? filter : NULL};
}

// Whether a body with this shape is a ledge, whatever its options.
static inline bool ht_has_one_way_tiles(const Shape* shape) {
  return shape->kind == HT_GRID && (((const Grid*)shape)->options & HT_TILE_ONE_WAY);
}

HT_INLINE bool ht_layers_meet(const Proxy* a, const Proxy* b) {
  return (a->layer & b->collides_with) && (b->layer & a->collides_with);
}

// False for a body that is empty or scaled to nothing.
HT_INLINE bool ht_has_extent(const World* world, uint32_t id) {
  return world->extent[id][0] <= world->extent[id][2];
}

// The bounds of a body with this position and extent.
HT_INLINE Bounds ht_bounds_at(Vec position, Bounds extent) {
  F32x4 rounded = ht_narrow_twice(position);
  return ht_round_out(rounded + extent, ht_abs4(rounded));
}

HT_INLINE Bounds ht_body_bounds(const World* world, uint32_t id) {
  return ht_bounds_at(world->position[id], world->extent[id]);
}
