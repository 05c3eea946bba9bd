#include "driver.h"

static App *start_lab(const char *folder, const char *scene, double hz) {
    App *app = start(folder);
    app->launch.hz = hz;
    put(folder, "test.scene", scene);
    drop(app, path_in(folder, "test.scene").text);
    assert_ptr_equal(app_top(app), &lab_screen);
    return app;
}

// Draws a frame, and finds where in the world its rings of this radius are.
static int find_rings(App *app, double radius, Vec2 centres[4]) {
    app_draw(app);
    const Camera camera = stage_field(app, stage_layout(app).world).camera;
    int count = 0;
    ARRAY_EACH (const Mark, mark, &app->picture.marks) {
        if (mark->kind == MARK_RING && fabs(mark->radius - radius * camera.scale) < 1e-9) {
            assert_true(count < 4);
            centres[count++] = camera_to_world(&camera, mark->at);
        }
    }
    return count;
}

TEST(a_body_crosses_a_wrapped_edge_smoothly_and_shows_on_both_sides) {
    const Path folder = new_folder();
    App *app =
        start_lab(folder.text, "arena w=800 h=600 edges=wrap\ncircle x=785 y=300 r=20 vx=60\n", 5);
    for (int frame = 1; frame <= 30; frame++) {
        Vec2 centres[4] = {0};
        run_frames(app, 1);
        assert_int_equal(find_rings(app, 20, centres), 2);
        assert_near(real_max(centres[0].x, centres[1].x), 785 + frame, 1e-6);
        assert_near(real_min(centres[0].x, centres[1].x), -15 + frame, 1e-6);
    }
    finish(app);
}

TEST(a_body_that_bounces_between_ticks_is_drawn_on_its_true_path) {
    const Path folder = new_folder();
    App *app = start_lab(folder.text,
                         "arena w=800 h=600 edges=walls\ncircle x=345 y=300 r=20 vx=60\n"
                         "box x=400 y=300 w=20 h=200 mass=fixed\n",
                         1);
    for (int frame = 1; frame <= 60; frame++) {
        Vec2 centres[4] = {0};
        run_frames(app, 1);
        assert_int_equal(find_rings(app, 20, centres), 1);
        assert_near(centres[0].x, 370 - abs(frame - 25), 1e-5);
    }
    finish(app);
}

// No machine runs a hundred of these ticks within a frame's budget.
TEST(ticks_that_cost_more_than_they_cover_give_slow_motion_and_quit_answers) {
    const Path folder = new_folder();
    App *app = start_lab(folder.text,
                         "arena w=4000 h=4000 edges=walls\nswarm count=30000 r=2 speed=50\n", 1000);
    app->launch.scripted = false;
    for (int frame = 0; frame < 5; frame++) {
        const uint64_t before = game_of(app)->ticks;
        app_update(app, 0.1);
        assert_between((double)(game_of(app)->ticks - before), 1, 99);
        assert_false(session_is_due(&app->bench.session));
    }
    assert_true(shows(app, "overloaded"));
    send(app, INPUT_QUIT, BUTTON_NONE);
    assert_true(app->quit);
    finish(app);
}

TEST(a_dropped_bad_file_shows_its_error_and_leaves_the_scene_running) {
    const Path folder = new_folder();
    App *app =
        start_lab(folder.text, "arena w=800 h=600 edges=walls\ncircle x=99 y=99 r=9 vx=60\n", 60);
    run_frames(app, 10);
    put(folder.text, "bad.scene", "arena w=800 h=600 edges=walls\ncircle x=1 y=1 r=big\n");
    drop(app, path_in(folder.text, "bad.scene").text);
    assert_contains(app->notice.text, "bad.scene:2: ");
    assert_true(shows(app, "'big'"));
    run_frames(app, 10);
    assert_near(game_of(app)->world.bodies.items[0].mover.motion.position.x, 119, 1e-9);
    finish(app);
}

TEST(a_saved_scene_opens_as_the_same_world_and_replaces_no_other) {
    const Path folder = new_folder();
    App *app = start(folder.text);
    choose(app, "Lab");
    choose(app, "rubble");
    run_frames(app, 20);
    tap(app, KEY_F5);
    const uint64_t saved = world_hash(&game_of(app)->world);
    run_frames(app, 20);
    tap(app, KEY_F5);
    assert_contains(app->notice.text, "saved-2.scene");
    drop(app, path_in(folder.text, "saved-1.scene").text);
    assert_int_equal(game_of(app)->ticks, 0);
    assert_int_equal(world_hash(&game_of(app)->world), saved);
    finish(app);
}

TEST(a_game_can_be_saved_and_opened_in_the_lab) {
    const Path folder = new_folder();
    App *app = start_game(folder.text);
    send(app, INPUT_PRESS, KEY_SPACE);
    run_frames(app, 100);
    tap(app, KEY_F5);
    const uint64_t saved = world_hash(&game_of(app)->world);
    drop(app, path_in(folder.text, "saved-1.scene").text);
    assert_ptr_equal(app_top(app), &lab_screen);
    assert_int_equal(world_hash(&game_of(app)->world), saved);
    finish(app);
}

TEST(the_world_stays_put_between_two_picks) {
    const Path folder = new_folder();
    App *app = start_lab(folder.text,
                         "arena w=800 h=600\ncircle x=99 y=300 r=9\ncircle x=140 y=300 r=9\n", 60);
    const Camera camera = stage_field(app, stage_layout(app).world).camera;
    for (int i = 0; i < 2; i++) {
        const Vec2 point = camera_point(&camera, (Vec2){i ? 140 : 99, 300});
        app_input(app, &(Input){.kind = INPUT_CLICK, .point = point});
        app_input(app, &(Input){.kind = INPUT_UNCLICK, .point = point});
        assert_true(shows(app, i ? "Bodies 1 and 2" : "Pick a second body"));
    }
    assert_false(shows(app, "Pick a second body"));
    finish(app);
}

TEST(cells_that_are_too_small_for_the_boxes_say_so) {
    const Path folder = new_folder();
    App *app = start_lab(folder.text, "arena w=800 h=600\nswarm count=50 r=18\n", 60);
    run_frames(app, 1);
    tap(app, KEY_LEFT_BRACKET);
    assert_contains(app->notice.text, "too small for 50 of the boxes");
    tap(app, KEY_RIGHT_BRACKET);
    assert_contains(app->notice.text, "hold every box");
    finish(app);
}

// The height on the page of the line that starts with these words.
static double height_of(App *app, const char *words) {
    app_draw(app);
    ARRAY_EACH (const Mark, mark, &app->picture.marks) {
        if (mark->kind == MARK_TEXT &&
            text_starts_with(draw_mark_text(&app->picture, mark), words)) {
            return mark->at.y;
        }
    }
    return NAN;
}

TEST(a_notice_leaves_the_split_views_counts_in_sight) {
    const Path folder = new_folder();
    App *app = start_lab(folder.text, "arena w=800 h=600\nswarm count=50 r=18\n", 60);
    tap(app, KEY_V);
    tap(app, KEY_LEFT_BRACKET);
    assert_true(height_of(app, "Cells of") - height_of(app, "Grid: ") >= WIDGET_LINE + WIDGET_PAD);
    finish(app);
}

TEST(losing_focus_ends_a_drag) {
    const Path folder = new_folder();
    App *app = start_lab(folder.text, "arena w=800 h=600 edges=walls\n", 60);
    app_input(app, &(Input){.kind = INPUT_CLICK, .point = {400, 300}});
    assert_int_equal(app->bench.drag, DRAG_VIEW);
    send(app, INPUT_LET_GO, BUTTON_NONE);
    app_input(app, &(Input){.kind = INPUT_POINT, .point = {500, 300}});
    assert_near(app->bench.framing.offset.x, 0, 0);
    finish(app);
}

RUN_TESTS(CASE(a_body_crosses_a_wrapped_edge_smoothly_and_shows_on_both_sides),
          CASE(a_body_that_bounces_between_ticks_is_drawn_on_its_true_path),
          CASE(ticks_that_cost_more_than_they_cover_give_slow_motion_and_quit_answers),
          CASE(a_dropped_bad_file_shows_its_error_and_leaves_the_scene_running),
          CASE(a_saved_scene_opens_as_the_same_world_and_replaces_no_other),
          CASE(a_game_can_be_saved_and_opened_in_the_lab),
          CASE(the_world_stays_put_between_two_picks),
          CASE(cells_that_are_too_small_for_the_boxes_say_so),
          CASE(a_notice_leaves_the_split_views_counts_in_sight), CASE(losing_focus_ends_a_drag))
