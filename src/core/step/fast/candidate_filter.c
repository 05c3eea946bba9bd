#include "core/step/fast/candidate_filter.h"

#include "core/narrow/fast/box_miss.h"

uint64_t candidate_filter_boxes(Stepper *stepper, const Candidate *batch, uint64_t passed) {
    const World *world = &stepper->world;
    const Body *bodies = world->bodies.items;
    BoxPairs boxes[FILTER_BATCH / BOX_PAIRS];
    int places[FILTER_BATCH];
    int count = 0;
    for (uint64_t rest = passed; rest; rest &= rest - 1) {
        const int place = __builtin_ctzll(rest);
        const Body *a = &bodies[batch[place].a];
        const Body *b = &bodies[batch[place].b];
        if (shape_is_box(a->mover.shape) && shape_is_box(b->mover.shape) && body_can_hit(a, b)) {
            const Encounter pair = encounter_of(world, batch[place], stepper->tick.seconds);
            if (count % BOX_PAIRS == 0) {
                boxes[count / BOX_PAIRS] = (BoxPairs){0};
            }
            box_pairs_put(&boxes[count / BOX_PAIRS], count % BOX_PAIRS, &pair.a, &pair.b,
                          pair.until - pair.from);
            places[count++] = place;
        }
    }
    uint64_t misses = 0;
    for (int first = 0; first < count; first += BOX_PAIRS) {
        misses |= (uint64_t)box_pairs_surely_miss(&boxes[first / BOX_PAIRS]) << first;
    }
    for (int i = 0; i < count; i++) {
        passed ^= (misses >> i & 1U) << places[i];
        stepper_count_steps(stepper, (int)(misses >> i & 1U) * BOX_MISS_STEPS);
    }
    return passed;
}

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
