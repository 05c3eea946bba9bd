// Properties that every run of the exact resolver must have.

#include "support/oracle.h"
#include "support/rig.h"

#define CIRCLES "swarm count=80 r=4 r_max=14 speed=%g speed_max=%g seed=%d\n"
#define MIXED "swarm count=60 shape=mixed r=12 r_max=26 speed=40 speed_max=200 spin=360 seed=%d\n"

static Rig circles(Edges edges, double speed, int seed) {
    return rig_open("arena w=400 h=300 edges=%s\n" CIRCLES, edges_names[edges], speed / 2, speed,
                    seed);
}

static Rig mixed(Edges edges, int seed) {
    return rig_open("arena w=560 h=420 edges=%s\n" MIXED, edges_names[edges], seed);
}

static double momentum_scale(const Rig *rig) {
    double sum = 0;
    ARRAY_EACH (const Body, body, &rig->scene.world.bodies) {
        sum += body->mass * vec2_length(body->mover.motion.velocity);
    }
    return sum;
}

// Runs the rig, checking overlap as it goes and the conserved quantities at the end.
static void check_run(Rig *rig, double hz, int steps, double overlap, double drift) {
    const double energy = world_energy(&rig->scene.world);
    const Vec2 momentum = rig_momentum(rig);
    for (int step = 0; step < steps; step++) {
        rig_run(rig, hz, 1);
        assert_at_most(oracle_worst_overlap(&rig->scene.world), overlap);
    }
    assert_true(rig->impacts > 0);
    assert_int_equal(rig->jams, 0);
    assert_near(world_energy(&rig->scene.world) / energy, 1, drift);
    if (rig->scene.world.arena.edges == EDGES_WRAP) {
        assert_at_most(vec2_distance(rig_momentum(rig), momentum) / momentum_scale(rig), drift);
    }
    rig_close(rig);
}

TEST(circles_keep_apart_and_conserve_at_any_speed) {
    static const struct {
        double speed, hz;
        int steps;
    } runs[] = {{100, 60, 200}, {300, 1, 4}, {2e4, 60, 6}, {1e6, 1000, 3}};
    for (int seed = 0; seed < 8; seed++) {
        Rig rig = circles((Edges)(seed % 2), runs[seed / 2].speed, seed);
        check_run(&rig, runs[seed / 2].hz, runs[seed / 2].steps, 1e-6, 1e-12);
    }
}

TEST(circles_stay_exact_far_from_the_origin) {
    Rig rig = rig_open("arena w=1000000 h=1000000\n"
                       "box x=999795 y=999900 w=10 h=220 mass=fixed\n"
                       "box x=999900 y=999795 w=220 h=10 mass=fixed\n"
                       "swarm count=40 r=1 r_max=9 speed=3000 x=999900 y=999900 w=200 h=200\n");
    check_run(&rig, 60, 60, 1e-6, 1e-12);
}

TEST(a_minute_of_mixed_spinning_bodies) {
    for (int seed = 0; seed < 2; seed++) {
        Rig rig = mixed((Edges)seed, seed);
        check_run(&rig, 60, 3600, 1e-3, 1e-11);
    }
}

TEST(small_fast_hulls_among_tiles) {
    Rig rig = rig_open("arena w=240 h=200 edges=walls\n"
                       "tiles size=20 y=150\n"
                       "row tiles=X..X....X..X\nrow tiles=X..XX..XX..X\nrow tiles=............\n"
                       "row tiles=..XXXX.XXX..\nrow tiles=XXXXXXXXXXXX\n"
                       "swarm count=14 shape=mixed r=2 r_max=9 speed=900 spin=20000 y=25 h=50\n"
                       "swarm count=6 shape=stick r=14 speed=900 spin=5000 y=75 h=50\n");
    check_run(&rig, 30, 120, 1e-3, 1e-11);
}

TEST(energy_holds_over_a_million_impacts) {
    // Two bodies on a line repeat the same sums, which is the worst case for rounding.
    Rig rig = rig_open("arena w=100 h=100\ncircle x=20 y=50 r=5 vx=1000000 mass=0.3\n"
                       "circle x=70 y=50 r=5 vx=-700000 mass=1.1\n");
    const double energy = world_energy(&rig.scene.world);
    while (rig.impacts < 1000000) {
        rig_run(&rig, 1, 1);
    }
    assert_int_equal(rig.jams, 0);
    assert_near(world_energy(&rig.scene.world) / energy, 1, 1e-12);
    assert_true(rig_motion(&rig, 1)->position.x < rig_motion(&rig, 2)->position.x);
    rig_close(&rig);
}

static Rig varied(int seed) {
    const Edges edges = (Edges)(seed % 2);
    return seed % 4 < 2 ? circles(edges, seed < 4 ? 150 : 5000, seed) : mixed(edges, seed);
}

TEST(every_broad_phase_and_cell_size_ends_on_the_same_hash) {
    static const PhysicsOptions others[] = {
        {.cell_size = 0.5}, {.cell_size = 17}, {.cell_size = 900}};
    for (int seed = 0; seed < 12; seed++) {
        const Resolver resolver = seed < 8 ? RESOLVER_EXACT : (Resolver)(1 + seed / 2 % 2);
        uint64_t hashes[BROAD_KINDS + COUNT_OF(others)];
        for (size_t i = 0; i < COUNT_OF(hashes); i++) {
            Rig rig = varied(seed);
            rig.physics.options =
                i < BROAD_KINDS ? (PhysicsOptions){.broad = (BroadKind)i} : others[i - BROAD_KINDS];
            rig.physics.options.resolver = resolver;
            rig_run(&rig, 30, 30);
            hashes[i] = world_hash(&rig.scene.world);
            assert_int_equal(hashes[i], hashes[0]);
            rig_close(&rig);
        }
    }
}

// Large enough to be reordered in storage, and for memory to be fetched ahead.
TEST(the_order_of_storage_changes_nothing) {
    uint64_t hashes[2];
    for (int tidied = 0; tidied < 2; tidied++) {
        Rig rig =
            rig_open("arena w=2600 h=2600 edges=wrap\nswarm count=21000 r=3 r_max=6 speed=200\n");
        rig.scene.world.ticks_until_tidy = tidied ? 4 : 100;
        rig_run(&rig, 60, 8);
        assert_int_equal(rig.scene.world.by_id.items[20000] != 20000, tidied);
        hashes[tidied] = world_hash(&rig.scene.world);
        rig_close(&rig);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

static double furthest_apart(const Rig *a, const Rig *b) {
    double furthest = 0;
    ARRAY_EACH (const Body, body, &a->scene.world.bodies) {
        const Vec2 between = arena_between(&a->scene.world.arena, body->mover.motion.position,
                                           rig_motion(b, body->id)->position);
        furthest = fmax(furthest, vec2_length(between));
    }
    return furthest;
}

// Runs are short because each impact multiplies the rounding errors of those before it.
TEST(the_tick_rate_does_not_change_a_short_run) {
    for (int seed = 0; seed < 4; seed++) {
        Rig slow = varied(seed);
        Rig fast = varied(seed);
        rig_run(&slow, 30, 15);
        rig_run(&fast, 240, 120);
        assert_true(slow.impacts > 20);
        assert_int_equal(slow.impacts, fast.impacts);
        assert_at_most(furthest_apart(&slow, &fast), seed < 2 ? 1e-8 : 1e-3);
        rig_close(&slow);
        rig_close(&fast);
    }
}

TEST(reversing_every_velocity_retraces_a_short_run) {
    for (int seed = 0; seed < 4; seed++) {
        Rig start = varied(seed);
        Rig rig = varied(seed);
        rig_run(&rig, 60, 30);
        const uint64_t outward = rig.impacts;
        ARRAY_EACH (Body, body, &rig.scene.world.bodies) {
            body->mover.motion.velocity = vec2_negate(body->mover.motion.velocity);
            body->mover.motion.spin *= -1;
        }
        rig_run(&rig, 60, 30);
        assert_true(outward > 20);
        assert_int_equal(rig.impacts, 2 * outward);
        assert_at_most(furthest_apart(&start, &rig), seed < 2 ? 1e-8 : 1e-3);
        rig_close(&start);
        rig_close(&rig);
    }
}

static double angular_momentum(const Rig *rig) {
    double sum = 0;
    ARRAY_EACH (const Body, body, &rig->scene.world.bodies) {
        const Motion *motion = &body->mover.motion;
        sum += body->mass * vec2_cross(motion->position, motion->velocity) +
               body->inertia * trig_radians(motion->spin);
    }
    return sum;
}

TEST(an_isolated_pair_keeps_its_angular_momentum) {
    for (int seed = 0; seed < 40; seed++) {
        Rig rig = rig_open(
            "arena w=2000 h=2000\n"
            "swarm count=1 shape=rock r=30 vx=80 spin=500 x=900 y=1000 w=70 h=70 seed=%d\n"
            "swarm count=1 shape=mixed r=20 vx=-90 spin=500 x=1000 y=1000 w=50 h=50 seed=%d\n",
            seed, seed + 100);
        const double before = angular_momentum(&rig);
        rig_run(&rig, 60, 90);
        assert_true(rig.impacts > 0);
        assert_near(angular_momentum(&rig) / before, 1, 1e-12);
        rig_close(&rig);
    }
}

TEST(no_instant_of_a_tick_shows_a_body_inside_another) {
    for (int seed = 2; seed < 6; seed++) {
        Rig rig = varied(seed);
        rig.physics.options.keep_trail = true;
        rig_run(&rig, 5, 1);
        World shown = {0};
        for (int frame = 0; frame <= 40; frame++) {
            world_copy(&shown, &rig.scene.world);
            ARRAY_EACH (Body, body, &shown.bodies) {
                body->mover.motion = trail_motion(&rig.physics.trail, body, frame / 200.0);
            }
            assert_at_most(oracle_worst_overlap(&shown), 1e-3);
        }
        world_free(&shown);
        rig_close(&rig);
    }
}

RUN_TESTS(CASE(circles_keep_apart_and_conserve_at_any_speed),
          CASE(circles_stay_exact_far_from_the_origin), CASE(a_minute_of_mixed_spinning_bodies),
          CASE(small_fast_hulls_among_tiles), CASE(energy_holds_over_a_million_impacts),
          CASE(every_broad_phase_and_cell_size_ends_on_the_same_hash),
          CASE(the_order_of_storage_changes_nothing),
          CASE(the_tick_rate_does_not_change_a_short_run),
          CASE(reversing_every_velocity_retraces_a_short_run),
          CASE(an_isolated_pair_keeps_its_angular_momentum),
          CASE(no_instant_of_a_tick_shows_a_body_inside_another))
