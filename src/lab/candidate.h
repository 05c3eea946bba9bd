// What a trace says of a candidate: a pair that the broad phase passed on.
#pragma once

#include "base/motion.h"

static inline bool candidate_is_solid_and_dynamic(const carom_Body *body) {
    return body->type == CAROM_DYNAMIC && body->response != CAROM_SENSOR;
}

// Whether two bodies become a candidate when their boxes meet, by the rule in debug.h.
static inline bool candidate_is_possible(const carom_Body *a, const carom_Body *b) {
    return !(a->filter.groups & b->filter.ignores) && !(b->filter.groups & a->filter.ignores) &&
           (candidate_is_solid_and_dynamic(a) || candidate_is_solid_and_dynamic(b));
}

// One of the two, as the narrow phase was given it.
static inline Mover candidate_mover(const carom_TraceEvent *event, int side) {
    return (Mover){event->movers[side].shape, event->starts[side]};
}

// Asks the narrow phase what the tick asked it, and lists its comparisons as carom_trace_toi does.
// An event that did not come from the narrow phase has none.
static inline size_t candidate_tests(const carom_TraceEvent *event, carom_Resolver resolver,
                                     carom_Test *tests, size_t capacity) {
    const Mover a = candidate_mover(event, 0);
    const Mover b = candidate_mover(event, 1);
    if (!(event->kind &
          (CAROM_TRACE_SHAPES_MISS | CAROM_TRACE_UNDECIDED | CAROM_TRACE_SHAPES_HIT))) {
        return 0;
    }
    return resolver == CAROM_EXACT
               ? carom_trace_toi(&a, &b, event->until - event->from, tests, capacity)
               : carom_trace_separation(&a, &b, 0, tests, capacity);
}
