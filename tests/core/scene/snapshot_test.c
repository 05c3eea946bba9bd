// A snapshot goes on as its original does.

#include "base/hash.h"
#include "support/rig.h"

static char *snapshot_of(const carom_World *world) {
    char *text = NULL;
    size_t length = 0;
    FILE *file = must(open_memstream(&text, &length));
    assert_true(carom_snapshot_write(world, file, NULL));
    fclose(file);
    return text;
}

// Over all that a user can see of the next second, in which a body is added.
static uint64_t future_of(Rig *rig) {
    uint64_t sum = test_add(rig->world, (carom_Body){.shape.radius = 1, .motion.position = {2, 2}});
    for (int tick = 0; tick < 60; tick++) {
        rig_run(rig, 60, 1);
        const carom_Crossings crossings = carom_crossings(rig->world);
        ARRAY_EACH (const carom_Crossing, crossing, &crossings) {
            sum = hash_real(hash_integer(sum, 2 * crossing->body + crossing->entered),
                            crossing->time);
        }
    }
    for (carom_Id id = 0; (id = carom_body_next(rig->world, id));) {
        const carom_Body body = test_body(rig->world, id);
        sum = hash_integer(hash_integer(sum, body.tag), body.follows);
    }
    return hash_integer(sum, carom_world_hash(rig->world));
}

TEST(a_snapshot_keeps_ids_tags_sensors_and_lasting_contacts) {
    for (int seed = 0; seed < 6; seed++) {
        Rig rig = rig_busy(seed);
        assert_true(carom_world_set_gravity(rig.world, (Vec2){0, seed < 2 ? 0 : 800}, NULL));
        for (carom_Id id = 0; (id = carom_body_next(rig.world, id));) {
            carom_Body body = test_body(rig.world, id);
            body.tag = UINT32_MAX - id + 1;
            body.restitution_loss = seed < 4 ? 0.9 : 0;
            test_set(rig.world, body);
        }
        for (carom_Id follows = 0; follows < 3; follows++) {
            test_add(rig.world, (carom_Body){.shape.radius = 70,
                                             .motion.position = {200, 200},
                                             .response = CAROM_SENSOR,
                                             .follows = follows});
        }
        rig_run(&rig, 60, 150);
        assert_true(carom_body_remove(rig.world, 40, NULL));
        char *text = snapshot_of(rig.world);
        assert_contains(text, "\ninside ");
        assert_true(seed / 2 != 1 || strstr(text, "\ncontact "));
        carom_Scene scene = {0};
        assert_true(carom_scene_parse(&scene, "snapshot", text, strlen(text), NULL));
        char *again = snapshot_of(scene.world);
        assert_string_equal(again, text);
        Rig loaded = {.world = scene.world};
        assert_int_equal(future_of(&loaded), future_of(&rig));
        free(again);
        free(text);
        rig_close(&loaded);
        rig_close(&rig);
    }
}

TEST(a_plain_scene_leaves_all_that_out_so_that_older_programs_can_read_it) {
    Rig rig = rig_open("arena w=99 h=99\ncircle x=50 y=50 r=5 tag=3\n"
                       "circle x=50 y=50 r=20 response=sensor\n");
    rig_run(&rig, 60, 1);
    char *text = rig_text(&rig);
    assert_contains(text, "version=2");
    assert_true(!strstr(text, "tag") && !strstr(text, "inside"));
    free(text);
    rig_close(&rig);
}

TEST(the_sample_loads_whole_and_not_once_it_is_cut) {
    char *text = read_file("tests/samples/v3-snapshot.scene");
    Rig rig = rig_open("%s", text);
    assert_int_equal(test_body(rig.world, 1).tag, 4000000000U);
    assert_int_equal(test_body(rig.world, 3).follows, 1);
    rig_run(&rig, 60, 1);
    assert_int_equal(carom_crossings(rig.world).count, 0);
    assert_int_equal(test_add(rig.world, (carom_Body){.shape.radius = 1}), 6);
    rig_close(&rig);

    const size_t marked = (size_t)(strstr(text, "snapshot=yes") - text) + strlen("snapshot=");
    for (size_t length = marked; length < strlen(text) - 1; length++) {
        assert_false(carom_scene_parse(&(carom_Scene){0}, "cut", text, length, NULL));
    }
    free(text);
}

TEST(a_fault_in_a_snapshot_names_its_line) {
    static const char *const cases[][2] = {
        {"", "s:2: the snapshot has been cut short"},
        {"end\nend\n", "s:4: end comes after the end record"},
        {"inside sensor=1 body=7\nend\n", "s:3: there is no body with id 7"},
        {"inside sensor=1 body=1\nend\n", "s:3: body 1 cannot be inside itself"},
        {"contact a=0 b=1 nx=0 ny=1 impulse=-1\nend\n", "s:3: impulse"},
        {"contact a=2 b=1 nx=0 ny=1 impulse=1\ncontact a=0 b=1 nx=0 ny=1 impulse=1\n",
         "s:4: the contact is out of order"},
        {"inside sensor=1\nend\n", "s:3: inside is missing 'body'"},
        {"circle x=1 y=1 r=1 tag=-1\nend\n", "s:3: tag"},
        {"circle x=1 y=1 r=1 follows=1\nend\n", "s:3: only a sensor follows"},
        {"circle x=1 y=1 r=1 response=sensor follows=2\nend\n", "s:3: a sensor cannot both"},
        {"circle x=1 y=1 r=1 response=sensor follows=5\nend\n", "s:3: there is no body with id 5"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Phrase text =
            text_format("arena w=99 h=99 snapshot=yes\ncircle x=9 y=9 r=5\n%s", cases[i][0]);
        carom_Error error;
        assert_false(
            carom_scene_parse(&(carom_Scene){0}, "s", text.text, strlen(text.text), &error));
        assert_contains(error.text, cases[i][1]);
    }
}

TEST(a_snapshot_is_refused_in_mid_tick) {
    Rig rig = rig_busy(0);
    test_step_to(rig.world, 1, 0.01);
    carom_Error error;
    assert_false(carom_snapshot_write(rig.world, stdout, &error));
    assert_contains(error.text, "between ticks");
    rig_close(&rig);
}

RUN_TESTS(CASE(a_snapshot_keeps_ids_tags_sensors_and_lasting_contacts),
          CASE(a_plain_scene_leaves_all_that_out_so_that_older_programs_can_read_it),
          CASE(the_sample_loads_whole_and_not_once_it_is_cut),
          CASE(a_fault_in_a_snapshot_names_its_line), CASE(a_snapshot_is_refused_in_mid_tick))
