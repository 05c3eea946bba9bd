#include "lab/inspect.h"

#include "shape/sweep.h"

enum { MOST_SURVEYED = 10000, MOST_SURVEYED_PAIRS = 50000 };

static Mover nearest_copy(const Session *session, const Body *body, Vec2 to) {
    Mover mover = session_mover(session, body);
    mover.motion.position =
        arena_nearest_copy(&session->game.world.arena, mover.motion.position, to);
    return mover;
}

static Ruling rule_on(const Verdict *verdict, double seconds) {
    const Vec2 offset = vec2_sub(verdict->b.motion.position, verdict->a.motion.position);
    const Vec2 velocity = vec2_sub(verdict->b.motion.velocity, verdict->a.motion.velocity);
    const double reach = verdict->a.shape.radius + verdict->b.shape.radius;
    if (verdict->forecast.outcome == OUTCOME_HIT && verdict->forecast.time <= seconds) {
        return RULING_HIT;
    }
    if (!bounds_overlap(bounds_around(verdict->swept[0]), bounds_around(verdict->swept[1]))) {
        return RULING_BOXES;
    }
    // For two circles the bounding circles are the exact test.
    const bool bounded = verdict->a.shape.hull || verdict->b.shape.hull;
    return bounded && vec2_length(offset) > reach && sweep_circle(offset, velocity, reach) > seconds
               ? RULING_CIRCLES
               : RULING_EXACT;
}

bool inspect_pair(const Session *session, uint32_t id_a, uint32_t id_b, Verdict *verdict) {
    const Body *a = world_find(&session->game.world, id_a);
    const Body *b = world_find(&session->game.world, id_b);
    if (!a || !b) {
        return false;
    }
    const double seconds = 1 / session->hz;
    verdict->a = session_mover(session, a);
    verdict->b = nearest_copy(session, b, verdict->a.motion.position);
    verdict->swept[0] = mover_swept_box(&verdict->a, seconds);
    verdict->swept[1] = mover_swept_box(&verdict->b, seconds);
    verdict->separation = separation_of(&verdict->a, &verdict->b);
    verdict->forecast = forecast_pair(&verdict->a, &verdict->b, VERDICT_LOOK_AHEAD);
    verdict->ruling = body_can_hit(a, b) ? rule_on(verdict, seconds) : RULING_IGNORED;
    return true;
}

// With `self`, only bodies that it could hit count.
static uint32_t nearest_to(const Session *session, const Mover *probe, double reach,
                           const Body *self) {
    uint32_t nearest = 0;
    ARRAY_EACH (const Body, body, &session->game.world.bodies) {
        const Mover mover = nearest_copy(session, body, probe->motion.position);
        const double least = vec2_distance(mover.motion.position, probe->motion.position) -
                             mover.shape.radius - probe->shape.radius;
        if (least < reach && (!self || (body != self && body_can_hit(body, self)))) {
            const double gap = separation_of(&mover, probe).gap;
            nearest = gap < reach ? body->id : nearest;
            reach = real_min(gap, reach);
        }
    }
    return nearest;
}

uint32_t inspect_body_at(const Session *session, Vec2 point, double reach) {
    return nearest_to(session, &(Mover){shape_circle(reach / 2), {.position = point}}, reach / 2,
                      NULL);
}

uint32_t inspect_moving_body_near(const Session *session, Vec2 point) {
    const Body peg = {.mover = {shape_circle(1), {.position = point}}, .mass = BODY_FIXED};
    return nearest_to(session, &peg.mover, INFINITY, &peg);
}

uint32_t inspect_neighbour(const Session *session, uint32_t id) {
    const Body *body = world_find(&session->game.world, id);
    if (!body) {
        return 0;
    }
    const Mover mover = session_mover(session, body);
    return nearest_to(session, &mover, INFINITY, body);
}

static void survey_pair(Survey *survey, const Mover *a, const Mover *b) {
    const bool overlaps[VOLUMES] = {
        [VOLUME_CIRCLE] = vec2_distance(a->motion.position, b->motion.position) <=
                          a->shape.radius + b->shape.radius,
        [VOLUME_BOX] = rect_overlaps(mover_box(a), mover_box(b)),
        [VOLUME_ORIENTED] = oriented_box_overlaps(mover_oriented_box(a), mover_oriented_box(b)),
    };
    const bool apart = !separation_within(a, b, TOUCH_SEAM);
    for (int volume = 0; volume < VOLUMES; volume++) {
        survey->false_positives[volume] += apart && overlaps[volume];
    }
}

void survey_take(Survey *survey, const Session *session) {
    const World *world = &session->game.world;
    Neighbours *neighbours = &survey->neighbours;
    memset(survey->false_positives, 0, sizeof survey->false_positives);
    survey->taken = false;
    if (world->bodies.count > MOST_SURVEYED) {
        return;
    }
    neighbours->boxes.count = 0;
    ARRAY_EACH (const Body, body, &world->bodies) {
        // The corner of an oriented box can stand √2 radii from the centre.
        const Mover mover = session_mover(session, body);
        array_push(&neighbours->boxes,
                   bounds_around(rect_around(mover.motion.position, 1.42 * mover.shape.radius)));
    }
    neighbours->broad.pair_limit = MOST_SURVEYED_PAIRS;
    survey->taken = neighbours_find_all(neighbours, &world->arena);
    for (size_t i = 0; survey->taken && i < neighbours->candidates.count; i++) {
        const Candidate pair = neighbours->candidates.items[i];
        const Mover a = session_mover(session, &world->bodies.items[pair.a]);
        Mover b = session_mover(session, &world->bodies.items[pair.b]);
        b.motion.position = vec2_add(b.motion.position, arena_offset(&world->arena, pair.copy));
        if (body_can_hit(&world->bodies.items[pair.a], &world->bodies.items[pair.b])) {
            survey_pair(survey, &a, &b);
        }
    }
}

void survey_free(Survey *survey) {
    neighbours_free(&survey->neighbours);
}
