// The figure of lesson 8 that plays one tick of the rewinding resolver from its trace.
#pragma once

#include "lessons/figure/figure.h"

typedef struct LookAgain {
    Vec2 aim; // where the tick would leave the ball, were nothing in its way
    int step;
} LookAgain;

// The state is a LookAgain.
void look_again_show(Figure *figure, void *state);
