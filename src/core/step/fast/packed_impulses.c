// impulses.c again, function by function, on packed rows.

#include "core/step/fast/packed_rows.h"

static inline Real2 only_if(Mask2 mask, Real2 value) {
    return (Real2)(mask & (Mask2)value);
}

static double try_direction(const PackedRows *rows, const Real2 *direction, Real2 *gain,
                            double softness) {
    packed_push(rows, direction, true);
    double sum = 0;
    for (size_t i = 0; i < rows->pairs; i++) {
        Real2 found = packed_gain(&rows->contacts[i]);
        if (softness > 0) {
            found += only_if((Mask2)(rows->least[i] == 0), softness * rows->give[i] * direction[i]);
        }
        sum = add_both(sum, direction[i] * found);
        gain[i] = found;
    }
    return sum;
}

// Leaves in `alone` the impulse that each row would need if it had no neighbours.
static Shortfall shortfall_of(const PackedRows *rows, Real2 *alone) {
    Shortfall sum = {0};
    Real2 worst = {0, 0};
    for (size_t i = 0; i < rows->pairs; i++) {
        const Real2 lacking = rows->lacking[i];
        const Mask2 is_free = (Mask2)(rows->impulse[i] > rows->least[i]);
        const Mask2 lacks = (Mask2)(lacking > 0);
        alone[i] = lacking / rows->give[i];
        sum.free = add_both(sum.free, only_if(is_free, lacking * alone[i]));
        sum.bound = add_both(sum.bound, only_if(lacks & ~is_free, lacking * alone[i]));
        worst = real2_max(worst, only_if(is_free | lacks, real2_abs(lacking) - rows->slack[i]));
    }
    sum.worst = real_max(worst[0], worst[1]);
    return sum;
}

static double choose_direction(const PackedRows *rows, const Real2 *alone, bool widen,
                               double carried) {
    const double enough = widen ? 0 : INFINITY;
    double slope = 0;
    for (size_t i = 0; i < rows->pairs; i++) {
        const Real2 lacking = rows->lacking[i];
        const Real2 direction = alone[i] + carried * rows->direction[i];
        const Real2 if_free = only_if((Mask2)(rows->impulse[i] > rows->least[i]), direction);
        rows->direction[i] =
            (Real2)((Mask2)if_free | (Mask2)only_if((Mask2)(lacking > enough), direction));
        slope = add_both(slope, lacking * rows->direction[i]);
    }
    return slope;
}

static void take_step(const PackedRows *rows, const Real2 *direction, const Real2 *gain,
                      double step) {
    for (size_t i = 0; i < rows->pairs; i++) {
        const Real2 impulse = rows->impulse[i] + step * direction[i];
        rows->impulse[i] =
            only_if((Mask2)(impulse > 1e-13 * rows->impulse[i] + rows->least[i]), impulse);
        rows->lacking[i] -= step * gain[i];
    }
}

static double longest_step(const PackedRows *rows, double step) {
    for (size_t i = 0; i < rows->pairs; i++) {
        const Real2 impulse = rows->impulse[i];
        const Real2 direction = rows->direction[i];
        if (real2_less(impulse + step * direction, rows->least[i])) {
            for (int lane = 0; lane < 2; lane++) {
                if (impulse[lane] + step * direction[lane] < rows->least[i][lane]) {
                    step = -impulse[lane] / direction[lane];
                }
            }
        }
    }
    return step;
}

static void take_bounded_step(const PackedRows *rows, double softness, double best, double longest,
                              double slope) {
    Real2 *bent = rows->spare[0];
    Real2 *bent_gain = rows->spare[1];
    double bent_slope = 0;
    for (size_t i = 0; i < rows->pairs; i++) {
        bent[i] = real2_max(best * rows->direction[i], rows->least[i] - rows->impulse[i]);
        bent_slope = add_both(bent_slope, rows->lacking[i] * bent[i]);
    }
    if (bent_slope - try_direction(rows, bent, bent_gain, softness) / 2 >
        slope * longest * (1 - longest / best / 2)) {
        take_step(rows, bent, bent_gain, 1);
    } else {
        take_step(rows, rows->direction, rows->gain, longest);
    }
}

void packed_start_from_guess(const PackedRows *rows) {
    double slope = 0;
    for (size_t i = 0; i < rows->pairs; i++) {
        slope = add_both(slope, rows->wanted[i] * rows->impulse[i]);
        rows->direction[i] = rows->impulse[i];
        rows->impulse[i] = (Real2){0, 0};
        rows->lacking[i] = rows->wanted[i];
    }
    const double curvature = try_direction(rows, rows->direction, rows->gain, 0);
    take_step(rows, rows->direction, rows->gain,
              slope > 0 && curvature > 0 ? real_min(slope / curvature, 1) : 0);
}

int64_t packed_impulses_solve(const PackedRows *rows, const Problem *problem) {
    if (problem->warm) {
        packed_start_from_guess(rows);
    }
    double before = INFINITY;
    int64_t steps = 1;
    for (; problem_allows_step(problem, steps); steps++) {
        const Shortfall shortfall = shortfall_of(rows, rows->spare[0]);
        if (shortfall.worst <= problem->tolerance) {
            break;
        }
        const bool widen = shortfall.bound > shortfall.free;
        const double slope =
            choose_direction(rows, rows->spare[0], widen, widen ? 0 : shortfall.free / before);
        const double best =
            slope / try_direction(rows, rows->direction, rows->gain, problem->softness);
        if (!(best > 0 && best < INFINITY)) {
            break;
        }
        const double longest = longest_step(rows, best);
        if (longest == best) {
            take_step(rows, rows->direction, rows->gain, best);
            before = shortfall.free + (widen ? shortfall.bound : 0);
        } else {
            take_bounded_step(rows, problem->softness, best, longest, slope);
            before = INFINITY;
        }
    }
    packed_end(rows, problem);
    return steps * problem_step_work(problem);
}
