// With scratch memory each solver takes its shortcut, and gives what it gives without.

#include "base/random.h"
#include "core/step/descent.h"
#include "support/check.h"

enum { BODIES = 40, MOST_ROWS = 120, TRIALS = 600 };

typedef struct Puzzle {
    Freedom bodies[BODIES];
    Row rows[MOST_ROWS];
} Puzzle;

// The first body is fixed. Every third problem has round numbers, so that rows tie.
static Problem random_problem(Puzzle *puzzle, int trial, bool one_way) {
    Random random = {(uint64_t)trial};
    const bool even = trial % 3 == 0;
    puzzle->bodies[0] = (Freedom){0};
    for (int i = 1; i < BODIES; i++) {
        puzzle->bodies[i] = (Freedom){.per_mass = even ? 1 : random_between(&random, 0.01, 1)};
        puzzle->bodies[i].per_inertia = i % 4 ? puzzle->bodies[i].per_mass / 8 : 0;
    }
    const size_t count = 1 + random_below(&random, MOST_ROWS);
    for (Row *row = puzzle->rows; row < puzzle->rows + count; row++) {
        const uint32_t second = 1 + random_below(&random, BODIES - 1);
        *row = (Row){.a = &puzzle->bodies[random_below(&random, second)],
                     .b = &puzzle->bodies[second]};
        row->contact.normal =
            trig_heading(even ? 90 * random_below(&random, 4) : random_between(&random, 0, 360));
        row->contact.lever_a = even ? 0 : random_between(&random, -4, 4);
        row->contact.lever_b = even ? 2 : random_between(&random, -4, 4);
        row->wanted = even ? random_below(&random, 3) - 1.0 : random_between(&random, -20, 10);
        row->impulse = real_max(random_between(&random, -5, 5), 0);
        row->slack = trial % 2 ? 1e-3 : 0;
        row->two_way = !one_way && random_chance(&random, 0.1);
    }
    return (Problem){.rows = puzzle->rows,
                     .count = count,
                     .tolerance = 1e-9,
                     .softness = trial % 5 ? 0 : 1e-9,
                     .most_work = 20000,
                     .warm = one_way || trial % 4 == 0};
}

static void check_solver(int64_t (*solve)(const Problem *problem), bool one_way) {
    static Puzzle puzzles[2];
    Allocator allocator = {0};
    ScratchBytes bytes = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        const Problem plain = random_problem(&puzzles[0], trial, one_way);
        Problem quick = random_problem(&puzzles[1], trial, one_way);
        quick.scratch = (Scratch){&allocator, &bytes};
        assert_int_equal(solve(&quick), solve(&plain));
        for (size_t i = 0; i < plain.count; i++) {
            assert_memory_equal(&quick.rows[i].impulse, &plain.rows[i].impulse, sizeof(double));
            assert_true(quick.rows[i].lacking == plain.rows[i].lacking);
        }
    }
    assert_non_null(bytes.items);
    array_release(&allocator, &bytes);
}

TEST(conjugate_gradients_are_the_same_on_packed_rows) {
    check_solver(impulses_solve, false);
}

TEST(descent_is_the_same_on_packed_rows) {
    check_solver(descent_solve, true);
}

RUN_TESTS(CASE(conjugate_gradients_are_the_same_on_packed_rows),
          CASE(descent_is_the_same_on_packed_rows))
