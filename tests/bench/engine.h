// An engine-neutral way to run a scene, and to time several engines side by side.
#pragma once

#include "base/array.h"
#include "base/text.h"
#include "bench/scenes.h"

#define ENGINE_TICK (1.0 / 60)

typedef struct Engine {
    Phrase name;
    void *state;
    void (*step)(void *state);
    // Makes `world`, a copy of the one that it was given, match its present state.
    void (*read)(const void *state, carom_World *world);
    // How far a ray gets along its path, in px.
    double (*cast)(void *state, Vec2 from, Vec2 path);
    void (*close)(void *state);
    double milliseconds; // a task, in the median round of its heat
} Engine;

// `broad` is NULL for the default.
Engine engine_carom(const carom_World *world, const carom_BroadMethod *broad, int threads);

// With a spatial hash of cells this large, or at 0 with its bounding-box tree. Every shape must be
// convex, and have the restitution of the walls.
Engine engine_chipmunk(const carom_World *world, double cell);

// What is timed: a tick, or anything else that an engine can do.
typedef void (*Task)(const Engine *engine, const void *context);

void engine_tick(const Engine *engine, const void *context);

// Engines that are compared take turns, a round at a time, so that a busy machine slows them alike.
typedef ARRAY(Engine) Heat;

typedef struct Rounds {
    int warm_up; // tasks that are not timed
    int count;
    int tasks; // in each
} Rounds;

void heat_run(Heat *heat, Rounds rounds, Task task, const void *context);
void heat_close(Heat *heat);
