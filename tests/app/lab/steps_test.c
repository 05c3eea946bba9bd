// Going through a tick one comparison at a time, by the inputs that a user has.

#include "app/driver.h"
#include "app/lab/commands.h"
#include "app/lab/steps.h"
#include "view/lab/step.h"

// The box and the ball meet half way through the first tick of one second.
#define THREE_BODIES                                                                               \
    "arena w=400 h=300\nbox x=100 y=100 w=20 h=20 vx=40 mass=1\ncircle x=140 y=100 r=10 mass=1\n"  \
    "circle x=300 y=250 r=10\ncaption text=\"Three\" setup=brute\n"

static Steps *steps_of(Shell *shell) {
    assert_true(is_on(shell, SCREEN_STEPS));
    return shell_top(shell)->state;
}

static const Step *step_of(Shell *shell) {
    return &steps_of(shell)->walk.steps.items[steps_of(shell)->at];
}

static void expect_words(Shell *shell, const char *question, const char *answer) {
    const StepWords words = step_words(&steps_of(shell)->walk, step_of(shell));
    assert_string_equal(words.question.text, question);
    assert_string_equal(words.answer.text, answer);
}

static Shell *start_steps(const Path *folder) {
    Shell *shell = start_lab(folder->text, THREE_BODIES, 1);
    tap(shell, KEY_F7);
    shell_draw(shell);
    return shell;
}

static Shell *start_builtin(const char *name) {
    Shell *shell = start(NULL);
    Error error;
    assert_true(shell_open(shell, (Route){.to = SCREEN_LAB, .source = name}, &error));
    return shell;
}

static void click(Shell *shell, Vec2 point) {
    look(shell);
    shell_input(shell, &(Input){.kind = INPUT_CLICK, .point = point});
    shell_input(shell, &(Input){.kind = INPUT_UNCLICK, .point = point});
}

TEST(keys_go_from_the_broad_phase_to_the_response_and_back) {
    const Path folder = new_folder();
    Shell *shell = start_steps(&folder);
    const uint64_t hash = carom_world_hash(sim_of(shell)->world);
    expect_words(shell, "Do the swept boxes of bodies 1 and 2 overlap?",
                 "Yes, by 20.0 px along x and 20.0 px along y. They are a candidate pair.");
    tap(shell, KEY_RIGHT);
    expect_words(shell, "Do the swept boxes of bodies 1 and 3 overlap?",
                 "No. Along x one ends at 150.0, and the other starts at 290.0.");
    tap(shell, KEY_DOWN);
    assert_int_equal(steps_of(shell)->at, 3);
    assert_int_equal(step_of(shell)->test->kind, CAROM_TEST_NODES);
    tap(shell, KEY_DOWN);
    expect_words(shell, "How do bodies 1 and 2 respond, 500.000 ms into the tick?",
                 "Along the normal. Body 1 goes from (40, 0) to (0, 0) px/s. Body 2 goes from "
                 "(0, 0) to (40, 0) px/s.");
    tap(shell, KEY_LEFT);
    assert_int_equal(step_of(shell)->event->kind, CAROM_TRACE_SHAPES_HIT);
    tap(shell, KEY_UP);
    assert_int_equal(steps_of(shell)->at, 3);
    tap(shell, KEY_UP);
    tap(shell, KEY_LEFT);
    assert_int_equal(steps_of(shell)->at, 0);
    tap(shell, KEY_PERIOD);
    tap(shell, KEY_ESCAPE);
    assert_true(is_on(shell, SCREEN_LAB) && carom_world_hash(sim_of(shell)->world) == hash);
    finish(shell);
}

TEST(a_mouse_a_finger_and_a_gamepad_do_the_same) {
    const Path folder = new_folder();
    Shell *shell = start_steps(&folder);
    const Steps *steps = steps_of(shell);
    const size_t last = steps->walk.steps.count - 1;
    const Vec2 next = place_of_widget(shell, "Step ›");
    click(shell, next);
    touch(shell, INPUT_TOUCH, 1, next);
    touch(shell, INPUT_TOUCH_END, 1, next);
    tap(shell, PAD_RIGHT);
    assert_int_equal(steps->at, 3);
    touch(shell, INPUT_TOUCH, 1, rect_centre(steps->track));
    touch(shell, INPUT_TOUCH_MOVE, 1, (Vec2){1e4, 0});
    assert_int_equal(steps->at, last);
    touch(shell, INPUT_TOUCH_END, 1, (Vec2){1e4, 0});
    click(shell, vec2_add(steps->track.min, (Vec2){1, 1}));
    assert_int_equal(steps->at, 0);
    tap(shell, PAD_A);
    run_frames(shell, 900);
    assert_true(steps->at == last && !steps->playing);
    tap(shell, PAD_B);
    assert_true(is_on(shell, SCREEN_LAB));
    finish(shell);
}

TEST(it_keeps_to_a_picked_body) {
    const Path folder = new_folder();
    Shell *shell = start_lab(folder.text, THREE_BODIES, 1);
    workspace_pick(workspace_of(shell), 3);
    tap(shell, KEY_F7);
    assert_true(shows(shell, "following body 3") && steps_of(shell)->walk.steps.count >= 2);
    ARRAY_EACH (const Step, step, &steps_of(shell)->walk.steps) {
        assert_true(step->event->a == 3 || step->event->b == 3);
    }
    tap(shell, KEY_SLASH);
    assert_string_equal(notice_of(shell), "No hit in those 10 ticks.");
    finish(shell);
}

TEST(a_large_scene_says_what_it_left_out_and_an_empty_one_that_it_has_nothing) {
    Shell *shell = start_builtin("gas");
    const Command brute = commands_at(commands_find(text_of("brute")));
    brute.act((CommandCall){workspace_of(shell), &shell->app, brute.argument});
    tap(shell, KEY_F7);
    const Walkthrough *walk = &steps_of(shell)->walk;
    assert_int_equal(walkthrough_stage_end(walk, 0), WALKTHROUGH_EVENTS);
    assert_int_equal(walk->left_out, carom_world_stats(walk->after).checks - WALKTHROUGH_EVENTS);
    assert_true(shows(shell, "left out"));
    finish(shell);

    const Path folder = new_folder();
    shell = start_lab(folder.text, "arena w=400 h=300\n", 60);
    tap(shell, KEY_F7);
    for (int i = 0; i < STEP_BUTTONS - 1; i++) {
        tap(shell, steps_button(steps_of(shell), i).key);
        run_frames(shell, 2);
        assert_true(shows(shell, "compares nothing"));
    }
    finish(shell);
}

static void expect_drawable(const Walkthrough *walk, const Step *step, DrawList *list) {
    const StepWords words = step_words(walk, step);
    const Rect focus = step_focus(walk, step, (Vec2){800, 600});
    assert_in_range(strlen(words.question.text), 10, STEP_LONGEST_QUESTION);
    assert_in_range(strlen(words.answer.text), 10, STEP_LONGEST_ANSWER);
    assert_true(!strstr(words.answer.text, "nan") && !strstr(words.answer.text, "inf"));
    assert_true(rect_size(focus).x > 0 && isfinite(rect_size(focus).x));
    draw_begin(list, (Vec2){800, 600}, 0);
    step_draw(list, &(Camera){draw_page(list), {0, 0}, 1}, walk, step);
    ARRAY_EACH (const Vec2, point, &list->points) {
        assert_true(isfinite(point->x) && isfinite(point->y));
    }
}

TEST(every_step_of_every_method_and_resolver_has_words_and_a_picture) {
    static const char *const scenes[] = {"rubble", "sticks", "tiles", "tunnel", "break"};
    DrawList list = {0};
    for (size_t i = 0; carom_broad_method(i / 3); i++) {
        Shell *shell = start_builtin(scenes[i % COUNT_OF(scenes)]);
        Session *session = &workspace_of(shell)->session;
        session->options.resolver = (carom_Resolver)(i % 3);
        session_select_broad(session, carom_broad_method(i / 3));
        tap(shell, KEY_F7);
        tap(shell, KEY_SLASH);
        const Walkthrough *walk = &steps_of(shell)->walk;
        assert_int_equal(walk->options.resolver, i % 3);
        ARRAY_EACH (const Step, step, &walk->steps) {
            expect_drawable(walk, step, &list);
        }
        finish(shell);
    }
    draw_free(&list);
}

TEST(a_game_must_be_frozen_first) {
    Shell *shell = start_game(NULL);
    run_frames(shell, 30);
    tap(shell, KEY_F7);
    assert_true(is_on(shell, SCREEN_PLAY));
    tap(shell, KEY_K);
    tap(shell, KEY_F7);
    assert_true(is_on(shell, SCREEN_STEPS) && workspace_of(shell)->session.assisted);
    finish(shell);
}

RUN_TESTS(CASE(keys_go_from_the_broad_phase_to_the_response_and_back),
          CASE(a_mouse_a_finger_and_a_gamepad_do_the_same), CASE(it_keeps_to_a_picked_body),
          CASE(a_large_scene_says_what_it_left_out_and_an_empty_one_that_it_has_nothing),
          CASE(every_step_of_every_method_and_resolver_has_words_and_a_picture),
          CASE(a_game_must_be_frozen_first))
