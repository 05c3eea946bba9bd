#include "system/file.h"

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

bool file_is_same(const char *path, const char *other) {
    struct stat one;
    struct stat two;
    return path && other && stat(path, &one) == 0 && stat(other, &two) == 0 &&
           S_ISREG(one.st_mode) && one.st_dev == two.st_dev && one.st_ino == two.st_ino;
}

static bool cannot_write(const char *path, Error *error) {
    return error_fail(error, "%s: cannot write: %s", path, strerror(errno));
}

bool safe_file_open(SafeFile *file, const char *path, Error *error) {
    *file = (SafeFile){0};
    struct stat old = {0};
    const bool exists = stat(path, &old) == 0;
    // Following a link keeps it a link.
    char *target = realpath(path, NULL);
    const int length = snprintf(file->path, sizeof file->path, "%s", target ? target : path);
    free(target);
    if (length >= FILE_MAX_PATH) {
        return error_fail(error, "%.200s...: cannot write: the path is too long", path);
    }
    if (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0) {
        // Opened afresh it would keep its own place in a file, and later output would overwrite it.
        file->stream = fdopen(dup(STDOUT_FILENO), "wb");
        return file->stream || cannot_write(path, error);
    }
    if (exists && !S_ISREG(old.st_mode)) {
        file->stream = fopen(path, "ab");
        return file->stream || cannot_write(path, error);
    }
    if (exists && access(path, W_OK) != 0) {
        return cannot_write(path, error);
    }
    snprintf(file->temporary, sizeof file->temporary, "%s.%ld.tmp", file->path, (long)getpid());
    file->stream = fopen(file->temporary, "wb");
    if (file->stream && exists) {
        fchmod(fileno(file->stream), old.st_mode);
    }
    return file->stream || cannot_write(path, error);
}

bool safe_file_commit(SafeFile *file, Error *error) {
    const bool replacing = file->temporary[0] != '\0';
    // Without fsync, a power cut after the rename could leave an empty file under the real name.
    const bool whole = fflush(file->stream) == 0 && !ferror(file->stream) &&
                       (!replacing || (fsync(fileno(file->stream)) == 0 &&
                                       rename(file->temporary, file->path) == 0));
    if (!whole) {
        cannot_write(file->path, error);
    }
    safe_file_abandon(file);
    return whole;
}

void safe_file_abandon(SafeFile *file) {
    if (file->stream) {
        fclose(file->stream);
        file->stream = NULL;
        if (file->temporary[0]) {
            remove(file->temporary);
        }
    }
}
