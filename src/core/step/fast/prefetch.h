// A large world does not fit in the cache, and a tick would spend most of its time waiting for
// memory. These ask for it a little before it is needed. They change no result.
#pragma once

#include "core/step/stepper.h"

enum { PREFETCH_FROM_BODIES = 8000, PREFETCH_AHEAD = 24, PREFETCH_IMPACTS_AHEAD = 4 };

enum { CACHE_LINE = 64, PREFETCH_PIECE_LINES = 5 };

// Asking for what lies past the end of a block does no harm.
static inline void prefetch_line(const void *start, int line) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not pass the end of its block
    prefetch((const void *)((uintptr_t)start + (uintptr_t)line * CACHE_LINE));
}

// What a tick reads of a compound is one run of memory. This asks for as much as a box has.
static inline void prefetch_shape(const Body *body) {
    for (int line = 0; body->mover.shape.compound && line < PREFETCH_PIECE_LINES; line++) {
        prefetch_line(&body->mover.shape.compound->half_size, line);
    }
}

// Planning a compound's path reads only this.
static inline void prefetch_outline(Shape shape) {
    prefetch(&shape.compound->half_size);
    prefetch(shape.compound + 1);
}

static inline void prefetch_shapes(const World *world, Candidate pair) {
    prefetch_shape(&world->bodies.items[pair.a]);
    prefetch_shape(&world->bodies.items[pair.b]);
}

static inline void prefetch_coming_candidate(const Stepper *stepper, size_t at) {
    if (at + PREFETCH_AHEAD < stepper->index.candidates.count) {
        const Candidate *pair = &stepper->index.candidates.items[at + PREFETCH_AHEAD];
        body_prefetch(&stepper->world.bodies.items[pair->a]);
        body_prefetch(&stepper->world.bodies.items[pair->b]);
    }
}

// What is remembered of a run of candidates' sensors.
static inline void prefetch_sensor_pairs(const Stepper *stepper, size_t first, size_t end) {
    const SensorState *state = &stepper->sensors;
    for (size_t i = first; i < end && state->pairs.count; i++) {
        const Body *a = &stepper->world.bodies.items[stepper->index.candidates.items[i].a];
        const Body *b = &stepper->world.bodies.items[stepper->index.candidates.items[i].b];
        if (a->response == CAROM_SENSOR || b->response == CAROM_SENSOR) {
            const uint32_t link = a->response == CAROM_SENSOR
                                      ? *sensor_state_bucket(state, a->id, b->id)
                                      : *sensor_state_bucket(state, b->id, a->id);
            prefetch(state->pairs.items + link - (link > 0));
        }
    }
}

// Each event passes through every stage of broad_prefetch as it nears the front of the queue.
static inline void prefetch_coming_events(const Stepper *stepper) {
    const World *world = &stepper->world;
    if (world_active(world) < PREFETCH_FROM_BODIES) {
        return;
    }
    prefetch(event_queue_peek(&stepper->queue, PREFETCH_AHEAD));
    if (stepper->impacts.count + PREFETCH_IMPACTS_AHEAD < stepper->impacts.capacity) {
        prefetch(&stepper->impacts.items[stepper->impacts.count + PREFETCH_IMPACTS_AHEAD]);
    }
    for (int stage = 0; stage < BROAD_PREFETCH_STAGES; stage++) {
        const Event *event =
            event_queue_peek(&stepper->queue, (size_t)(BROAD_PREFETCH_STAGES - stage) * 2);
        if (!event || event->slots[0] == NO_SLOT) {
            continue;
        }
        if (stage == 0) {
            body_prefetch(&world->bodies.items[event->slots[0]]);
            body_prefetch(&world->bodies.items[event->slots[1]]);
        }
        if (stage == 1 && event->kept) {
            prefetch_shapes(world, event_pair(event));
            prefetch(event_queue_toi(&stepper->queue, event));
            prefetch(&event_queue_toi(&stepper->queue, event)->contact.lever_b);
        }
        if (event->slots[0] < world_active(world) && event->slots[1] < world_active(world)) {
            broad_prefetch(&stepper->index.broad, (Pair){event->slots[0], event->slots[1]}, stage);
        }
    }
}
