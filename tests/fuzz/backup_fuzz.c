#include "fuzz/fuzz.h"
#include "profile/backup.h"

// Whatever is read as a backup is also recognised as one, and its runs are merged only once.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Text text = {(const char *)data, size};
    Backup backup;
    Error error = {0};
    const bool meant = backup_is_meant(text);
    if (backup_parse(&backup, "fuzz", text, &error)) {
        fuzz_insist(meant || size > 4096, "it is recognised", &error);
        SavedRuns runs = {0};
        saved_runs_merge(&runs, &backup.profile.saved_runs);
        fuzz_insist(!saved_runs_merge(&runs, &backup.profile.saved_runs).taken,
                    "a second merge changes nothing", &error);
    } else {
        fuzz_insist(text_starts_with(text_of(error.text), "fuzz:"), "a fault is named", &error);
    }
    backup_free(&backup);
    return 0;
}
