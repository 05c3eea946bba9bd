#include "editor/undo.h"

#include "game/state/physics.h"

#include <carom/debug.h>

// What a world takes besides its bodies, roughly.
enum { WORLD_BYTES = 16 << 10 };

static void forget_oldest(Revisions *revisions, size_t count) {
    for (size_t i = 0; i < revisions->count; i++) {
        if (i < count) {
            carom_world_destroy(revisions->items[i].world);
        } else {
            revisions->items[i - count] = revisions->items[i];
        }
    }
    revisions->count -= count;
}

static size_t count_over_budget(const Revisions *revisions) {
    size_t bytes = 0;
    size_t over = 0;
    for (size_t i = revisions->count; i > 0 && !over; i--) {
        bytes += WORLD_BYTES + carom_world_stats(revisions->items[i - 1].world).copy_bytes;
        over = bytes > UNDO_BYTES ? i - 1 : 0;
    }
    return over;
}

void undo_record(Undo *undo, carom_World *before, bool is_work) {
    array_push(&undo->past, (Revision){before, undo->current});
    undo->current = is_work ? ++undo->highest : undo->current;
    forget_oldest(&undo->future, undo->future.count);
    forget_oldest(&undo->past, count_over_budget(&undo->past));
}

bool undo_step(Undo *undo, carom_World **world, bool redo) {
    Revisions *from = redo ? &undo->future : &undo->past;
    Revisions *to = redo ? &undo->past : &undo->future;
    if (!from->count) {
        return false;
    }
    array_push(to, (Revision){*world, undo->current});
    const Revision revision = from->items[--from->count];
    *world = revision.world;
    undo->current = revision.number;
    return true;
}

void undo_free(Undo *undo) {
    forget_oldest(&undo->past, undo->past.count);
    forget_oldest(&undo->future, undo->future.count);
    array_free(&undo->past);
    array_free(&undo->future);
    *undo = (Undo){0};
}

carom_World *undo_snapshot(const carom_World *world) {
    carom_World *copy = NULL;
    Error error;
    physics_insist(carom_world_copy(&copy, world, &error), &error);
    return copy;
}
