// Saves pictures as files. Each is written whole or not at all.

#include "platform/platform.h"
#include "platform/sdl/parts.h"
#include "render/svg.h"
#include "system/file.h"

#include <png.h>

enum { BMP_HEADER_BYTES = 256 };

static bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && text_is(text_of(dot + 1), extension);
}

static bool write_bmp(FILE *file, const Canvas *canvas, Error *error) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        canvas->pixels.items, canvas->viewport.width, canvas->viewport.height, 32,
        canvas->viewport.width * (int)sizeof(Color), SDL_PIXELFORMAT_RGB888);
    // By way of memory, since SDL seeks and a pipe cannot.
    Bytes bytes = {0};
    array_reserve(&bytes, array_bytes(&canvas->pixels) + BMP_HEADER_BYTES);
    SDL_RWops *memory = SDL_RWFromMem(bytes.items, (int)bytes.capacity);
    const bool made = surface && memory && SDL_SaveBMP_RW(surface, memory, 0) == 0;
    if (made) {
        fwrite(bytes.items, 1, (size_t)SDL_RWtell(memory), file);
    }
    if (memory) {
        SDL_RWclose(memory);
    }
    SDL_FreeSurface(surface);
    array_free(&bytes);
    return made || sdl_failed("make a BMP", error);
}

static bool write_png(FILE *file, const Canvas *canvas, Error *error) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)canvas->viewport.width,
                       .height = (png_uint_32)canvas->viewport.height,
                       .format = PNG_FORMAT_RGB};
    png_byte *bytes = memory_zeroed(canvas->pixels.count, 3);
    png_byte *next = bytes;
    ARRAY_EACH (const Color, pixel, &canvas->pixels) {
        *next++ = (png_byte)(*pixel >> 16U);
        *next++ = (png_byte)(*pixel >> 8U);
        *next++ = (png_byte)*pixel;
    }
    const bool made = png_image_write_to_stdio(&image, file, 0, bytes, 0, NULL);
    free(bytes);
    // If it was the file that failed, committing it gives the better reason.
    return made || ferror(file) || error_fail(error, "cannot make a PNG: %s", image.message);
}

static bool write_picture(FILE *file, Display *display, const DrawList *list, Viewport viewport,
                          const char *path, Error *error) {
    if (has_extension(path, "svg")) {
        svg_write(file, list, &viewport, &display->typesetter);
        return true;
    }
    canvas_paint(&display->canvas, list, &viewport, &display->typesetter);
    return (has_extension(path, "png") ? write_png : write_bmp)(file, &display->canvas, error);
}

static bool save(Platform *platform, const DrawList *list, Viewport viewport, const char *path,
                 Error *error) {
    SafeFile file;
    if (!safe_file_open(&file, path, error)) {
        return false;
    }
    if (!write_picture(file.stream, &platform->display, list, viewport, path, error)) {
        safe_file_abandon(&file);
        return false;
    }
    return safe_file_commit(&file, error);
}

bool platform_save_picture(Platform *platform, const DrawList *list, const char *path,
                           Error *error) {
    return save(platform, list, display_fit(&platform->display, list->size), path, error);
}

bool platform_save_scaled(Platform *platform, const DrawList *list, double scale, const char *path,
                          Error *error) {
    return save(platform, list, viewport_scaled(list->size, scale), path, error);
}
