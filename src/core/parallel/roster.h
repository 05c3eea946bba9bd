// Sorts a batch of the world's slots by region. Each body is owned by the region whose cell holds
// its centre, and is copied into every other whose halo its footprint meets.
#pragma once

#include "core/parallel/layout.h"

typedef enum Membership { OWNED, COPIED, MEMBERSHIPS } Membership;

// The slots from `first` up to `end`. Bodies that are stored together mostly share a region.
typedef struct Run {
    uint32_t list; // region * MEMBERSHIPS + membership
    uint32_t first, end;
} Run;

typedef ARRAY(Run) RunList;

typedef struct Runs {
    const Run *items;
    size_t count;
} Runs;

typedef struct Roster {
    RunList runs;    // by list, and then by slot
    SlotList starts; // of each list
} Roster;

static inline Runs roster_runs(const Roster *roster, size_t region, Membership membership) {
    const uint32_t *start = &roster->starts.items[region * MEMBERSHIPS + membership];
    return (Runs){roster->runs.items + start[0], start[1] - start[0]};
}

// The region that owns a body. An inert one has no owner, unless it has no copies.
size_t roster_owner(const Layout *layout, const Body *body);

void roster_free(Roster *roster, Allocator *allocator);

// ---- Filling one: begin, add each slot in turn, and finish.

typedef struct Lister {
    const Layout *layout;
    RunList *runs;
    size_t slots; // in the batch
    size_t most;  // runs
    Run *last;
    Rect inside; // its region's cell, less the neighbours' halos
} Lister;

// If memory runs out, the rest does nothing.
Lister lister_begin(const Layout *layout, size_t slots, RunList *scratch, Allocator *allocator);

void lister_add_any(Lister *lister, const Body *body, uint32_t slot);

static inline bool lister_is_inside(const Lister *lister, const Mover *mover) {
    const Motion *motion = &mover->motion;
    const Vec2 before = vec2_sub(motion->position, lister->inside.min);
    const Vec2 after = vec2_sub(lister->inside.max, motion->position);
    return real_min(real_min(before.x, before.y), real_min(after.x, after.y)) >
           mover->shape.radius + vec2_taxicab(motion->velocity) * lister->layout->seconds;
}

// Most bodies are well inside the same cell as the one before.
static inline void lister_add(Lister *lister, const Body *body, uint32_t slot) {
    if (lister_is_inside(lister, &body->mover)) {
        lister->last->end = slot + 1;
    } else {
        lister_add_any(lister, body, slot);
    }
}

// False if memory ran out, or there were too many copies.
bool lister_finish(const Lister *lister, Roster *roster, Allocator *allocator);
