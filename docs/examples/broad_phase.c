// A broad phase of your own, raced against the built-in ones and then used to step a world.
//
//     cc -O2 broad_phase.c $(pkg-config --cflags --libs carom) && ./a.out

#include <carom/debug.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define TICK (1.0 / 60)

// ---- The method: sort the boxes by their top edges, and sweep down the list.

typedef struct Entry {
    carom_Aabb box;
    uint32_t item;
} Entry;

typedef struct Sweep {
    Entry *entries;
} Sweep;

static int by_top_edge(const void *a, const void *b) {
    const float first = ((const Entry *)a)->box.min_y;
    const float second = ((const Entry *)b)->box.min_y;
    return (first > second) - (first < second);
}

static void release(carom_Broad *broad) {
    free(((Sweep *)carom_broad_state(broad))->entries);
}

static bool build(carom_Broad *broad) {
    const carom_Aabbs boxes = carom_broad_boxes(broad);
    Sweep *sweep = carom_broad_state(broad);
    Entry *entries = realloc(sweep->entries, (boxes.count + 1) * sizeof *entries); // never 0 bytes
    if (!entries) {
        return false;
    }
    for (uint32_t item = 0; item < boxes.count; item++) {
        entries[item] = (Entry){boxes.items[item], item};
    }
    qsort(entries, boxes.count, sizeof *entries, by_top_edge);
    sweep->entries = entries;
    return true;
}

// Once a box starts below the bottom of `a`, so do all that follow it.
static void find_pairs(carom_Broad *broad) {
    const Entry *entries = ((const Sweep *)carom_broad_state(broad))->entries;
    const Entry *end = entries + carom_broad_boxes(broad).count;
    for (const Entry *a = entries; a < end; a++) {
        for (const Entry *b = a + 1; b < end && b->box.min_y <= a->box.max_y; b++) {
            if (!carom_broad_check(broad, (carom_Pair){a->item, b->item}, a->box, b->box)) {
                return;
            }
        }
    }
}

static const carom_BroadMethod mine = {.name = "mine",
                                       .state_size = sizeof(Sweep),
                                       .build = build,
                                       .find_pairs = find_pairs,
                                       .release = release};

// ---- The race

static double seconds_now(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

// What any two methods must agree on.
typedef struct Outcome {
    uint64_t signature; // of the pairs in the first tick
    uint64_t hash;      // of the world a second later
} Outcome;

static bool search(carom_World *world, const carom_BroadMethod *method, Outcome *outcome,
                   carom_Error *error) {
    carom_SearchDef def = {.clock = seconds_now};
    carom_Search found;
    carom_Broad *broad = carom_broad_create(method, NULL, error);
    const bool searched = broad && carom_world_boxes(world, TICK, &def.boxes, error) &&
                          carom_broad_search(broad, &def, &found, error);
    if (searched) {
        printf("%-9s %7.3f %9" PRIu64 " %6zu", method->name, 1000 * found.seconds, found.checks,
               found.pairs.count);
        outcome->signature = found.signature;
    }
    carom_broad_destroy(broad);
    return searched;
}

static bool enter(const carom_World *start, const carom_BroadMethod *method, Outcome *outcome,
                  carom_Error *error) {
    carom_World *world = NULL;
    bool ran = carom_world_copy(&world, start, error) && search(world, method, outcome, error) &&
               carom_world_set_options(world, &(carom_Options){.broad = method}, error);
    for (int tick = 0; ran && tick < 60; tick++) {
        ran = carom_step(world, TICK, error);
    }
    if (ran) {
        outcome->hash = carom_world_hash(world);
        printf("  %016" PRIx64 "\n", outcome->hash);
    }
    carom_world_destroy(world);
    return ran;
}

static bool race(const carom_World *start, carom_Error *error) {
    printf("%-9s %7s %9s %6s  %s\n", "method", "ms", "checks", "pairs", "hash after a second");
    Outcome ours;
    if (!enter(start, &mine, &ours, error)) {
        return false;
    }
    bool agreed = true;
    for (size_t i = 0; carom_broad_method(i); i++) {
        Outcome theirs;
        if (!enter(start, carom_broad_method(i), &theirs, error)) {
            return false;
        }
        agreed = agreed && theirs.signature == ours.signature && theirs.hash == ours.hash;
    }
    puts(agreed ? "All found the same pairs, and ended in the same state." : "They DISAGREE.");
    return true;
}

int main(void) {
    static const char gas[] = "arena w=1200 h=1200\n"
                              "swarm count=2000 r=3 r_max=6 speed=45 speed_max=135\n";
    carom_Scene scene = {0};
    carom_Error error;
    const bool ran =
        carom_scene_parse(&scene, "gas", gas, strlen(gas), &error) && race(scene.world, &error);
    if (!ran) {
        fprintf(stderr, "%s\n", error.text);
    }
    carom_world_destroy(scene.world);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
