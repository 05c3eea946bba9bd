// A message for the user. Functions that can meet bad input return false and fill one in.
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

typedef struct Error {
    char text[1024];
} Error;

void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

// Puts context, such as a file and line, before the message.
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2);

// For `return error_fail(error, "...")`.
#define error_fail(...) (error_set(__VA_ARGS__), false)
