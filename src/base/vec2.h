// Plane vectors. The origin is at the top left, and y grows downwards.
#pragma once

#include <carom/carom.h>
#include <math.h>

typedef carom_Vec2 Vec2;

// Unlike fmin and fmax these make no promise about NaN, so each is one instruction.
static inline double real_min(double a, double b) {
    return a < b ? a : b;
}

static inline double real_max(double a, double b) {
    return a > b ? a : b;
}

static inline double real_clamp(double value, double low, double high) {
    return real_min(real_max(value, low), high);
}

// MinGW's isfinite draws a warning when it is given a double.
static inline bool real_is_finite(double value) {
    return fabs(value) < INFINITY;
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b) {
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec2_scale(Vec2 v, double factor) {
    return (Vec2){v.x * factor, v.y * factor};
}

static inline Vec2 vec2_negate(Vec2 v) {
    return (Vec2){-v.x, -v.y};
}

// `from`, moved by `amount` times `direction`.
static inline Vec2 vec2_step(Vec2 from, Vec2 direction, double amount) {
    return (Vec2){from.x + direction.x * amount, from.y + direction.y * amount};
}

static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, double share) {
    return vec2_step(from, vec2_sub(to, from), share);
}

static inline double vec2_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

// Positive when turning from `a` to `b` is a turn from +x towards +y.
static inline double vec2_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

// A quarter turn from +x towards +y.
static inline Vec2 vec2_perp(Vec2 v) {
    return (Vec2){-v.y, v.x};
}

static inline double vec2_length(Vec2 v) {
    return sqrt(vec2_dot(v, v));
}

static inline double vec2_distance(Vec2 a, Vec2 b) {
    return vec2_length(vec2_sub(b, a));
}

// |x| + |y|: never less than the length, and needs no square root.
static inline double vec2_taxicab(Vec2 v) {
    return fabs(v.x) + fabs(v.y);
}

// The zero vector has no direction; it gets +x, so that callers never divide by zero.
static inline Vec2 vec2_unit(Vec2 v) {
    const double length = vec2_length(v);
    return length > 0 ? (Vec2){v.x / length, v.y / length} : (Vec2){1, 0};
}

static inline Vec2 vec2_limit(Vec2 v, double longest) {
    const double length = vec2_length(v);
    return length > longest ? vec2_scale(v, longest / length) : v;
}

// Turns `v` by the angle of the unit vector `heading` (see trig_heading).
static inline Vec2 vec2_rotate(Vec2 v, Vec2 heading) {
    return (Vec2){v.x * heading.x - v.y * heading.y, v.x * heading.y + v.y * heading.x};
}

static inline Vec2 vec2_unrotate(Vec2 v, Vec2 heading) {
    return (Vec2){vec2_dot(heading, v), vec2_cross(heading, v)};
}
