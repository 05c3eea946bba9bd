#include "core/step/reflect.h"

#include "core/step/budget.h"
#include "core/step/gather.h"
#include "core/step/jam.h"
#include "core/step/response.h"
#include "core/step/round.h"

enum {
    FIRST_JAM_TEST = 3, // when one contact has been in this many rounds, and at each doubling

    // Rounds count as endless once one contact has been in this many.
    FEW_FIRINGS = 32,   // if they lose energy and so get ever weaker, or take in every contact
    MANY_FIRINGS = 100, // otherwise, and this many more shared among the contacts:
    SPARE_FIRINGS = 20000
};

typedef enum Ending {
    ENDED,
    LOCKED,  // there is no room
    ECHOING, // there is, but an elastic blow goes to and fro for too long, as under a heavy piston
    PINNED,  // a kinematic body leaves a round no solution, and its impulses mean nothing
    COLLAPSED
} Ending;

// What the contacts of the last round say of the rounds so far.
typedef struct Repeats {
    int most;
    bool soft;    // some of them have a restitution under 1
    bool lossy;   // or are between scenery and a body that stops
    bool lasting; // some of their bodies are known to be in lasting contact
} Repeats;

// A contact's point is on its first body.
static bool circles_overlap(const Arena *arena, const Body *a, const Body *b, Vec2 point) {
    return a->id && !a->mover.shape.compound && !b->mover.shape.compound &&
           vec2_length(arena_between(arena, point, b->mover.motion.position)) <
               b->mover.shape.radius - TOUCH_TANGLE;
}

static void note_kind(Cluster *cluster, const Arena *arena) {
    ARRAY_EACH (const uint32_t, at, &cluster->closing) {
        const Constraint *constraint = &cluster->constraints.items[*at];
        const Body *a = cluster_body(cluster, constraint, 0);
        const Body *b = cluster_body(cluster, constraint, 1);
        cluster->soft |= response_is_lossy(a, b);
        cluster->tight |= circles_overlap(arena, a, b, constraint->contact.point);
    }
}

static Repeats repeats_of(const Cluster *cluster) {
    Repeats repeats = {0};
    ARRAY_EACH (const uint32_t, at, &cluster->closing) {
        const Constraint *constraint = &cluster->constraints.items[*at];
        const Body *a = cluster_body(cluster, constraint, 0);
        const Body *b = cluster_body(cluster, constraint, 1);
        repeats.most = constraint->firings > repeats.most ? constraint->firings : repeats.most;
        repeats.lossy |= response_is_lossy(a, b);
        repeats.soft |= a->loss || b->loss;
        repeats.lasting |= a->lasting || b->lasting;
    }
    return repeats;
}

static bool has_thrown(const Cluster *cluster) {
    const double most_ratio = 40; // of a member's change of speed to the fastest closing speed
    ARRAY_EACH (const Member, member, &cluster->members) {
        Mover change = member->body.mover;
        change.motion.velocity = vec2_sub(change.motion.velocity, member->start.velocity);
        change.motion.spin -= member->start.spin;
        if (!(mover_top_speed(&change) <= most_ratio * cluster->fastest)) {
            return true;
        }
    }
    return false;
}

// What is left at the end of the rounds is only stopped, and does not bounce.
static bool is_plastic(const Cluster *cluster, RoundKind kind, double fastest, int number) {
    return fastest < ROUND_NOISE * cluster->fastest ||
           (kind == ROUND_WHOLE && number > 1 && repeats_of(cluster).lossy);
}

static int patience_for(const Cluster *cluster, Repeats repeats) {
    return repeats.lossy ? FEW_FIRINGS
                         : MANY_FIRINGS + (int)(SPARE_FIRINGS / cluster->constraints.count);
}

// A kinematic body would feed every further round, and a pile would only soak them up.
static bool has_collapsed_early(const Cluster *cluster, Repeats repeats) {
    return repeats.most >= FIRST_JAM_TEST && (cluster->driven || repeats.lasting);
}

static Ending run_rounds(Stepper *stepper, RoundKind kind) {
    Cluster *cluster = &stepper->cluster;
    int next_jam_test = FIRST_JAM_TEST;
    for (int number = 1;; number++) {
        const double fastest = round_look(stepper, number);
        if (fastest == 0) {
            return ENDED;
        }
        note_kind(cluster, &stepper->world.arena);
        if (budget_instant_is_spent(stepper) || stepper->world.allocator->refused != 0) {
            return COLLAPSED;
        }
        round_run(stepper, is_plastic(cluster, kind, fastest, number) ? ROUND_PLASTIC : kind,
                  number);

        if (cluster->driven && has_thrown(cluster)) {
            return PINNED;
        }
        const Repeats repeats = repeats_of(cluster);
        if (has_collapsed_early(cluster, repeats)) {
            return COLLAPSED;
        }
        if (repeats.most >= next_jam_test) {
            next_jam_test *= 2;
            if (jam_find_locks(stepper)) {
                return LOCKED;
            }
        }
        if (repeats.most > FEW_FIRINGS && (repeats.soft || kind == ROUND_WHOLE)) {
            return COLLAPSED;
        }
        if (repeats.most > patience_for(cluster, repeats)) {
            return ECHOING;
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
            cluster_revisit(cluster, stepper->world.allocator, i);
        }
    }
    ARRAY_EACH (Constraint, constraint, &cluster->constraints) {
        constraint->firings = 0;
    }
    jam_hold_back(stepper);
}

// A contact that is found to be a constraint was one from the first round, so the instant starts
// again.
bool reflect_cluster(Stepper *stepper) {
    const size_t impacts = stepper->impacts.count;
    const size_t traced = stepper->trace.events.count;
    RoundKind kind = ROUND_CLOSING;
    for (;;) {
        const Ending ending = run_rounds(stepper, kind);
        stepper->cluster.tight |= ending != ENDED;
        if (ending == ENDED || ending == COLLAPSED) {
            jam_balance_energy(&stepper->cluster);
            return ending == ENDED;
        }
        kind = ending == ECHOING ? ROUND_WHOLE : kind;
        gather_all(stepper);
        stepper->impacts.count = impacts;
        trace_truncate(&stepper->trace, traced);
        start_again(stepper);
        if (ending == PINNED) {
            return false;
        }
    }
}
