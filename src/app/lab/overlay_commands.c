// The commands that show and hide overlays and instruments.

#include "app/lab/command.h"

static void toggle(CommandCall call) {
    workspace_show(call.workspace, call.workspace->overlays ^ 1U << (unsigned)call.argument);
}

static bool shows(CommandCall call) {
    return overlays_has(call.workspace->overlays, (Overlay)call.argument);
}

static void clear(CommandCall call) {
    workspace_pick(call.workspace, 0);
    workspace_show(call.workspace, 0);
}

static void toggle_curves(CommandCall call) {
    Curves *curves = &call.workspace->curves;
    if (curves->open) {
        curves_close(curves);
    } else {
        curves_open(curves, &call.workspace->session);
    }
}

static bool shows_curves(CommandCall call) {
    return call.workspace->curves.open;
}

static void next_paint(CommandCall call) {
    static const char *const meanings[PAINTS] = {"none", "speed, from blue (slow) to yellow (fast)",
                                                 "the side that each body started on"};
    call.workspace->paint = (Paint)((call.workspace->paint + 1) % PAINTS);
    ui_notify(call.ui, "Colour: %s", meanings[call.workspace->paint]);
}

// clang-format off
const Command overlay_commands[] = {
    {"Structure", "Cells, intervals or nodes", KEY_1, toggle, OVERLAY_STRUCTURE, shows, .heading = "Overlays"},
    {"Circles", "Bounding circles", KEY_2, toggle, OVERLAY_CIRCLES, .is_on = shows},
    {"Boxes", "Axis-aligned boxes", KEY_3, toggle, OVERLAY_BOXES, .is_on = shows},
    {"Oriented", "Smallest oriented boxes", KEY_4, toggle, OVERLAY_ORIENTED, .is_on = shows},
    {"Hierarchy", "Convex pieces of hulls", KEY_5, toggle, OVERLAY_HIERARCHY, .is_on = shows},
    {"Swept", "Boxes around this tick's paths", KEY_6, toggle, OVERLAY_SWEPT, .is_on = shows},
    {"Velocity", "Velocities", KEY_7, toggle, OVERLAY_VELOCITIES, .is_on = shows},
    {"Tiles", "What occupies each tile", KEY_8, toggle, OVERLAY_TILES, .is_on = shows},
    {"Checks", "A line for each check made", KEY_9, toggle, OVERLAY_CHECKS, .is_on = shows},
    {"Pairs", "A line for each candidate pair", KEY_0, toggle, OVERLAY_PAIRS, .is_on = shows},
    {"Impacts", "Impacts, normals and ghosts", KEY_I, toggle, OVERLAY_IMPACTS, .is_on = shows},
    {"All off", "Hide all overlays and panels", KEY_O, .act = clear},

    {"Funnel", "Counters for each stage", KEY_F, toggle, OVERLAY_FUNNEL, shows, .heading = "Instruments"},
    {"Plots", "Costs and energy over time", KEY_G, toggle, OVERLAY_PLOTS, .is_on = shows},
    {"Compare", "Race all the broad phases", KEY_C, toggle, OVERLAY_COMPARE, .is_on = shows},
    {"Split", "All the structures at once", KEY_V, toggle, OVERLAY_SPLIT, .is_on = shows},
    {"Curves", "Cost by count and by cell size", KEY_X, toggle_curves, .is_on = shows_curves},
    {"Colour", "Colour by speed or by side", KEY_APOSTROPHE, next_paint, .place = PLACE_LAB},
    {0},
};
// clang-format on
