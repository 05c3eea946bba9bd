#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { EXCERPT_BYTES = 40 };

Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

Text text_after(Text text, size_t skipped) {
    return (Text){text.start + skipped, text.length - skipped};
}

bool text_starts_with(Text text, const char *prefix) {
    const size_t length = strlen(prefix);
    return text.length >= length && memcmp(text.start, prefix, length) == 0;
}

// tolower would follow the locale, and in Turkish 'I' is not the capital of 'i'.
static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_is(Text text, const char *word) {
    for (size_t i = 0; i < text.length; i++) {
        if (!word[i] || lower(text.start[i]) != lower(word[i])) {
            return false;
        }
    }
    return !word[text.length];
}

Text text_split(Text *rest, char separator) {
    const char *found = memchr(rest->start, separator, rest->length);
    const Text head = {rest->start, found ? (size_t)(found - rest->start) : rest->length};
    *rest = text_after(*rest, head.length + (found ? 1 : 0));
    return head;
}

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

uint32_t text_next_character(Text *rest) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const uint32_t lead = (unsigned char)rest->start[0];
    *rest = text_after(*rest, 1);
    if (lead < 0x80) {
        return lead;
    }
    const size_t extra = 1U + (lead >= 0xE0) + (lead >= 0xF0);
    if (lead < 0xC0 || lead > 0xF4 || rest->length < extra) {
        return TEXT_REPLACEMENT;
    }
    uint32_t character = lead & (0x3FU >> extra);
    for (size_t i = 0; i < extra; i++) {
        if (!continues_character(rest->start[i])) {
            return TEXT_REPLACEMENT;
        }
        character = character << 6U | ((unsigned char)rest->start[i] & 0x3FU);
    }
    const bool surrogate = character >= 0xD800 && character < 0xE000;
    if (character < smallest[extra] || character > 0x10FFFF || surrogate) {
        return TEXT_REPLACEMENT;
    }
    *rest = text_after(*rest, extra);
    return character;
}

size_t text_count_characters(Text text) {
    size_t count = 0;
    for (; text.length; count++) {
        text_next_character(&text);
    }
    return count;
}

void text_delete_last(char *string) {
    size_t length = strlen(string);
    while (length > 0 && continues_character(string[--length])) {
    }
    string[length] = '\0';
}

Phrase text_format(const char *format, ...) {
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

Phrase text_excerpt(Text text) {
    Phrase excerpt = {""};
    while (text.length && strlen(excerpt.text) < EXCERPT_BYTES) {
        const char *start = text.start;
        const uint32_t character = text_next_character(&text);
        const bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
        excerpt = control || character == TEXT_REPLACEMENT
                      ? text_format("%s\\x%02X", excerpt.text, (unsigned char)*start)
                      : text_format("%s%.*s", excerpt.text, (int)(text.start - start), start);
    }
    return text.length ? text_format("%s...", excerpt.text) : excerpt;
}

Phrase text_list(const char *const *names) {
    Phrase list = text_format("%s", names[0]);
    for (size_t i = 1; names[i]; i++) {
        if (strlen(list.text) + strlen(names[i]) + sizeof ",  or 1000 others" > sizeof list.text) {
            size_t left = 0;
            while (names[i + left]) {
                left++;
            }
            return text_format("%s or %zu other%s", list.text, left, left > 1 ? "s" : "");
        }
        list = text_format("%s%s%s", list.text, names[i + 1] ? ", " : " or ", names[i]);
    }
    return list;
}

bool text_choose(Text word, const char *const *names, int *choice, Error *error) {
    for (int i = 0; names[i]; i++) {
        if (text_is(word, names[i])) {
            *choice = i;
            return true;
        }
    }
    return error_fail(error, "'%s' is unknown; expected %s", text_excerpt(word).text,
                      text_list(names).text);
}
