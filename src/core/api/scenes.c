// carom.h: scenes.

#include "core/api/handle.h"
#include "core/scene/format.h"
#include "core/scene/scene.h"

#include <errno.h>

enum { MOST_BYTES = 1024 * 1024 * 1024, CHUNK_BYTES = 64 * 1024 };

typedef ARRAY(char) Bytes;

static bool begin(carom_Scene *scene, const char *name, Error *error) {
    if (!LIMIT_CHECK_GIVEN(scene, error) || !LIMIT_CHECK_RESERVED(scene, error)) {
        return false;
    }
    *scene = (carom_Scene){.allocator = scene->allocator};
    return LIMIT_CHECK_GIVEN(name, error);
}

bool carom_scene_parse(carom_Scene *scene, const char *name, const char *text, size_t length,
                       carom_Error *error) {
    Error unwanted; // the reader builds its messages from their causes
    carom_World *world = begin(scene, name, error) && LIMIT_CHECK_GIVEN(text, error)
                             ? handle_create(scene->allocator, error)
                             : NULL;
    if (!world || !scene_parse(&world->stepper, scene, name, (Text){text, length},
                               error ? error : &unwanted)) {
        carom_world_destroy(world);
        return false;
    }
    scene->world = world;
    return true;
}

// A file on disk knows its size, and need not be read to be refused. 0 for any other.
static long bytes_left(FILE *file) {
    const long start = ftell(file);
    const long end = start >= 0 && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : start;
    return end > start && fseek(file, start, SEEK_SET) == 0 ? end - start : 0;
}

// It reads before it asks for the size, since a folder has a size too.
static bool read_all(FILE *file, Allocator *allocator, Bytes *bytes, Error *error) {
    do {
        if (!try_reserve(allocator, bytes, bytes->count + CHUNK_BYTES)) {
            return allocator_check(allocator, error);
        }
        const bool first = bytes->count == 0;
        bytes->count += fread(bytes->items + bytes->count, 1, CHUNK_BYTES, file);
        if (ferror(file)) {
            return error_fail_as(CAROM_ERROR_FILE, error, "cannot read: %s", strerror(errno));
        }
        if (bytes->count + (first && !feof(file) ? (size_t)bytes_left(file) : 0) > MOST_BYTES) {
            return error_fail(error, "the file is too large; expected at most %d MiB",
                              MOST_BYTES >> 20U);
        }
    } while (!feof(file));
    return true;
}

bool carom_scene_read(carom_Scene *scene, const char *name, FILE *file, carom_Error *error) {
    if (!begin(scene, name, error) || !LIMIT_CHECK_GIVEN(file, error)) {
        return false;
    }
    Allocator allocator = {.source = scene->allocator};
    Bytes bytes = {0};
    const bool whole = read_all(file, &allocator, &bytes, error);
    if (!whole) {
        error_prefix(error, "%s: ", name);
    }
    const bool read = whole && carom_scene_parse(scene, name, bytes.items, bytes.count, error);
    array_release(&allocator, &bytes);
    return read;
}

static bool is_ended(const carom_Caption *caption) {
    return memchr(caption->title, 0, sizeof caption->title) &&
           memchr(caption->text, 0, sizeof caption->text) &&
           memchr(caption->setup, 0, sizeof caption->setup) &&
           memchr(caption->solution, 0, sizeof caption->solution);
}

static bool flush(FILE *file, Error *error) {
    return (fflush(file) == 0 && !ferror(file)) ||
           error_fail_as(CAROM_ERROR_FILE, error, "cannot write: %s", strerror(errno));
}

bool carom_scene_write(const carom_Scene *scene, FILE *file, carom_Error *error) {
    if (!LIMIT_CHECK_GIVEN(scene, error) || !LIMIT_CHECK_RESERVED(scene, error) ||
        !LIMIT_CHECK_GIVEN(scene->world, error) || !LIMIT_CHECK_GIVEN(file, error)) {
        return false;
    }
    if (!is_ended(&scene->caption)) {
        return error_fail(error, "the caption is too long; expected a NUL in each of its fields");
    }
    if (!format_check_table(&scene->caption, error)) {
        return false;
    }
    scene_write(&scene->world->stepper, &scene->caption, false, file);
    return flush(file, error);
}

bool carom_snapshot_write(const carom_World *world, FILE *file, carom_Error *error) {
    if (!LIMIT_CHECK_GIVEN(world, error) || !LIMIT_CHECK_GIVEN(file, error)) {
        return false;
    }
    if (world->stepper.tick.under_way) {
        return error_fail(error, "a tick is under way; expected a snapshot between ticks, or a "
                                 "carom_world_copy");
    }
    scene_write(&world->stepper, &(carom_Caption){0}, true, file);
    return flush(file, error);
}
