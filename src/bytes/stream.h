// Writes and reads the numbers, run lists and envelope of the stored format (docs/byte-layout.md).
//
// A writer or reader keeps its first failure and does nothing after it; a reader then gives zeros. So callers
// need check the status only before they act on what they have read.
#pragma once

#include "base/memory.h"
#include "base/status.h"
#include "base/vec.h"

// The version that is written. Every earlier one is read too.
enum { HT_FORMAT_VERSION = 2 };

typedef struct {
  Array bytes;
  Status status;
} Writer;

typedef struct {
  const uint8_t *next, *end;
  Status status;
  uint32_t version; // of the format
} Reader;

// The most items that one byte of a run list can stand for. It bounds the memory that a few bytes can demand.
enum { HT_LONGEST_RUN = 128 };

// Keeps `status` in `kept` unless that already holds a failure. True if all is still well.
static inline bool ht_keep_status(Status* kept, Status status) {
  if (*kept == HT_OK) *kept = status;
  return *kept == HT_OK;
}

// Starts an envelope.
Writer ht_begin_writing(HtContent content);

// Closes the envelope. Returns its length and hands over the bytes, or frees them and returns the failure.
int ht_end_writing(Writer* writer, uint8_t** bytes);

// An unsigned little-endian integer of `size` bytes.
void ht_put(Writer* writer, uint64_t value, int size);
void ht_put_double(Writer* writer, double value);
void ht_put_vec(Writer* writer, Vec value);

// A run list of `count` items, each of `bits` bits (1 to 64).
void ht_put_runs(Writer* writer, const uint64_t* items, uint32_t count, int bits);

// What an envelope holds, or the failure of its header. It does not verify the checksum.
int ht_envelope_content(const uint8_t* bytes, uint32_t length);

// Verifies an envelope, and gives a reader of what it holds.
Reader ht_begin_reading(const uint8_t* bytes, uint32_t length, HtContent content);

// The reader's status. Bytes that are left unread are damage.
Status ht_end_reading(Reader* reader);

// Fails the reader with HT_DAMAGED_BYTES unless `valid`. True if all is still well.
bool ht_expect(Reader* reader, bool valid);

// Fails the reader unless that many bytes are left. Call it before allocating for what they describe.
bool ht_expect_bytes(Reader* reader, uint64_t count);

// Each fails the reader, and gives 0, for a value out of range. NaN is out of every range.
uint64_t ht_get(Reader* reader, int size, uint64_t most);
double ht_get_double(Reader* reader, double least, double most);
Vec ht_get_vec(Reader* reader, double largest); // of either sign

void ht_get_runs(Reader* reader, uint64_t* items, uint32_t count, int bits);
