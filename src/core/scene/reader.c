#include "core/scene/reader.h"

enum { WARNING_NAME_BYTES = 110 };

void reader_warn(const Reader *reader, uint32_t line, const char *what) {
    // The end of a long name, so that the rest has room.
    Text name = text_of(reader->name);
    while (name.length > WARNING_NAME_BYTES) {
        text_next_character(&name);
    }
    char *warning = reader->scene->warning;
    if (!*warning) {
        snprintf(warning, sizeof reader->scene->warning, "%s%s:%u: warning: %s",
                 name.start == reader->name ? "" : "...", name.start, line, what);
    }
}
