#include "judge.h"

#include "game/state/physics.h"

enum { STEPS_PER_DEGREE = 20 };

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
