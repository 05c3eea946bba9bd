// Goes through a run of the index's candidates, and passes on those whose bounding circles meet.
//
// No processor can guess which those are. So it sifts a batch in a loop with no branch, leaving a
// bit for each, and only then hands them out.
#pragma once

#include "core/step/encounter.h"
#include "core/step/fast/prefetch.h"

enum { FILTER_BATCH = 64 };

typedef struct CandidateFilter {
    size_t next, end; // what is still to be sifted
    size_t batch;     // where the last batch started
    uint64_t passed;  // a bit for each of its candidates that is still to be handed out
} CandidateFilter;

// Records what became of a candidate. `toi` is NULL if it did not reach the narrow phase.
void candidate_trace(Stepper *stepper, Candidate candidate, const Toi *toi);

// Clears the bits of the boxes that surely miss, and counts the work that their TOIs would have
// taken.
uint64_t candidate_filter_boxes(Stepper *stepper, const Candidate *batch, uint64_t passed);

static inline void candidate_filter_batch(CandidateFilter *filter, Stepper *stepper) {
    const Candidate *batch = stepper->index.candidates.items + filter->next;
    const size_t count =
        filter->end - filter->next < FILTER_BATCH ? filter->end - filter->next : FILTER_BATCH;
    const World *world = &stepper->world;
    const Body *bodies = world->bodies.items;
    uint64_t passed = 0;
    for (size_t i = 0; i < count; i++) {
        prefetch_coming_candidate(stepper, filter->next + i);
        if (!world->has_sensors || (bodies[batch[i].a].response != CAROM_SENSOR &&
                                    bodies[batch[i].b].response != CAROM_SENSOR)) {
            passed |= (uint64_t)encounter_may_hit(world, batch[i], stepper->tick.seconds) << i;
        }
    }
    if (count && bodies[batch->a].mover.shape.compound && !stepper->trace.kinds) {
        passed = candidate_filter_boxes(stepper, batch, passed);
    }
    for (size_t i = 0; stepper->trace.kinds && i < count; i++) {
        if (!(passed >> i & 1U)) {
            candidate_trace(stepper, batch[i], NULL);
        }
    }
    *filter = (CandidateFilter){filter->next + count, filter->end, filter->next, passed};
}

// False after the last.
static inline bool candidate_filter_next(CandidateFilter *filter, Stepper *stepper,
                                         Candidate *candidate) {
    while (!filter->passed) {
        if (filter->next == filter->end) {
            return false;
        }
        candidate_filter_batch(filter, stepper);
    }
    const Candidate *batch = stepper->index.candidates.items + filter->batch;
    *candidate = batch[__builtin_ctzll(filter->passed)];
    filter->passed &= filter->passed - 1;
    if (stepper->world.bodies.items[candidate->a].mover.shape.compound && filter->passed) {
        prefetch_shapes(&stepper->world, batch[__builtin_ctzll(filter->passed)]);
    }
    return true;
}
