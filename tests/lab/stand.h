// A session made from the text of a scene.
#pragma once

#include "lab/session.h"
#include "support/rig.h"

#define GAS "arena w=400 h=300\nswarm count=60 r=4 r_max=10 speed=40 speed_max=160 seed=1\n"

// Two balls that meet after 1.005 s, in the middle of a tick.
#define HEAD_ON "arena w=400 h=300\ncircle x=100 y=150 r=10 vx=100\ncircle x=220.5 y=150 r=10\n"

// A bullet that reaches a thin wall in the middle of the first tick.
#define TUNNEL                                                                                     \
    "arena w=4000 h=300\ncircle x=100 y=150 r=2 vx=6000 response=vanish\n"                         \
    "box x=153 y=150 w=2 h=100 mass=fixed\n"

// It runs at 60 Hz.
static inline void stand_open(Session *session, const char *text) {
    session_start_world(session, rig_open("%s", text).scene.world, 60, (PhysicsOptions){0});
}

// One frame of a display.
static inline void stand_frame(Session *session, double seconds) {
    session_elapse(session, seconds);
    while (session_is_due(session)) {
        session_tick(session, (GameInput){0});
    }
}

static inline void stand_run(Session *session, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        stand_frame(session, 1 / session->hz);
    }
}

static inline Motion stand_shown(const Session *session, uint32_t id) {
    return session_mover(session, must(world_find(&session->game.world, id))).motion;
}
