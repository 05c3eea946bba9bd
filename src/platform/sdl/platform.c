#include "platform/platform.h"
#include "platform/sdl/parts.h"
#include "system/clock.h"
#include "system/memory.h"

enum { HIDDEN_WAIT_MS = 100, USUAL_REFRESH = 60 };

static bool open_window(Platform *platform, int width, int height, bool attended, Error *error) {
    SDL_SetHint(SDL_HINT_APP_NAME, "Carom");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || TTF_Init() != 0) {
        return sdl_failed("start SDL", error);
    }
    const Text driver = text_of(SDL_GetCurrentVideoDriver());
    // With no display, SDL quietly picks a driver that shows nothing.
    const bool invisible = text_is(driver, "offscreen") || text_is(driver, "dummy");
    const char *asked_for = SDL_getenv("SDL_VIDEODRIVER");
    if (attended && invisible && !(asked_for && *asked_for)) {
        return error_fail(error,
                          "there is no display to open a window on. Without one, use "
                          "'carom sim', 'carom play --headless' or --frames with --screenshot");
    }
    // Otherwise the software renderer may send its pixels through an emulated graphics card.
    // Wayland and macOS have no other way to show them, so they are left alone.
    if (invisible || text_is(driver, "x11")) {
        SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_DEFAULT);
    }
    // A screenshot has the size that was asked for, however dense the display is.
    const Uint32 density = attended ? SDL_WINDOW_ALLOW_HIGHDPI : 0;
    platform->window = SDL_CreateWindow("Carom", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                        width, height, SDL_WINDOW_RESIZABLE | density);
    if (!platform->window) {
        return sdl_failed("open a window", error);
    }
    return display_open(&platform->display, platform->window, attended && !invisible, error);
}

Platform *platform_open(int width, int height, bool attended, Error *error) {
    Platform *platform = memory_zeroed(1, sizeof *platform);
    platform->pads.last_used = -1;
    if (!open_window(platform, width, height, attended, error)) {
        platform_close(platform);
        return NULL;
    }
    SDL_StopTextInput();
    if (attended) {
        speaker_open(&platform->speaker);
        if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
            fprintf(stderr, "carom: playing without gamepads: %s\n", SDL_GetError());
        }
    }
    return platform;
}

void platform_close(Platform *platform) {
    platform_forget_event(platform);
    array_free(&platform->inputs);
    worker_close(&platform->worker);
    speaker_close(&platform->speaker);
    pads_close(&platform->pads);
    display_close(&platform->display);
    if (platform->window) {
        SDL_DestroyWindow(platform->window);
    }
    TTF_Quit();
    SDL_Quit();
    free(platform);
}

Vec2 platform_window_size(const Platform *platform) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(platform->window, &width, &height);
    return (Vec2){real_max(width, 1), real_max(height, 1)};
}

bool platform_is_visible(const Platform *platform) {
    return !(SDL_GetWindowFlags(platform->window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

// SDL draws only from the main thread, so it is the job that moves.
bool platform_present_during(Platform *platform, const DrawList *list, Job job, Error *error) {
    worker_begin(&platform->worker, job);
    const bool presented = platform_present(platform, list, error);
    worker_finish(&platform->worker);
    return presented;
}

// Some renderers claim to wait for the display and do not. This runs a little faster than the
// display, so that it never gets in the way of one that does.
void platform_pace(Platform *platform) {
    if (!platform_is_visible(platform)) {
        SDL_Delay(HIDDEN_WAIT_MS);
        return;
    }
    SDL_DisplayMode mode;
    const int display = SDL_GetWindowDisplayIndex(platform->window);
    const bool known =
        display >= 0 && SDL_GetCurrentDisplayMode(display, &mode) == 0 && mode.refresh_rate > 0;
    const double now = clock_seconds();
    platform->frame_due =
        real_max(platform->frame_due + 0.97 / (known ? mode.refresh_rate : USUAL_REFRESH), now);
    SDL_Delay((Uint32)(1000 * (platform->frame_due - now)));
}

void platform_set_full_screen(Platform *platform, bool on) {
    if (on != platform->full_screen &&
        SDL_SetWindowFullscreen(platform->window, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) != 0) {
        fprintf(stderr, "carom: cannot change full screen: %s\n", SDL_GetError());
    }
    platform->full_screen = on;
}

void platform_set_typing(bool on) {
    if (on != (SDL_IsTextInputActive() == SDL_TRUE)) {
        (on ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

void platform_play(Platform *platform, const ToneList *tones, double volume) {
    speaker_play(&platform->speaker, tones, volume);
}

void platform_rumble(Platform *platform, double strength) {
    pads_rumble(&platform->pads, strength);
}

char *platform_user_folder(void) {
    char *folder = SDL_GetPrefPath("", "carom");
    char *copy = folder ? strdup(folder) : NULL;
    SDL_free(folder);
    return copy;
}
