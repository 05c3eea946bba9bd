#include "judge.h"

#include "game/state/physics.h"

enum { STEPS_PER_DEGREE = 20, MOST_TRIES = 1000 };

enum {
    MOST_ADJUSTMENT = 30, // degrees
    NEAR_ENOUGH = 30,     // px
};

bool judge_play(Game *after, const Game *game, const Stroke *strokes, size_t count) {
    game_copy(after, game);
    for (size_t i = 0; i < count; i++) {
        Error error;
        physics_insist(table_play(after, strokes[i], &error), &error);
    }
    return table_is_cleared(after);
}

static bool clears_when_off(Game *scratch, const Game *game, Stroke stroke, int steps) {
    stroke.angle += (double)steps / STEPS_PER_DEGREE;
    return judge_play(scratch, game, &stroke, 1);
}

double judge_margin(const Game *game, Stroke stroke, double most) {
    Game scratch = {0};
    int steps = 0;
    while (steps <= most * STEPS_PER_DEGREE && clears_when_off(&scratch, game, stroke, steps) &&
           clears_when_off(&scratch, game, stroke, -steps)) {
        steps++;
    }
    game_free(&scratch);
    return (double)(steps - 1) / STEPS_PER_DEGREE;
}

// A search for strokes like the solution's that keep up with it.
typedef struct Recovery {
    const Strokes *solution;
    int goals_left[MOST_STROKES]; // after each of its strokes,
    Vec2 cue[MOST_STROKES];       // and where each leaves the cue ball
    int tries;
} Recovery;

static Vec2 cue_of(const Game *game) {
    return physics_motion(game->world, table_state(game)->cue).position;
}

// Plays `stroke` in place of the solution's own at `index`, and then looks for a way to finish.
static bool keeps_up(Recovery *recovery, const Game *game, size_t index, Stroke stroke) {
    Game after = {0};
    const bool adjusted = recovery->tries++ > 0;
    stroke.power = real_clamp(stroke.power, 0, 1);
    bool cleared = judge_play(&after, game, &stroke, 1);
    const bool on_course =
        table_goals_left(&after) <= recovery->goals_left[index] &&
        (!adjusted || vec2_distance(cue_of(&after), recovery->cue[index]) < NEAR_ENOUGH);
    for (int step = 0;
         on_course && !cleared && step <= 2 * MOST_ADJUSTMENT && recovery->tries < MOST_TRIES;
         step++) {
        static const double harder[] = {0, 0.05, -0.05};
        const int turn = step % 2 ? (step + 1) / 2 : -step / 2;
        for (size_t i = 0; !cleared && i < COUNT_OF(harder); i++) {
            const Stroke next = recovery->solution->items[index + 1];
            cleared = keeps_up(recovery, &after, index + 1,
                               (Stroke){next.angle + turn, next.power + harder[i]});
        }
    }
    game_free(&after);
    return cleared;
}

bool judge_forgives(const Game *game, const Strokes *solution, size_t index, Stroke error) {
    Recovery recovery = {.solution = solution};
    Game before = {0};
    for (size_t i = index; i + 1 < solution->count; i++) {
        judge_play(&before, game, solution->items, i + 1);
        recovery.goals_left[i] = table_goals_left(&before);
        recovery.cue[i] = cue_of(&before);
    }
    judge_play(&before, game, solution->items, index);
    const Stroke meant = solution->items[index];
    const bool forgives = keeps_up(&recovery, &before, index,
                                   (Stroke){meant.angle + error.angle, meant.power + error.power});
    game_free(&before);
    return forgives;
}

double judge_luck(const Game *game, int tries, uint64_t seed) {
    Random random = {seed};
    Game scratch = {0};
    int cleared = 0;
    for (int i = 0; i < tries; i++) {
        Stroke strokes[MOST_STROKES];
        for (int j = 0; j < table_state(game)->par; j++) {
            strokes[j].angle = random_between(&random, 0, 360);
            strokes[j].power = random_between(&random, 0, 1);
        }
        cleared += judge_play(&scratch, game, strokes, (size_t)table_state(game)->par);
    }
    game_free(&scratch);
    return (double)cleared / tries;
}
