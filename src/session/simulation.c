#include "session/simulation.h"

#include "game/state/physics.h"

#include <carom/debug.h>

Simulation simulation_of_world(carom_World *world) {
    return (Simulation){.world = world};
}

Simulation simulation_of_game(GameSetup setup) {
    Game *game = memory_zeroed(1, sizeof *game);
    game_start_from(game, setup);
    return (Simulation){.world = game->world, .game = game};
}

void simulation_copy(Simulation *copy, const Simulation *sim) {
    carom_World *world = copy->world;
    Game *game = copy->game;
    Error error;
    if (sim->game) {
        game = game ? game : memory_zeroed(1, sizeof *game);
        game_copy(game, sim->game);
        world = game->world;
    } else {
        physics_insist(carom_world_copy(&world, sim->world, &error), &error);
    }
    *copy = *sim;
    copy->world = world;
    copy->game = game;
}

void simulation_free(Simulation *sim) {
    if (sim->game) {
        game_free(sim->game);
        free(sim->game);
    } else {
        carom_world_destroy(sim->world);
    }
    *sim = (Simulation){0};
}

bool simulation_begin_tick(Simulation *sim, GameInput input, double seconds, Error *error) {
    sim->start = simulation_time(sim);
    sim->phase = 0;
    sim->tick_impacts = 0;
    sim->under_way = sim->game ? game_begin_tick(sim->game, input, error)
                               : carom_step_begin(sim->world, seconds, error);
    sim->seconds = !sim->under_way ? 0 : sim->game ? GAME_TICK : seconds;
    sim->ticks += sim->under_way;
    return sim->under_way;
}

carom_Stop simulation_run(Simulation *sim, carom_Until until, Error *error) {
    carom_Until bare = until; // a session's time is never a default
    bare.time = until.time == 0 ? CAROM_TICK_START : until.time;
    const carom_Stop stop = sim->game ? game_run_tick(sim->game, until, error)
                                      : carom_step_until(sim->world, bare, error);
    const size_t impacts = carom_impacts(sim->world).count;
    sim->impacts += impacts - sim->tick_impacts;
    sim->tick_impacts = impacts;
    sim->phase = carom_step_time(sim->world);
    sim->under_way = stop != CAROM_AT_END && stop != CAROM_FAILED;
    if (stop == CAROM_FAILED) { // it ends where it had got to
        sim->seconds = sim->phase;
    }
    return stop;
}

GameEvents simulation_events(const Simulation *sim) {
    return sim->game ? (GameEvents){sim->game->events.items, sim->game->events.count}
                     : (GameEvents){0};
}

size_t simulation_bytes(const Simulation *sim) {
    const Game *game = sim->game;
    return carom_world_stats(sim->world).copy_bytes +
           (game ? sizeof *game + game->mode->state_size + array_bytes(&game->entities) : 0);
}

size_t simulation_history_bytes(const Simulation *sim) {
    return sim->game ? sim->game->mode->history_bytes : 0;
}
