// The public calls on memory.
#include "base/memory.h"

#include "hittest.h"

void hittest_free(void* list) { ht_release(list); }
double hittest_bytes_in_use(void) { return (double)ht_heap_usage().bytes; }
double hittest_allocation_count(void) { return (double)ht_heap_usage().allocations; }
void hittest_fail_allocation(uint32_t nth) { ht_fail_allocation(nth); }
