// Properties that every run of the exact resolver must have.

#include "support/oracle.h"
#include "support/rig.h"
#include "system/world_arena.h"

#define CIRCLES "swarm count=80 r=4 r_max=14 speed=%g speed_max=%g seed=%d\n"
#define MIXED "swarm count=60 shape=mixed r=12 r_max=26 speed=40 speed_max=200 spin=360 seed=%d\n"

static Rig circles(carom_Edges edges, double speed, int seed) {
    return rig_open("arena w=400 h=300 edges=%s\n" CIRCLES, edges == CAROM_WRAP ? "wrap" : "walls",
                    speed / 2, speed, seed);
}

static Rig mixed(carom_Edges edges, int seed) {
    return rig_open("arena w=560 h=420 edges=%s\n" MIXED, edges == CAROM_WRAP ? "wrap" : "walls",
                    seed);
}

typedef struct Momentum {
    Vec2 linear;
    double angular;
    double scale; // the sum of the sizes of the linear ones
} Momentum;

static Momentum momentum_of(const Rig *rig) {
    const TestBodies bodies = test_bodies(rig->world);
    Momentum sum = {0};
    ARRAY_EACH (const carom_Body, body, &bodies) {
        const Motion *motion = &body->motion;
        sum.linear = vec2_step(sum.linear, motion->velocity, body->mass);
        sum.angular += body->mass * vec2_cross(motion->position, motion->velocity) +
                       body->inertia * trig_radians(motion->spin);
        sum.scale += body->mass * vec2_length(motion->velocity);
    }
    free(bodies.items);
    return sum;
}

// Runs the rig, checking overlap as it goes and the conserved quantities at the end.
static void check_run(Rig *rig, double hz, int steps, double overlap, double drift) {
    const double energy = carom_world_energy(rig->world);
    const Vec2 momentum = momentum_of(rig).linear;
    for (int step = 0; step < steps; step++) {
        rig_run(rig, hz, 1);
        assert_at_most(oracle_worst_overlap(rig->world), overlap);
    }
    assert_true(rig->impacts > 0);
    assert_int_equal(rig->jams, 0);
    assert_near(carom_world_energy(rig->world) / energy, 1, drift);
    if (arena_of(rig->world).edges == CAROM_WRAP) {
        const Momentum now = momentum_of(rig);
        assert_at_most(vec2_distance(now.linear, momentum) / now.scale, drift);
    }
    rig_close(rig);
}

TEST(circles_keep_apart_and_conserve_at_any_speed) {
    static const struct {
        double speed, hz;
        int steps;
    } runs[] = {{100, 60, 200}, {300, 1, 4}, {2e4, 60, 6}, {1e6, 1000, 3}};
    for (int seed = 0; seed < 8; seed++) {
        Rig rig = circles((carom_Edges)(seed % 2), runs[seed / 2].speed, seed);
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
        Rig rig = mixed((carom_Edges)seed, seed);
        check_run(&rig, 60, 3600, 1e-3, 1e-11);
    }
}

TEST(small_fast_polygons_among_tiles) {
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
    const double energy = carom_world_energy(rig.world);
    while (rig.impacts < 1000000) {
        rig_run(&rig, 1, 1);
    }
    assert_int_equal(rig.jams, 0);
    assert_near(carom_world_energy(rig.world) / energy, 1, 1e-12);
    assert_true(rig_motion(&rig, 1).position.x < rig_motion(&rig, 2).position.x);
    rig_close(&rig);
}

static Rig varied(int seed) {
    const carom_Edges edges = (carom_Edges)(seed % 2);
    return seed % 4 < 2 ? circles(edges, seed < 4 ? 150 : 5000, seed) : mixed(edges, seed);
}

static uint64_t hash_under(carom_Options options, int seed) {
    Rig rig = varied(seed);
    options.resolver = seed < 8 ? CAROM_EXACT : (carom_Resolver)(1 + seed / 2 % 2);
    test_set_options(rig.world, options);
    rig_run(&rig, 30, 30);
    const uint64_t hash = carom_world_hash(rig.world);
    rig_close(&rig);
    return hash;
}

TEST(every_broad_phase_and_cell_size_ends_on_the_same_hash) {
    static const double cells[] = {0.5, 17, 900};
    for (int seed = 0; seed < 12; seed++) {
        const uint64_t hash = hash_under((carom_Options){0}, seed);
        for (size_t i = 1; carom_broad_method(i); i++) {
            assert_int_equal(hash_under((carom_Options){.broad = carom_broad_method(i)}, seed),
                             hash);
        }
        for (size_t i = 0; i < COUNT_OF(cells); i++) {
            assert_int_equal(hash_under((carom_Options){.cell_size = cells[i]}, seed), hash);
        }
    }
}

static bool stored_alike(const carom_World *a, const carom_World *b) {
    carom_Sample samples[2];
    size_t cursors[2] = {0, 0};
    while (carom_body_samples(a, &cursors[0], &samples[0], 1) &&
           carom_body_samples(b, &cursors[1], &samples[1], 1)) {
        if (samples[0].id != samples[1].id) {
            return false;
        }
    }
    return true;
}

// Large enough to be reordered in storage, and for memory to be prefetched. The first tick sorts
// the bodies by place, so a world that is reloaded later has them in another order.
TEST(the_order_of_storage_changes_nothing) {
    Rig rig = rig_open("arena w=2600 h=2600 edges=wrap\nswarm count=21000 r=3 r_max=6 speed=200\n");
    rig_run(&rig, 60, 4);
    Rig reloaded = rig_reloaded(&rig);
    assert_false(stored_alike(rig.world, reloaded.world));
    rig_run(&rig, 60, 4);
    rig_run(&reloaded, 60, 4);
    assert_false(stored_alike(rig.world, reloaded.world));
    assert_int_equal(carom_world_hash(rig.world), carom_world_hash(reloaded.world));
    rig_close(&rig);
    rig_close(&reloaded);
}

static double furthest_apart(const Rig *a, const Rig *b) {
    const Arena arena = arena_of(a->world);
    double furthest = 0;
    for (carom_Id id = carom_body_next(a->world, 0); id; id = carom_body_next(a->world, id)) {
        const Vec2 between =
            arena_between(&arena, rig_motion(a, id).position, rig_motion(b, id).position);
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
        for (carom_Id id = 1; id <= carom_body_count(rig.world); id++) {
            const Motion was = rig_motion(&rig, id);
            rig_set_motion(&rig, id,
                           (Motion){was.position, vec2_negate(was.velocity), was.angle, -was.spin});
        }
        rig_run(&rig, 60, 30);
        assert_true(outward > 20);
        assert_int_equal(rig.impacts, 2 * outward);
        assert_at_most(furthest_apart(&start, &rig), seed < 2 ? 1e-8 : 1e-3);
        rig_close(&start);
        rig_close(&rig);
    }
}

TEST(an_isolated_pair_keeps_its_angular_momentum) {
    for (int seed = 0; seed < 40; seed++) {
        Rig rig = rig_open(
            "arena w=2000 h=2000\n"
            "swarm count=1 shape=rock r=30 vx=80 spin=500 x=900 y=1000 w=70 h=70 seed=%d\n"
            "swarm count=1 shape=mixed r=20 vx=-90 spin=500 x=1000 y=1000 w=50 h=50 seed=%d\n",
            seed, seed + 100);
        const double before = momentum_of(&rig).angular;
        rig_run(&rig, 60, 90);
        assert_true(rig.impacts > 0);
        assert_near(momentum_of(&rig).angular / before, 1, 1e-12);
        rig_close(&rig);
    }
}

TEST(no_instant_of_a_tick_shows_a_body_inside_another) {
    for (int seed = 2; seed < 6; seed++) {
        Rig rig = varied(seed);
        assert_true(carom_step_begin(rig.world, 0.2, NULL));
        for (int frame = 0; frame <= 40; frame++) {
            assert_int_equal(
                carom_step_until(rig.world, (carom_Until){.time = frame / 200.0}, NULL),
                frame < 40 ? CAROM_AT_TIME : CAROM_AT_END);
            assert_at_most(oracle_worst_overlap(rig.world), 1e-3);
        }
        rig_close(&rig);
    }
}

RUN_TESTS(CASE(circles_keep_apart_and_conserve_at_any_speed),
          CASE(circles_stay_exact_far_from_the_origin), CASE(a_minute_of_mixed_spinning_bodies),
          CASE(small_fast_polygons_among_tiles), CASE(energy_holds_over_a_million_impacts),
          CASE(every_broad_phase_and_cell_size_ends_on_the_same_hash),
          CASE(the_order_of_storage_changes_nothing),
          CASE(the_tick_rate_does_not_change_a_short_run),
          CASE(reversing_every_velocity_retraces_a_short_run),
          CASE(an_isolated_pair_keeps_its_angular_momentum),
          CASE(no_instant_of_a_tick_shows_a_body_inside_another))
