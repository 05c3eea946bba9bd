// A large world does not fit in the cache, and a tick would spend most of its time waiting for
// memory. These ask for it a little before it is needed. They change no result.
#pragma once

#include "physics/physics.h"

enum { FETCH_FROM_BODIES = 8000, FETCH_AHEAD = 24 };

// The place that an array will fill after this many more pushes.
#define FETCH_ROOM(array, ahead)                                                                   \
    ((array)->count + (ahead) < (array)->capacity                                                  \
         ? memory_fetch(&(array)->items[(array)->count + (ahead)])                                 \
         : (void)0)

static inline void fetch_body(const Body *body) {
    memory_fetch(body);
    memory_fetch((const char *)body + sizeof *body / 2);
    memory_fetch((const char *)body + sizeof *body - 1);
}

static inline void fetch_coming_candidate(const Neighbours *neighbours, const World *world,
                                          size_t index) {
    if (index + FETCH_AHEAD < neighbours->candidates.count) {
        const Candidate *pair = &neighbours->candidates.items[index + FETCH_AHEAD];
        fetch_body(&world->bodies.items[pair->a]);
        fetch_body(&world->bodies.items[pair->b]);
    }
}

// Each event passes through every stage of broad_fetch as it nears the front of the agenda.
static inline void fetch_coming_events(const Physics *physics, const World *world) {
    if (world->bodies.count < FETCH_FROM_BODIES) {
        return;
    }
    memory_fetch(agenda_peek(&physics->agenda, FETCH_AHEAD));
    FETCH_ROOM(&physics->impacts, 4);
    FETCH_ROOM(&physics->trail.bends, 8);
    FETCH_ROOM(&physics->trail.bends, 9);
    for (int stage = 0; stage < BROAD_FETCH_STAGES; stage++) {
        const Event *event =
            agenda_peek(&physics->agenda, (size_t)(BROAD_FETCH_STAGES - stage) * 2);
        if (!event || event->slots[0] == EVENT_ALONE) {
            continue;
        }
        if (stage == 0) {
            fetch_body(&world->bodies.items[event->slots[0]]);
            fetch_body(&world->bodies.items[event->slots[1]]);
        }
        broad_fetch(&physics->neighbours.broad, (Pair){event->slots[0], event->slots[1]}, stage);
    }
}
