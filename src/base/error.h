// A message for the user. Functions that can meet bad input return false and fill one in.
#pragma once

#include <carom/carom.h>

// MinGW would otherwise check formats against a printf that lacks %zu.
#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_LIKE(at) __attribute__((format(__MINGW_PRINTF_FORMAT, at, (at) + 1)))
#else
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#endif

typedef carom_Error Error;

// Each of these does nothing to a NULL error.

// Its code is CAROM_ERROR_INVALID.
void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

// Puts context, such as a file and line, before the message.
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2);

void error_set_code(Error *error, carom_ErrorCode code);

// `bytes` is the size of the request, or 0 if that is not known.
void error_out_of_memory(Error *error, double bytes);

// For `return error_fail(error, "...")`.
#define error_fail(...) (error_set(__VA_ARGS__), false)
#define error_fail_as(code, error, ...)                                                            \
    (error_set(error, __VA_ARGS__), error_set_code(error, code), false)
