// The slow current that carries the dust, and the lanes in which dust gathers.
//
// Both come from one stream function: the current runs along its contours, and the lanes lie on
// them. So the dust keeps its pattern as it flows, and never piles up. See Bridson, Hourihan and
// Nordenstam, "Curl-Noise for Procedural Fluid Flow" (2007).
#pragma once

#include "base/random.h"
#include "game/state/dust_style.h"
#include "system/memory.h"
#include "system/world_arena.h"

enum { CURRENT_WAVES = 4 };

typedef struct Current {
    Vec2 size;                                              // of the arena
    Vec2 wavenumbers[CURRENT_WAVES], phases[CURRENT_WAVES]; // degrees/px, and degrees
    ARRAY(Vec2) velocities;                                 // sampled on a grid
} Current;

void current_make(Current *current, const Arena *arena, const DustStyle *style, Random *random);
void current_free(Current *current);

Vec2 current_velocity(const Current *current, Vec2 point);

// From 0 between the lanes to 1 in the middle of one.
double current_density(const Current *current, Vec2 point);
