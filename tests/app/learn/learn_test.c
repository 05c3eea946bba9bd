// The frame that lessons stand in, and the first three of them.

#include "app/lesson_driver.h"
#include "app/places.h"

static const Vec2 clearing = {475, 125}; // solves the challenge of the tiles

static void assert_at(Shell *app, const char *expected) {
    Bytes link = {0};
    places_locate(app, &link);
    assert_string_equal(text_format("%.*s", (int)link.count, link.items).text, expected);
    array_free(&link);
}

TEST(every_lesson_has_a_challenge_some_code_and_a_way_into_the_lab) {
    for (size_t i = 0; lessons[i]; i++) {
        const Lesson *lesson = lessons[i];
        assert_null(strpbrk(lesson->title, "\"\\"));
        for (int page = 0; page < lesson->page_count; page++) {
            assert_int_equal(lesson->pages[page].hint != NULL, page == lesson->page_count - 1);
            assert_true(strlen(lesson->pages[page].text) < WORDS_LONGEST);
        }
        Shell *app = open_challenge(lesson->name);
        run_frames(app, 120);
        assert_false(is_solved(app));
        tap(app, KEY_RIGHT);
        assert_true(shows(app, lesson->code[0].file) && shows(app, lesson->code[0].function));
        tap(app, KEY_L);
        assert_true(is_on(app, SCREEN_LAB));
        assert_string_equal(workspace_of(app)->origin.name.text, lesson->scene);
        assert_true(!lesson->overlays || workspace_of(app)->overlays == lesson->overlays);
        finish(app);
    }
}

TEST(one_key_leads_from_the_title_through_every_page) {
    Shell *app = start(NULL);
    choose(app, "Learn");
    tap(app, KEY_ENTER);
    for (size_t i = 0; lessons[i]; i++) {
        for (int page = 0; page < lesson_pages(lessons[i]); page++) {
            assert_true(reading_of(app)->index == i && reading_of(app)->page == page);
            tap(app, KEY_RIGHT);
        }
    }
    assert_true(is_on(app, SCREEN_LESSONS));
    finish(app);
}

TEST(tiles_are_solved_only_on_nine_empty_squares) {
    Shell *app = open_challenge("tiles");
    drag_handle(app, "Box", (Vec2){475, 175});
    assert_true(formula_says(app, "9 of 96 squares read: 1 solid") && !is_solved(app));
    drag_handle(app, "Box", (Vec2){485, 125});
    assert_true(formula_says(app, "6 of 96 squares read: 0 solid") && !is_solved(app));
    drag_handle(app, "Box", clearing);
    assert_true(is_solved(app) && shows(app, "Solved!"));
    finish(app);
}

TEST(circles_are_solved_by_touching_all_three) {
    Shell *app = open_challenge("circles");
    drag_handle(app, "Ball", (Vec2){300, 200});
    assert_false(is_solved(app));
    set_slider(app, "Radius", 90);
    assert_false(is_solved(app));
    set_slider(app, "Radius", 70);
    assert_true(is_solved(app));
    finish(app);
}

TEST(circles_that_only_touch_collide) {
    Shell *app = open_page("circles", 1);
    drag_handle(app, "B", (Vec2){300, 110});
    assert_true(formula_says(app, "150.0 ≤ 90 + 60, so they collide"));
    drag_handle(app, "B", (Vec2){301, 110});
    assert_true(formula_says(app, "they are apart"));
    finish(app);
}

TEST(rectangles_are_solved_above_both) {
    Shell *app = open_challenge("rectangles");
    drag_handle(app, "A", (Vec2){295, 360});
    assert_true(formula_says(app, "a miss after 3 of 4") && !is_solved(app));
    drag_handle(app, "A", (Vec2){295, 90});
    assert_true(is_solved(app));
    finish(app);
}

TEST(passing_through_the_answer_is_not_solving) {
    Shell *app = open_challenge("tiles");
    const Camera camera = reading_of(app)->live.figure.camera;
    const Vec2 from = camera_point(&camera, control_named(app, "Box").at);
    touch(app, INPUT_TOUCH, 4, from);
    touch(app, INPUT_TOUCH_MOVE, 4, camera_point(&camera, clearing));
    touch(app, INPUT_TOUCH_END, 5, from); // another finger
    assert_false(is_solved(app));
    touch(app, INPUT_TOUCH_END, 4, camera_point(&camera, clearing));
    assert_true(is_solved(app));
    finish(app);
}

static void hold_until(Shell *app, Button button, Vec2 way, double reached) {
    send(app, INPUT_PRESS, button);
    for (int i = 0; i < 300 && vec2_dot(control_named(app, "A").at, way) < reached; i++) {
        run_frames(app, 1);
    }
    send(app, INPUT_RELEASE, button);
}

TEST(keys_and_a_gamepad_solve_a_challenge) {
    static const Button sets[][3] = {{KEY_TAB, KEY_UP, KEY_LEFT},
                                     {PAD_RIGHT_SHOULDER, PAD_STICK_UP, PAD_LEFT}};
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        Shell *app = open_challenge("rectangles");
        tap(app, sets[i][0]);
        hold_until(app, sets[i][1], ABOVE, -100);
        assert_false(is_solved(app));
        hold_until(app, sets[i][2], LEFT_OF, -305);
        assert_true(is_solved(app));
        finish(app);
    }
}

TEST(the_stepper_steps_plays_scrubs_and_resets) {
    Shell *app = open_page("rectangles", 3);
    tap(app, KEY_PERIOD);
    assert_true(shows(app, "2 of 3"));
    tap(app, KEY_COMMA);
    tap(app, KEY_SPACE);
    run_frames(app, 300);
    assert_true(shows(app, "3 of 3") && formula_says(app, "never asked"));
    step_to(app, 0);
    run_frames(app, 120);
    assert_true(shows(app, "0 of 3"));
    tap(app, KEY_R);
    assert_true(shows(app, "1 of 3"));
    finish(app);
}

TEST(what_is_solved_is_added_to_the_sample_and_remembered) {
    const Path folder = new_folder();
    char *sample = read_file("tests/samples/lessons-v1.txt");
    put(folder.text, "lessons.txt", sample);
    Shell *app = start(folder.text);
    go_to_page(app, 0, lessons[0]->page_count);
    drag_handle(app, "Box", clearing);
    finish(app);
    app = start(folder.text);
    assert_string_equal(notice_of(app), "");
    assert_true(solved_has(&app->ui.profile.solved, "from-another-release"));
    choose(app, "Learn");
    assert_true(shows(app, "2 of "));
    tap(app, KEY_ENTER);
    assert_at(app, "learn/rectangles");
    finish(app);
    free(sample);
}

TEST(links_lead_to_pages_and_bad_ones_change_nothing) {
    static const char *const bad[] = {"learn/squares", "learn/tiles?page=0", "learn/tiles?page=7",
                                      "learn?page=1"};
    Shell *app = start(NULL);
    Error error;
    assert_true(places_follow(app, text_of("learn/Circles?page=3"), &error));
    assert_true(shows(app, "Square both sides"));
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(places_follow(app, text_of(bad[i]), &error));
        assert_at(app, "learn/circles?page=3");
    }
    tap(app, KEY_ESCAPE);
    assert_at(app, "learn");
    finish(app);
}

RUN_TESTS(CASE(every_lesson_has_a_challenge_some_code_and_a_way_into_the_lab),
          CASE(one_key_leads_from_the_title_through_every_page),
          CASE(tiles_are_solved_only_on_nine_empty_squares),
          CASE(circles_are_solved_by_touching_all_three), CASE(circles_that_only_touch_collide),
          CASE(rectangles_are_solved_above_both), CASE(passing_through_the_answer_is_not_solving),
          CASE(keys_and_a_gamepad_solve_a_challenge),
          CASE(the_stepper_steps_plays_scrubs_and_resets),
          CASE(what_is_solved_is_added_to_the_sample_and_remembered),
          CASE(links_lead_to_pages_and_bad_ones_change_nothing))
