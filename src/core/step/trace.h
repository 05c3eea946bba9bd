// A record of what a tick did, for debug.h. With no kind wanted, it costs a test of `kinds`.
#pragma once

#include "core/narrow/contact.h"
#include "core/world/world.h"

typedef carom_TraceEvent TraceEvent;

typedef struct Trace {
    uint32_t kinds;
    size_t limit;
    ARRAY(TraceEvent) events; // which hold references to their shapes
} Trace;

static inline bool trace_wants(const Trace *trace, carom_TraceKind kind) {
    return trace->kinds & (uint32_t)kind && trace->events.count < trace->limit;
}

// Records the event, if its kind is wanted.
void trace_add(Trace *trace, Allocator *allocator, const TraceEvent *event);

// Records two bodies, of which `a` is NULL for a wall, as they are beside a point of contact.
void trace_bodies(Trace *trace, const World *world, carom_TraceKind kind, const Body *a,
                  const Body *b, const Contact *contact);

void trace_clear(Trace *trace);
