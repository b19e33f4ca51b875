// Builds the envelope by inserting one edge at a time. A line is kept as the vector whose dot product with a
// direction is the inverse of its distance that way, so comparing and crossing lines needs no division.
#include "world/lookups/horizon.h"

#include "hittest.h"

// The horizon starts as this many sectors, so that none is wide and no insertion updates many buckets.
enum { FIRST_SECTORS = 16, BUCKETS_PER_QUADRANT = HT_HORIZON_BUCKETS / 4 };

// The "diamond angle": it rises with the true angle, and needs no trigonometry.
HT_INLINE double angle_of(Vec direction) {
  double share = direction.x / (fabs(direction.x) + fabs(direction.y));
  return direction.y >= 0 ? 1 - share : 3 + share;
}

bool ht_horizon_step(Horizon* horizon) {
  if (++horizon->work > HT_MAX_LIGHT_WORK) horizon->status = HT_TOO_DETAILED;
  return horizon->status == HT_OK;
}

static bool make_room(Horizon* horizon, uint32_t more) {
  horizon->sectors->count = horizon->count * sizeof(Sector); // what growing must keep
  if (horizon->count > 2 * HT_MAX_LIGHT_POINTS)
    horizon->status = HT_TOO_DETAILED;
  else if (!ht_array_reserve(horizon->sectors, (horizon->count + more) * sizeof(Sector), 1))
    horizon->status = HT_OUT_OF_MEMORY;
  horizon->list = horizon->sectors->items;
  return horizon->status == HT_OK;
}

HT_INLINE bool has_room(Horizon* horizon, uint32_t more) {
  return ((horizon->count + more) * sizeof(Sector) <= horizon->sectors->capacity &&
          horizon->count <= 2 * HT_MAX_LIGHT_POINTS) ||
         make_room(horizon, more);
}

void ht_horizon_begin(Horizon* horizon, Array* sectors, double sliver) {
  *horizon = (Horizon){.sectors = sectors, .sliver = sliver};
  if (!make_room(horizon, FIRST_SECTORS + 1)) return;
  for (uint32_t i = 0; i <= FIRST_SECTORS; i++) {
    double angle = i * (4.0 / FIRST_SECTORS), x = fabs(angle - 2) - 1, y = 1 - fabs(x);
    horizon->list[horizon->count++] =
        (Sector){.direction = {x, angle > 2 ? -y : y}, .angle = angle, .next = i + 1};
  }
  for (uint32_t i = 0; i <= HT_HORIZON_BUCKETS; i++)
    horizon->bucket[i] = i / (HT_HORIZON_BUCKETS / FIRST_SECTORS);
}

// The sector that holds an angle.
HT_INLINE uint32_t find(Horizon* horizon, double angle) {
  const Sector* list = horizon->list;
  uint32_t at = horizon->bucket[(int)(angle * BUCKETS_PER_QUADRANT)];
  for (; !ht_is_last_sector(list + at) && list[list[at].next].angle <= angle; horizon->work++)
    at = list[at].next;
  return at;
}

// Cuts a sector in two at an angle inside it, and returns the second part. There must be room.
static uint32_t split(Horizon* horizon, uint32_t at, Vec direction, double angle) {
  Sector* sector = horizon->list + at;
  uint32_t added = horizon->count++;
  double end = horizon->list[sector->next].angle * BUCKETS_PER_QUADRANT;
  HT_ASSERT(sector->angle < angle && angle < horizon->list[sector->next].angle);
  horizon->list[added] =
      (Sector){.direction = direction, .line = sector->line, .angle = angle, .next = sector->next};
  sector->next = added;
  for (int i = (int)ceil(angle * BUCKETS_PER_QUADRANT); i < end; i++) horizon->bucket[i] = added;
  return added;
}

void ht_horizon_add(Horizon* horizon, Vec from, Vec to, Vec line) {
  double start = angle_of(from), last = angle_of(to);
  // A range that seems to run a little backwards has no width. Any other goes on past the end of the turn.
  if (start >= last && start - last < 1) return;
  if (last - start > 3) return;
  bool wraps = start > last;
  for (uint32_t at = find(horizon, start); ht_horizon_step(horizon) && has_room(horizon, 3);) {
    if (ht_is_last_sector(horizon->list + at)) {
      if (!wraps) return;
      at = 0, start = 0, wraps = false;
    }
    const Sector *sector = horizon->list + at, *next = horizon->list + sector->next;
    if (!wraps && sector->angle >= last) return;
    // The part of this sector that the line covers, and how much nearer the line is at each end of that.
    Vec first = sector->angle < start ? from : sector->direction, second = next->direction;
    double low = ht_max(sector->angle, start), high = next->angle;
    if (!wraps && last < high) second = to, high = last;
    Vec nearer = line - sector->line;
    bool wins_first = ht_dot(nearer, first) > 0, wins_second = ht_dot(nearer, second) > 0;
    if (wins_first != wins_second) {
      Vec crossing = ht_perpendicular(wins_first ? nearer : -nearer);
      double angle = angle_of(crossing);
      // Rounding may put the crossing just outside, and so across the start of the turn.
      if (fabs(angle - low) > 2) angle = angle < low ? high : low;
      if (wins_first && angle < high) second = crossing, high = angle;
      if (wins_second && angle > low) first = crossing, low = angle;
    }
    uint32_t after = sector->next;
    if ((wins_first || wins_second) && low < high) {
      if (low > sector->angle) at = split(horizon, at, first, low);
      if (high < next->angle) split(horizon, at, second, high);
      horizon->list[at].line = line;
    }
    at = after;
  }
}

HT_INLINE bool is_within(Vec line, Vec direction, double squared) {
  double inverse = ht_dot(line, direction);
  return ht_dot(direction, direction) <= squared * inverse * inverse;
}

bool ht_horizon_hides(Horizon* horizon, Vec from, Vec to, double squared) {
  double start = angle_of(from), last = angle_of(to);
  bool wraps = start - last > 1;
  for (const Sector* sector = horizon->list + find(horizon, start);; horizon->work++) {
    if (ht_is_last_sector(sector)) {
      if (!wraps) return true;
      sector = horizon->list, wraps = false;
    }
    if (!wraps && sector->angle > last) return true;
    const Sector* next = horizon->list + sector->next;
    // A line is farthest at one end of its sector.
    if (next->angle - sector->angle >= horizon->sliver &&
        !(is_within(sector->line, sector->direction, squared) &&
          is_within(sector->line, next->direction, squared)))
      return false;
    sector = next;
  }
}
