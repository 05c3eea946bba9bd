#include "core/step/descent.h"

#include <assert.h>

// All rows move at once, so each may go only part of the way that it would alone.
#define FIRST_STRIDE 0.45

// While this runs, a row's `direction` is the impulse that it is heading for, which is what the
// bodies have been pushed by. `unbent` is the latest change of its impulse, and `lacking` that of
// its direction.

typedef struct Step {
    double worst;      // error, in px/s
    double downhill;   // less than 0 if the momentum has carried it too far
    double size, rise; // of the last move, and how steeply the problem curved along it
} Step;

static Step step_downhill(const Problem *problem, double stride) {
    Step step = {0};
    ROWS_EACH (row, problem) {
        const double gain = row_gain(row);
        const double impulse =
            real_max(row->direction + stride * (row->wanted - gain) / row->give, 0);
        const double pull = (impulse - row->direction) * row->give;
        step.size += row->lacking * row->lacking * row->give;
        step.rise += row->lacking * (gain - row->gain);
        row->gain = gain;
        row->unbent = impulse - row->impulse;
        row->impulse = impulse;
        step.worst = real_max(step.worst, fabs(pull) - stride * row->slack);
        step.downhill += pull * row->unbent;
    }
    return step;
}

static void coast(const Problem *problem, double momentum) {
    ROWS_EACH (row, problem) {
        const double ahead = row->impulse + momentum * row->unbent;
        row->lacking = ahead - row->direction;
        row->direction = ahead;
        row_push(row, row->lacking);
    }
}

int64_t descent_solve(const Problem *problem) {
    assert(problem->warm && problem->most_work > 0);
    // With no work allowed, the other solver only weighs up the impulses that it is given.
    Problem weighing = *problem;
    weighing.most_work = 1;
    int64_t work = impulses_solve(&weighing);
    impulses_try(problem);
    ROWS_EACH (row, problem) {
        row->lacking = 0;
    }
    double stride = FIRST_STRIDE;
    for (double run = 0; work < problem->most_work; work += 2 * (int64_t)problem->count) {
        const Step step = step_downhill(problem, stride);
        if (step.worst <= stride * problem->tolerance) {
            break;
        }
        const bool unstable = stride * step.rise > 1.2 * step.size;
        stride *= unstable ? 0.7 : 1;
        run = unstable || step.downhill < 0 ? 0 : run + 1;
        coast(problem, run / (run + 3));
    }
    return work + impulses_solve(&weighing);
}
