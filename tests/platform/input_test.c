// Keys, fingers and several gamepads at once.

#include "platform/key_names.h"
#include "rig.h"

TEST(an_idle_gamepad_does_not_undo_what_another_is_doing) {
    Platform *platform = open_platform(160, 90);
    Shell *shell = start_attended_game();
    const ShipInput *input = &game_of(shell)->last_input.ships[0];
    SDL_Joystick *pads[] = {plug_in(), plug_in()};
    run_loop(shell, platform, 2);
    SDL_JoystickSetVirtualAxis(pads[0], SDL_CONTROLLER_AXIS_LEFTX, INT16_MAX);
    SDL_JoystickSetVirtualAxis(pads[0], SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX);
    SDL_JoystickSetVirtualButton(pads[0], SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    for (int i = 0; i < 6; i++) {
        const Sint16 jitter = (Sint16)(i % 2 * 3000);
        SDL_JoystickSetVirtualAxis(pads[1], SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(jitter - 1500));
        SDL_JoystickSetVirtualAxis(pads[1], SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                                   (Sint16)(INT16_MIN + jitter));
        SDL_JoystickSetVirtualButton(pads[1], SDL_CONTROLLER_BUTTON_A, (Uint8)(i % 2));
        run_loop(shell, platform, 2);
        assert_int_equal(input->turn, 127);
        assert_true(input->thrust && input->fire);
    }
    pull_out(pads[0]);
    pull_out(pads[1]);
    finish(shell);
    platform_close(platform);
}

static void push_key(Shell *shell, Platform *platform, Button key, Uint16 modifiers) {
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .keysym = {.scancode = (SDL_Scancode)key, .mod = modifiers}}});
    run_loop(shell, platform, 1);
}

TEST(a_modified_key_is_left_alone_unless_the_player_flies_with_the_modifier) {
    Platform *platform = open_platform(160, 90);
    Shell *shell = start_attended_game();
    const ShipInput *input = &game_of(shell)->last_input.ships[0];
    const Uint16 modifiers[] = {KMOD_LCTRL, KMOD_RCTRL, KMOD_LALT, KMOD_RALT, KMOD_LGUI, KMOD_RGUI};
    for (size_t i = 0; i < COUNT_OF(modifiers); i++) {
        push_key(shell, platform, KEY_W, modifiers[i]);
        assert_false(input->thrust);
    }
    push_key(shell, platform, KEY_D, KMOD_LSHIFT | KMOD_CAPS | KMOD_NUM);
    run_loop(shell, platform, 10); // a turn starts gently
    assert_int_equal(input->turn, 127);
    settings_bind(&shell->app.profile.settings, CONTROL_FIRE, KEY_LEFT_CTRL);
    push_key(shell, platform, KEY_LEFT_CTRL, KMOD_LCTRL);
    push_key(shell, platform, KEY_W, KMOD_LCTRL);
    assert_true(input->fire && input->thrust);
    finish(shell);
    platform_close(platform);
}

TEST(a_key_is_named_as_it_is_printed_unless_the_fonts_lack_the_script) {
    const struct {
        Button key;
        uint32_t printed;
        const char *name;
    } cases[] = {{KEY_Y, 'z', "Z"},
                 {KEY_2, 0xE9, "é"},
                 {KEY_W, 0x446, "ц"},
                 {KEY_W, 0x635, "W"},
                 {KEY_0, 0xE08, "0"},
                 {KEY_SLASH, 0, "/"},
                 {KEY_LEFT_BRACKET, 0x62C, "["}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(key_name(cases[i].key, cases[i].printed).text, cases[i].name);
    }
    Platform *platform = open_platform(160, 90);
    for (Button key = KEY_A; key <= KEY_SLASH; key++) {
        if (key_us_character(key)) {
            assert_string_equal(key_name(key, 0).text, SDL_GetScancodeName((SDL_Scancode)key));
        }
    }
    assert_string_equal(platform_button_name(KEY_SPACE).text, "Space");
    assert_string_equal(platform_button_name(PAD_STICK_RIGHT).text, "Stick right");
    platform_close(platform);
}

TEST(fingers_arrive_on_the_page_and_not_as_a_mouse_too) {
    Platform *platform = open_platform(640, 360);
    platform->display.viewport = viewport_fit(640, 360, (Vec2){1280, 720});
    const Uint32 types[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    const InputKind kinds[] = {INPUT_TOUCH, INPUT_TOUCH_MOVE, INPUT_TOUCH_END};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        const SDL_TouchFingerEvent touch = {
            .type = types[i], .touchId = 1, .fingerId = 7, .x = 0.25F, .y = 0.5F};
        const Input input = input_for(platform, (SDL_Event){.tfinger = touch});
        assert_int_equal(input.kind, kinds[i]);
        assert_int_equal(input.finger, 7);
        assert_near(vec2_distance(input.point, (Vec2){321, 361}), 0, 1e-9);
    }
    assert_false(SDL_GetHintBoolean(SDL_HINT_TOUCH_MOUSE_EVENTS, SDL_TRUE));
    platform_close(platform);
}

RUN_TESTS(CASE(an_idle_gamepad_does_not_undo_what_another_is_doing),
          CASE(a_modified_key_is_left_alone_unless_the_player_flies_with_the_modifier),
          CASE(a_key_is_named_as_it_is_printed_unless_the_fonts_lack_the_script),
          CASE(fingers_arrive_on_the_page_and_not_as_a_mouse_too))
