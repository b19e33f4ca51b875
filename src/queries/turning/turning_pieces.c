// Conservative advancement along separating axes. Each step finds the axis that best separates the pieces,
// fixes it to one of them, and advances for as long as Taylor's theorem proves that no corner of the other
// gets across. Steps follow the motion along the axis rather than the speed, so they converge like Newton's
// method, and sliding or spinning in contact takes one.
#include "queries/turning/turning_pieces.h"

#include <stddef.h>

// In tolerances. A step aims at the depth STEP_DEPTH, and a depth over HIT_DEPTH is a hit. That is a little
// more than overlap tests allow, so that rounding cannot turn a start in touch into a hit. Where touching
// counts, the pieces are grown by TOUCH_MARGIN, which makes a gap of one tolerance a hit.
static const double STEP_DEPTH = 2, HIT_DEPTH = 1.25, TOUCH_MARGIN = 2.25;

// A hit is reported as much earlier as the pieces take to close this many tolerances, so they are still
// apart.
static const double BACK_OFF = 6;

// Pieces that stay within HT_TURNING_GAP for MAX_CLOSE_STEPS steps on end count as hit, and so do any after
// MAX_STEPS. That takes a contact which lasts although no point rests, such as a corner that two turns lead
// along a straight wall.
enum { MAX_CLOSE_STEPS = 1 << 15, MAX_STEPS = 1 << 21 };

// An axis, fixed to one of the pieces, and how far apart they are along it.
typedef struct {
  Vec normal;      // out of that piece, in its coordinates
  double gap;      // negative if they overlap along it
  double second;   // of a face: the gap along the next best one
  double level;    // how far the piece's core reaches along the normal
  int side;        // which piece
  Feature feature; // HT_FACE, or HT_CURVE for an axis through two corners
  bool in_hole;    // the piece is a ring, the other is inside it, and the normal points at its centre
} Axis;

// The pieces at one time.
typedef struct {
  RelativeMotion motion;
  const Piece* pieces;
  bool round; // either piece has a radius
  View views[2];
  Vec seen[2][HT_PIECE_POINTS]; // the other piece's points, in each side's coordinates
  double radius;                // what the gap between the cores is reduced by
  double hole;                  // as in the Minkowski difference
} Scene;

HT_INLINE double lowest(const Vec* points, int count, Vec normal) {
  double least = ht_dot(normal, points[0]);
  for (int i = 1; i < count; i++) least = ht_min(least, ht_dot(normal, points[i]));
  return least;
}

HT_INLINE int lowest_point(const Vec* points, int count, Vec normal) {
  int found = 0;
  for (int i = 1; i < count; i++) found = ht_dot(normal, points[i] - points[found]) < 0 ? i : found;
  return found;
}

// The separating axis test. Leaves out faces whose normal is opposite to that of `last`, unless it is NULL:
// pieces with no thickness that get to each other's far side have crossed.
HT_INLINE Axis face_axis(const Scene* scene, const Axis* last) {
  double best = -INFINITY, second = -INFINITY;
  int best_side = 0, best_face = 0;
  for (int side = 1; side >= 0; side--) {
    const Piece* own = scene->pieces + side;
    int count = scene->pieces[!side].count;
    Vec behind = {0, 0};
    if (last)
      behind = last->side == side ? -last->normal : ht_rotate(scene->views[side].rotation, last->normal);
    for (int i = 0, faces = ht_edge_count(own); i < faces; i++) {
      Vec normal = own->normals[i];
      double gap = lowest(scene->seen[side], count, normal) - ht_dot(normal, own->points[i]);
      if (gap <= second || ht_dot(normal, behind) > 1 - HT_SAME_DIRECTION) continue;
      second = ht_min(gap, best);
      if (gap > best) best = gap, best_side = side, best_face = i;
    }
  }
  if (best == -INFINITY) return (Axis){.gap = best};
  const Piece* own = scene->pieces + best_side;
  return (Axis){.normal = own->normals[best_face],
                .gap = best - scene->radius,
                .second = second - scene->radius,
                .level = ht_dot(own->normals[best_face], own->points[best_face]),
                .side = best_side,
                .feature = HT_FACE};
}

// The axis along a normal out of one piece, which need not be that of a face.
static Axis axis_along(const Scene* scene, int side, Vec normal) {
  const Piece* own = scene->pieces + side;
  double level = -lowest(own->points, own->count, -normal);
  return (Axis){.normal = normal,
                .gap = lowest(scene->seen[side], scene->pieces[!side].count, normal) - level - scene->radius,
                .second = -INFINITY,
                .level = level,
                .side = side,
                .feature = HT_CURVE};
}

// The axis through the nearest two corners. With the faces' axes it gives the true distance.
static Axis corner_axis(const Scene* scene) {
  Vec nearest = {INFINITY, INFINITY};
  for (int i = 0; i < scene->pieces[0].count; i++) {
    for (int j = 0; j < scene->pieces[1].count; j++) {
      Vec between = scene->seen[1][i] - scene->pieces[1].points[j];
      if (ht_dot(between, between) < ht_dot(nearest, nearest)) nearest = between;
    }
  }
  return axis_along(scene, 1, ht_unit(nearest));
}

// The gap between a ring's inner edge and the farthest corner of the other piece.
static Axis hole_axis(const Scene* scene) {
  const Piece* pieces = scene->pieces;
  int side = pieces[1].hole - pieces[0].radius >= pieces[0].hole - pieces[1].radius;
  Vec farthest = {0, 0};
  for (int i = 0; i < pieces[!side].count; i++) {
    Vec to_centre = pieces[side].points[0] - scene->seen[side][i];
    if (ht_dot(to_centre, to_centre) > ht_dot(farthest, farthest)) farthest = to_centre;
  }
  return (Axis){.normal = ht_unit(farthest),
                .gap = scene->hole - ht_length(farthest),
                .side = side,
                .feature = HT_CURVE,
                .in_hole = true};
}

// How long, up to `span`, the corners of the piece that a view sees surely stay above a level. It begins with
// the lowest, which leaves a span so short that a rough bound clears most of the others.
static double time_above(const View* view, const Piece* piece, Vec normal, double level, double span) {
  Track pivot = ht_track(view, (Vec){0, 0}, span);
  Vec up = ht_rotate(ht_conjugate(view->rotation), normal);
  double pivot_room = ht_dot(normal, view->pivot) - level, pivot_rate = ht_dot(normal, pivot.velocity);
  double spin = view->other_turn - view->own_turn;
  for (int left = piece->count, i = lowest_point(piece->points, left, up); left > 0;
       left--, i = ht_next_point(piece, i)) {
    Vec point = piece->points[i];
    double arm = ht_length(point), room = pivot_room + ht_dot(up, point),
           rate = pivot_rate + spin * ht_cross(point, up);
    if (room + span * (rate - (pivot.max_acceleration + spin * spin * arm) * span / 2) >= 0) continue;
    Track track = ht_track(view, point, span);
    double time = ht_time_to_fall(&track, normal, room, span);
    // However fast a corner spins, it stays above for as long as the whole circle that it is on does.
    if (time < span && pivot_room > arm)
      time = ht_max(time, ht_time_to_fall(&pivot, normal, pivot_room - arm, span));
    span = time;
  }
  return span;
}

// How long, up to `span`, the corners of the piece that a view sees surely stay within `radius` of those of
// `own`. It bounds a length by (length^2 + radius^2) / (2 radius), which is smooth.
static double time_within(const View* view, const Piece* piece, const Piece* own, double radius,
                          double span) {
  for (int i = 0; i < piece->count * own->count; i++) {
    Track track = ht_track(view, piece->points[i / own->count], span);
    Vec out = track.position - own->points[i % own->count];
    double length = ht_length(out), room = (radius - length) * (radius + length) / (2 * radius);
    double bend = track.max_acceleration + ht_dot(track.velocity, track.velocity) / radius;
    span = ht_min(span, ht_first_root(room, -ht_dot(out, track.velocity) / radius, bend));
  }
  return span;
}

// The same for an axis that keeps its direction in the world, as between the hubs of two flippers. Each piece
// may use up half of the room.
static double time_apart_unturned(const Scene* scene, const Axis* axis, double room, double span) {
  const View* seen = scene->views + axis->side;
  View other = *seen, own = {.rotation = {1, 0}, .other_turn = seen->own_turn};
  other.own_turn = 0;
  span = time_above(&own, scene->pieces + axis->side, -axis->normal, -axis->level - room / 2, span);
  double level = axis->level + scene->radius + axis->gap - room / 2;
  return time_above(&other, scene->pieces + !axis->side, axis->normal, level, span);
}

// How long, up to `span`, the pieces surely sink no deeper than `depth`. An axis that is no face may as well
// be fixed to the other piece, so this tries both.
HT_INLINE double safe_step(const Scene* scene, const Axis* axis, double depth, double span) {
  const View* views = scene->views;
  const Piece* pieces = scene->pieces;
  if (axis->in_hole) {
    return ht_max(time_within(views, pieces + 1, pieces, scene->hole + depth, span),
                  time_within(views + 1, pieces, pieces + 1, scene->hole + depth, span));
  }
  int side = axis->side;
  double step =
      time_above(views + side, pieces + !side, axis->normal, axis->level + scene->radius - depth, span);
  if (axis->feature == HT_FACE || step == span) return step;
  Axis back = axis_along(scene, !side, -ht_rotate(views[!side].rotation, axis->normal));
  step = ht_max(
      step, time_above(views + !side, pieces + side, back.normal, back.level + scene->radius - depth, span));
  if (views->own_turn == 0 || views->other_turn == 0) return step;
  return ht_max(step, time_apart_unturned(scene, axis, axis->gap + depth, span));
}

// How fast the nearest corner of the other piece closes in along an axis.
static double closing_speed(const Scene* scene, const Axis* axis) {
  const Piece* other = scene->pieces + !axis->side;
  Vec nearest = other->points[lowest_point(scene->seen[axis->side], other->count, axis->normal)];
  return fabs(ht_dot(axis->normal, ht_track(scene->views + axis->side, nearest, 0).velocity));
}

// Whether the other piece lies on one side of the axis only, so that reaching the far side would be a
// crossing.
HT_INLINE bool has_side(const Scene* scene, const Axis* axis, double depth) {
  return axis->gap > depth ||
         (axis->feature == HT_FACE &&
          -lowest(scene->seen[axis->side], scene->pieces[!axis->side].count, -axis->normal) - axis->level >
              depth);
}

HT_INLINE bool may_be_flat(const Piece* piece) { return ht_is_thin(piece) || piece->hole > 0; }

// Places the pieces at a time, and finds the axis that best separates them. `last`, unless NULL, is an
// earlier axis whose side they must keep to. The gap is never more than the distance, and with `exact` it is
// that.
static Axis best_axis(Scene* scene, double time, const Axis* last, bool exact) {
  const Piece* pieces = scene->pieces;
  ht_views_at(&scene->motion, time, scene->views);
  for (int side = 0; side < 2; side++) {
    Vec pivot = scene->views[side].pivot, rotation = scene->views[side].rotation;
    for (int i = 0; i < pieces[!side].count; i++)
      scene->seen[side][i] = pivot + ht_rotate(rotation, pieces[!side].points[i]);
  }
  double tolerance = scene->motion.tolerance;
  Axis axis = {.gap = -INFINITY};
  if (!(last && last->in_hole)) {
    axis = face_axis(scene, last && last->feature == HT_FACE ? last : NULL);
    bool sunk = axis.gap < -HIT_DEPTH * tolerance;
    if (exact || sunk || scene->round) {
      Axis corners = corner_axis(scene);
      // A face wins a tie.
      if (corners.gap > axis.gap + (sunk ? 0 : tolerance / 4)) axis = corners;
    }
  }
  if (scene->hole >= -tolerance && (!last || last->in_hole)) {
    Axis hole = hole_axis(scene);
    if (hole.gap > axis.gap) axis = hole;
  }
  return axis;
}

// Describes the hit that `axis` has proven at `time`, going back to when the pieces were still apart.
static Arrival arrive(Scene* scene, Axis axis, double time, bool flat) {
  double tolerance = scene->motion.tolerance, depth = STEP_DEPTH * tolerance, moment = scene->motion.moment;
  Arrival arrival = {.proof = time, .measured = time};
  arrival.instant =
      flat && (scene->round ? scene->radius - scene->hole <= depth : !has_side(scene, &axis, depth));
  double early = ht_min(BACK_OFF * tolerance / closing_speed(scene, &axis), time);
  // At a glancing hit that is long ago, and the pieces may then have been far from each other.
  while (early > moment) {
    Axis then = best_axis(scene, time - early, NULL, true);
    if (then.gap <= HT_TURNING_GAP) {
      arrival.measured = time - early;
      axis = then;
      break;
    }
    early = ht_max(early / 2, moment);
    ht_views_at(&scene->motion, time, scene->views);
  }
  Vec normal = ht_rotate(scene->views[axis.side].heading, axis.normal);
  arrival.time = time - early;
  arrival.normal = axis.side ? normal : -normal;
  arrival.feature =
      !scene->round && axis.second > axis.gap - HT_CORNER_DOUBT * tolerance ? HT_CORNER : axis.feature;
  arrival.in_hole = axis.in_hole;
  return arrival;
}

bool ht_advance_pieces(const RelativeMotion* motion, const Approach* approach, Arrival* arrival) {
  const Piece* pieces = approach->pieces;
  double tolerance = motion->tolerance, depth = STEP_DEPTH * tolerance;
  double margin = motion->touching ? TOUCH_MARGIN * tolerance : 0;
  Scene scene;
  scene.motion = *motion;
  scene.pieces = pieces;
  scene.round = pieces[0].radius + pieces[1].radius > 0;
  scene.radius = pieces[0].radius + pieces[1].radius + margin;
  scene.hole = ht_max(pieces[0].hole - pieces[1].radius, pieces[1].hole - pieces[0].radius) - margin;
  // A disc or ring about its own pivot is the same however it turns.
  for (int side = 0; side < 2; side++) {
    if (pieces[side].count == 1 && ht_is_zero(pieces[side].points[0])) scene.motion.turn[side] = 0;
  }
  // Flat pieces are followed until they are clear of each other, as a later call could not tell which side
  // they came from.
  bool flat = may_be_flat(pieces) && may_be_flat(pieces + 1), sided = false;
  double time = approach->from, end = (flat ? approach->limit : approach->until) + motion->moment;
  Axis last;
  for (int steps = 0, close_steps = 0;; steps++) {
    Axis axis = best_axis(&scene, time, sided ? &last : NULL, close_steps > MAX_CLOSE_STEPS / 2);
    if (axis.gap < approach->near && approach->near > 0) {
      arrival->proof = time;
      return true;
    }
    close_steps = axis.gap < HT_TURNING_GAP ? close_steps + 1 : 0;
    if (axis.gap < -HIT_DEPTH * tolerance || close_steps > MAX_CLOSE_STEPS || steps > MAX_STEPS ||
        (approach->is_blocked && axis.gap <= depth && approach->is_blocked(approach, time))) {
      *arrival = arrive(&scene, axis, time, flat);
      return true;
    }
    if (time >= approach->until && axis.gap > depth) return false;
    sided = sided || has_side(&scene, &axis, depth);
    last = axis;
    double step = safe_step(&scene, &axis, depth, end - time);
    if (step >= end - time) return false;
    time += step;
  }
}
