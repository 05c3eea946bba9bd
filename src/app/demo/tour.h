// The demo's steps. Each is only a choice of the view options and practice controls that any game
// has, and a sentence.
#pragma once

#include "app/lab/workspace.h"

enum { TOUR_STEPS = 8 };

typedef struct TourStep {
    const char *title, *sentence;
    const char *broad;
    double cell_size;
    OverlaySet overlays;
    carom_Resolver resolver;
    size_t dust;
    bool dust_grows; // until the broad phase cannot keep up
    bool fast_shots;
} TourStep;

extern const TourStep tour_steps[TOUR_STEPS];

typedef struct Tour {
    int step;
    size_t dust;   // that the tour last chose; 0 once it has stopped growing
    double waited; // seconds since then
} Tour;

// For a run that has just started.
void tour_begin(Workspace *workspace);

// Undoes whatever else has been chosen, except for who is flying.
void tour_go(Tour *tour, Workspace *workspace, int step);

void tour_update(Tour *tour, Workspace *workspace, double seconds);
