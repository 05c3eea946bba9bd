// Whatever is saved from any bytes is whole, and is saved the same way again.
#pragma once

#include "fuzz/fuzz.h"
#include "profile/store.h"

// The caller frees the text.
static inline char *fuzz_saved(const Store *store, const void *contents) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    store_print(store, contents, stream);
    fclose(stream);
    return text;
}

// `first` and `second` start as a new user's contents.
static inline void fuzz_store(Store store, Text text, void *first, void *second) {
    Error error = {0};
    store_parse(&store, text, first, &error);
    char *saved = fuzz_saved(&store, first);
    fuzz_insist(store_parse(&store, text_of(saved), second, &error) == STORE_WHOLE,
                "a saved file is whole", &error);
    char *again = fuzz_saved(&store, second);
    fuzz_insist(strcmp(saved, again) == 0, "a saved file loses nothing", &error);
    free(saved);
    free(again);
}
