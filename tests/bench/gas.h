// The benchmark scene, and an engine-neutral way to run it.
#pragma once

#include "base/arena.h"
#include "base/error.h"

#define GAS_TICK (1.0 / 60)

// Circles of radius 3 to 6, at 45 to 135 px/s, that cover a fifth of a square walled arena. Their
// order in storage has nothing to do with where they are.
carom_World *gas_make(uint32_t count);

// The same bodies in an arena of another size.
carom_World *gas_in_arena(const carom_World *gas, Vec2 size);

// A benchmark has no use for a run that went wrong, so this reports the error and exits.
void gas_require(bool succeeded, const Error *error);

carom_Body gas_body(const carom_World *world, carom_Id id);

// The deepest overlap of two circles, in px.
double gas_worst_overlap(carom_World *world);

// Something that can run a world.
typedef struct Engine {
    const char *name;
    void *state;
    void (*step)(void *state);
    // Makes `world`, a copy of the one that it was given, match its present state.
    void (*read)(const void *state, carom_World *world);
    void (*close)(void *state);
} Engine;

// `broad` is NULL for the default.
Engine engine_carom(const carom_World *world, const carom_BroadMethod *broad);

// With its bounding-box tree, or with its spatial hash.
Engine engine_chipmunk(const carom_World *world, bool hashed);
