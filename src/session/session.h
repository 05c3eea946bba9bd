// Runs a simulation against the wall clock, keeps its past, and lets an observer watch it.
//
// The world is always at the instant that the picture shows, which is usually within a tick. Each
// frame goes:
//
//     session_elapse(session, seconds);
//     while (session_advance(session, deadline)) {
//         session_begin_tick(session, input);
//     }
//
// A game is recorded as it goes. A session may instead play back another's recording: it then takes
// each tick's input from there, and keeps no past of its own.
#pragma once

#include "dust/dust.h"
#include "session/history.h"
#include "session/instant.h"
#include "session/playback.h"

// Indexed by carom_Resolver, and ended by NULL.
extern const char *const session_resolver_names[];

enum { SESSION_LARGE_FROM = 20000 };  // bodies
enum { SESSION_TRACE_LIMIT = 20000 }; // impacts in a tick

typedef enum GoalKind {
    GOAL_NONE,
    GOAL_CLOCK, // keeps up with real time, and is dropped if it cannot
    GOAL_STEP,
    GOAL_IMPACT // ends sooner at an impact or a crossing
} GoalKind;

// The time that a session is running towards.
typedef struct Goal {
    GoalKind kind;
    double time; // from the start of the latest tick
} Goal;

typedef struct Session Session;

typedef enum SessionEvent {
    SESSION_WORLD_CHANGED, // it was rewound, replaced or edited
    SESSION_OPTIONS_CHANGED,
    SESSION_BROAD_CHOSEN,
    SESSION_TICK_BEGAN,
    SESSION_TICK_RAN, // some more of it
    SESSION_TICK_ENDED,
    SESSION_CLOSED,
} SessionEvent;

// Watches a session, as the lab's instruments do. It never changes how a tick comes out.
typedef struct Observer {
    void (*notify)(Session *session, SessionEvent event);
    // May ask for a trace, or for another broad phase.
    void (*adjust_options)(Session *session, carom_Options *options);
    // Does about this much of its own work on the tick. The tick waits while this returns true.
    bool (*work)(Session *session, uint64_t work);
} Observer;

struct Session {
    Simulation sim;
    // As chosen: the broad phase (never NULL), cell size and resolver. The world's own options may
    // differ, since the observer adjusts them.
    carom_Options options;
    int threads; // 0 means 1
    double hz;
    double speed; // 1, or less for slow motion
    bool paused;
    bool assisted; // it has been rewound, slowed, or run on a classic resolver or a plugin
    bool edited;   // its bodies have been changed by hand
    Goal goal;
    double owed; // s by which goals that were rounded to whole ticks lag the clock

    // The owner shows these two, and then clears them.
    Error notice;            // why it stopped short; it has a code if a tick failed
    ARRAY(GameEvent) events; // each comes once, at its own instant
    size_t events_seen;      // of the latest tick's; SIZE_MAX if that is being run again

    Dust dust; // of a game, once `dust.most` is set. It is no part of the history.
    History history;
    Recording recording; // of a game
    Playback playback;   // zeroed unless it plays one back
    Instant instant;     // empty unless a step to an impact has just stopped
    Observer *observer;  // or NULL
};

// Takes over the simulation.
void session_start(Session *session, Simulation sim, double hz, carom_Options options);

void session_start_game(Session *session, GameSetup setup, carom_Options options);

// Takes over the world.
void session_start_world(Session *session, carom_World *world, double hz, carom_Options options);

// Plays a recording back from its start, as far as `time` into the tick that brought the game's
// count to `last`. The recording must have that tick.
void session_start_playback(Session *session, const Recording *recording, uint64_t last,
                            double time);

// A zeroed session may be freed too.
void session_free(Session *session);

// These four set the goal, and leave the work to session_advance. The last three pause.
void session_elapse(Session *session, double real_seconds);
void session_step_tick(Session *session);          // the end of this tick, or else of the next
void session_step_impact(Session *session);        // the next round, impact or crossing
void session_seek(Session *session, size_t index); // the end of a snapshot's tick

// Runs towards the goal, and returns true if it needs another tick to go on. It asks for none after
// the deadline, a time by clock_seconds, and soon after that it leaves a slow tick for next time.
bool session_advance(Session *session, double deadline);
void session_begin_tick(Session *session, GameInput input);

// Goes to a copy of a simulation of the same kind, and forgets the past.
void session_restore(Session *session, const Simulation *sim);

// Goes to a copy of another world. The time and the count of impacts carry on from where they are.
void session_replace_world(Session *session, carom_World *world);

// Call these after changing the options or what is watched, and after changing the world's bodies.
void session_refresh(Session *session);
void session_edited(Session *session);

void session_select_broad(Session *session, const carom_BroadMethod *method);

static inline bool session_is_playback(const Session *session) {
    return session->playback.recording;
}

static inline bool session_is_large(const Session *session) {
    return carom_body_count(session->sim.world) >= SESSION_LARGE_FROM;
}

// Where nearly all of a tick's searching is done: the dust's world, which holds a copy of every
// body too, or else the simulation's. It may be another after any tick.
static inline carom_World *session_busiest_world(const Session *session) {
    return session->dust.world ? session->dust.world : session->sim.world;
}

static inline double session_time(const Session *session) {
    return simulation_time(&session->sim);
}

// The count of impacts up to the round that is being shown.
static inline uint64_t session_impacts(const Session *session) {
    return session->sim.impacts - instant_pending(&session->instant);
}
