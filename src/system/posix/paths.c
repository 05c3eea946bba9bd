#include "system/posix/paths.h"

#include "system/file.h"

#include <errno.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

static bool join(const char *start, size_t length, const char *rest, char *result) {
    if (snprintf(result, FILE_MAX_PATH, "%.*s%s", (int)length, start, rest) < FILE_MAX_PATH) {
        return true;
    }
    errno = ENAMETOOLONG;
    return false;
}

bool path_beside(const char *path, const char *name, char *result) {
    return join(path, name[0] == '/' ? 0 : (size_t)(path_name(path) - path), name, result);
}

static bool is_same_node(const struct stat *one, const struct stat *two) {
    return one->st_dev == two->st_dev && one->st_ino == two->st_ino;
}

static bool share_folder(const char *path, const char *other) {
    char folder[FILE_MAX_PATH];
    struct stat one;
    struct stat two;
    return path_beside(path, ".", folder) && stat(folder, &one) == 0 &&
           path_beside(other, ".", folder) && stat(folder, &two) == 0 && is_same_node(&one, &two);
}

static bool is_open_as(const char *path, int descriptor) {
    struct stat named;
    struct stat open;
    return stat(path, &named) == 0 && fstat(descriptor, &open) == 0 && is_same_node(&named, &open);
}

// Linux also lists descriptors under each thread, and a script may name those of its own shell.
static int named_descriptor(const char *path) {
    const char *name = path_name(path);
    char *end = NULL;
    const long number = strtol(name, &end, 10);
    if (end == name || *end || number < 0 || number > INT_MAX) {
        return -1;
    }
    const bool listed = share_folder(path, "/dev/fd/") ||
                        (strncmp(path, "/proc/", 6) == 0 && is_open_as(path, (int)number));
    return listed ? (int)number : -1;
}

bool path_follow(const char *path, char *target) {
    if (!join("", 0, path, target)) {
        return false;
    }
    for (int links = 0; links <= MOST_LINKS; links++) {
        char link[FILE_MAX_PATH] = {0};
        char next[FILE_MAX_PATH];
        if (named_descriptor(target) >= 0 || readlink(target, link, sizeof link - 1) < 0) {
            return true;
        }
        if (!path_beside(target, link, next)) {
            return false;
        }
        memcpy(target, next, sizeof next);
    }
    errno = ELOOP;
    return false;
}

int path_descriptor(const char *target) {
    const int named = named_descriptor(target);
    struct stat status;
    if (named >= 0 || stat(target, &status) != 0 || !S_ISREG(status.st_mode)) {
        return named;
    }
    for (int standard = STDOUT_FILENO; standard <= STDERR_FILENO; standard++) {
        if (is_open_as(target, standard)) {
            return standard;
        }
    }
    return -1;
}

bool path_is_same(const char *target, const char *other) {
    return strcmp(path_name(target), path_name(other)) == 0 && share_folder(target, other);
}
