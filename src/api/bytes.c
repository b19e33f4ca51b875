// The public calls that turn shapes into bytes and back.
#include "bytes/shapes.h"

int hittest_bytes_content(const uint8_t* bytes, uint32_t length) {
  return ht_envelope_content(bytes, length);
}

int hittest_shape_to_bytes(const HtShape* shape, uint8_t** bytes) {
  Writer writer = ht_begin_writing(HT_CONTENT_SHAPE);
  ShapeTable table = {0};
  uint32_t index = ht_put_shape(&writer, &table, shape);
  ht_end_table(&writer);
  ht_table_free(&table);
  ht_put(&writer, index, 4);
  return ht_end_writing(&writer, bytes);
}

HtStatus hittest_shape_from_bytes(const uint8_t* bytes, uint32_t length, HtShape** made) {
  Reader reader = ht_begin_reading(bytes, length, HT_CONTENT_SHAPE);
  Array shapes = {0};
  ht_get_table(&reader, &shapes);
  Shape* shape = ht_get_shape(&reader, &shapes);
  Status status = ht_end_reading(&reader);
  if (status == HT_OK) *made = ht_retain(shape);
  ht_release_shapes(&shapes);
  return status;
}
