// The C library's copies and fills, for WebAssembly. The compiler turns every copy of a struct into a call of
// these. Engines run the bulk memory instructions out of line, at ten times the cost for so few bytes, and
// Emscripten's own loops are scalar.
#ifdef __wasm__

#include <stddef.h>

typedef unsigned char Bytes __attribute__((vector_size(16), aligned(1), may_alias));

// Keeps the compiler from turning the loops back into calls of themselves.
#define LIBRARY __attribute__((used, noinline, no_builtin))

LIBRARY void* memcpy(void* to, const void* from, size_t size) {
  unsigned char* target = to;
  const unsigned char* source = from;
  if (size < 16) {
    for (size_t i = 0; i < size; i++) target[i] = source[i];
    return to;
  }
  // The tail is read first, which makes this right for a move to a lower address too.
  Bytes tail = *(const Bytes*)(source + size - 16);
#pragma unroll 4
  for (size_t i = 0; i < size - 16; i += 16) *(Bytes*)(target + i) = *(const Bytes*)(source + i);
  *(Bytes*)(target + size - 16) = tail;
  return to;
}

LIBRARY void* memmove(void* to, const void* from, size_t size) {
  unsigned char* target = to;
  const unsigned char* source = from;
  if (target <= source) return memcpy(to, from, size);
  for (; size >= 16; size -= 16) *(Bytes*)(target + size - 16) = *(const Bytes*)(source + size - 16);
  while (size-- > 0) target[size] = source[size];
  return to;
}

LIBRARY void* memset(void* to, int value, size_t size) {
  unsigned char* target = to;
  if (size < 16) {
    for (size_t i = 0; i < size; i++) target[i] = (unsigned char)value;
    return to;
  }
  Bytes fill = (Bytes){0} + (unsigned char)value;
  for (size_t i = 0; i < size - 16; i += 16) *(Bytes*)(target + i) = fill;
  *(Bytes*)(target + size - 16) = fill;
  return to;
}

#endif
