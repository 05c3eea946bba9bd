#include "platform/library.h"

#include "system/file.h"

#include <SDL.h>
#include <errno.h>
#include <link.h>
#include <unistd.h>

static bool holds(Text contents, uint64_t offset, uint64_t size) {
    return offset <= contents.length && size <= contents.length - offset;
}

// The system's loader maps a file without looking at its length, and crashes on one that is cut
// short. Anything else that is wrong with it, the loader reports.
static bool check_whole(Text contents, Error *error) {
    ElfW(Ehdr) header;
    if (!holds(contents, 0, sizeof header) || memcmp(contents.start, ELFMAG, SELFMAG) != 0) {
        return error_fail(error, "it is not a shared library; expected a file from cc -shared");
    }
    memcpy(&header, contents.start, sizeof header);
    // A linker puts the table of sections last.
    return holds(contents, header.e_shoff, (uint64_t)header.e_shnum * header.e_shentsize) ||
           error_fail(error, "it is cut short");
}

static bool write_copy(Text contents, FilePath *copy, Error *error) {
    const char *chosen = SDL_getenv("TMPDIR");
    const char *folder = chosen && chosen[0] ? chosen : "/tmp";
    *copy = file_path(folder, "/carom-plugin-XXXXXX");
    const int file = mkstemp(copy->text);
    const bool written =
        file >= 0 && write(file, contents.start, contents.length) == (ssize_t)contents.length;
    if (!written) {
        error_set(error, "cannot copy it to %s: %s", folder, strerror(errno));
    }
    if (file >= 0) {
        close(file);
    }
    return written;
}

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
    if (!check_whole(contents, error)) {
        return NULL;
    }
    const bool copied = write_copy(contents, &copy, error);
    void *library = copied ? SDL_LoadObject(copy.text) : NULL;
    file_remove(copy.text, NULL);
    const void *address = library ? SDL_LoadFunction(library, name) : NULL;
    if (library && !address) {
        error_set(error, "it does not export %s", name);
    } else if (copied && !library) {
        error_set(error, "%s", reason(&copy));
    }
    return address;
}
