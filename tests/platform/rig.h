// A platform on SDL's dummy drivers, with virtual gamepads and events that the tests push.
#pragma once

#include "app/driver.h"
#include "app/shell/loop.h"
#include "platform/sdl/parts.h"
#include "system/clock.h"

static inline Platform *open_platform(int width, int height) {
    Error error;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return must(platform_open(width, height, true, &error));
}

static inline void run_loop(Shell *shell, Platform *platform, int frames) {
    Error error;
    for (int frame = 0; frame < frames; frame++) {
        assert_true(loop_frame(shell, platform, FRAME, &error));
    }
}

static inline Shell *start_attended_game(void) {
    Shell *shell = start_game(NULL);
    shell->app.launch.scripted = false;
    shell->app.launch.name_button = platform_button_name;
    return shell;
}

static inline Input input_for(Platform *platform, SDL_Event event) {
    Input input;
    while (platform_poll(platform, &input)) {
    }
    assert_int_equal(SDL_PushEvent(&event), 1);
    do {
        assert_true(platform_poll(platform, &input));
    } while (input.kind == INPUT_EXPOSED);
    return input;
}

static inline SDL_Joystick *plug_in(void) {
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    return must(SDL_JoystickOpen(index));
}

static inline void pull_out(SDL_Joystick *pad) {
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad)) {
            assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
        }
    }
    SDL_JoystickClose(pad);
}
