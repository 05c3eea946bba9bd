// Runs a world forward, one tick at a time. Physics never calls its user back: a tick leaves a list
// of impacts to read afterwards.
#pragma once

#include "physics/agenda.h"
#include "physics/neighbours.h"
#include "physics/trail.h"

typedef enum Resolver { RESOLVER_EXACT, RESOLVER_REWIND, RESOLVER_DISCRETE, RESOLVERS } Resolver;

// Indexed by resolver, and ended by NULL.
extern const char *const resolver_names[];

// The rewind resolver backs up at most this often in a tick, and then answers as discrete does.
enum { PHYSICS_REWIND_ROUNDS = 16 };

// All zero means the grid, with cells of its own choosing, and the exact resolver.
typedef struct PhysicsOptions {
    BroadKind broad;
    double cell_size;
    Resolver resolver;
    bool keep_trail;
    bool hurried; // someone is waiting at a window, so give up on endless impacts sooner
} PhysicsOptions;

typedef struct Impact {
    double time;   // from the start of the tick
    uint32_t a, b; // ids, the lower first; 0 is the arena's wall
    Vec2 point;
    Vec2 normal; // from a to b
    double impulse;
} Impact;

typedef enum Stage { STAGE_BOXES, STAGE_BROAD, STAGE_NARROW, STAGE_RESOLVE, STAGES } Stage;

typedef struct TickReport {
    uint64_t checks; // box-against-box tests
    uint64_t pairs;  // candidates passed on to the exact tests
    uint64_t jams;   // bodies held because their impacts would not end
    double seconds[STAGES];
} TickReport;

// What a held body gets back when the tick ends.
typedef struct Hold {
    uint32_t slot;
    Vec2 velocity;
    double spin, mass, inertia;
} Hold;

// Ready to use when zeroed. It keeps nothing between ticks that could change a result, so one
// Physics may serve any world, and its options may change at any time.
typedef struct Physics {
    PhysicsOptions options;

    // About the last tick.
    ARRAY(Impact) impacts; // in time order
    TickReport report;
    Trail trail;

    // Working memory, kept so that a steady tick allocates nothing.
    Neighbours neighbours;
    Agenda agenda;
    EventList overlaps;
    ARRAY(Hold) holds;
    ARRAY(uint32_t) sorting;
    double stage_started;
} Physics;

void physics_free(Physics *physics);

// Fails only when so many boxes overlap that their pairs would not fit in memory, or would take
// more than a whole tick's work to test once.
bool physics_tick(Physics *physics, World *world, double seconds, Error *error);

// The boxes that the exact resolver's next tick would start from, by slot.
void physics_boxes(const World *world, double seconds, BoundsList *boxes);
