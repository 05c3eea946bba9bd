#include "fuzz/store_fuzz.h"
#include "profile/progress.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Progress progress[2] = {progress_usual(), progress_usual()};
    fuzz_store(progress_store(NULL), (Text){(const char *)data, size}, &progress[0], &progress[1]);
    return 0;
}
