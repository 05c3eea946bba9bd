#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
}

void error_prefix(Error *error, const char *format, ...) {
    const Error cause = *error;
    va_list arguments;
    va_start(arguments, format);
    // Half at most, so that a very long path cannot push the cause out.
    vsnprintf(error->text, sizeof error->text / 2, format, arguments);
    va_end(arguments);
    const size_t used = strlen(error->text);
    snprintf(error->text + used, sizeof error->text - used, "%s", cause.text);
}
