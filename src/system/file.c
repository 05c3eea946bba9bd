#include "system/file.h"

#include <dirent.h>
#include <errno.h>
#include <stdint.h>
#include <sys/stat.h>
#include <unistd.h>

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

bool file_read(const char *path, size_t limit, Bytes *bytes, Error *error) {
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        return error_fail(error, "%s: cannot open: %s", path, strerror(errno));
    }
    const bool whole = file_read_stream(stream, path, limit, bytes, error);
    fclose(stream);
    return whole;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

void file_list(const char *folder, Bytes *names) {
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        array_append(names, entry->d_name, strlen(entry->d_name) + 1);
    }
    if (listing) {
        closedir(listing);
    }
}

bool file_is_same(const char *path, const char *other) {
    struct stat one;
    struct stat two;
    return path && other && stat(path, &one) == 0 && stat(other, &two) == 0 &&
           S_ISREG(one.st_mode) && one.st_dev == two.st_dev && one.st_ino == two.st_ino;
}
