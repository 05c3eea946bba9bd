// The field that bodies move in, from (0, 0) to its size: walled, or wrapped at its edges.
#pragma once

#include "base/rect.h"

typedef struct Arena {
    Vec2 size;
    carom_Edges edges;
} Arena;

// A wrapped arena repeats like wallpaper. This picks one image, by whole arenas across and down.
typedef struct PeriodicImage {
    int8_t across, down;
} PeriodicImage;

// A block of images, both corners included.
typedef struct ImageRange {
    PeriodicImage first, last;
} ImageRange;

// Loops with `image` as each image in the block.
#define IMAGES_EACH(image, block)                                                                  \
    for (PeriodicImage image = (block).first; (image).down <= (block).last.down;                   \
         (image) = images_next(block, image))

static inline PeriodicImage images_next(ImageRange block, PeriodicImage image) {
    return image.across < block.last.across
               ? (PeriodicImage){(int8_t)(image.across + 1), image.down}
               : (PeriodicImage){block.first.across, (int8_t)(image.down + 1)};
}

static inline Rect arena_rect(const Arena *arena) {
    return (Rect){{0, 0}, arena->size};
}

static inline Vec2 arena_offset(const Arena *arena, PeriodicImage image) {
    return (Vec2){image.across * arena->size.x, image.down * arena->size.y};
}

// The images of `box` that may overlap `target`. Between walls, that is only the box itself.
ImageRange arena_images(const Arena *arena, Rect box, Rect target);

// Brings a point into 0 <= x < width, 0 <= y < height. Between walls, does nothing.
Vec2 arena_wrap(const Arena *arena, Vec2 point);

// The shortest way from one point to another, across the edges if they wrap.
Vec2 arena_between(const Arena *arena, Vec2 from, Vec2 to);

// The image of `point` that is nearest to `to`.
static inline Vec2 arena_nearest_image(const Arena *arena, Vec2 point, Vec2 to) {
    return vec2_add(to, arena_between(arena, to, point));
}
