// Finds the least impulses, none of them pulling, that change the speeds at several contacts by at
// least as much as is wanted. That is a linear complementarity problem (LCP).
//
// It uses conjugate gradients, kept within bounds (Polyak, "The conjugate gradient method in
// extremal problems", 1969). Unlike Gauss-Seidel, that treats all contacts alike whatever their
// order, and is exact after a few steps when there are few.
#pragma once

#include "core/step/problem.h"

// Sets the rows' working values, and clears their impulses unless those are a guess.
void impulses_begin(const Problem *problem);

// Takes as much of the guess as does most good, so that a poor one does no harm.
void impulses_start_from_guess(const Problem *problem);

// Fills in each impulse, and returns the work that it took.
int64_t impulses_solve(const Problem *problem);

// Leaves in each body the change that the rows' impulses make. Returns twice the energy that they
// would give to bodies at rest.
double impulses_try(const Problem *problem);

// Multiplied by this, the rows' impulses would leave the energy as it was, given that what each
// wants is its closing speed. Anything less lowers it.
double impulses_elastic_scale(const Problem *problem);
