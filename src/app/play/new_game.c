#include "app/play/new_game.h"

#include "game/modes/modes.h"
#include "game/modes/run/sector_plan.h"

#include <inttypes.h>

#define DAILY_RUN "daily"

bool new_game_route(Route *route, const Address *address, Error *error) {
    const char *names[MODES + 2] = {[MODES] = DAILY_RUN};
    for (size_t i = 0; i < MODES; i++) {
        names[i] = modes[i]->name;
    }
    int choice = 0;
    const bool known = !address->name.length || text_choose(address->name, names, &choice, error);
    route->daily = choice == MODES;
    route->mode = route->daily ? &run_mode : modes[choice];
    return known;
}

void new_game_write_link(const GameSetup *setup, Bytes *link) {
    const char *run = setup->daily ? DAILY_RUN : "";
    address_write_name(link, text_of(setup->mode == &run_mode ? run : setup->mode->name));
    address_write_field(link, "seed", text_of(text_format("%" PRIu64, setup->seed).text));
    if (setup->difficulty != DIFFICULTY_NORMAL) {
        address_write_field(link, "difficulty", text_of(difficulty_names[setup->difficulty]));
    }
    if (setup->first_sector > 1) {
        address_write_field(link, "sector", text_of(text_format("%d", setup->first_sector).text));
    }
    if (setup->players > 1) {
        address_write_field(link, "players", text_of(text_format("%d", setup->players).text));
    }
}

bool new_game_check(const GameSetup *setup, Error *error) {
    return !setup->daily || (setup->difficulty == DIFFICULTY_NORMAL && setup->first_sector == 1) ||
           error_fail(error, "a %s is the same for everyone, so it takes no difficulty or sector",
                      setup->mode == &run_mode ? "daily run" : setup->mode->name);
}

// A link with a seed is one particular game, whatever its reader has chosen.
static GameSetup setup_for(const Route *route, const App *app) {
    const Progress *progress = &app->profile.progress;
    if (route->again) {
        return *route->again;
    }
    GameSetup setup = game_setup(route->mode ? route->mode : &run_mode, 0);
    setup.daily |= route->daily;
    const int seated =
        route->address ? 1 : seats_players(&app->seats); // a link says if it is for two
    setup.players = route->players ? route->players : seated;
    if (!setup.daily && !(route->address && record_find(&route->address->record, "seed"))) {
        setup.difficulty = progress->difficulty;
        setup.first_sector = progress->skips_first ? LAST_SCORING_START : 1;
    }
    return setup;
}

static uint64_t seed_for(const Route *route, const GameSetup *setup, Launch *launch) {
    if (route->seed) {
        return *route->seed;
    }
    if (setup->daily) {
        return route->again ? route->again->seed : launch_daily_seed(launch);
    }
    return launch->seed++;
}

bool new_game_setup(App *app, const Route *route, GameSetup *setup, Error *error) {
    *setup = setup_for(route, app);
    double seed = -1;
    double sector = route->sector ? route->sector : setup->first_sector;
    double players = setup->players;
    int difficulty = (int)setup->difficulty;
    const Record *keys = route->address ? &route->address->record : NULL;
    if (keys && !(record_whole(keys, "seed", (Range){0, 2e15}, &seed, error) &&
                  record_whole(keys, "sector", (Range){1, sector_count()}, &sector, error) &&
                  record_whole(keys, "players", (Range){1, MOST_PLAYERS}, &players, error) &&
                  record_choice(keys, "difficulty", difficulty_names, &difficulty, error))) {
        return false;
    }
    setup->seed = seed < 0 ? seed_for(route, setup, &app->launch) : (uint64_t)seed;
    setup->first_sector = (int)sector;
    setup->players = (int)players;
    setup->difficulty = (Difficulty)difficulty;
    return new_game_check(setup, error);
}
