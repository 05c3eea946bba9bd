#include "fuzz/store_fuzz.h"
#include "profile/stars.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Stars stars[2] = {{.count = 0}, {.count = 0}};
    fuzz_store(stars_store(NULL), (Text){(const char *)data, size}, &stars[0], &stars[1]);
    return 0;
}
