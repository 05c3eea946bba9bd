#include "core/step/crush.h"

#include "core/step/wait.h"

// A body is crushed if it could get away only at this many times the speed of what pushes it, as
// from a very thin wedge.
#define CRUSH_RATIO 20.0

// A pusher that does less than this share of the greatest work is not to blame.
#define LEAST_BLAME 1e-3

// Take any impulses. If the pushers do work W against them, and they would give bodies at rest an
// energy E, then every solution has an energy of at least W²/4E (Farkas's lemma, in effect).
bool crush_is_shown(const Island *island) {
    const double speed = island->pusher_speed;
    double work = 0;
    double heaviest = 0;
    if (speed <= 0) {
        return false;
    }
    ROWS_EACH (row, &island->problem) {
        work +=
            row->impulse * (island_pushing_speed(island, row) - island_allowed_speed(island, row));
        for (int side = 0; side < 2 && row->impulse > 0; side++) {
            const Body *body = island_node(island, row, side)->body;
            heaviest = real_max(heaviest, body_is_immobile(body) ? 0 : body->mass);
        }
    }
    // Enough for one body to leave at the full ratio, and all the rest at twice the pusher's speed.
    const double mass = heaviest * (CRUSH_RATIO * CRUSH_RATIO + 2 * (double)island->problem.count);
    return work > 0 && work / mass * (work / (speed * speed)) > impulses_try(&island->problem);
}

bool crush_recall(const Island *island) {
    bool known = false;
    ROWS_EACH (row, &island->problem) {
        known |= island->pusher_speed > 0 && island_link(island, row)->crush > 0;
    }
    ROWS_EACH (row, &island->problem) {
        row->impulse = known ? island_link(island, row)->crush : row->impulse;
    }
    return known;
}

void crush_stop_pushers(const Island *island) {
    double greatest = 0;
    ROWS_EACH (row, &island->problem) {
        greatest = real_max(greatest, row->impulse * island_pushing_speed(island, row));
    }
    assert(greatest > 0);
    ROWS_EACH (row, &island->problem) {
        island_link(island, row)->crush = row->impulse;
        if (row->impulse * island_pushing_speed(island, row) >= LEAST_BLAME * greatest) {
            wait_for_crush(island->stepper, island_node(island, row, 0)->slot,
                           island_node(island, row, 1)->body);
        }
    }
    ROWS_EACH (row, &island->problem) {
        Node *node = island_node(island, row, 0);
        if (node->body->jam == JAM_WAITING) {
            node->mover.motion.velocity = (Vec2){0, 0};
            node->mover.motion.spin = 0;
        }
    }
}

void crush_forget_if_over(const Island *island) {
    bool waiting = false;
    ROWS_EACH (row, &island->problem) {
        waiting |= island_node(island, row, 0)->body->jam == JAM_WAITING;
    }
    ROWS_EACH (row, &island->problem) {
        Link *link = island_link(island, row);
        link->crush = waiting ? link->crush : 0;
    }
}
