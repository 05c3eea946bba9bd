// The commands that pick, add, remove and fling bodies without a mouse.

#include "app/lab/command.h"
#include "app/lab/cursor.h"
#include "app/lab/edits.h"
#include "app/lab/pointer.h"
#include "base/number.h"
#include "lab/pair_report.h"
#include "lab/pick.h"

enum { PLACING_TRIES = 30, PICKING_TRIES = 16 };

static carom_World *world_of(CommandCall call) {
    return call.workspace->session.sim.world;
}

static Vec2 point_in_sight(CommandCall call) {
    const Camera camera = layout_of(call.workspace, call.app).camera;
    const Arena arena = arena_of(world_of(call));
    const Rect view = rect_intersection(camera_view(&camera), arena_rect(&arena));
    return vec2_add(view.min, random_point(&call.app->random, rect_size(view)));
}

// The last one picked, or else the one under the cursor, or with no cursor any that is in sight.
static carom_Id some_body(CommandCall call) {
    const Workspace *workspace = call.workspace;
    const carom_Id *picked = workspace->picked;
    carom_Body body;
    if (carom_body_get(world_of(call), picked[1] ? picked[1] : picked[0], &body, NULL)) {
        return body.id;
    }
    return workspace->cursor.shown ? pointer_body_at(workspace, call.app, workspace->cursor.point)
                                   : pick_moving_body_near(world_of(call), point_in_sight(call));
}

static void toggle_cursor(CommandCall call) {
    cursor_toggle(call.workspace, call.app);
}

static bool shows_cursor(CommandCall call) {
    return call.workspace->cursor.shown;
}

// A pair that gets past the broad phase has more to show, so it looks a few times for a new one.
static void pick_pair(CommandCall call) {
    carom_Id *picked = call.workspace->picked;
    const carom_Id old[2] = {picked[0], picked[1]};
    PairReport report;
    for (int i = 0; i < PICKING_TRIES; i++) {
        picked[0] = pick_moving_body_near(world_of(call), point_in_sight(call));
        picked[1] = pick_neighbour(world_of(call), picked[0]);
        if (!pair_report_make(&report, world_of(call), picked, 1 / call.workspace->session.hz) ||
            (report.stage != PAIR_BOXES && picked[0] != old[0] && picked[0] != old[1])) {
            break;
        }
    }
    layout_reveal(call.workspace, call.app, BLOCK_PAIR);
}

static void add_body(CommandCall call) {
    if (call.workspace->cursor.shown) {
        pointer_add(call.workspace, call.app, call.workspace->cursor.point);
        return;
    }
    for (int i = 0; i < PLACING_TRIES; i++) {
        if (edits_add(call.workspace, point_in_sight(call), &call.app->random)) {
            return;
        }
    }
    ui_notify(call.app->ui, "There is no room for another body.");
}

static void remove_body(CommandCall call) {
    edits_remove(call.workspace, some_body(call));
}

static void fling_body(CommandCall call) {
    const double speed = vec2_taxicab(arena_of(world_of(call)).size) / 2;
    const carom_Id id = some_body(call);
    if (call.workspace->cursor.shown) {
        pointer_fling(call.workspace, id, call.workspace->cursor.point);
    } else {
        edits_fling(call.workspace, id, random_vector(&call.app->random, speed, speed));
    }
}

static void halve_bodies(CommandCall call) {
    edits_halve(call.workspace);
}

static void double_bodies(CommandCall call) {
    const size_t added = edits_double(call.workspace, &call.app->random);
    ui_notify(call.app->ui, "Found room for %s more.", number_grouped(added).text);
}

static void undo(CommandCall call) {
    edits_undo(call.workspace, call.app, call.argument);
}

static void open_editor(CommandCall call) {
    edits_open_editor(call.workspace, call.app);
}

// clang-format off
const Command body_commands[] = {
    {"pick-pair", "Pick pair", "Pick two near bodies", pick_pair, KEY_J, .heading = "Bodies"},
    {"cursor", "Cursor", "Pick, add and fling at a cursor", toggle_cursor, KEY_BACKQUOTE, .is_on = shows_cursor, .place = PLACE_PANEL},
    {"add", "Add", "Add a body", add_body, KEY_N, .place = PLACE_LAB, .repeats = true},
    {"remove", "Remove", "Remove the picked body", remove_body, KEY_Z, .place = PLACE_LAB, .repeats = true},
    {"fling", "Fling", "Fling the picked body", fling_body, KEY_U, .place = PLACE_LAB},
    {"halve", "Halve", "Halve the bodies", halve_bodies, KEY_MINUS, .place = PLACE_LAB},
    {"double", "Double", "Double the bodies", double_bodies, KEY_EQUALS, .place = PLACE_LAB},
    {"undo", "Undo", "Undo a change", undo, .letter = 'Z', .place = PLACE_LAB},
    {"redo", "Redo", "Redo a change", undo, .letter = 'Y', .argument = 1, .place = PLACE_LAB},
    {"edit", "Edit", "Open the editor", open_editor, KEY_F4, .place = PLACE_LAB},
    {0},
};
// clang-format on
