// Gauss-Seidel relaxation, as in position-based dynamics: each contact in turn moves its two bodies just far
// enough to satisfy it. The normals stay as they were measured. Measuring anew after each push would feed
// every sideways slip back into the next push, and a crowd under pressure would boil.
#include "movement/crowd/relax.h"

HT_INLINE double sweep(ContactList contacts, bool weighted) {
  Vec longest = {0, 0};
#pragma unroll 4
  for (const Contact* contact = contacts.items; contact < contacts.items + contacts.count; contact++) {
    Vec *a = contact->a, *b = contact->b;
    Vec of_a = *a, of_b = *b, normal = contact->normal, terms = (of_a - of_b) * normal;
    Vec length = ht_most((Vec)0, contact->least - (terms + terms.yx)), push = normal * length;
    longest = ht_most(longest, length);
    double share = weighted ? *contacts.shares++ : 0.5;
    *a = of_a + push * share;
    *b = of_b - push * (1 - share);
  }
  return longest.x;
}

double ht_relax(ContactList contacts) {
  return contacts.shares ? sweep(contacts, true) : sweep(contacts, false);
}
