#include "physics/arena.h"

const char *const edges_names[] = {"walls", "wrap", NULL};

Copies arena_copies(const Arena *arena, Rect box, Rect target) {
    if (arena->edges == EDGES_WALLS) {
        return (Copies){0};
    }
    const Vec2 least = vec2_sub(target.min, box.max);
    const Vec2 most = vec2_sub(target.max, box.min);
    const Vec2 first = {ceil(least.x / arena->size.x), ceil(least.y / arena->size.y)};
    const Vec2 last = {floor(most.x / arena->size.x), floor(most.y / arena->size.y)};
    if (first.x > last.x || first.y > last.y) {
        return (Copies){.first.down = 1};
    }
    const Rect limit = rect_around((Vec2){0, 0}, INT8_MAX - 1);
    const Rect block = {rect_clamp(limit, first), rect_clamp(limit, last)};
    return (Copies){{(int8_t)block.min.x, (int8_t)block.min.y},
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
    return arena->edges == EDGES_WRAP
               ? (Vec2){wrap(point.x, arena->size.x), wrap(point.y, arena->size.y)}
               : point;
}

Vec2 arena_between(const Arena *arena, Vec2 from, Vec2 to) {
    const Vec2 direct = vec2_sub(to, from);
    return arena->edges == EDGES_WRAP
               ? (Vec2){remainder(direct.x, arena->size.x), remainder(direct.y, arena->size.y)}
               : direct;
}

Forecast arena_forecast(const Arena *arena, const Mover *mover, double seconds) {
    const Wall walls[] = {
        {{0, 0}, {1, 0}}, {{0, 0}, {0, 1}}, {arena->size, {-1, 0}}, {arena->size, {0, -1}}};
    Forecast first = {0};
    int steps = 0;
    for (size_t i = 0; i < COUNT_OF(walls) && arena->edges == EDGES_WALLS; i++) {
        const Forecast found = forecast_wall(walls[i], mover, first.outcome ? first.time : seconds);
        steps += found.steps;
        if (found.outcome && (!first.outcome || found.time < first.time)) {
            first = found;
        }
    }
    first.steps = steps;
    return first;
}
