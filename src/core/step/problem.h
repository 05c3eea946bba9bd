// The problem that impulses.h and descent.h both solve: a row for each contact, which wants its two
// bodies to part faster by so much.
#pragma once

#include "core/memory/allocator.h"
#include "core/narrow/contact.h"

// A body, as the solver sees it.
typedef struct Freedom {
    double per_mass, per_inertia; // 0 for what cannot move or turn
    Vec2 velocity;                // the change that some impulses make,
    double spin;                  // in rad/s
    uint32_t place;               // see fast/packed_rows.h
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

typedef ARRAY(char) ScratchBytes;

// Memory that a solver may use. Without it, a large problem takes longer to reach the same answer.
typedef struct Scratch {
    Allocator *allocator;
    ScratchBytes *bytes;
} Scratch;

typedef struct Problem {
    Row *rows;
    size_t count;
    double tolerance;  // px/s
    double softness;   // a one-way row yields by this share of its give, so that there is an answer
    int64_t most_work; // it stops there with what it has; 0 for no limit
    bool warm;         // the rows' impulses are a first guess
    Scratch scratch;
} Problem;

// How far the rows are from the answer.
typedef struct Shortfall {
    double free;  // among those that have an impulse,
    double bound; // and those that have none but need one
    double worst; // px/s
} Shortfall;

// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot stand in parentheses
#define ROWS_EACH(row, problem)                                                                    \
    for (Row *row = (problem)->rows; (row) < (problem)->rows + (problem)->count; (row)++)
// NOLINTEND(bugprone-macro-parentheses)

static inline void freedom_stop(Freedom *body) {
    body->velocity = (Vec2){0, 0};
    body->spin = 0;
}

static inline void freedom_push(Freedom *body, Vec2 normal, double lever, double impulse) {
    body->velocity = vec2_step(body->velocity, normal, impulse * body->per_mass);
    body->spin += impulse * lever * body->per_inertia;
}

// A one-way row that wants nothing. To clear a whole Row first would take several times as long.
static inline void row_set(Row *row, Freedom *a, Freedom *b, const Contact *contact, uint32_t tag) {
    row->a = a;
    row->b = b;
    row->contact = *contact;
    row->tag = tag;
    row->two_way = false;
    row->wanted = row->slack = row->impulse = row->give = row->lacking = 0;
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

static inline int64_t problem_step_work(const Problem *problem) {
    return 2 * (int64_t)problem->count;
}

// Steps are numbered from 1.
static inline bool problem_allows_step(const Problem *problem, int64_t number) {
    enum { MOST_STEPS = 2000 };
    return number < MOST_STEPS &&
           (!problem->most_work || number * problem_step_work(problem) <= problem->most_work);
}
