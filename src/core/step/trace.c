#include "core/step/trace.h"

void trace_add(Trace *trace, Allocator *allocator, const TraceEvent *event) {
    if (trace_wants(trace, event->kind) && try_push(allocator, &trace->events, *event)) {
        compound_retain(event->movers[0].shape.compound);
        compound_retain(event->movers[1].shape.compound);
    }
}

static Mover mover_beside(const World *world, const Body *body, Vec2 point) {
    Mover mover = body ? body->mover : (Mover){0};
    if (body && world->arena.edges == CAROM_WRAP) {
        mover.motion.position = arena_nearest_image(&world->arena, mover.motion.position, point);
    }
    return mover;
}

void trace_bodies(Trace *trace, const World *world, carom_TraceKind kind, const Body *a,
                  const Body *b, const Contact *contact) {
    const Vec2 point = arena_wrap(&world->arena, contact->point);
    trace_add(
        trace, world->allocator,
        &(TraceEvent){.kind = kind,
                      .a = a ? a->id : 0,
                      .b = b->id,
                      .time = world->now,
                      .movers = {mover_beside(world, a, point), mover_beside(world, b, point)},
                      .point = point,
                      .normal = contact->normal});
}

void trace_clear(Trace *trace) {
    ARRAY_EACH (const TraceEvent, event, &trace->events) {
        compound_release(event->movers[0].shape.compound);
        compound_release(event->movers[1].shape.compound);
    }
    trace->events.count = 0;
}
