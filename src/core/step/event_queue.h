// The events that are forecast for the rest of a tick, earliest first.
//
// Most are known before the first is taken, and those are simply sorted. That is quicker than a
// heap, and shows what is coming, so that its memory can be fetched early. Later ones go on a heap.
#pragma once

#include "physics/world.h"

// In place of a slot: the event concerns one body, which reaches a wall or the end of its leg.
#define EVENT_ALONE UINT32_MAX

typedef struct Event {
    double time;
    uint64_t ids;      // the lower id, then the higher: breaks ties without regard to storage
    uint32_t slots[2]; // of the bodies, in that order
    uint32_t legs[2];  // what the bodies' counters were when this was forecast
    Copy copy;         // of the second body
} Event;

typedef ARRAY(Event) EventList;

typedef struct Agenda {
    EventList sorted;
    size_t taken; // from the front of `sorted`
    EventList heap;
    bool started;
    size_t purge_at; // the size at which the heap is cleared of stale events
    ARRAY(uint32_t) buckets;
} Agenda;

// By time, then ids, then copy, in the form that qsort takes.
int event_order(const void *a, const void *b);

void agenda_clear(Agenda *agenda);
void agenda_add(Agenda *agenda, const World *world, const Event *event);

// Call once, after adding the first events and before taking any. None is later than `seconds`.
void agenda_start(Agenda *agenda, double seconds);

// Takes the earliest event whose bodies are still on the paths that it was forecast for.
bool agenda_next(Agenda *agenda, const World *world, Event *event);

// An event that will probably come up after about `distance` more; NULL near the end.
static inline const Event *agenda_peek(const Agenda *agenda, size_t distance) {
    return agenda->taken + distance < agenda->sorted.count
               ? &agenda->sorted.items[agenda->taken + distance]
               : NULL;
}

void agenda_free(Agenda *agenda);
