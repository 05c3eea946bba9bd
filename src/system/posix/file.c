#include "system/file.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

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

FileKind file_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return errno == ENOENT ? FILE_MISSING : FILE_OTHER;
    }
    return S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_OTHER;
}

FileStamp file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (FileStamp){0};
    }
    const uint64_t nanoseconds =
        (uint64_t)status.st_ctim.tv_sec * 1000000000U + (uint64_t)status.st_ctim.tv_nsec;
    return (FileStamp){nanoseconds, status.st_ino, (uint64_t)status.st_size};
}

bool file_remove(const char *path, Error *error) {
    return unlink(path) == 0 || errno == ENOENT ||
           error_fail(error, "%s: cannot delete: %s", path, strerror(errno));
}

bool file_rename(const char *path, const char *new_path, Error *error) {
    return rename(path, new_path) == 0 ||
           error_fail(error, "%s: cannot rename: %s", path, strerror(errno));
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
