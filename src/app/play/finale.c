#include "app/play/finale.h"

// It looks ahead only when few rocks are left, and the world is small enough to copy quickly.
enum { LOOK_AHEAD = MILLISECONDS(140), FEW_ROCKS = LAST_ROCKS + 3, FEW_BODIES = 200 };
enum { AFTERGLOW = MILLISECONDS(200) };

#define SPEED 0.2
#define LINGER_SECONDS 0.15

static bool is_about_to_clear(Game *ahead, const Game *game) {
    if (game_rocks_left(game) > FEW_ROCKS || carom_body_count(game->world) > FEW_BODIES) {
        return false;
    }
    Error error;
    game_copy(ahead, game);
    bool going = !carom_step_is_under_way(ahead->world) ||
                 game_run_tick(ahead, (carom_Until){.time = GAME_TICK}, &error) != CAROM_FAILED;
    for (int tick = 0; going && tick < LOOK_AHEAD && !ahead->sector.clear_ticks; tick++) {
        going = game_tick(ahead, game->last_input, &error);
    }
    return ahead->sector.clear_ticks;
}

void finale_watch(Finale *finale, Workspace *workspace) {
    const Game *game = workspace->session.sim.game;
    const int since = game->sector.clear_ticks;
    if (since ? since < AFTERGLOW : is_about_to_clear(&finale->ahead, game)) {
        slow_motion_begin(&workspace->drama, SPEED, LINGER_SECONDS);
    }
}

void finale_free(Finale *finale) {
    game_free(&finale->ahead);
}
