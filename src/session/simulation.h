// A world, or a game and the world that it has, and how far it has got. Only this knows that the
// two are run differently.
#pragma once

#include "game/game.h"

typedef struct Simulation {
    carom_World *world;
    Game *game;       // whose world it is; NULL if it has no rules
    uint64_t ticks;   // begun
    uint64_t impacts; // up to this instant
    uint64_t misses;  // impacts that a classic resolver has lost, if an observer counts them

    // The latest tick.
    double start, seconds; // when it began, and its length
    double phase;          // how far it has got
    size_t tick_impacts;
    bool under_way;
} Simulation;

// Takes over the world.
Simulation simulation_of_world(carom_World *world);
Simulation simulation_of_game(GameSetup setup);

// `copy` is zeroed, or is of the same kind and has its memory reused.
void simulation_copy(Simulation *copy, const Simulation *sim);
void simulation_free(Simulation *sim);

// A game ignores `seconds`, and a bare world ignores `input`.
bool simulation_begin_tick(Simulation *sim, GameInput input, double seconds, Error *error);
carom_Stop simulation_run(Simulation *sim, carom_Until until, Error *error);

// The events of a game's latest tick so far. A bare world has none.
typedef struct GameEvents {
    const GameEvent *items;
    size_t count;
} GameEvents;

GameEvents simulation_events(const Simulation *sim);

// The memory that a copy takes.
size_t simulation_bytes(const Simulation *sim);

// The most that its past may take; 0 for the default.
size_t simulation_history_bytes(const Simulation *sim);

static inline double simulation_time(const Simulation *sim) {
    return sim->start + sim->phase;
}

// The length for a trial tick that starts now. A classic resolver looks only where a tick ends, so
// its trial must end with the tick that is under way.
static inline double simulation_look_ahead(const Simulation *sim, double tick_seconds) {
    const double left = sim->seconds - sim->phase;
    const bool classic = carom_world_options(sim->world).resolver != CAROM_EXACT;
    return classic && sim->under_way && left > 1e-6 ? left : tick_seconds;
}
