// The awkward contacts: seams, resting, overlapped starts and jams.

#include "support/oracle.h"
#include "support/rig.h"

// Each has its top at y=200, and seams at least at x=200.
static const char *const floors[] = {
    "box id=8 x=100 y=225 w=200 h=50 mass=fixed\nbox id=9 x=400 y=225 w=400 h=50 mass=fixed\n",
    "box id=9 x=100 y=225 w=200 h=50 mass=fixed\nbox id=8 x=400 y=225 w=400 h=50 mass=fixed\n",
    ("tiles id=9 size=25 x=300 y=225\nrow tiles=XXXXXXXXXXXXXXXXXXXXXXXX\n"
     "row tiles=X.XX...XX..XXX.X..XX...X\n"),
};

// Each reaches 10 px below its centre.
static const char *const sliders[] = {"circle r=10", "box w=30 h=20 inertia=fixed", "box w=30 h=20",
                                      "polygon points=-5:-5/5:-5/0:10 inertia=fixed"};

TEST(bodies_slide_over_seams_without_catching) {
    for (size_t i = 0; i < COUNT_OF(floors) * COUNT_OF(sliders); i++) {
        Rig rig =
            rig_open("arena w=600 h=300\n%s x=40.1 y=183.3 vx=123.4 vy=31.7 response=stop\n%s",
                     sliders[i % COUNT_OF(sliders)], floors[i / COUNT_OF(sliders)]);
        rig_run(&rig, 60, 240);
        assert_int_equal(rig.impacts, 1);
        assert_near(rig_motion(&rig, 1).velocity.x, 123.4, 1e-9);
        assert_near(rig_motion(&rig, 1).position.y, 190, 1e-6);
        rig_close(&rig);
    }
}

TEST(a_hit_on_or_beside_a_seam_reflects_once) {
    static const double offsets[] = {0, 1e-9, -1e-9, 0.3, -15, 15};
    for (size_t i = 0; i < COUNT_OF(floors) * COUNT_OF(sliders) * COUNT_OF(offsets); i++) {
        const size_t slider = i % COUNT_OF(sliders);
        const size_t floor = i / COUNT_OF(sliders) % COUNT_OF(floors);
        const double offset = offsets[i / COUNT_OF(sliders) / COUNT_OF(floors)];
        const bool on_two_bodies = (slider == 1 || slider == 2) && floor < 2 && fabs(offset) < 15;
        Rig rig = rig_open("arena w=600 h=300\n%s x=%.12f y=170 vx=20 vy=40\n%s", sliders[slider],
                           190 + offset, floors[floor]);
        rig_run(&rig, 1, 1);
        assert_int_equal(rig.impacts, on_two_bodies ? 2 : 1);
        assert_near(rig_motion(&rig, 1).velocity.x, 20, 1e-6);
        assert_near(rig_motion(&rig, 1).velocity.y, -40, 1e-6);
        assert_near(rig_motion(&rig, 1).spin, 0, 1e-6);
        rig_close(&rig);
    }
}

// Each tip is 10 px below the given place, on edges longer than those of the ground.
TEST(a_tip_that_lands_on_a_seam_bounces_as_off_one_face) {
    static const char *const tips[] = {"-60:-20/60:-20/0:10", "-1:-20/1:-20/0:10",
                                       "0:-20/60:-20/0:10", "-60:-20/0:-20/0:10"};
    static const char *const grounds[] = {
        "box x=200 y=205 w=20 h=10 mass=fixed\n",
        "box x=195 y=205 w=10 h=10 mass=fixed\nbox x=205 y=205 w=10 h=10 mass=fixed\n",
        "box x=205 y=215 w=10 h=30 mass=fixed\nbox x=195 y=215 w=10 h=30 mass=fixed\n",
        "tiles size=10 x=200 y=205\nrow tiles=XX\n"};
    static const char *const manners[] = {"", "inertia=fixed", "response=stop inertia=fixed"};
    for (size_t i = 0; i < COUNT_OF(tips) * COUNT_OF(manners) * 3; i++) {
        const int vx = 10 * (int)(i % 3) - 10;
        Motion off_one_face = {0};
        for (size_t ground = 0; ground < COUNT_OF(grounds); ground++) {
            Rig rig = rig_open("arena w=400 h=300\npolygon x=%d y=150 vx=%d vy=40 points=%s %s\n%s",
                               200 - vx, vx, tips[i / 3 % COUNT_OF(tips)],
                               manners[i / 3 / COUNT_OF(tips)], grounds[ground]);
            rig_run(&rig, 7, 8);
            const Motion motion = rig_motion(&rig, 1);
            off_one_face = ground ? off_one_face : motion;
            assert_int_equal(rig.impacts, 1);
            assert_near(motion.velocity.x, vx, 1e-9);
            assert_near(motion.velocity.y, off_one_face.velocity.y, 1e-3);
            assert_near(motion.spin, off_one_face.spin, 1e-3);
            rig_close(&rig);
        }
    }
}

TEST(a_tip_that_lands_on_the_wrapped_edge_of_a_tile_map_bounces_straight_back) {
    Rig rig = rig_open("arena w=200 h=300 edges=wrap\nbox x=0 y=140 w=60 h=60 angle=45 vy=100\n"
                       "tiles size=10 x=100 y=205\nrow tiles=XXXXXXXXXXXXXXXXXXXX\n");
    rig_run(&rig, 60, 30);
    assert_int_equal(rig.impacts, 1);
    assert_near(rig_motion(&rig, 1).velocity.y, -100, 1e-9);
    rig_close(&rig);
}

TEST(the_thinnest_documented_polygons_do_not_pass_through_each_other) {
    static const char *const pairs[] = {
        "box x=100 y=300 w=40 h=0.001 vx=100\nbox x=190 y=300 w=40 h=0.001 mass=fixed\n",
        "box x=100 y=300 w=0.001 h=0.001 vx=100\nbox x=190 y=300 w=0.001 h=40 mass=fixed\n"};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Rig rig = rig_open("arena w=800 h=600\n%s", pairs[i]);
        rig_run(&rig, 60, 60);
        assert_near(rig_motion(&rig, 1).velocity.x, -100, 1e-9);
        rig_close(&rig);
    }
}

// As the game steers a ship: the spin is set afresh each tick, and the engine presses on the wall.
TEST(a_ship_turns_against_a_wall_without_entering_or_sticking) {
    static const char *const obstacles[] = {"", "box x=100 y=180 w=300 h=40 mass=fixed\n",
                                            "box x=100 y=185 w=30 h=30 angle=45 mass=fixed\n"};
    for (size_t i = 0; i < COUNT_OF(obstacles); i++) {
        Rig rig = rig_open("arena w=200 h=200\npolygon x=100 y=130 points=18:0/-10:11/-5:0/-10:-11 "
                           "response=stop\n%s",
                           obstacles[i]);
        for (int tick = 0; tick < 1200; tick++) {
            Motion ship = rig_motion(&rig, 1);
            ship.spin = tick / 200 % 2 ? -270 : 270;
            ship.velocity.y += 4;
            rig_set_motion(&rig, 1, ship);
            rig_run(&rig, 120, 1);
            assert_at_most(oracle_worst_overlap(rig.world), 1e-3);
        }
        const Motion resting = rig_motion(&rig, 1);
        rig_set_motion(&rig, 1, (Motion){resting.position, {0, -20}, resting.angle, 0});
        rig_run(&rig, 120, 30);
        assert_near(rig_motion(&rig, 1).position.y, resting.position.y - 5, 1e-6);
        assert_int_equal(rig.jams, 0);
        rig_close(&rig);
    }
}

TEST(a_concave_body_lands_on_both_feet_at_once) {
    static const char *const grounds[] = {"", "box x=100 y=190 w=200 h=20 mass=fixed\n"};
    for (size_t i = 0; i < COUNT_OF(grounds); i++) {
        Rig rig = rig_open("arena w=200 h=200\npolygon x=100 y=150 vy=50 "
                           "points=-30:0/30:0/30:20/20:20/20:10/-20:10/-20:20/-30:20\n%s",
                           grounds[i]);
        rig_run(&rig, 1, 1);
        assert_int_equal(rig.impacts, 1);
        assert_near(rig_motion(&rig, 1).velocity.y, -50, 1e-9);
        assert_near(rig_motion(&rig, 1).spin, 0, 1e-9);
        rig_close(&rig);
    }
}

TEST(polygons_that_start_overlapped_drift_apart) {
    for (int seed = 0; seed < 60; seed++) {
        Rig rig = rig_open("arena w=4000 h=4000\n"
                           "swarm count=1 shape=mixed r=30 speed=40 spin=60 w=90 h=90 seed=%d\n"
                           "swarm count=1 shape=rock r=30 speed=70 spin=60 w=62 h=62 seed=%d\n",
                           seed, seed + 100);
        const double energy = carom_world_energy(rig.world);
        rig_run(&rig, 60, 600);
        assert_int_equal(rig.jams, 0);
        assert_near(carom_world_energy(rig.world) / energy, 1, 1e-12);
        assert_at_most(oracle_worst_overlap(rig.world), 1e-3);
        rig_close(&rig);
    }
}

TEST(a_long_finite_chain_of_boxes_is_not_a_jam) {
    Rig rig = rig_open("arena w=8000 h=600\nbox x=6 y=100 w=10 h=10 mass=1 inertia=fixed\n"
                       "box x=50 y=100 w=10 h=10 vx=-100 mass=1e8 inertia=fixed\n");
    rig_run(&rig, 1, 50);
    assert_int_equal(rig.impacts, 31415);
    assert_int_equal(rig.jams, 0);
    rig_close(&rig);
}

TEST(a_long_finite_chain_is_not_a_jam) {
    Rig rig = rig_open("arena w=8000 h=600\ncircle x=20 y=100 r=5 mass=1\n"
                       "circle x=50 y=100 r=5 vx=-100 mass=1e10\n");
    rig_run(&rig, 1, 50);
    assert_int_equal(rig.impacts, 314159);
    assert_int_equal(rig.jams, 0);
    rig_close(&rig);
}

TEST(a_jam_holds_bodies_but_keeps_their_energy) {
    static const char *const packed[] = {
        ("arena w=60 h=100\ncircle x=10 y=50 r=10 vx=5\n"
         "circle x=30 y=50 r=10\ncircle x=50 y=50 r=10\n"),
        "arena w=20 h=100\nbox x=10 y=50 w=20 h=30 vx=5 vy=1\n",
        "arena w=10 h=10\ncircle x=5 y=5 r=50 vx=5 vy=1\n",
    };
    for (size_t i = 0; i < COUNT_OF(packed); i++) {
        Rig rig = rig_open("%s", packed[i]);
        const double energy = carom_world_energy(rig.world);
        const Vec2 start = rig_motion(&rig, 1).position;
        rig_run(&rig, 60, 2);
        assert_true(rig.jams > 0);
        assert_near(carom_world_energy(rig.world) / energy, 1, 1e-12);
        assert_near(rig_motion(&rig, 1).position.x, start.x, 1e-6);
        rig_close(&rig);
    }
}

TEST(a_body_can_lap_a_wrapped_arena_many_times_in_a_tick) {
    // It drifts down 1 px a lap, so it reaches the target's row only after 48 laps.
    Rig rig = rig_open("arena w=100 h=100 edges=wrap\ncircle x=0 y=10 r=1 vx=10000 vy=100 "
                       "response=vanish\ncircle x=0.5 y=60 r=1\n");
    rig_run(&rig, 1, 1);
    assert_int_equal(rig.impacts, 1);
    assert_near(rig.first_impact, 0.48, 1e-4);
    rig_close(&rig);
}

TEST(the_classic_resolvers_tunnel_but_catch_slow_hits) {
    for (int resolver = 0; resolver <= CAROM_DISCRETE; resolver++) {
        Rig rig = rig_open("arena w=800 h=600\ncircle x=100 y=100 r=2 vx=500\n"
                           "box x=400 y=100 w=1 h=100 mass=fixed\n"
                           "circle x=100 y=400 r=10 vx=30\ncircle x=140 y=400 r=10\n");
        test_set_options(rig.world, (carom_Options){.resolver = (carom_Resolver)resolver});
        rig_run(&rig, 1, 1);
        assert_int_equal(rig_motion(&rig, 1).position.x > 400, resolver != CAROM_EXACT);
        assert_near(rig_motion(&rig, 4).velocity.x, 30, 1e-9);
        assert_near(rig_motion(&rig, 4).position.x, resolver == CAROM_DISCRETE ? 140 : 150, 1e-9);
        rig_close(&rig);
    }
}

TEST(a_huge_starting_angle_turns_as_finely_as_a_small_one) {
    Rig rig = rig_open("arena w=200 h=200\nbox x=100 y=100 w=40 h=4 angle=9e14 spin=0.6\n");
    rig_run(&rig, 60, 1);
    assert_near(rig_motion(&rig, 1).angle, 0.01, 1e-15);
    rig_close(&rig);
}

TEST(a_body_that_starts_in_one_tile_still_hits_the_others) {
    // It starts 1 px into the floor, and either leaves for the ceiling or slides to the far wall.
    static const char *const starts[] = {"vy=-100", "vx=150"};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        Rig rig = rig_open("arena w=400 h=400\ncircle x=200 y=226 r=5 %s\ntiles size=20\n"
                           "row tiles=XXXXXXX\nrow tiles=X.....X\nrow tiles=X.....X\n"
                           "row tiles=X.....X\nrow tiles=XXXXXXX\n",
                           starts[i]);
        rig_run(&rig, 1, 1);
        assert_between(rig_motion(&rig, 1).position.x, 154, 246);
        assert_between(rig_motion(&rig, 1).position.y, 174, 226);
        rig_close(&rig);
    }
}

TEST(a_circle_that_has_sunk_by_a_hair_still_slides_over_a_seam) {
    Rig rig = rig_open("arena w=600 h=300\ncircle x=150 y=190.00000005 r=10 vx=100\n%s", floors[0]);
    rig_run(&rig, 60, 60);
    assert_int_equal(rig.impacts, 0);
    rig_close(&rig);
}

TEST(a_turning_body_that_stops_at_a_wall_lifts_off_it) {
    Rig rig =
        rig_open("arena w=200 h=200\n"
                 "box x=100 y=170 w=40 h=40 angle=10 vy=50 response=stop inertia=1e9 spin=90\n");
    rig_run(&rig, 60, 30);
    assert_between((double)rig.impacts, 1, 20);
    rig_close(&rig);

    // The box is about to land on its face, so the corner that touches is rising.
    rig = rig_open("arena w=200 h=200\n"
                   "box x=100 y=179 w=40 h=40 angle=1 vy=90 response=stop inertia=1e12 spin=-1\n");
    rig_run(&rig, 60, 1);
    const Motion box = rig_motion(&rig, 1);
    const double rim_speed = trig_radians(1) * sqrt(800);
    const double corner_falls = box.velocity.y - trig_radians(1) * 20 * (0.99985 - 0.01745);
    assert_near(corner_falls, -0.01 * rim_speed, 1e-4);
    rig_close(&rig);
}

// Neither path crosses the edge as the tick starts, and the second never does.
TEST(a_struck_body_meets_one_that_was_struck_across_the_edge_before_it) {
    Rig rig = rig_open("arena w=400 h=400 edges=wrap\n"
                       "circle x=390 y=200 r=2\ncircle x=385 y=200 r=2 vx=10 mass=1e9\n"
                       "circle x=5 y=190 r=2\ncircle x=5 y=182 r=2 vy=10 mass=1e9\n");
    rig_run(&rig, 1, 1);
    const carom_Impacts impacts = carom_impacts(rig.world);
    assert_true(impacts.count >= 3);
    assert_int_equal(impacts.items[2].a, 1);
    assert_int_equal(impacts.items[2].b, 3);
    rig_close(&rig);
}

TEST(two_bodies_that_both_cross_an_edge_are_one_candidate) {
    Rig rig =
        rig_open("arena w=400 h=400 edges=wrap\ncircle x=1 y=200 r=5\ncircle x=399 y=200 r=5\n");
    rig_run(&rig, 60, 1);
    assert_int_equal(carom_world_stats(rig.world).pairs, 1);
    rig_close(&rig);
}

TEST(the_discrete_resolver_turns_a_ball_back_from_both_walls_of_a_corner) {
    Rig rig = rig_open("arena w=400 h=400\ncircle x=12 y=12 r=10 vx=-5 vy=-4\n");
    test_set_options(rig.world, (carom_Options){.resolver = CAROM_DISCRETE});
    rig_run(&rig, 1, 1);
    assert_near(rig_motion(&rig, 1).velocity.x, 5, 1e-12);
    assert_near(rig_motion(&rig, 1).velocity.y, 4, 1e-12);
    rig_close(&rig);
}

RUN_TESTS(CASE(bodies_slide_over_seams_without_catching),
          CASE(a_hit_on_or_beside_a_seam_reflects_once),
          CASE(a_tip_that_lands_on_a_seam_bounces_as_off_one_face),
          CASE(a_tip_that_lands_on_the_wrapped_edge_of_a_tile_map_bounces_straight_back),
          CASE(the_thinnest_documented_polygons_do_not_pass_through_each_other),
          CASE(a_ship_turns_against_a_wall_without_entering_or_sticking),
          CASE(a_concave_body_lands_on_both_feet_at_once),
          CASE(polygons_that_start_overlapped_drift_apart),
          CASE(a_long_finite_chain_of_boxes_is_not_a_jam), CASE(a_long_finite_chain_is_not_a_jam),
          CASE(a_jam_holds_bodies_but_keeps_their_energy),
          CASE(a_body_can_lap_a_wrapped_arena_many_times_in_a_tick),
          CASE(the_classic_resolvers_tunnel_but_catch_slow_hits),
          CASE(a_huge_starting_angle_turns_as_finely_as_a_small_one),
          CASE(a_body_that_starts_in_one_tile_still_hits_the_others),
          CASE(a_circle_that_has_sunk_by_a_hair_still_slides_over_a_seam),
          CASE(a_turning_body_that_stops_at_a_wall_lifts_off_it),
          CASE(a_struck_body_meets_one_that_was_struck_across_the_edge_before_it),
          CASE(two_bodies_that_both_cross_an_edge_are_one_candidate),
          CASE(the_discrete_resolver_turns_a_ball_back_from_both_walls_of_a_corner))
