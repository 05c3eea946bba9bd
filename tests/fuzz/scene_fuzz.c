// Any bytes are refused with a line number, or load, run a few ticks, and dump and load again.

#include "base/record.h"
#include "fuzz/fuzz.h"
#include "physics/physics.h"
#include "scene/scene.h"

enum { TICKS = 3, LARGEST_SWARM = 300 };

// Making a large swarm would take the time of thousands of other inputs.
static bool has_large_swarm(Text text) {
    for (RecordReader reader = {.rest = text}; reader.rest.length;) {
        Record record;
        Error ignored;
        double count = 0;
        if (record_read(&reader, &record, &ignored) &&
            record_whole(&record, "count", (Range){LARGEST_SWARM, SCENE_MAX_BODIES}, &count,
                         &ignored) &&
            count > 0) {
            return true;
        }
    }
    return false;
}

static void check_dump(const Scene *scene) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    scene_write(&scene->world, &scene->caption, stream);
    fclose(stream);
    Scene again;
    Error error = {""};
    fuzz_insist(scene_parse(&again, "dump", (Text){text, length}, &error), "a dump loads", &error);
    fuzz_insist(world_hash(&again.world) == world_hash(&scene->world), "a dump is exact", &error);
    world_free(&again.world);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Text text = {(const char *)data, size};
    Scene scene;
    Error error = {""};
    if (has_large_swarm(text)) {
        return 0;
    }
    if (!scene_parse(&scene, "input", text, &error)) {
        fuzz_insist(text_starts_with(text_of(error.text), "input:") &&
                        strtol(error.text + strlen("input:"), NULL, 10) > 0,
                    "a refusal names the file and the line", &error);
        return 0;
    }
    // The length picks the method and the resolver, so that all of them are reached.
    Physics physics = {.options = {.broad = (BroadKind)(size % BROAD_KINDS),
                                   .resolver = (Resolver)(size % RESOLVERS),
                                   .hurried = true}};
    for (int tick = 0; tick < TICKS && physics_tick(&physics, &scene.world, 1.0 / 60, &error);
         tick++) {
        fuzz_insist(isfinite(world_energy(&scene.world)), "energy stays finite", &error);
    }
    check_dump(&scene);
    physics_free(&physics);
    world_free(&scene.world);
    return 0;
}
