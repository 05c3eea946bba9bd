#include "core/step/round.h"

#include "core/step/budget.h"
#include "core/step/gather.h"
#include "core/step/response.h"

static bool vanishes(const Cluster *cluster, const Constraint *constraint) {
    return response_vanishes(cluster_body(cluster, constraint, 0),
                             cluster_body(cluster, constraint, 1));
}

// An instant that has cost WORK_BEFORE_ROUGH is one of hundreds of bodies. Its further rounds stop
// their contacts only to within this share of their speed, and leave the rest to the next.
#define ROUGH_TOLERANCE 1e-2

// ---- Which contacts take part

static void look_at(Stepper *stepper, uint32_t at, int number) {
    Cluster *cluster = &stepper->cluster;
    Constraint *constraint = &cluster->constraints.items[at];
    if (constraint->seen == cluster->round) {
        return;
    }
    constraint->seen = cluster->round;
    constraint->closing = cluster_closing_speed(cluster, constraint);
    stepper->work++;
    if (constraint->closing > 0 && vanishes(cluster, constraint)) {
        Body *const pair[2] = {cluster_body(cluster, constraint, 0),
                               cluster_body(cluster, constraint, 1)};
        stepper_list_impact(stepper, pair[0], pair[1], &constraint->contact, 0, number);
        pair[0]->removed = pair[0]->response == CAROM_VANISH;
        pair[1]->removed = pair[1]->response == CAROM_VANISH;
    } else if (constraint->closing > 0) {
        try_push(stepper->world.allocator, &cluster->closing, at);
    }
}

double round_look(Stepper *stepper, int number) {
    Cluster *cluster = &stepper->cluster;
    cluster->round++;
    cluster->closing.count = 0;
    for (size_t i = 0; i < cluster->pending.count; i++) {
        const uint32_t member = cluster->pending.items[i];
        gather_around(stepper, member);
        CONSTRAINTS_EACH (at, cluster, member) {
            look_at(stepper, at, number);
        }
    }
    ARRAY_EACH (const uint32_t, member, &cluster->pending) {
        cluster->members.items[*member].pending = false;
    }
    cluster->pending.count = 0;

    double fastest = 0;
    ARRAY_EACH (const uint32_t, at, &cluster->closing) {
        fastest = real_max(fastest, cluster->constraints.items[*at].closing);
    }
    cluster->fastest = real_max(cluster->fastest, fastest);
    return fastest;
}

// A contact at rest must not join through rounding, so a very slow one waits for a later round.
static bool is_closing(const Cluster *cluster, const Constraint *constraint, double fastest) {
    return constraint->seen == cluster->round && constraint->closing > ROUND_NOISE * fastest;
}

// A round, as it is being worked out.
typedef struct Round {
    Stepper *stepper;
    RoundKind kind;
    double fastest;
    double tolerance;
} Round;

static void add_row(Round *round, uint32_t at) {
    Cluster *cluster = &round->stepper->cluster;
    Constraint *constraint = &cluster->constraints.items[at];
    const bool closing = is_closing(cluster, constraint, round->fastest);
    if (constraint->solved != cluster->round && !vanishes(cluster, constraint) &&
        (closing || constraint->locked || round->kind != ROUND_CLOSING)) {
        constraint->solved = cluster->round;
        constraint->firings += closing;
        round->tolerance = real_max(round->tolerance,
                                    cluster_add_row(cluster, round->stepper->world.allocator, at));
    }
}

// Contacts affect each other only through a body that they share. So each linked group, or island,
// is a problem of its own.
static Problem add_island(Round *round, uint32_t first) {
    Cluster *cluster = &round->stepper->cluster;
    const size_t start = cluster->rows.count;
    const bool rough =
        round->kind == ROUND_CLOSING && budget_spent_on_instant(round->stepper) > WORK_BEFORE_ROUGH;
    round->tolerance = rough ? ROUGH_TOLERANCE * round->fastest : 0;
    add_row(round, first);
    for (size_t i = start; i < cluster->rows.count; i++) {
        for (int side = 0; side < 2; side++) {
            const uint32_t member =
                cluster->constraints.items[cluster->rows.items[i].tag].members[side];
            CONSTRAINTS_EACH (at, cluster, member) {
                add_row(round, at);
            }
        }
    }
    Row *rows = cluster->rows.items ? cluster->rows.items + start : NULL; // memory may have run out
    return (Problem){rows, cluster->rows.count - start, .tolerance = round->tolerance,
                     .most_work = budget_for_solver(round->stepper),
                     .scratch = stepper_scratch(round->stepper)};
}

// ---- Their impulses

static double lead_at(const Stepper *stepper, const Row *row) {
    const Cluster *cluster = &stepper->cluster;
    const Constraint *constraint = &cluster->constraints.items[row->tag];
    return stepper_lead(stepper, cluster_body(cluster, constraint, 0),
                        cluster_body(cluster, constraint, 1), row->contact.normal);
}

static double restitution_at(const Cluster *cluster, const Row *row) {
    const Constraint *constraint = &cluster->constraints.items[row->tag];
    return response_parting_speed(cluster_body(cluster, constraint, 0),
                                  cluster_body(cluster, constraint, 1), row->wanted, 0) /
           row->wanted;
}

// As response_parting_speed does for one contact, this allows for the lead that gravity gives.
static double gravity_scale(const Round *round, const Problem *island, double restitution) {
    double closing = 0;
    double lead = 0;
    ROWS_EACH (row, island) {
        closing += row->impulse * row->wanted;
        lead += row->impulse * lead_at(round->stepper, row);
    }
    return closing > 0 ? 1 + real_clamp(2 * lead / closing, -1, 1) * restitution / (1 + restitution)
                       : 1;
}

// Each impulse that stops its contact grows by that contact's restitution: Poisson's rule. Where
// contacts push that were not closing, all must grow alike, or those would be broken.
static void add_bounce(const Round *round, const Problem *island) {
    const Cluster *cluster = &round->stepper->cluster;
    double least = 1;
    bool alike = false;
    for (const Row *row = island->rows; row < island->rows + island->count; row++) {
        const bool closing =
            is_closing(cluster, &cluster->constraints.items[row->tag], round->fastest);
        least = closing ? real_min(least, restitution_at(cluster, row)) : least;
        alike |= !closing || row->two_way;
    }
    least = round->kind == ROUND_PLASTIC ? 0 : least;
    for (Row *row = island->rows; row < island->rows + island->count; row++) {
        row->impulse *=
            1 + (alike || round->kind == ROUND_PLASTIC ? least : restitution_at(cluster, row));
    }
    // Whatever error the solver left, an elastic round keeps the energy, and no round adds any.
    const double elastic = impulses_elastic_scale(island);
    const double scale =
        (least == 1 ? elastic : real_min(elastic, 1)) * gravity_scale(round, island, least);
    ROWS_EACH (row, island) {
        row->impulse *= scale;
    }
}

static void solve(const Round *round, const Problem *island) {
    const Cluster *cluster = &round->stepper->cluster;
    if (island->count == 1 && round->kind != ROUND_PLASTIC) {
        const Constraint *only = &cluster->constraints.items[island->rows->tag];
        island->rows->impulse =
            response_impulse(cluster_body(cluster, only, 0), cluster_body(cluster, only, 1),
                             &only->contact, lead_at(round->stepper, island->rows));
    } else if (island->count) {
        round->stepper->work += impulses_solve(island);
        add_bounce(round, island);
    }
}

// ---- The result

static int by_constraint(const void *a, const void *b) {
    return ORDER_OF(((const Row *)a)->tag, ((const Row *)b)->tag);
}

static bool is_other_end(const Cluster *cluster, const Row *row, const Row *next) {
    const uint32_t *pair = cluster->constraints.items[row->tag].members;
    return next->tag == row->tag + 1 && next->impulse > 0 &&
           !memcmp(pair, cluster->constraints.items[next->tag].members, 2 * sizeof *pair) &&
           vec2_dot(row->contact.normal, next->contact.normal) > 1 - 1e-14;
}

// The two ends of a stretch make one impact, at the point that their pushes add up to.
static void list_impacts(Stepper *stepper, int number) {
    const Cluster *cluster = &stepper->cluster;
    ARRAY_EACH (const Row, row, &cluster->rows) {
        const Constraint *constraint = &cluster->constraints.items[row->tag];
        const Body *a = cluster_body(cluster, constraint, 0);
        const Body *b = cluster_body(cluster, constraint, 1);
        const double lightest = real_min(a->mass, b->mass);
        Contact contact = row->contact;
        double impulse = row->impulse;
        if (impulse > 0 && row + 1 < cluster->rows.items + cluster->rows.count &&
            is_other_end(cluster, row, row + 1)) {
            row++;
            impulse += row->impulse;
            contact.point = vec2_lerp(contact.point, row->contact.point, row->impulse / impulse);
        }
        if (impulse / lightest > ROUND_NOISE * cluster->fastest) {
            stepper_list_impact(stepper, a, b, &contact, impulse, number);
        }
    }
}

void round_run(Stepper *stepper, RoundKind kind, int number) {
    Cluster *cluster = &stepper->cluster;
    Allocator *allocator = stepper->world.allocator;
    Round round = {.stepper = stepper, .kind = kind};
    ARRAY_EACH (const uint32_t, at, &cluster->closing) {
        round.fastest = real_max(round.fastest, cluster->constraints.items[*at].closing);
    }
    cluster->rows.count = 0;
    ARRAY_EACH (const uint32_t, at, &cluster->closing) {
        const Constraint *constraint = &cluster->constraints.items[*at];
        if (is_closing(cluster, constraint, round.fastest)) {
            const Problem island = add_island(&round, *at);
            solve(&round, &island);
        } else {
            cluster_revisit(cluster, allocator, constraint->members[0]);
            cluster_revisit(cluster, allocator, constraint->members[1]);
        }
    }
    array_sort(&cluster->rows, by_constraint);
    list_impacts(stepper, number);
    ARRAY_EACH (const Row, row, &cluster->rows) {
        const Constraint *constraint = &cluster->constraints.items[row->tag];
        response_push(cluster_body(cluster, constraint, 0), cluster_body(cluster, constraint, 1),
                      &row->contact, row->impulse);
        for (int side = 0; side < 2 && (row->impulse != 0 || row->wanted > 0); side++) {
            cluster_revisit(cluster, allocator, constraint->members[side]);
        }
    }
    stepper->work += WORK_PER_ROUND_ROW * (int64_t)cluster->rows.count;
}
