// Between rectangles and the axis-aligned bounding boxes (AABBs) that a broad phase takes.
#pragma once

#include "base/rect.h"
#include "system/memory.h"

typedef ARRAY(carom_Aabb) AabbArray;

static inline Rect boxes_rect(carom_Aabb box) {
    return (Rect){{box.min_x, box.min_y}, {box.max_x, box.max_y}};
}

// An empty node's box is inside out, and so overlaps nothing.
static inline bool boxes_is_empty(carom_Aabb box) {
    return box.min_x > box.max_x;
}

// The longer side.
static inline double boxes_size(carom_Aabb box) {
    return real_max(box.max_x - box.min_x, box.max_y - box.min_y);
}

// Rounding to the nearest keeps order, so boxes overlap wherever their rectangles do.
static inline carom_Aabb boxes_from_rect(Rect rect) {
    return (carom_Aabb){(float)rect.min.x, (float)rect.min.y, (float)rect.max.x, (float)rect.max.y};
}

// As carom_world_boxes, but with none if that fails.
static inline carom_Aabbs boxes_of_world(carom_World *world, double seconds) {
    carom_Aabbs boxes;
    return carom_world_boxes(world, seconds, &boxes, NULL) ? boxes : (carom_Aabbs){0};
}

// The search with which the world's next tick would begin; an empty one if memory runs out. It
// holds until the world is next changed, or asked for boxes.
static inline carom_SearchDef boxes_search_of(carom_World *world, double seconds,
                                              double cell_size) {
    carom_SearchDef def = {.cell_size = cell_size, .world = world};
    return carom_world_active_boxes(world, seconds, &def.boxes, NULL) ? def : (carom_SearchDef){0};
}

// The box of either item of a pair.
static inline carom_Aabb boxes_of_item(const carom_Search *search, uint32_t item) {
    return item < search->boxes.count ? search->boxes.items[item]
                                      : search->scenery.items[item - search->boxes.count];
}

// Visits each pair of boxes that overlap, the lower index first. If there are over `most`, or no
// memory, it visits none and returns false.
bool boxes_each_pair(const AabbArray *boxes, uint64_t most,
                     void (*visit)(void *context, carom_Pair pair), void *context);
