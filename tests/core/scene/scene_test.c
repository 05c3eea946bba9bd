#include "system/file.h"
#include "support/rig.h"

#include <fcntl.h>
#include <unistd.h>

#define ARENA "arena w=800 h=600\n"

static uint64_t hash_after_a_second(Rig rig) {
    rig_run(&rig, 60, 60);
    const uint64_t hash = world_hash(&rig.scene.world);
    rig_close(&rig);
    return hash;
}

static Rig dumped(const Rig *rig) {
    char *text = NULL;
    size_t length = 0;
    FILE *file = must(open_memstream(&text, &length));
    scene_write(&rig->scene.world, &rig->scene.caption, file);
    fclose(file);
    Rig copy = {0};
    Error error;
    if (!scene_parse(&copy.scene, "dump", (Text){text, length}, &error)) {
        fail_msg("%s", error.text);
    }
    free(text);
    return copy;
}

TEST(the_version_1_sample_reads_whole) {
    char *text = read_file("tests/samples/v1.scene");
    Rig rig = rig_open("%s", text);
    const World *world = &rig.scene.world;
    assert_int_equal(world->bodies.count, 26);
    assert_string_equal(rig.scene.caption.text, "Text keeps its Case, its # and its \"quotes\".");
    assert_near(rig_motion(&rig, 1)->velocity.x, 120.25, 0);
    const Body *slider = must(world_find(world, 40));
    assert_int_equal(slider->response, RESPONSE_STOP);
    assert_near(slider->mass, 600, 0);
    assert_true(slider->inertia == BODY_FIXED);
    const Body *tiles = must(world_find(world, 6));
    assert_int_equal(tilemap_tile(&tiles->mover.shape.hull->map, 3, 0), 'S');
    rig_close(&rig);
    free(text);
}

TEST(a_dump_carries_on_bit_for_bit) {
    char *text = read_file("tests/samples/v1.scene");
    for (int resolver = 0; resolver < RESOLVERS; resolver++) {
        Rig rig = rig_open("%s", text);
        rig.physics.options.resolver = (Resolver)resolver;
        rig_run(&rig, 2, 40);
        rig.physics.options.resolver = RESOLVER_EXACT;
        const Rig copy = dumped(&rig);
        assert_string_equal(copy.scene.caption.text, rig.scene.caption.text);
        assert_int_equal(hash_after_a_second(copy), hash_after_a_second(rig));
    }
    free(text);
}

TEST(a_dump_is_let_off_the_speed_limit) {
    Rig rig = rig_open("arena w=1000000 h=600\ncircle x=100 y=99 r=5 vx=1000000 mass=1e9\n"
                       "circle x=200 y=99 r=5 mass=1\n");
    rig_run(&rig, 1000, 1);
    Rig copy = dumped(&rig);
    assert_at_least(rig_motion(&copy, 2)->velocity.x, 1.9e6);
    rig_close(&rig);
    rig_close(&copy);
}

TEST(loading_moves_a_polygon_to_its_centroid_and_leaves_the_outline) {
    Rig rig = rig_open(ARENA "polygon x=100 y=100 angle=90 points=0:0/30:0/0:60\n");
    assert_near(rig_motion(&rig, 1)->position.x, 80, 1e-12);
    assert_near(rig_motion(&rig, 1)->position.y, 110, 1e-12);
    rig_close(&rig);
}

TEST(a_wrapped_arena_stores_positions_inside_itself) {
    Rig rig = rig_open("arena w=800 h=600 edges=wrap\ncircle x=-1e-20 y=1300 r=5\n");
    assert_near(rig_motion(&rig, 1)->position.x, 0, 0);
    assert_near(rig_motion(&rig, 1)->position.y, 100, 0);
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
        assert_int_equal(hash_after_a_second(rig_open("%s", spellings[i])),
                         hash_after_a_second(rig_open("%s", spellings[0])));
    }
}

TEST(a_caption_keeps_the_backslashes_that_escape_nothing) {
    Rig rig = rig_open(ARENA "caption title=a\\ text=\"C:\\dir \\\\ \\\"\"\n");
    Rig copy = dumped(&rig);
    assert_string_equal(copy.scene.caption.title, "a\\");
    assert_string_equal(copy.scene.caption.text, "C:\\dir \\ \"");
    rig_close(&rig);
    rig_close(&copy);
}

static void check_refusal(Text text, const char *place, const char *cause) {
    Scene scene;
    Error error;
    if (scene_parse(&scene, "f", text, &error)) {
        fail_msg("accepted a scene that should say: %s", cause);
    }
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
        {"circle x=1 y=1 r=1 response=stick", "bounce, stop or vanish"},
        {"circle x=1 y=1 r=1 id=1.5", "whole number"},
        {"circle x=1 y=1 r=1 mass=fixed vx=1", "never moves"},
        {"box x=1 y=1 w=1 h=1 inertia=fixed spin=1", "never turns"},
        {"polygon x=9 y=9 points=0:0/5:5/5:0/0:5", "crosses"},
        {"polygon x=9 y=9 points=0:0/1:1/2:2", "flat"},
        {"polygon x=9 y=9 points=0:0/1/2:2", "not a point"},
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
    check_refusal(text_of("arena w=1 h=1 version=2 new=1"), "f:1: ", "newer Carom");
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
    ARRAY(char) text = {0};
    array_append(&text, start, strlen(start));
    for (int i = 0; i < times; i++) {
        array_append(&text, piece, strlen(piece));
    }
    check_refusal((Text){text.items, text.count}, place, cause);
    array_free(&text);
}

TEST(limits_are_enforced) {
    check_repeated(ARENA "#", "x", 65536, "f:2: ", "64 KiB");
    check_repeated(ARENA "polygon x=1 y=1 points=0:0", "/1:2", 64, "f:2: ", "at most 64");
    check_repeated(ARENA, "box\n", SCENE_MAX_BODIES + 1, "f:2000002: ", "too many bodies");
    check_repeated(ARENA, "swarm count=250 r=1 shape=rock\n", 8001, "f:8002: ", "too many bodies");
}

TEST(every_built_in_scene_loads_and_has_a_caption) {
    assert_true(scene_builtin(0).text[0]);
    for (size_t i = 0; scene_builtin(i).text[0]; i++) {
        Scene scene;
        Error error;
        if (!scene_load(&scene, scene_builtin(i).text, &error)) {
            fail_msg("%s", error.text);
        }
        assert_true(scene.caption.title[0] && scene.caption.text[0]);
        world_free(&scene.world);
    }
}

TEST(awkward_polygons_reload_where_they_were) {
    static const char *const polygons[] = {
        "x=0 y=0 points=0.1:0.1/-9.9:-9.9/10.1:0.1/-9.9:10.1", // the centroid is near a corner
        "x=-99999 y=-99999 points=1e5:1e5/100000.001:1e5/1e5:100000.001", // small and far off
        "x=0 y=0 points=0:0/30.1:30.100001/60.3:60.3/20.7:20.699999",     // a sliver
    };
    for (size_t i = 0; i < COUNT_OF(polygons); i++) {
        Rig rig = rig_open("arena w=800 h=600 edges=wrap\npolygon %s\n", polygons[i]);
        Rig copy = dumped(&rig);
        const Hull *hull = rig.scene.world.bodies.items[0].mover.shape.hull;
        const Hull *again = copy.scene.world.bodies.items[0].mover.shape.hull;
        assert_memory_equal(again->outline.items, hull->outline.items,
                            hull->outline.count * sizeof(Vec2));
        assert_int_equal(world_hash(&copy.scene.world), world_hash(&rig.scene.world));
        rig_close(&rig);
        rig_close(&copy);
    }
}

TEST(a_dump_loads_with_a_centre_that_has_drifted_into_a_wall) {
    Rig rig = rig_open(ARENA "box x=1 y=300 w=100 h=2 vx=-5 angle=30 spin=30\n");
    rig_run(&rig, 2, 1);
    Rig copy = dumped(&rig);
    assert_near(rig_motion(&copy, 1)->position.x, -1.5, 0);
    rig_close(&rig);
    rig_close(&copy);
}

TEST(a_dump_is_limited_by_energy_instead) {
    Rig rig = rig_open("arena w=9 h=9 dump=yes\nbox x=5 y=5 w=1 h=1 spin=1e130 inertia=1e-130\n");
    assert_near(rig_motion(&rig, 1)->spin, 1e130, 0);
    rig_close(&rig);
    check_refusal(text_of("arena w=9 h=9 dump=yes\ncircle x=5 y=5 r=1 vx=1e120 mass=1e100"),
                  "f:2: ", "energy is past the limit");
}

TEST(a_dump_to_redirected_output_is_not_overwritten_by_what_follows) {
    const Phrase path = text_format("%s/output", scratch_folder());
    fflush(stdout);
    const int terminal = dup(STDOUT_FILENO);
    const int output = open(path.text, O_WRONLY | O_CREAT, 0600);
    dup2(output, STDOUT_FILENO);
    SafeFile file;
    Error error;
    const bool written = safe_file_open(&file, "/dev/stdout", &error) &&
                         fputs("dump ", file.stream) >= 0 && safe_file_commit(&file, &error) &&
                         write(STDOUT_FILENO, "summary", 7) == 7;
    dup2(terminal, STDOUT_FILENO);
    close(terminal);
    close(output);
    assert_true(written);
    char *text = read_file(path.text);
    assert_string_equal(text, "dump summary");
    free(text);
}

TEST(a_file_past_the_limit_is_refused_unread) {
    const Phrase path = text_format("%s/large", scratch_folder());
    write_file(path.text, "12345", 5);
    Bytes bytes = {0};
    Error error;
    assert_false(file_read(path.text, 4, &bytes, &error));
    assert_contains(error.text, "too large");
    assert_int_equal(bytes.count, 0);
    assert_true(file_read(path.text, 5, &bytes, &error));
    array_free(&bytes);
}

RUN_TESTS(CASE(the_version_1_sample_reads_whole), CASE(a_dump_carries_on_bit_for_bit),
          CASE(a_dump_is_let_off_the_speed_limit),
          CASE(loading_moves_a_polygon_to_its_centroid_and_leaves_the_outline),
          CASE(a_wrapped_arena_stores_positions_inside_itself), CASE(spelling_changes_nothing),
          CASE(a_caption_keeps_the_backslashes_that_escape_nothing),
          CASE(refusals_name_the_line_and_the_cause), CASE(limits_are_enforced),
          CASE(every_built_in_scene_loads_and_has_a_caption),
          CASE(awkward_polygons_reload_where_they_were),
          CASE(a_dump_loads_with_a_centre_that_has_drifted_into_a_wall),
          CASE(a_dump_is_limited_by_energy_instead),
          CASE(a_dump_to_redirected_output_is_not_overwritten_by_what_follows),
          CASE(a_file_past_the_limit_is_refused_unread))
