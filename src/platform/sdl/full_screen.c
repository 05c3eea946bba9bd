// Full screen, which the window manager may also change.

#include "platform/platform.h"
#include "platform/sdl/parts.h"

// On X11, SDL's flag says only what the program last asked for, so the window's size must tell.
static bool covers_its_display(SDL_Window *window) {
    SDL_Rect bounds;
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window, &width, &height);
    return SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window), &bounds) == 0 &&
           width == bounds.w && height == bounds.h;
}

void full_screen_follow(Platform *platform) {
    const bool covers = covers_its_display(platform->window);
    if (covers != platform->covers_display && covers != platform->full_screen) {
        platform->full_screen = covers;
        array_push(&platform->inputs, (Input){.kind = INPUT_FULL_SCREEN, .amount = covers});
    }
    platform->covers_display = covers;
}

void full_screen_start(Platform *platform) {
    platform->covers_display = covers_its_display(platform->window);
}

static bool ask_for(SDL_Window *window, bool on) {
    return SDL_SetWindowFullscreen(window, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) == 0;
}

void platform_set_full_screen(Platform *platform, bool on) {
    if (on == platform->full_screen) {
        return;
    }
    // SDL ignores a request for the state that it thinks the window is in, so it is first told the
    // real state.
    if (!(ask_for(platform->window, !on) && ask_for(platform->window, on))) {
        fprintf(stderr, "carom: cannot change full screen: %s\n", SDL_GetError());
    }
    platform->full_screen = on;
    // Noted now, as SDL drops the news of this size if another follows before the next frame.
    platform->covers_display = covers_its_display(platform->window);
}
