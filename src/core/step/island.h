// Links affect each other only through a dynamic body that they share. Each set of links that is
// joined in that way is an island, and is solved by itself.
#pragma once

#include "core/step/stepper.h"

enum { PILE_ROWS = 50 }; // an island with this many is a pile

typedef struct Island {
    Stepper *stepper;
    Problem problem;     // a row for each link, whose tag is the link's place in the group
    bool skinless;       // most of its contacts touch, as when bodies are placed in a stack
    double seconds;      // for which its contacts must stay open
    double pusher_speed; // the fastest at which a kinematic body moves into it
} Island;

// Sorts the group's links into islands, and calls `visit` on each.
void islands_visit(Stepper *stepper, double seconds, void (*visit)(Island *island));

static inline Link *island_link(const Island *island, const Row *row) {
    return &island->stepper->group.links.items[row->tag];
}

static inline Node *island_node(const Island *island, const Row *row, int side) {
    return &island->stepper->group.nodes.items[island_link(island, row)->nodes[side]];
}

static inline Approach island_approach(const Island *island, const Row *row) {
    return link_approach(&island->stepper->group, island_link(island, row));
}

// How fast a row may close: by its gap beyond its skin, in the time that there is.
static inline double island_allowed_speed(const Island *island, const Row *row) {
    const Link *link = island_link(island, row);
    const double speed = (link->near.gap - link->skin) / island->seconds;
    return link->bounces ? real_max(speed, 2 * island_approach(island, row).speed) : speed;
}

// The part of a row's closing speed that is due to a kinematic body.
static inline double island_pushing_speed(const Island *island, const Row *row) {
    const Node *node = island_node(island, row, 0);
    return node->body->type == CAROM_KINEMATIC
               ? contact_approach(&row->contact, &node->mover.motion, &(Motion){0}).speed
               : 0;
}
