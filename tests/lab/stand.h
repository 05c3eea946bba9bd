// A session made from the text of a scene.
#pragma once

#include "game/autopilot.h"
#include "lab/instruments.h"
#include "support/rig.h"

#define GAS "arena w=400 h=300\nswarm count=60 r=4 r_max=10 speed=40 speed_max=160 seed=1\n"

// Two balls that meet after 1.005 s, in the middle of a tick.
#define HEAD_ON "arena w=400 h=300\ncircle x=100 y=150 r=10 vx=100\ncircle x=220.5 y=150 r=10\n"

// A bullet that reaches a thin wall in the middle of the first tick.
#define TUNNEL                                                                                     \
    "arena w=4000 h=300\ncircle x=100 y=150 r=2 vx=6000 response=vanish\n"                         \
    "box x=153 y=150 w=2 h=100 mass=fixed\n"

#define EVERY_INSTRUMENT ((Watch){true, true, true, true, true, true, true, true})

// It runs at 60 Hz, and has instruments.
static inline void stand_open(Session *session, const char *text) {
    session_start_world(session, rig_open("%s", text).world, 60, (carom_Options){0});
    instruments_attach(session);
}

// Works towards the session's goal. The autopilot flies a game.
static inline void stand_work(Session *session, double deadline) {
    const Game *game = session->sim.game;
    while (session_advance(session, deadline)) {
        session_begin_tick(session, game ? autopilot_input(game, STYLE_CAROM) : (GameInput){0});
    }
}

// One frame of a display, on a machine that always keeps up.
static inline void stand_frame(Session *session, double seconds) {
    session_elapse(session, seconds);
    stand_work(session, INFINITY);
}

static inline void stand_run(Session *session, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        stand_frame(session, 1 / session->hz);
    }
}

static inline void stand_step(Session *session) {
    session_step_tick(session);
    stand_work(session, INFINITY);
}

static inline void stand_seek(Session *session, size_t index) {
    session_seek(session, index);
    stand_work(session, INFINITY);
}

// False if there was none.
static inline bool stand_step_impact(Session *session) {
    session->notice = (Error){0};
    session_step_impact(session);
    stand_work(session, INFINITY);
    return !session->notice.text[0];
}

static inline Motion stand_shown(const Session *session, carom_Id id) {
    return test_body(session->sim.world, id).motion;
}

static inline size_t stand_method_count(void) {
    size_t count = 1; // the default
    while (carom_broad_method(count)) {
        count++;
    }
    return count;
}

static inline const carom_BroadMethod *stand_method(const char *name) {
    size_t index = 0;
    while (strcmp(carom_broad_method(index)->name, name) != 0) {
        index++;
    }
    return carom_broad_method(index);
}
