// Shows pictures in the window.

#include "platform/platform.h"
#include "platform/sdl/parts.h"

// Mesa emulates a missing GPU, at three times the cost of SDL's software renderer.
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

bool display_open(Display *display, SDL_Window *window, bool watched, Error *error) {
    display->typesetter.source = glyphs_source(&display->fonts);
    display->renderer = watched ? open_accelerated(window) : NULL;
    display->triangles = display->renderer && gpu_open(&display->gpu, display->renderer);
    if (!display->renderer) {
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
        display->renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    }
    return display->renderer || sdl_failed("draw in the window", error);
}

void display_drop_texture(Display *display) {
    if (display->texture) {
        SDL_DestroyTexture(display->texture);
        display->texture = NULL;
    }
}

void display_close(Display *display) {
    typeset_free(&display->typesetter);
    glyphs_close(&display->fonts);
    mesh_free(&display->mesh);
    canvas_free(&display->canvas);
    display_drop_texture(display);
    if (display->renderer) {
        SDL_DestroyRenderer(display->renderer);
    }
}

// Returns whether the texture is new. It may then be NULL.
static bool renew_texture(Display *display, Uint32 format, int width, int height) {
    Uint32 old_format = SDL_PIXELFORMAT_UNKNOWN;
    int old_width = 0;
    int old_height = 0;
    if (display->texture) {
        SDL_QueryTexture(display->texture, &old_format, NULL, &old_width, &old_height);
    }
    if (format == old_format && width == old_width && height == old_height) {
        return false;
    }
    display_drop_texture(display);
    display->texture =
        SDL_CreateTexture(display->renderer, format, SDL_TEXTUREACCESS_STREAMING, width, height);
    return true;
}

static bool show_painted(Display *display, const DrawList *list) {
    const Viewport *viewport = &display->viewport;
    renew_texture(display, SDL_PIXELFORMAT_RGB888, viewport->width, viewport->height);
    if (!display->texture) {
        return false;
    }
    canvas_paint(&display->canvas, list, viewport, &display->typesetter);
    // These fail while a graphics device is being reset. A lost frame is then no reason to stop.
    if (SDL_UpdateTexture(display->texture, NULL, display->canvas.pixels.items,
                          viewport->width * (int)sizeof(Color)) != 0 ||
        SDL_RenderCopy(display->renderer, display->texture, NULL, NULL) != 0) {
        display_drop_texture(display);
    }
    return true;
}

static bool show_triangles(Display *display, const DrawList *list) {
    Atlas *atlas = &display->mesh.atlas;
    mesh_build(&display->mesh, list, &display->viewport, &display->typesetter);
    if (renew_texture(display, SDL_PIXELFORMAT_ARGB8888, atlas->size, atlas->size)) {
        if (!display->texture) {
            return false;
        }
        SDL_SetTextureScaleMode(display->texture, SDL_ScaleModeLinear);
        atlas->dirty_first = 0;
        atlas->dirty_end = atlas->size;
    }
    return gpu_draw(&display->gpu, display->texture, &display->mesh);
}

Viewport display_fit(const Display *display, Vec2 page) {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(display->renderer, &width, &height);
    return viewport_fit(width > 0 ? width : 1, height > 0 ? height : 1, page);
}

bool display_draw(Display *display, const DrawList *list) {
    display->viewport = display_fit(display, list->size);
    // If the GPU fails, the painter draws this frame, and the GPU is tried again for the next.
    return (display->triangles && show_triangles(display, list)) || show_painted(display, list);
}

bool platform_present(Platform *platform, const DrawList *list, Error *error) {
    if (!display_draw(&platform->display, list)) {
        return sdl_failed("make a picture the size of the window", error);
    }
    SDL_RenderPresent(platform->display.renderer);
    return true;
}
