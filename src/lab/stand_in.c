#include "lab/stand_in.h"

#include "lab/boxes.h"
#include "lab/compare.h"

static bool is_too_slow(const carom_BroadMethod *method, carom_World *world, double seconds) {
    MethodStats trial = {.method = method};
    method_stats_search(&trial, boxes_search_of(world, seconds, 0));
    const bool gave_up = trial.search.gave_up;
    method_stats_free(&trial);
    return gave_up;
}

const carom_BroadMethod *stand_in_choose(StandIn *stand_in, const carom_BroadMethod *chosen,
                                         carom_World *world, double tick_seconds) {
    const carom_BroadMethod *usual = carom_broad_method(0);
    const size_t count = carom_body_count(world);
    if (chosen != stand_in->tried || 4 * count > 5 * stand_in->tried_on ||
        4 * stand_in->tried_on > 5 * count) {
        *stand_in =
            (StandIn){chosen, count, chosen != usual && is_too_slow(chosen, world, tick_seconds)};
    }
    return stand_in->needed ? usual : chosen;
}

void stand_in_review(StandIn *stand_in, const carom_World *world) {
    stand_in->needed |= carom_world_stats(world).checks > 4 * COMPARE_CHECK_LIMIT;
}
