// The figure of lesson 9 that plays the rounds of one instant.
#pragma once

#include "lessons/figure/figure.h"

typedef struct Rounds {
    int layout, shown;
} Rounds;

// The state is a Rounds.
void rounds_show(Figure *figure, void *state);
