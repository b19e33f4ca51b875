// Gauss-Seidel relaxation, as in position-based dynamics: each contact in turn moves its two bodies just far
// enough to satisfy it. The normals stay as they were measured. Measuring anew after each push would feed
// every sideways slip back into the next push, and a crowd under pressure would boil.
#include "movement/crowd/relax.h"

HT_INLINE double sweep(const Crowd* crowd, ContactList contacts, bool weighted) {
  Vec *positions = crowd->position, longest = {0, 0};
  for (const Contact* contact = contacts.items; contact < contacts.items + contacts.count; contact++) {
    uint32_t a = contact->a, b = contact->b;
    Vec of_a = positions[a], of_b = positions[b], normal = contact->normal, terms = (of_a - of_b) * normal;
    Vec length = ht_most((Vec)0, contact->least - (terms + terms.yx)), push = normal * length;
    longest = ht_most(longest, length);
    double share = weighted ? *contacts.shares++ : 0.5;
    positions[a] = of_a + push * share;
    positions[b] = of_b - push * (1 - share);
  }
  return longest.x;
}

double ht_relax(const Crowd* crowd, ContactList contacts) {
  return contacts.shares ? sweep(crowd, contacts, true) : sweep(crowd, contacts, false);
}
