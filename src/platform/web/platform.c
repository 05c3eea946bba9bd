#include "platform/web/parts.h"
#include "render/svg.h"
#include "system/file.h"

// Without a GPU, a dense display is painted more coarsely than it could show.
#define MOST_PAINTED_PIXELS (1920.0 * 1080)

_Static_assert(sizeof(Vertex) == 20 && sizeof(Batch) == 36, "gpu.js reads these from memory");

// The page decides its own size, and is always attended.
Platform *platform_open(int width, int height, bool attended, Error *error) {
    (void)width, (void)height, (void)attended, (void)error;
    Platform *platform = memory_zeroed(1, sizeof *platform);
    platform->typesetter.source = glyphs_source();
    return platform;
}

Vec2 platform_window_size(const Platform *platform) {
    (void)platform;
    return (Vec2){real_max(page_width(), 1), real_max(page_height(), 1)};
}

bool platform_is_visible(const Platform *platform) {
    (void)platform;
    return page_is_visible();
}

static void show_mesh(Mesh *mesh, const Viewport *viewport) {
    Atlas *atlas = &mesh->atlas;
    page_gpu_atlas(atlas->coverage, atlas->size, atlas->dirty_first, atlas->dirty_end);
    atlas->dirty_first = atlas->dirty_end = 0;
    page_gpu_begin(viewport->width, viewport->height, mesh->vertices.items, mesh->vertices.count,
                   mesh->indices.items, mesh->indices.count);
    ARRAY_EACH (const Batch, batch, &mesh->batches) {
        page_gpu_draw(batch);
    }
}

static Viewport fit(const Platform *platform, Vec2 page) {
    const Vec2 window = platform_window_size(platform);
    const double most = real_max(sqrt(MOST_PAINTED_PIXELS / (window.x * window.y)), 1);
    const double density = page_has_gpu() ? page_density() : real_min(page_density(), most);
    return viewport_fit((int)real_max(round(window.x * density), 1),
                        (int)real_max(round(window.y * density), 1), page);
}

bool platform_present(Platform *platform, const DrawList *list, Error *error) {
    (void)error;
    Viewport *viewport = &platform->viewport;
    *viewport = fit(platform, list->size);
    if (page_has_gpu()) {
        mesh_build(&platform->mesh, list, viewport, &platform->typesetter);
        show_mesh(&platform->mesh, viewport);
    } else {
        canvas_paint(&platform->canvas, list, viewport, &platform->typesetter);
        page_show_pixels(platform->canvas.pixels.items, viewport->width, viewport->height);
    }
    return true;
}

static bool save(Platform *platform, const DrawList *list, Viewport viewport, const char *path,
                 Error *error) {
    if (strstr(path, ".png")) {
        canvas_paint(&platform->canvas, list, &viewport, &platform->typesetter);
        page_download_png(path, platform->canvas.pixels.items, viewport.width, viewport.height);
        return true;
    }
    SafeFile file;
    if (!safe_file_open(&file, path, error)) {
        return false;
    }
    svg_write(file.stream, list, &viewport, &platform->typesetter);
    return safe_file_commit(&file, error);
}

bool platform_save_picture(Platform *platform, const DrawList *list, const char *path,
                           Error *error) {
    return save(platform, list, fit(platform, list->size), path, error);
}

bool platform_save_scaled(Platform *platform, const DrawList *list, double scale, const char *path,
                          Error *error) {
    return save(platform, list, viewport_scaled(list->size, scale), path, error);
}

// A second thread would need headers that a plain file host does not send.
bool platform_present_during(Platform *platform, const DrawList *list, Job job, Error *error) {
    const bool presented = platform_present(platform, list, error);
    job.run(job.context);
    return presented;
}

void platform_set_full_screen(Platform *platform, bool on) {
    (void)platform;
    page_set_full_screen(on);
}

// The page's own text fields do the typing.
void platform_set_typing(bool on) {
    (void)on;
}

void platform_copy(const char *text) {
    page_copy_text(text);
}

char *platform_paste(void) {
    page_paste();
    return NULL;
}

void platform_play(Platform *platform, const ToneList *tones, Mix mix) {
    platform->synth.mix = mix;
    ARRAY_EACH (const Tone, tone, tones) {
        synth_play(&platform->synth, *tone);
    }
    const size_t frames = page_frames_wanted(SYNTH_RATE);
    if (frames) {
        array_resize(&platform->samples, 2 * frames);
        synth_render(&platform->synth, platform->samples.items, frames);
        page_play(platform->samples.items, frames);
    }
}

void platform_rumble(Platform *platform, int pad, double strength) {
    (void)platform;
    if (strength > 0) {
        page_rumble(pad, real_min(strength, 1));
    }
}

int platform_cores(void) {
    return 1;
}

char *platform_user_folder(void) {
    return page_storage_read(STORAGE_FOLDER) == STORAGE_BLOCKED ? NULL : strdup(STORAGE_FOLDER);
}
