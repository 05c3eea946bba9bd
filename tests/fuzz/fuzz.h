// What the libFuzzer targets share. fuzz.sh builds and runs them.
#pragma once

#include "base/error.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// A broken promise is a finding, just as a crash is.
static inline void fuzz_insist(bool holds, const char *promise, const Error *error) {
    if (!holds) {
        fprintf(stderr, "broken: %s (%s)\n", promise, error->text);
        abort();
    }
}
