#include "core/step/fast/candidate_filter.h"

static carom_TraceKind kind_of(const Body *a, const Body *b, const Toi *toi) {
    static const carom_TraceKind kinds[] = {[TOI_MISS] = CAROM_TRACE_SHAPES_MISS,
                                            [TOI_HIT] = CAROM_TRACE_SHAPES_HIT,
                                            [TOI_UNDECIDED] = CAROM_TRACE_UNDECIDED};
    if (!body_can_hit(a, b)) {
        return CAROM_TRACE_FILTERED;
    }
    return toi ? kinds[toi->outcome] : CAROM_TRACE_CIRCLES_MISS;
}

void candidate_trace(Stepper *stepper, Candidate candidate, const Toi *toi) {
    const World *world = &stepper->world;
    const Candidate pair = candidate_by_id(world, candidate);
    const Body *a = &world->bodies.items[pair.a];
    const Body *b = &world->bodies.items[pair.b];
    const carom_TraceKind kind = kind_of(a, b, toi);
    if (!trace_wants(&stepper->trace, kind)) {
        return;
    }
    const Encounter encounter = encounter_of(world, pair, stepper->tick.seconds);
    const Toi found = toi && toi->outcome ? *toi : (Toi){.time = encounter.from};
    trace_add(&stepper->trace, world->allocator,
              &(TraceEvent){.kind = kind,
                            .a = a->id,
                            .b = b->id,
                            .steps = toi ? toi->steps : 0,
                            .time = found.time,
                            .movers = {mover_after(&encounter.a, found.time - encounter.from),
                                       mover_after(&encounter.b, found.time - encounter.from)},
                            .point = found.contact.point,
                            .normal = found.contact.normal,
                            .starts = {encounter.a.motion, encounter.b.motion},
                            .from = encounter.from,
                            .until = encounter.until});
}
