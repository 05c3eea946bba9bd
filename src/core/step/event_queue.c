#include "core/step/event_queue.h"

#include <assert.h>

enum { FIRST_PURGE = 4096, SMALL_BUCKET = 12 };

static bool comes_before(const Event *a, const Event *b) {
    if (a->time != b->time) {
        return a->time < b->time;
    }
    if (a->ids != b->ids) {
        return a->ids < b->ids;
    }
    return a->image.down != b->image.down ? a->image.down < b->image.down
                                          : a->image.across < b->image.across;
}

int event_order(const void *a, const void *b) {
    return comes_before(b, a) - comes_before(a, b);
}

static bool is_current(const Event *event, const World *world) {
    const Body *bodies = world->bodies.items;
    return (event->slots[0] == NO_SLOT || bodies[event->slots[0]].version == event->versions[0]) &&
           bodies[event->slots[1]].version == event->versions[1];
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
static void purge(EventQueue *queue, const World *world) {
    size_t kept = 0;
    ARRAY_EACH (const Event, event, &queue->heap) {
        if (is_current(event, world)) {
            rise(queue->heap.items, kept++, *event);
        }
    }
    queue->heap.count = kept;
    queue->purge_at = 2 * kept + world->bodies.count + FIRST_PURGE;
}

void event_queue_clear(EventQueue *queue) {
    queue->sorted.count = queue->heap.count = queue->taken = queue->purge_at = 0;
    queue->tois.count = 0;
    queue->started = false;
}

void event_queue_settle_last(EventQueue *queue, const World *world) {
    EventList *heap = &queue->heap;
    if (heap->count > queue->purge_at) {
        purge(queue, world);
    } else {
        rise(heap->items, heap->count - 1, heap->items[heap->count - 1]);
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
void event_queue_start(EventQueue *queue, Allocator *allocator, double seconds) {
    const size_t count = queue->heap.count;
    const double per_second = (double)count / real_max(seconds, 1e-200);
    if (!try_resize(allocator, &queue->buckets, count + 3) ||
        !try_resize(allocator, &queue->sorted, count)) {
        return;
    }
    uint32_t *starts = memset(queue->buckets.items, 0, queue->buckets.count * sizeof *starts);
    ARRAY_EACH (const Event, event, &queue->heap) {
        assert(event->time >= 0 && event->time <= seconds);
        starts[(size_t)(event->time * per_second) + 2]++;
    }
    for (size_t bucket = 1; bucket < queue->buckets.count; bucket++) {
        starts[bucket] += starts[bucket - 1];
    }
    ARRAY_EACH (const Event, event, &queue->heap) {
        queue->sorted.items[starts[(size_t)(event->time * per_second) + 1]++] = *event;
    }
    for (size_t bucket = 0; bucket <= count; bucket++) {
        sort_bucket(queue->sorted.items + starts[bucket], starts[bucket + 1] - starts[bucket]);
    }
    queue->heap.count = 0;
    queue->started = true;
}

static void drop_first(EventQueue *queue, const Event *first) {
    if (first == queue->heap.items) {
        drop_top(&queue->heap);
    } else {
        queue->taken++;
    }
}

const Event *event_queue_first(EventQueue *queue, const World *world, double until) {
    for (;;) {
        const Event *listed = event_queue_peek(queue, 0);
        const bool on_heap =
            queue->heap.count && (!listed || comes_before(queue->heap.items, listed));
        const Event *first = on_heap ? queue->heap.items : listed;
        if (!first || first->time > until) {
            return NULL;
        }
        if (is_current(first, world)) {
            return first;
        }
        drop_first(queue, first);
    }
}

bool event_queue_next(EventQueue *queue, const World *world, double until, Event *event) {
    const Event *first = event_queue_first(queue, world, until);
    if (first) {
        *event = *first;
        drop_first(queue, first);
    }
    return first;
}

void event_queue_free(EventQueue *queue, Allocator *allocator) {
    array_release(allocator, &queue->sorted);
    array_release(allocator, &queue->heap);
    array_release(allocator, &queue->buckets);
    array_release(allocator, &queue->tois);
}
