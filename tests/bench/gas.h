// The benchmark scene, and an engine-neutral way to run it.
#pragma once

#include "physics/physics.h"

#define GAS_TICK (1.0 / 60)

// Circles of radius 3 to 6, at 45 to 135 px/s, that cover a fifth of a square walled arena. Their
// order in storage has nothing to do with where they are.
World gas_make(uint32_t count);

// The deepest overlap of two circles, in px.
double gas_worst_overlap(const World *world);

// Something that can run a world.
typedef struct Engine {
    const char *name;
    void *state;
    void (*step)(void *state);
    // Makes `world`, a copy of the one that it was given, match its present state.
    void (*read)(const void *state, World *world);
    void (*close)(void *state);
} Engine;

// The state of the engine that engine_carom makes.
typedef struct CaromState {
    World world;
    Physics physics;
} CaromState;

Engine engine_carom(const World *world, BroadKind broad);

// With its bounding-box tree, or with its spatial hash.
Engine engine_chipmunk(const World *world, bool hashed);
