// Seeded random piles of circles and boxes that touch, in the middle of a large arena.
#pragma once

#include "base/random.h"
#include "support/rig.h"

#define PILE_MIDDLE ((Vec2){500, 500})
#define PILE_TICK 0.01 // s

enum { PILE_MOST = 64 };

typedef struct Pile {
    carom_Body items[PILE_MOST];
    size_t count;
} Pile;

// By the seed, a heap, a rack of circles, or rows like bricks. With an even seed, every body is
// moving. With an odd one, a ball strikes them within the first tick.
Pile pile_random(int seed);
void pile_free(const Pile *pile);

// Gives the body the next id, from 1.
void pile_add(Pile *pile, carom_Body body);

Rig pile_open(const Pile *pile);

// A failure prints the scene, so that it can be opened in the lab.
void pile_insist(bool holds, const Pile *pile, int seed, const char *what);

// The caller releases it.
Shape test_box(double width, double height);

Mover test_mover(const carom_Body *body);
