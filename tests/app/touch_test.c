// A phone's user, who has nothing but fingers.

#include "app/driver.h"
#include "app/shell/pointing.h"
#include "game/rules/ship.h"
#include "game/state/physics.h"

static const Vec2 upright = {390, 844}, sideways = {844, 390};

static void tap_at(Shell *app, Vec2 point) {
    touch(app, INPUT_TOUCH, 9, point);
    touch(app, INPUT_TOUCH_END, 9, point);
    shell_draw(app);
}

static Shell *start_phone(Vec2 window) {
    Shell *app = start(NULL);
    app->ui.window = window;
    shell_draw(app);
    tap_at(app, (Vec2){1, 1});
    return app;
}

// Where the topmost line that is exactly these words is drawn.
static Vec2 place_of(Shell *app, const char *words) {
    Vec2 place = {NAN, NAN};
    shell_draw(app);
    ARRAY_EACH (const Mark, mark, &app->ui.picture.marks) {
        if (mark->kind == MARK_TEXT && text_is(draw_mark_text(&app->ui.picture, mark), words)) {
            place = mark->at;
        }
    }
    assert_true(isfinite(place.x));
    return place;
}

static void tap_on(Shell *app, const char *words) {
    tap_at(app, place_of(app, words));
}

static void drag(Shell *app, int finger, Vec2 from, Vec2 by) {
    touch(app, INPUT_TOUCH, finger, from);
    touch(app, INPUT_TOUCH_MOVE, finger, vec2_add(from, by));
}

static Motion ship_of(Shell *app) {
    return physics_motion(game_of(app)->world, game_of(app)->ship.id);
}

TEST(taps_work_menus_and_settings_and_go_back) {
    Shell *app = start_phone(upright);
    tap_on(app, "Settings");
    const Vec2 value = place_of(app, "70%");
    tap_at(app, (Vec2){value.x - 50, value.y});
    assert_int_equal(app->ui.profile.settings.values[SETTING_VOLUME], 60);
    tap_at(app, (Vec2){value.x + 50, value.y});
    assert_int_equal(app->ui.profile.settings.values[SETTING_VOLUME], 70);
    tap_on(app, "Back");
    tap_on(app, "Help");
    assert_true(shows(app, "JUMP"));
    tap_on(app, "The aim line");
    assert_true(is_on(app, SCREEN_TITLE));
    finish(app);
}

TEST(a_finger_that_slides_off_a_button_presses_nothing) {
    Shell *app = start_phone(upright);
    drag(app, 1, place_of(app, "Run"), (Vec2){0, 100});
    touch(app, INPUT_TOUCH_END, 1, place_of(app, "Scores"));
    assert_true(is_on(app, SCREEN_TITLE));
    finish(app);
}

TEST(a_long_menu_scrolls_by_finger_wheel_bar_and_selection) {
    Shell *app = start_phone(sideways);
    tap_on(app, "Settings");
    const Scroll *scroll = &shell_top(app)->scroll;
    const Vec2 middle = rect_centre(scroll->window);
    assert_null(pointing_hotspot_at(&app->ui, place_of(app, "Back")));
    drag(app, 1, middle, (Vec2){0, -200});
    touch(app, INPUT_TOUCH_END, 1, (Vec2){middle.x, middle.y - 200});
    assert_true(rect_contains(scroll->window, place_of(app, "Back")));
    assert_memory_equal(app->ui.profile.settings.values, settings_usual().values,
                        sizeof app->ui.profile.settings.values);

    shell_input(app, &(Input){.kind = INPUT_POINT, .point = middle});
    shell_input(app, &(Input){.kind = INPUT_SCROLL, .amount = 20});
    assert_near(scroll->offset, 0, 0);

    const Vec2 foot_of_bar = {scroll->window.max.x + 5, scroll->window.max.y - 1};
    shell_input(app, &(Input){.kind = INPUT_CLICK, .point = foot_of_bar});
    assert_near(scroll->offset, scroll->height - rect_size(scroll->window).y, 1e-9);

    for (int i = 0; i < 3 * SETTINGS; i++) {
        tap(app, KEY_UP);
        Menu menu = {0};
        shell_top(app)->screen->menu(&app->ui, &menu);
        const Vec2 label = place_of(app, menu.items[shell_top(app)->selected].label.text);
        assert_true(rect_contains(scroll->window, label));
    }
    finish(app);
}

TEST(the_ship_points_where_the_thumb_does_however_the_phone_is_held) {
    // Left on the page. Upright, the arena is turned, and that is down in the world.
    const struct { Vec2 window, heading; } cases[] = {{sideways, {-1, 0}}, {upright, {0, 1}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Shell *app = start_phone(cases[i].window);
        tap_on(app, "Run");
        const Vec2 base = {100, cases[i].window.y - 80};
        drag(app, 1, base, (Vec2){-30, 0});
        run_frames(app, 60);
        assert_near(vec2_distance(trig_heading(ship_of(app).angle), cases[i].heading), 0, 0.01);
        assert_near(vec2_length(ship_of(app).velocity), 0, 0);
        touch(app, INPUT_TOUCH_MOVE, 1, (Vec2){base.x - 70, base.y});
        run_frames(app, 10);
        assert_true(vec2_dot(vec2_unit(ship_of(app).velocity), cases[i].heading) > 0.99);
        finish(app);
    }
}

TEST(several_fingers_fly_at_once_and_a_pause_lets_them_go) {
    Shell *app = start_phone(sideways);
    tap_on(app, "Run");
    drag(app, 1, (Vec2){100, 300}, (Vec2){0, -70});
    touch(app, INPUT_TOUCH, 2, place_of(app, "FIRE"));
    touch(app, INPUT_TOUCH, 3, place_of(app, "SHIELD"));
    run_frames(app, 2);
    GameInput input = controls_take(&app->ui.controls);
    assert_true(input.thrust && input.fire && input.shield && !input.hyperspace);

    touch(app, INPUT_TOUCH_END, 3, place_of(app, "SHIELD"));
    touch(app, INPUT_TOUCH_MOVE, 2, place_of(app, "JUMP")); // a slip is no jump
    run_frames(app, 2);
    input = controls_take(&app->ui.controls);
    assert_true(input.thrust && input.fire && !input.shield && !input.hyperspace);

    tap_at(app, (Vec2){sideways.x - 20, 20});
    assert_true(is_on(app, SCREEN_GAME_PAUSE));
    tap_on(app, "Resume");
    run_frames(app, 2);
    input = controls_take(&app->ui.controls);
    assert_false(input.thrust || input.fire);
    tap_on(app, "JUMP");
    run_frames(app, 2);
    assert_true(game_of(app)->ship.jumping);
    finish(app);
}

TEST(the_stick_and_its_prompts_appear_only_for_touch) {
    Shell *app = start_game(NULL);
    game_of(app)->prompts_learnt = 1U << PROMPT_PUSH; // which is taught before flying
    assert_false(shows(app, "FIRE") || shows(app, "stick"));
    tap_at(app, (Vec2){100, 600});
    assert_true(shows(app, "FIRE") && shows(app, "stick"));
    tap(app, KEY_LEFT);
    assert_false(shows(app, "FIRE") || shows(app, "stick"));
    finish(app);
}

TEST(taps_skip_the_replay_and_leave_game_over_but_not_at_once) {
    Shell *app = start_phone(upright);
    tap_on(app, "Run");
    run_frames(app, 30);
    game_of(app)->lives = 1;
    game_of(app)->ship.shielded = false;
    ship_kill(game_of(app), (Death){.killer = KIND_ROCK});
    run_until(app, SCREEN_REPLAY);
    tap_at(app, (Vec2){200, 400});
    assert_true(is_on(app, SCREEN_REPLAY));
    run_frames(app, 30);
    tap_at(app, (Vec2){200, 400});
    assert_false(is_on(app, SCREEN_REPLAY));
    run_until(app, SCREEN_GAME_OVER);
    tap_on(app, "Title");
    assert_true(is_on(app, SCREEN_GAME_OVER));
    run_frames(app, 30);
    tap_on(app, "Play again");
    assert_true(is_on(app, SCREEN_PLAY) && game_of(app)->lives > 0);
    finish(app);
}

RUN_TESTS(CASE(taps_work_menus_and_settings_and_go_back),
          CASE(a_finger_that_slides_off_a_button_presses_nothing),
          CASE(a_long_menu_scrolls_by_finger_wheel_bar_and_selection),
          CASE(the_ship_points_where_the_thumb_does_however_the_phone_is_held),
          CASE(several_fingers_fly_at_once_and_a_pause_lets_them_go),
          CASE(the_stick_and_its_prompts_appear_only_for_touch),
          CASE(taps_skip_the_replay_and_leave_game_over_but_not_at_once))
