// Building scenes, through the inputs that a user has.

#include "app/editor/handles.h"
#include "app/editor_driver.h"
#include "editor/build.h"

static void drag_handle(Shell *app, GestureKind handle, Vec2 by) {
    const Camera camera = camera_of(app);
    Vec2 at;
    assert_true(handles_find(editor_of(app), &camera, handle, &at));
    drag_in_arena(app, at, vec2_add(at, by));
}

static double gap_between(Shell *app, carom_Id a, carom_Id b) {
    const carom_Body pair[] = {draft_body(draft_of(app), a), draft_body(draft_of(app), b)};
    return carom_mover_separation(&(carom_Mover){pair[0].shape, pair[0].motion},
                                  &(carom_Mover){pair[1].shape, pair[1].motion})
        .gap;
}

TEST(a_cradle_built_by_an_unsteady_hand_works_and_reopens_the_same) {
    const Path folder = new_folder();
    Shell *app = start_editor(folder.text);
    click_on(app, "Grid");
    drag_in_arena(app, (Vec2){400.3, 300.7}, (Vec2){430.4, 300.7});
    tap(app, KEY_ESCAPE);
    for (int i = 1; i < 4; i++) {
        click_in_arena(app, (Vec2){400.3 + 60.2 * i + (i % 2 ? 4 : -3), 298 + 1.7 * i});
        assert_near(gap_between(app, (carom_Id)i, (carom_Id)i + 1), 0, 1e-10);
        tap(app, KEY_ESCAPE);
    }
    click_in_arena(app, (Vec2){235, 303});
    drag_handle(app, GESTURE_VELOCITY, (Vec2){100, 0});
    assert_int_equal(draft_of(app)->overlaps.count, 0);
    const uint64_t built = fingerprint(world_of(app));
    const uint64_t hash = carom_world_hash(world_of(app));

    click_on(app, "Run");
    run_frames(app, 60);
    for (carom_Body ball = {.id = 1}; ball.id <= 5; ball.id++) {
        assert_true(carom_body_get(sim_of(app)->world, ball.id, &ball, NULL));
        assert_near(vec2_length(ball.motion.velocity), ball.id == 4 ? 250 : 0, 1e-6);
    }
    tap(app, KEY_F4);
    assert_int_equal(fingerprint(world_of(app)), built);
    save_as(app, "My cradle");
    finish(app);

    app = start(folder.text);
    go(app, SCREEN_SCENES);
    choose(app, "My cradle");
    assert_int_equal(carom_world_hash(sim_of(app)->world), hash);
    run_frames(app, 30);
    tap(app, KEY_F4);
    assert_int_equal(fingerprint(world_of(app)), built);
    assert_string_equal(editor_of(app)->name.text, "My cradle");
    finish(app);
}

TEST(a_ball_settles_between_two_and_a_turned_box_against_a_wall) {
    Shell *app = start_editor(NULL);
    click_in_arena(app, (Vec2){300, 300});
    control(app, KEY_D);
    click_in_arena(app, (Vec2){321, 262});
    assert_near(gap_between(app, 1, 2), 0, 0);
    assert_near(gap_between(app, 1, 3), 0, 1e-9);
    assert_near(gap_between(app, 2, 3), 0, 1e-9);
    tap(app, KEY_B);
    drag_in_arena(app, (Vec2){600, 200}, (Vec2){700, 260});
    drag_handle(app, GESTURE_TURN, (Vec2){31, 0});
    assert_near(leader_of(app).motion.angle, 30, 0);
    drag_in_arena(app, (Vec2){650, 230}, (Vec2){650, 40});
    const carom_Body box = leader_of(app);
    assert_near(carom_mover_box(&(carom_Mover){box.shape, box.motion}, 0).min.y, 0, 1e-6);
    assert_int_equal(draft_of(app)->overlaps.count, 0);
    finish(app);
}

TEST(a_concave_outline_is_taken_and_a_crossing_one_is_refused_and_kept) {
    Shell *app = start_editor(NULL);
    click_on(app, "Polygon");
    const Vec2 corners[] = {{100, 100}, {300, 100}, {200, 150}, {300, 300}, {400, 200}, {100, 100}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        click_in_arena(app, corners[i]);
    }
    assert_non_null(strstr(notice_of(app), "crosses"));
    assert_int_equal(carom_body_count(world_of(app)), 0);
    control(app, KEY_Z);
    click_in_arena(app, (Vec2){100, 300});
    tap(app, KEY_ENTER);
    const carom_Body body = leader_of(app);
    assert_int_equal(carom_shape_def(body.shape).point_count, 5);
    assert_near(carom_mover_box(&(carom_Mover){body.shape, body.motion}, 0).max.x, 300, 1e-9);
    finish(app);
}

TEST(a_stroke_of_tiles_has_no_holes_and_rubs_out_again) {
    Shell *app = start_editor(NULL);
    click_on(app, "Tiles");
    drag_in_arena(app, (Vec2){20, 420}, (Vec2){1060, 420});
    for (int x = 20; x < 1080; x += 40) {
        assert_true(build_has_tile(draft_of(app), (Vec2){x, 420}));
        assert_false(build_has_tile(draft_of(app), (Vec2){x, 380}));
    }
    drag_in_arena(app, (Vec2){1060, 420}, (Vec2){20, 420});
    assert_int_equal(carom_body_count(world_of(app)), 0);
    finish(app);
}

TEST(properties_are_stepped_or_typed_and_a_bad_one_changes_nothing) {
    Shell *app = start_editor(NULL);
    tap(app, KEY_B);
    drag_in_arena(app, (Vec2){100, 100}, (Vec2){200, 150});
    drag_handle(app, GESTURE_RESIZE, (Vec2){400, 50});
    assert_near(leader_of(app).mass, 500 * 100, 1e-6);
    assert_near(leader_of(app).motion.position.x, 350, 0);
    click_value(app, "Mass");
    enter_text(app, "-3");
    assert_true(is_on(app, SCREEN_NUMBER) && shows(app, "expected"));
    tap(app, KEY_BACKSPACE);
    tap(app, KEY_BACKSPACE);
    enter_text(app, "2,5");
    assert_near(leader_of(app).mass, 2.5, 0);
    click_value(app, "Fixed");
    click_value(app, "Table role"); // a fixed box cannot be the cue
    assert_int_equal(leader_of(app).role, CAROM_ROLE_TARGET);
    tap(app, KEY_ESCAPE);
    const uint64_t before = fingerprint(world_of(app));
    click_value(app, "Edges");
    assert_non_null(strstr(notice_of(app), "would not fit"));
    assert_int_equal(fingerprint(world_of(app)), before);
    finish(app);
}

TEST(overlaps_are_shown_and_run_only_when_asked_twice) {
    Shell *app = start_editor(NULL);
    click_on(app, "Touching");
    click_in_arena(app, (Vec2){300, 300});
    click_in_arena(app, (Vec2){270, 300});
    assert_true(shows(app, "1 overlap,"));
    click_on(app, "Run");
    assert_true(is_on(app, SCREEN_EDITOR) && strstr(notice_of(app), "overlap"));
    click_on(app, "Run");
    assert_true(is_on(app, SCREEN_LAB));
    finish(app);
}

TEST(a_table_is_built_with_a_gamepad_cleared_and_returned_from) {
    Shell *app = start_editor(NULL);
    tap(app, PAD_A);
    tap(app, KEY_L);
    assert_non_null(strstr(notice_of(app), "nothing to clear"));
    tap(app, PAD_RIGHT_STICK);
    for (int i = 0; i < 10; i++) {
        tap(app, PAD_RIGHT);
    }
    tap(app, PAD_RIGHT_SHOULDER);
    tap(app, PAD_RIGHT_TRIGGER);
    tap(app, PAD_RIGHT_TRIGGER);
    assert_int_equal(leader_of(app).role, CAROM_ROLE_TARGET);
    const uint64_t built = fingerprint(world_of(app));
    tap(app, PAD_START);
    choose(app, "Play table");
    run_frames(app, 60);
    for (int degree = 290; degree < 360; degree++) {
        tap(app, PAD_RIGHT);
    }
    tap(app, PAD_A);
    run_until(app, SCREEN_TABLE_CLEARED);
    run_frames(app, 120);
    click_on(app, "Editor");
    assert_int_equal(fingerprint(world_of(app)), built);
    tap(app, PAD_BACK);
    assert_int_equal(leader_of(app).role, CAROM_ROLE_CUE);
    finish(app);
}

TEST(one_finger_draws_and_a_second_calls_that_off_and_zooms) {
    Shell *app = start_editor(NULL);
    app->ui.window = (Vec2){390, 844};
    app->ui.on_touch = true;
    point_at(app, INPUT_TOUCH, (Vec2){300, 300});
    point_at(app, INPUT_TOUCH_END, (Vec2){400, 300});
    assert_near(leader_of(app).shape.radius, 100, 0);
    touch(app, INPUT_TOUCH, 1, (Vec2){280, 300});
    touch(app, INPUT_TOUCH, 2, (Vec2){320, 300});
    touch(app, INPUT_TOUCH_END, 2, (Vec2){360, 300});
    touch(app, INPUT_TOUCH_END, 1, (Vec2){280, 300});
    assert_int_equal(carom_body_count(world_of(app)), 1);
    assert_near(editor_of(app)->framing.doublings, 1, 1e-9);
    finish(app);
}

static void change_something(Shell *app, Random *random) {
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
        tap(app, keys[random_below(random, COUNT_OF(keys))]);
    } else if (random_chance(random, 0.1)) {
        control(app, KEY_D);
    } else {
        drag_in_arena(app, from, vec2_add(from, random_vector(random, 0, 90)));
    }
}

TEST(any_changes_undo_and_redo_step_by_step_and_save_whole) {
    const Path folder = new_folder();
    for (uint64_t seed = 1; seed <= 8; seed++) {
        Shell *app = start_editor(folder.text);
        Random random = {seed};
        uint64_t steps[301] = {fingerprint(world_of(app))};
        for (size_t i = 1; i < COUNT_OF(steps); i++) {
            change_something(app, &random);
            steps[draft_of(app)->undo.past.count] = fingerprint(world_of(app));
        }
        tap(app, KEY_V);
        const size_t count = draft_of(app)->undo.past.count;
        assert_true(count > 40);
        for (size_t i = count; i > 0; i--) {
            control(app, KEY_Z);
            assert_int_equal(fingerprint(world_of(app)), steps[i - 1]);
        }
        assert_false(shell_has_unsaved_work(app));
        send(app, INPUT_PRESS, KEY_LEFT_SHIFT);
        for (size_t i = 1; i <= count; i++) {
            control(app, i % 2 ? KEY_Z : KEY_Y);
            assert_int_equal(fingerprint(world_of(app)), steps[i]);
        }
        const Phrase name = text_format("seed %d", (int)seed);
        save_as(app, name.text);
        go(app, SCREEN_SCENES);
        choose(app, name.text);
        assert_int_equal(fingerprint(sim_of(app)->world), steps[count]);
        finish(app);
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
          CASE(any_changes_undo_and_redo_step_by_step_and_save_whole))
