// Bytes are put together one at a time, so the format does not depend on the machine's byte order or
// alignment.
#include "bytes/stream.h"

enum {
  MAGIC = 0x54494889, // the bytes 89 48 49 54: one that no text starts with, and "HIT"
  VERSION_AT = 4,
  CONTENT_AT = 6,
  LENGTH_AT = 8,
  HEADER_SIZE = 12,
  CHECKSUM_SIZE = 4,
  REPEAT = 0x80, // marks a run that repeats the last item
  // Breaking a literal run for a repeat costs two more headers and up to a byte of padding.
  BITS_WORTH_A_REPEAT = 24,
};

typedef union {
  double number;
  uint64_t bits;
} DoubleBits;

// The CRC-32 of zlib and PNG, a byte at a time.
static uint32_t checksum(const uint8_t* bytes, uint32_t length) {
  uint32_t table[256], crc = UINT32_MAX;
  for (uint32_t i = 0; i < 256; i++) {
    table[i] = i;
    for (int bit = 0; bit < 8; bit++) table[i] = table[i] >> 1 ^ (table[i] & 1 ? 0xedb88320 : 0);
  }
  for (uint32_t i = 0; i < length; i++) crc = table[(crc ^ bytes[i]) & 255] ^ crc >> 8;
  return ~crc;
}

static void store(uint8_t* at, uint64_t value, int size) {
  for (int i = 0; i < size; i++, value >>= 8) at[i] = (uint8_t)value;
}

static uint64_t load(const uint8_t* at, int size) {
  uint64_t value = 0;
  while (size-- > 0) value = value << 8 | at[size];
  return value;
}

// ---- Writing

void ht_put(Writer* writer, uint64_t value, int size) {
  Array* bytes = &writer->bytes;
  uint32_t count = bytes->count + (uint32_t)size;
  if (!ht_keep_status(&writer->status, count > HT_MAX_BYTES ? HT_TOO_MANY_BYTES : HT_OK)) return;
  if (!ht_keep_status(&writer->status, ht_array_reserve(bytes, count, 1) ? HT_OK : HT_OUT_OF_MEMORY)) return;
  store((uint8_t*)bytes->items + bytes->count, value, size);
  bytes->count = count;
}

void ht_put_double(Writer* writer, double value) { ht_put(writer, (DoubleBits){.number = value}.bits, 8); }

void ht_put_vec(Writer* writer, Vec value) {
  ht_put_double(writer, value.x);
  ht_put_double(writer, value.y);
}

// How many items from `first` on, up to one run's worth, equal the item before them.
static uint32_t repeats_at(const uint64_t* items, uint32_t first, uint32_t count) {
  uint64_t previous = first > 0 ? items[first - 1] : 0;
  uint32_t length = 0;
  while (first + length < count && length < HT_LONGEST_RUN && items[first + length] == previous) length++;
  return length;
}

// Packs items end to end, lowest bit first, and pads the last byte with zeros.
static void put_packed(Writer* writer, const uint64_t* items, uint32_t count, int bits) {
  uint64_t pending = 0;
  int used = 0;
  for (uint32_t i = 0; i < count; i++) {
    pending |= items[i] << used;
    used += bits;
    if (used < 64) continue;
    ht_put(writer, pending, 8);
    used -= 64;
    pending = used > 0 ? items[i] >> (bits - used) : 0;
  }
  ht_put(writer, pending, (used + 7) / 8);
}

// Run-length encoding in the manner of PackBits.
void ht_put_runs(Writer* writer, const uint64_t* items, uint32_t count, int bits) {
  for (uint32_t first = 0, length; first < count; first += length) {
    for (length = 0; first + length < count && length < HT_LONGEST_RUN; length++) {
      if (repeats_at(items, first + length, count) * (uint32_t)bits >= BITS_WORTH_A_REPEAT) break;
    }
    if (length > 0) {
      ht_put(writer, length - 1, 1);
      put_packed(writer, items + first, length, bits);
    } else {
      length = repeats_at(items, first, count);
      ht_put(writer, REPEAT | (length - 1), 1);
    }
  }
}

Writer ht_begin_writing(HtContent content) {
  Writer writer = {0};
  ht_put(&writer, MAGIC, 4);
  ht_put(&writer, HT_FORMAT_VERSION, 2);
  ht_put(&writer, content, 2);
  ht_put(&writer, 0, 4);
  return writer;
}

int ht_end_writing(Writer* writer, uint8_t** bytes) {
  ht_put(writer, 0, CHECKSUM_SIZE);
  if (writer->status != HT_OK) {
    ht_array_free(&writer->bytes);
    return writer->status;
  }
  uint8_t* all = *bytes = writer->bytes.items;
  uint32_t length = writer->bytes.count;
  store(all + LENGTH_AT, length, 4);
  store(all + length - CHECKSUM_SIZE, checksum(all, length - CHECKSUM_SIZE), CHECKSUM_SIZE);
  return (int)length;
}

// ---- Reading

bool ht_expect(Reader* reader, bool valid) {
  return ht_keep_status(&reader->status, valid ? HT_OK : HT_DAMAGED_BYTES);
}

bool ht_expect_bytes(Reader* reader, uint64_t count) {
  return ht_expect(reader, count <= (uint64_t)(reader->end - reader->next));
}

uint64_t ht_get(Reader* reader, int size, uint64_t most) {
  if (!ht_expect_bytes(reader, (uint64_t)size)) return 0;
  uint64_t value = load(reader->next, size);
  reader->next += size;
  return ht_expect(reader, value <= most) ? value : 0;
}

double ht_get_double(Reader* reader, double least, double most) {
  double value = (DoubleBits){.bits = ht_get(reader, 8, UINT64_MAX)}.number;
  return ht_expect(reader, value >= least && value <= most) ? value : 0;
}

Vec ht_get_vec(Reader* reader, double largest) {
  double x = ht_get_double(reader, -largest, largest);
  return (Vec){x, ht_get_double(reader, -largest, largest)};
}

static void get_packed(Reader* reader, uint64_t* items, uint32_t count, int bits) {
  uint64_t pending = 0;
  int left = 0, unread = ((int)count * bits + 7) / 8;
  for (uint32_t i = 0; i < count; i++) {
    uint64_t item = pending;
    if (left < bits) {
      int size = ht_min_int(unread, 8);
      uint64_t more = ht_get(reader, size, UINT64_MAX);
      unread -= size;
      item |= more << left;
      // Two shifts, because one by 64 is undefined.
      pending = more >> (bits - left - 1) >> 1;
      left += 64;
    } else {
      pending >>= bits;
    }
    left -= bits;
    items[i] = item & UINT64_MAX >> (64 - bits);
  }
  ht_expect(reader, pending == 0);
}

void ht_get_runs(Reader* reader, uint64_t* items, uint32_t count, int bits) {
  for (uint32_t first = 0, length; first < count; first += length) {
    uint32_t header = (uint32_t)ht_get(reader, 1, UINT8_MAX);
    length = (header & ~REPEAT) + 1;
    if (!ht_expect(reader, length <= count - first)) return;
    if (header & REPEAT)
      for (uint32_t i = first; i < first + length; i++) items[i] = i > 0 ? items[i - 1] : 0;
    else
      get_packed(reader, items + first, length, bits);
  }
}

int ht_envelope_content(const uint8_t* bytes, uint32_t length) {
  if (length > HT_MAX_BYTES) return HT_TOO_MANY_BYTES;
  for (uint32_t i = 0; i < 4 && i < length; i++) {
    if (bytes[i] != (uint8_t)(MAGIC >> 8 * i)) return HT_FOREIGN_BYTES;
  }
  if (length < HEADER_SIZE + CHECKSUM_SIZE) return HT_TRUNCATED_BYTES;
  uint64_t version = load(bytes + VERSION_AT, 2), content = load(bytes + CONTENT_AT, 2),
           stated = load(bytes + LENGTH_AT, 4);
  if (version > HT_FORMAT_VERSION) return HT_NEWER_BYTES;
  if (stated > HT_MAX_BYTES) return HT_TOO_MANY_BYTES;
  if (stated > length) return HT_TRUNCATED_BYTES;
  bool known = version > 0 && (content == HT_CONTENT_SHAPE || content == HT_CONTENT_WORLD);
  return known && stated == length ? (int)content : HT_DAMAGED_BYTES;
}

Reader ht_begin_reading(const uint8_t* bytes, uint32_t length, HtContent content) {
  int found = ht_envelope_content(bytes, length);
  if (found < 0) return (Reader){.next = bytes, .end = bytes, .status = found};
  Reader reader = {.next = bytes + HEADER_SIZE,
                   .end = bytes + length - CHECKSUM_SIZE,
                   .version = (uint32_t)load(bytes + VERSION_AT, 2)};
  ht_expect(&reader, load(reader.end, CHECKSUM_SIZE) == checksum(bytes, length - CHECKSUM_SIZE));
  ht_keep_status(&reader.status, found == (int)content ? HT_OK : HT_BAD_ARGUMENT);
  return reader;
}

Status ht_end_reading(Reader* reader) {
  ht_expect(reader, reader->next == reader->end);
  return reader->status;
}
