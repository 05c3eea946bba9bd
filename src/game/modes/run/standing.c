#include "game/modes/run/standing.h"

#include "base/hash.h"
#include "game/modes/run/sector.h"
#include "game/modes/run/sector_plan.h"
#include "game/modes/run/upgrade.h"
#include "game/rules/fleet.h"

Standing standing_of(const Game *game) {
    const Run *run = run_state(game);
    const GameStats *stats = &game->stats;
    Standing standing = {.sector = game->sector.number,
                         .wait = run->wait,
                         .won = run->won,
                         .lives = game->lives,
                         .rewarded = game->rewarded,
                         .upgrades = game->upgrades,
                         .seconds = (int)(stats->ticks / GAME_HZ),
                         .caroms = stats->caroms,
                         .best_links = stats->best.links,
                         .carom_points = stats->carom_points,
                         .best_points = stats->best.points};
    for (int i = 0; i < UPGRADES_OFFERED && run->wait == WAIT_CHOICE; i++) {
        standing.offer |= 1U << run->offer[i];
    }
    SHIPS_EACH (const Ship, ship, game) {
        standing.players[ship->player] = (PlayerStanding){ship->score, ship->streak, ship->shield};
    }
    return standing;
}

void standing_count_ships(Standing *standing, const Game *game) {
    standing->lives = game->lives;
    standing->rewarded = game_rewarded(game);
    SHIPS_EACH (const Ship, ship, game) {
        if (!ship->id && !ship->jumping) { // its streak went with it
            standing->players[ship->player].streak = 0;
        }
    }
}

int64_t standing_score(const Standing *standing) {
    int64_t score = 0;
    for (int player = 0; player < MOST_PLAYERS; player++) {
        score += standing->players[player].score;
    }
    return score;
}

// The same cards as before, unless some of them no longer exist. False if too few are left.
static bool deal_again(Game *game, unsigned offer) {
    int count = 0;
    for (Upgrade upgrade = 0; upgrade < UPGRADES && count < UPGRADES_OFFERED; upgrade++) {
        if (offer >> upgrade & 1U && !game_has_upgrade(game, upgrade)) {
            run_state(game)->offer[count++] = upgrade;
        }
    }
    return count == UPGRADES_OFFERED || upgrade_offer(game);
}

static void restore_sector(const Standing *standing, Game *game) {
    // A run that has not been won must still meet the boss.
    const int number =
        standing->won || standing->sector < sector_count() ? standing->sector : sector_count();
    if (number == game->sector.number && !standing->wait && fleet_flying(game) <= game->lives) {
        return;
    }
    // However often it is restored, the sector has one layout.
    game->random = (Random){hash_integer(game->setup.seed, (uint64_t)number)};
    if (!standing->wait) {
        sector_begin(game, number);
        return;
    }
    sector_begin_clear(game, number);
    // Without a wait, the clear sector is left at the next tick.
    if (standing->wait == WAIT_ENDING ||
        ((standing->won || number < sector_count()) && deal_again(game, standing->offer))) {
        run_state(game)->wait = standing->wait;
    }
}

void standing_restore(const Standing *standing, Game *game) {
    run_state(game)->won = standing->won;
    game->lives = (int)real_min(standing->lives, game_most_lives(game));
    game->rewarded = standing->rewarded;
    game->upgrades = standing->upgrades;
    game->score = standing_score(standing);
    game->stats =
        (GameStats){.best = {.links = standing->best_links, .points = standing->best_points},
                    .caroms = standing->caroms,
                    .points = game->score,
                    .carom_points = standing->carom_points,
                    .ticks = (uint64_t)standing->seconds * GAME_HZ};
    restore_sector(standing, game);
    SHIPS_EACH (Ship, ship, game) {
        const PlayerStanding *player = &standing->players[ship->player];
        ship->score = player->score;
        ship->streak = player->streak;
        ship->shield = player->shield;
    }
}
