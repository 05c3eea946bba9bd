#include "physics/agenda.h"

enum { FIRST_PURGE = 4096 };

static bool comes_before(const Event *a, const Event *b) {
    if (a->time != b->time) {
        return a->time < b->time;
    }
    if (a->ids != b->ids) {
        return a->ids < b->ids;
    }
    return a->copy.down != b->copy.down ? a->copy.down < b->copy.down
                                        : a->copy.across < b->copy.across;
}

static bool is_current(const Event *event, const World *world) {
    const Body *bodies = world->bodies.items;
    return (event->slots[0] == EVENT_ALONE || bodies[event->slots[0]].legs == event->legs[0]) &&
           bodies[event->slots[1]].legs == event->legs[1];
}

// Puts the event in the hole or above it.
static void rise(Event *heap, size_t hole, Event event) {
    while (hole > 0 && comes_before(&event, &heap[(hole - 1) / 2])) {
        heap[hole] = heap[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    heap[hole] = event;
}

// Stale events are normally dropped as they come up, but a crowd can make them faster than that.
static void purge(Agenda *agenda, const World *world) {
    size_t kept = 0;
    ARRAY_EACH (const Event, event, &agenda->events) {
        if (is_current(event, world)) {
            rise(agenda->events.items, kept++, *event);
        }
    }
    agenda->events.count = kept;
    agenda->purge_at = 2 * kept + world->bodies.count + FIRST_PURGE;
}

void agenda_clear(Agenda *agenda, const World *world) {
    agenda->events.count = 0;
    purge(agenda, world);
}

void agenda_add(Agenda *agenda, const World *world, const Event *event) {
    if (agenda->events.count >= agenda->purge_at) {
        purge(agenda, world);
    }
    array_reserve(&agenda->events, agenda->events.count + 1);
    rise(agenda->events.items, agenda->events.count++, *event);
}

bool agenda_next(Agenda *agenda, const World *world, Event *event) {
    Event *heap = agenda->events.items;
    while (agenda->events.count) {
        *event = heap[0];
        const size_t last = --agenda->events.count;
        // The hole sinks to the bottom, and the last event rises from there, which is seldom far.
        size_t hole = 0;
        for (size_t child = 1; child < last; child = 2 * hole + 1) {
            child += comes_before(&heap[child + 1], &heap[child]) && child + 1 < last;
            heap[hole] = heap[child];
            hole = child;
        }
        rise(heap, hole, heap[last]);
        if (is_current(event, world)) {
            return true;
        }
    }
    return false;
}
