#include "platform/platform.h"
#include "platform/sdl/parts.h"
#include "system/clock.h"
#include "system/memory.h"

enum { HIDDEN_WAIT_MS = 100, REST_MS = 100, USUAL_REFRESH = 60 };

// The user's environment overrules these.
static void set_hints(bool attended) {
    SDL_SetHint(SDL_HINT_APP_NAME, "Carom");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    // Asked to let one window bypass its compositor, KDE turns it off for the whole desktop.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    // So that closing the window can be told from a signal. SDL names this hint only from 2.0.22.
    SDL_SetHint("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");
    // Sizes on Windows are then in points, as elsewhere, and a scaled display has more pixels to
    // each. SDL names this hint only from 2.24.
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", attended ? "1" : "0");
}

static bool is_invisible(void) {
    const Text driver = text_of(SDL_GetCurrentVideoDriver());
    return text_is(driver, "offscreen") || text_is(driver, "dummy");
}

// With no display, some versions of SDL fail, and others quietly pick a driver that shows nothing.
static bool start_video(bool attended, Error *error) {
    const char *asked_for = SDL_getenv("SDL_VIDEODRIVER");
    const bool chosen = asked_for && *asked_for;
    bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    if (attended && !chosen && (!started || is_invisible())) {
        return error_fail(error,
                          "there is no display to open a window on. Without one, use "
                          "'carom sim', 'carom play --headless' or --frames with --screenshot");
    }
    if (!started && !attended) {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        started = SDL_Init(SDL_INIT_VIDEO) == 0;
    }
    return (started && TTF_Init() == 0) || sdl_failed("start SDL", error);
}

// A laptop at 150% has only 1280 by 720 points, and Windows would let the window hang over its
// edges.
static void shrink_to_display(int *width, int *height) {
    enum { FRAME_WIDTH = 16, FRAME_HEIGHT = 80 }; // the title bar counts twice, as it is centred
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) == 0) {
        const double scale = real_min(1, real_min((double)(room.w - FRAME_WIDTH) / *width,
                                                  (double)(room.h - FRAME_HEIGHT) / *height));
        *width = (int)(*width * scale);
        *height = (int)(*height * scale);
    }
}

static bool open_window(Platform *platform, int width, int height, bool attended, Error *error) {
    set_hints(attended);
    if (!start_video(attended, error)) {
        return false;
    }
    const Text driver = text_of(SDL_GetCurrentVideoDriver());
    const bool invisible = is_invisible();
    // Otherwise the software renderer may send its pixels through an emulated GPU.
    // Wayland and macOS have no other way to show them, so they are left alone.
    if (invisible || text_is(driver, "x11")) {
        SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_DEFAULT);
    }
    if (attended && text_is(driver, "windows")) {
        shrink_to_display(&width, &height);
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
    if (!open_window(platform, width, height, attended, error)) {
        platform_close(platform);
        return NULL;
    }
    SDL_StopTextInput();
    full_screen_start(platform);
    keys_read_layout(platform->window);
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

void platform_rest(Platform *platform) {
    if (platform->inputs_taken == platform->inputs.count) {
        SDL_WaitEventTimeout(NULL, REST_MS);
    }
}

void platform_set_typing(bool on) {
    if (on != (SDL_IsTextInputActive() == SDL_TRUE)) {
        (on ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

void platform_copy(const char *text) {
    SDL_SetClipboardText(text);
}

char *platform_paste(void) {
    char *text = SDL_GetClipboardText();
    char *copy = strdup(text);
    SDL_free(text);
    return copy;
}

void platform_play(Platform *platform, const ToneList *tones, Mix mix) {
    speaker_play(&platform->speaker, tones, mix);
}

void platform_rumble(Platform *platform, int pad, double strength) {
    pads_rumble(&platform->pads, pad, strength);
}

int platform_cores(void) {
    return SDL_GetCPUCount();
}

char *platform_user_folder(void) {
#ifndef _WIN32
    // An empty value means the usual place, but SDL would fail on it.
    const char *data_home = getenv("XDG_DATA_HOME");
    if (data_home && !*data_home) {
        unsetenv("XDG_DATA_HOME");
    }
#endif
    char *folder = SDL_GetPrefPath("", "carom");
    char *copy = folder ? strdup(folder) : NULL;
    SDL_free(folder);
    return copy;
}
