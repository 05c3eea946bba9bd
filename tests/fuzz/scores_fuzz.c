#include "fuzz/store_fuzz.h"
#include "profile/scores.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Scores scores[2] = {0};
    fuzz_store(scores_store(NULL), (Text){(const char *)data, size}, &scores[0], &scores[1]);
    scores_free(&scores[0]);
    scores_free(&scores[1]);
    return 0;
}
