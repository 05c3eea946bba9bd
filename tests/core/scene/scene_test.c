#include "support/rig.h"

#define ARENA "arena w=800 h=600\n"

enum { MOST_BODIES = 2000000 };

// Closes both.
static void check_same_after_a_second(Rig a, Rig b) {
    rig_run(&a, 60, 60);
    rig_run(&b, 60, 60);
    assert_int_equal(carom_world_hash(a.world), carom_world_hash(b.world));
    assert_same_bodies(a.world, b.world);
    rig_close(&a);
    rig_close(&b);
}

static Rig sample(int version) {
    char *text = read_file(text_format("tests/samples/v%d.scene", version).text);
    const Rig rig = rig_open("%s", text);
    free(text);
    return rig;
}

TEST(the_version_1_sample_reads_whole) {
    Rig rig = sample(1);
    assert_int_equal(carom_body_count(rig.world), 26);
    assert_string_equal(rig.caption.text, "Text keeps its Case, its # and its \"quotes\".");
    assert_near(rig_motion(&rig, 1).velocity.x, 120.25, 0);
    const carom_Body slider = test_body(rig.world, 40);
    assert_int_equal(slider.response, CAROM_STOP);
    assert_near(slider.mass, 600, 0);
    assert_true(slider.fixed_rotation);
    assert_int_equal(carom_shape_def(test_body(rig.world, 6).shape).tiles[3], 'S');
    rig_close(&rig);
}

TEST(the_version_2_sample_has_its_filters) {
    static const carom_Filter filters[] = {{0x80000009, 0}, {2, 8},   {0, 0x80000004}, {4, 1},
                                           {16, 16},        {16, 16}, {16, 16},        {0, 0},
                                           {0, 0},          {0, 0}};
    Rig rig = sample(2);
    assert_int_equal(carom_body_count(rig.world), COUNT_OF(filters));
    for (carom_Id id = 1; id <= COUNT_OF(filters); id++) {
        assert_int_equal(test_body(rig.world, id).filter.groups, filters[id - 1].groups);
        assert_int_equal(test_body(rig.world, id).filter.ignores, filters[id - 1].ignores);
    }
    rig_run(&rig, 1, 3);
    assert_near(rig_motion(&rig, 1).position.x, 460, 1e-9); // through the plank that ignores it
    rig_close(&rig);
}

TEST(a_dump_is_version_2_only_if_it_has_filters) {
    static const char *const ends[] = {"", "groups=0", "ignores=31"};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        Rig rig = rig_open("arena w=80 h=60 version=2\ncircle x=9 y=9 r=1 %s\ncircle x=20 y=9 r=1",
                           ends[i]);
        char *text = rig_text(&rig);
        assert_contains(text, i ? "version=2" : "version=1");
        assert_contains(text, ends[i]);
        assert_int_equal(strstr(text, "groups") != NULL, i == 1);
        assert_int_equal(strstr(text, "ignores") != NULL, i == 2);
        free(text);
        rig_close(&rig);
    }
}

TEST(the_version_2_sample_has_its_restitutions_sensor_and_long_outline) {
    static const double losses[] = {0, 1, 0, 0.75, 0.1, 0.1, 0.1, 0.876543211, 0, 0};
    Rig rig = sample(2);
    assert_near(carom_world_def(rig.world).restitution_loss, 0.2, 0);
    for (carom_Id id = 1; id <= COUNT_OF(losses); id++) {
        assert_near(test_body(rig.world, id).restitution_loss, losses[id - 1], 0);
    }
    assert_int_equal(test_body(rig.world, 9).response, CAROM_SENSOR);
    assert_int_equal(carom_shape_def(test_body(rig.world, 10).shape).point_count, 67);
    rig_close(&rig);
}

TEST(a_dump_is_version_2_only_if_it_has_restitution_or_a_sensor) {
    static const char *const cases[][3] = {
        {"restitution=1", "restitution=1", "version=1 dump=yes\n"},
        {"restitution=0.8", "", "version=2 dump=yes restitution=0.8\n"},
        {"", "restitution=0.7", "bounce restitution=0.7\n"},
        {"", "restitution=0", "bounce restitution=0\n"},
        {"", "response=sensor", "response=sensor\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rig rig = rig_open("arena w=80 h=60 %s\ncircle x=9 y=9 r=1 %s", cases[i][0], cases[i][1]);
        char *text = rig_text(&rig);
        assert_contains(text, i ? "version=2" : "version=1");
        assert_contains(text, cases[i][2]);
        assert_true(i || !strstr(text, "restitution"));
        free(text);
        check_same_after_a_second(rig_reloaded(&rig), rig);
    }
}

TEST(a_dump_carries_on_bit_for_bit) {
    for (int i = 0; i < 6; i++) {
        Rig rig = sample(1 + i / 3);
        test_set_options(rig.world, (carom_Options){.resolver = (carom_Resolver)(i % 3)});
        rig_run(&rig, 2, 40);
        test_set_options(rig.world, (carom_Options){.resolver = CAROM_EXACT});
        const Rig copy = rig_reloaded(&rig);
        assert_string_equal(copy.caption.text, rig.caption.text);
        check_same_after_a_second(copy, rig);
    }
}

TEST(a_dump_is_let_off_the_speed_limit) {
    Rig rig = rig_open("arena w=1000000 h=600\ncircle x=100 y=99 r=5 vx=1000000 mass=1e9\n"
                       "circle x=200 y=99 r=5 mass=1\n");
    rig_run(&rig, 1000, 1);
    Rig copy = rig_reloaded(&rig);
    assert_at_least(rig_motion(&copy, 2).velocity.x, 1.9e6);
    rig_close(&rig);
    rig_close(&copy);
}

TEST(loading_moves_a_polygon_to_its_centroid_and_leaves_the_outline) {
    Rig rig = rig_open(ARENA "polygon x=100 y=100 angle=90 points=0:0/30:0/0:60\n");
    assert_near(rig_motion(&rig, 1).position.x, 80, 1e-12);
    assert_near(rig_motion(&rig, 1).position.y, 110, 1e-12);
    rig_close(&rig);
}

TEST(a_wrapped_arena_stores_positions_inside_itself) {
    Rig rig = rig_open("arena w=800 h=600 edges=wrap\ncircle x=-1e-20 y=1300 r=5\n");
    assert_near(rig_motion(&rig, 1).position.x, 0, 0);
    assert_near(rig_motion(&rig, 1).position.y, 100, 0);
    rig_close(&rig);
}

TEST(spelling_changes_nothing) {
    static const char *const spellings[] = {
        "arena w=800 h=600 edges=wrap\ncircle x=0.125 y=20.5 r=5 vx=-1500.25\n",
        "ARENA W=800 H=600 Edges=WRAP\r\nCircle X=0.125 Y=20.5 R=5 VX=-1500.25",
        "\xEF\xBB\xBF"
        "arena\tw=800\th=600 edges=wrap\r\rcircle x=.125 y=+20.5 r=5. vx=-1.50025E3\r",
        "  arena w = 800 h= 600 edges =wrap\n\n\ncircle x=0,125 y=20,5 r=5 vx=-1500,25 \n",
        "arena\xC2\xA0w=800\xA0h=600\xE2\x80\xAF"
        "edges=wrap#\xFF\"\x01\ncircle x=0.125 y=20.5 r=5 vx=-1500.25",
        "arena w=800 h=600 edges=wrap # a\rb\ncircle x=0.125 y=20.5 r=5 vx=-1500.25\n",
        "# a\rb\r\narena w=800 h=600 edges=wrap\r\ncircle x=0.125 y=20.5 r=5 vx=-1500.25\r\n",
        "# a\rarena w=800 h=600 edges=wrap # b\rcircle x=0.125 y=20.5 r=5 vx=-1500.25\n",
    };
    for (size_t i = 1; i < COUNT_OF(spellings); i++) {
        check_same_after_a_second(rig_open("%s", spellings[i]), rig_open("%s", spellings[0]));
    }
}

TEST(a_caption_keeps_the_backslashes_that_escape_nothing) {
    Rig rig = rig_open(ARENA "caption title=a\\ text=\"C:\\dir \\\\ \\\"\"\n");
    Rig copy = rig_reloaded(&rig);
    assert_string_equal(copy.caption.title, "a\\");
    assert_string_equal(copy.caption.text, "C:\\dir \\ \"");
    rig_close(&rig);
    rig_close(&copy);
}

static void check_refusal(Text text, const char *place, const char *cause) {
    carom_Scene scene = {0};
    Error error;
    if (carom_scene_parse(&scene, "f", text.start, text.length, &error)) {
        fail_msg("accepted a scene that should say: %s", cause);
    }
    assert_null(scene.world);
    assert_int_equal(error.code, CAROM_ERROR_INVALID);
    assert_contains(error.text, cause);
    assert_contains(error.text, "expected");
    assert_true(text_starts_with(text_of(error.text), place));
}

TEST(refusals_name_the_line_and_the_cause) {
    static const char *const second_lines[][2] = {
        {"ball x=1 y=1 r=1", "unknown record 'ball'"},
        {"circle x=1 y=1 r=1 colour=red", "unknown key 'colour'"},
        {"circle x=1 y=1 r=1 X=2", "'x' is repeated"},
        {"circle x=1 r=1", "missing 'y'"},
        {"circle x= y=1 r=1", "'x' has no value"},
        {"circle x=1 y=1 r=1 fixed", "'fixed' is not a field"},
        {"x=1", "starts with a field"},
        {"circle x=1 y=1 r=nan", "not a finite number"},
        {"circle x=1 y=1 r=0x10", "not a finite number"},
        {"circle x=1 y=1 r=5px", "'5px'"},
        {"circle x=1 y=1 r=1e999", "too large"},
        {"circle x=1 y=1 r=\x1B[2J", "\\x1B[2J"},
        {"circle x=1 y=1 r=1 vx=1,000", "ambiguous"},
        {"circle x=1 y=1 r=0", "not positive"},
        {"circle x=1 y=1 r=1 mass=-2", "not positive"},
        {"circle x=1 y=1 r=1 mass=static", "or mass=fixed"},
        {"circle x=801 y=1 r=1", "outside the walls"},
        {"circle x=800.0000001 y=1 r=1", "(800.0000001, 1)"},
        {"circle x=1 y=1 r=1 vx=1000000 vy=100", "1000000.005"},
        {"row tiles=##..##", "# starts a comment"},
        {"circle x=1 y=1 r=1 vx=800000 vy=800000", "past the limit"},
        {"circle x=1 y=1 r=1 spin=1e6", "past the limit"},
        {"circle x=1 y=1 r=1 response=stick", "bounce, stop, vanish or sensor"},
        {"circle x=1 y=1 r=1 id=1.5", "whole number"},
        {"circle x=1 y=1 r=1 mass=fixed vx=1", "never moves"},
        {"box x=1 y=1 w=1 h=1 inertia=fixed spin=1", "never turns"},
        {"polygon x=9 y=9 points=0:0/5:5/5:0/0:5", "crosses"},
        {"polygon x=9 y=9 points=0:0/1:1/2:2", "flat"},
        {"polygon x=9 y=9 points=0:0/1/2:2", "not a point"},
        {"circle x=1 y=1 r=1 groups=32", "groups"},
        {"circle x=1 y=1 r=1 groups=1.5", "groups"},
        {"circle x=1 y=1 r=1 ignores=-1", "ignores"},
        {"swarm count=1 r=1 ignores=1//2", "ignores"},
        {"circle x=1 y=1 r=1 restitution=1.01", "restitution"},
        {"swarm count=1 r=1 restitution=-0.1", "restitution"},
        {"tiles size=10 restitution=80%", "restitution"},
        {"tiles size=10", "nothing solid"},
        {"row tiles=X", "outside a tile map"},
        {"swarm count=100000 r=5", "do not fit"},
        {"swarm count=1 r=5 x=0", "leaves the arena"},
        {"caption text=\"open", "does not end"},
        {"arena w=1 h=1", "second arena"},
    };
    for (size_t i = 0; i < COUNT_OF(second_lines); i++) {
        check_refusal(text_of(text_format(ARENA "%s\n", second_lines[i][0]).text),
                      "f:2: ", second_lines[i][1]);
    }
    check_refusal(text_of(""), "f:1: ", "empty");
    check_refusal(text_of("circle x=1 y=1 r=1"), "f:1: ", "before the arena");
    check_refusal(text_of("arena w=1000001 h=1"), "f:1: ", "past the limit");
    check_refusal(text_of("arena w=1 h=1 restitution=2"), "f:1: ", "restitution");
    check_refusal(text_of("arena w=1 h=1 version=4 new=1"), "f:1: ", "newer Carom");
    check_refusal((Text){"\xFF\xFE"
                         "a\0r\0",
                         6},
                  "f:1: ", "UTF-16");
    check_refusal((Text){"\0a\0r", 4}, "f:1: ", "UTF-16");
    check_refusal(text_of("arena w=80 h=60 edges=wrap\ncircle x=1 y=1 r=15"),
                  "f:2: ", "half the shorter");
    check_refusal(text_of(ARENA "circle x=1 y=1 r=1 id=2\r\n\r\ncircle x=5 y=5 r=1"),
                  "f:4: ", "id 2 is taken");
    check_refusal(text_of(ARENA "caption title=a\ncaption title=b"), "f:3: ", "second caption");
    check_refusal(text_of(ARENA "tiles size=5\nrow tiles=XX\n\nrow tiles=X"),
                  "f:5: ", "like the first");
}

static void check_repeated(const char *start, const char *piece, int times, const char *place,
                           const char *cause) {
    char *text = NULL;
    size_t length = 0;
    FILE *file = must(open_memstream(&text, &length));
    fputs(start, file);
    for (int i = 0; i < times; i++) {
        fputs(piece, file);
    }
    fclose(file);
    check_refusal((Text){text, length}, place, cause);
    free(text);
}

TEST(limits_are_enforced) {
    check_repeated(ARENA "#", "x", 65536, "f:2: ", "64 KiB");
    check_repeated(ARENA, "box\n", MOST_BODIES + 1, "f:2000002: ", "too many bodies");
    check_repeated(ARENA, "swarm count=250 r=1 shape=rock\n", 8001, "f:8002: ", "too many bodies");
}

TEST(awkward_polygons_reload_where_they_were) {
    static const char *const polygons[] = {
        "x=0 y=0 points=0.1:0.1/-9.9:-9.9/10.1:0.1/-9.9:10.1", // the centroid is near a corner
        "x=-99999 y=-99999 points=1e5:1e5/100000.001:1e5/1e5:100000.001", // small and far off
        "x=0 y=0 points=0:0/30.1:30.100001/60.3:60.3/20.7:20.699999",     // a sliver
    };
    for (size_t i = 0; i < COUNT_OF(polygons); i++) {
        Rig rig = rig_open("arena w=800 h=600 edges=wrap\npolygon %s\n", polygons[i]);
        Rig copy = rig_reloaded(&rig);
        assert_int_equal(carom_world_hash(copy.world), carom_world_hash(rig.world));
        rig_close(&rig);
        rig_close(&copy);
    }
}

TEST(a_dump_loads_with_a_centre_that_has_drifted_into_a_wall) {
    Rig rig = rig_open(ARENA "box x=1 y=300 w=100 h=2 vx=-5 angle=30 spin=30\n");
    rig_run(&rig, 2, 1);
    Rig copy = rig_reloaded(&rig);
    assert_near(rig_motion(&copy, 1).position.x, -1.5, 0);
    rig_close(&rig);
    rig_close(&copy);
}

TEST(a_dump_is_limited_by_energy_instead) {
    Rig rig = rig_open("arena w=9 h=9 dump=yes\nbox x=5 y=5 w=1 h=1 spin=1e130 inertia=1e-130\n");
    assert_near(rig_motion(&rig, 1).spin, 1e130, 0);
    rig_close(&rig);
    check_refusal(text_of("arena w=9 h=9 dump=yes\ncircle x=5 y=5 r=1 vx=1e120 mass=1e100"),
                  "f:2: ", "energy is past the limit");
}

TEST(the_version_3_sample_has_gravity_and_a_kinematic_body) {
    Rig rig = sample(3);
    assert_near(carom_world_def(rig.world).gravity.x, -20, 0);
    assert_near(carom_world_def(rig.world).gravity.y, 900, 0);
    carom_Body bodies[4];
    for (carom_Id id = 1; id <= 4; id++) {
        assert_true(carom_body_get(rig.world, id, &bodies[id - 1], NULL));
        assert_int_equal(bodies[id - 1].type, id == 2 ? CAROM_KINEMATIC : CAROM_DYNAMIC);
        assert_int_equal(bodies[id - 1].no_gravity, id > 2);
    }
    assert_near(bodies[1].motion.spin, 30, 0);
    rig_close(&rig);
}

TEST(a_stream_reads_as_its_text_does) {
    Rig rig = sample(2);
    FILE *file = must(fopen("tests/samples/v2.scene", "rb"));
    carom_Scene scene = {0};
    assert_true(carom_scene_read(&scene, "f", file, NULL));
    assert_same_bodies(scene.world, rig.world);
    assert_string_equal(scene.warning, "");
    carom_world_destroy(scene.world);
    fclose(file);
    rig_close(&rig);
}

TEST(a_stream_that_fails_is_an_error) {
    const Phrase path = text_format("%s/scene", scratch_folder());
    FILE *only_writes = must(fopen(path.text, "wb"));
    FILE *only_reads = must(fopen(path.text, "rb"));
    Rig rig = sample(1);
    Error error;
    assert_false(carom_scene_read(&(carom_Scene){0}, "name", only_writes, &error));
    assert_int_equal(error.code, CAROM_ERROR_FILE);
    assert_contains(error.text, "name");
    assert_false(carom_scene_write(&(carom_Scene){.world = rig.world}, only_reads, &error));
    assert_int_equal(error.code, CAROM_ERROR_FILE);
    fclose(only_writes);
    fclose(only_reads);
    rig_close(&rig);
}

RUN_TESTS(CASE(the_version_1_sample_reads_whole), CASE(the_version_2_sample_has_its_filters),
          CASE(a_dump_is_version_2_only_if_it_has_filters),
          CASE(the_version_2_sample_has_its_restitutions_sensor_and_long_outline),
          CASE(a_dump_is_version_2_only_if_it_has_restitution_or_a_sensor),
          CASE(a_dump_carries_on_bit_for_bit), CASE(a_dump_is_let_off_the_speed_limit),
          CASE(loading_moves_a_polygon_to_its_centroid_and_leaves_the_outline),
          CASE(a_wrapped_arena_stores_positions_inside_itself), CASE(spelling_changes_nothing),
          CASE(a_caption_keeps_the_backslashes_that_escape_nothing),
          CASE(refusals_name_the_line_and_the_cause), CASE(limits_are_enforced),
          CASE(awkward_polygons_reload_where_they_were),
          CASE(a_dump_loads_with_a_centre_that_has_drifted_into_a_wall),
          CASE(a_dump_is_limited_by_energy_instead),
          CASE(the_version_3_sample_has_gravity_and_a_kinematic_body),
          CASE(a_stream_reads_as_its_text_does), CASE(a_stream_that_fails_is_an_error))
