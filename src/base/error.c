#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_set(Error *error, const char *format, ...) {
    if (!error) {
        return;
    }
    error->code = CAROM_ERROR_INVALID;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
}

void error_prefix(Error *error, const char *format, ...) {
    if (!error) {
        return;
    }
    const Error cause = *error;
    va_list arguments;
    va_start(arguments, format);
    // Half at most, so that a very long path cannot push the cause out.
    vsnprintf(error->text, sizeof error->text / 2, format, arguments);
    va_end(arguments);
    const size_t used = strlen(error->text);
    snprintf(error->text + used, sizeof error->text - used, "%s", cause.text);
}

void error_set_code(Error *error, carom_ErrorCode code) {
    if (error) {
        error->code = code;
    }
}

void error_out_of_memory(Error *error, double bytes) {
    if (bytes >= 1e6) {
        error_set(error, "out of memory (asked for %.1f MB)", bytes / 1e6);
    } else if (bytes > 0) {
        error_set(error, "out of memory (asked for %.0f bytes)", bytes);
    } else {
        error_set(error, "out of memory");
    }
    error_set_code(error, CAROM_ERROR_MEMORY);
}
