#include "lab/recent_impacts.h"

#include "system/world_arena.h"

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
    recent->traced = recent->crossed = 0;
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

// A body as it was at a time in this tick, going back from its next impact, or else from the
// present. `trace` holds all that has happened since. False if it was removed.
static bool mover_at(const Simulation *sim, carom_Trace trace, carom_Id id, double time,
                     Mover *mover) {
    ARRAY_EACH (const carom_TraceEvent, event, &trace) {
        if (event->time >= time && (event->a == id || event->b == id)) {
            *mover = mover_after(&event->movers[event->b == id], time - event->time);
            return true;
        }
    }
    carom_Body body = {0};
    const bool found = carom_body_get(sim->world, id, &body, NULL);
    *mover = (Mover){body.shape, motion_after(body.motion, time - sim->phase)};
    return found;
}

static void take_crossing(RecentImpacts *recent, const Simulation *sim, carom_Trace trace,
                          const carom_Crossing *crossing) {
    const Arena arena = arena_of(sim->world);
    Mover sensor;
    Mover body;
    if (mover_at(sim, trace, crossing->sensor, crossing->time, &sensor) &&
        mover_at(sim, trace, crossing->body, crossing->time, &body)) {
        body.motion.position =
            arena_nearest_image(&arena, body.motion.position, sensor.motion.position);
        const Vec2 point = arena_wrap(&arena, carom_mover_separation(&sensor, &body).point);
        array_push(&recent->list,
                   (RecentImpact){.time = sim->start + crossing->time,
                                  .point = point,
                                  .movers[1] = keep_mover(sim->world, crossing->body, body, point),
                                  .kind = crossing->entered ? RECENT_ENTRY : RECENT_EXIT});
    }
}

static void take_crossings(RecentImpacts *recent, const Simulation *sim, carom_Trace trace) {
    const carom_Crossings crossings = carom_crossings(sim->world);
    const carom_Trace unseen = {.items = trace.count ? &trace.items[recent->traced] : NULL,
                                .count = trace.count - recent->traced};
    for (; recent->crossed < crossings.count; recent->crossed++) {
        if (carom_world_options(sim->world).trace) {
            take_crossing(recent, sim, unseen, &crossings.items[recent->crossed]);
        }
    }
}

void recent_impacts_take(RecentImpacts *recent, const Simulation *sim) {
    const carom_Trace trace = carom_world_trace(sim->world);
    const Arena arena = arena_of(sim->world);
    take_crossings(recent, sim, trace);
    for (; recent->traced < trace.count; recent->traced++) {
        const carom_TraceEvent *event = &trace.items[recent->traced];
        const Vec2 point = arena_wrap(&arena, event->point);
        const RecentImpact impact = {sim->start + event->time,
                                     sim->seconds - event->time,
                                     point,
                                     event->normal,
                                     {keep_mover(sim->world, event->a, event->movers[0], point),
                                      keep_mover(sim->world, event->b, event->movers[1], point)},
                                     RECENT_IMPACT};
        array_push(&recent->list, impact);
    }
}

void recent_impacts_free(RecentImpacts *recent) {
    ARRAY_EACH (const RecentImpact, impact, &recent->list) {
        release(impact);
    }
    array_free(&recent->list);
}
