#include "lab/misses.h"

void misses_before(Misses *misses, const World *world, double seconds) {
    world_copy(&misses->shadow, world);
    misses->exact.options.hurried = true;
    Error error; // a tick that fails has no impacts, so nothing is missed
    physics_tick(&misses->exact, &misses->shadow, seconds, &error);
}

static uint64_t key_of(const Impact *impact) {
    return (uint64_t)impact->a << 32U | impact->b;
}

// Leaves one entry for each pair that met, in order.
static void count_catches(Misses *misses, const Physics *physics) {
    array_resize(&misses->caught, physics->impacts.count);
    Catch *caught = misses->caught.items;
    for (size_t i = 0; i < physics->impacts.count; i++) {
        caught[i] = (Catch){key_of(&physics->impacts.items[i]), 1};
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

// Each hit that a pair had, at any time in the tick, stands for one of its exact hits.
void misses_after(Misses *misses, const Physics *physics, double time) {
    count_catches(misses, physics);
    ARRAY_EACH (const Impact, impact, &misses->exact.impacts) {
        const uint64_t key = key_of(impact);
        Catch *caught = bsearch(&key, misses->caught.items, misses->caught.count, sizeof *caught,
                                array_order_keys);
        if (caught && caught->hits) {
            caught->hits--;
        } else {
            misses->recent[misses->count++ % MISSES_KEPT] =
                (Miss){impact->point, time + impact->time};
        }
    }
}

void misses_free(Misses *misses) {
    world_free(&misses->shadow);
    physics_free(&misses->exact);
    array_free(&misses->caught);
}
