// The demo: a practice run, with the tour's sentence and buttons in place of the score bar.
#pragma once

#include "app/demo/tour.h"
#include "app/play/play.h"

typedef struct Demo {
    Play play;
    Tour tour;
} Demo;

extern const Screen demo_screen;
