// A body's history is every change of its path in a tick. Two regions that give it the same history
// agree on where it is at every instant.
#pragma once

#include "core/parallel/layout.h"
#include "core/step/stepper.h"

// One change of a body's path. A history is known by its latest, and is NULL if it has none.
typedef struct Change {
    double time; // with `ids`, names the episode
    uint64_t ids;
    Motion end; // where the new path leaves the body when the tick ends
    uint8_t stalls, rattles, jam;
    bool removed;
    uint32_t version;
    uint32_t slot;    // in its region's world
    uint32_t earlier; // how many places before this the body's last change is, or 0
    Aabb box;         // around the new path
} Change;

// A processor may be slow to find that there is nothing at NULL.
static inline void change_prefetch(const Change *change) {
    static const Change none = {0};
    change = change ? change : &none;
    prefetch(change);
    prefetch(&change->stalls);
}

typedef ARRAY(Change) ChangeList;

// Adds the body's present path to its history, which lies in `changes`, and returns the new one.
// The list must have room for HISTORY_MOST_ADDED.
enum { HISTORY_MOST_ADDED = 2 };
const Change *history_add(ChangeList *changes, const Change *history, const Stepper *stepper,
                          uint32_t slot, const Event *opener);

// To the bit.
bool history_is_same(const Change *a, const Change *b);

// Grows a rectangle to hold every box of a history.
Rect history_trail(const Change *history, const Layout *layout, Rect trail);
