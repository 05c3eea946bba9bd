#include "core/step/stepper.h"

#include "core/step/encounter.h"
#include "core/step/response.h"
#include "core/step/segment.h"
#include "core/world/walls.h"

void stepper_free(Stepper *stepper) {
    Allocator *allocator = stepper->world.allocator;
    trace_clear(&stepper->trace);
    array_release(allocator, &stepper->trace.events);
    array_release(allocator, &stepper->impacts);
    array_release(allocator, &stepper->crushes);
    array_release(allocator, &stepper->overlaps);
    array_release(allocator, &stepper->sorting);
    sensor_state_free(&stepper->sensors, allocator);
    array_release(allocator, &stepper->changed);
    array_release(allocator, &stepper->edited);
    array_release(allocator, &stepper->gone);
    cluster_free(&stepper->cluster, allocator);
    group_free(&stepper->group, allocator);
    array_release(allocator, &stepper->solving);
    event_queue_free(&stepper->queue, allocator);
    index_free(&stepper->index);
    world_free(&stepper->world);
}

// Neither the index nor the event queue is copied, since both follow from the bodies.
bool stepper_copy(Stepper *copy, const Stepper *stepper) {
    const size_t impacts = stepper->tick.under_way ? stepper->impacts.count : 0;
    const size_t gone = stepper->tick.under_way ? stepper->gone.count : 0;
    if ((gone && !try_reserve(copy->world.allocator, &copy->gone, gone)) ||
        (impacts && !try_reserve(copy->world.allocator, &copy->impacts, impacts)) ||
        (stepper->crushes.count &&
         !try_reserve(copy->world.allocator, &copy->crushes, stepper->crushes.count)) ||
        !sensor_state_reserve(&copy->sensors, &stepper->sensors, copy->world.allocator) ||
        !world_copy(&copy->world, &stepper->world)) {
        return false;
    }
    array_copy_bytes(copy->impacts.items, stepper->impacts.items, impacts * sizeof(carom_Impact));
    copy->impacts.count = impacts;
    copy->crushes.count = stepper->tick.under_way ? stepper->crushes.count : 0;
    array_copy_bytes(copy->crushes.items, stepper->crushes.items,
                     copy->crushes.count * sizeof(carom_Crush));
    array_copy_bytes(copy->gone.items, stepper->gone.items, gone * sizeof(GoneTag));
    copy->gone.count = gone;
    sensor_state_copy(&copy->sensors, &stepper->sensors, stepper->tick.under_way);
    copy->tick = stepper->tick;
    copy->undisturbed = false;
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
    index->broad.pair_limit = stepper_pair_limit(&stepper->world);
    index_build(index, &stepper->world.arena);
    const bool found = index_find_pairs(index, &stepper->world);
    stepper->stats.pairs += index->candidates.count;
    stepper->stats.cell_size = index->broad.cell_in_use;
    stepper_end_stage(stepper, CAROM_STAGE_BROAD);
    return found;
}

Toi stepper_toi(Stepper *stepper, Candidate pair) {
    const World *world = &stepper->world;
    const Tick *tick = &stepper->tick;
    const Body *body = &world->bodies.items[pair.b];
    Toi toi;
    if (pair.a == NO_SLOT && body->type != CAROM_DYNAMIC) {
        toi = (Toi){0};
    } else if (pair.a == NO_SLOT) {
        toi = walls_toi(&world->arena, &body->mover,
                        segment_seconds(&body->mover, tick->seconds - body->clock, tick->longest));
        toi.time += body->clock;
    } else {
        toi = encounter_toi(&stepper->index, world, pair, tick->seconds);
    }
    stepper_count_steps(stepper, toi.steps);
    return toi;
}

void stepper_list_impact(Stepper *stepper, const Body *a, const Body *b, const Contact *contact,
                         double impulse, int round) {
    const World *world = &stepper->world;
    if (trace_wants(&stepper->trace, CAROM_TRACE_IMPACT)) {
        trace_bodies(&stepper->trace, world,
                     (TraceEvent){.kind = CAROM_TRACE_IMPACT, .round = round}, a, b, contact);
    }
    try_push(world->allocator, &stepper->impacts,
             (carom_Impact){.time = world->now,
                            .a = a->id,
                            .b = b->id,
                            .point = arena_wrap(&world->arena, contact->point),
                            .normal = contact->normal,
                            .impulse = impulse});
}

void stepper_hit(Stepper *stepper, Body *a, Body *b, const Contact *contact) {
    World *world = &stepper->world;
    if (!a) {
        Body wall = world_wall(world);
        stepper_hit(stepper, &wall, b, contact);
        return;
    }
    if (!try_reserve(world->allocator, &stepper->impacts, stepper->impacts.count + 1)) {
        return; // an impact that cannot be listed is left for the next tick
    }
    const double impulse =
        response_vanishes(a, b)
            ? 0
            : response_impulse(a, b, contact, stepper_lead(stepper, a, b, contact->normal));
    stepper_list_impact(stepper, a, b, contact, impulse, 0);
    response_push(a, b, contact, impulse);
    if (a->response == CAROM_VANISH) {
        world_remove(world, a);
    }
    if (b->response == CAROM_VANISH) {
        world_remove(world, b);
    }
}

bool stepper_hold(Stepper *stepper, Body *body, Jam jam, const Motion *whole) {
    World *world = &stepper->world;
    const bool is_new = !body->jam;
    const bool held = world_hold(world, body, jam, whole);
    if (held && is_new) {
        const Body wall = world_wall(world);
        trace_bodies(&stepper->trace, world, (TraceEvent){.kind = CAROM_TRACE_JAM}, &wall, body,
                     &(Contact){.point = body->mover.motion.position});
        stepper->stats.jams++;
    }
    return held;
}
