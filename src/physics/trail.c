#include "physics/trail.h"

void trail_open(Trail *trail, double seconds) {
    trail->seconds = seconds;
    trail->bends.count = 0;
}

void trail_add(Trail *trail, const Body *body, double time) {
    const Bend bend = {time, body->id, (uint32_t)trail->bends.count, body->mover.motion};
    array_push(&trail->bends, bend);
}

static int by_id_then_order(const void *a, const void *b) {
    const Bend *first = a;
    const Bend *second = b;
    return first->id != second->id ? ORDER_OF(first->id, second->id)
                                   : ORDER_OF(first->order, second->order);
}

void trail_close(Trail *trail) {
    array_sort(&trail->bends, by_id_then_order);
}

Motion trail_motion(const Trail *trail, const Body *body, double time) {
    size_t low = 0;
    size_t high = trail->bends.count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        const Bend *bend = &trail->bends.items[middle];
        if (bend->id < body->id || (bend->id == body->id && bend->time < time)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low < trail->bends.count && trail->bends.items[low].id == body->id) {
        const Bend *next = &trail->bends.items[low];
        return motion_after(next->before, time - next->time);
    }
    return motion_after(body->mover.motion, time - trail->seconds);
}
