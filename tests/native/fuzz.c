// The libFuzzer target: every input is a program of calls on the public header.
#include "program.h"

int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
  run_program(bytes, size);
  return 0;
}
