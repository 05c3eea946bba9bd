#include "system/file.h"

#include <ctype.h>

const char *path_name(const char *path) {
    const char *name = isalpha((unsigned char)path[0]) && path[1] == ':' ? path + 2 : path;
    for (const char *separator; (separator = strpbrk(name, "/\\"));) {
        name = separator + 1;
    }
    return name;
}

static bool is_among(Text word, const char *words) {
    for (Text rest = text_of(words); rest.length;) {
        const Text other = text_split(&rest, ' ');
        if (other.length == word.length && _strnicmp(other.start, word.start, word.length) == 0) {
            return true;
        }
    }
    return false;
}

// Windows 11 allows some of these. Asking it would make a file's name depend on the version.
bool file_name_is_reserved(const char *name) {
    Text stem = {name, strcspn(name, ".")};
    while (stem.length && name[stem.length - 1] == ' ') {
        stem.length--;
    }
    const bool is_port = stem.length > 3 && is_among((Text){name, 3}, "COM LPT") &&
                         is_among(text_after(stem, 3), "0 1 2 3 4 5 6 7 8 9 \u00B9 \u00B2 \u00B3");
    return is_port || is_among(stem, "CON PRN AUX NUL CONIN$ CONOUT$");
}
