// A shortcut for impulses.c and descent.c, which gives the same bits and counts the same work.
//
// A large problem takes hundreds of steps, so it pays to copy it first. The copy has an array for
// each field of a Row, so that a step takes two rows at a time. And each body lists its rows, so
// that it can add up their pushes in registers, in the order that row_push would.
#pragma once

#include "base/real2.h"
#include "core/step/problem.h"

// What one row's impulse does to one of its bodies.
typedef struct Push {
    Real2 normal;
    double lever;
    uint32_t row;
} Push;

// As in a Freedom.
typedef struct PackedBody {
    Real2 velocity;
    double spin;
    double per_mass, per_inertia;
    uint32_t end; // of its pushes, which start where the last body's end
} PackedBody;

typedef struct ContactPair {
    Real2 normals[2];
    Real2 lever_a, lever_b;
    const PackedBody *a[2], *b[2];
} ContactPair;

// An odd count of rows is made up with one that wants nothing and pushes nothing.
typedef struct PackedRows {
    size_t pairs, body_count;
    PackedBody *bodies;
    Push *pushes;
    ContactPair *contacts;
    Real2 *least; // impulse: 0, or minus infinity for a two-way row
    Real2 *wanted, *slack, *give, *impulse, *lacking, *direction, *gain;
    Real2 *spare[2];
} PackedRows;

// Call it after impulses_begin. False if the problem is too small for it to pay, or has no scratch.
bool packed_begin(PackedRows *rows, const Problem *problem);

// Gives the problem's rows their impulses, and what they lack.
void packed_end(const PackedRows *rows, const Problem *problem);

// Adds these impulses to the bodies' motion, or if they start `from_rest` replaces it.
void packed_push(const PackedRows *rows, const Real2 *impulses, bool from_rest);

// As row_gain.
static inline Real2 packed_gain(const ContactPair *pair) {
    const Real2 first = (pair->b[0]->velocity - pair->a[0]->velocity) * pair->normals[0];
    const Real2 second = (pair->b[1]->velocity - pair->a[1]->velocity) * pair->normals[1];
    return (Real2){first[0], second[0]} + (Real2){first[1], second[1]} +
           ((Real2){pair->b[0]->spin, pair->b[1]->spin} * pair->lever_b -
            (Real2){pair->a[0]->spin, pair->a[1]->spin} * pair->lever_a);
}

// Sums round by their order, so this keeps that of the rows.
static inline double add_both(double sum, Real2 terms) {
    return sum + terms[0] + terms[1];
}

// These do what their namesakes do, and return the same work.
void packed_start_from_guess(const PackedRows *rows);
int64_t packed_impulses_solve(const PackedRows *rows, const Problem *problem);
int64_t packed_descent_solve(const PackedRows *rows, const Problem *problem);
