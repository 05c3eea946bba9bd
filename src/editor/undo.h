// Undo and redo, by keeping a copy of the world from before each change.
#pragma once

#include "system/memory.h"

#include <carom/carom.h>

// Past this the oldest copies go, though never the latest.
#define UNDO_BYTES ((size_t)128 << 20U)

typedef struct Revision {
    carom_World *world;
    unsigned number;
} Revision;

typedef ARRAY(Revision) Revisions;

// It starts zeroed. Revision 0 is the world as it began.
typedef struct Undo {
    Revisions past, future;
    unsigned current, highest;
} Undo;

// Takes over the world as it was before a change. Only a change that `is_work` gets a new number.
void undo_record(Undo *undo, carom_World *before, bool is_work);

// Exchanges the world for the one before it, or after it. False if there is none.
bool undo_step(Undo *undo, carom_World **world, bool redo);

void undo_free(Undo *undo);

// A new copy, such as undo_record takes.
carom_World *undo_snapshot(const carom_World *world);
