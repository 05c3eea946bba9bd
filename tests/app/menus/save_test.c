// F5 and the lab's edits, which must keep all that they were not asked to change.

#include "app/driver.h"
#include "support/worlds.h"

// Saves, and opens what was saved.
static void assert_survives_saving(Shell *app, const char *name) {
    carom_World *before = test_copy(sim_of(app)->world);
    tap(app, KEY_F5);
    assert_contains(notice_of(app), name);
    assert_same_bodies(sim_of(app)->world, before);
    drop(app, path_in(app->ui.launch.folder, name).text);
    assert_true(is_on(app, SCREEN_LAB));
    assert_int_equal(sim_of(app)->ticks, 0);
    assert_same_bodies(sim_of(app)->world, before);
    carom_world_destroy(before);
}

TEST(a_saved_scene_opens_as_the_same_world_and_replaces_no_other) {
    const Path folder = new_folder();
    Shell *app = start(folder.text);
    choose(app, "Lab");
    choose(app, "Rubble");
    run_frames(app, 20);
    carom_World *first = test_copy(sim_of(app)->world);
    tap(app, KEY_F5);
    shell_update(app, 2.5 * FRAME);
    assert_survives_saving(app, "saved-2.scene");
    drop(app, path_in(folder.text, "saved-1.scene").text);
    assert_same_bodies(sim_of(app)->world, first);
    carom_world_destroy(first);
    finish(app);
}

TEST(a_game_is_saved_with_its_filters_and_opens_in_the_lab) {
    const Path folder = new_folder();
    Shell *app = start_game(folder.text);
    send(app, INPUT_PRESS, KEY_SPACE);
    run_frames(app, 100);
    const carom_Id ship = game_of(app)->ship.id;
    assert_survives_saving(app, "saved-1.scene");
    assert_int_not_equal(test_body(sim_of(app)->world, ship).filter.groups, 0);
    const TestBodies bodies = test_bodies(sim_of(app)->world);
    int ignoring = 0;
    ARRAY_EACH (const carom_Body, body, &bodies) {
        ignoring += body->filter.ignores != 0;
    }
    assert_at_least(ignoring, 1);
    free(bodies.items);
    finish(app);
}

// Half way through a tick in which a ball that exactly fills its channel is being held.
static Shell *start_jammed(const char *folder) {
    char *scene = read_file("tests/cases/jams/exact-fit.scene");
    Shell *app = start_lab(folder, scene, 1);
    free(scene);
    run_frames(app, 30);
    assert_true(sim_of(app)->under_way);
    assert_at_least((double)carom_world_stats(sim_of(app)->world).jams, 1);
    return app;
}

static void assert_keeps_its_velocity(Shell *app) {
    const Vec2 velocity = test_body(sim_of(app)->world, 1).motion.velocity;
    assert_near(fabs(velocity.x), 5, 1e-9);
    assert_near(velocity.y, 3, 1e-9);
}

TEST(saving_while_a_body_is_held_keeps_its_velocity) {
    const Path folder = new_folder();
    Shell *app = start_jammed(folder.text);
    assert_survives_saving(app, "saved-1.scene");
    assert_keeps_its_velocity(app);
    finish(app);
}

TEST(an_edit_while_a_body_is_held_keeps_its_velocity) {
    const Button edits[] = {KEY_Z, KEY_U, KEY_Y};
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        const Path folder = new_folder();
        Shell *app = start_jammed(folder.text);
        workspace_pick(workspace_of(app), 2);
        tap(app, edits[i]);
        assert_int_equal(carom_body_count(sim_of(app)->world), edits[i] == KEY_Z ? 1 : 2);
        assert_keeps_its_velocity(app);
        tap(app, KEY_PERIOD);
        assert_keeps_its_velocity(app);
        finish(app);
    }
}

TEST(saving_after_a_discrete_tick_with_a_hit_keeps_the_bounce) {
    const Path folder = new_folder();
    Shell *app = start_lab(folder.text,
                           "arena w=800 h=600\ncircle x=100 y=300 r=10 vx=300\n"
                           "circle x=125 y=300 r=10 vx=-300\n",
                           60);
    tap(app, KEY_R);
    tap(app, KEY_R);
    assert_int_equal(workspace_of(app)->session.options.resolver, CAROM_DISCRETE);
    tap(app, KEY_PERIOD);
    assert_int_equal(sim_of(app)->impacts, 1);
    assert_survives_saving(app, "saved-1.scene");
    assert_near(test_body(sim_of(app)->world, 1).motion.velocity.x, -300, 1e-9);
    assert_near(test_body(sim_of(app)->world, 2).motion.velocity.x, 300, 1e-9);
    finish(app);
}

RUN_TESTS(CASE(a_saved_scene_opens_as_the_same_world_and_replaces_no_other),
          CASE(a_game_is_saved_with_its_filters_and_opens_in_the_lab),
          CASE(saving_while_a_body_is_held_keeps_its_velocity),
          CASE(an_edit_while_a_body_is_held_keeps_its_velocity),
          CASE(saving_after_a_discrete_tick_with_a_hit_keeps_the_bounce))
