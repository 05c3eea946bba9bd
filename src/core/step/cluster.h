// Bodies that touch at one instant, and their contacts: a graph. It holds copies of the bodies, so
// that nothing in the world changes until the instant has been worked out.
#pragma once

#include "core/narrow/manifold.h"
#include "core/step/impulses.h"
#include "core/world/index.h"
#include "core/world/spatial_sort.h"

#define NO_CONSTRAINT UINT32_MAX
enum { CLUSTER_WALLS = 0 }; // the member that stands for them

typedef struct Member {
    Body body;        // at this instant, and with its whole motion if it is held
    Motion start;     // what that was before the instant
    Motion held_back; // the velocity and spin that it has no room for
    Freedom freedom;
    uint32_t slot;
    uint32_t last; // its latest constraint, which leads to the others
    bool gathered; // all its contacts are known
    bool pending;  // one of them may have started closing, so the next round looks
    bool struck;   // it is part of an impact that was predicted
} Member;

// A contact between two members, the one with the lower id first.
typedef struct Constraint {
    Contact contact;
    uint32_t members[2];
    uint32_t earlier[2];   // the next constraint of each
    bool locked;           // it can never open, so it is held both ways: see jam.h
    int firings;           // the rounds that it has been closing in
    uint32_t seen, solved; // the last round to look at it, and to find its impulse
    double closing;        // when it was seen
} Constraint;

// Two bodies that touch, and the run of constraints between them.
typedef struct Touch {
    Candidate pair; // the first slot is NO_SLOT for the walls
    uint32_t members[2];
    uint32_t first, end;
} Touch;

typedef struct Cluster {
    ARRAY(Member) members;
    ARRAY(Constraint) constraints;
    ARRAY(Touch) touches;
    bool confined;  // something might keep it from spreading out
    bool soft;      // one of its rounds has lost energy
    bool tight;     // some of its bodies overlap, or its rounds have failed to end
    bool driven;    // a kinematic body moves against it
    double fastest; // closing speed so far
    // The last test for locks that ran its course and found none.
    size_t tested_rows;
    int64_t test_work;

    // Working memory.
    SlotList member_of; // by slot; anything at all for a body that is not one
    SlotList pending;   // members
    SlotList closing;   // constraints, in this round
    uint32_t round;
    ARRAY(Row) rows;
    CandidateList near;
    Manifold manifold;
} Cluster;

// Loops with `at` as the index of each constraint of a member that carries impulses on.
#define CONSTRAINTS_EACH(at, cluster, member)                                                      \
    for (uint32_t at = (cluster)->members.items[member].last; (at) != NO_CONSTRAINT;               \
         (at) = cluster_next(cluster, at, member))

static inline uint32_t cluster_next(const Cluster *cluster, uint32_t at, uint32_t member) {
    const Constraint *constraint = &cluster->constraints.items[at];
    return constraint->earlier[constraint->members[1] == member];
}

static inline Body *cluster_body(const Cluster *cluster, const Constraint *constraint, int side) {
    return &cluster->members.items[constraint->members[side]].body;
}

// Scenery does not pass a blow on, and nor does a body that vanishes.
static inline bool member_carries(const Member *member) {
    return !body_is_immobile(&member->body) && member->body.response != CAROM_VANISH;
}

static inline bool cluster_may_last(const Cluster *cluster) {
    return cluster->soft || cluster->tight || cluster->driven;
}

void cluster_free(Cluster *cluster, Allocator *allocator);

// Leaves only the walls. False if memory ran out.
bool cluster_clear(Cluster *cluster, const World *world);

// The index of the member for this slot, or CLUSTER_WALLS if there is none.
uint32_t cluster_find(const Cluster *cluster, uint32_t slot);

// The same, but it adds one if need be, and gives CLUSTER_WALLS only if memory ran out.
uint32_t cluster_admit(Cluster *cluster, const World *world, uint32_t slot);

void cluster_constrain(Cluster *cluster, Allocator *allocator, const uint32_t members[2],
                       const Contact *contact);

// Has the next round look at a member's contacts.
void cluster_revisit(Cluster *cluster, Allocator *allocator, uint32_t member);

// 0 unless it is closing.
double cluster_closing_speed(const Cluster *cluster, const Constraint *constraint);

// Adds a row to `rows` for the solver, which wants the constraint's approach stopped. Returns the
// error in that which would not matter.
double cluster_add_row(Cluster *cluster, Allocator *allocator, uint32_t at);
