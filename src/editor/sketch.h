// A scene that is being built: its bodies, which are selected, where they overlap, and its past.
//
// A change lies between sketch_begin and sketch_commit, and is one step to undo. Within it, a drag
// can start again from sketch_original as often as the pointer moves, so that no rounding builds
// up.
#pragma once

#include "base/error.h"
#include "base/rect.h"
#include "editor/undo.h"

// Shapes that are no deeper in each other than this, in pixels, only touch.
#define SKETCH_TOUCHING 1e-6

typedef struct Overlap {
    carom_Id a, b; // `b` is 0 for a wall
    Vec2 point;
} Overlap;

typedef struct Sketch {
    carom_Scene scene;
    Undo undo;
    carom_World *before;      // the change that is under way; else NULL
    ARRAY(carom_Id) selected; // the first leads: it has the handles, and it snaps
    ARRAY(Overlap) overlaps;

    // Called after each commit, undo and redo.
    void (*on_change)(void *owner);
    void *owner;
} Sketch;

// Takes over the scene's world.
void sketch_start(Sketch *sketch, const carom_Scene *scene, void (*on_change)(void *owner),
                  void *owner);
void sketch_free(Sketch *sketch);

void sketch_begin(Sketch *sketch);
// A change that changed nothing leaves nothing to undo. These two do nothing outside a change.
void sketch_commit(Sketch *sketch);
void sketch_cancel(Sketch *sketch);

bool sketch_undo(Sketch *sketch, bool redo);

// As the body is now, or was when the change began. All zero if there is no such body.
carom_Body sketch_body(const Sketch *sketch, carom_Id id);
carom_Body sketch_original(const Sketch *sketch, carom_Id id);

// Commits and undoing do this. It is for showing a change that is still under way.
void sketch_find_overlaps(Sketch *sketch);

// 0 if nothing is selected.
static inline carom_Id sketch_leader(const Sketch *sketch) {
    return sketch->selected.count ? sketch->selected.items[0] : 0;
}

bool sketch_is_selected(const Sketch *sketch, carom_Id id);
// Selects this body alone, or with 0 none.
void sketch_select(Sketch *sketch, carom_Id id);
// Makes it the leader, and leaves the rest selected.
void sketch_lead_with(Sketch *sketch, carom_Id id);
void sketch_deselect(Sketch *sketch, carom_Id id);
// Adds each body whose centre is in the rectangle.
void sketch_select_within(Sketch *sketch, Rect rect);
