// A scene that is being built: its bodies, which are selected, where they overlap, and its past.
//
// A change lies between draft_begin and draft_commit, and is one step to undo. Within it, a drag
// can start again from draft_original as often as the pointer moves, so that no rounding builds up.
#pragma once

#include "base/error.h"
#include "base/rect.h"
#include "editor/undo.h"

// Shapes that are no deeper in each other than this, in pixels, only touch.
#define DRAFT_TOUCHING 1e-6

typedef struct Overlap {
    carom_Id a, b; // `b` is 0 for a wall
    Vec2 point;
} Overlap;

typedef struct Draft {
    carom_Scene scene;
    Undo undo;
    carom_World *before;      // the change that is under way; else NULL
    ARRAY(carom_Id) selected; // the first leads: it has the handles, and it snaps
    ARRAY(Overlap) overlaps;
} Draft;

// Takes over the scene's world.
void draft_start(Draft *draft, const carom_Scene *scene);
// An empty arena, the size of a table.
void draft_start_empty(Draft *draft);
void draft_free(Draft *draft);

void draft_begin(Draft *draft);
// A change that changed nothing leaves nothing to undo. These two do nothing outside a change.
void draft_commit(Draft *draft);
void draft_cancel(Draft *draft);

bool draft_undo(Draft *draft, bool redo);

// As the body is now, or was when the change began. All zero if there is no such body.
carom_Body draft_body(const Draft *draft, carom_Id id);
carom_Body draft_original(const Draft *draft, carom_Id id);

// Commits and undoing do this. It is for showing a change that is still under way.
void draft_find_overlaps(Draft *draft);

// 0 if nothing is selected.
static inline carom_Id draft_leader(const Draft *draft) {
    return draft->selected.count ? draft->selected.items[0] : 0;
}

bool draft_is_selected(const Draft *draft, carom_Id id);
// Selects this body alone, or with 0 none.
void draft_select(Draft *draft, carom_Id id);
// Makes it the leader, and leaves the rest selected.
void draft_lead_with(Draft *draft, carom_Id id);
void draft_deselect(Draft *draft, carom_Id id);
// Adds each body whose centre is in the rectangle.
void draft_select_within(Draft *draft, Rect rect);
