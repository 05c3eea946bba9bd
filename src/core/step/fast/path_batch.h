// A shortcut for the first pass of exact.c, which plans the usual paths a batch at a time. The
// loops then have no branch to guess, and no box waits for its own heading.
#pragma once

#include "core/narrow/fast/heading_lanes.h"
#include "core/step/fast/prefetch.h"
#include "core/step/fast/segment_box.h"

enum { PATH_BATCH = 32 };

// Goes through the active bodies. Zero it to start.
typedef struct PathBatch {
    uint32_t first, end; // slots
    uint32_t left;       // a bit for each whose path is not the usual kind
} PathBatch;

// `places` are those of the compounds in the batch, and the last comes twice.
static inline void path_batch_compounds(PathBatch *batch, Stepper *stepper, const uint32_t *places,
                                        uint32_t count) {
    const Body *bodies = stepper->world.bodies.items + batch->first;
    Vec2x2 headings[PATH_BATCH / 2];
    for (uint32_t i = 0; i < count; i += 2) {
        const Mover *movers[2] = {&bodies[places[i]].mover, &bodies[places[i + 1]].mover};
        prefetch_outline(movers[0]->shape);
        prefetch_outline(movers[1]->shape);
        headings[i / 2] = headings_of((Real2){movers[0]->motion.angle, movers[1]->motion.angle});
    }
    for (uint32_t i = 0; i < count; i++) {
        const Body *body = &bodies[places[i]];
        const bool usual = segment_plan_compound(
            &stepper->world.arena, &body->mover, vec2x2_at(headings[i / 2], (int)i % 2),
            stepper->tick.seconds - body->clock, stepper->tick.longest,
            &stepper->index.boxes.items[batch->first + places[i]]);
        batch->left |= (uint32_t)!usual << places[i];
    }
}

static inline void path_batch_plan(PathBatch *batch, Stepper *stepper) {
    const Arena arena = stepper->world.arena; // copies, which can stay in registers
    const double seconds = stepper->tick.seconds;
    const double longest = stepper->tick.longest;
    const Body *body = stepper->world.bodies.items + batch->first;
    Aabb *boxes = stepper->index.boxes.items + batch->first;
    uint32_t places[PATH_BATCH + 1];
    uint32_t compounds = 0;
    uint32_t left = 0;
    for (uint32_t place = 0; place < batch->end - batch->first; place++, body++) {
        if (body->mover.shape.compound) {
            places[compounds + 1] = places[compounds] = place;
            compounds++;
        } else {
            left |= (uint32_t)!segment_plan_circle(&arena, &body->mover, seconds - body->clock,
                                                   longest, &boxes[place])
                    << place;
        }
    }
    batch->left = left;
    path_batch_compounds(batch, stepper, places, compounds);
}

// Gives the next slot that still needs a box. False after the last.
static inline bool path_batch_next(PathBatch *batch, Stepper *stepper, uint32_t *slot) {
    const uint32_t count = (uint32_t)stepper->index.boxes.count;
    while (!batch->left) {
        if (batch->end == count) {
            return false;
        }
        batch->first = batch->end;
        batch->end = count - batch->first < PATH_BATCH ? count : batch->first + PATH_BATCH;
        path_batch_plan(batch, stepper);
    }
    *slot = batch->first + (uint32_t)__builtin_ctz(batch->left);
    batch->left &= batch->left - 1;
    return true;
}
