#include "platform/platform.h"
#include "platform/sdl/parts.h"
#include "system/clock.h"
#include "system/file.h"
#include "system/memory.h"

enum { HIDDEN_WAIT_MS = 100, USUAL_REFRESH = 60, BMP_HEADER_BYTES = 256 };

static bool sdl_failed(const char *doing, Error *error) {
    return error_fail(error, "cannot %s: %s", doing, SDL_GetError());
}

// Mesa stands in for a missing graphics card, at three times the cost of SDL's software renderer.
static bool is_emulated(void) {
    enum { GL_RENDERER = 0x1F01 };
    const char *(*get_string)(unsigned name) = NULL;
    if (SDL_GL_GetCurrentContext()) {
        *(void **)&get_string = SDL_GL_GetProcAddress("glGetString");
    }
    const char *name = get_string ? get_string(GL_RENDERER) : NULL;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

// NULL if there is none, or the user has asked for software.
static SDL_Renderer *open_accelerated(SDL_Window *window) {
    const char *asked_for = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (asked_for && text_is(text_of(asked_for), "software")) {
        return NULL;
    }
    SDL_Renderer *renderer =
        SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    if (renderer && !asked_for && text_is(text_of(SDL_GetCurrentVideoDriver()), "x11") &&
        is_emulated()) {
        SDL_DestroyRenderer(renderer);
        renderer = NULL;
        SDL_SetError("there is no graphics card");
    }
    if (!renderer) {
        fprintf(stderr, "carom: drawing without acceleration: %s\n", SDL_GetError());
    }
    return renderer;
}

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
    platform->window =
        SDL_CreateWindow("Carom", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!platform->window) {
        return sdl_failed("open a window", error);
    }
    platform->renderer = attended && !invisible ? open_accelerated(platform->window) : NULL;
    if (!platform->renderer) {
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
        platform->renderer = SDL_CreateRenderer(platform->window, -1, SDL_RENDERER_SOFTWARE);
    }
    return platform->renderer || sdl_failed("draw in the window", error);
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
    glyphs_free(&platform->glyphs);
    canvas_free(&platform->canvas);
    platform_drop_texture(platform);
    if (platform->renderer) {
        SDL_DestroyRenderer(platform->renderer);
    }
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

static bool fit_window(Platform *platform) {
    Canvas *canvas = &platform->canvas;
    int width = 0;
    int height = 0;
    if (SDL_GetRendererOutputSize(platform->renderer, &width, &height) != 0) {
        return false;
    }
    width = width > 0 ? width : 1;
    height = height > 0 ? height : 1;
    if (width != canvas->width || height != canvas->height) {
        canvas_resize(canvas, width, height);
        platform_drop_texture(platform);
    }
    if (!platform->texture) {
        platform->texture = SDL_CreateTexture(platform->renderer, SDL_PIXELFORMAT_RGB888,
                                              SDL_TEXTUREACCESS_STREAMING, width, height);
    }
    return platform->texture;
}

bool platform_present(Platform *platform, const DrawList *list, Error *error) {
    Canvas *canvas = &platform->canvas;
    if (!fit_window(platform)) {
        return sdl_failed("make a picture the size of the window", error);
    }
    canvas_paint(canvas, list, glyphs_typesetter(&platform->glyphs));
    // These fail while a graphics device is being reset. A lost frame is then no reason to stop.
    if (SDL_UpdateTexture(platform->texture, NULL, canvas->pixels.items,
                          canvas->width * (int)sizeof(Color)) != 0 ||
        SDL_RenderCopy(platform->renderer, platform->texture, NULL, NULL) != 0) {
        platform_drop_texture(platform);
    }
    SDL_RenderPresent(platform->renderer);
    return true;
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

// By way of memory, so that the file can be written whole or not at all.
bool platform_screenshot(Platform *platform, const char *path, Error *error) {
    Canvas *canvas = &platform->canvas;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        canvas->pixels.items, canvas->width, canvas->height, 32, canvas->width * (int)sizeof(Color),
        SDL_PIXELFORMAT_RGB888);
    Bytes bytes = {0};
    array_reserve(&bytes, array_bytes(&canvas->pixels) + BMP_HEADER_BYTES);
    SDL_RWops *memory = SDL_RWFromMem(bytes.items, (int)bytes.capacity);
    SafeFile file;
    const bool opened = ((surface && memory && SDL_SaveBMP_RW(surface, memory, 0) == 0) ||
                         sdl_failed("make a BMP", error)) &&
                        safe_file_open(&file, path, error);
    if (opened) {
        fwrite(bytes.items, 1, (size_t)SDL_RWtell(memory), file.stream);
    }
    if (memory) {
        SDL_RWclose(memory);
    }
    SDL_FreeSurface(surface);
    array_free(&bytes);
    return opened && safe_file_commit(&file, error);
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
