// The events that are forecast for the rest of a tick, earliest first: a binary heap.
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

typedef struct Agenda {
    ARRAY(Event) events;
    size_t purge_at; // the size at which stale events are cleared out
} Agenda;

void agenda_clear(Agenda *agenda, const World *world);
void agenda_add(Agenda *agenda, const World *world, const Event *event);

// Takes the earliest event whose bodies are still on the paths that it was forecast for.
bool agenda_next(Agenda *agenda, const World *world, Event *event);
