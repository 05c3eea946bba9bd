#include "lab/misses.h"

// The shadow is the copy that runs under the exact resolver. If its tick fails, no more misses are
// counted in that tick.
void misses_begin_tick(Misses *misses, const Simulation *sim) {
    misses->shadowing = carom_world_options(sim->world).resolver != CAROM_EXACT &&
                        carom_world_copy(&misses->shadow, sim->world, NULL) &&
                        carom_step_begin(misses->shadow, sim->seconds, NULL);
}

bool misses_work(Misses *misses, uint64_t work) {
    const carom_Until until = {.time = INFINITY, .work = work};
    return misses->shadowing && carom_step_until(misses->shadow, until, NULL) == CAROM_OUT_OF_WORK;
}

static uint64_t key_of(const carom_Impact *impact) {
    return (uint64_t)impact->a << 32U | impact->b;
}

// Leaves one entry for each pair that met, in order.
static void count_catches(Misses *misses, carom_Impacts impacts) {
    array_resize(&misses->caught, impacts.count);
    Catch *caught = misses->caught.items;
    for (size_t i = 0; i < impacts.count; i++) {
        caught[i] = (Catch){key_of(&impacts.items[i]), 1};
    }
    array_sort(&misses->caught, array_order_keys);
    size_t pairs = 0;
    ARRAY_EACH (const Catch, one, &misses->caught) {
        if (pairs && caught[pairs - 1].key == one->key) {
            caught[pairs - 1].hits++;
        } else {
            caught[pairs++] = *one;
        }
    }
    misses->caught.count = pairs;
}

// Each hit that the classic resolver found for a pair, at any time in the tick, cancels one of that
// pair's exact hits. The exact hits that are left are the misses.
void misses_end_tick(Misses *misses, Simulation *sim) {
    if (!misses->shadowing) {
        return;
    }
    const carom_Impacts exact = carom_impacts(misses->shadow);
    count_catches(misses, carom_impacts(sim->world));
    ARRAY_EACH (const carom_Impact, impact, &exact) {
        const uint64_t key = key_of(impact);
        Catch *caught = bsearch(&key, misses->caught.items, misses->caught.count, sizeof *caught,
                                array_order_keys);
        if (caught && caught->hits) {
            caught->hits--;
        } else {
            misses->recent[sim->misses++ % MISSES_KEPT] =
                (Miss){impact->point, sim->start + impact->time};
        }
    }
}

void misses_free(Misses *misses) {
    carom_world_destroy(misses->shadow);
    array_free(&misses->caught);
}
