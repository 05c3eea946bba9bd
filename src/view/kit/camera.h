// Maps the world onto a part of the page.
#pragma once

#include "render/draw.h"
#include "system/world_arena.h"

typedef struct Camera {
    Rect window; // on the page
    Vec2 origin; // where the world's (0, 0) is on the page
    double scale;
} Camera;

// Which part of an arena to show. All zero shows the whole of it.
typedef struct Framing {
    Vec2 offset; // of the middle of the picture from the middle of the arena
    double doublings;
} Framing;

static inline Camera camera_frame(Rect window, const Arena *arena, Framing framing) {
    const Vec2 room = rect_size(window);
    const double scale =
        real_min(room.x / arena->size.x, room.y / arena->size.y) * exp2(framing.doublings);
    const Vec2 middle = vec2_step(framing.offset, arena->size, 0.5);
    return (Camera){window, vec2_step(rect_centre(window), middle, -scale), scale};
}

// Zooms in as far as still shows the whole span, and keeps the view within the arena if it can.
static inline Framing camera_close_up(Rect span, Vec2 arena, Vec2 room, double most_doublings) {
    const double whole = real_min(room.x / arena.x, room.y / arena.y);
    const double close = real_min(room.x / rect_size(span).x, room.y / rect_size(span).y);
    const double doublings = real_clamp(log2(close / whole), 0, most_doublings);
    const Vec2 seen = vec2_scale(room, 1 / (whole * exp2(doublings)));
    const Vec2 slack = {real_max(arena.x - seen.x, 0) / 2, real_max(arena.y - seen.y, 0) / 2};
    const Vec2 offset = vec2_step(rect_centre(span), arena, -0.5);
    return (Framing){rect_clamp((Rect){vec2_negate(slack), slack}, offset), doublings};
}

static inline Vec2 camera_point(const Camera *camera, Vec2 point) {
    return vec2_step(camera->origin, point, camera->scale);
}

static inline Rect camera_rect(const Camera *camera, Rect rect) {
    return (Rect){camera_point(camera, rect.min), camera_point(camera, rect.max)};
}

static inline Vec2 camera_to_world(const Camera *camera, Vec2 point) {
    return vec2_scale(vec2_sub(point, camera->origin), 1 / camera->scale);
}

// The part of the world that is in the window.
static inline Rect camera_view(const Camera *camera) {
    return (Rect){camera_to_world(camera, camera->window.min),
                  camera_to_world(camera, camera->window.max)};
}
