// The shortest way out of a sprite flips between the sides of its pixels with every small move. A crowd
// passes long pushes along those normals, so each flip would jolt it. Here a contact keeps its exact gap, and
// takes the direction that ellipses of the two bodies' proportions would have.
#include "movement/crowd/smoothing.h"

// The ellipses' direction is used in full up to a right angle from the true normal, and fades out towards the
// angle of this cosine, so that a body in another's hole or hook still leaves by the true way.
static const double DISTRUSTED_COSINE = -0.5;

// The gap is as rough as the outlines, and a firmer contact than so many sweeps make would pass that on as a
// shiver.
static const double FIRMEST = 16;

// The columns of `spread` are those of the symmetric matrix of the ellipse's second moments.
typedef struct {
  Vec centre, spread[2];
} Ellipse;

// The ellipse within the body's own bounds, which turn with it.
static Ellipse ellipse_of(const Crowd* crowd, uint32_t id) {
  const Body* body = crowd->world->body + id;
  Box bounds =
      ht_tight_box(&(Posed){.shape = ht_original(body->shape), .matrix = ht_translation((Vec){0, 0})});
  Vec middle = ht_box_centre(bounds), size = bounds.max - bounds.min;
  Vec across = body->x_axis * size.x, down = body->y_axis * size.y;
  return (Ellipse){.centre = crowd->start[id] + body->x_axis * middle.x + body->y_axis * middle.y,
                   .spread = {across * across.x + down * down.x, across * across.y + down * down.y}};
}

// The normal, at a's centre, of an ellipse about b's centre with the moments of both. It is not of unit
// length.
static Vec normal_between(Ellipse a, Ellipse b) {
  Vec between = a.centre - b.centre;
  return (Vec){ht_cross(between, a.spread[1] + b.spread[1]), ht_cross(a.spread[0] + b.spread[0], between)};
}

static void smooth(const Crowd* crowd, Neighbours pair, Contact* contact, double softness) {
  Vec direction = normal_between(ellipse_of(crowd, pair.a), ellipse_of(crowd, pair.b));
  double length = ht_length(direction), strength = ht_length(contact->normal);
  if (!(length > HT_NO_DIRECTION && strength > HT_NO_DIRECTION)) return;
  Vec exact = contact->normal / strength;
  direction /= length;
  double trust = ht_clamp(1 - ht_dot(direction, exact) / DISTRUSTED_COSINE, 0, 1);
  Vec normal = ht_unit(ht_along(exact, direction - exact, trust)) * strength;
  contact->least += ht_dot(crowd->start[pair.a] - crowd->start[pair.b], normal - contact->normal);
  contact->least *= softness;
  contact->normal = normal * softness;
}

void ht_smooth_contacts(const Crowd* crowd, ContactList contacts, int sweeps) {
  const double softness = sqrt(ht_min(FIRMEST / sweeps, 1));
  const World* world = crowd->world;
  uint8_t* neighbours = crowd->mark; // counted up to two
  Contact *contact, *end = contacts.items + contacts.count;
  for (contact = contacts.items; contact < end; contact++) {
    const Neighbours pair = ht_bodies_of(crowd, contact);
    neighbours[pair.a] = neighbours[pair.b] = 0;
  }
  for (contact = contacts.items; contact < end; contact++) {
    const Neighbours pair = ht_bodies_of(crowd, contact);
    neighbours[pair.a] += neighbours[pair.a] < 2;
    neighbours[pair.b] += neighbours[pair.b] < 2;
  }
  for (contact = contacts.items; contact < end; contact++) {
    const Neighbours pair = ht_bodies_of(crowd, contact);
    if (neighbours[pair.a] + neighbours[pair.b] > 2 && !ht_are_convex(world, pair.a, pair.b))
      smooth(crowd, pair, contact, softness);
  }
}
