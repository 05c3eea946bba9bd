// A large world's tick, run in regions side by side: domain decomposition, with the plain tick's
// result to the bit.
//
// The arena is cut into cells. A region *owns* the bodies that start in its cell, and has *copies*
// of the others in its *zone*, which is the cell and a *halo* around it. It runs the unchanged tick
// on these alone, and keeps each one's *history*: every change of its path. Near the zone's edge
// that goes wrong, for lack of the bodies beyond. The halo is wide enough if the error does not get
// as far as the region's own bodies, and each tick proves that it has not.
//
// A region's *field* is a rectangle around every path box of its own bodies, and of the *parties*
// to their events: all that took part, or were linked to them then by touch. Three things are
// checked:
//
// 1. The zone reaches so far past the field that a body left out cannot enter the field, unless it
//    is knocked unusually far. Its owner lists such a one as a *runaway*.
// 2. No runaway that was left out enters the field.
// 3. Each copy that enters the field, by this region's account or by its owner's, has exactly the
//    same history in both.
//
// If they hold for every region, the owners' accounts together are the plain tick. For if not, take
// the first event that they get wrong, and a region that owns a body which starts it, or which has
// it falsely. Until then every owner was right. So by 1 and 2 that region had each body that had
// entered its field, and by 3 had it on its true path. An event depends only on its parties and on
// the bodies whose boxes meet theirs, which are all in the field. So the region ran the plain
// tick's code on the plain tick's data, and got the event right. By 3, so did the owner of every
// party.
//
// The work budget is the one thing that all bodies share. Regions are used only while their work
// together stays far below it, where it has no effect.
//
// A region that fails a check runs again with a wider zone. The world is not written to until all
// have passed, so if that takes too long the plain tick can still run instead.
#pragma once

#include "core/parallel/pool.h"
#include "core/step/stepper.h"

typedef struct Partition Partition;

// Give a zeroed one's pool an allocator, and it is ready. Nothing here depends on timing, and only
// whether regions are used at all depends on the number of threads.
typedef struct Parallel {
    Pool pool;
    Partition *partition; // NULL until a tick first needs it
    double widening;      // of the halos, learnt from the reruns so far
    int rest;             // ticks to run whole before trying again
    int last_rest;        // it doubles while regions keep failing
} Parallel;

// Runs a tick that has just begun to its end, if it suits regions and `until` allows. False if it
// is left to the plain tick, as it was.
bool parallel_run(Parallel *parallel, Stepper *stepper, carom_Until until);

static inline void parallel_set_threads(Parallel *parallel, const carom_Threads *threads) {
    pool_set_threads(&parallel->pool, threads);
}

void parallel_free(Parallel *parallel);
