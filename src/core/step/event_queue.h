// The events that are predicted for the rest of a tick, earliest first.
//
// Most are known before the first is taken, and those are simply sorted. That is quicker than a
// heap, and shows what is coming, so that its memory can be prefetched early. Later ones go on a
// heap.
#pragma once

#include "core/narrow/toi.h"
#include "core/world/index.h"

// Two bodies hit. Or the first slot is NO_SLOT, and one reaches a wall or the end of its segment.
typedef struct Event {
    double time;
    uint64_t ids;         // the lower id, then the higher: breaks ties without regard to storage
    uint32_t slots[2];    // of the bodies, in that order
    uint32_t versions[2]; // of their paths, when this was predicted
    PeriodicImage image;  // of the second body
    uint32_t kept;        // its place in the queue's `tois`, from 1; 0 if it has none
} Event;

typedef ARRAY(Event) EventList;

typedef struct EventQueue {
    EventList sorted;
    size_t taken; // from the front of `sorted`
    EventList heap;
    bool started;
    size_t purge_at; // the size at which the heap is cleared of stale events
    ARRAY(uint32_t) buckets;
    ARRAY(Toi) tois; // that events were predicted by
} EventQueue;

// The pair must have its lower id first.
static inline Event event_of_pair(const World *world, Candidate pair, double time) {
    const Body *a = &world->bodies.items[pair.a];
    const Body *b = &world->bodies.items[pair.b];
    return (Event){time,
                   (uint64_t)a->id << 32U | b->id,
                   {pair.a, pair.b},
                   {a->version, b->version},
                   pair.image,
                   0};
}

static inline Event event_of_one(const World *world, uint32_t slot, double time) {
    const Body *body = &world->bodies.items[slot];
    return (Event){time, body->id, {NO_SLOT, slot}, {0, body->version}, {0, 0}, 0};
}

static inline Candidate event_pair(const Event *event) {
    return (Candidate){event->slots[0], event->slots[1], event->image};
}

// NULL for NO_SLOT.
static inline Body *event_body(const Event *event, const World *world, int side) {
    return event->slots[side] == NO_SLOT ? NULL : &world->bodies.items[event->slots[side]];
}

// By time, then ids, then image, in the form that qsort takes.
int event_order(const void *a, const void *b);

void event_queue_clear(EventQueue *queue);

// Makes a heap of the heap and the one event that has been put after it.
void event_queue_settle_last(EventQueue *queue, const World *world);

// Until the start, the heap's array is only a pile.
static inline void event_queue_add(EventQueue *queue, const World *world, const Event *event) {
    if (try_push(world->allocator, &queue->heap, *event) && queue->started) {
        event_queue_settle_last(queue, world);
    }
}

// Adds the event of a pair that has its lower id first. Events are moved about, so they are small,
// and the TOI is kept aside. A crowded tick keeps only its first TOIs, which bounds the memory.
static inline void event_queue_add_toi(EventQueue *queue, const World *world, Candidate pair,
                                       const Toi *toi) {
    enum { BODIES_PER_TOI = 4, SPARE_TOIS = 64 };
    Event event = event_of_pair(world, pair, toi->time);
    if (queue->tois.count < world_active(world) / BODIES_PER_TOI + SPARE_TOIS &&
        try_push(world->allocator, &queue->tois, *toi)) {
        event.kept = (uint32_t)queue->tois.count;
    }
    event_queue_add(queue, world, &event);
}

// NULL if it was not kept.
static inline const Toi *event_queue_toi(const EventQueue *queue, const Event *event) {
    return event->kept ? &queue->tois.items[event->kept - 1] : NULL;
}

// Call once, after adding the first events and before taking any. None is later than `seconds`.
void event_queue_start(EventQueue *queue, Allocator *allocator, double seconds);

// The earliest event whose bodies are still on the paths that it was predicted for; NULL if that is
// later than `until`.
const Event *event_queue_first(EventQueue *queue, const World *world, double until);

// Takes that event.
bool event_queue_next(EventQueue *queue, const World *world, double until, Event *event);

// An event that will probably come up after about `distance` more; NULL near the end.
static inline const Event *event_queue_peek(const EventQueue *queue, size_t distance) {
    return queue->taken + distance < queue->sorted.count
               ? &queue->sorted.items[queue->taken + distance]
               : NULL;
}

void event_queue_free(EventQueue *queue, Allocator *allocator);
