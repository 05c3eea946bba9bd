#include "platform/library.h"

#include "system/library_file.h"

#include <SDL.h>

// The loader's message, without the name of the copy, which would mean nothing to the user.
static const char *reason(const FilePath *copy) {
    const char *message = SDL_GetError();
    for (const char *found; (found = strstr(message, copy->text));) {
        message = found + strlen(copy->text);
    }
    return message + strspn(message, ": ");
}

// It loads a copy, since the original may be written over while its code is running, and since the
// loader answers a path that it has seen before with the old code.
const void *library_load(Text contents, const char *name, Error *error) {
    FilePath copy;
    if (!library_file_check(contents, error) || !library_file_copy(contents, &copy, error)) {
        return NULL;
    }
    void *library = SDL_LoadObject(copy.text);
    library_file_discard(&copy);
    const void *address = library ? SDL_LoadFunction(library, name) : NULL;
    if (library && !address) {
        error_set(error, "it does not export %s", name);
    } else if (!library) {
        error_set(error, "%s", reason(&copy));
    }
    return address;
}
