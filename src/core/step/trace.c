#include "core/step/trace.h"

void trace_add(Trace *trace, Allocator *allocator, const TraceEvent *event) {
    if (trace_wants(trace, event->kind) && try_push(allocator, &trace->events, *event)) {
        compound_retain(event->movers[0].shape.compound);
        compound_retain(event->movers[1].shape.compound);
    }
}

static Mover mover_beside(const World *world, const Body *body, Vec2 point) {
    Mover mover = body->mover;
    if (body->id && world->arena.edges == CAROM_WRAP) {
        mover.motion.position = arena_nearest_image(&world->arena, mover.motion.position, point);
    }
    return mover;
}

void trace_bodies(Trace *trace, const World *world, TraceEvent event, const Body *a, const Body *b,
                  const Contact *contact) {
    event.a = a->id;
    event.b = b->id;
    event.time = world->now;
    event.point = arena_wrap(&world->arena, contact->point);
    event.normal = contact->normal;
    event.movers[0] = mover_beside(world, a, event.point);
    event.movers[1] = mover_beside(world, b, event.point);
    trace_add(trace, world->allocator, &event);
}

void trace_truncate(Trace *trace, size_t count) {
    while (trace->events.count > count) {
        const TraceEvent *event = &trace->events.items[--trace->events.count];
        compound_release(event->movers[0].shape.compound);
        compound_release(event->movers[1].shape.compound);
    }
}
