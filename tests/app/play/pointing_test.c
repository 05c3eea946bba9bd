// Aiming with the mouse, and with a gamepad's right stick.

#include "app/driver.h"
#include "base/trig.h"
#include "game/rules/ship.h"
#include "game/state/physics.h"
#include "platform/gamepads.h"

static Shell *start_flying(Vec2 window) {
    Shell *shell = start_game(NULL);
    shell->app.launch.dust = 0;
    shell->ui.window = window;
    run_frames(shell, 2);
    look(shell);
    return shell;
}

// In degrees clockwise from the right of the page.
static double bearing_of(Shell *shell) {
    const Stage stage = stage_of(shell);
    const double angle = physics_motion(game_of(shell)->world, game_of(shell)->ships[0].id).angle;
    const Vec2 heading = stage_direction(&stage, trig_heading(angle));
    return trig_degrees(atan2(heading.y, heading.x));
}

static Vec2 beside_ship(Shell *shell, Vec2 offset) {
    const Stage stage = stage_of(shell);
    const Arena arena = arena_of(game_of(shell)->world);
    const Camera camera = camera_frame(stage.window, &arena, (Framing){0});
    return vec2_add(
        stage_point(&stage,
                    camera_point(&camera, ship_position(game_of(shell), game_of(shell)->ships))),
        offset);
}

static void sweep_to(Shell *shell, Vec2 point) {
    touch(shell, INPUT_POINT, 0, vec2_add(point, (Vec2){50, 0}));
    touch(shell, INPUT_POINT, 0, point);
}

TEST(the_ship_turns_to_the_pointer_at_its_usual_rate_even_in_a_turned_arena) {
    const Vec2 windows[] = {{1280, 720}, {500, 900}};
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        Shell *shell = start_flying(windows[i]);
        const double before = bearing_of(shell);
        sweep_to(shell, beside_ship(shell, (Vec2){-60, 60}));
        run_frames(shell, 6);
        assert_near(fabs(bearing_of(shell) - before), 6 * FRAME * SHIP_TURN_RATE, 3);
        run_frames(shell, 60);
        assert_near(bearing_of(shell), 135, 0.2);
        finish(shell);
    }
}

TEST(a_resting_or_jogged_mouse_never_fights_the_keys) {
    Shell *shell = start_flying((Vec2){1280, 720});
    const Vec2 point = beside_ship(shell, (Vec2){200, 0});
    touch(shell, INPUT_POINT, 0, point);
    run_frames(shell, 10);
    assert_near(bearing_of(shell), -90, 0);

    sweep_to(shell, point);
    run_frames(shell, 60);
    send(shell, INPUT_PRESS, KEY_LEFT);
    run_frames(shell, 15);
    send(shell, INPUT_RELEASE, KEY_LEFT);
    run_frames(shell, 2);
    const double left = bearing_of(shell);
    assert_true(left < -20);
    touch(shell, INPUT_POINT, 0, vec2_add(point, (Vec2){3, 2}));
    touch(shell, INPUT_POINT, 0, vec2_add(point, (Vec2){9, -4}));
    run_frames(shell, 30);
    assert_near(bearing_of(shell), left, 0);
    finish(shell);
}

static void assert_holds(Shell *shell, bool fire, bool shield) {
    flying_take(&shell->app); // which has any tap
    const GameInput input = flying_take(&shell->app);
    assert_int_equal(input.ships[0].fire, fire);
    assert_int_equal(input.ships[0].shield, shield);
}

TEST(the_left_button_fires_and_the_right_one_shields_in_any_order) {
    Shell *shell = start_flying((Vec2){1280, 720});
    const struct {
        InputKind kind;
        bool fire, shield;
    } steps[] = {{INPUT_CLICK, true, false},         {INPUT_OTHER_CLICK, true, true},
                 {INPUT_UNCLICK, false, true},       {INPUT_OTHER_UNCLICK, false, false},
                 {INPUT_OTHER_CLICK, false, true},   {INPUT_CLICK, true, true},
                 {INPUT_OTHER_UNCLICK, true, false}, {INPUT_UNCLICK, false, false}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        touch(shell, steps[i].kind, 0, (Vec2){300, 300});
        assert_holds(shell, steps[i].fire, steps[i].shield);
    }
    finish(shell);
}

TEST(the_mouse_does_not_fly_on_a_button_or_with_the_panel_open) {
    Shell *shell = start_flying((Vec2){1280, 720});
    press(shell, "Lab");
    assert_false(flying_take(&shell->app).ships[0].fire);
    look(shell);
    sweep_to(shell, (Vec2){300, 300});
    touch(shell, INPUT_CLICK, 0, (Vec2){300, 300});
    run_frames(shell, 10);
    assert_holds(shell, false, false);
    assert_near(bearing_of(shell), -90, 0);
    finish(shell);
}

TEST(clicks_that_were_meant_as_shots_choose_no_upgrade) {
    Shell *shell = start_flying((Vec2){1280, 720});
    offer_upgrades(shell);
    for (int click = 0; click < 8; click++) {
        shell_draw(shell);
        press_at(shell, (Vec2){640, 360});
        run_frames(shell, 15);
    }
    assert_true(is_on(shell, SCREEN_UPGRADES));
    rest_hands(shell);
    press_at(shell, (Vec2){640, 360});
    assert_true(is_on(shell, SCREEN_PLAY));
    finish(shell);
}

TEST(the_prompt_for_flying_waits_its_turn_and_names_what_the_player_uses) {
    Shell *shell = start_flying((Vec2){1280, 720});
    game_of(shell)->ships[0].grace = SECONDS(60);
    run_frames(shell, 20 * 60);
    assert_true(shows(shell, "steel ball and tap Space"));
    game_of(shell)->prompts_learnt |= 1U << PROMPT_PUSH;
    assert_true(shows(shell, "Turn with Left and Right, or with the mouse"));
    sweep_to(shell, (Vec2){300, 300});
    assert_true(shows(shell, "turns to the pointer. Thrust with W."));
    send(shell, INPUT_PRESS, KEY_W);
    run_frames(shell, 2);
    assert_true(shows(shell, "the left mouse button"));
    game_of(shell)->prompts_learnt |= 1U << PROMPT_FIRE;
    assert_true(shows(shell, "the right mouse button"));
    finish(shell);
}

TEST(a_player_who_never_thrusts_still_hears_of_the_shield) {
    Shell *shell = start_flying((Vec2){1280, 720});
    game_of(shell)->prompts_learnt = 1U << PROMPT_PUSH;
    assert_true(shows(shell, "Thrust with"));
    game_of(shell)->sector.number = 2;
    assert_true(shows(shell, "for the shield"));
    game_of(shell)->prompts_learnt |= 1U << PROMPT_RAM;
    assert_true(shows(shell, "Thrust with"));
    finish(shell);
}

static void push_right_stick(Shell *shell, Gamepads *pads, Vec2 lean) {
    InputList inputs = {0};
    gamepads_set_axis(pads, 1, AXIS_AIM_X, lean.x, &inputs);
    gamepads_set_axis(pads, 1, AXIS_AIM_Y, lean.y, &inputs);
    ARRAY_EACH (const Input, input, &inputs) {
        shell_input(shell, input);
    }
    array_free(&inputs);
    run_frames(shell, 60);
}

TEST(the_right_stick_takes_over_from_the_mouse_and_leaves_the_ship_where_it_pointed) {
    Shell *shell = start_flying((Vec2){1280, 720});
    Gamepads pads = {0};
    sweep_to(shell, beside_ship(shell, (Vec2){-200, 0}));
    push_right_stick(shell, &pads, (Vec2){0.7, 0.7});
    assert_near(bearing_of(shell), 45, 0.2);
    push_right_stick(shell, &pads, (Vec2){-0.2, 0.1});
    assert_near(bearing_of(shell), 45, 0.2);
    tap(shell, PAD_RIGHT_SHOULDER); // since that thumb cannot reach A
    assert_true(flying_take(&shell->app).ships[0].fire);
    finish(shell);
}

RUN_TESTS(CASE(the_ship_turns_to_the_pointer_at_its_usual_rate_even_in_a_turned_arena),
          CASE(a_resting_or_jogged_mouse_never_fights_the_keys),
          CASE(the_left_button_fires_and_the_right_one_shields_in_any_order),
          CASE(the_mouse_does_not_fly_on_a_button_or_with_the_panel_open),
          CASE(clicks_that_were_meant_as_shots_choose_no_upgrade),
          CASE(the_prompt_for_flying_waits_its_turn_and_names_what_the_player_uses),
          CASE(a_player_who_never_thrusts_still_hears_of_the_shield),
          CASE(the_right_stick_takes_over_from_the_mouse_and_leaves_the_ship_where_it_pointed))
