#include "system/library_file.h"

#include <errno.h>
#include <link.h>
#include <unistd.h>

static bool holds(Text contents, uint64_t offset, uint64_t size) {
    return offset <= contents.length && size <= contents.length - offset;
}

bool library_file_check(Text contents, Error *error) {
    ElfW(Ehdr) header;
    if (!holds(contents, 0, sizeof header) || memcmp(contents.start, ELFMAG, SELFMAG) != 0) {
        return error_fail(error, "it is not a shared library; expected a file from cc -shared");
    }
    memcpy(&header, contents.start, sizeof header);
    // A linker puts the table of sections last.
    return holds(contents, header.e_shoff, (uint64_t)header.e_shnum * header.e_shentsize) ||
           error_fail(error, "it is cut short");
}

bool library_file_copy(Text contents, FilePath *copy, Error *error) {
    const char *chosen = getenv("TMPDIR");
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
    if (file >= 0 && !written) {
        library_file_discard(copy);
    }
    return written;
}

void library_file_discard(const FilePath *copy) {
    unlink(copy->text);
}
