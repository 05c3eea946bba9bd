// What a path really names. Each buffer holds FILE_MAX_PATH bytes, and failures set errno.
#pragma once

#include <stdbool.h>

// The path of `name` in the same folder as `path`.
bool path_beside(const char *path, const char *name, char *result);

// Follows symbolic links to a file, to the place for one, or to the name of a descriptor.
bool path_follow(const char *path, char *target);

// The descriptor that a followed path names, or standard output or error if it is their file; or
// -1.
int path_descriptor(const char *target);

// Whether two followed paths are one name in one folder, even if there is no file there yet.
bool path_is_same(const char *target, const char *other);
