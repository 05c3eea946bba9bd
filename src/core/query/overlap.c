#include "core/query/overlap.h"

#include "core/narrow/separation.h"
#include "core/world/walls.h"

// The walls, like a body that has several images, make one hit: the nearest.
static void offer(Queries *queries, carom_Hit hit, double margin) {
    const size_t count = queries->hits.count;
    if (count && queries->hits.items[count - 1].id == hit.id) {
        carom_Hit *last = &queries->hits.items[count - 1];
        *last = hit.distance < last->distance ? hit : *last;
    } else if (hit.distance <= margin) {
        try_push(queries->world->allocator, &queries->hits, hit);
    }
}

static carom_Hit hit_on_wall(Wall wall, const Mover *mover) {
    const Vec2 lowest = mover_support(mover, vec2_negate(wall.normal));
    const double gap = vec2_dot(wall.normal, vec2_sub(lowest, wall.point));
    return (carom_Hit){0, gap, vec2_step(lowest, wall.normal, -gap), wall.normal};
}

void overlap_find(Queries *queries, const carom_Probe *probe, double margin) {
    const Arena *arena = &queries->world->arena;
    const Mover mover = {probe->shape,
                         {.position = arena_wrap(arena, probe->position), .angle = probe->angle}};
    const Vec2 unwrapping = vec2_sub(probe->position, mover.motion.position);
    for (int i = 0; i < WALLS && arena->edges == CAROM_WALLS && !probe->skip_walls; i++) {
        offer(queries, hit_on_wall(walls_at(arena, i), &mover), margin);
    }

    // Every body's nearest image is within half a wrapped arena.
    const Rect box = mover_box(&mover);
    Rect area = rect_grow(box, real_max(margin, 0) + TOUCH_GAP);
    if (arena->edges == CAROM_WRAP) {
        area = rect_intersection(
            area, (Rect){vec2_sub(box.min, arena->size), vec2_add(box.max, arena->size)});
    }
    nearby_find(queries, probe, area);
    ARRAY_EACH (const Nearby, nearby, &queries->nearby) {
        const Separation found =
            separation_within(&nearby->mover, &mover, real_max(margin, 0) + TOUCH_GAP);
        offer(queries,
              (carom_Hit){nearby->id, found.gap, vec2_add(found.point, unwrapping), found.normal},
              margin);
    }
}
