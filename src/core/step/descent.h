// A second way to solve the problem of impulses.h, for a pile. There, contacts keep opening and
// closing, and conjugate gradients must start afresh at each. This only goes downhill with
// momentum, holding each impulse at 0 or more (Mazhar, Heyn, Negrut and Tasora, "Using Nesterov's
// Method to Accelerate Multibody Dynamics with Friction and Contact", 2015). It is never exact, but
// gets near much sooner, and it too treats all contacts alike whatever their order.
#pragma once

#include "core/step/impulses.h"

// As impulses_solve does for a warm problem that has only one-way rows, and a limit on its work.
int64_t descent_solve(const Problem *problem);
