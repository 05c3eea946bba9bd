// Scenery costs nothing until something comes near it, and changes no result by being kept apart.

#include "base/hash.h"
#include "base/random.h"
#include "support/rig.h"

#define TICK (1.0 / 60)

enum { RESOLVERS = 3 };

static void own_find_pairs(carom_Broad *broad) {
    const carom_Aabbs boxes = carom_broad_boxes(broad);
    bool going = true;
    for (uint32_t a = 0; a < boxes.count; a++) {
        for (uint32_t b = a + 1; going && b < boxes.count; b++) {
            going = carom_broad_check(broad, (carom_Pair){a, b}, boxes.items[a], boxes.items[b]);
        }
    }
}

// The built-in methods, and then a user's.
static const carom_BroadMethod *method_at(size_t index) {
    static const carom_BroadMethod own = {.name = "own", .find_pairs = own_find_pairs};
    if (carom_broad_method(index)) {
        return carom_broad_method(index);
    }
    return carom_broad_method(index - 1) ? &own : NULL;
}

// Each method under each resolver; no method after the last.
static carom_Options options_at(size_t index) {
    return (carom_Options){.broad = method_at(index / RESOLVERS),
                           .resolver = (carom_Resolver)(index % RESOLVERS)};
}

static carom_Body peg_at(double x, double y) {
    return (carom_Body){.type = CAROM_STATIC, .shape.radius = 2, .motion.position = {x, y}};
}

static carom_Stats step(carom_World *world) {
    assert_true(carom_step(world, TICK, NULL));
    return carom_world_stats(world);
}

// ---- Cost

// 100 balls among pegs in one corner, and a field of pegs far from them.
static Rig level_with(int distant) {
    Rig rig = rig_open("arena w=9000 h=9000\n");
    for (int i = 0; i < 100; i++) {
        const div_t at = div(i, 10);
        const Motion motion = {{20 + 20 * at.rem, 20 + 20 * at.quot}, {90, 30 + i}, 0, 0};
        test_add(rig.world, (carom_Body){.shape.radius = 4, .motion = motion});
        test_add(rig.world, peg_at(motion.position.x + 10, motion.position.y + 10));
    }
    for (int i = 0; i < distant; i++) {
        const div_t at = div(i, 200);
        test_add(rig.world, peg_at(5000 + 3 * at.rem, 5000 + 3 * at.quot));
    }
    return rig;
}

// The least `work` makes the tick stop as often as it can, so the stops count its work.
static carom_Stats total_of(carom_World *world, int ticks, uint64_t *stops) {
    carom_Stats total = {0};
    for (int tick = 0; tick < ticks; tick++) {
        assert_true(carom_step_begin(world, TICK, NULL));
        while (carom_step_until(world, (carom_Until){.time = TICK, .work = 1}, NULL) ==
               CAROM_OUT_OF_WORK) {
            ++*stops;
        }
        total.checks += carom_world_stats(world).checks;
        total.pairs += carom_world_stats(world).pairs;
    }
    return total;
}

TEST(distant_scenery_adds_no_pairs_and_only_a_few_levels_of_checks) {
    Rig rigs[2] = {level_with(0), level_with(30000)};
    for (size_t i = 0; options_at(i).broad; i++) {
        carom_Stats totals[2];
        uint64_t stops[2] = {0, 0};
        for (int side = 0; side < 2; side++) {
            test_set_options(rigs[side].world, options_at(i));
            totals[side] = total_of(rigs[side].world, 3, &stops[side]);
        }
        assert_true(totals[0].pairs > 0);
        assert_int_equal(totals[1].pairs, totals[0].pairs);
        assert_int_equal(stops[1], stops[0]);
        assert_true(totals[1].checks < 3 * totals[0].checks);
    }
    rig_close(&rigs[0]);
    rig_close(&rigs[1]);
}

static size_t count_active(carom_World *world) {
    carom_Aabbs boxes;
    assert_true(carom_world_active_boxes(world, TICK, &boxes, NULL));
    return boxes.count;
}

// To change what a body stops takes it out of the scenery, even if it is changed straight back.
static void unsettle_body(carom_World *world, carom_Id id) {
    const carom_Body body = test_body(world, id);
    carom_Body other = body;
    other.filter.groups ^= 1U << 31U;
    test_set(world, other);
    test_set(world, body);
}

TEST(a_few_changes_leave_the_rest_of_a_level_alone_until_they_have_cost_as_much) {
    Rig rig = level_with(2000);
    step(rig.world);
    assert_int_equal(count_active(rig.world), 100);
    for (carom_Id id = 300; id < 400; id++) {
        unsettle_body(rig.world, id);
        assert_true(carom_body_remove(rig.world, id + 100, NULL));
    }
    step(rig.world);
    assert_int_equal(count_active(rig.world), 200);
    rig_run(&rig, 60, 20);
    assert_int_equal(count_active(rig.world), 100);
    rig_close(&rig);
}

// ---- Crowds

// Over 2,000,000 pairs of boxes overlap.
static void check_crowd(carom_Body body, carom_Edges edges, size_t first, size_t stride) {
    carom_World *world =
        carom_world_create(&(carom_WorldDef){.size = {4000, 4000}, .edges = edges}, NULL);
    test_add(world, (carom_Body){.shape.radius = 5, .motion = {{3000, 3000}, {60, 0}, 0, 0}});
    for (int i = 0; i < 2100; i++) {
        body.motion.position = (Vec2){600, 600 + 0.01 * i};
        test_add(world, body);
    }
    for (size_t i = first; options_at(i).broad; i += stride) {
        test_set_options(world, options_at(i));
        assert_int_equal(step(world).pairs, 0);
    }
    carom_world_destroy(world);
}

TEST(fixed_bodies_are_no_crowd) {
    const Shape wall = test_shape((carom_ShapeDef){.kind = CAROM_BOX, .size = {1000, 1}});
    const carom_Body body = {.type = CAROM_STATIC, .shape = wall, .motion.angle = 45};
    check_crowd(body, CAROM_WALLS, 0, 1);
    check_crowd(body, CAROM_WRAP, 0, 1);
    carom_shape_release(wall);
}

// These cost a check for each pair, so not every method is tried under every resolver.
TEST(nor_are_bodies_that_filter_each_other_out_or_sensors) {
    check_crowd((carom_Body){.shape.radius = 50, .filter = {1, 1}}, CAROM_WALLS, 0, RESOLVERS);
    check_crowd((carom_Body){.shape.radius = 50, .response = CAROM_SENSOR}, CAROM_WRAP, 1, 16);
}

TEST(nor_is_scenery_that_has_not_settled) {
    Rig rig = level_with(0);
    test_step_to(rig.world, TICK, TICK / 2);
    for (int i = 0; i < 2100; i++) {
        test_add(rig.world, peg_at(5000, 5000));
    }
    assert_int_equal(carom_step_until(rig.world, (carom_Until){.time = TICK}, NULL), CAROM_AT_END);
    assert_in_range(carom_world_stats(rig.world).pairs, 0, 100);
    rig_close(&rig);
}

TEST(but_moving_bodies_in_a_heap_of_scenery_are) {
    Rig rig = rig_open("arena w=9000 h=9000\n");
    for (int i = 0; i < 1500; i++) {
        test_add(rig.world,
                 (carom_Body){.shape.radius = 1, .motion.position = {100 + 3 * i, 4500}});
        test_add(rig.world, (carom_Body){.type = CAROM_STATIC,
                                         .shape.radius = 4500,
                                         .motion.position = {4500, 4500}});
    }
    carom_Error error;
    assert_false(carom_step(rig.world, TICK, &error));
    assert_int_equal(error.code, CAROM_ERROR_CROWDED);
    rig_close(&rig);
}

// ---- Results

static carom_Body random_body(Random *random) {
    static const carom_Response responses[] = {CAROM_BOUNCE, CAROM_BOUNCE, CAROM_BOUNCE,
                                               CAROM_VANISH, CAROM_SENSOR};
    carom_Body body = peg_at(random_between(random, 3, 497), random_between(random, 3, 497));
    body.response = responses[random_below(random, COUNT_OF(responses))];
    body.filter = (carom_Filter){1, random_below(random, 8) == 0};
    if (random_below(random, 6) == 0) {
        body.type = CAROM_DYNAMIC;
        body.motion.velocity =
            (Vec2){random_between(random, -900, 900), random_between(random, -900, 900)};
    }
    return body;
}

// Adds, removes, moves or retypes a body, alike in both worlds.
static void meddle(carom_World *const worlds[2], Random *random) {
    carom_Body body = random_body(random);
    const carom_Id id = 1 + (carom_Id)random_below(random, 700);
    const bool exists = carom_body_next(worlds[0], id - 1) == id;
    const bool removes = random_below(random, 3) == 0;
    body.id = id;
    if (exists && random_below(random, 2)) {
        body.motion.position = test_body(worlds[0], id).motion.position;
    }
    for (int side = 0; side < 2; side++) {
        if (!exists) {
            test_add(worlds[side], body);
        } else if (removes) {
            assert_true(carom_body_remove(worlds[side], id, NULL));
        } else {
            test_set(worlds[side], body);
        }
    }
}

static void unsettle(carom_World *world) {
    for (carom_Id id = carom_body_next(world, 0); id; id = carom_body_next(world, id)) {
        if (test_body(world, id).type == CAROM_STATIC) {
            unsettle_body(world, id);
        }
    }
    assert_int_equal(count_active(world), carom_body_count(world));
}

static void assert_same_news(carom_World *const worlds[2], Random *random) {
    const carom_Probe probe = {
        .shape.radius = 40, .position = random_body(random).motion.position, .find_sensors = true};
    uint64_t sums[2] = {0, 0};
    for (int side = 0; side < 2; side++) {
        const carom_Impacts impacts = carom_impacts(worlds[side]);
        const carom_Crossings crossings = carom_crossings(worlds[side]);
        carom_Hits hits;
        uint64_t sum = carom_world_hash(worlds[side]);
        assert_true(carom_overlap(worlds[side], &probe, 0, &hits, NULL));
        ARRAY_EACH (const carom_Hit, hit, &hits) {
            sum = hash_integer(sum, hit->id);
        }
        ARRAY_EACH (const carom_Impact, impact, &impacts) {
            sum = hash_real(hash_integer(hash_integer(sum, impact->a), impact->b), impact->time);
        }
        ARRAY_EACH (const carom_Crossing, crossing, &crossings) {
            sum = hash_real(hash_integer(sum, crossing->body), crossing->time);
        }
        sums[side] = sum;
    }
    assert_int_equal(sums[0], sums[1]);
}

static void replace_by_copy(carom_World **world, carom_World **spare, carom_Options options) {
    carom_World *old = *world;
    assert_true(carom_world_copy(spare, old, NULL));
    test_set_options(*spare, options);
    *world = *spare;
    *spare = old;
}

// The second world keeps all its bodies in the broad phase.
static void run_beside_no_scenery(carom_Options options, uint64_t seed) {
    Random random = {seed};
    const carom_WorldDef def = {.size = {500, 500}, .edges = seed % 2 ? CAROM_WRAP : CAROM_WALLS};
    carom_World *worlds[2] = {carom_world_create(&def, NULL), carom_world_create(&def, NULL)};
    carom_World *spare = NULL;
    test_set_options(worlds[0], options);
    test_set_options(worlds[1], (carom_Options){.resolver = options.resolver});
    for (int tick = 0; tick < 12; tick++) {
        for (int i = 0; i < (tick ? 10 : 900); i++) {
            meddle(worlds, &random);
        }
        assert_true(carom_step_begin(worlds[0], TICK, NULL));
        assert_true(carom_step_begin(worlds[1], TICK, NULL));
        unsettle(worlds[1]);
        for (int part = 1; part <= 2; part++) {
            const carom_Until until = {.time = TICK * part / 2};
            assert_true(carom_step_until(worlds[0], until, NULL));
            assert_true(carom_step_until(worlds[1], until, NULL));
            assert_same_news(worlds, &random);
            for (int i = 0; i < tick % 4; i++) {
                meddle(worlds, &random);
            }
            if (tick % 3 == part) {
                replace_by_copy(&worlds[0], &spare, options);
            }
        }
    }
    assert_true(2 * count_active(worlds[0]) < count_active(worlds[1]));
    assert_same_bodies(worlds[0], worlds[1]);
    carom_world_destroy(worlds[0]);
    carom_world_destroy(worlds[1]);
    carom_world_destroy(spare);
}

TEST(scenery_changes_no_result_however_it_is_changed_or_copied) {
    for (size_t i = 0; options_at(i).broad; i++) {
        run_beside_no_scenery(options_at(i), i);
    }
}

TEST(a_body_that_turns_to_scenery_leaves_a_fixed_sensor_when_a_classic_tick_ends) {
    Rig rig = rig_open("arena w=99 h=99 version=2\ncircle x=50 y=50 r=2\n"
                       "circle x=50 y=50 r=9 mass=fixed response=sensor\n");
    test_set_options(rig.world, (carom_Options){.resolver = CAROM_DISCRETE});
    step(rig.world);
    carom_Body body = peg_at(50, 50);
    body.id = 1;
    test_set(rig.world, body);
    step(rig.world);
    assert_int_equal(carom_crossings(rig.world).count, 1);
    assert_near(carom_crossings(rig.world).items[0].time, TICK, 0);
    rig_close(&rig);
}

// ---- A search that stands for a tick's

TEST(a_search_for_a_world_finds_the_candidates_that_its_tick_starts_with) {
    for (size_t i = 0; method_at(i); i++) {
        Rig rig = level_with(0);
        step(rig.world);
        test_add(rig.world, peg_at(30, 30));
        carom_Broad *broad = carom_broad_create(method_at(i), NULL, NULL);
        carom_SearchDef def = {.world = rig.world};
        carom_Search search;
        for (carom_Id id = 2; id < 60; id += 3) {
            assert_true(carom_body_remove(rig.world, id, NULL));
        }
        assert_false(carom_broad_search(broad, &def, &search, NULL));
        assert_true(carom_world_active_boxes(rig.world, 0.1, &def.boxes, NULL));
        assert_true(carom_broad_search(broad, &def, &search, NULL));
        assert_true(search.scenery.count > 0);
        ARRAY_EACH (const carom_Pair, pair, &search.pairs) {
            assert_true(pair->b < search.boxes.count + search.scenery.count);
        }
        assert_true(carom_step_begin(rig.world, 0.1, NULL));
        assert_true(
            carom_step_until(rig.world, (carom_Until){.time = CAROM_TICK_START, .work = 1}, NULL));
        assert_int_equal(search.pairs.count, carom_world_stats(rig.world).pairs);
        carom_broad_destroy(broad);
        rig_close(&rig);
    }
}

RUN_TESTS(CASE(distant_scenery_adds_no_pairs_and_only_a_few_levels_of_checks),
          CASE(a_few_changes_leave_the_rest_of_a_level_alone_until_they_have_cost_as_much),
          CASE(fixed_bodies_are_no_crowd),
          CASE(nor_are_bodies_that_filter_each_other_out_or_sensors),
          CASE(nor_is_scenery_that_has_not_settled),
          CASE(but_moving_bodies_in_a_heap_of_scenery_are),
          CASE(scenery_changes_no_result_however_it_is_changed_or_copied),
          CASE(a_body_that_turns_to_scenery_leaves_a_fixed_sensor_when_a_classic_tick_ends),
          CASE(a_search_for_a_world_finds_the_candidates_that_its_tick_starts_with))
