#include "core/step/respond.h"

#include "core/step/budget.h"
#include "core/step/collapse.h"
#include "core/step/instant.h"
#include "core/step/response.h"
#include "core/step/wait.h"

// Brings an event's bodies to its instant, but for those whose paths a hit cannot change.
static void bring_to_event(Stepper *stepper, const Event *event, const Toi *toi,
                           double closing_speed) {
    World *world = &stepper->world;
    Body *const pair[2] = {event_body(event, world, 0), event_body(event, world, 1)};
    assert(pair[1]);
    const bool harmless = pair[0] && response_vanishes(pair[0], pair[1]);
    for (int i = 0; i < 2; i++) {
        if (pair[i] && pair[i]->type != CAROM_STATIC &&
            (toi->outcome != TOI_HIT || !(body_is_immobile(pair[i]) || body_waits(pair[i])))) {
            if (!harmless) {
                budget_count_stall(pair[i], world->now, closing_speed);
            }
            world_bring_to_now(world, pair[i]);
            if (toi->outcome == TOI_HIT && !harmless && pair[i]->jam == JAM_HELD) {
                world_release_hold(world, pair[i]);
            }
            stepper_note_change(stepper, event->slots[i]);
        }
    }
}

// A hit in which both bodies stay. Nearly all are a plain bounce, which is the last case.
static void respond_to_push(Stepper *stepper, const Event *event, const Toi *toi,
                            double closing_speed) {
    Body *a = event_body(event, &stepper->world, 0);
    Body *b = event_body(event, &stepper->world, 1);
    if (body_waits(b) || (a && body_waits(a))) {
        bring_to_event(stepper, event, toi, closing_speed);
        wait_on_hit(stepper, event_pair(event), &toi->contact);
    } else if (collapse_is_under_way(stepper, a, b, closing_speed)) {
        bring_to_event(stepper, event, toi, closing_speed);
        collapse_resolve(stepper, event_pair(event), &toi->contact);
    } else if (!instant_may_be_shared(stepper, event, closing_speed) ||
               !instant_resolve(stepper, event, toi, closing_speed)) {
        bring_to_event(stepper, event, toi, closing_speed);
        stepper_hit(stepper, a, b, &toi->contact);
    }
}

void respond_to_event(Stepper *stepper, const Event *event) {
    static const Motion wall = {0};
    World *world = &stepper->world;
    Body *a = event_body(event, world, 0);
    Body *b = event_body(event, world, 1);
    assert(b && !b->removed && event->time >= world->now && event->time <= stepper->tick.seconds);
    const Toi toi = stepper_event_toi(stepper, event);
    world->now = event->time;
    stepper->changed.count = 0;

    // A path's segment has ended, or the search for a TOI has to go on from here.
    if (toi.outcome != TOI_HIT) {
        bring_to_event(stepper, event, &toi, 0);
        if (budget_has_stalled(stepper, b) || (a && budget_has_stalled(stepper, a))) {
            wait_as_one(stepper);
        }
        return;
    }
    const double closing_speed =
        contact_closing_speed(&toi.contact, a ? &a->mover.motion : &wall, &b->mover.motion);
    if (b->response == CAROM_VANISH || (a && a->response == CAROM_VANISH)) {
        bring_to_event(stepper, event, &toi, closing_speed);
        stepper_hit(stepper, a, b, &toi.contact);
    } else {
        respond_to_push(stepper, event, &toi, closing_speed);
    }
}
