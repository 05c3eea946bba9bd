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

// A hit counts as caught if the same two bodies met at any time in the tick.
void misses_after(Misses *misses, const Physics *physics, double time) {
    array_resize(&misses->caught, physics->impacts.count);
    for (size_t i = 0; i < physics->impacts.count; i++) {
        misses->caught.items[i] = key_of(&physics->impacts.items[i]);
    }
    array_sort(&misses->caught, array_order_keys);
    ARRAY_EACH (const Impact, impact, &misses->exact.impacts) {
        const uint64_t key = key_of(impact);
        if (!bsearch(&key, misses->caught.items, misses->caught.count, sizeof key,
                     array_order_keys)) {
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
