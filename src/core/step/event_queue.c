#include "physics/agenda.h"

enum { FIRST_PURGE = 4096, SMALL_BUCKET = 12 };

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

int event_order(const void *a, const void *b) {
    return comes_before(b, a) - comes_before(a, b);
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

// The hole sinks to the bottom, and the last event rises from there, which is seldom far.
static void drop_top(EventList *list) {
    Event *heap = list->items;
    const size_t last = --list->count;
    size_t hole = 0;
    for (size_t child = 1; child < last; child = 2 * hole + 1) {
        child += comes_before(&heap[child + 1], &heap[child]) && child + 1 < last;
        heap[hole] = heap[child];
        hole = child;
    }
    rise(heap, hole, heap[last]);
}

// Stale events are normally dropped as they come up, but a crowd can make them faster than that.
static void purge(Agenda *agenda, const World *world) {
    size_t kept = 0;
    ARRAY_EACH (const Event, event, &agenda->heap) {
        if (is_current(event, world)) {
            rise(agenda->heap.items, kept++, *event);
        }
    }
    agenda->heap.count = kept;
    agenda->purge_at = 2 * kept + world->bodies.count + FIRST_PURGE;
}

void agenda_clear(Agenda *agenda) {
    agenda->sorted.count = agenda->heap.count = agenda->taken = agenda->purge_at = 0;
    agenda->started = false;
}

// Until the start, the heap's array is only a pile.
void agenda_add(Agenda *agenda, const World *world, const Event *event) {
    if (agenda->started && agenda->heap.count >= agenda->purge_at) {
        purge(agenda, world);
    }
    array_push(&agenda->heap, *event);
    if (agenda->started) {
        rise(agenda->heap.items, agenda->heap.count - 1, *event);
    }
}

static void sort_bucket(Event *events, size_t count) {
    if (count > SMALL_BUCKET) {
        qsort(events, count, sizeof *events, event_order);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        const Event event = events[i];
        size_t place = i;
        for (; place > 0 && comes_before(&event, &events[place - 1]); place--) {
            events[place] = events[place - 1];
        }
        events[place] = event;
    }
}

// A bucket sort: times are spread evenly over a tick, so few events share a bucket.
void agenda_start(Agenda *agenda, double seconds) {
    const size_t count = agenda->heap.count;
    const double per_second = (double)count / seconds;
    array_resize(&agenda->buckets, count + 3);
    array_resize(&agenda->sorted, count);
    uint32_t *starts = memset(agenda->buckets.items, 0, agenda->buckets.count * sizeof *starts);
    ARRAY_EACH (const Event, event, &agenda->heap) {
        starts[(size_t)(event->time * per_second) + 2]++;
    }
    for (size_t bucket = 1; bucket < agenda->buckets.count; bucket++) {
        starts[bucket] += starts[bucket - 1];
    }
    ARRAY_EACH (const Event, event, &agenda->heap) {
        agenda->sorted.items[starts[(size_t)(event->time * per_second) + 1]++] = *event;
    }
    for (size_t bucket = 0; bucket <= count; bucket++) {
        sort_bucket(agenda->sorted.items + starts[bucket], starts[bucket + 1] - starts[bucket]);
    }
    agenda->heap.count = 0;
    agenda->started = true;
}

bool agenda_next(Agenda *agenda, const World *world, Event *event) {
    do {
        const Event *listed = agenda_peek(agenda, 0);
        if (agenda->heap.count && (!listed || comes_before(agenda->heap.items, listed))) {
            *event = agenda->heap.items[0];
            drop_top(&agenda->heap);
        } else if (listed) {
            *event = *listed;
            agenda->taken++;
        } else {
            return false;
        }
    } while (!is_current(event, world));
    return true;
}

void agenda_free(Agenda *agenda) {
    array_free(&agenda->sorted);
    array_free(&agenda->heap);
    array_free(&agenda->buckets);
}
