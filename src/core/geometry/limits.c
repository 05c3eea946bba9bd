#include "core/geometry/limits.h"

static bool is_within(double value, Range range) {
    return value >= range.low && value <= range.high;
}

bool limit_check(const char *name, double value, Range range, Error *error) {
    return is_within(value, range) ||
           error_fail(error, "%s is %s; expected a number from %s to %s", name,
                      fabs(value) >= 0 ? number_format(value).text : "NaN",
                      number_format(range.low).text, number_format(range.high).text);
}

bool limit_check_vec2(const char *name, Vec2 value, Range range, Error *error) {
    return (is_within(value.x, range) && is_within(value.y, range)) ||
           (limit_check(text_format("%s.x", name).text, value.x, range, error) &&
            limit_check(text_format("%s.y", name).text, value.y, range, error));
}

bool limit_check_enum(const char *name, int value, int last, Error *error) {
    return limit_check(name, value, (Range){0, last}, error);
}

bool limit_check_reserved(const uint64_t *reserved, size_t size, Error *error) {
    uint64_t bits = 0;
    for (size_t i = 0; i < size / sizeof *reserved; i++) {
        bits |= reserved[i];
    }
    return !bits || error_fail(error, "reserved is not zero; expected a struct that starts from "
                                      "zero, and uses no field of a newer Carom");
}
