// Runs of text that point into someone else's memory, and UTF-8.
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef struct Text {
    const char *start;
    size_t length;
} Text;

// A short string returned by value, so that it can be formatted in the middle of a call.
typedef struct Phrase {
    char text[256];
} Phrase;

#define TEXT_REPLACEMENT 0xFFFDU

Text text_of(const char *string);
Text text_after(Text text, size_t skipped);
bool text_starts_with(Text text, const char *prefix);

// Whether the text is this word, in any letter case.
bool text_is(Text text, const char *word);

// Takes everything before the next `separator` off the front of `rest`, and the separator too.
Text text_split(Text *rest, char separator);

// Takes one character off the front. A byte that is not UTF-8 gives TEXT_REPLACEMENT.
uint32_t text_next_character(Text *rest);

size_t text_count_characters(Text text);

// Deletes the last character of a UTF-8 string, however many bytes it has.
void text_delete_last(char *string);

Phrase text_format(const char *format, ...) PRINTF_LIKE(1);

// The user's text made fit for a message: cut short, with unprintable bytes written as \xNN.
Phrase text_excerpt(Text text);

// Finds `word` in a NULL-terminated list of names. The error lists them.
bool text_choose(Text word, const char *const *names, int *choice, Error *error);

// "a, b or c", from a NULL-terminated list.
Phrase text_list(const char *const *names);
