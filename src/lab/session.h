// A running world, under the game's rules or under none, with its clock, its past and the
// instruments that watch it. Instruments only read: they never change how a tick comes out.
#pragma once

#include "lab/echoes.h"
#include "lab/history.h"
#include "lab/misses.h"
#include "lab/race.h"

// What is worth measuring, because something is showing it.
typedef struct Watch {
    bool structure; // of the selected broad phase
    bool checks;
    bool race;
    bool energy;
    bool echoes;
} Watch;

typedef struct Plots {
    Series stages[STAGES]; // ms
    Series frame;          // ms
    Series drift;          // of the energy, as a share, summed over physics ticks
} Plots;

typedef struct Session {
    Game game; // without rules, only its world and its count of ticks are used
    bool has_rules;
    Physics physics;
    BroadKind broad;   // as selected; the grid stands in for one that is too slow
    size_t vetted_for; // the number of bodies at which that was decided; 0 if it is not yet

    double hz;
    double speed; // 1, or less for slow motion
    bool paused;
    double time;  // at the end of the last tick
    double phase; // how far into that tick the picture is; past its end when another is due
    uint64_t impacts;
    bool assisted; // it has been rewound, slowed, or run on a classic resolver
    Error failure; // why it paused itself; empty if it has not

    History history;
    Watch watch;
    Race race;
    Misses misses;
    Echoes echoes;
    Plots plots;
} Session;

void session_start_game(Session *session, uint64_t seed, PhysicsOptions options);

// Takes over the world.
void session_start_world(Session *session, World world, double hz, PhysicsOptions options);

void session_free(Session *session);

// Lets real time pass. Then call session_tick for as long as session_is_due.
void session_elapse(Session *session, double real_seconds);
bool session_is_due(const Session *session);
void session_tick(Session *session, GameInput input);

// Gives up on the ticks that are due, when they cost more time than they cover.
void session_fall_behind(Session *session);

// Pauses, and moves the picture to the end of the next tick.
void session_step_tick(Session *session, GameInput input);

// Pauses, and moves the picture to the next impact. False if none comes within a few seconds.
bool session_step_impact(Session *session, GameInput input);

// Pauses, and shows the tick that follows one of the history's snapshots.
void session_seek(Session *session, size_t index);

// Makes the instant in the picture the present, so that it can be edited or saved.
void session_settle(Session *session);

// Brings the instruments up to date after a change to the world, the options or the watch.
void session_refresh(Session *session);

void session_select_broad(Session *session, BroadKind kind);

// The time in the picture, the impacts up to then, and a body as it is there.
double session_shown_time(const Session *session);
uint64_t session_shown_impacts(const Session *session);

static inline Mover session_mover(const Session *session, const Body *body) {
    return (Mover){body->mover.shape, trail_motion(&session->physics.trail, body, session->phase)};
}
