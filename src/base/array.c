#include "base/array.h"

#include <stdint.h>

int array_order_keys(const void *a, const void *b) {
    return ORDER_OF(*(const uint64_t *)a, *(const uint64_t *)b);
}
