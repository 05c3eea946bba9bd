#include "core/step/impulses.h"

#include "core/step/fast/packed_rows.h"

// Works out each row's gain, were its direction its impulse. Returns the sum of their products,
// which is twice the energy that those impulses would give to bodies at rest.
static double try_direction(const Problem *problem) {
    ROWS_EACH (row, problem) {
        freedom_stop(row->a);
        freedom_stop(row->b);
    }
    ROWS_EACH (row, problem) {
        row_push(row, row->direction);
    }
    double sum = 0;
    ROWS_EACH (row, problem) {
        row->gain =
            row_gain(row) + (row->two_way ? 0 : problem->softness * row->give * row->direction);
        sum += row->direction * row->gain;
    }
    return sum;
}

static bool is_free(const Row *row) {
    return row->two_way || row->impulse > 0;
}

static Shortfall shortfall_of(const Problem *problem) {
    Shortfall sum = {0};
    ROWS_EACH (row, problem) {
        if (is_free(row) || row->lacking > 0) {
            *(is_free(row) ? &sum.free : &sum.bound) += row->lacking * (row->lacking / row->give);
            sum.worst = real_max(sum.worst, fabs(row->lacking) - row->slack);
        }
    }
    return sum;
}

static void take_step(const Problem *problem, double step) {
    ROWS_EACH (row, problem) {
        // Mirror images reach 0 together, but for rounding.
        const double impulse = row->impulse + step * row->direction;
        row->impulse = row->two_way || impulse > 1e-13 * row->impulse ? impulse : 0;
        row->lacking -= step * row->gain;
    }
}

// How far the impulses can go along the direction before one would pull.
static double longest_step(const Problem *problem, double step) {
    ROWS_EACH (row, problem) {
        if (!row->two_way && row->impulse + step * row->direction < 0) {
            step = -row->impulse / row->direction;
        }
    }
    return step;
}

// The best step would make some impulses pull. Stopping short at the first is safe, but slow when
// there are many. So take it all the same with those held at 0, if that does more good.
static void take_bounded_step(const Problem *problem, double best, double longest, double slope) {
    double bent_slope = 0;
    ROWS_EACH (row, problem) {
        row->unbent = row->direction;
        row->direction = real_max(best * row->direction, row->two_way ? -INFINITY : -row->impulse);
        bent_slope += row->lacking * row->direction;
    }
    if (bent_slope - try_direction(problem) / 2 > slope * longest * (1 - longest / best / 2)) {
        take_step(problem, 1);
        return;
    }
    ROWS_EACH (row, problem) {
        row->direction = row->unbent;
    }
    try_direction(problem);
    take_step(problem, longest);
}

double impulses_try(const Problem *problem) {
    ROWS_EACH (row, problem) {
        row->direction = row->impulse;
    }
    return try_direction(&(Problem){.rows = problem->rows, .count = problem->count});
}

void impulses_start_from_guess(const Problem *problem) {
    const double curvature = impulses_try(problem);
    double slope = 0;
    ROWS_EACH (row, problem) {
        slope += row->wanted * row->impulse;
        row->impulse = 0;
        row->lacking = row->wanted;
    }
    take_step(problem, slope > 0 && curvature > 0 ? real_min(slope / curvature, 1) : 0);
}

void impulses_begin(const Problem *problem) {
    ROWS_EACH (row, problem) {
        const Contact *contact = &row->contact;
        row->give = row->a->per_mass + contact->lever_a * contact->lever_a * row->a->per_inertia +
                    row->b->per_mass + contact->lever_b * contact->lever_b * row->b->per_inertia;
        row->impulse = problem->warm ? row->impulse : 0;
        row->direction = 0;
        row->lacking = row->wanted;
    }
}

int64_t impulses_solve(const Problem *problem) {
    impulses_begin(problem);
    PackedRows packed;
    if (packed_begin(&packed, problem)) {
        return packed_impulses_solve(&packed, problem); // the same as what follows, but quicker
    }
    if (problem->warm) {
        impulses_start_from_guess(problem);
    }
    double before = INFINITY; // the shortfall of the last step, if this one may build on it
    int64_t steps = 1;
    for (; problem_allows_step(problem, steps); steps++) {
        const Shortfall shortfall = shortfall_of(problem);
        if (shortfall.worst <= problem->tolerance) {
            break;
        }
        const bool widen = shortfall.bound > shortfall.free;
        const double carried = widen ? 0 : shortfall.free / before;
        double slope = 0;
        ROWS_EACH (row, problem) {
            const bool moves = is_free(row) || (widen && row->lacking > 0);
            row->direction = moves ? row->lacking / row->give + carried * row->direction : 0;
            slope += row->lacking * row->direction;
        }
        const double best = slope / try_direction(problem);
        if (!(best > 0 && best < INFINITY)) {
            break;
        }
        const double longest = longest_step(problem, best);
        if (longest == best) {
            take_step(problem, best);
            before = shortfall.free + (widen ? shortfall.bound : 0);
        } else {
            take_bounded_step(problem, best, longest, slope);
            before = INFINITY;
        }
    }
    return steps * problem_step_work(problem);
}

double impulses_elastic_scale(const Problem *problem) {
    double work = 0;
    ROWS_EACH (row, problem) {
        row->direction = row->impulse;
        work += row->impulse * row->wanted;
    }
    const double scale = 2 * work / try_direction(problem);
    return scale > 0 && scale < INFINITY ? scale : 0;
}
