// Swarms keep clear of scenery, and a body that is buried in it draws a warning.

#include "support/oracle.h"
#include "support/rig.h"

#define MAZE                                                                                       \
    "tiles size=40\nrow tiles=XXXXXXXXXX\nrow tiles=X........X\nrow tiles=X..XXXX..X\n"            \
    "row tiles=X........X\nrow tiles=X........X\nrow tiles=XXXXXXXXXX\n"

static carom_Scene parse(const char *text) {
    carom_Scene scene = {0};
    assert_true(carom_scene_parse(&scene, "test", text, strlen(text), NULL));
    return scene;
}

TEST(a_swarm_leaves_out_the_places_that_scenery_takes) {
    static const char *const scenes[] = {
        "arena w=400 h=240\n" MAZE "swarm count=60 shape=mixed r=6 r_max=10 spin=90\n",
        "arena w=400 h=240\nswarm count=60 shape=box r=10\n" MAZE,
        "arena w=400 h=240\nswarm count=112 r=10 jitter=0\n" MAZE,
        "arena w=400 h=240 edges=wrap\nswarm count=100 r=8\ncircle x=0 y=0 r=55 mass=fixed\n"};
    static const size_t counts[] = {61, 61, 113, 101};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        const carom_Scene scene = parse(scenes[i]);
        assert_string_equal(scene.warning, "");
        assert_int_equal(carom_body_count(scene.world), counts[i]);
        assert_at_most(oracle_worst_overlap(scene.world), 1e-9);
        carom_world_destroy(scene.world);
    }
}

TEST(a_swarm_stays_as_it_is_where_nothing_is_in_its_way) {
    static const char *const others[] = {"box x=200 y=120 w=90 h=90 mass=fixed response=sensor",
                                         "box x=200 y=120 w=90 h=90 mass=fixed groups=1",
                                         "box x=200 y=235 w=90 h=10 mass=fixed"};
    const char *swarm = "arena w=400 h=240\nswarm count=50 r=8 ignores=1 y=115 h=230\n";
    Rig alone = rig_open("%s", swarm);
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        Rig rig = rig_open("%s%s\n", swarm, others[i]);
        assert_true(carom_body_remove(rig.world, 51, NULL));
        assert_same_bodies(rig.world, alone.world);
        rig_close(&rig);
    }
    rig_close(&alone);
}

TEST(a_body_that_starts_buried_draws_a_warning_with_its_line) {
    static const struct {
        const char *bodies, *warning;
    } cases[] = {
        {"circle x=200 y=160 r=5 id=9\ncircle x=200 y=100 r=5 id=2\n" MAZE,
         "test:3: warning: the body starts buried"},
        {MAZE "box x=20 y=120 w=9 h=9\n", "test:9: warning: the body starts buried"},
        {MAZE "swarm count=200 r=10\n", "test:9: warning: scenery leaves too little room"},
        {MAZE "circle x=200 y=196 r=5\n", NULL},
        {MAZE "circle x=20 y=20 r=5 response=sensor\nbox x=20 y=20 w=9 h=9 mass=kinematic\n", NULL},
        {"circle x=9 y=9 r=5 ignores=1\ncircle x=9 y=9 r=9 mass=fixed groups=1\n", NULL},
        {"polygon x=200 y=100 points=-30:-30/30:-30/30:-25/-25:-25/-25:25/30:25/30:30/-30:30\n"
         "circle x=195 y=100 r=15 mass=fixed\n",
         NULL}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[512];
        snprintf(text, sizeof text, "arena w=400 h=240\n%s", cases[i].bodies);
        const carom_Scene scene = parse(text);
        if (cases[i].warning) {
            assert_contains(scene.warning, cases[i].warning);
        } else {
            assert_string_equal(scene.warning, "");
        }
        carom_world_destroy(scene.world);
    }
}

RUN_TESTS(CASE(a_swarm_leaves_out_the_places_that_scenery_takes),
          CASE(a_swarm_stays_as_it_is_where_nothing_is_in_its_way),
          CASE(a_body_that_starts_buried_draws_a_warning_with_its_line))
