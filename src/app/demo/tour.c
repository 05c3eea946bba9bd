#include "app/demo/tour.h"

#include "app/lab/setup.h"
#include "game/modes/run/sector.h"
#include "game/modes/run/sector_plan.h"
#include "system/methods.h"

#define SHOW(overlay) (1U << OVERLAY_##overlay)

// Growing dust doubles this often, until time runs at less than this share of its usual pace.
#define DOUBLING_SECONDS 1.2
#define GIVEN_OUT 0.5

// Brute force would need 15 billion checks a second to keep up with this much.
enum { MOST_GROWN = 16000 };

// Enough for a grid to pay, and few enough to draw every check.
enum { FEW_GRAINS = 60 };

// The textbook grid is shown, since the tuned one has levels that would need explaining.
enum { PLAIN_CELL = 80 };

// clang-format off
const TourStep tour_steps[TOUR_STEPS] = {
    {"Bounding shapes",
     "Each body gets a circle and a box, which are far quicker to test than its outline.",
     "grid", .overlays = SHOW(CIRCLES) | SHOW(BOXES)},
    {"Every pair",
     "Brute force checks every rock and speck against every other: a line for each check.",
     "brute", .overlays = SHOW(CHECKS), .dust = FEW_GRAINS},
    {"The grid",
     "A grid checks only the bodies that share a cell, so nearly all the lines go.",
     "cells", .cell_size = PLAIN_CELL, .overlays = SHOW(STRUCTURE) | SHOW(CHECKS), .dust = FEW_GRAINS},
    {"The race",
     "With thousands of grains colliding, the methods race to find the same pairs.",
     "grid", .overlays = SHOW(COMPARE), .dust = DUST_USUAL},
    {"Brute force gives out",
     "Twice the dust is four times the work for brute force, until the game crawls.",
     "brute", .overlays = SHOW(COMPARE), .dust = MOST_GROWN / 16, .dust_grows = true},
    {"A shot that tunnels",
     "Time moves in ticks: test only where each ends, and a fast shot jumps through.",
     "grid", .resolver = CAROM_DISCRETE, .fast_shots = true},
    {"Backing up",
     "A shot caught inside a rock is backed up to its impact, but others still jump.",
     "grid", .resolver = CAROM_REWIND, .fast_shots = true},
    {"The exact tick",
     "Carom tests the whole of each path for its time of impact, so no shot is too fast.",
     "grid", .resolver = CAROM_EXACT, .fast_shots = true},
};
// clang-format on

static const carom_BroadMethod *method_of(const TourStep *step) {
    size_t index = 0;
    while (strcmp(methods_at(index)->name, step->broad) != 0) {
        index++;
    }
    return methods_at(index);
}

// Scenery is searched apart, whatever the method, and its checks would hide the grid's. So the tour
// goes to the first sector that has none.
void tour_begin(Workspace *workspace) {
    Game *game = workspace->session.sim.game;
    while (carom_body_count(game->world) > game->entities.count &&
           game->sector.number < sector_count()) {
        sector_begin(game, game->sector.number + 1);
    }
    workspace->autopilot = workspace->session.assisted = true;
}

void tour_go(Tour *tour, Workspace *workspace, int step) {
    const TourStep *to = &tour_steps[step];
    *tour = (Tour){.step = step, .dust = to->dust_grows ? to->dust : 0};
    workspace->fast_shots = to->fast_shots;
    workspace->endless = true;
    workspace->panel = workspace->cursor.shown = workspace->session.paused = false;
    workspace->framing = (Framing){0};
    workspace->pace = 1;
    workspace->session.sim.misses = 0;
    curves_close(&workspace->curves);
    workspace_pick(workspace, 0);
    workspace_choose_dust(workspace, to->dust);
    setup_change(workspace, &(ViewOptions){.given = ~0U,
                                           .overlays = to->overlays,
                                           .broad = method_of(to),
                                           .cell_size = to->cell_size,
                                           .resolver = to->resolver});
}

void tour_update(Tour *tour, Workspace *workspace, double seconds) {
    const Session *session = &workspace->session;
    tour->waited += session->paused ? 0 : seconds;
    if (!tour->dust || tour->waited < DOUBLING_SECONDS) {
        return;
    }
    const bool taken_over = session->dust.most != tour->dust ||
                            session->options.broad != method_of(&tour_steps[tour->step]);
    tour->waited = 0;
    if (taken_over || workspace->pace < GIVEN_OUT || tour->dust >= MOST_GROWN) {
        tour->dust = 0;
    } else {
        tour->dust *= 2;
        workspace_choose_dust(workspace, tour->dust);
    }
}
