#include "system/file.h"

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool file_name_is_reserved(const char *name) {
    (void)name;
    return false;
}
