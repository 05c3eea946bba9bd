#include "core/world/walls.h"

Toi walls_toi(const Arena *arena, const Mover *mover, double seconds) {
    Toi first = {0};
    int steps = 0;
    for (int i = 0; i < WALLS && arena->edges == CAROM_WALLS; i++) {
        const Toi found =
            toi_of_wall(walls_at(arena, i), mover, first.outcome ? first.time : seconds);
        steps += found.steps;
        if (found.outcome && (!first.outcome || found.time < first.time)) {
            first = found;
        }
    }
    first.steps = steps;
    return first;
}
