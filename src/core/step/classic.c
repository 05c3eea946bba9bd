#include "core/step/classic.h"

#include "core/narrow/separation.h"
#include "core/step/sensor_follow.h"
#include "core/step/sensors.h"
#include "core/step/tags.h"
#include "core/world/walls.h"

void classic_move_all(Stepper *stepper) {
    World *world = &stepper->world;
    stepper->tick.knows_next = false;
    if (stepper->tick.from != world->now) {
        stepper->tick.from = world->now;
        for (uint32_t slot = 0; slot < world_active(world); slot++) {
            Body *body = &world->bodies.items[slot];
            body->mover.motion = world_motion(world, body);
            body->clock = world->now;
        }
        follow_move_all(&stepper->sensors, world);
    }
}

// A body as it will be after `seconds`, if nothing is in its way.
static Mover mover_ahead(const World *world, uint32_t slot, PeriodicImage image, double seconds) {
    Mover mover = mover_after(&world->bodies.items[slot].mover, seconds);
    mover.motion.position = vec2_add(arena_wrap(&world->arena, mover.motion.position),
                                     arena_offset(&world->arena, image));
    return mover;
}

static void test_pair(Stepper *stepper, Candidate pair, double seconds) {
    const World *world = &stepper->world;
    const Body *a = &world->bodies.items[pair.a];
    const Body *b = &world->bodies.items[pair.b];
    const Mover ends[2] = {mover_ahead(world, pair.a, (PeriodicImage){0, 0}, seconds),
                           mover_ahead(world, pair.b, pair.image, seconds)};
    carom_TraceKind kind = CAROM_TRACE_FILTERED;
    if (body_can_hit(a, b)) {
        kind = separation_within(&ends[0], &ends[1], 0).gap <= 0 ? CAROM_TRACE_SHAPES_HIT
                                                                 : CAROM_TRACE_SHAPES_MISS;
    }
    if (kind == CAROM_TRACE_SHAPES_HIT) {
        try_push(world->allocator, &stepper->overlaps, event_of_pair(world, pair, 0));
    }
    if (trace_wants(&stepper->trace, kind)) {
        trace_add(&stepper->trace, world->allocator,
                  &(TraceEvent){.kind = kind,
                                .a = a->id,
                                .b = b->id,
                                .time = stepper->tick.seconds,
                                .movers = {ends[0], ends[1]},
                                .starts = {ends[0].motion, ends[1].motion},
                                .from = stepper->tick.seconds,
                                .until = stepper->tick.seconds});
    }
}

// Lists as events the bodies that will overlap each other or a wall after `seconds`.
static bool find_overlaps(Stepper *stepper, double seconds) {
    World *world = &stepper->world;
    Index *index = &stepper->index;
    const Rect inside = arena_rect(&world->arena);
    // A body may overshoot by any distance; its box need not follow it far.
    const Rect known = rect_grow(inside, vec2_taxicab(world->arena.size));
    tags_compact(stepper);
    stepper->overlaps.count = 0;
    if (!try_resize(world->allocator, &index->boxes, world_active(world))) {
        return false;
    }
    for (uint32_t slot = 0; slot < world_active(world); slot++) {
        const Mover mover = mover_ahead(world, slot, (PeriodicImage){0, 0}, seconds);
        const Rect box = mover_box(&mover);
        index->boxes.items[slot] =
            aabb_around((Rect){rect_clamp(known, box.min), rect_clamp(known, box.max)});
        if (world->arena.edges == CAROM_WALLS && world->bodies.items[slot].type == CAROM_DYNAMIC &&
            !rect_encloses(inside, box)) {
            try_push(world->allocator, &stepper->overlaps, event_of_one(world, slot, 0));
        }
    }
    if (!stepper_find_pairs(stepper)) {
        return false;
    }
    ARRAY_EACH (const Candidate, candidate, &index->candidates) {
        test_pair(stepper, candidate_by_id(world, *candidate), seconds);
    }
    stepper_count_steps(stepper, (int)(world_active(world) + index->candidates.count));
    stepper_end_stage(stepper, CAROM_STAGE_NARROW);
    return world->allocator->refused == 0;
}

// Backs the bodies up from where they will be after `seconds`, and finds when they first touched.
static Toi toi_of_overlap(const World *world, const Event *overlap, double seconds) {
    if (overlap->slots[0] == NO_SLOT) {
        return walls_toi(&world->arena, &world->bodies.items[overlap->slots[1]].mover, seconds);
    }
    const Mover a_end = mover_ahead(world, overlap->slots[0], (PeriodicImage){0, 0}, seconds);
    const Mover b_end = mover_ahead(world, overlap->slots[1], overlap->image, seconds);
    const Mover a = mover_after(&a_end, -seconds);
    const Mover b = mover_after(&b_end, -seconds);
    return toi_of_pair(&a, &b, seconds);
}

static void respond(Stepper *stepper, const Event *overlap, const Contact *contact) {
    Body *a = event_body(overlap, &stepper->world, 0);
    Body *b = event_body(overlap, &stepper->world, 1);
    if (!b->removed && !(a && a->removed)) {
        stepper_hit(stepper, a, b, contact);
    }
}

// The earliest impact among the overlaps at the end of the tick. With none, rewinding is over.
static bool find_next_impact(Stepper *stepper) {
    Tick *tick = &stepper->tick;
    const double left = tick->seconds - tick->from;
    if (!find_overlaps(stepper, left)) {
        return false;
    }
    tick->next = (Event){.time = INFINITY};
    ARRAY_EACH (Event, overlap, &stepper->overlaps) {
        const Toi toi = toi_of_overlap(&stepper->world, overlap, left);
        overlap->time = real_min(tick->from + toi.time, tick->seconds);
        if (toi.outcome == TOI_HIT && event_order(overlap, &tick->next) < 0) {
            tick->next = *overlap;
            tick->contact = toi.contact;
        }
    }
    tick->knows_next = true;
    return true;
}

// The whole world goes to that instant. What follows it must be looked for again.
static void back_up_and_respond(Stepper *stepper) {
    Tick *tick = &stepper->tick;
    stepper->world.now = tick->next.time;
    classic_move_all(stepper);
    respond(stepper, &tick->next, &tick->contact);
    tick->rewinds_left--;
}

static void resolve_overlaps(Stepper *stepper) {
    array_sort(&stepper->overlaps, event_order);
    ARRAY_EACH (const Event, overlap, &stepper->overlaps) {
        // Twice, for a body that is in a corner of the arena.
        for (int tries = overlap->slots[0] == NO_SLOT ? 2 : 1; tries > 0; tries--) {
            const Toi toi = toi_of_overlap(&stepper->world, overlap, 0);
            if (toi.outcome == TOI_HIT) {
                respond(stepper, overlap, &toi.contact);
            }
        }
    }
}

// With rewinds left over, every impact has been found, and only sensors have more to see.
static carom_Stop look_at_end(Stepper *stepper, const Goal *goal) {
    const bool unresolved = stepper->tick.rewinds_left == 0;
    if (!unresolved && !stepper->world.has_sensors) {
        return CAROM_AT_TIME;
    }
    stepper->world.now = stepper->tick.seconds;
    classic_move_all(stepper);
    stepper->tick.resolved = true;
    if (!find_overlaps(stepper, 0)) {
        return CAROM_FAILED;
    }
    if (stepper->world.has_sensors) {
        sensors_sample(stepper);
    }
    if (unresolved) {
        resolve_overlaps(stepper);
    }
    return stepper_interruption(stepper, goal);
}

carom_Stop classic_run(Stepper *stepper, const Goal *goal) {
    Tick *tick = &stepper->tick;
    carom_Stop stop = CAROM_AT_TIME;
    stepper->index.coverage = COVERS_NOTHING; // its boxes are of the future
    while (tick->rewinds_left > 0 && !tick->resolved && stop == CAROM_AT_TIME) {
        if (!tick->knows_next && !find_next_impact(stepper)) {
            return CAROM_FAILED;
        }
        if (tick->next.time > goal->time) {
            break;
        }
        back_up_and_respond(stepper);
        stepper_end_stage(stepper, CAROM_STAGE_RESOLVE);
        stop = stepper_interruption(stepper, goal);
    }
    const bool at_end = stop == CAROM_AT_TIME && goal->time == tick->seconds && !tick->resolved;
    return at_end ? look_at_end(stepper, goal) : stop;
}
