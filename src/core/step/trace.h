// A record of what a tick did, for debug.h. With no kind wanted, it costs a test of `kinds`.
#pragma once

#include "core/narrow/contact.h"
#include "core/world/world.h"

typedef carom_TraceEvent TraceEvent;

enum { TRACE_KINDS = 8 };

typedef struct Trace {
    uint32_t kinds;
    size_t limit; // for each kind
    carom_Id only[2];
    size_t counts[TRACE_KINDS];
    uint64_t dropped;
    ARRAY(TraceEvent) events; // which hold references to their shapes
} Trace;

static inline bool trace_wants(const Trace *trace, carom_TraceKind kind) {
    return trace->kinds & (uint32_t)kind;
}

// Records the event, if its kind and its bodies are wanted.
void trace_add(Trace *trace, Allocator *allocator, const TraceEvent *event);

// Completes an event with two bodies, as they are now beside a point of contact, and records it.
void trace_bodies(Trace *trace, const World *world, TraceEvent event, const Body *a, const Body *b,
                  const Contact *contact);

// Records a check of two slots' boxes, in a tick of this length.
void trace_check(Trace *trace, const World *world, const carom_Check *check, double seconds);

// Takes in the events that were written straight to the array of an empty trace.
void trace_adopt(Trace *trace, size_t count, uint64_t dropped);

void trace_truncate(Trace *trace, size_t count);

static inline void trace_clear(Trace *trace) {
    trace_truncate(trace, 0);
    trace->dropped = 0;
}
