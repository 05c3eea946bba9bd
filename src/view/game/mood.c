#include "view/game/mood.h"

enum { BUILD_UP = SECONDS(50), BRIGHTEST_LINKS = 5, FEW_WOUNDS = 6 };

static int count_of(const Game *game, Kind kind) {
    int count = 0;
    ARRAY_EACH (const Entity, entity, &game->entities) {
        count += entity->kind == kind;
    }
    return count;
}

static double sparkle_of(const Game *game) {
    int links = 0;
    for (int i = 0; i < FIGURES_OPEN_CHAINS; i++) {
        links += game->figures.open[i].links;
    }
    return real_min((double)links / BRIGHTEST_LINKS, 1);
}

// It grows as a wave wears on, with later waves, with a saucer, and on the last ship.
static double tension_of(const Game *game) {
    if (game->wave.clear_ticks || game_is_over(game)) {
        return 0;
    }
    return 0.15 + 0.4 * real_min((double)game->wave.ticks / BUILD_UP, 1) +
           0.03 * real_min(game->wave.number, 10) + 0.25 * (count_of(game, KIND_SAUCER) > 0) +
           0.15 * (game->lives == 1);
}

Mood mood_of(const Game *game) {
    const float sparkle = (float)sparkle_of(game);
    if (game_has_won(game)) {
        return (Mood){THEME_VICTORY, 0.3F, 0.5F};
    }
    if (game->wave.armour > 0 && !game_is_over(game)) {
        return (Mood){THEME_BOSS, (float)real_min(FEW_WOUNDS / (double)game->wave.armour, 1),
                      sparkle};
    }
    if (game->mode->ticks && !game_is_over(game)) {
        return (Mood){THEME_STORM, (float)game->ticks / (float)game->mode->ticks, sparkle};
    }
    return (Mood){THEME_RUN, (float)real_min(tension_of(game) + 0.2 * sparkle, 1), sparkle};
}
