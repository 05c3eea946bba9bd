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
    {"Structure", "Cells, intervals or nodes", toggle, KEY_1, OVERLAY_STRUCTURE, shows, .heading = "Overlays"},
    {"Circles", "Bounding circles", toggle, KEY_2, OVERLAY_CIRCLES, .is_on = shows},
    {"Boxes", "Axis-aligned boxes", toggle, KEY_3, OVERLAY_BOXES, .is_on = shows},
    {"Oriented", "Smallest oriented boxes", toggle, KEY_4, OVERLAY_ORIENTED, .is_on = shows},
    {"Hierarchy", "Convex pieces of hulls", toggle, KEY_5, OVERLAY_HIERARCHY, .is_on = shows},
    {"Swept", "Boxes around this tick's paths", toggle, KEY_6, OVERLAY_SWEPT, .is_on = shows},
    {"Velocity", "Velocities", toggle, KEY_7, OVERLAY_VELOCITIES, .is_on = shows},
    {"Tiles", "What occupies each tile", toggle, KEY_8, OVERLAY_TILES, .is_on = shows},
    {"Checks", "A line for each check made", toggle, KEY_9, OVERLAY_CHECKS, .is_on = shows},
    {"Pairs", "A line for each candidate pair", toggle, KEY_0, OVERLAY_PAIRS, .is_on = shows},
    {"Impacts", "Impacts, normals and ghosts", toggle, KEY_I, OVERLAY_IMPACTS, .is_on = shows},
    {"All off", "Hide all overlays and panels", clear, .key = KEY_O},

    {"Funnel", "Counters for each stage", toggle, KEY_F, OVERLAY_FUNNEL, shows, .heading = "Instruments"},
    {"Plots", "Costs and energy over time", toggle, KEY_G, OVERLAY_PLOTS, .is_on = shows},
    {"Compare", "Race all the broad phases", toggle, KEY_C, OVERLAY_COMPARE, .is_on = shows},
    {"Split", "All the structures at once", toggle, KEY_V, OVERLAY_SPLIT, .is_on = shows},
    {"Curves", "Cost by count and by cell size", toggle_curves, KEY_X, .is_on = shows_curves},
    {"Colour", "Colour by speed or by side", next_paint, KEY_APOSTROPHE, .place = PLACE_LAB},
    {0},
};
// clang-format on
