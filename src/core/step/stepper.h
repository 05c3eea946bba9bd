// A world with all that it takes to step it, and the parts of a tick that every resolver shares.
#pragma once

#include "core/step/cluster.h"
#include "core/step/event_queue.h"
#include "core/step/gravity.h"
#include "core/step/group.h"
#include "core/step/sensor_state.h"
#include "core/step/trace.h"
#include "core/world/spatial_sort.h"

#include <assert.h>

// How far a tick has got. With the world, this is all that its result depends on.
typedef struct Tick {
    bool under_way;
    bool has_run; // any part of it
    carom_Resolver resolver;
    double seconds; // its length
    Vec2 gravity;   // the world's, as the tick began
    double reached; // once it is over

    // Of the exact resolver.
    double longest;    // path segment, in px
    int64_t work_left; // see budget.h
    int64_t lasting_work_left;
    bool paid; // for the first TOIs, which are found again after a copy or a change

    // Of the classic resolvers.
    int rewinds_left;
    double from;     // the time that every body is at
    bool knows_next; // impact, which is this:
    Event next;
    Contact contact;
    bool resolved; // the overlaps at its end
} Tick;

// Events no further apart than this may be one instant.
#define INSTANT_SECONDS 1e-9

static inline bool tick_has_gravity(const Tick *tick) {
    return tick->gravity.x != 0 || tick->gravity.y != 0;
}

typedef ARRAY(carom_Impact) ImpactList;

// See tags.h.
typedef struct GoneTag {
    uint32_t id, tag;
} GoneTag;

typedef struct Stepper {
    World world;
    Tick tick;
    SensorState sensors;
    carom_Options options;
    bool undisturbed; // no body has changed, or changed slot, since tick_end_moved

    // What the latest tick leaves to be read.
    ImpactList impacts;
    ARRAY(carom_Crush) crushes;
    ARRAY(GoneTag) gone;
    carom_Stats stats;
    Trace trace;

    // Working memory, kept so that a steady tick allocates nothing.
    Index index;
    EventQueue queue;
    size_t scheduled; // of the first candidates, until the queue starts
    int64_t work;     // in all, ever
    int64_t work_at_build;
    SlotList changed; // the bodies that the latest event sent on new paths
    SlotList edited;  // and those that the user has, while the tick was stopped
    Cluster cluster;
    int64_t work_at_instant;
    Group group;
    ScratchBytes solving;
    EventList overlaps;
    SlotList sorting;
    double stage_started;
} Stepper;

void stepper_free(Stepper *stepper);

// Copies the world and the tick under way, but not the options. False if memory ran out.
bool stepper_copy(Stepper *copy, const Stepper *stepper);

static inline Scratch stepper_scratch(Stepper *stepper) {
    return (Scratch){stepper->world.allocator, &stepper->solving};
}

// Where one call is to stop.
typedef struct Goal {
    double time;    // at most the tick's length
    size_t reports; // once there are more impacts and crossings than this
    int64_t work;   // once the stepper has done this much
} Goal;

static inline size_t stepper_reports(const Stepper *stepper) {
    return stepper->impacts.count + stepper->sensors.crossings.count;
}

// CAROM_AT_TIME unless something calls for an earlier stop.
static inline carom_Stop stepper_interruption(const Stepper *stepper, const Goal *goal) {
    if (stepper->world.allocator->refused != 0) {
        return CAROM_FAILED;
    }
    if (stepper_reports(stepper) > goal->reports) {
        return CAROM_AT_IMPACT;
    }
    return stepper->work >= goal->work ? CAROM_OUT_OF_WORK : CAROM_AT_TIME;
}

// A step of a search for a TOI costs as much as this many pairs of circles: see budget.h.
static inline void stepper_count_steps(Stepper *stepper, int steps) {
    stepper->work += 20 * (int64_t)steps;
}

// Adds a body to `changed`, which must have room, unless it is there already.
static inline void stepper_note_change(Stepper *stepper, uint32_t slot) {
    Body *body = &stepper->world.bodies.items[slot];
    if (!body->unplanned) {
        assert(stepper->changed.count < stepper->changed.capacity);
        body->unplanned = true;
        stepper->changed.items[stepper->changed.count++] = slot;
    }
}

// For changes that are made while no paths are planned.
static inline void stepper_forget_changes(Stepper *stepper) {
    ARRAY_EACH (const uint32_t, slot, &stepper->changed) {
        stepper->world.bodies.items[*slot].unplanned = false;
    }
    stepper->changed.count = 0;
}

// A path has the velocity of mid tick. This is how much faster gravity has two bodies close now.
static inline double stepper_lead(const Stepper *stepper, const Body *a, const Body *b,
                                  Vec2 normal) {
    const Tick *tick = &stepper->tick;
    return tick_has_gravity(tick) ? gravity_pressing(tick->gravity, a, b, normal) *
                                        (stepper->world.now - tick->seconds / 2)
                                  : 0;
}

// Charges the time since the last call to this stage.
void stepper_end_stage(Stepper *stepper, carom_Stage stage);

// The most candidate pairs that a tick may start with.
static inline uint64_t stepper_pair_limit(const World *world) {
    enum { PAIRS = 2000000, PAIRS_PER_BODY = 8 };
    return PAIRS + PAIRS_PER_BODY * (uint64_t)world->bodies.count;
}

// Finds the candidates among the boxes in the index. False if there are too many.
bool stepper_find_pairs(Stepper *stepper);

// The TOI of a pair that has its lower id first, or of a body and the walls if that is NO_SLOT.
// Its time is from the start of the tick.
Toi stepper_toi(Stepper *stepper, Candidate pair);

// Asking again gives the same TOI as was predicted, and one that was kept counts as the same work.
static inline Toi stepper_event_toi(Stepper *stepper, const Event *event) {
    const Toi *kept = event_queue_toi(&stepper->queue, event);
    if (!kept) {
        return stepper_toi(stepper, event_pair(event));
    }
    stepper_count_steps(stepper, kept->steps);
    return *kept;
}

// Lists an impact at the present instant, and traces the bodies as they are. `a` has the lower id.
void stepper_list_impact(Stepper *stepper, const Body *a, const Body *b, const Contact *contact,
                         double impulse, int round);

// Responds to a contact that stands alone, and lists it. `a` is NULL for a wall.
void stepper_hit(Stepper *stepper, Body *a, Body *b, const Contact *contact);

// Jams a body until the tick ends, keeping the velocity and spin of `whole` for then. False if
// memory ran out.
bool stepper_hold(Stepper *stepper, Body *body, Jam jam, const Motion *whole);
