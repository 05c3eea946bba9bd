#include "fuzz/store_fuzz.h"
#include "profile/solved.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Solved solved[2] = {{.count = 0}, {.count = 0}};
    fuzz_store(solved_store(NULL), (Text){(const char *)data, size}, &solved[0], &solved[1]);
    return 0;
}
