#include "fuzz/store_fuzz.h"
#include "profile/settings.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Settings settings[2] = {settings_usual(), settings_usual()};
    fuzz_store(settings_store(NULL), (Text){(const char *)data, size}, &settings[0], &settings[1]);
    return 0;
}
