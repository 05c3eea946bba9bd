// What the targets that run a world share.
#pragma once

#include "fuzz/fuzz.h"

#include <carom/debug.h>
#include <math.h>
#include <string.h>

// The most that one call may do, so that a jam does not take the time of thousands of inputs.
enum { FUZZ_WORK = 100000 };

// The caller frees it.
static inline char *fuzz_dump(const carom_Scene *scene) {
    char *text = NULL;
    size_t length = 0;
    Error error = {0};
    FILE *stream = open_memstream(&text, &length);
    fuzz_insist(carom_scene_write(scene, stream, &error), "a world saves", &error);
    fclose(stream);
    return text;
}

// The second dump checks all that the hash leaves out.
static inline void fuzz_check_dump(const carom_Scene *scene) {
    char *text = fuzz_dump(scene);
    carom_Scene again = {0};
    Error error = {0};
    fuzz_insist(carom_scene_parse(&again, "dump", text, strlen(text), &error), "a dump loads",
                &error);
    char *text_again = fuzz_dump(&again);
    fuzz_insist(carom_world_hash(again.world) == carom_world_hash(scene->world) &&
                    strcmp(text, text_again) == 0,
                "a dump is exact", &error);
    carom_world_destroy(again.world);
    free(text);
    free(text_again);
}
