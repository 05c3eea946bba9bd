// F5 and the lab's edits, which must keep all that they were not asked to change.

#include "app/driver.h"
#include "support/worlds.h"

// Saves, and opens what was saved.
static void assert_survives_saving(Shell *shell, const char *name) {
    carom_World *before = test_copy(sim_of(shell)->world);
    tap(shell, KEY_F5);
    assert_contains(notice_of(shell), name);
    assert_same_bodies(sim_of(shell)->world, before);
    drop(shell, path_in(shell->app.launch.folder, name).text);
    if (is_on(shell, SCREEN_END_RUN)) {
        choose(shell, "End it");
    }
    assert_true(is_on(shell, SCREEN_LAB));
    assert_int_equal(sim_of(shell)->ticks, 0);
    assert_same_bodies(sim_of(shell)->world, before);
    carom_world_destroy(before);
}

TEST(a_saved_scene_opens_as_the_same_world_and_replaces_no_other) {
    const Path folder = new_folder();
    Shell *shell = start(folder.text);
    choose(shell, "Lab");
    choose(shell, "Rubble");
    run_frames(shell, 20);
    carom_World *first = test_copy(sim_of(shell)->world);
    tap(shell, KEY_F5);
    shell_update(shell, 2.5 * FRAME);
    assert_survives_saving(shell, "saved-2.scene");
    drop(shell, path_in(folder.text, "saved-1.scene").text);
    assert_same_bodies(sim_of(shell)->world, first);
    carom_world_destroy(first);
    finish(shell);
}

TEST(a_game_is_saved_with_its_filters_and_opens_in_the_lab) {
    const Path folder = new_folder();
    Shell *shell = start_game(folder.text);
    send(shell, INPUT_PRESS, KEY_SPACE);
    run_frames(shell, 100);
    const carom_Id ship = game_of(shell)->ships[0].id;
    assert_survives_saving(shell, "saved-1.scene");
    assert_int_not_equal(test_body(sim_of(shell)->world, ship).filter.groups, 0);
    const TestBodies bodies = test_bodies(sim_of(shell)->world);
    int ignoring = 0;
    ARRAY_EACH (const carom_Body, body, &bodies) {
        ignoring += body->filter.ignores != 0;
    }
    assert_at_least(ignoring, 1);
    free(bodies.items);
    finish(shell);
}

// Half way through a tick in which a ball that exactly fills its channel is being held.
static Shell *start_jammed(const char *folder) {
    char *scene = read_file("tests/cases/jams/exact-fit.scene");
    Shell *shell = start_lab(folder, scene, 1);
    free(scene);
    run_frames(shell, 30);
    assert_true(sim_of(shell)->under_way);
    assert_at_least((double)carom_world_stats(sim_of(shell)->world).jams, 1);
    return shell;
}

static void assert_keeps_its_velocity(Shell *shell) {
    const Vec2 velocity = test_body(sim_of(shell)->world, 1).motion.velocity;
    assert_near(fabs(velocity.x), 5, 1e-9);
    assert_near(velocity.y, 3, 1e-9);
}

TEST(saving_while_a_body_is_held_keeps_its_velocity) {
    const Path folder = new_folder();
    Shell *shell = start_jammed(folder.text);
    assert_survives_saving(shell, "saved-1.scene");
    assert_keeps_its_velocity(shell);
    finish(shell);
}

TEST(an_edit_while_a_body_is_held_keeps_its_velocity) {
    const Button edits[] = {KEY_Z, KEY_U, KEY_Y};
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        const Path folder = new_folder();
        Shell *shell = start_jammed(folder.text);
        workspace_pick(workspace_of(shell), 2);
        tap(shell, edits[i]);
        assert_int_equal(carom_body_count(sim_of(shell)->world), edits[i] == KEY_Z ? 1 : 2);
        assert_keeps_its_velocity(shell);
        tap(shell, KEY_PERIOD);
        assert_keeps_its_velocity(shell);
        finish(shell);
    }
}

TEST(saving_after_a_discrete_tick_with_a_hit_keeps_the_bounce) {
    const Path folder = new_folder();
    Shell *shell = start_lab(folder.text,
                             "arena w=800 h=600\ncircle x=100 y=300 r=10 vx=300\n"
                             "circle x=125 y=300 r=10 vx=-300\n",
                             60);
    tap(shell, KEY_R);
    tap(shell, KEY_R);
    assert_int_equal(workspace_of(shell)->session.options.resolver, CAROM_DISCRETE);
    tap(shell, KEY_PERIOD);
    assert_int_equal(sim_of(shell)->impacts, 1);
    assert_survives_saving(shell, "saved-1.scene");
    assert_near(test_body(sim_of(shell)->world, 1).motion.velocity.x, -300, 1e-9);
    assert_near(test_body(sim_of(shell)->world, 2).motion.velocity.x, 300, 1e-9);
    finish(shell);
}

RUN_TESTS(CASE(a_saved_scene_opens_as_the_same_world_and_replaces_no_other),
          CASE(a_game_is_saved_with_its_filters_and_opens_in_the_lab),
          CASE(saving_while_a_body_is_held_keeps_its_velocity),
          CASE(an_edit_while_a_body_is_held_keeps_its_velocity),
          CASE(saving_after_a_discrete_tick_with_a_hit_keeps_the_bounce))
