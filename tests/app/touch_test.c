// A phone's user, who has nothing but fingers.

#include "app/driver.h"
#include "game/rules/ship.h"
#include "game/state/physics.h"
#include "view/game/labels.h"

static const Vec2 upright = {390, 844}, sideways = {844, 390};

static void tap_at(Shell *shell, Vec2 point) {
    look(shell);
    touch(shell, INPUT_TOUCH, 9, point);
    touch(shell, INPUT_TOUCH_END, 9, point);
    shell_draw(shell);
}

static Shell *start_phone(Vec2 window) {
    Shell *shell = start(NULL);
    shell->ui.window = window;
    shell_draw(shell);
    tap_at(shell, (Vec2){1, 1});
    return shell;
}

// Where the topmost line that is exactly these words is drawn.
static Vec2 place_of(Shell *shell, const char *words) {
    Vec2 place = {NAN, NAN};
    shell_draw(shell);
    ARRAY_EACH (const Mark, mark, &shell->ui.picture.marks) {
        if (mark->kind == MARK_TEXT && text_is(draw_mark_text(&shell->ui.picture, mark), words)) {
            place = mark->at;
        }
    }
    assert_true(isfinite(place.x));
    return place;
}

static void tap_on(Shell *shell, const char *words) {
    tap_at(shell, place_of(shell, words));
}

static void drag(Shell *shell, int finger, Vec2 from, Vec2 by) {
    look(shell);
    touch(shell, INPUT_TOUCH, finger, from);
    touch(shell, INPUT_TOUCH_MOVE, finger, vec2_add(from, by));
}

static Motion ship_of(Shell *shell) {
    return physics_motion(game_of(shell)->world, game_of(shell)->ships[0].id);
}

TEST(taps_work_menus_and_settings_and_go_back) {
    Shell *shell = start_phone(upright);
    tap_on(shell, "Settings");
    const Rect track = widget_called(shell, "Volume").widget.track;
    tap_at(shell, vec2_lerp(track.min, track.max, 0.6));
    assert_int_equal(shell->app.profile.settings.values[SETTING_VOLUME], 60);
    press(shell, "Close");
    tap_on(shell, "Help");
    assert_true(shows(shell, "JUMP"));
    press(shell, "Close");
    assert_true(is_on(shell, SCREEN_TITLE));
    finish(shell);
}

TEST(a_finger_that_slides_off_a_button_presses_nothing) {
    Shell *shell = start_phone(upright);
    drag(shell, 1, place_of(shell, "Run"), (Vec2){0, 100});
    touch(shell, INPUT_TOUCH_END, 1, place_of(shell, "Scores"));
    assert_true(is_on(shell, SCREEN_TITLE));
    finish(shell);
}

TEST(a_long_menu_scrolls_by_finger_wheel_bar_and_selection) {
    Shell *shell = start_phone(sideways);
    tap_on(shell, "Settings");
    const Scroll *scroll = &shell_top(shell)->scroll;
    const Vec2 middle = rect_centre(scroll->window);
    assert_false(rect_contains(scroll->window, place_of(shell, "Controls")));
    drag(shell, 1, middle, (Vec2){0, -200});
    touch(shell, INPUT_TOUCH_END, 1, (Vec2){middle.x, middle.y - 200});
    assert_true(rect_contains(scroll->window, place_of(shell, "Controls")));
    assert_memory_equal(shell->app.profile.settings.values, settings_usual().values,
                        sizeof shell->app.profile.settings.values);

    shell_input(shell, &(Input){.kind = INPUT_POINT, .point = middle});
    shell_input(shell, &(Input){.kind = INPUT_SCROLL, .amount = 20});
    assert_near(scroll->offset, 0, 0);

    const Vec2 foot_of_bar = {scroll->window.max.x + 5, scroll->window.max.y - 1};
    shell_input(shell, &(Input){.kind = INPUT_CLICK, .point = foot_of_bar});
    assert_near(scroll->offset, scroll->height - rect_size(scroll->window).y, 1e-9);

    for (int i = 0; i < 3 * SETTINGS; i++) {
        tap(shell, KEY_UP);
        shell_draw(shell);
        const Node node = widget_called(shell, focused_label(shell));
        assert_true(rect_contains(node.clip, rect_centre(node.widget.rect)));
    }
    finish(shell);
}

TEST(the_ship_points_where_the_thumb_does_however_the_phone_is_held) {
    // Left on the page. Upright, the arena is turned, and that is down in the world.
    const struct { Vec2 window, heading; } cases[] = {{sideways, {-1, 0}}, {upright, {0, 1}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Shell *shell = start_phone(cases[i].window);
        tap_on(shell, "Run");
        const Vec2 base = {100, cases[i].window.y - 80};
        drag(shell, 1, base, (Vec2){-30, 0});
        run_frames(shell, 60);
        assert_near(vec2_distance(trig_heading(ship_of(shell).angle), cases[i].heading), 0, 0.01);
        assert_near(vec2_length(ship_of(shell).velocity), 0, 0);
        touch(shell, INPUT_TOUCH_MOVE, 1, (Vec2){base.x - 70, base.y});
        run_frames(shell, 10);
        assert_true(vec2_dot(vec2_unit(ship_of(shell).velocity), cases[i].heading) > 0.99);
        finish(shell);
    }
}

TEST(several_fingers_fly_at_once_and_a_pause_lets_them_go) {
    Shell *shell = start_phone(sideways);
    tap_on(shell, "Run");
    drag(shell, 1, (Vec2){100, 300}, (Vec2){0, -70});
    touch(shell, INPUT_TOUCH, 2, place_of(shell, "FIRE"));
    touch(shell, INPUT_TOUCH, 3, place_of(shell, "SHIELD"));
    run_frames(shell, 2);
    GameInput input = flying_take(&shell->app);
    assert_true(input.ships[0].thrust && input.ships[0].fire && input.ships[0].shield &&
                !input.ships[0].hyperspace);

    touch(shell, INPUT_TOUCH_END, 3, place_of(shell, "SHIELD"));
    touch(shell, INPUT_TOUCH_MOVE, 2, place_of(shell, "JUMP")); // a slip is no jump
    run_frames(shell, 2);
    input = flying_take(&shell->app);
    assert_true(input.ships[0].thrust && input.ships[0].fire && !input.ships[0].shield &&
                !input.ships[0].hyperspace);

    tap_at(shell, (Vec2){sideways.x - 20, 20});
    assert_true(is_on(shell, SCREEN_GAME_PAUSE));
    tap_on(shell, "Resume");
    run_frames(shell, 2);
    input = flying_take(&shell->app);
    assert_false(input.ships[0].thrust || input.ships[0].fire);
    tap_on(shell, "JUMP");
    run_frames(shell, 2);
    assert_true(game_of(shell)->ships[0].jumping);
    finish(shell);
}

TEST(the_stick_and_its_prompts_appear_only_for_touch) {
    Shell *shell = start_game(NULL);
    game_of(shell)->prompts_learnt = 1U << PROMPT_PUSH; // which is taught before flying
    assert_false(shows(shell, "FIRE") || shows(shell, "stick"));
    tap_at(shell, (Vec2){100, 600});
    assert_true(shows(shell, "FIRE") && shows(shell, "stick"));
    tap(shell, KEY_LEFT);
    assert_false(shows(shell, "FIRE") || shows(shell, "stick"));
    finish(shell);
}

TEST(taps_skip_the_replay_and_leave_game_over_but_not_at_once) {
    Shell *shell = start_phone(upright);
    tap_on(shell, "Run");
    run_frames(shell, 30);
    game_of(shell)->lives = 1;
    game_of(shell)->ships[0].shielded = false;
    ship_kill(game_of(shell), game_of(shell)->ships, (Death){.killer = KIND_ROCK});
    run_until(shell, SCREEN_REPLAY);
    tap_at(shell, (Vec2){200, 400});
    assert_true(is_on(shell, SCREEN_REPLAY));
    rest_hands(shell);
    tap_at(shell, (Vec2){200, 400});
    assert_false(is_on(shell, SCREEN_REPLAY));
    run_until(shell, SCREEN_GAME_OVER);
    tap_on(shell, "Title");
    assert_true(is_on(shell, SCREEN_GAME_OVER));
    rest_hands(shell);
    tap_on(shell, "Play again");
    assert_true(is_on(shell, SCREEN_PLAY) && game_of(shell)->lives > 0);
    finish(shell);
}

TEST(a_thumb_held_through_a_replay_flies_on_and_a_lifted_one_does_not) {
    Shell *shell = start_phone(sideways);
    tap_on(shell, "Run");
    run_frames(shell, 30);
    const Vec2 fire = place_of(shell, "FIRE");
    const Vec2 shield = place_of(shell, "SHIELD");
    game_of(shell)->ships[0].shielded = false;
    ship_kill(game_of(shell), game_of(shell)->ships, (Death){.killer = KIND_ROCK});
    touch(shell, INPUT_TOUCH, 1, fire);
    touch(shell, INPUT_TOUCH, 2, shield);
    run_until(shell, SCREEN_REPLAY);
    touch(shell, INPUT_TOUCH_END, 2, shield);
    run_until(shell, SCREEN_PLAY);
    run_frames(shell, 2);
    GameInput input = flying_take(&shell->app);
    assert_true(input.ships[0].fire && !input.ships[0].shield);

    touch(shell, INPUT_TOUCH_MOVE, 1, shield);
    run_frames(shell, 2);
    input = flying_take(&shell->app);
    assert_true(!input.ships[0].fire && input.ships[0].shield);
    touch(shell, INPUT_TOUCH_END, 1, shield);
    run_frames(shell, 2);
    assert_false(flying_take(&shell->app).ships[0].shield);
    finish(shell);
}

TEST(turning_the_phone_pauses_a_run) {
    Shell *shell = start_phone(upright);
    tap_on(shell, "Run");
    shell_resize(shell, sideways);
    assert_true(is_on(shell, SCREEN_GAME_PAUSE));
    finish(shell);
}

TEST(the_lab_freezes_a_run_while_the_fingers_cannot_fly) {
    Shell *shell = start_phone(sideways);
    tap_on(shell, "Run");
    press(shell, "Lab");
    run_frames(shell, 30);
    assert_int_equal(game_of(shell)->ticks, 0);
    press(shell, "Lab");
    run_frames(shell, 30);
    assert_int_equal(game_of(shell)->ticks, GAME_HZ / 2);
    assert_false(workspace_of(shell)->session.assisted);
    finish(shell);
}

static Rect rect_of_block(Shell *shell, const char *start) {
    const DrawList *picture = &shell->ui.picture;
    shell_draw(shell);
    ARRAY_EACH (const TextBlock, block, &picture->blocks) {
        if (text_starts_with(draw_block_words(picture, block), start)) {
            return block->rect;
        }
    }
    fail_msg("no text starts with \"%s\"", start);
    return RECT_EMPTY;
}

static const Vec2 windows[] = {{320, 568}, {360, 640}, {390, 844}, {568, 280},
                               {640, 320}, {844, 340}, {1280, 720}};
enum { LAYOUTS = 4 * COUNT_OF(windows) };

// Each window, by keys and by touch, with the usual text and the largest.
static Shell *start_on_screen(size_t i) {
    Shell *shell = start_game(NULL);
    shell->ui.window = windows[i / 4];
    shell->ui.device = i & 1 ? DEVICE_TOUCH : DEVICE_KEYS;
    shell->app.profile.settings.values[SETTING_TEXT_SIZE] = i & 2 ? 130 : 100;
    return shell;
}

// The square round a circle of the world, on the page.
static Rect room_on_page(Shell *shell, Vec2 centre, double radius) {
    const Stage stage = stage_of(shell);
    const Arena arena = arena_of(game_of(shell)->world);
    const Camera camera = camera_frame(stage.window, &arena, (Framing){0});
    return rect_around(stage_point(&stage, camera_point(&camera, centre)), radius * camera.scale);
}

TEST(the_first_prompt_keeps_clear_of_the_ship_and_the_buttons) {
    for (size_t i = 0; i < LAYOUTS; i++) {
        Shell *shell = start_on_screen(i);
        const Rect prompt = rect_of_block(shell, "Point at a steel ball");
        const Rect ship = room_on_page(shell, ship_of(shell).position, 20);
        assert_false(rect_overlaps(prompt, rect_grow(ship, 12)));
        if (ui_on_touch(&shell->ui)) {
            assert_false(rect_overlaps(prompt, rect_around(place_of(shell, "SHIELD"), 33)));
            assert_false(rect_overlaps(prompt, rect_around(place_of(shell, "FIRE"), 40)));
        }
        finish(shell);
    }
}

TEST(the_pay_for_the_first_shot_does_not_hide_its_steel) {
    for (size_t i = 0; i < LAYOUTS; i++) {
        Shell *shell = start_on_screen(i);
        run_frames(shell, 30);
        const Mover steel = workspace_of(shell)->aiming.players[0].next.line.legs[1].first;
        const Rect ball = room_on_page(shell, steel.motion.position, steel.shape.radius);
        const Vec2 tag = place_of(shell, "+40");
        assert_false(rect_overlaps(ball, rect_at(tag.x - 16, tag.y - 8, 32, 16)));
        finish(shell);
    }
}

TEST(every_bar_shows_the_product_while_a_chain_grows_and_the_counters_after_it) {
    for (size_t i = 0; i < LAYOUTS; i += 2) {
        Shell *shell = start_on_screen(i);
        const Chain *chain = &game_of(shell)->stats.latest;
        run_frames(shell, 30);
        tap(shell, KEY_SPACE);
        run_frames(shell, 60);
        assert_true(chain->links > 0 && shows(shell, "POINTS \xC3\x97 LINKS \xC3\x97 STREAK"));
        assert_true(rect_of_block(shell, labels_product(chain).text).max.x <= windows[i / 4].x);
        for (int second = 0; second < 20 && !shows(shell, "ROCKS"); second++) {
            run_frames(shell, 60);
        }
        assert_true(shows(shell, "ROCKS"));
        finish(shell);
    }
}

TEST(the_bar_says_why_a_chain_of_38_links_pays_for_ten) {
    Shell *shell = start_game(NULL);
    game_of(shell)->stats.latest = (Chain){.links = 9, .worth = 100, .streak = 2};
    assert_false(shows(shell, "MAX LINKS"));
    game_of(shell)->stats.latest.links = 38;
    assert_true(shows(shell, "MAX LINKS \xC3\x97 STREAK"));
    assert_true(shows(shell, "100 \xC3\x97 10 \xC3\x97 2"));
    finish(shell);
}

RUN_TESTS(CASE(the_bar_says_why_a_chain_of_38_links_pays_for_ten),
          CASE(a_thumb_held_through_a_replay_flies_on_and_a_lifted_one_does_not),
          CASE(turning_the_phone_pauses_a_run),
          CASE(the_lab_freezes_a_run_while_the_fingers_cannot_fly),
          CASE(the_first_prompt_keeps_clear_of_the_ship_and_the_buttons),
          CASE(the_pay_for_the_first_shot_does_not_hide_its_steel),
          CASE(every_bar_shows_the_product_while_a_chain_grows_and_the_counters_after_it),
          CASE(taps_work_menus_and_settings_and_go_back),
          CASE(a_finger_that_slides_off_a_button_presses_nothing),
          CASE(a_long_menu_scrolls_by_finger_wheel_bar_and_selection),
          CASE(the_ship_points_where_the_thumb_does_however_the_phone_is_held),
          CASE(several_fingers_fly_at_once_and_a_pause_lets_them_go),
          CASE(the_stick_and_its_prompts_appear_only_for_touch),
          CASE(taps_skip_the_replay_and_leave_game_over_but_not_at_once))
