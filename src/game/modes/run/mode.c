#include "game/modes/run/run.h"

#include "game/modes/run/scenery.h"
#include "game/modes/run/sector.h"
#include "game/modes/run/upgrade.h"
#include "game/rules/strike.h"
#include "game/state/ledger.h"

enum { BUILD_UP = SECONDS(50) };

static void begin(Game *game) {
    for (int skipped = 1; skipped < game->setup.first_sector && upgrade_offer(game); skipped++) {
        upgrade_choose(game, 1 + (int)random_below(&game->random, UPGRADES_OFFERED));
    }
    sector_begin(game, game->setup.first_sector);
}

static void update(Game *game, GameInput input) {
    sector_answer(game, input.choice);
    if (input.endless) {
        sector_prolong(game);
    }
    sector_update(game);
    scenery_update(game);
}

static void impact(Game *game, const carom_Impact *impact) {
    strike_resolve(game, impact);
    scenery_kick(game, impact);
}

static void react(Game *game, const GameEvent *event) {
    if (event->what == HAPPENED_BREAK && !game->sector.clear_ticks) {
        game->sector.last_break = event->point;
    }
}

static bool is_over(const Game *game) {
    return game->lives == 0;
}

static bool is_waiting(const Game *game) {
    return run_state(game)->wait != WAIT_NOTHING;
}

static int count_of(const Game *game, Kind kind) {
    int count = 0;
    ARRAY_EACH (const Entity, entity, &game->entities) {
        count += entity->kind == kind;
    }
    return count;
}

// It grows as a sector wears on, with later sectors, with a saucer, and on the last ship.
static double tension_of(const Game *game) {
    if (game->sector.clear_ticks || game_is_over(game)) {
        return 0;
    }
    return 0.15 + 0.4 * real_min((double)game->sector.ticks / BUILD_UP, 1) +
           0.03 * real_min(game->sector.number, 10) + 0.25 * (count_of(game, KIND_SAUCER) > 0) +
           0.15 * (game->lives <= game->setup.players);
}

static Mood mood(const Game *game) {
    const float sparkle = ledger_sparkle(game);
    const Sector *sector = &game->sector;
    if (game_has_won(game) || (sector->has_boss && !sector->armour)) {
        return (Mood){THEME_VICTORY, 0.3F, 0.5F};
    }
    if (sector->armour > 0 && !is_over(game)) {
        return (Mood){sector->style.music, 1 - (float)sector->armour / BOSS_ARMOUR, sparkle};
    }
    return (Mood){is_over(game) ? THEME_RUN : sector->style.music,
                  (float)real_min(tension_of(game) + 0.2 * sparkle, 1), sparkle};
}

const Mode run_mode = {.name = "run",
                       .title = "Run",
                       .state_size = sizeof(Run),
                       .begin = begin,
                       .update = update,
                       .is_over = is_over,
                       .mood = mood,
                       .react = react,
                       .is_waiting = is_waiting,
                       .impact = impact};
