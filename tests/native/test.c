// Runs seeded programs under the sanitizers, and runs some again with a failure at each allocation in turn.
// With a file name, it writes each program there first, so that a crash leaves an input for the fuzzer.
#include <stdio.h>
#include <stdlib.h>

#include "program.h"

enum { PROGRAMS = 400, LENGTH = 8000, FAILING_PROGRAMS = 18, FAILING_LENGTH = 2000 };

static const char* record_path;

// The modes take turns. The generator is SplitMix64.
static void write_program(uint8_t* bytes, size_t size, uint64_t seed) {
  uint64_t state = seed << 32;
  for (size_t i = 0; i < size; i++) {
    uint64_t bits = state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bytes[i] = (uint8_t)((bits ^ bits >> 27) * 0x94D049BB133111EBU >> 56);
  }
  static const uint8_t MODES[] = {
      0, TOUCHING, 0, TILE_OPTIONS, EXTREME_NUMBERS, EXTREME_NUMBERS | TILE_OPTIONS | TOUCHING};
  bytes[0] = MODES[seed % sizeof MODES];
  if (!record_path) return;
  FILE* file = fopen(record_path, "wb");
  CHECK(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static void answers_agree_with_brute_force(int programs) {
  long hits = 0;
  for (int seed = 0; seed < programs; seed++) {
    uint8_t bytes[LENGTH];
    write_program(bytes, LENGTH, seed);
    hits += run_program(bytes, LENGTH).hits;
  }
  CHECK(hits > 10L * programs);
  printf("ok: %d programs agree with brute force on %ld hits\n", programs, hits);
}

static void a_failed_allocation_changes_nothing_and_leaks_nothing(int programs) {
  long failures = 0, retries = 0;
  for (int seed = 0; seed < programs; seed++) {
    uint8_t bytes[FAILING_LENGTH];
    write_program(bytes, FAILING_LENGTH, seed);
    double before = hittest_allocation_count();
    Outcome expected = run_program(bytes, FAILING_LENGTH);
    uint32_t count = (uint32_t)(hittest_allocation_count() - before);
    for (uint32_t nth = 1; nth <= count; nth++) {
      hittest_fail_allocation(nth);
      Outcome outcome = run_program(bytes, FAILING_LENGTH);
      if (outcome.hash != expected.hash) fprintf(stderr, "program %d, allocation %u\n", seed, nth);
      CHECK(outcome.hash == expected.hash);
      retries += outcome.retries;
    }
    failures += count;
  }
  CHECK(retries > failures / 2);
  printf("ok: %ld failed allocations change nothing and leak nothing\n", failures);
}

int main(int count, char** arguments) {
  const char* setting = getenv("TEST_SCALE");
  double scale = setting ? strtod(setting, NULL) : 1;
  record_path = count > 1 ? arguments[1] : NULL;
  answers_agree_with_brute_force((int)ceil(PROGRAMS * scale));
  a_failed_allocation_changes_nothing_and_leaks_nothing((int)ceil(FAILING_PROGRAMS * scale));
  return 0;
}
