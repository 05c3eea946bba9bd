// The commands that show and hide overlays and instruments.

#include "app/lab/command.h"
#include "app/lab/layout.h"

static void toggle(CommandCall call) {
    workspace_show(call.workspace, call.workspace->overlays ^ 1U << (unsigned)call.argument);
}

static bool shows(CommandCall call) {
    return overlays_has(call.workspace->overlays, (Overlay)call.argument);
}

static void toggle_reading(CommandCall call) {
    static const Block blocks[OVERLAYS] = {[OVERLAY_FUNNEL] = BLOCK_FUNNEL,
                                           [OVERLAY_PLOTS] = BLOCK_PLOTS,
                                           [OVERLAY_COMPARE] = BLOCK_RACE};
    toggle(call);
    if (shows(call)) {
        layout_reveal(call.workspace, call.app, blocks[call.argument]);
    }
}

static bool shows_table(CommandCall call) {
    return call.workspace->race_table && overlays_has(call.workspace->overlays, OVERLAY_COMPARE);
}

static void toggle_table(CommandCall call) {
    call.workspace->race_table = !shows_table(call);
    if (call.workspace->race_table) {
        workspace_show(call.workspace, call.workspace->overlays | 1U << OVERLAY_COMPARE);
        layout_reveal(call.workspace, call.app, BLOCK_RACE_TABLE);
    }
}

static void clear(CommandCall call) {
    workspace_pick(call.workspace, 0);
    workspace_show(call.workspace, 0);
    call.workspace->cursor.shown = false;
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
    ui_notify(call.app->ui, "Colour: %s", meanings[call.workspace->paint]);
}

// clang-format off
const Command overlay_commands[] = {
    {"structure", "Structure", "Cells, intervals or nodes", toggle, KEY_1, OVERLAY_STRUCTURE, shows, .heading = "Overlays", .about = "Drawings of what the engine sees."},
    {"circles", "Circles", "Bounding circles", toggle, KEY_2, OVERLAY_CIRCLES, .is_on = shows},
    {"boxes", "Boxes", "Axis-aligned boxes", toggle, KEY_3, OVERLAY_BOXES, .is_on = shows},
    {"oriented", "Oriented", "Smallest oriented boxes", toggle, KEY_4, OVERLAY_ORIENTED, .is_on = shows},
    {"hierarchy", "Hierarchy", "Convex pieces of hulls", toggle, KEY_5, OVERLAY_HIERARCHY, .is_on = shows},
    {"swept", "Swept", "Boxes around this tick's paths", toggle, KEY_6, OVERLAY_SWEPT, .is_on = shows},
    {"velocities", "Velocity", "Velocities", toggle, KEY_7, OVERLAY_VELOCITIES, .is_on = shows},
    {"tiles", "Tiles", "What occupies each tile", toggle, KEY_8, OVERLAY_TILES, .is_on = shows},
    {"checks", "Checks", "A line for each check made", toggle, KEY_9, OVERLAY_CHECKS, .is_on = shows},
    {"pairs", "Pairs", "A line for each candidate pair", toggle, KEY_0, OVERLAY_PAIRS, .is_on = shows},
    {"impacts", "Impacts", "Impacts, normals and ghosts", toggle, KEY_I, OVERLAY_IMPACTS, .is_on = shows},
    {"all-off", "All off", "Hide all overlays and panels", clear, .key = KEY_O},

    {"funnel", "Funnel", "How many pairs pass each stage", toggle_reading, KEY_F, OVERLAY_FUNNEL, shows, .heading = "Instruments", .about = "Counts and timings of its work."},
    {"plots", "Plots", "Costs and energy over time", toggle_reading, KEY_G, OVERLAY_PLOTS, .is_on = shows},
    {"compare", "Compare", "Race all the broad phases", toggle_reading, KEY_C, OVERLAY_COMPARE, .is_on = shows},
    {"full-table", "Full table", "The race's checks, pairs and memory", toggle_table, .is_on = shows_table},
    {"split", "Split", "All the structures at once", toggle, KEY_V, OVERLAY_SPLIT, .is_on = shows},
    {"curves", "Curves", "Cost by count and by cell size", toggle_curves, KEY_X, .is_on = shows_curves},
    {"colour", "Colour", "Colour by speed or by side", next_paint, KEY_APOSTROPHE, .place = PLACE_LAB},
    {0},
};
// clang-format on
