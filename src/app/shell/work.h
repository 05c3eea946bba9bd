// What a user has made on a screen, and would lose with it. The shell asks before it lets that go.
#pragma once

#include "base/text.h"
#include "editor/undo.h"

// All of it is the screen's, and lasts while that is covered.
typedef struct Work {
    carom_Scene scene;
    Undo *undo;      // which knows whether it has been saved; NULL if there is no work
    Phrase *name;    // that it was saved or opened under; empty until then
    size_t overlaps; // to warn of
} Work;

static inline bool work_is_unsaved(const Work *work) {
    return work->undo && undo_is_unsaved(work->undo);
}

// It has been saved, or the user has said to let it go.
static inline void work_settle(const Work *work) {
    work->undo->saved = work->undo->current;
}
