#include "lab/recent_impacts.h"

#include "base/arena.h"

static void release(const RecentImpact *impact) {
    carom_shape_release(impact->movers[0].shape);
    carom_shape_release(impact->movers[1].shape);
}

void recent_impacts_begin_tick(RecentImpacts *recent, double time) {
    size_t kept = 0;
    for (size_t i = 0; i < recent->list.count; i++) {
        const RecentImpact *impact = &recent->list.items[i];
        // One from the future is left over from before a rewind.
        if (impact->time > time - RECENT_IMPACT_SECONDS && impact->time <= time &&
            recent->list.count - i <= RECENT_IMPACTS_KEPT) {
            recent->list.items[kept++] = *impact;
        } else {
            release(impact);
        }
    }
    recent->list.count = kept;
    recent->traced = 0;
}

// The image that is beside the point, with a reference to its shape.
static Mover keep_mover(const carom_World *world, carom_Id id, Mover mover, Vec2 point) {
    const Arena arena = arena_of(world);
    carom_Body body;
    if (!id || (carom_body_get(world, id, &body, NULL) && body.type == CAROM_STATIC)) {
        return (Mover){0};
    }
    mover.motion.position = arena_nearest_image(&arena, mover.motion.position, point);
    mover.shape = carom_shape_retain(mover.shape);
    return mover;
}

void recent_impacts_take(RecentImpacts *recent, const Simulation *sim) {
    const carom_Trace trace = carom_world_trace(sim->world);
    const Arena arena = arena_of(sim->world);
    for (; recent->traced < trace.count; recent->traced++) {
        const carom_TraceEvent *event = &trace.items[recent->traced];
        const Vec2 point = arena_wrap(&arena, event->point);
        const RecentImpact impact = {sim->start + event->time,
                                     sim->seconds - event->time,
                                     point,
                                     event->normal,
                                     {keep_mover(sim->world, event->a, event->movers[0], point),
                                      keep_mover(sim->world, event->b, event->movers[1], point)}};
        array_push(&recent->list, impact);
    }
}

void recent_impacts_free(RecentImpacts *recent) {
    ARRAY_EACH (const RecentImpact, impact, &recent->list) {
        release(impact);
    }
    array_free(&recent->list);
}
