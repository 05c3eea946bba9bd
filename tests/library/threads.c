// Steps a large world on one thread and on four. Fails unless it ran in regions, and ended alike.

#include <carom/debug.h>

enum { ACROSS = 210, SPACING = 20, TICKS = 3 };

static carom_World *gas_on(int threads) {
    const carom_WorldDef def = {.size = {ACROSS * SPACING, ACROSS * SPACING}};
    carom_World *world = carom_world_create(&def, NULL);
    for (int i = 0; i < ACROSS * ACROSS; i++) {
        const int row = i / ACROSS;
        const carom_Motion motion = {
            .position = {(i % ACROSS + 0.5) * SPACING, (row + 0.5) * SPACING},
            .velocity = {i * 37 % 301 - 150, i * 91 % 307 - 150}};
        carom_body_add(world, &(carom_Body){.shape.radius = 5, .motion = motion}, NULL);
    }
    carom_world_set_threads(world, &(carom_Threads){.count = threads}, NULL);
    for (int tick = 0; tick < TICKS; tick++) {
        carom_step(world, 1.0 / 60, NULL);
    }
    return world;
}

int main(void) {
    carom_World *alone = gas_on(1);
    carom_World *shared = gas_on(4);
    const bool in_regions = carom_world_stats(shared).regions > 0;
    const bool alike = carom_world_hash(alone) == carom_world_hash(shared);
    printf("in regions: %s, alike: %s\n", in_regions ? "yes" : "no", alike ? "yes" : "no");
    carom_world_destroy(alone);
    carom_world_destroy(shared);
    return !(in_regions && alike);
}
