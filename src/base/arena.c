#include "base/arena.h"

ImageRange arena_images(const Arena *arena, Rect box, Rect target) {
    if (arena->edges == CAROM_WALLS) {
        return (ImageRange){0};
    }
    const Vec2 least = vec2_sub(target.min, box.max);
    const Vec2 most = vec2_sub(target.max, box.min);
    const Vec2 first = {ceil(least.x / arena->size.x), ceil(least.y / arena->size.y)};
    const Vec2 last = {floor(most.x / arena->size.x), floor(most.y / arena->size.y)};
    if (first.x > last.x || first.y > last.y) {
        return (ImageRange){.first.down = 1};
    }
    const Rect limit = rect_around((Vec2){0, 0}, INT8_MAX - 1);
    const Rect block = {rect_clamp(limit, first), rect_clamp(limit, last)};
    return (ImageRange){{(int8_t)block.min.x, (int8_t)block.min.y},
                        {(int8_t)block.max.x, (int8_t)block.max.y}};
}

static double wrap(double value, double size) {
    if (value >= 0 && value < size) {
        return value;
    }
    const double rest = fmod(value, size);
    const double wrapped = rest < 0 ? rest + size : rest;
    return wrapped < size ? wrapped : 0; // a tiny negative value plus the size rounds to the size
}

Vec2 arena_wrap(const Arena *arena, Vec2 point) {
    return arena->edges == CAROM_WRAP
               ? (Vec2){wrap(point.x, arena->size.x), wrap(point.y, arena->size.y)}
               : point;
}

// The first two answers are those of `remainder` to the bit, and far quicker.
static double shortest(double way, double size) {
    if (fabs(way) <= size / 2) {
        return way;
    }
    return fabs(way) < size ? way - copysign(size, way) : remainder(way, size);
}

Vec2 arena_between(const Arena *arena, Vec2 from, Vec2 to) {
    const Vec2 direct = vec2_sub(to, from);
    return arena->edges == CAROM_WRAP
               ? (Vec2){shortest(direct.x, arena->size.x), shortest(direct.y, arena->size.y)}
               : direct;
}
