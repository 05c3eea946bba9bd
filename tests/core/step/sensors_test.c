// Sensors: crossings come at their exact instants, and change nothing else.

#include "base/random.h"
#include "support/oracle.h"
#include "support/rig.h"
#include "support/shapes.h"
#include "system/world_arena.h"

enum { FIRST_SENSOR = 100, SENSORS = 8, IDS = FIRST_SENSOR + SENSORS, SEEDS = 12 };
#define NEAR 1e-7 // px

// ---- Plain cases

enum { SENSOR = 1, BALL = 2 };

// A static sensor in the middle of the arena, and a body. A size with no height is a radius.
static carom_World *open_pair(carom_Edges edges, Vec2 sensor, Vec2 body, Motion motion) {
    carom_World *world =
        must(carom_world_create(&(carom_WorldDef){.size = {1000, 1000}, .edges = edges}, NULL));
    const Vec2 sizes[] = {sensor, body};
    carom_Body defs[] = {
        {.type = CAROM_STATIC, .response = CAROM_SENSOR, .motion.position = {500, 500}},
        {.motion = motion}};
    for (int i = 0; i < 2; i++) {
        defs[i].shape =
            test_shape((carom_ShapeDef){.kind = sizes[i].y > 0 ? CAROM_BOX : CAROM_CIRCLE,
                                        .radius = sizes[i].x,
                                        .size = sizes[i]});
        test_add(world, defs[i]);
        carom_shape_release(defs[i].shape);
    }
    return world;
}

// Steps, and spells the crossings: '+' for entering and '-' for leaving.
static void expect_step(carom_World *world, double seconds, const char *wanted) {
    if (!carom_step_is_under_way(world)) {
        assert_true(carom_step_begin(world, seconds, NULL));
    }
    assert_int_equal(carom_step_until(world, (carom_Until){.time = seconds}, NULL), CAROM_AT_END);
    const carom_Crossings crossings = carom_crossings(world);
    assert_int_equal(crossings.count, strlen(wanted));
    for (size_t i = 0; i < crossings.count; i++) {
        assert_int_equal(crossings.items[i].entered ? '+' : '-', wanted[i]);
    }
}

static const Vec2 round_and_square[] = {{10, 0}, {20, 20}};

TEST(nothing_is_too_fast_for_a_thin_sensor) {
    static const double speeds[] = {1, 1e3, 1e6, 1e9};
    for (size_t i = 0; i < 2 * COUNT_OF(speeds); i++) {
        const double speed = speeds[i / 2];
        carom_World *world = open_pair(CAROM_WALLS, (Vec2){0.01, 200}, round_and_square[i % 2],
                                       (Motion){.position = {100, 500}, .velocity.x = speed});
        expect_step(world, 800 / speed, "+-");
        assert_near(carom_crossings(world).items[0].time * speed, 389.995, 1e-8);
        assert_near(carom_crossings(world).items[1].time * speed, 410.005, 1e-8);
        assert_int_equal(carom_impacts(world).count, 0);
        carom_world_destroy(world);
    }
}

TEST(every_lap_of_a_wrapped_arena_crosses) {
    carom_World *world = open_pair(CAROM_WRAP, (Vec2){5, 0}, (Vec2){10, 0},
                                   (Motion){.position = {0, 500}, .velocity.x = 1e6});
    assert_true(carom_step(world, 1, NULL));
    const carom_Crossings crossings = carom_crossings(world);
    assert_int_equal(crossings.count, 2000);
    assert_near(crossings.items[1999].time * 1e6, 999515, 1e-6);
    carom_world_destroy(world);
}

TEST(sliding_along_the_edge_does_not_chatter) {
    for (int i = 0; i < 4; i++) {
        const double depth = i < 2 ? 0 : 1e-8;
        carom_World *world = open_pair(CAROM_WALLS, (Vec2){400, 100}, round_and_square[i % 2],
                                       (Motion){.position = {100, 440 + depth}, .velocity.x = 700});
        size_t count = 0;
        for (int tick = 0; tick < 60; tick++) {
            assert_true(carom_step(world, 1.0 / 60, NULL));
            count += carom_crossings(world).count;
        }
        assert_int_equal(count, depth > 0 ? 2 : 0);
        carom_world_destroy(world);
    }
}

TEST(a_spinning_stick_crosses_with_each_end_and_an_absurd_spin_ends) {
    Motion motion = {.position = {500, 440}, .spin = 360};
    carom_World *world = open_pair(CAROM_WALLS, (Vec2){400, 100}, (Vec2){40, 1}, motion);
    expect_step(world, 2, "+-+-+-+-");
    motion.spin = 1e12;
    rig_set_motion(&(Rig){.world = world}, BALL, motion);
    assert_true(carom_step(world, 1, NULL));
    assert_in_range(carom_crossings(world).count, 1000, 10001);
    carom_world_destroy(world);
}

static carom_World *open_with_ball_inside(carom_Resolver resolver) {
    carom_World *world =
        open_pair(CAROM_WALLS, (Vec2){50, 50}, (Vec2){10, 0}, (Motion){.position = {500, 500}});
    test_set_options(world, (carom_Options){.resolver = resolver});
    expect_step(world, 1, "+");
    assert_near(carom_crossings(world).items[0].time, resolver == CAROM_EXACT ? 0 : 1, 0);
    expect_step(world, 1, "");
    return world;
}

TEST(a_change_crosses_at_its_instant) {
    for (int i = 0; i < 3 * 4; i++) {
        const carom_Resolver resolver = (carom_Resolver)(i / 4);
        carom_World *world = open_with_ball_inside(resolver);
        const carom_Body before = test_body(world, i % 4 ? BALL : SENSOR);
        carom_Body changes[] = {before, before, before, before};
        changes[0].response = CAROM_BOUNCE;
        changes[1].response = CAROM_SENSOR;
        changes[2].motion.position.x = 100;
        changes[3].type = CAROM_STATIC;
        for (int back = 0; back < 2; back++) {
            test_step_to(world, 1, 0.25);
            test_set(world, back ? before : changes[i % 4]);
            expect_step(world, 1, back ? "+" : "-");
            const carom_Crossing crossing = carom_crossings(world).items[0];
            assert_near(crossing.time, resolver == CAROM_EXACT ? 0.25 : 1, 0);
            assert_true(crossing.sensor == SENSOR && crossing.body == BALL);
        }
        carom_world_destroy(world);
    }
}

TEST(a_removed_body_does_not_leave_and_its_id_starts_afresh) {
    carom_World *world = open_with_ball_inside(CAROM_EXACT);
    const carom_Body ball = test_body(world, BALL);
    assert_true(carom_body_remove(world, BALL, NULL));
    test_add(world, ball);
    expect_step(world, 1, "+");
    assert_true(carom_body_remove(world, SENSOR, NULL));
    expect_step(world, 1, "");
    carom_world_destroy(world);
}

TEST(queries_find_sensors_only_if_asked) {
    carom_World *world =
        open_pair(CAROM_WALLS, (Vec2){50, 0}, (Vec2){10, 0}, (Motion){.position = {800, 500}});
    for (int asked = 0; asked < 2; asked++) {
        const carom_Probe probe = {.position = {440, 500}, .find_sensors = asked};
        carom_Hits hits;
        assert_true(carom_overlap(world, &probe, 20, &hits, NULL));
        assert_int_equal(hits.count, asked);
        assert_true(carom_cast(world, &probe, (Vec2){500, 0}, &hits, NULL));
        assert_int_equal(hits.items[0].id, asked ? SENSOR : BALL);
    }
    carom_world_destroy(world);
}

// ---- Random worlds

// Sensors of every shape, of which half move and spin, and one has a filter.
static void add_sensors(carom_World *world, int seed) {
    Random random = {(uint64_t)seed};
    for (int i = 0; i < SENSORS; i++) {
        const bool moves = i >= SENSORS / 2;
        carom_Body sensor = {.id = (carom_Id)(FIRST_SENSOR + i),
                             .type = moves ? CAROM_DYNAMIC : CAROM_STATIC,
                             .response = CAROM_SENSOR,
                             .filter.ignores = i == 0 ? 2 : 0};
        sensor.shape = test_random_shape((TestShape)(i % TEST_SHAPES), 50, &random);
        sensor.motion.position = vec2_add((Vec2){50, 50}, random_point(&random, (Vec2){300, 200}));
        sensor.motion.angle = random_between(&random, 0, 360);
        if (moves) {
            sensor.motion.velocity = random_vector(&random, 0, 900);
            sensor.motion.spin = random_between(&random, -700, 700);
        }
        test_add(world, sensor);
        carom_shape_release(sensor.shape);
    }
}

static carom_World *open_busy(int seed, carom_Options options) {
    carom_World *world = rig_busy(seed).world;
    add_sensors(world, seed);
    test_set_options(world, options);
    return world;
}

static double gap_of(const carom_World *world, const carom_Body *sensor, const carom_Body *body) {
    const Arena arena = arena_of(world);
    Mover near = {body->shape, body->motion};
    near.motion.position =
        arena_nearest_image(&arena, body->motion.position, sensor->motion.position);
    const double apart = vec2_distance(near.motion.position, sensor->motion.position) -
                         sensor->shape.radius - body->shape.radius;
    return apart > 1 ? apart : oracle_gap(&(Mover){sensor->shape, sensor->motion}, &near);
}

// Who is inside what, going by the crossings alone.
typedef struct Ledger {
    bool inside[SENSORS][IDS];
    size_t read; // of this tick's crossings
    size_t total;
} Ledger;

// With `exact`, the world must stand at the instant of those that are new.
static void read_crossings(Ledger *ledger, const carom_World *world, bool exact) {
    const carom_Crossings crossings = carom_crossings(world);
    for (; ledger->read < crossings.count; ledger->read++, ledger->total++) {
        const carom_Crossing *crossing = &crossings.items[ledger->read];
        bool *inside = &ledger->inside[crossing->sensor - FIRST_SENSOR][crossing->body];
        assert_int_not_equal(crossing->entered, *inside);
        *inside = crossing->entered;
        if (exact && crossing->time > 0) {
            const carom_Body sensor = test_body(world, crossing->sensor);
            const carom_Body body = test_body(world, crossing->body);
            assert_near(carom_step_time(world), crossing->time, 0);
            assert_near(gap_of(world, &sensor, &body), 0, NEAR);
        }
    }
}

static void check_ledger(const Ledger *ledger, const carom_World *world) {
    const TestBodies bodies = test_bodies(world);
    for (carom_Id i = 0; i < SENSORS; i++) {
        const carom_Body sensor = test_body(world, FIRST_SENSOR + i);
        ARRAY_EACH (const carom_Body, body, &bodies) {
            const bool sensed = body->type == CAROM_DYNAMIC && body->response != CAROM_SENSOR &&
                                oracle_filters_meet(sensor.filter, body->filter);
            const double gap = sensed ? gap_of(world, &sensor, body) : INFINITY;
            assert_at_most(ledger->inside[i][body->id] ? gap : -gap, NEAR);
        }
    }
    free(bodies.items);
}

// Stops at every crossing and impact, and every so often in between.
static void run_checked(Ledger *ledger, carom_World *world, double seconds) {
    const bool exact = carom_world_options(world).resolver == CAROM_EXACT;
    assert_true(carom_step_begin(world, seconds, NULL));
    ledger->read = 0;
    for (carom_Until until = {.time = 0.004, .impact = true}; carom_step_is_under_way(world);) {
        const carom_Stop stop = carom_step_until(world, until, NULL);
        assert_int_not_equal(stop, CAROM_FAILED);
        read_crossings(ledger, world, exact);
        if (stop == CAROM_AT_END || (exact && stop == CAROM_AT_TIME)) {
            check_ledger(ledger, world);
        }
        until.time += stop == CAROM_AT_TIME ? 0.004 : 0;
    }
}

TEST(crossings_agree_with_the_oracle) {
    static const int rates[] = {1, 7, 60, 240};
    for (int seed = 0; seed < SEEDS + 4; seed++) {
        const int resolver = seed < SEEDS ? CAROM_EXACT : CAROM_REWIND + seed / 2 % 2;
        const int hz = seed < SEEDS ? rates[seed / 2 % 4] : 60;
        carom_World *world = open_busy(seed, (carom_Options){.resolver = (carom_Resolver)resolver});
        Ledger ledger = {0};
        for (int tick = 0; tick < hz; tick++) {
            run_checked(&ledger, world, 1.0 / hz);
        }
        assert_at_least((double)ledger.total, 100);
        carom_world_destroy(world);
    }
}

TEST(sensors_change_no_bit_of_any_other_body) {
    for (int seed = 0; seed < SEEDS; seed++) {
        Rig plain = rig_busy(seed);
        Rig sensed = {.world = open_busy(seed, (carom_Options){0})};
        rig_run(&plain, 1 + seed % 5, 3);
        rig_run(&sensed, 1 + seed % 5, 3);
        for (carom_Id i = 0; i < SENSORS; i++) {
            assert_true(carom_body_remove(sensed.world, FIRST_SENSOR + i, NULL));
        }
        assert_int_equal(carom_world_hash(sensed.world), carom_world_hash(plain.world));
        rig_close(&plain);
        rig_close(&sensed);
    }
}

static void assert_same_crossings(const carom_World *a, const carom_World *b) {
    const carom_Crossings ours = carom_crossings(a);
    const carom_Crossings theirs = carom_crossings(b);
    assert_int_equal(ours.count, theirs.count);
    for (size_t i = 0; i < ours.count; i++) {
        assert_near(ours.items[i].time, theirs.items[i].time, 0);
        assert_int_equal(ours.items[i].sensor, theirs.items[i].sensor);
        assert_int_equal(ours.items[i].body, theirs.items[i].body);
        assert_int_equal(ours.items[i].entered, theirs.items[i].entered);
    }
}

// At each stop it goes on with a copy, under another broad phase, in which a body came and went.
static void run_in_copies(carom_World **world, double seconds, Random *random) {
    assert_true(carom_step_begin(*world, seconds, NULL));
    for (;;) {
        carom_Until until = {.time = carom_step_time(*world) + random_between(random, 0, 0.05)};
        until.impact = random_chance(random, 0.7);
        until.work = random_chance(random, 0.3) ? 1 + random_below(random, 5000) : 0;
        if (carom_step_until(*world, until, NULL) == CAROM_AT_END) {
            return;
        }
        carom_World *copy = test_copy(*world);
        carom_world_destroy(*world);
        *world = copy;
        test_set_options(copy,
                         (carom_Options){.broad = carom_broad_method(random_below(random, 6))});
        assert_true(carom_body_remove(copy, test_add(copy, (carom_Body){.shape.radius = 1}), NULL));
    }
}

TEST(stops_copies_and_broad_phases_change_no_crossing) {
    for (int seed = 0; seed < SEEDS; seed++) {
        Random random = {(uint64_t)seed};
        carom_World *whole = open_busy(seed, (carom_Options){0});
        carom_World *parts = test_copy(whole);
        for (int tick = 0; tick < 2; tick++) {
            assert_true(carom_step(whole, 0.25, NULL));
            run_in_copies(&parts, 0.25, &random);
            assert_same_crossings(whole, parts);
        }
        carom_world_destroy(whole);
        carom_world_destroy(parts);
    }
}

// Refuses the request that brings the count to 0.
static void *resize_but_once(void *countdown, void *block, size_t size) {
    if (!size) {
        free(block);
        return NULL;
    }
    return --*(int *)countdown == 0 ? NULL : realloc(block, size);
}

TEST(no_crossing_is_lost_when_memory_runs_out) {
    bool failed = true;
    for (int refused = 1; failed; refused++) {
        int countdown = 0;
        carom_World *world = must(carom_world_create(
            &(carom_WorldDef){.size = {400, 300}, .allocator = {resize_but_once, &countdown}},
            NULL));
        for (int i = 1; i < 40; i++) {
            const Motion motion = {.position = {10.0 * i, 150}, .velocity.y = 20.0 * i};
            test_add(world, (carom_Body){.shape.radius = 4, .motion = motion});
        }
        add_sensors(world, 1);
        countdown = refused;
        failed = !carom_step(world, 0.5, NULL);
        countdown = 0;
        Ledger ledger = {0};
        read_crossings(&ledger, world, false);
        run_checked(&ledger, world, 0.01);
        carom_world_destroy(world);
    }
}

RUN_TESTS(CASE(nothing_is_too_fast_for_a_thin_sensor), CASE(every_lap_of_a_wrapped_arena_crosses),
          CASE(sliding_along_the_edge_does_not_chatter),
          CASE(a_spinning_stick_crosses_with_each_end_and_an_absurd_spin_ends),
          CASE(a_change_crosses_at_its_instant),
          CASE(a_removed_body_does_not_leave_and_its_id_starts_afresh),
          CASE(queries_find_sensors_only_if_asked), CASE(crossings_agree_with_the_oracle),
          CASE(sensors_change_no_bit_of_any_other_body),
          CASE(stops_copies_and_broad_phases_change_no_crossing),
          CASE(no_crossing_is_lost_when_memory_runs_out))
