#include "core/step/trace.h"

static size_t *count_of(Trace *trace, carom_TraceKind kind) {
    return &trace->counts[__builtin_ctz(kind)];
}

static bool follows(const Trace *trace, carom_Id id) {
    return (!trace->only[0] && !trace->only[1]) ||
           (id && (id == trace->only[0] || id == trace->only[1]));
}

// Whether to record an event. One that there is no room for is counted.
static bool admit(Trace *trace, carom_TraceKind kind, carom_Id a, carom_Id b) {
    if (!trace_wants(trace, kind) || !(follows(trace, a) || follows(trace, b))) {
        return false;
    }
    const bool full = *count_of(trace, kind) >= trace->limit;
    trace->dropped += full;
    return !full;
}

static void keep(Trace *trace, const TraceEvent *event) {
    ++*count_of(trace, event->kind);
    compound_retain(event->movers[0].shape.compound);
    compound_retain(event->movers[1].shape.compound);
}

void trace_add(Trace *trace, Allocator *allocator, const TraceEvent *event) {
    if (admit(trace, event->kind, event->a, event->b) &&
        try_push(allocator, &trace->events, *event)) {
        keep(trace, event);
    }
}

void trace_adopt(Trace *trace, size_t count, uint64_t dropped) {
    trace->events.count = count;
    trace->dropped = dropped;
    ARRAY_EACH (const TraceEvent, event, &trace->events) {
        keep(trace, event);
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

static Mover mover_of(const World *world, const Body *body) {
    return body ? world_mover(world, body) : (Mover){0};
}

void trace_check(Trace *trace, const World *world, const carom_Check *check, double seconds) {
    const Body *a = check->a == CAROM_NODE ? NULL : &world->bodies.items[check->a];
    const Body *b = check->b == CAROM_NODE ? NULL : &world->bodies.items[check->b];
    const carom_Id ids[2] = {a ? a->id : 0, b ? b->id : 0};
    if (admit(trace, CAROM_TRACE_CHECK, ids[0], ids[1])) {
        trace_add(trace, world->allocator,
                  &(TraceEvent){.kind = CAROM_TRACE_CHECK,
                                .a = ids[0],
                                .b = ids[1],
                                .time = world->now,
                                .movers = {mover_of(world, a), mover_of(world, b)},
                                .boxes = {check->boxes[0], check->boxes[1]},
                                .from = world->now,
                                .until = seconds});
    }
}

void trace_truncate(Trace *trace, size_t count) {
    while (trace->events.count > count) {
        const TraceEvent *event = &trace->events.items[--trace->events.count];
        --*count_of(trace, event->kind);
        compound_release(event->movers[0].shape.compound);
        compound_release(event->movers[1].shape.compound);
    }
}
