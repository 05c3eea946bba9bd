#include "core/narrow/tracer.h"

// Which of the caller's shapes the narrow phase has in this place.
static int side_of(const Tracer *tracer, int place) {
    return tracer->movers[0]->shape.compound ? place : 1 - place;
}

static Vec2 world_point(const Tracer *tracer, int side, Vec2 point, double time) {
    const Motion motion = motion_after(tracer->movers[side]->motion, time);
    return vec2_add(motion.position, vec2_rotate(point, trig_heading(motion.angle)));
}

static void record(Tracer *tracer, const carom_Test *test) {
    if (tracer->count < tracer->capacity) {
        tracer->tests[tracer->count] = *test;
    }
    tracer->count++;
}

void tracer_add_nodes(Tracer *tracer, const BvhNode *const nodes[2], const double radii[2],
                      double distance, double seconds, bool apart) {
    carom_Test *test = &tracer->latest;
    *test = (carom_Test){.kind = CAROM_TEST_NODES,
                         .apart = apart,
                         .time = tracer->time,
                         .seconds = seconds,
                         .gap = distance - radii[0] - radii[1]};
    for (int place = 0; place < 2; place++) {
        const int side = side_of(tracer, place);
        const Compound *compound = tracer->movers[side]->shape.compound;
        test->nodes[side] = compound ? (int)(nodes[place] - compound->nodes.items) : 0;
        test->centres[side] = world_point(tracer, side, nodes[place]->centre, test->time);
        test->radii[side] = radii[place];
    }
    record(tracer, test);
}

static carom_Test test_of_pieces(const Tracer *tracer, carom_TestKind kind, double time) {
    return (carom_Test){.kind = kind,
                        .nodes = {tracer->latest.nodes[0], tracer->latest.nodes[1]},
                        .time = tracer->time + time};
}

// `base` is where the reference's frame starts along the axis.
static void cast_shadow(double shadow[2], const Axis *axis, double base, Convex piece) {
    shadow[0] = INFINITY;
    shadow[1] = -INFINITY;
    for (int i = 0; i < piece.count; i++) {
        const double along = base + vec2_dot(axis->normal, piece.points[i]);
        shadow[0] = real_min(shadow[0], along - piece.radius);
        shadow[1] = real_max(shadow[1], along + piece.radius);
    }
}

void tracer_add_axes(Tracer *tracer, const AxisSet *set, double time) {
    for (const Axis *axis = set->axes; axis < set->axes + set->count; axis++) {
        const LocalPair *pair = axis->pair;
        const int owner = side_of(tracer, !pair->reference_is_first);
        carom_Test test = test_of_pieces(tracer, CAROM_TEST_AXIS, time);
        test.apart = axis->gap > 0;
        test.gap = axis->gap;
        test.owner = owner;
        test.edge[0] = world_point(tracer, owner, axis->from, test.time);
        test.edge[1] = world_point(tracer, owner, axis->to, test.time);
        test.axis = vec2_rotate(axis->normal, pair->reference_heading);
        const double base =
            vec2_dot(test.axis, world_point(tracer, owner, (Vec2){0, 0}, test.time));
        cast_shadow(test.shadows[owner], axis, base, *pair->reference);
        cast_shadow(test.shadows[1 - owner], axis, base,
                    (Convex){pair->points, NULL, pair->count, pair->radius});
        record(tracer, &test);
    }
}

void tracer_add_advance(Tracer *tracer, double time, double seconds) {
    carom_Test test = test_of_pieces(tracer, CAROM_TEST_ADVANCE, time);
    test.apart = true;
    test.seconds = seconds;
    record(tracer, &test);
}

void tracer_add_pieces(Tracer *tracer, bool apart, double time, double gap) {
    carom_Test test = test_of_pieces(tracer, CAROM_TEST_PIECES, time);
    test.apart = apart;
    test.gap = gap;
    record(tracer, &test);
}
