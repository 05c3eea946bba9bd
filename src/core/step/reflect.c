#include "core/step/reflect.h"

#include "core/step/budget.h"
#include "core/step/gather.h"
#include "core/step/jam.h"
#include "core/step/response.h"
#include "core/step/round.h"

enum {
    FIRST_JAM_TEST = 3, // when one contact has been in this many rounds, and at each doubling

    // Rounds count as endless once one contact has been in this many.
    FEW_FIRINGS = 32,   // if they are rigid, or lose energy and so get ever weaker
    MANY_FIRINGS = 100, // otherwise, and this many more shared among the contacts:
    SPARE_FIRINGS = 20000
};

typedef enum Ending {
    ENDED,
    LOCKED,  // there is no room
    ENDLESS, // there is, but the blow goes to and fro for too long, as under a heavy piston
    OUT_OF_WORK
} Ending;

// What the contacts of the last round say of the rounds so far.
typedef struct Repeats {
    int most;
    bool lossy;
} Repeats;

static Repeats repeats_of(const Cluster *cluster) {
    Repeats repeats = {0};
    ARRAY_EACH (const uint32_t, at, &cluster->closing) {
        const Constraint *constraint = &cluster->constraints.items[*at];
        repeats.most = constraint->firings > repeats.most ? constraint->firings : repeats.most;
        repeats.lossy |= response_is_lossy(cluster_body(cluster, constraint, 0),
                                           cluster_body(cluster, constraint, 1));
    }
    return repeats;
}

static RoundKind kind_of_round(const Cluster *cluster, double fastest, bool rigid, int number) {
    if (fastest < ROUND_NOISE * cluster->fastest ||
        (rigid && number > 1 && repeats_of(cluster).lossy)) {
        return ROUND_PLASTIC;
    }
    return rigid ? ROUND_RIGID : ROUND_CLOSING;
}

static Ending run_rounds(Stepper *stepper, bool rigid) {
    const Cluster *cluster = &stepper->cluster;
    int next_jam_test = FIRST_JAM_TEST;
    for (int number = 1;; number++) {
        const double fastest = round_look(stepper, number);
        if (fastest == 0) {
            return ENDED;
        }
        if (budget_instant_is_spent(stepper) || stepper->world.allocator->refused != 0) {
            return OUT_OF_WORK;
        }
        round_run(stepper, kind_of_round(cluster, fastest, rigid, number), number);

        const Repeats repeats = repeats_of(cluster);
        if (repeats.most >= next_jam_test) {
            next_jam_test *= 2;
            if (jam_find_locks(stepper)) {
                return LOCKED;
            }
        }
        const int patience = rigid || repeats.lossy
                                 ? FEW_FIRINGS
                                 : MANY_FIRINGS + (int)(SPARE_FIRINGS / cluster->constraints.count);
        if (repeats.most > patience) {
            return ENDLESS;
        }
    }
}

static void start_again(Stepper *stepper) {
    Cluster *cluster = &stepper->cluster;
    for (uint32_t i = 0; i < cluster->members.count; i++) {
        Member *member = &cluster->members.items[i];
        member->body.mover.motion = member->start;
        member->body.removed = false;
        if (member->gathered) {
            cluster_stir(cluster, stepper->world.allocator, i);
        }
    }
    ARRAY_EACH (Constraint, constraint, &cluster->constraints) {
        constraint->firings = 0;
    }
    jam_hold_back(stepper);
}

// What is learnt from rounds that do not end applies from the first, so the instant starts again.
bool reflect_cluster(Stepper *stepper) {
    const size_t impacts = stepper->impacts.count;
    const size_t traced = stepper->trace.events.count;
    bool rigid = false;
    for (;;) {
        const Ending ending = run_rounds(stepper, rigid);
        if (ending == ENDED || ending == OUT_OF_WORK) {
            return ending == ENDED;
        }
        if (ending == ENDLESS && rigid) {
            jam_lock_busiest(&stepper->cluster);
        }
        rigid |= ending == ENDLESS;
        gather_all(stepper);
        stepper->impacts.count = impacts;
        trace_truncate(&stepper->trace, traced);
        start_again(stepper);
    }
}
