// Steps a region one event at a time, and writes down what the proof and the merge will need.

#include "core/narrow/piece_toi.h"
#include "core/parallel/region.h"
#include "core/step/budget.h"
#include "core/step/encounter.h"
#include "core/step/exact.h"
#include "core/step/gather.h"

// An instant's result can depend on its cost from four times this, and that cost on distant events.
enum { MOST_EVENT_WORK = WORK_PER_LASTING_INSTANT / 4 };

typedef struct Recorder {
    const Layout *layout;
    Region *region;
    Worker *worker;
    Stepper *stepper;
    Aabb field;

    // Of the episode under way.
    Event opener;
    Aabb span;                         // of its bodies' boxes
    bool matters;                      // one of them is the region's own
    size_t impacts, traced, crossings; // these are as they were before it
    uint64_t jams, pairs;
} Recorder;

static const Change *latest_change(const Recorder *recorder, uint32_t slot) {
    const uint32_t changes = recorder->worker->changes.items[slot];
    return changes ? &recorder->region->changes.items[changes - 1] : NULL;
}

// Only boxes beyond a wrapped edge need bringing back.
static Aabb box_beside(const Recorder *recorder, Aabb box) {
    return recorder->layout->arena.edges == CAROM_WALLS || aabb_overlap(box, recorder->field)
               ? box
               : aabb_around(
                     layout_beside(recorder->layout, aabb_rect(box), aabb_rect(recorder->field)));
}

static Aabb around_first_boxes(const Worker *worker) {
    const Aabb *boxes = worker->stepper.index.boxes.items;
    Aabb around = AABB_EMPTY;
    for (uint32_t slot = 0; slot < worker->owned; slot++) {
        around = aabb_union(around, boxes[slot]);
    }
    return around;
}

// ---- Events

static void note_own_change(const Recorder *recorder, const Change *change) {
    const Aabb first = recorder->stepper->index.boxes.items[change->slot];
    const uint32_t slot = recorder->worker->members.items[change->slot];
    const float leash = (float)recorder->layout->leash;
    const Aabb reach = {first.min_x - leash, first.min_y - leash, first.max_x + leash,
                        first.max_y + leash};
    Allocator *allocator = &recorder->worker->allocator;
    if (!aabb_contain(reach, change->box)) {
        try_push(allocator, &recorder->region->runaways, (Runaway){slot, change->box});
    }
    if (change->removed) {
        try_push(allocator, &recorder->region->removed, slot);
    }
}

static bool may_change(const Recorder *recorder, uint32_t slot) {
    return slot != NO_SLOT && !body_is_inert(&recorder->stepper->world.bodies.items[slot]);
}

// For each body that had a part in an event, or might have had.
static void note_party(Recorder *recorder, uint32_t slot) {
    if (!may_change(recorder, slot)) {
        return;
    }
    const Stepper *stepper = recorder->stepper;
    Region *region = recorder->region;
    if (!try_reserve(stepper->world.allocator, &region->changes,
                     region->changes.count + HISTORY_MOST_ADDED)) {
        return;
    }
    const Change *latest = latest_change(recorder, slot);
    if (stepper->world.bodies.items[slot].version != (latest ? latest->version : 0)) {
        latest = history_add(&region->changes, latest, stepper, slot, &recorder->opener);
        recorder->worker->changes.items[slot] = (uint32_t)region->changes.count;
        if (slot < recorder->worker->owned) {
            note_own_change(recorder, latest);
        }
    }
    const Aabb box = latest ? latest->box : stepper->index.boxes.items[slot];
    recorder->span = aabb_union(recorder->span, box_beside(recorder, box));
    recorder->matters |= slot < recorder->worker->owned;
}

static bool may_touch(const Stepper *stepper, Candidate pair) {
    const Encounter now = encounter_of(&stepper->world, pair, stepper->tick.seconds);
    const Vec2 offset = vec2_sub(now.b.motion.position, now.a.motion.position);
    const double reach = now.a.shape.radius + now.b.shape.radius + TOUCH_SEAM;
    const Body *bodies = stepper->world.bodies.items;
    return vec2_dot(offset, offset) <= reach * reach && bodies[pair.b].response != CAROM_SENSOR;
}

// Two hits at one instant act together if touching bodies link them, however far apart they are.
// So this leaves in the cluster every body that is linked to the event. A hit that stood alone has
// made no cluster, but its bodies' new candidates show whether they touch anything else.
static void gather_linked(const Recorder *recorder, const Event *event) {
    Stepper *stepper = recorder->stepper;
    Cluster *cluster = &stepper->cluster;
    ARRAY_EACH (const Candidate, pair, &stepper->index.candidates) {
        if (pair->b != event->slots[0] && pair->b != event->slots[1] && may_touch(stepper, *pair) &&
            (cluster->members.count || cluster_clear(cluster, &stepper->world))) {
            cluster_admit(cluster, &stepper->world, pair->b);
        }
    }
    if (cluster->members.count) {
        gather_all(stepper);
    }
}

static bool take_event(Recorder *recorder, const Event *event) {
    Stepper *stepper = recorder->stepper;
    const int64_t work_before = stepper->work_at_instant = stepper->work;
    const int64_t lasting_work_left = stepper->tick.lasting_work_left;
    stepper->cluster.members.count = stepper->index.candidates.count = 0;
    for (int side = event->slots[0] == NO_SLOT; side < 2; side++) {
        prefetch(&recorder->worker->changes.items[event->slots[side]]);
    }
    exact_run(stepper, &(Goal){.time = event->time, .work = 0}); // which stops after one
    gather_linked(recorder, event);
    note_party(recorder, event->slots[0]);
    note_party(recorder, event->slots[1]);
    ARRAY_EACH (const Member, member, &stepper->cluster.members) {
        note_party(recorder, member->slot);
    }
    // Lasting contact shares a budget and a list among all bodies, so it is left to the plain tick.
    return stepper->work - work_before < MOST_EVENT_WORK &&
           stepper->tick.lasting_work_left == lasting_work_left &&
           stepper->world.allocator->refused == 0;
}

// ---- Episodes

static void begin_episode(Recorder *recorder, const Event *opener) {
    recorder->opener = *opener;
    recorder->span = AABB_EMPTY;
    recorder->matters = false;
    const Stepper *stepper = recorder->stepper;
    recorder->impacts = stepper->impacts.count;
    recorder->traced = stepper->trace.events.count;
    recorder->crossings = stepper->sensors.crossings.count;
    recorder->jams = stepper->stats.jams;
    recorder->pairs = stepper->stats.pairs;
}

static void report(const Recorder *recorder, EpisodeList *episodes, size_t first, size_t end) {
    const Event *opener = &recorder->opener;
    if (first < end) {
        try_push(
            &recorder->worker->allocator, episodes,
            (Episode){opener->time, opener->ids, opener->image, (uint32_t)first, (uint32_t)end});
    }
}

// Several regions may see an episode. The one to report it owns one particular body of its opener.
static void end_episode(Recorder *recorder) {
    const Event *opener = &recorder->opener;
    Region *region = recorder->region;
    Stepper *stepper = recorder->stepper;
    if (recorder->matters) {
        recorder->field = aabb_union(recorder->field, recorder->span);
    }
    if (opener->slots[may_change(recorder, opener->slots[1])] >= recorder->worker->owned) {
        stepper->impacts.count = recorder->impacts;
        trace_truncate(&stepper->trace, recorder->traced);
        stepper->sensors.crossings.count = recorder->crossings;
        stepper->stats.jams = recorder->jams;
        stepper->stats.pairs = recorder->pairs;
    }
    report(recorder, &region->impact_episodes, recorder->impacts, stepper->impacts.count);
    report(recorder, &region->crossing_episodes, recorder->crossings,
           stepper->sensors.crossings.count);
}

static bool take_events(Recorder *recorder, const Partition *partition) {
    Stepper *stepper = recorder->stepper;
    const Event *next = event_queue_first(&stepper->queue, &stepper->world, stepper->tick.seconds);
    while (next) {
        begin_episode(recorder, next);
        do {
            const Event event = *next;
            if (!take_event(recorder, &event) || partition->failed ||
                atomic_load(&partition->work) + stepper->work > partition->most_work) {
                return false;
            }
            next = event_queue_first(&stepper->queue, &stepper->world, stepper->tick.seconds);
        } while (next && next->time == recorder->opener.time &&
                 event_order(next, &recorder->opener) <= 0);
        end_episode(recorder);
    }
    return true;
}

// ---- The result

static bool publish(const Recorder *recorder, Partition *partition) {
    Region *region = recorder->region;
    Worker *worker = recorder->worker;
    Allocator *allocator = &worker->allocator;
    const ImpactList *impacts = &recorder->stepper->impacts;
    if (!try_reserve_ample(allocator, &region->copies, worker->members.count - worker->owned)) {
        return false;
    }
    region->field = aabb_rect(recorder->field);
    ARRAY_EACH (const Change, change, &region->changes) {
        if (change->slot < worker->owned) {
            partition->latest.items[worker->members.items[change->slot]] = change;
        }
    }
    for (uint32_t slot = worker->owned; slot < worker->members.count; slot++) {
        if (may_change(recorder, slot)) {
            region->copies.items[region->copies.count++] =
                (Copy){worker->members.items[slot], recorder->stepper->index.boxes.items[slot],
                       latest_change(recorder, slot)};
        }
    }
    return try_copy(allocator, &region->impacts, impacts) &&
           try_copy(allocator, &region->traced, &recorder->stepper->trace.events) &&
           try_copy(allocator, &region->crossings, &recorder->stepper->sensors.crossings) &&
           allocator->refused == 0;
}

bool region_record(Partition *partition, Region *region, Worker *worker) {
    Recorder recorder = {.layout = &partition->layout,
                         .region = region,
                         .worker = worker,
                         .stepper = &worker->stepper,
                         .field = around_first_boxes(worker)};
    for (uint32_t slot = 0; region->widened && slot < worker->owned; slot++) {
        partition->latest.items[worker->members.items[slot]] = NULL; // from the run before
    }
    region->changes.count = region->copies.count = region->runaways.count = 0;
    region->impact_episodes.count = region->crossing_episodes.count = 0;
    region->removed.count = worker->stepper.impacts.count = 0;
    if (!try_reserve(&worker->allocator, &worker->changes, worker->members.capacity)) {
        return false;
    }
    memset(worker->changes.items, 0, worker->members.count * sizeof(uint32_t));
    return take_events(&recorder, partition) && publish(&recorder, partition);
}
