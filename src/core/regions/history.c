// Steps a region one event at a time, and writes down what the proof and the merge will need.

#include "core/narrow/piece_toi.h"
#include "core/regions/region.h"
#include "core/step/budget.h"
#include "core/step/encounter.h"
#include "core/step/exact.h"
#include "core/step/gather.h"

// An instant's result can depend on its cost from twice this, and that cost on distant events.
enum { MOST_EVENT_WORK = WORK_BEFORE_ROUGH / 2 };

typedef struct Recorder {
    const Layout *layout;
    Region *region;
    Worker *worker;
    Stepper *stepper;
    Rect cell;

    // Of the episode under way.
    Event opener;
    Rect span;    // of its bodies' boxes
    bool matters; // one of them is the region's own
    size_t impacts_before;
    uint64_t jams_before;
} Recorder;

static Change *latest_change(const Recorder *recorder, uint32_t slot) {
    const uint32_t changes = recorder->worker->changes.items[slot];
    return changes ? &recorder->region->changes.items[changes - 1] : NULL;
}

static void note_if_runaway(const Recorder *recorder, uint32_t slot, Aabb box, Rect home) {
    if (!rect_encloses(rect_grow(home, recorder->layout->leash), aabb_rect(box))) {
        try_push(&recorder->worker->allocator, &recorder->region->runaways,
                 (Runaway){recorder->worker->members.items[slot], box});
    }
}

static void note_first_boxes(const Recorder *recorder) {
    const Stepper *stepper = recorder->stepper;
    Aabb field = AABB_EMPTY;
    for (uint32_t slot = 0; slot < recorder->worker->owned; slot++) {
        const Mover *mover = &stepper->world.bodies.items[slot].mover;
        const Aabb box = stepper->index.boxes.items[slot];
        field = aabb_union(field, box);
        note_if_runaway(recorder, slot, box,
                        rect_around(mover->motion.position, mover->shape.radius));
    }
    recorder->region->field = aabb_rect(field);
}

// ---- Events

static void add_change(const Recorder *recorder, uint32_t slot, Aabb box, const Motion *end) {
    const Body *body = &recorder->stepper->world.bodies.items[slot];
    Region *region = recorder->region;
    uint32_t *changes = &recorder->worker->changes.items[slot];
    if (try_push(&recorder->worker->allocator, &region->changes,
                 (Change){.time = recorder->opener.time,
                          .ids = recorder->opener.ids,
                          .end = *end,
                          .stalls = body->stalls,
                          .rattles = body->rattles,
                          .jam = body->jam,
                          .removed = body->removed,
                          .version = body->version,
                          .earlier = *changes ? (uint32_t)region->changes.count + 1 - *changes : 0,
                          .box = box})) {
        *changes = (uint32_t)region->changes.count;
    }
}

// Returns the body's new box.
static Aabb note_change(const Recorder *recorder, uint32_t slot) {
    const World *world = &recorder->stepper->world;
    const Body *body = &world->bodies.items[slot];
    const double seconds = recorder->stepper->tick.seconds;
    const Aabb box =
        aabb_around(mover_swept_box(&body->mover, real_min(body->horizon, seconds) - body->clock));
    Motion end = body->mover.motion;
    world_move(world, &end, seconds - body->clock);
    add_change(recorder, slot, box, &end);
    if (body->jam) { // what is held back is part of the history too, and the last word
        world_recall_hold(world, body, &end);
        add_change(recorder, slot, box, &end);
    }
    Worker *worker = recorder->worker;
    if (slot < worker->owned) {
        note_if_runaway(recorder, slot, box, aabb_rect(recorder->stepper->index.boxes.items[slot]));
    }
    if (slot < worker->owned && body->removed) {
        try_push(&worker->allocator, &recorder->region->removed, worker->members.items[slot]);
    }
    return box;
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
    const Change *latest = latest_change(recorder, slot);
    Aabb box = latest ? latest->box : stepper->index.boxes.items[slot];
    if (stepper->world.bodies.items[slot].version != (latest ? latest->version : 0)) {
        box = note_change(recorder, slot);
    }
    recorder->span =
        rect_union(recorder->span, layout_beside(recorder->layout, aabb_rect(box), recorder->cell));
    recorder->matters |= slot < recorder->worker->owned;
}

static bool may_touch(const Stepper *stepper, Candidate pair) {
    const Encounter now = encounter_of(&stepper->world, pair, stepper->tick.seconds);
    const Vec2 offset = vec2_sub(now.b.motion.position, now.a.motion.position);
    const double reach = now.a.shape.radius + now.b.shape.radius + TOUCH_SEAM;
    return vec2_dot(offset, offset) <= reach * reach;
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
    stepper->cluster.members.count = 0;
    exact_run(stepper, &(Goal){.time = event->time, .work = 0}); // which stops after one
    gather_linked(recorder, event);
    note_party(recorder, event->slots[0]);
    note_party(recorder, event->slots[1]);
    ARRAY_EACH (const Member, member, &stepper->cluster.members) {
        note_party(recorder, member->slot);
    }
    return stepper->work - work_before < MOST_EVENT_WORK && stepper->world.allocator->refused == 0;
}

// ---- Episodes

static void begin_episode(Recorder *recorder, const Event *opener) {
    recorder->opener = *opener;
    recorder->span = RECT_EMPTY;
    recorder->matters = false;
    recorder->impacts_before = recorder->stepper->impacts.count;
    recorder->jams_before = recorder->stepper->stats.jams;
}

// Several regions may see an episode. The one to report it owns one particular body of its opener.
static void end_episode(const Recorder *recorder) {
    const Event *opener = &recorder->opener;
    Region *region = recorder->region;
    Stepper *stepper = recorder->stepper;
    if (recorder->matters) {
        region->field = rect_union(region->field, recorder->span);
    }
    if (opener->slots[may_change(recorder, opener->slots[1])] >= recorder->worker->owned) {
        stepper->impacts.count = recorder->impacts_before;
        stepper->stats.jams = recorder->jams_before;
    } else if (stepper->impacts.count > recorder->impacts_before) {
        try_push(stepper->world.allocator, &region->episodes,
                 (Episode){opener->time, opener->ids, opener->image,
                           (uint32_t)recorder->impacts_before, (uint32_t)stepper->impacts.count});
    }
}

static bool take_events(Recorder *recorder, const Partition *partition) {
    Stepper *stepper = recorder->stepper;
    const Event *next = event_queue_first(&stepper->queue, &stepper->world, stepper->tick.seconds);
    while (next) {
        begin_episode(recorder, next);
        do {
            const Event event = *next;
            if (!take_event(recorder, &event) || partition->failed ||
                partition->work + stepper->work > partition->most_work) {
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

// With room to spare, so that a later tick that is a little busier allocates nothing.
static bool publish(const Recorder *recorder, Partition *partition) {
    Region *region = recorder->region;
    Worker *worker = recorder->worker;
    Allocator *allocator = &worker->allocator;
    const ImpactList *impacts = &recorder->stepper->impacts;
    if (!try_reserve_ample(allocator, &region->changes, region->changes.count) ||
        !try_reserve_ample(allocator, &region->runaways, region->runaways.count) ||
        !try_reserve_ample(allocator, &region->episodes, region->episodes.count) ||
        !try_reserve_ample(allocator, &region->impacts, impacts->count) ||
        !try_reserve_ample(allocator, &region->copies, worker->members.count - worker->owned)) {
        return false;
    }
    for (uint32_t slot = 0; slot < worker->owned; slot++) {
        partition->latest.items[worker->members.items[slot]] = latest_change(recorder, slot);
    }
    for (uint32_t slot = worker->owned; slot < worker->members.count; slot++) {
        if (may_change(recorder, slot)) {
            region->copies.items[region->copies.count++] =
                (Copy){worker->members.items[slot], worker->changes.items[slot],
                       recorder->stepper->index.boxes.items[slot]};
        }
    }
    return try_copy(allocator, &region->impacts, impacts) && allocator->refused == 0;
}

bool region_record(Partition *partition, Region *region, Worker *worker) {
    const Layout *layout = &partition->layout;
    Recorder recorder = {.layout = layout,
                         .region = region,
                         .worker = worker,
                         .stepper = &worker->stepper,
                         .cell = layout_cell(layout, (size_t)(region - partition->regions.items))};
    region->changes.count = region->copies.count = region->runaways.count = 0;
    region->removed.count = region->episodes.count = worker->stepper.impacts.count = 0;
    if (!try_reserve(&worker->allocator, &worker->changes, worker->members.capacity)) {
        return false;
    }
    memset(worker->changes.items, 0, worker->members.count * sizeof(uint32_t));
    note_first_boxes(&recorder);
    return take_events(&recorder, partition) && publish(&recorder, partition);
}
