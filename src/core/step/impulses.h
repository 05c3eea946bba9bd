// Finds the least impulses, none of them pulling, that change the speeds at several contacts by at
// least as much as is wanted. That is a linear complementarity problem (LCP).
//
// It uses conjugate gradients, kept within bounds (Polyak, "The conjugate gradient method in
// extremal problems", 1969). Unlike Gauss-Seidel, that treats all contacts alike whatever their
// order, and is exact after a few steps when there are few.
#pragma once

#include "core/narrow/contact.h"

// A body, as the solver sees it.
typedef struct Freedom {
    double per_mass, per_inertia; // 0 for what cannot move or turn
    Vec2 velocity;                // the change that some impulses make,
    double spin;                  // in rad/s
} Freedom;

typedef struct Row {
    Freedom *a, *b;
    Contact contact;
    double wanted; // gain in parting speed
    bool two_way;  // it may pull as well, and must gain exactly that
    double slack;  // an error that does not matter here, beyond the problem's tolerance
    double impulse;
    uint32_t tag; // the caller's

    // Working values.
    double give; // the gain for an impulse of 1 here alone
    double lacking, direction, unbent, gain;
} Row;

typedef struct Problem {
    Row *rows;
    size_t count;
    double tolerance;  // px/s
    double softness;   // a one-way row yields by this share of its give, so that there is an answer
    int64_t most_work; // it stops there with what it has; 0 for no limit
    bool warm;         // the rows' impulses are a first guess
} Problem;

// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot stand in parentheses
#define ROWS_EACH(row, problem)                                                                    \
    for (Row *row = (problem)->rows; (row) < (problem)->rows + (problem)->count; (row)++)
// NOLINTEND(bugprone-macro-parentheses)

static inline void freedom_push(Freedom *body, Vec2 normal, double lever, double impulse) {
    body->velocity = vec2_step(body->velocity, normal, impulse * body->per_mass);
    body->spin += impulse * lever * body->per_inertia;
}

static inline void row_push(const Row *row, double impulse) {
    freedom_push(row->a, row->contact.normal, row->contact.lever_a, -impulse);
    freedom_push(row->b, row->contact.normal, row->contact.lever_b, impulse);
}

// The parting speed that the row gets from the pushes so far.
static inline double row_gain(const Row *row) {
    const Contact *contact = &row->contact;
    return vec2_dot(vec2_sub(row->b->velocity, row->a->velocity), contact->normal) +
           (row->b->spin * contact->lever_b - row->a->spin * contact->lever_a);
}

// Fills in each impulse, and returns the work that it took.
int64_t impulses_solve(const Problem *problem);

// Leaves in each body the change that the rows' impulses make. Returns twice the energy that they
// would give to bodies at rest.
double impulses_try(const Problem *problem);

// Multiplied by this, the rows' impulses would leave the energy as it was, given that what each
// wants is its closing speed. Anything less lowers it.
double impulses_elastic_scale(const Problem *problem);
