// Building scenes, through the inputs that a user has.

#include "app/editor/handles.h"
#include "app/editor_driver.h"
#include "editor/build.h"
#include "game/tables.h"

static void drag_handle(Shell *shell, DragKind handle, Vec2 by) {
    const Camera camera = camera_of(shell);
    Vec2 at;
    assert_true(handles_find(editor_of(shell), &camera, handle, &at));
    drag_in_arena(shell, at, vec2_add(at, by));
}

static double gap_between(Shell *shell, carom_Id a, carom_Id b) {
    const carom_Body pair[] = {sketch_body(sketch_of(shell), a), sketch_body(sketch_of(shell), b)};
    return carom_mover_separation(&(carom_Mover){pair[0].shape, pair[0].motion},
                                  &(carom_Mover){pair[1].shape, pair[1].motion})
        .gap;
}

TEST(a_cradle_built_by_an_unsteady_hand_works_and_reopens_the_same) {
    const Path folder = new_folder();
    Shell *shell = start_editor(folder.text);
    press(shell, "Grid");
    drag_in_arena(shell, (Vec2){400.3, 300.7}, (Vec2){430.4, 300.7});
    tap(shell, KEY_ESCAPE);
    for (int i = 1; i < 4; i++) {
        click_in_arena(shell, (Vec2){400.3 + 60.2 * i + (i % 2 ? 4 : -3), 298 + 1.7 * i});
        assert_near(gap_between(shell, (carom_Id)i, (carom_Id)i + 1), 0, 1e-10);
        tap(shell, KEY_ESCAPE);
    }
    click_in_arena(shell, (Vec2){235, 303});
    drag_handle(shell, DRAG_VELOCITY, (Vec2){100, 0});
    assert_int_equal(sketch_of(shell)->overlaps.count, 0);
    const uint64_t built = fingerprint(world_of(shell));
    const uint64_t hash = carom_world_hash(world_of(shell));

    press(shell, "Run");
    run_frames(shell, 60);
    for (carom_Body ball = {.id = 1}; ball.id <= 5; ball.id++) {
        assert_true(carom_body_get(sim_of(shell)->world, ball.id, &ball, NULL));
        assert_near(vec2_length(ball.motion.velocity), ball.id == 4 ? 250 : 0, 1e-6);
    }
    tap(shell, KEY_F4);
    assert_int_equal(fingerprint(world_of(shell)), built);
    save_as(shell, "My cradle");
    finish(shell);

    shell = start(folder.text);
    go(shell, SCREEN_SCENES);
    choose(shell, "My cradle");
    assert_int_equal(carom_world_hash(sim_of(shell)->world), hash);
    run_frames(shell, 30);
    tap(shell, KEY_F4);
    assert_int_equal(fingerprint(world_of(shell)), built);
    assert_string_equal(editor_of(shell)->document->name.text, "My cradle");
    finish(shell);
}

TEST(a_ball_settles_between_two_and_a_turned_box_against_a_wall) {
    Shell *shell = start_editor(NULL);
    click_in_arena(shell, (Vec2){300, 300});
    control(shell, KEY_D);
    click_in_arena(shell, (Vec2){321, 262});
    assert_near(gap_between(shell, 1, 2), 0, 0);
    assert_near(gap_between(shell, 1, 3), 0, 1e-9);
    assert_near(gap_between(shell, 2, 3), 0, 1e-9);
    tap(shell, KEY_B);
    drag_in_arena(shell, (Vec2){600, 200}, (Vec2){700, 260});
    drag_handle(shell, DRAG_TURN, (Vec2){31, 0});
    assert_near(leader_of(shell).motion.angle, 30, 0);
    drag_in_arena(shell, (Vec2){650, 230}, (Vec2){650, 40});
    const carom_Body box = leader_of(shell);
    assert_near(carom_mover_box(&(carom_Mover){box.shape, box.motion}, 0).min.y, 0, 1e-6);
    assert_int_equal(sketch_of(shell)->overlaps.count, 0);
    finish(shell);
}

TEST(a_concave_outline_is_taken_and_a_crossing_one_is_refused_and_kept) {
    Shell *shell = start_editor(NULL);
    press(shell, "Polygon");
    const Vec2 corners[] = {{100, 100}, {300, 100}, {200, 150}, {300, 300}, {400, 200}, {100, 100}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        click_in_arena(shell, corners[i]);
    }
    assert_non_null(strstr(notice_of(shell), "crosses"));
    assert_int_equal(carom_body_count(world_of(shell)), 0);
    control(shell, KEY_Z);
    click_in_arena(shell, (Vec2){100, 300});
    tap(shell, KEY_ENTER);
    const carom_Body body = leader_of(shell);
    assert_int_equal(carom_shape_def(body.shape).point_count, 5);
    assert_near(carom_mover_box(&(carom_Mover){body.shape, body.motion}, 0).max.x, 300, 1e-9);
    finish(shell);
}

TEST(a_stroke_of_tiles_has_no_holes_and_rubs_out_again) {
    Shell *shell = start_editor(NULL);
    press(shell, "Tiles");
    drag_in_arena(shell, (Vec2){20, 420}, (Vec2){1060, 420});
    for (int x = 20; x < 1080; x += 40) {
        assert_true(build_has_tile(sketch_of(shell), (Vec2){x, 420}));
        assert_false(build_has_tile(sketch_of(shell), (Vec2){x, 380}));
    }
    drag_in_arena(shell, (Vec2){1060, 420}, (Vec2){20, 420});
    assert_int_equal(carom_body_count(world_of(shell)), 0);
    finish(shell);
}

TEST(properties_are_stepped_or_typed_and_a_bad_one_changes_nothing) {
    Shell *shell = start_editor(NULL);
    tap(shell, KEY_B);
    drag_in_arena(shell, (Vec2){100, 100}, (Vec2){200, 150});
    drag_handle(shell, DRAG_RESIZE, (Vec2){400, 50});
    assert_near(leader_of(shell).mass, 500 * 100, 1e-6);
    assert_near(leader_of(shell).motion.position.x, 350, 0);
    press(shell, "Mass");
    enter_text(shell, "-3");
    assert_true(is_on(shell, SCREEN_NUMBER) && shows(shell, "expected"));
    tap(shell, KEY_BACKSPACE);
    tap(shell, KEY_BACKSPACE);
    enter_text(shell, "2,5");
    assert_near(leader_of(shell).mass, 2.5, 0);
    press(shell, "Type");
    press(shell, "Table role"); // a fixed box cannot be the cue
    assert_int_equal(leader_of(shell).role, CAROM_ROLE_TARGET);
    tap(shell, KEY_ESCAPE);
    const uint64_t before = fingerprint(world_of(shell));
    press(shell, "Edges");
    assert_non_null(strstr(notice_of(shell), "would not fit"));
    assert_int_equal(fingerprint(world_of(shell)), before);
    finish(shell);
}

TEST(overlaps_are_shown_and_run_only_when_asked_twice) {
    Shell *shell = start_editor(NULL);
    press(shell, "Touching");
    click_in_arena(shell, (Vec2){300, 300});
    click_in_arena(shell, (Vec2){270, 300});
    assert_true(shows(shell, "1 overlap,"));
    press(shell, "Run");
    assert_true(is_on(shell, SCREEN_EDITOR) && strstr(notice_of(shell), "overlap"));
    press(shell, "Run");
    assert_true(is_on(shell, SCREEN_LAB));
    finish(shell);
}

TEST(a_table_is_built_with_a_gamepad_cleared_and_returned_from) {
    Shell *shell = start_editor(NULL);
    tap(shell, PAD_A);
    tap(shell, KEY_L);
    assert_non_null(strstr(notice_of(shell), "nothing to clear"));
    tap(shell, PAD_RIGHT_STICK);
    for (int i = 0; i < 10; i++) {
        tap(shell, PAD_RIGHT);
    }
    tap(shell, PAD_RIGHT_SHOULDER);
    tap(shell, PAD_DOWN);
    tap(shell, PAD_RIGHT_TRIGGER);
    tap(shell, PAD_RIGHT_TRIGGER);
    assert_int_equal(leader_of(shell).role, CAROM_ROLE_TARGET);
    const uint64_t built = fingerprint(world_of(shell));
    tap(shell, PAD_START);
    choose(shell, "Play table");
    run_frames(shell, 60);
    for (int degree = 290; degree < 360; degree++) {
        tap(shell, PAD_RIGHT);
    }
    tap(shell, PAD_A);
    run_until(shell, SCREEN_TABLE_CLEARED);
    run_frames(shell, 120);
    press(shell, "Editor");
    assert_int_equal(fingerprint(world_of(shell)), built);
    tap(shell, PAD_B);
    tap(shell, PAD_LEFT_SHOULDER);
    assert_int_equal(leader_of(shell).role, CAROM_ROLE_CUE);
    finish(shell);
}

TEST(one_finger_draws_and_a_second_calls_that_off_and_zooms) {
    Shell *shell = start_editor(NULL);
    shell->ui.window = (Vec2){390, 844};
    shell->ui.device = DEVICE_TOUCH;
    point_at(shell, INPUT_TOUCH, (Vec2){300, 300});
    point_at(shell, INPUT_TOUCH_END, (Vec2){400, 300});
    assert_near(leader_of(shell).shape.radius, 100, 0);
    touch(shell, INPUT_TOUCH, 1, (Vec2){280, 300});
    touch(shell, INPUT_TOUCH, 2, (Vec2){320, 300});
    touch(shell, INPUT_TOUCH_END, 2, (Vec2){360, 300});
    touch(shell, INPUT_TOUCH_END, 1, (Vec2){280, 300});
    assert_int_equal(carom_body_count(world_of(shell)), 1);
    assert_near(editor_of(shell)->framing.doublings, 1, 1e-9);
    finish(shell);
}

TEST(five_clicks_in_a_row_make_five_balls) {
    Shell *shell = start_editor(NULL);
    for (int i = 0; i < 5; i++) {
        const Camera camera = camera_of(shell);
        Vec2 place = {100, 300};
        assert_int_equal(handles_find(editor_of(shell), &camera, DRAG_VELOCITY, &place), i > 0);
        click_in_arena(shell, place);
    }
    assert_int_equal(carom_body_count(world_of(shell)), 5);
    assert_int_equal(sketch_of(shell)->overlaps.count, 0);
    finish(shell);
}

static void give_role(Shell *shell, carom_Id id, carom_Role role) {
    sketch_select(sketch_of(shell), id);
    while (leader_of(shell).role != role) {
        press(shell, "Table role");
    }
}

TEST(a_rack_built_with_touching_plays_whichever_ball_is_the_target) {
    for (carom_Id target = 2; target <= 11; target++) {
        Shell *shell = start_editor(NULL);
        click_in_arena(shell, (Vec2){200, 300});
        for (int row = 0; row < 4; row++) {
            for (int i = 0; i <= row; i++) {
                click_in_arena(shell, (Vec2){600 + 36 * row, 300 - 20 * row + 40 * i});
            }
        }
        give_role(shell, 1, CAROM_ROLE_CUE);
        give_role(shell, target, CAROM_ROLE_TARGET);
        assert_int_equal(carom_body_count(world_of(shell)), 11);
        press(shell, "Play table");
        assert_true(is_on(shell, SCREEN_TABLE));
        Game *game = game_of(shell);
        assert_true(table_play(game, (Stroke){180, 0.1}, NULL));
        assert_int_equal(table_goals_left(game), 1);
        finish(shell);
    }
}

TEST(a_fixed_box_is_never_left_outside_the_arena) {
    Shell *shell = start_editor(NULL);
    tap(shell, KEY_B);
    click_in_arena(shell, (Vec2){900, 300});
    press(shell, "Type");
    const uint64_t before = fingerprint(world_of(shell));
    press(shell, "x");
    enter_text(shell, "5000");
    assert_true(shows(shell, "outside the arena"));
    tap(shell, KEY_ESCAPE);
    tap(shell, KEY_ESCAPE);
    press(shell, "Width");
    enter_text(shell, "400");
    assert_true(shows(shell, "would not fit"));
    assert_int_equal(fingerprint(world_of(shell)), before);
    finish(shell);
}

static void assert_has_gravity_and_a_lift(const carom_World *world) {
    carom_Body balloon = {0};
    carom_Body lift = {0};
    assert_true(carom_body_get(world, 1, &balloon, NULL) && carom_body_get(world, 2, &lift, NULL));
    assert_near(carom_world_def(world).gravity.y, 500, 0);
    assert_true(balloon.no_gravity && lift.type == CAROM_KINEMATIC);
    assert_near(lift.motion.velocity.y, -20, 0);
}

TEST(gravity_and_kinematic_bodies_last_through_undo_a_trial_and_saving) {
    const Path folder = new_folder();
    Shell *shell = start_editor(folder.text);
    click_in_arena(shell, (Vec2){300, 300});
    press(shell, "Falls");
    tap(shell, KEY_B);
    click_in_arena(shell, (Vec2){600, 500});
    press(shell, "Type: previous");
    press(shell, "Velocity y: less");
    tap(shell, KEY_ESCAPE);
    press(shell, "Gravity y");
    enter_text(shell, "500");
    assert_int_equal(sketch_of(shell)->undo.past.count, 6);
    for (int i = 0; i < 12; i++) {
        control(shell, i < 6 ? KEY_Z : KEY_Y);
    }
    press(shell, "Width: more");
    assert_has_gravity_and_a_lift(world_of(shell));
    press(shell, "Run");
    run_frames(shell, 10);
    assert_has_gravity_and_a_lift(sim_of(shell)->world);
    tap(shell, KEY_F4);
    save_as(shell, "Lift");
    go(shell, SCREEN_SCENES);
    choose(shell, "Lift");
    assert_has_gravity_and_a_lift(sim_of(shell)->world);
    finish(shell);
}

TEST(the_list_of_keys_has_the_editors) {
    Shell *shell = start_editor(NULL);
    tap(shell, KEY_F1);
    assert_true(shows(shell, "Select the next body") && shows(shell, "Next property"));
    finish(shell);
}

static void change_something(Shell *shell, Random *random) {
    static const Button keys[] = {KEY_V,
                                  KEY_C,
                                  KEY_B,
                                  KEY_P,
                                  KEY_T,
                                  KEY_G,
                                  KEY_DELETE,
                                  KEY_MINUS,
                                  KEY_LEFT,
                                  KEY_TAB,
                                  KEY_TAB,
                                  KEY_EQUALS,
                                  KEY_EQUALS,
                                  KEY_RIGHT_BRACKET,
                                  KEY_RIGHT_BRACKET};
    const Vec2 from = random_point(random, (Vec2){1000, 600});
    if (random_chance(random, 0.6)) {
        tap(shell, keys[random_below(random, COUNT_OF(keys))]);
    } else if (random_chance(random, 0.1)) {
        control(shell, KEY_D);
    } else {
        drag_in_arena(shell, from, vec2_add(from, random_vector(random, 0, 90)));
    }
}

TEST(any_changes_undo_and_redo_step_by_step_and_save_whole) {
    const Path folder = new_folder();
    for (uint64_t seed = 1; seed <= 8; seed++) {
        Shell *shell = start_editor(folder.text);
        Random random = {seed};
        uint64_t steps[301] = {fingerprint(world_of(shell))};
        for (size_t i = 1; i < COUNT_OF(steps); i++) {
            change_something(shell, &random);
            steps[sketch_of(shell)->undo.past.count] = fingerprint(world_of(shell));
        }
        tap(shell, KEY_V);
        const size_t count = sketch_of(shell)->undo.past.count;
        assert_true(count > 40);
        for (size_t i = count; i > 0; i--) {
            control(shell, KEY_Z);
            assert_int_equal(fingerprint(world_of(shell)), steps[i - 1]);
        }
        assert_false(shell_has_unsaved_work(shell));
        send(shell, INPUT_PRESS, KEY_LEFT_SHIFT);
        for (size_t i = 1; i <= count; i++) {
            control(shell, i % 2 ? KEY_Z : KEY_Y);
            assert_int_equal(fingerprint(world_of(shell)), steps[i]);
        }
        const Phrase name = text_format("seed %d", (int)seed);
        save_as(shell, name.text);
        go(shell, SCREEN_SCENES);
        choose(shell, name.text);
        assert_int_equal(fingerprint(sim_of(shell)->world), steps[count]);
        finish(shell);
    }
}

RUN_TESTS(CASE(a_cradle_built_by_an_unsteady_hand_works_and_reopens_the_same),
          CASE(a_ball_settles_between_two_and_a_turned_box_against_a_wall),
          CASE(a_concave_outline_is_taken_and_a_crossing_one_is_refused_and_kept),
          CASE(a_stroke_of_tiles_has_no_holes_and_rubs_out_again),
          CASE(properties_are_stepped_or_typed_and_a_bad_one_changes_nothing),
          CASE(overlaps_are_shown_and_run_only_when_asked_twice),
          CASE(a_table_is_built_with_a_gamepad_cleared_and_returned_from),
          CASE(one_finger_draws_and_a_second_calls_that_off_and_zooms),
          CASE(five_clicks_in_a_row_make_five_balls),
          CASE(a_rack_built_with_touching_plays_whichever_ball_is_the_target),
          CASE(a_fixed_box_is_never_left_outside_the_arena),
          CASE(gravity_and_kinematic_bodies_last_through_undo_a_trial_and_saving),
          CASE(the_list_of_keys_has_the_editors),
          CASE(any_changes_undo_and_redo_step_by_step_and_save_whole))
