// The bodies whose lasting contacts are being solved, and those contacts: a graph. Unlike the
// cluster of an instant, it takes in surfaces that are only near each other.
#pragma once

#include "core/narrow/near.h"
#include "core/step/fast/pair_sort.h"
#include "core/step/impulses.h"
#include "core/world/index.h"

enum { GROUP_WALLS = 0 }; // the node that stands for them

typedef struct Node {
    Mover mover; // at this instant, and with its whole motion if it is held
    Freedom freedom;
    const Body *body;
    uint32_t slot;
    uint32_t island;  // another node of its island, leading to one that names itself
    double stress[3]; // xx, xy and yy: see node_stress
    bool gathered;    // all its contacts are known
    double damping;   // the share of its solved motion that it loses
    bool tight;       // its island has no room to part, so another solve would do no better
    bool pushed;      // by the solution
} Node;

// One contact. The second node is dynamic; if both are, it has the higher id.
typedef struct Link {
    NearContact near;
    uint32_t nodes[2];
    double skin;    // the gap that it keeps
    double impulse; // a first guess, and then the solution
    double load;    // that impulse, less what only regained skin
    double crush;   // see LastingContact
    bool bounces;   // it closes too fast to last, so it is only kept from closing much faster
    bool known;     // its pair was already in lasting contact
} Link;

typedef struct Group {
    ARRAY(Node) nodes;
    ARRAY(Link) links;
    ARRAY(KeyedPair) pairs; // that are still to be linked, each in the order of a link's nodes

    // Working memory.
    Body wall;
    Node blank;       // which is quicker to copy than a node is to clear
    SlotList node_of; // by slot; anything at all for a body that is not one
    ARRAY(KeyedPair) sorting;
    CandidateList candidates;
    NearList near;
    SlotList ends; // of each island's rows
    ARRAY(Row) rows;
} Group;

static inline const Body *link_body(const Group *group, const Link *link, int side) {
    return group->nodes.items[link->nodes[side]].body;
}

// Whether `link`, which may be just past the last, joins the same two nodes as `other`.
static inline bool link_is_of_pair(const Group *group, const Link *link, const Link *other) {
    return link < group->links.items + group->links.count && link->nodes[0] == other->nodes[0] &&
           link->nodes[1] == other->nodes[1];
}

static inline Approach link_approach(const Group *group, const Link *link) {
    return contact_approach(&link->near.contact, &group->nodes.items[link->nodes[0]].mover.motion,
                            &group->nodes.items[link->nodes[1]].mover.motion);
}

static inline Mover node_solved(const Node *node) {
    Mover mover = node->mover;
    mover.motion.velocity = vec2_add(mover.motion.velocity, node->freedom.velocity);
    mover.motion.spin += trig_degrees(node->freedom.spin);
    return mover;
}

// The speed along a normal that the node's contacts took from it in the last solve.
static inline double node_stress(const Node *node, Vec2 normal) {
    return node->stress[0] * normal.x * normal.x + 2 * node->stress[1] * normal.x * normal.y +
           node->stress[2] * normal.y * normal.y;
}

// A bound on how fast its outline moves. A circle's spin does not count.
static inline double mover_top_speed(const Mover *mover) {
    return vec2_taxicab(mover->motion.velocity) +
           (mover->shape.compound ? mover_rim_speed(mover) : 0);
}

// Whether a body takes part in lasting contact at all.
static inline bool group_accepts(const Body *body) {
    return !body->removed && body->response != CAROM_VANISH && body->response != CAROM_SENSOR &&
           !body_waits(body);
}

// How near a surface must be to a body to make a link, if the body moves for this long.
double group_reach(const Mover *mover, double seconds);

void group_free(Group *group, Allocator *allocator);

// Leaves only the walls. False if memory ran out.
bool group_clear(Group *group, const World *world);

// The node of a slot, which is added if need be. GROUP_WALLS for NO_SLOT, or if memory ran out.
uint32_t group_admit(Group *group, const World *world, uint32_t slot);

// Notes a pair in either order, or the walls and a body, unless nothing can press between them.
void group_add_pair(Group *group, const World *world, Candidate pair);

// Notes the pairs of a node and all that is near it, unless that is done already.
void group_add_around(Group *group, const World *world, Index *index, uint32_t node);

// Makes links of the pairs that have been noted, looking `seconds` ahead. Returns the steps taken.
int group_link(Group *group, const World *world, Index *index, double seconds);
