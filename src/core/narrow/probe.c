#include "core/narrow/probe.h"

// Which of the caller's shapes the narrow phase has in this place.
static int side_of(const Probe *probe, int place) {
    return probe->movers[0]->shape.compound ? place : 1 - place;
}

static Vec2 world_point(const Probe *probe, int side, Vec2 point, double time) {
    const Motion motion = motion_after(probe->movers[side]->motion, time);
    return vec2_add(motion.position, vec2_rotate(point, trig_heading(motion.angle)));
}

static void record(Probe *probe, const carom_Test *test) {
    if (probe->count < probe->capacity) {
        probe->tests[probe->count] = *test;
    }
    probe->count++;
}

void probe_nodes(Probe *probe, const BvhNode *const nodes[2], const double radii[2],
                 double distance, double seconds, bool apart) {
    carom_Test *test = &probe->latest;
    *test = (carom_Test){.kind = CAROM_TEST_NODES,
                         .apart = apart,
                         .time = probe->time,
                         .seconds = seconds,
                         .gap = distance - radii[0] - radii[1]};
    for (int place = 0; place < 2; place++) {
        const int side = side_of(probe, place);
        const Compound *compound = probe->movers[side]->shape.compound;
        test->nodes[side] = compound ? (int)(nodes[place] - compound->nodes.items) : 0;
        test->centres[side] = world_point(probe, side, nodes[place]->centre, test->time);
        test->radii[side] = radii[place];
    }
    record(probe, test);
}

static carom_Test test_of_pieces(const Probe *probe, carom_TestKind kind, double time) {
    return (carom_Test){.kind = kind,
                        .nodes = {probe->latest.nodes[0], probe->latest.nodes[1]},
                        .time = probe->time + time};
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

void probe_axes(Probe *probe, const AxisSet *set, double time) {
    for (const Axis *axis = set->axes; axis < set->axes + set->count; axis++) {
        const LocalPair *pair = axis->pair;
        const int owner = side_of(probe, !pair->reference_is_first);
        carom_Test test = test_of_pieces(probe, CAROM_TEST_AXIS, time);
        test.apart = axis->gap > 0;
        test.gap = axis->gap;
        test.owner = owner;
        test.edge[0] = world_point(probe, owner, axis->from, test.time);
        test.edge[1] = world_point(probe, owner, axis->to, test.time);
        test.axis = vec2_rotate(axis->normal, pair->reference_heading);
        const double base = vec2_dot(test.axis, world_point(probe, owner, (Vec2){0, 0}, test.time));
        cast_shadow(test.shadows[owner], axis, base, *pair->reference);
        cast_shadow(test.shadows[1 - owner], axis, base,
                    (Convex){pair->points, NULL, pair->count, pair->radius});
        record(probe, &test);
    }
}

void probe_advance(Probe *probe, double time, double seconds) {
    carom_Test test = test_of_pieces(probe, CAROM_TEST_ADVANCE, time);
    test.apart = true;
    test.seconds = seconds;
    record(probe, &test);
}

void probe_pieces(Probe *probe, bool apart, double time, double gap) {
    carom_Test test = test_of_pieces(probe, CAROM_TEST_PIECES, time);
    test.apart = apart;
    test.gap = gap;
    record(probe, &test);
}
