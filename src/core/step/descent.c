#include "core/step/descent.h"

#include "core/step/fast/packed_rows.h"
#include "core/step/pace.h"

#include <assert.h>

// While this runs, a row's `direction` is the impulse that it is heading for, which is what the
// bodies have been pushed by. `unbent` is the latest change of its impulse, and `lacking` that of
// its direction.

static Slope step_downhill(const Problem *problem, double stride) {
    Slope slope = {0};
    ROWS_EACH (row, problem) {
        const double gain = row_gain(row);
        const double impulse =
            real_max(row->direction + stride * (row->wanted - gain) / row->give, 0);
        const double pull = (impulse - row->direction) * row->give;
        slope.size += row->lacking * row->lacking * row->give;
        slope.rise += row->lacking * (gain - row->gain);
        row->gain = gain;
        row->unbent = impulse - row->impulse;
        row->impulse = impulse;
        slope.worst = real_max(slope.worst, fabs(pull) - stride * row->slack);
        slope.downhill += pull * row->unbent;
    }
    return slope;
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
    impulses_begin(problem);
    PackedRows packed;
    if (packed_begin(&packed, problem)) {
        return packed_descent_solve(&packed, problem); // the same as what follows, but quicker
    }
    impulses_start_from_guess(problem);
    impulses_try(problem);
    ROWS_EACH (row, problem) {
        row->lacking = 0;
    }
    const int64_t step_work = problem_step_work(problem);
    int64_t work = step_work;
    for (Pace pace = FIRST_PACE; work < problem->most_work; work += step_work) {
        const Slope slope = step_downhill(problem, pace.stride);
        if (slope.worst <= pace.stride * problem->tolerance) {
            break;
        }
        coast(problem, pace_adjust(&pace, &slope));
    }
    impulses_start_from_guess(problem); // which scales back an answer that has overshot
    return work + step_work;
}
