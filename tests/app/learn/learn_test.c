// The screens of the lessons, and the first three lessons.

#include "app/lab/caption.h"
#include "app/lesson_driver.h"
#include "app/places.h"
#include "lessons/timings.h"

static const Vec2 clearing = {475, 125}; // solves the challenge of the tiles

static void assert_at(Shell *shell, const char *expected) {
    Bytes link = {0};
    places_locate(shell, &link);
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
        Shell *shell = open_challenge(lesson->name);
        run_frames(shell, 120);
        assert_false(is_solved(shell));
        tap(shell, KEY_RIGHT);
        assert_true(shows(shell, lesson->code[0].file) && shows(shell, lesson->code[0].function));
        tap(shell, KEY_L);
        assert_true(is_on(shell, SCREEN_LAB));
        assert_string_equal(workspace_of(shell)->document->name.text, lesson->scene);
        assert_true(!lesson->overlays || workspace_of(shell)->overlays == lesson->overlays);
        const char *caption = workspace_of(shell)->opened.caption.text;
        assert_true(!lesson->lab_text || strcmp(caption, lesson->lab_text) == 0);
        assert_null(strchr(caption_for(&shell->app, caption).text, '{'));
        press(shell, "Lesson");
        assert_true(reading_of(shell)->index == i && reading_is_on_code(reading_of(shell)));
        finish(shell);
    }
}

TEST(one_key_leads_from_the_title_through_every_page) {
    Shell *shell = start(NULL);
    choose(shell, "Learn");
    tap(shell, KEY_ENTER);
    for (size_t i = 0; lessons[i]; i++) {
        for (int page = 0; page < lesson_pages(lessons[i]); page++) {
            assert_true(reading_of(shell)->index == i && reading_of(shell)->page == page);
            tap(shell, KEY_RIGHT);
        }
    }
    assert_true(is_on(shell, SCREEN_LESSONS));
    finish(shell);
}

TEST(tiles_are_solved_only_on_nine_empty_squares) {
    Shell *shell = open_challenge("tiles");
    drag_handle(shell, "Box", (Vec2){475, 175});
    assert_true(formula_says(shell, "9 of 96 squares read: 1 solid") && !is_solved(shell));
    drag_handle(shell, "Box", (Vec2){485, 125});
    assert_true(formula_says(shell, "6 of 96 squares read: 0 solid") && !is_solved(shell));
    drag_handle(shell, "Box", clearing);
    assert_true(is_solved(shell) && shows(shell, "Solved!"));
    finish(shell);
}

TEST(circles_are_solved_by_touching_all_three) {
    Shell *shell = open_challenge("circles");
    drag_handle(shell, "Ball", (Vec2){300, 200});
    assert_false(is_solved(shell));
    set_slider(shell, "Radius", 90);
    assert_false(is_solved(shell));
    set_slider(shell, "Radius", 70);
    assert_true(is_solved(shell));
    finish(shell);
}

TEST(circles_that_only_touch_collide) {
    Shell *shell = open_page("circles", 1);
    drag_handle(shell, "B", (Vec2){300, 110});
    assert_true(formula_says(shell, "150.0 ≤ 90 + 60, so they collide"));
    drag_handle(shell, "B", (Vec2){301, 110});
    assert_true(formula_says(shell, "they are apart"));
    drag_handle(shell, "B", (Vec2){330, 203});
    assert_true(formula_says(shell, "150.03 > 90 + 60"));
    finish(shell);
}

TEST(rectangles_are_solved_above_both) {
    Shell *shell = open_challenge("rectangles");
    drag_handle(shell, "A", (Vec2){295, 360});
    assert_true(formula_says(shell, "a miss after 3 of 4") && !is_solved(shell));
    drag_handle(shell, "A", (Vec2){295, 90});
    assert_true(is_solved(shell));
    finish(shell);
}

TEST(passing_through_the_answer_is_not_solving) {
    Shell *shell = open_challenge("tiles");
    const Camera camera = reading_of(shell)->live->figure.camera;
    const Vec2 from = camera_point(&camera, control_named(shell, "Box").at);
    look(shell);
    touch(shell, INPUT_TOUCH, 4, from);
    touch(shell, INPUT_TOUCH_MOVE, 4, camera_point(&camera, clearing));
    touch(shell, INPUT_TOUCH_END, 5, from); // another finger
    assert_false(is_solved(shell));
    touch(shell, INPUT_TOUCH_END, 4, camera_point(&camera, clearing));
    assert_true(is_solved(shell));
    finish(shell);
}

static void hold_until(Shell *shell, Button button, Vec2 way, double reached) {
    send(shell, INPUT_PRESS, button);
    for (int i = 0; i < 300 && vec2_dot(control_named(shell, "A").at, way) < reached; i++) {
        run_frames(shell, 1);
    }
    send(shell, INPUT_RELEASE, button);
}

TEST(keys_and_a_gamepad_solve_a_challenge) {
    static const Button sets[][3] = {{KEY_TAB, KEY_UP, KEY_LEFT},
                                     {PAD_RIGHT_SHOULDER, PAD_STICK_UP, PAD_LEFT}};
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        Shell *shell = open_challenge("rectangles");
        tap(shell, sets[i][0]);
        hold_until(shell, sets[i][1], ABOVE, -100);
        assert_false(is_solved(shell));
        hold_until(shell, sets[i][2], LEFT_OF, -305);
        assert_true(is_solved(shell));
        finish(shell);
    }
}

TEST(the_stepper_steps_plays_scrubs_and_resets) {
    Shell *shell = open_page("rectangles", 3);
    tap(shell, KEY_PERIOD);
    assert_true(shows(shell, "2 of 3"));
    tap(shell, KEY_COMMA);
    tap(shell, KEY_SPACE);
    run_frames(shell, 300);
    assert_true(shows(shell, "3 of 3") && formula_says(shell, "never asked"));
    step_to(shell, 0);
    run_frames(shell, 120);
    assert_true(shows(shell, "0 of 3"));
    tap(shell, KEY_R);
    assert_true(shows(shell, "1 of 3"));
    finish(shell);
}

TEST(what_is_solved_is_added_to_the_sample_and_remembered) {
    const Path folder = new_folder();
    char *sample = read_file("tests/samples/lessons-v1.txt");
    put(folder.text, "lessons.txt", sample);
    Shell *shell = start(folder.text);
    go_to_page(shell, 0, lessons[0]->page_count);
    drag_handle(shell, "Box", clearing);
    assert_true(is_solved(shell));
    finish(shell);
    shell = start(folder.text);
    assert_string_equal(notice_of(shell), "");
    assert_true(solved_has(&shell->app.profile.solved, "from-another-release"));
    choose(shell, "Learn");
    assert_true(shows(shell, "2 of "));
    tap(shell, KEY_ENTER);
    assert_at(shell, "learn/rectangles");
    finish(shell);
    free(sample);
}

TEST(links_lead_to_pages_and_bad_ones_change_nothing) {
    static const char *const bad[] = {"learn/squares", "learn/tiles?page=0", "learn/tiles?page=7",
                                      "learn?page=1"};
    Shell *shell = start(NULL);
    Error error;
    assert_true(places_follow(shell, text_of("learn/Circles?page=3"), &error));
    assert_true(shows(shell, "Square both sides"));
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(places_follow(shell, text_of(bad[i]), &error));
        assert_at(shell, "learn/circles?page=3");
    }
    tap(shell, KEY_ESCAPE);
    assert_at(shell, "learn");
    finish(shell);
}

TEST(a_page_number_that_is_no_number_is_told_the_range) {
    Shell *shell = start(NULL);
    Error error;
    assert_false(places_follow(shell, text_of("learn/circles?page=abc"), &error));
    assert_non_null(strstr(error.text, "expected 1 to 6"));
    finish(shell);
}

TEST(a_challenge_is_kept_until_it_is_reset) {
    const Vec2 half_way = {475, 175};
    Shell *shell = open_challenge("tiles");
    drag_handle(shell, "Box", half_way);
    tap(shell, KEY_B);
    tap(shell, KEY_N);
    assert_string_equal(widget_called(shell, "Box").widget.text, "x 475, y 175");
    drag_handle(shell, "Box", clearing);
    assert_true(is_solved(shell));
    assert_string_equal(notice_of(shell), "Challenge solved");
    assert_false(shows(shell, "Challenge solved")); // it is only spoken
    go_to_page(shell, 1, 1);
    go_to_page(shell, 0, lessons[0]->page_count);
    assert_true(shows(shell, "Solved!"));
    drag_handle(shell, "Box", half_way);
    assert_true(shows(shell, "Solved earlier") && !shows(shell, "Solved!"));
    press(shell, "Reset");
    assert_false(is_solved(shell) || shows(shell, "Solved earlier"));
    finish(shell);
}

TEST(a_drag_that_is_called_off_moves_nothing) {
    Shell *shell = open_page("circles", 1);
    const Vec2 from = place_of_widget(shell, "A");
    look(shell);
    touch(shell, INPUT_CLICK, 0, from);
    touch(shell, INPUT_POINT, 0, vec2_add(from, (Vec2){50, 0}));
    assert_true(control_named(shell, "A").at.x > 180);
    tap(shell, KEY_ESCAPE);
    assert_string_equal(widget_called(shell, "A").widget.text, "x 180, y 200");
    finish(shell);
}

TEST(a_finger_can_stay_on_next_or_back) {
    Shell *shell = open_page("circles", 1);
    shell_resize(shell, (Vec2){360, 640});
    shell->ui.device = DEVICE_TOUCH;
    const Vec2 next = place_of_widget(shell, "Next");
    const Vec2 back = place_of_widget(shell, "Back");
    const int last = lesson_pages(lessons[1]) - 1;
    look(shell);
    for (int taps = 1; taps <= last + 1; taps++) {
        press_at(shell, next); // one too many, which must not leave the lesson
        assert_int_equal(reading_of(shell)->page, taps < last ? taps : last);
    }
    for (int page = last - 1; page >= 0; page--) {
        press_at(shell, back);
        look(shell);
    }
    assert_int_equal(reading_of(shell)->page, 0);
    finish(shell);
}

TEST(shift_and_tab_go_backwards) {
    Shell *shell = open_page("circles", 1);
    tap(shell, KEY_TAB);
    tap(shell, KEY_TAB);
    assert_string_equal(focused_label(shell), "B");
    send(shell, INPUT_PRESS, KEY_LEFT_SHIFT);
    tap(shell, KEY_TAB);
    assert_string_equal(focused_label(shell), "A");
    finish(shell);
}

TEST(the_list_shows_what_another_copy_has_solved) {
    const Path folder = new_folder();
    Shell *shell = start(folder.text);
    Shell *other = start(folder.text);
    go_to_page(other, 0, lessons[0]->page_count);
    drag_handle(other, "Box", clearing);
    assert_true(is_solved(other));
    choose(shell, "Learn");
    assert_string_equal(widget_called(shell, lessons[0]->title).widget.text, "Solved");
    finish(other);
    finish(shell);
}

static bool has_block(const Shell *shell, TextKind kind, Text words) {
    ARRAY_EACH (const TextBlock, block, &shell->ui.picture.blocks) {
        const Text text = draw_block_words(&shell->ui.picture, block);
        if (block->kind == kind && text.length == words.length &&
            memcmp(text.start, words.start, words.length) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_plain_block(const Shell *shell, const char *markup) {
    const Words words = words_parse(markup, COLOR_TEXT);
    return has_block(shell, TEXT_PLAIN, text_of(words.text));
}

TEST(a_screen_reader_gets_every_text_formula_and_listing_whole) {
    Shell *shell = start(NULL);
    shell_resize(shell, (Vec2){320, 568});
    for (size_t i = 0; lessons[i]; i++) {
        for (int page = 1; page <= lesson_pages(lessons[i]); page++) {
            go_to_page(shell, i, page);
            const LivePage *live = reading_of(shell)->live;
            assert_true(has_plain_block(shell, live->page->text));
            ARRAY_EACH (const Phrase, line, &live->formula) {
                assert_true(has_plain_block(shell, line->text));
            }
        }
        for (int n = 0; n < LESSON_EXCERPTS && lessons[i]->code[n].file; n++) {
            assert_true(has_block(shell, TEXT_CODE, lesson_quote(lessons[i]->code[n])));
        }
    }
    finish(shell);
}

static const Vec2 phones[] = {{320, 568}, {360, 640}, {568, 280}, {844, 340}};

TEST(no_sum_covers_a_bar_of_a_hierarchy) {
    static const char *const counts[] = {"8", "16", "32", "64"};
    Shell *shell = open_page("hierarchies", 4);
    for (size_t i = 0; i < COUNT_OF(phones) * COUNT_OF(counts); i++) {
        shell_resize(shell, phones[i / COUNT_OF(counts)]);
        press(shell, counts[i % COUNT_OF(counts)]);
        shell_draw(shell);
        int bars = 0;
        ARRAY_EACH (const Mark, mark, &shell->ui.picture.marks) {
            const bool is_bar = mark->kind == MARK_RECT && mark->pen.color == COLOR_ORANGE;
            bars += is_bar;
            ARRAY_EACH (const TextBlock, block, &shell->ui.picture.blocks) {
                assert_false(is_bar && rect_overlaps((Rect){mark->at, mark->far_corner},
                                                     rect_grow(block->rect, -2)));
            }
        }
        assert_true(bars >= 4);
    }
    finish(shell);
}

TEST(each_time_of_the_race_stands_on_its_own_bar) {
    Shell *shell = open_page("tick", 3);
    const DrawList *list = &shell->ui.picture;
    for (size_t i = 0; i < COUNT_OF(phones) * TIMED_METHODS; i++) {
        const carom_BroadMethod *method = carom_broad_method(i % TIMED_METHODS);
        shell_resize(shell, phones[i / TIMED_METHODS]);
        shell_draw(shell);
        double label_bottom = NAN;
        double bar_top = NAN;
        ARRAY_EACH (const TextBlock, block, &list->blocks) {
            const bool names = text_starts_with(draw_block_words(list, block), method->title);
            label_bottom = names ? block->rect.max.y : label_bottom;
        }
        ARRAY_EACH (const Mark, mark, &list->marks) {
            const bool own =
                mark->kind == MARK_RECT && mark->pen.color == (0xFF000000U | method->color);
            bar_top = own ? mark->at.y : bar_top;
        }
        assert_near(label_bottom, bar_top, 3);
    }
    finish(shell);
}

RUN_TESTS(CASE(no_sum_covers_a_bar_of_a_hierarchy),
          CASE(each_time_of_the_race_stands_on_its_own_bar),
          CASE(a_page_number_that_is_no_number_is_told_the_range),
          CASE(a_challenge_is_kept_until_it_is_reset),
          CASE(a_drag_that_is_called_off_moves_nothing), CASE(a_finger_can_stay_on_next_or_back),
          CASE(shift_and_tab_go_backwards), CASE(the_list_shows_what_another_copy_has_solved),
          CASE(a_screen_reader_gets_every_text_formula_and_listing_whole),
          CASE(every_lesson_has_a_challenge_some_code_and_a_way_into_the_lab),
          CASE(one_key_leads_from_the_title_through_every_page),
          CASE(tiles_are_solved_only_on_nine_empty_squares),
          CASE(circles_are_solved_by_touching_all_three), CASE(circles_that_only_touch_collide),
          CASE(rectangles_are_solved_above_both), CASE(passing_through_the_answer_is_not_solving),
          CASE(keys_and_a_gamepad_solve_a_challenge),
          CASE(the_stepper_steps_plays_scrubs_and_resets),
          CASE(what_is_solved_is_added_to_the_sample_and_remembered),
          CASE(links_lead_to_pages_and_bad_ones_change_nothing))
