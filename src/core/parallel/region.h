// The state of a tick in regions. Private to this folder; parallel.h explains its terms.
#pragma once

#include "core/parallel/history.h"
#include "core/parallel/pool.h"
#include "core/parallel/roster.h"

// What became of a body that belongs to another region.
typedef struct Copy {
    uint32_t slot; // in the world
    Aabb box;      // its first
    const Change *latest;
} Copy;

// A box of an owned body that is more than a leash outside its first, and so perhaps its footprint.
typedef struct Runaway {
    uint32_t slot; // in the world
    Aabb box;
} Runaway;

// An event, with those that it gives rise to at the same instant and that sort before it. Nothing
// else can come between them, so episodes from all regions need only be sorted.
typedef struct Episode {
    double time; // these three are the first event's
    uint64_t ids;
    PeriodicImage image;
    uint32_t first, end; // of the region's impacts, or of its crossings
} Episode;

typedef ARRAY(Episode) EpisodeList;

typedef struct Region {
    Rect zone;        // it has every body whose footprint meets this
    Rect field;       // around all that can affect its own bodies
    Rect wanted;      // the zone that a rerun needs
    SlotList doubted; // regions that may have to take in its field as well
    bool due;         // to be run
    bool widened;     // its zone is more than its cell and halo
    size_t listed;    // bodies in its cell and halo

    ChangeList changes;
    ARRAY(Copy) copies; // by slot
    ARRAY(Runaway) runaways;
    SlotList removed;     // in the world, of its own bodies
    size_t sensed;        // the pairs of a sensor and a body of its own that it was given
    uint64_t first_pairs; // its share of the candidates that the tick starts with

    // Of the episodes that it reports.
    EpisodeList impact_episodes, crossing_episodes;
    ImpactList impacts;
    ARRAY(TraceEvent) traced; // one for each impact, up to the limit; they borrow their shapes
    ARRAY(carom_Crossing) crossings;
    carom_Stats stats; // but with all its checks and seconds
} Region;

// What one thread needs in order to run a region.
typedef struct Worker {
    Allocator allocator;
    Stepper stepper;  // its world borrows the shapes of the real one
    SlotList members; // the world's slot for each of the stepper's; the region's own come first
    uint32_t owned;
    SlotList changes; // for each slot: its latest change is the last of this many, or it has none
    RunList runs;
    ARRAY(uint64_t) keys;
} Worker;

enum { MOST_BATCHES = 64 };

typedef struct Partition {
    Stepper *whole; // which is only read until the regions have been proved right
    Layout layout;
    Layout next;        // for the tick after
    atomic_bool listed; // the rosters are ready for that, and `latest` is clear
    size_t batches;     // of the world's slots
    Roster rosters[MOST_BATCHES];
    ARRAY(Region) regions; // the first layout_count are in use
    ARRAY(Worker *) workers;
    ARRAY(const Change *) latest; // by slot, according to each body's owner; NULL for no change
    ARRAY(Pair) sensed;           // the slots of each sensor and body that is inside it
    SlotList due;                 // regions

    size_t near_misses; // regions that failed at first for want of only a little more halo

    int64_t most_work;
    _Atomic int64_t work;
    atomic_bool failed; // so the tick must run whole
} Partition;

static inline uint32_t partition_batch_start(const Partition *partition, size_t batch) {
    return (uint32_t)((uint64_t)partition->whole->world.bodies.count * batch / partition->batches);
}

// run.c: copies a region's bodies to the worker, and runs the tick on them. False if it cannot.
bool region_run(Partition *partition, size_t index, Worker *worker);

// The stepper's slot for one of the world's, or NO_SLOT.
uint32_t worker_find(const Worker *worker, uint32_t slot);

// sensing.c: finds the slots of the sensors' pairs; gives a worker those pairs that it has both
// bodies of; and says whether each pair reached its body's owner. False if memory ran out.
bool partition_find_sensed(Partition *partition, Allocator *allocator);
bool region_copy_sensed(const Partition *partition, Region *region, Worker *worker);
bool partition_has_all_sensed(const Partition *partition);

// record.c: takes the events of a worker whose queue has started, and records them in the region.
// False if that takes too much work or memory.
bool region_record(Partition *partition, Region *region, Worker *worker);

// proof.c: whether a region's own bodies are right, if those of all others are. If not, sets
// `wanted` to take in what was missing.
bool region_prove(const Partition *partition, Region *region, Allocator *allocator);

// merge.c: gives the whole world the result. False, with nothing changed, if memory ran out.
bool partition_merge(Partition *partition, Pool *pool);

// partition.c: runs the stepper's tick, up to moving every body to its end. False, with only the
// count of reruns changed, if the regions could not be proved right soon enough.
bool partition_run(Partition *partition, Pool *pool, Stepper *whole, const Layout *layout,
                   int64_t most_work);

// memory.c: makes room for the layout's regions and the pool's workers. False if memory ran out.
bool partition_reserve(Partition *partition, Pool *pool);
void partition_free(Partition *partition, Allocator *allocator);
