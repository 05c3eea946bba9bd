#include "core/step/stepper.h"

#include "core/step/response.h"

// A tick may start with this many candidate pairs, and this many more for each body.
enum { PAIR_LIMIT = 2000000, PAIR_LIMIT_PER_BODY = 8 };

void stepper_free(Stepper *stepper) {
    Allocator *allocator = stepper->world.allocator;
    trace_clear(&stepper->trace);
    array_release(allocator, &stepper->trace.events);
    array_release(allocator, &stepper->impacts);
    array_release(allocator, &stepper->overlaps);
    array_release(allocator, &stepper->sorting);
    sensor_state_free(&stepper->sensors, allocator);
    event_queue_free(&stepper->queue, allocator);
    index_free(&stepper->index);
    world_free(&stepper->world);
}

// Neither the index nor the event queue is copied, since both follow from the bodies.
bool stepper_copy(Stepper *copy, const Stepper *stepper) {
    const size_t impacts = stepper->tick.under_way ? stepper->impacts.count : 0;
    if ((impacts && !try_reserve(copy->world.allocator, &copy->impacts, impacts)) ||
        !sensor_state_reserve(&copy->sensors, &stepper->sensors, copy->world.allocator) ||
        !world_copy(&copy->world, &stepper->world)) {
        return false;
    }
    array_copy_bytes(copy->impacts.items, stepper->impacts.items, impacts * sizeof(carom_Impact));
    copy->impacts.count = impacts;
    sensor_state_copy(&copy->sensors, &stepper->sensors, stepper->tick.under_way);
    copy->tick = stepper->tick;
    copy->stats = stepper->stats;
    copy->index.coverage = COVERS_NOTHING;
    trace_clear(&copy->trace);
    return true;
}

void stepper_end_stage(Stepper *stepper, carom_Stage stage) {
    if (stepper->options.clock) {
        const double now = stepper->options.clock();
        stepper->stats.seconds[stage] += now - stepper->stage_started;
        stepper->stage_started = now;
    }
}

bool stepper_find_pairs(Stepper *stepper) {
    Index *index = &stepper->index;
    stepper_end_stage(stepper, CAROM_STAGE_BOXES);
    stepper->stats.checks += index->broad.checks;
    index->broad.pair_limit = PAIR_LIMIT + PAIR_LIMIT_PER_BODY * (uint64_t)index->boxes.count;
    index_build(index, &stepper->world.arena);
    const bool found = index_find_pairs(index, &stepper->world.arena);
    stepper->stats.pairs += index->candidates.count;
    stepper->stats.cell_size = index->broad.cell_in_use;
    stepper_end_stage(stepper, CAROM_STAGE_BROAD);
    return found;
}

void stepper_hit(Stepper *stepper, Body *a, Body *b, const Contact *contact) {
    World *world = &stepper->world;
    if (!try_reserve(world->allocator, &stepper->impacts, stepper->impacts.count + 1)) {
        return; // an impact that cannot be listed is left for the next tick
    }
    if (trace_wants(&stepper->trace, CAROM_TRACE_IMPACT)) {
        trace_bodies(&stepper->trace, world, CAROM_TRACE_IMPACT, a, b, contact);
    }
    stepper->impacts.items[stepper->impacts.count++] =
        (carom_Impact){.time = world->now,
                       .a = a ? a->id : 0,
                       .b = b->id,
                       .point = arena_wrap(&world->arena, contact->point),
                       .normal = contact->normal,
                       .impulse = response_apply(world, a, b, contact)};
}
