// The numbers that a world may hold, and the checks that refuse others. A scene has the same
// limits, so any world can be saved and read back.
#pragma once

#include "base/number.h"
#include "base/vec2.h"

enum { LIMIT_BODIES = 2000000 };
enum { LIMIT_GIVEN_POINTS = 1000000 }; // of a polygon, before it is simplified
#define LIMIT_SIDE 1e6                 // px
#define LIMIT_SIZES ((Range){1e-9, LIMIT_SIDE})
#define LIMIT_PLACES ((Range){-1e7, 1e7})
#define LIMIT_ANGLES ((Range){-1e15, 1e15})
#define LIMIT_TICKS ((Range){0, 1e6})        // s
#define LIMIT_GRAVITIES ((Range){-1e7, 1e7}) // px/s²
#define LIMIT_CELLS ((Range){0, 1e7})
#define LIMIT_SHARES ((Range){0, 1})
#define LIMIT_IDS ((Range){1, 4e9})

// Wide enough for any use, and narrow enough that no product of them overflows.
#define LIMIT_MASSES ((Range){1e-100, 1e100})
#define LIMIT_INERTIAS ((Range){1e-130, 1e130})
#define LIMIT_SPEEDS ((Range){-1e150, 1e150})
#define LIMIT_ENERGY 1e150

// Each of these names the field in its error. NaN is in no range.
bool limit_check(const char *name, double value, Range range, Error *error);
bool limit_check_vec2(const char *name, Vec2 value, Range range, Error *error);
bool limit_check_enum(const char *name, int value, int last, Error *error);

// Fails unless the `reserved` field of a public struct is all zero.
#define LIMIT_CHECK_RESERVED(def, error)                                                           \
    limit_check_reserved((def)->reserved, sizeof(def)->reserved, error)
bool limit_check_reserved(const uint64_t *reserved, size_t size, Error *error);

// Fails on NULL.
#define LIMIT_CHECK_GIVEN(pointer, error) ((pointer) || error_fail(error, #pointer " is NULL"))
