#include "core/step/jam.h"

#include "core/step/budget.h"
#include "core/step/response.h"

// Every contact is asked to open at 1 px/s, and yields a little if it must. One with room needs an
// impulse of about 1. One without needs about 1/SOFTNESS, and so yields noticeably.
#define SOFTNESS 1e-10
#define YIELDS 1e-2    // px/s
#define TOLERANCE 1e-4 // px/s

// Room is a matter of shape alone, so every body counts as equally heavy.
static void weigh_alike(Member *member) {
    const double radius = member->body.mover.shape.radius;
    Freedom *freedom = &member->freedom;
    freedom->per_mass = freedom->per_mass > 0;
    freedom->per_inertia = freedom->per_inertia > 0 ? 2 / (radius * radius) : 0;
}

bool jam_find_locks(Stepper *stepper) {
    Cluster *cluster = &stepper->cluster;
    cluster->rows.count = 0;
    for (uint32_t at = 0; at < cluster->constraints.count && cluster->confined; at++) {
        const Constraint *constraint = &cluster->constraints.items[at];
        if (!response_vanishes(cluster_body(cluster, constraint, 0),
                               cluster_body(cluster, constraint, 1))) {
            cluster_add_row(cluster, stepper->world.allocator, at);
        }
    }
    // Rows are only ever added, so with no more of them the same test would go the same way.
    const int64_t most_work = budget_for_solver(stepper);
    if (cluster->tested_rows && cluster->tested_rows == cluster->rows.count &&
        cluster->test_work <= most_work) {
        stepper->work += cluster->test_work;
        return false;
    }
    ARRAY_EACH (Member, member, &cluster->members) {
        weigh_alike(member);
    }
    ARRAY_EACH (Row, row, &cluster->rows) {
        row->wanted = !row->two_way;
    }
    cluster->test_work = impulses_solve(
        &(Problem){cluster->rows.items, cluster->rows.count, TOLERANCE, .softness = SOFTNESS,
                   .most_work = most_work, .scratch = stepper_scratch(stepper)});
    stepper->work += cluster->test_work;
    bool found = false;
    ARRAY_EACH (const Row, row, &cluster->rows) {
        if (!row->two_way && SOFTNESS * row->give * row->impulse > YIELDS) {
            found = cluster->constraints.items[row->tag].locked = true;
        }
    }
    cluster->tested_rows = found || cluster->test_work > most_work ? 0 : cluster->rows.count;
    return found;
}

void jam_hold_back(Stepper *stepper) {
    Cluster *cluster = &stepper->cluster;
    double tolerance = 0;
    bool lossy = tick_has_gravity(&stepper->tick); // or what is held back would grow for ever
    cluster->rows.count = 0;
    for (uint32_t at = 0; at < cluster->constraints.count; at++) {
        const Constraint *constraint = &cluster->constraints.items[at];
        if (constraint->locked) {
            tolerance = real_max(tolerance, cluster_add_row(cluster, stepper->world.allocator, at));
            lossy |= response_is_lossy(cluster_body(cluster, constraint, 0),
                                       cluster_body(cluster, constraint, 1));
        }
    }
    const Problem locks = {cluster->rows.items, cluster->rows.count, .tolerance = tolerance,
                           .most_work = budget_for_solver(stepper),
                           .scratch = stepper_scratch(stepper)};
    stepper->work += impulses_solve(&locks);
    // Half of an elastic bounce splits the motion into two parts whose energies add up to its own.
    const double share = impulses_elastic_scale(&locks) / 2;
    ARRAY_EACH (const Row, row, &cluster->rows) {
        const Constraint *constraint = &cluster->constraints.items[row->tag];
        response_push(cluster_body(cluster, constraint, 0), cluster_body(cluster, constraint, 1),
                      &row->contact, share * row->impulse);
    }
    ARRAY_EACH (Member, member, &cluster->members) {
        const Motion *left = &member->body.mover.motion;
        member->held_back =
            lossy ? (Motion){0}
                  : (Motion){.velocity = vec2_sub(member->start.velocity, left->velocity),
                             .spin = member->start.spin - left->spin};
    }
}

void jam_balance_energy(Cluster *cluster) {
    // With what is held back scaled by s, the energy has risen by excess + cross·s + held·s².
    double start = 0;
    double excess = 0;
    double cross = 0;
    double held = 0;
    for (size_t i = 0; i < cluster->members.count && cluster->tight; i++) {
        const Member *member = &cluster->members.items[i];
        const Body *body = &member->body;
        const Motion *left = &body->mover.motion;
        const Motion whole = {.velocity = vec2_add(left->velocity, member->held_back.velocity),
                              .spin = left->spin + member->held_back.spin};
        const double back = body_energy(body, &member->held_back);
        start += body_energy(body, &member->start);
        excess += body_energy(body, left) - body_energy(body, &member->start);
        cross += body_energy(body, &whole) - body_energy(body, left) - back;
        held += back;
    }
    const double gain = excess + cross + held;
    if (held == 0 || (cluster->soft ? gain : fabs(gain)) <= 1e-13 * start) {
        return;
    }
    const double root = sqrt(real_max(cross * cross - 4 * held * excess, 0));
    const double scale = real_clamp((root - cross) / (2 * held), 0, 2);
    ARRAY_EACH (Member, member, &cluster->members) {
        member->held_back.velocity = vec2_scale(member->held_back.velocity, scale);
        member->held_back.spin *= scale;
    }
}
