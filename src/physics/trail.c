#include "physics/trail.h"

void trail_open(Trail *trail, double seconds) {
    ARRAY_EACH (const Departure, departure, &trail->departures) {
        hull_release(departure->body.mover.shape.hull);
    }
    trail->seconds = seconds;
    trail->bends.count = trail->departures.count = 0;
}

void trail_free(Trail *trail) {
    trail_open(trail, 0);
    array_free(&trail->bends);
    array_free(&trail->departures);
}

void trail_add_bend(Trail *trail, Body *body, double time) {
    const uint32_t index = (uint32_t)trail->bends.count;
    const uint32_t earlier = trail_has_bends(trail, body) ? body->last_bend : index;
    array_push(&trail->bends, (Bend){time, body->id, earlier, body->mover.motion});
    body->last_bend = index;
}

void trail_add_departure(Trail *trail, const Body *body, double time) {
    hull_retain(body->mover.shape.hull);
    array_push(&trail->departures, (Departure){*body, time});
}
