// Goes through a run of the index's candidates, and passes on those whose bounding circles meet.
//
// No processor can guess which those are. So it sifts a batch in a loop with no branch, leaving a
// bit for each, and only then hands them out.
#pragma once

#include "core/step/encounter.h"
#include "core/step/prefetch.h"

enum { SIEVE_BATCH = 64 };

typedef struct Sieve {
    size_t next, end; // what is still to be sifted
    size_t batch;     // where the last batch started
    uint64_t passed;  // a bit for each of its candidates that is still to be handed out
} Sieve;

// Records what became of a candidate. `toi` is NULL if it did not reach the narrow phase.
void sieve_trace(Stepper *stepper, Candidate candidate, const Toi *toi);

static inline void sieve_sift(Sieve *sieve, Stepper *stepper) {
    const Candidate *batch = stepper->index.candidates.items + sieve->next;
    const size_t count =
        sieve->end - sieve->next < SIEVE_BATCH ? sieve->end - sieve->next : SIEVE_BATCH;
    uint64_t passed = 0;
    for (size_t i = 0; i < count; i++) {
        prefetch_coming_candidate(stepper, sieve->next + i);
        passed |= (uint64_t)encounter_may_hit(&stepper->world, batch[i], stepper->tick.seconds)
                  << i;
    }
    for (size_t i = 0; stepper->trace.kinds && i < count; i++) {
        if (!(passed >> i & 1U)) {
            sieve_trace(stepper, batch[i], NULL);
        }
    }
    *sieve = (Sieve){sieve->next + count, sieve->end, sieve->next, passed};
}

// False after the last.
static inline bool sieve_next(Sieve *sieve, Stepper *stepper, Candidate *candidate) {
    while (!sieve->passed) {
        if (sieve->next == sieve->end) {
            return false;
        }
        sieve_sift(sieve, stepper);
    }
    const Candidate *batch = stepper->index.candidates.items + sieve->batch;
    *candidate = batch[__builtin_ctzll(sieve->passed)];
    sieve->passed &= sieve->passed - 1;
    if (stepper->world.bodies.items[candidate->a].mover.shape.compound && sieve->passed) {
        prefetch_shapes(&stepper->world, batch[__builtin_ctzll(sieve->passed)]);
    }
    return true;
}
