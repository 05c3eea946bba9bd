// The part of file.h that is the same on a disk and in a browser.

#include "system/file.h"

#include <errno.h>
#include <stdint.h>
#include <sys/stat.h>

enum { CHUNK_BYTES = 64 * 1024 };

static bool too_large(const char *name, size_t limit, Error *error) {
    return error_fail(error, "%s: the file is too large; expected at most %zu MiB", name,
                      limit >> 20U);
}

bool file_read_stream(FILE *stream, const char *name, size_t limit, Bytes *bytes, Error *error) {
    bytes->count = 0;
    // A file on disk knows its size, and need not be read to be refused.
    struct stat status = {0};
    if (fstat(fileno(stream), &status) == 0 && (uintmax_t)status.st_size > limit) {
        return too_large(name, limit, error);
    }
    do {
        array_reserve(bytes, bytes->count + CHUNK_BYTES);
        bytes->count += fread(bytes->items + bytes->count, 1, CHUNK_BYTES, stream);
        if (ferror(stream)) {
            return error_fail(error, "%s: cannot read: %s", name, strerror(errno));
        }
        if (bytes->count > limit) {
            return too_large(name, limit, error);
        }
    } while (!feof(stream));
    return true;
}

bool file_write(const char *path, Text contents, Error *error) {
    SafeFile file;
    if (!safe_file_open(&file, path, error)) {
        return false;
    }
    if (contents.length) {
        fwrite(contents.start, 1, contents.length, file.stream);
    }
    return safe_file_commit(&file, error);
}

FilePath file_path(const char *folder, const char *name) {
    FilePath path;
    snprintf(path.text, sizeof path.text, "%s%s", folder, name);
    return path;
}
