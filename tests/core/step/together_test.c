// Properties of the contacts of one instant, which are resolved together.

#include "support/oracle.h"
#include "support/pile.h"

#define INSTANT 1e-9 // s

enum { SEEDS = 90 };

// Leaves the world in mid-tick, just after the instant of its first impact.
static Rig after_the_instant(const Pile *pile) {
    const Rig rig = pile_open(pile);
    assert_true(carom_step_begin(rig.world, PILE_TICK, NULL));
    if (carom_step_until(rig.world, (carom_Until){.time = PILE_TICK, .impact = true}, NULL) ==
        CAROM_AT_IMPACT) {
        const carom_Until after = {.time = carom_step_time(rig.world) + INSTANT};
        assert_int_equal(carom_step_until(rig.world, after, NULL), CAROM_AT_TIME);
    }
    return rig;
}

static bool move_alike(Motion a, Motion b) {
    return vec2_distance(a.velocity, b.velocity) < 1e-6 && fabs(a.spin - b.spin) < 1e-5;
}

TEST(neither_ids_nor_the_order_of_bodies_matter) {
    for (int seed = 0; seed < SEEDS; seed++) {
        Random random = {(uint64_t)seed};
        const Pile pile = pile_random(seed);
        Pile shuffled = {0};
        carom_Id ids[PILE_MOST] = {0}; // the new id of each body
        for (uint32_t i = 0; i < pile.count; i++) {
            const uint32_t other = random_below(&random, i + 1);
            ids[i] = ids[other];
            ids[other] = i + 1;
        }
        for (size_t i = pile.count; i-- > 0;) {
            shuffled.items[shuffled.count] = pile.items[i];
            shuffled.items[shuffled.count++].id = ids[i];
        }
        Rig first = after_the_instant(&pile);
        Rig second = after_the_instant(&shuffled);
        for (carom_Id i = 0; i < pile.count; i++) {
            pile_insist(move_alike(rig_motion(&first, i + 1), rig_motion(&second, ids[i])), &pile,
                        seed, "shuffling changed the result");
        }
        rig_close(&first);
        rig_close(&second);
        pile_free(&pile);
    }
}

static Vec2 reflect(Vec2 v, Vec2 axis) {
    return vec2_sub(vec2_scale(axis, 2 * vec2_dot(v, axis)), v);
}

// In the line through PILE_MIDDLE at this angle.
static Motion mirrored(Motion motion, double angle) {
    const Vec2 axis = trig_heading(angle);
    return (Motion){vec2_add(PILE_MIDDLE, reflect(vec2_sub(motion.position, PILE_MIDDLE), axis)),
                    reflect(motion.velocity, axis), 2 * angle - motion.angle, -motion.spin};
}

static Motion turned(Motion motion, double angle) {
    return mirrored(mirrored(motion, 0), angle / 2);
}

// Keeps the bodies on and below the middle line, adds the mirror images of those below, and turns
// it all by the angle. `twins` gets the id of each body's image.
static Pile symmetric(const Pile *whole, double angle, carom_Id twins[PILE_MOST]) {
    Pile pile = {0};
    ARRAY_EACH (const carom_Body, original, whole) {
        carom_Body body = *original;
        const bool on_line = body.motion.position.y == PILE_MIDDLE.y;
        const Mover mover = test_mover(&body);
        if (!on_line && carom_mover_box(&mover, 0).min.y < PILE_MIDDLE.y) {
            continue;
        }
        body.motion.velocity.y *= !on_line;
        body.motion = turned(body.motion, angle);
        twins[pile.count] = (carom_Id)pile.count + 1 + !on_line;
        pile_add(&pile, body);
        if (!on_line) {
            body.motion = mirrored(body.motion, angle);
            twins[pile.count] = (carom_Id)pile.count;
            pile_add(&pile, body);
        }
    }
    return pile;
}

TEST(a_scene_that_is_its_own_mirror_image_stays_one) {
    static const double axes[] = {0, 90, 45};
    uint64_t impacts = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        const Pile whole = pile_random(seed);
        for (size_t i = 0; i < COUNT_OF(axes); i++) {
            carom_Id twins[PILE_MOST] = {0};
            const Pile pile = symmetric(&whole, axes[i], twins);
            Rig rig = after_the_instant(&pile);
            for (carom_Id id = 1; id <= pile.count; id++) {
                pile_insist(move_alike(mirrored(rig_motion(&rig, id), axes[i]),
                                       rig_motion(&rig, twins[id - 1])),
                            &pile, seed, "it is lopsided");
            }
            impacts += carom_impacts(rig.world).count;
            rig_close(&rig);
        }
        pile_free(&whole);
    }
    assert_at_least((double)impacts, 10 * SEEDS);
}

static Vec2 momentum_of(const Rig *rig) {
    const TestBodies bodies = test_bodies(rig->world);
    Vec2 sum = {0};
    ARRAY_EACH (const carom_Body, body, &bodies) {
        sum = vec2_step(sum, body->motion.velocity, body->mass);
    }
    free(bodies.items);
    return sum;
}

// Those wait until they have sunk by TOUCH_CORNER.
static bool meet_corner_to_corner(const Mover pair[2]) {
    return pair[0].shape.compound && pair[1].shape.compound &&
           vec2_distance(pair[0].motion.position, pair[1].motion.position) >
               pair[0].shape.radius + pair[1].shape.radius - 1e-6;
}

// Of the pairs that touch, in px/s.
static double fastest_closing(const Rig *rig) {
    const double moment = 1e-7;
    const TestBodies bodies = test_bodies(rig->world);
    double fastest = 0;
    ARRAY_EACH (const carom_Body, first, &bodies) {
        for (const carom_Body *second = bodies.items; second < first; second++) {
            const Mover now[2] = {test_mover(first), test_mover(second)};
            const Mover soon[2] = {mover_after(&now[0], moment), mover_after(&now[1], moment)};
            const double gap = oracle_gap(&now[0], &now[1]);
            if (gap < 1e-10 && !meet_corner_to_corner(now)) {
                fastest = fmax(fastest, (gap - oracle_gap(&soon[0], &soon[1])) / moment);
            }
        }
    }
    free(bodies.items);
    return fastest;
}

TEST(a_pile_conserves_and_comes_apart_without_overlap) {
    for (int seed = 0; seed < SEEDS; seed++) {
        const Pile pile = pile_random(seed);
        Rig rig = after_the_instant(&pile);
        pile_insist(fastest_closing(&rig) < 1e-3, &pile, seed, "a contact is left closing");
        rig_close(&rig);

        rig = pile_open(&pile);
        const double energy = carom_world_energy(rig.world);
        const Vec2 momentum = momentum_of(&rig);
        for (int tick = 0; tick < 10; tick++) {
            rig_run(&rig, 1 / PILE_TICK, 1);
            pile_insist(oracle_worst_overlap(rig.world) <= (seed % 3 == 1 ? 1e-6 : 1e-3), &pile,
                        seed, "bodies overlap");
        }
        pile_insist(rig.impacts > 0 && rig.jams == 0, &pile, seed, "it jammed, or nothing hit");
        pile_insist(fabs(carom_world_energy(rig.world) / energy - 1) <= 1e-12, &pile, seed,
                    "the energy changed");
        assert_at_most(vec2_distance(momentum_of(&rig), momentum), 1e-11 * vec2_length(momentum));
        rig_close(&rig);
        pile_free(&pile);
    }
}

static uint64_t hash_after(Rig *rig, int ticks) {
    rig_run(rig, 1 / PILE_TICK, ticks);
    const uint64_t hash = carom_world_hash(rig->world);
    rig_close(rig);
    return hash;
}

TEST(a_copy_a_dump_and_every_broad_phase_give_one_hash) {
    for (int seed = 0; seed < SEEDS / 3; seed++) {
        const Pile pile = pile_random(seed);
        Rig plain = pile_open(&pile);
        const uint64_t hash = hash_after(&plain, 5);
        for (size_t i = 0; carom_broad_method(i); i++) {
            Rig rig = pile_open(&pile);
            test_set_options(rig.world, (carom_Options){.broad = carom_broad_method(i)});
            pile_insist(hash_after(&rig, 5) == hash, &pile, seed, carom_broad_method(i)->name);
        }

        // At every stop of the first tick, it goes on as a copy of itself.
        Rig rig = pile_open(&pile);
        assert_true(carom_step_begin(rig.world, PILE_TICK, NULL));
        while (carom_step_until(rig.world, (carom_Until){.time = PILE_TICK, .impact = true},
                                NULL) == CAROM_AT_IMPACT) {
            carom_World *copy = test_copy(rig.world);
            carom_world_destroy(rig.world);
            rig.world = copy;
        }
        Rig reloaded = rig_reloaded(&rig);
        pile_insist(hash_after(&rig, 4) == hash, &pile, seed, "a copy went another way");
        pile_insist(hash_after(&reloaded, 4) == hash, &pile, seed, "a dump went another way");
        pile_free(&pile);
    }
}

typedef enum Floor { FLOOR_WALLS, FLOOR_TILES, FLOOR_BRICKS, FLOOR_WRAPPED, FLOORS } Floor;

// 400 by 300 px, with nothing above y = 280. In a wrapped arena, the floor is the ceiling too.
static Rig open_floor(Floor floor) {
    const Rig rig = rig_open(
        "arena w=400 h=300 edges=%s\n%s", floor == FLOOR_WRAPPED ? "wrap" : "walls",
        floor == FLOOR_TILES ? "tiles size=20 y=290\nrow tiles=XXXXXXXXXXXXXXXXXXXX\n" : "");
    const Shape brick = test_box(20, 20);
    for (int i = 0; i < 20 && floor >= FLOOR_BRICKS; i++) {
        test_add(rig.world, (carom_Body){.type = CAROM_STATIC,
                                         .shape = brick,
                                         .motion.position = {10 + 20 * i, 290}});
    }
    carom_shape_release(brick);
    return rig;
}

TEST(a_flat_landing_stays_flat) {
    for (int seed = 0; seed < 2 * SEEDS; seed++) {
        Random random = {(uint64_t)seed};
        const Floor floor = (Floor)(seed % FLOORS);
        const Vec2 size = vec2_add((Vec2){5, 5}, random_point(&random, (Vec2){70, 70}));
        carom_Body body = {.shape = test_box(size.x, size.y),
                           .response = seed % 3 ? CAROM_BOUNCE : CAROM_STOP};
        Motion *motion = &body.motion;
        motion->position.x = random_between(&random, 0, 1) * (floor == FLOOR_WRAPPED ? 20 : 300);
        motion->position = vec2_add(motion->position, (Vec2){floor == FLOOR_WRAPPED ? 0 : 50, 99});
        motion->angle = 90.0 * random_below(&random, 4);
        motion->velocity.x = seed % 5 < 2 ? 0 : random_between(&random, -200, 200);
        motion->velocity.y = random_between(&random, 200, 900);
        Rig rig = open_floor(floor);
        const carom_Id id = test_add(rig.world, body);
        char *scene = rig_text(&rig);
        rig_run(&rig, 60, 600);
        const Motion end = rig_motion(&rig, id);
        const bool slid_on = floor != FLOOR_WRAPPED || end.velocity.x == motion->velocity.x;
        if (end.spin != 0 || end.angle != motion->angle || !slid_on || !rig.impacts || rig.jams) {
            fputs(scene, stderr);
            fail_msg("seed %d: spin %g, vx %g, %d jams", seed, end.spin, end.velocity.x,
                     (int)rig.jams);
        }
        assert_at_most(oracle_worst_overlap(rig.world), 1e-3);
        free(scene);
        carom_shape_release(body.shape);
        rig_close(&rig);
    }
}

TEST(a_bullet_that_meets_two_bodies_at_once_hits_one) {
    static const char *const lines[] = {"circle x=50 y=100 r=3 vx=900 response=vanish\n",
                                        "circle x=100 y=90 r=10\n", "circle x=100 y=110 r=10\n"};
    for (int first = 0; first < 3; first++) {
        Rig rig = rig_open("arena w=200 h=200\n%s%s%s", lines[first], lines[(first + 1) % 3],
                           lines[(first + 2) % 3]);
        rig_run(&rig, 10, 1);
        assert_int_equal(rig.impacts, 1);
        assert_int_equal(carom_body_count(rig.world), 2);
        assert_near(carom_world_energy(rig.world), 0, 0);
        rig_close(&rig);
    }
}

RUN_TESTS(CASE(neither_ids_nor_the_order_of_bodies_matter),
          CASE(a_scene_that_is_its_own_mirror_image_stays_one),
          CASE(a_pile_conserves_and_comes_apart_without_overlap),
          CASE(a_copy_a_dump_and_every_broad_phase_give_one_hash), CASE(a_flat_landing_stays_flat),
          CASE(a_bullet_that_meets_two_bodies_at_once_hits_one))
