// The figure of lesson 9 in which a bullet has several rocks on its path.
#pragma once

#include "lessons/figure/figure.h"

typedef struct FirstHit {
    Vec2 aim;
    double clock;
} FirstHit;

// The state is a FirstHit.
void first_hit_show(Figure *figure, void *state);
