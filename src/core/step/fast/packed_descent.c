// descent.c again, function by function, on packed rows.

#include "core/step/fast/packed_rows.h"
#include "core/step/pace.h"

static Slope step_downhill(const PackedRows *rows, double stride) {
    Real2 *change = rows->spare[0];
    Slope slope = {0};
    Real2 worst = {0, 0};
    for (size_t i = 0; i < rows->pairs; i++) {
        const Real2 gain = packed_gain(&rows->contacts[i]);
        const Real2 give = rows->give[i];
        const Real2 move = rows->lacking[i];
        const Real2 impulse =
            real2_max(rows->direction[i] + stride * (rows->wanted[i] - gain) / give, (Real2){0, 0});
        const Real2 pull = (impulse - rows->direction[i]) * give;
        const Real2 changed = impulse - rows->impulse[i];
        slope.size = add_both(slope.size, move * move * give);
        slope.rise = add_both(slope.rise, move * (gain - rows->gain[i]));
        slope.downhill = add_both(slope.downhill, pull * changed);
        worst = real2_max(worst, real2_abs(pull) - stride * rows->slack[i]);
        rows->gain[i] = gain;
        rows->impulse[i] = impulse;
        change[i] = changed;
    }
    slope.worst = real_max(worst[0], worst[1]);
    return slope;
}

static void coast(const PackedRows *rows, double momentum) {
    for (size_t i = 0; i < rows->pairs; i++) {
        const Real2 ahead = rows->impulse[i] + momentum * rows->spare[0][i];
        rows->lacking[i] = ahead - rows->direction[i];
        rows->direction[i] = ahead;
    }
    packed_push(rows, rows->lacking, false);
}

int64_t packed_descent_solve(const PackedRows *rows, const Problem *problem) {
    const int64_t step_work = problem_step_work(problem);
    packed_start_from_guess(rows);
    packed_push(rows, rows->impulse, true);
    memcpy(rows->direction, rows->impulse, rows->pairs * sizeof(Real2));
    memset(rows->lacking, 0, rows->pairs * sizeof(Real2));
    int64_t work = step_work;
    for (Pace pace = FIRST_PACE; work < problem->most_work; work += step_work) {
        const Slope slope = step_downhill(rows, pace.stride);
        if (slope.worst <= pace.stride * problem->tolerance) {
            break;
        }
        coast(rows, pace_adjust(&pace, &slope));
    }
    packed_start_from_guess(rows);
    packed_end(rows, problem);
    return work + step_work;
}
