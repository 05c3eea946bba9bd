// Worlds for testing regions. Tiny regions put nearly every body near a border.
#pragma once

#include "base/rect.h"
#include "support/worlds.h"

#define TICK (1.0 / 60)
enum { TINY = 40 }; // bodies in a region

carom_World *empty_world(double side, carom_Edges edges, carom_Allocator allocator);
carom_Body ball(double x, double y, double radius, double vx, double vy);

typedef struct Gas {
    int across; // bodies, 18 px apart
    carom_Edges edges;
    double speed;
    Rect clear; // where there are none
    bool mixed; // with every shape, response and type, and filters
    uint64_t seed;
    carom_Allocator allocator;
} Gas;

carom_World *gas(Gas def);

// A copy with tiny regions.
carom_World *in_regions(const carom_World *world, carom_Threads threads);

// The bodies, and all that the latest tick reports but for its checks.
void assert_same_tick(const carom_World *a, const carom_World *b);
