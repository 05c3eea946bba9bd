// Sine and cosine that give the same bits on every platform, which the C library's do not.
#pragma once

#include "base/vec2.h"

#define TRIG_PI 3.14159265358979323846

// Angles are degrees everywhere: right angles are then exact, and scene files lose nothing.
static inline double trig_radians(double degrees) {
    return degrees * (TRIG_PI / 180);
}

static inline double trig_degrees(double radians) {
    return radians * (180 / TRIG_PI);
}

// The unit vector (cos, sin) at this angle.
Vec2 trig_heading(double degrees);
