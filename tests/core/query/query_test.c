// Overlaps and casts, against trying every body in every periodic image.

#include "support/oracle.h"
#include "support/rig.h"
#include "support/shapes.h"
#include "system/world_arena.h"

enum { PROBES = 12, SAMPLES = 12 };

#define TOLERANCE 2e-4 // px

typedef struct Question {
    carom_World *world;
    Arena arena;
    TestBodies bodies;
    carom_Probe probe;
} Question;

static Mover probe_at(const Question *question, Vec2 offset) {
    const carom_Probe *probe = &question->probe;
    return (Mover){probe->shape,
                   {.position = vec2_add(probe->position, offset), .angle = probe->angle}};
}

static bool sees(const carom_Probe *probe, const carom_Body *body) {
    return body->id != probe->skip && oracle_filters_meet(probe->filter, body->filter) &&
           !(body->type == CAROM_STATIC ? probe->skip_static : probe->skip_dynamic);
}

static bool sees_walls(const Question *question) {
    return question->arena.edges == CAROM_WALLS && !question->probe.skip_walls;
}

// Those within `reach` arenas of the one that is nearest to the probe.
static ImageRange images_within(const Question *question, int reach) {
    const int8_t last = (int8_t)(question->arena.edges == CAROM_WRAP ? reach : 0);
    return (ImageRange){{(int8_t)-last, (int8_t)-last}, {last, last}};
}

static Mover image_of(const Question *question, const carom_Body *body, PeriodicImage image,
                      Vec2 near) {
    const Vec2 nearest = arena_nearest_image(&question->arena, body->motion.position, near);
    const Vec2 position = vec2_add(nearest, arena_offset(&question->arena, image));
    return (Mover){body->shape, {.position = position, .angle = body->motion.angle}};
}

// Exact up to 100 px, and infinite for what the probe does not see.
static double gap_to(const Question *question, const carom_Body *body, const Mover *probe) {
    double gap = INFINITY;
    IMAGES_EACH (image, images_within(question, 1)) {
        const Mover other = image_of(question, body, image, probe->motion.position);
        const double apart = vec2_distance(other.motion.position, probe->motion.position);
        if (sees(&question->probe, body) &&
            apart < other.shape.radius + probe->shape.radius + 100) {
            gap = fmin(gap, oracle_gap(&other, probe));
        }
    }
    return gap;
}

static double wall_gap(const Question *question, const Mover *probe) {
    return sees_walls(question) ? oracle_wall_gap(question->arena.size, probe) : INFINITY;
}

static double gap_to_id(const Question *question, carom_Id id, const Mover *probe) {
    if (!id) {
        return wall_gap(question, probe);
    }
    const carom_Body body = test_body(question->world, id);
    return gap_to(question, &body, probe);
}

// The point lies on the probe and on what it hit, give or take `slack`.
static void check_contact(const Question *question, const carom_Hit *hit, const Mover *probe,
                          double slack) {
    const Mover point = {.motion.position = hit->point};
    assert_at_most(oracle_gap(probe, &point), slack + TOLERANCE);
    assert_at_most(gap_to_id(question, hit->id, &point), slack + TOLERANCE);
    assert_near(vec2_length(hit->normal), 1, 1e-12);
}

static void check_overlap_hit(const Question *question, const carom_Hit *hit, double margin) {
    Mover probe = probe_at(question, (Vec2){0, 0});
    const double gap = gap_to_id(question, hit->id, &probe);
    assert_at_most(hit->distance, margin);
    assert_true(isfinite(gap));
    if (gap <= 0) {
        assert_at_most(hit->distance, TOLERANCE);
        // Moving by the depth along the normal frees it. Another image may then be in the way.
        probe = probe_at(question, vec2_scale(hit->normal, -hit->distance));
        if (hit->id && question->arena.edges == CAROM_WALLS) {
            assert_at_least(gap_to_id(question, hit->id, &probe), -TOLERANCE);
        }
    } else {
        assert_near(hit->distance, gap, TOLERANCE);
        check_contact(question, hit, &probe, gap);
        probe = probe_at(question, vec2_scale(hit->normal, -gap));
        assert_near(gap_to_id(question, hit->id, &probe), 0, TOLERANCE);
    }
}

static size_t check_overlap(const Question *question, Random *random) {
    const double margin = random_chance(random, 0.5) ? 0 : random_between(random, 0, 30);
    const Mover probe = probe_at(question, (Vec2){0, 0});
    carom_Hits hits;
    assert_true(carom_overlap(question->world, &question->probe, margin, &hits, NULL));
    size_t next = 0;
    for (size_t i = 0; i <= question->bodies.count; i++) {
        const carom_Id id = i ? question->bodies.items[i - 1].id : 0;
        if (next < hits.count && hits.items[next].id == id) {
            check_overlap_hit(question, &hits.items[next++], margin);
        } else {
            assert_at_least(gap_to_id(question, id, &probe), margin - 1e-9);
        }
    }
    assert_int_equal(next, hits.count);
    return hits.count;
}

// The share of the path before a wall, from the probe's bounding box.
static double share_to_walls(const Question *question, const Mover *probe) {
    const Rect box = carom_mover_box(probe, 0);
    const Vec2 path = probe->motion.velocity;
    const Vec2 size = question->arena.size;
    const Vec2 room = {path.x > 0 ? size.x - box.max.x : box.min.x,
                       path.y > 0 ? size.y - box.max.y : box.min.y};
    return fmin(path.x != 0 ? fmax(room.x, 0) / fabs(path.x) : INFINITY,
                path.y != 0 ? fmax(room.y, 0) / fabs(path.y) : INFINITY);
}

static double share_to_first_hit(const Question *question, Vec2 path) {
    Mover probe = probe_at(question, (Vec2){0, 0});
    probe.motion.velocity = path;
    probe.shape.radius = fmax(probe.shape.radius, 1e-9);
    double share = sees_walls(question) ? share_to_walls(question, &probe) : INFINITY;
    ARRAY_EACH (const carom_Body, body, &question->bodies) {
        IMAGES_EACH (image, images_within(question, 5)) {
            const Mover other = image_of(question, body, image, probe.motion.position);
            if (sees(&question->probe, body)) {
                share = fmin(share, carom_mover_toi(&other, &probe, 1));
            }
        }
    }
    return share;
}

static double least_gap(const Question *question, Vec2 offset) {
    const Mover probe = probe_at(question, offset);
    double gap = wall_gap(question, &probe);
    ARRAY_EACH (const carom_Body, body, &question->bodies) {
        gap = fmin(gap, gap_to(question, body, &probe));
    }
    return gap;
}

static bool starts_in_a_compound(const Question *question) {
    const Mover probe = probe_at(question, (Vec2){0, 0});
    bool inside = false;
    ARRAY_EACH (const carom_Body, body, &question->bodies) {
        inside |= body->shape.compound && gap_to(question, body, &probe) < 0;
    }
    return inside;
}

static size_t check_cast(const Question *question, Random *random) {
    Vec2 path = random_vector(random, 0, random_chance(random, 0.5) ? 60 : 1200);
    path.x = random_chance(random, 0.1) ? 0 : path.x;
    carom_Hits hits;
    assert_true(carom_cast(question->world, &question->probe, path, &hits, NULL));
    const double share = share_to_first_hit(question, path);
    // From inside, it passes through buried edges that a pair on its own would hit.
    const bool inside = starts_in_a_compound(question);
    assert_true(inside || hits.count == (share <= 1));
    const double reached = hits.count ? hits.items[0].distance / vec2_length(path) : 1;
    const Vec2 travel = vec2_scale(path, inside ? reached : fmin(share, 1));
    const bool starts_clear = least_gap(question, (Vec2){0, 0}) > 0;
    for (int i = 1; starts_clear && i <= SAMPLES; i++) {
        assert_at_least(least_gap(question, vec2_scale(travel, (double)i / SAMPLES)), -TOLERANCE);
    }
    ARRAY_EACH (const carom_Hit, hit, &hits) {
        const Mover probe = probe_at(question, travel);
        assert_near(hit->distance, vec2_length(travel), TOLERANCE);
        assert_true(vec2_dot(hit->normal, path) < 0);
        assert_at_most(gap_to_id(question, hit->id, &probe), TOLERANCE);
        if (starts_clear) {
            check_contact(question, hit, &probe, 0);
        }
    }
    return hits.count;
}

// Often at an edge or a corner, and in a wrapped arena sometimes whole arenas away.
static Vec2 random_place(const Arena *arena, Random *random) {
    Vec2 place = random_point(random, arena->size);
    place.x = random_chance(random, 0.3) ? random_between(random, -9, 9) : place.x;
    place.y = random_chance(random, 0.3) ? arena->size.y + random_between(random, -9, 9) : place.y;
    const bool far = arena->edges == CAROM_WRAP && random_chance(random, 0.2);
    return far ? vec2_add(place, arena_offset(arena, (PeriodicImage){3, -7})) : place;
}

static carom_Probe random_probe(const Arena *arena, Random *random) {
    carom_Probe probe = {.position = random_place(arena, random)};
    const uint32_t kind = random_below(random, TEST_SHAPES + 1);
    if (kind < TEST_SHAPES) {
        probe.shape = test_random_shape((TestShape)kind, random_between(random, 1, 40), random);
        probe.angle = random_between(random, -400, 400);
    }
    if (random_chance(random, 0.4)) {
        probe.filter.groups = random_below(random, 8);
        probe.filter.ignores = random_below(random, 8);
        probe.skip = random_below(random, 40);
        probe.skip_dynamic = random_chance(random, 0.3);
        probe.skip_static = random_chance(random, 0.3);
        probe.skip_walls = random_chance(random, 0.3);
    }
    return probe;
}

typedef size_t Check(const Question *question, Random *random);

static size_t ask(carom_World *world, Check *check, Random *random) {
    Question question = {.world = world, .arena = arena_of(world), .bodies = test_bodies(world)};
    size_t hits = 0;
    for (int i = 0; i < PROBES; i++) {
        question.probe = random_probe(&question.arena, random);
        hits += check(&question, random);
        carom_shape_release(question.probe.shape);
    }
    free(question.bodies.items);
    return hits;
}

// Each kind of edit is followed by queries, since any one of them could leave the index stale.
static void edit(carom_World *world, int kind, Random *random) {
    carom_Body body = test_body(world, carom_body_next(world, random_below(random, 35)));
    body.motion.position = random_point(random, arena_of(world).size);
    if (kind == 0) {
        test_set(world, body);
    } else if (kind == 1) {
        assert_true(carom_body_remove(world, body.id, NULL));
    } else {
        test_add(world, (carom_Body){.type = (carom_BodyType)(kind % 2),
                                     .shape.radius = 40,
                                     .motion.position = body.motion.position});
    }
}

// Asks before the first tick, between ticks, in mid-tick, after edits, and of a copy.
static size_t ask_throughout(Check *check) {
    size_t hits = 0;
    int seed = 0;
    for (; carom_broad_method((size_t)seed / 4); seed++) {
        Random random = {(uint64_t)seed};
        Rig rig = rig_busy(seed);
        const carom_Options options = {.broad = carom_broad_method((size_t)seed / 4),
                                       .resolver =
                                           seed % 4 < 2 ? CAROM_EXACT : (carom_Resolver)(seed % 3)};
        test_set_options(rig.world, options);
        hits += ask(rig.world, check, &random);
        rig_run(&rig, 5, 2);
        hits += ask(rig.world, check, &random);
        for (int round = 0; round < 4; round++) {
            test_step_to(rig.world, 0.4, 0.1);
            hits += ask(rig.world, check, &random);
            carom_step_until(rig.world, (carom_Until){.time = 0.25 + 0.15 * (seed / 2 % 2)}, NULL);
            hits += ask(rig.world, check, &random);
            edit(rig.world, round, &random);
            hits += ask(rig.world, check, &random);
        }
        Rig other = rig_busy(seed + 1);
        assert_true(carom_world_copy(&rig.world, other.world, NULL));
        hits += ask(rig.world, check, &random);
        rig_close(&other);
        rig_close(&rig);
    }
    return 4 * hits / (size_t)(seed ? seed : 1); // for each method
}

TEST(overlaps_agree_with_brute_force) {
    assert_true(ask_throughout(check_overlap) > 400);
}

TEST(casts_agree_with_brute_force) {
    assert_in_range(ask_throughout(check_cast), 300, 660);
}

static carom_Hits cast(const Rig *rig, carom_Probe probe, Vec2 path) {
    carom_Hits hits = {0};
    assert_true(carom_cast(rig->world, &probe, path, &hits, NULL));
    return hits;
}

TEST(a_ray_can_lap_a_wrapped_arena_many_times) {
    // It drifts down 0.05 px a lap, so it reaches the box only in its 901st.
    Rig rig = rig_open("arena w=100 h=100 edges=wrap\nbox x=50 y=60 w=10 h=10.01 mass=fixed\n");
    const carom_Hits hits = cast(&rig, (carom_Probe){.position = {0, 10}}, (Vec2){99000, 49.5});
    assert_int_equal(hits.count, 1);
    assert_near(hits.items[0].point.x, 90045, 1e-6);
    assert_near(hits.items[0].normal.x, -1, 0);
    rig_close(&rig);
}

TEST(a_cast_misses_what_it_is_leaving_and_hits_what_it_only_reaches) {
    Rig rig = rig_open("arena w=100 h=100\ncircle x=50 y=50 r=10\n");
    const carom_Probe inside = {.shape.radius = 2, .position = {58, 50}};
    assert_int_equal(cast(&rig, inside, (Vec2){20, 0}).count, 0);
    assert_int_equal(cast(&rig, inside, (Vec2){0, 0}).count, 0);
    assert_int_equal(cast(&rig, inside, (Vec2){-1, 0}).count, 1);
    assert_int_equal(cast(&rig, (carom_Probe){.position = {24, 50}}, (Vec2){16, 0}).count, 1);
    rig_close(&rig);
}

TEST(of_two_hits_at_one_distance_the_lower_id_is_first) {
    for (size_t i = 0; carom_broad_method(i / 2); i++) {
        Rig rig =
            rig_open("arena w=100 h=100\ncircle x=50 y=46 r=2 id=%d\ncircle x=50 y=54 r=2 id=5\n",
                     i % 2 ? 3 : 8);
        test_set_options(rig.world, (carom_Options){.broad = carom_broad_method(i / 2)});
        const carom_Hits hits =
            cast(&rig, (carom_Probe){.shape.radius = 3, .position = {10, 50}}, (Vec2){64, 0});
        assert_int_equal(hits.count, 1);
        assert_int_equal(hits.items[0].id, i % 2 ? 3 : 5);
        rig_close(&rig);
    }
}

TEST(an_overlap_gives_the_depth_and_counts_a_touch) {
    Rig rig = rig_open("arena w=100 h=100 edges=wrap\ncircle x=98 y=99 r=4\ncircle x=9 y=3 r=3\n");
    carom_Hits hits;
    const carom_Probe probe = {.shape.radius = 5, .position = {1, 3}};
    assert_true(carom_overlap(rig.world, &probe, 0, &hits, NULL));
    assert_int_equal(hits.count, 2);
    assert_near(hits.items[0].distance, -4, 1e-12);
    assert_near(vec2_distance(hits.items[0].normal, (Vec2){0.6, 0.8}), 0, 1e-12);
    assert_near(hits.items[1].distance, 0, 0);
    assert_true(carom_overlap(rig.world, &probe, -1, &hits, NULL));
    assert_int_equal(hits.count, 1);
    rig_close(&rig);
}

TEST(a_ray_does_not_slip_down_the_join_between_two_bricks) {
    Rig rig = rig_open("arena w=400 h=400\nbox x=150 y=200 w=100 h=20 mass=fixed\n"
                       "box x=250 y=200 w=100 h=20 mass=fixed\n");
    carom_Hits hits;
    assert_true(
        carom_cast(rig.world, &(carom_Probe){.position = {200, 100}}, (Vec2){0, 200}, &hits, NULL));
    assert_int_equal(hits.count, 1);
    assert_near(hits.items[0].distance, 90, 1e-6);
    assert_near(hits.items[0].normal.y, -1, 1e-12);
    rig_close(&rig);
}

RUN_TESTS(CASE(overlaps_agree_with_brute_force), CASE(casts_agree_with_brute_force),
          CASE(a_ray_can_lap_a_wrapped_arena_many_times),
          CASE(a_cast_misses_what_it_is_leaving_and_hits_what_it_only_reaches),
          CASE(of_two_hits_at_one_distance_the_lower_id_is_first),
          CASE(an_overlap_gives_the_depth_and_counts_a_touch),
          CASE(a_ray_does_not_slip_down_the_join_between_two_bricks))
