// Any bytes are refused with a line number, or load, run a few ticks, and dump and load again.

#include "base/record.h"
#include "fuzz/world_fuzz.h"
#include "game/tables.h"

enum { TICKS = 3, LARGEST_SWARM = 300 };

// Making a large swarm would take the time of thousands of other inputs.
static bool has_large_swarm(Text text) {
    for (RecordReader reader = {.rest = text}; reader.rest.length;) {
        Record record;
        Error ignored;
        double count = 0;
        if (record_read(&reader, &record, &ignored) &&
            record_whole(&record, "count", (Range){LARGEST_SWARM, 1e9}, &count, &ignored) &&
            count > 0) {
            return true;
        }
    }
    return false;
}

// It is refused with a reason, or the start of a stroke runs.
static void play_as_table(const carom_Scene *scene) {
    Game game;
    Error error = {0};
    if (!table_start(&game, scene, &error)) {
        fuzz_insist(error.text[0], "a table's refusal has a reason", &error);
        return;
    }
    const GameInput input = {.strikes = true, .stroke = {30, 1}};
    const carom_Until until = {.time = INFINITY, .work = FUZZ_WORK};
    for (int tick = 0; tick < TICKS && game_begin_tick(&game, input, &error) &&
                       game_run_tick(&game, until, &error) == CAROM_AT_END;
         tick++) {
        fuzz_insist(isfinite(carom_world_energy(game.world)), "a table's energy is finite", &error);
    }
    game_free(&game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Text text = {(const char *)data, size};
    carom_Scene scene = {0};
    Error error = {0};
    if (has_large_swarm(text)) {
        return 0;
    }
    if (!carom_scene_parse(&scene, "input", text.start, text.length, &error)) {
        fuzz_insist(text_starts_with(text_of(error.text), "input:") &&
                        strtol(error.text + strlen("input:"), NULL, 10) > 0,
                    "a refusal names the file and the line", &error);
        return 0;
    }
    play_as_table(&scene);
    // The length picks the method and the resolver, so that all of them are reached.
    const carom_Options options = {.broad = carom_broad_method(size % 6),
                                   .resolver = (carom_Resolver)(size % 3)};
    fuzz_insist(carom_world_set_options(scene.world, &options, &error), "options are taken",
                &error);
    const carom_Until until = {.time = INFINITY, .work = FUZZ_WORK};
    for (int tick = 0; tick < TICKS && carom_step_begin(scene.world, 1.0 / 60, &error) &&
                       carom_step_until(scene.world, until, &error);
         tick++) {
        fuzz_insist(isfinite(carom_world_energy(scene.world)), "energy stays finite", &error);
    }
    fuzz_check_dump(&scene);
    carom_world_destroy(scene.world);
    return 0;
}
