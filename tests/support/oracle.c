#include "support/oracle.h"

static Outline placed(const Mover *mover) {
    Outline outline = hull_outline(mover->shape.hull);
    const double angle = mover->motion.angle * M_PI / 180;
    for (int i = 0; i < outline.count; i++) {
        const Vec2 turned = vec2_rotate(outline.points[i], (Vec2){cos(angle), sin(angle)});
        outline.points[i] = vec2_add(mover->motion.position, turned);
    }
    return outline;
}

// The distance to the outline, negative inside it (by counting the edges that a ray crosses).
static double signed_distance(const Outline *outline, Vec2 point) {
    double nearest = INFINITY;
    bool inside = false;
    for (int i = 0; i < outline->count; i++) {
        const Vec2 from = outline->points[i];
        const Vec2 to = outline_at(outline, i + 1);
        const Vec2 edge = vec2_sub(to, from);
        const double share = vec2_dot(vec2_sub(point, from), edge) / vec2_dot(edge, edge);
        nearest = fmin(nearest, vec2_distance(point, vec2_lerp(from, to, real_clamp(share, 0, 1))));
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + edge.x * (point.y - from.y) / edge.y) {
            inside = !inside;
        }
    }
    return inside ? -nearest : nearest;
}

static int ascending(const void *a, const void *b) {
    return ORDER_OF(*(const double *)a, *(const double *)b);
}

// Tries each corner of `a`, and the middle of each stretch that `b` cuts from one of its edges.
static double one_way_gap(const Outline *a, const Outline *b) {
    double gap = INFINITY;
    for (int i = 0; i < a->count; i++) {
        const Vec2 from = a->points[i];
        const Vec2 edge = vec2_sub(outline_at(a, i + 1), from);
        double cuts[OUTLINE_MAX_POINTS];
        size_t count = 0;
        for (int k = 0; k < b->count; k++) {
            const Vec2 other = vec2_sub(outline_at(b, k + 1), b->points[k]);
            const Vec2 offset = vec2_sub(b->points[k], from);
            const double mine = vec2_cross(offset, other) / vec2_cross(edge, other);
            const double theirs = vec2_cross(offset, edge) / vec2_cross(edge, other);
            if (mine >= 0 && mine <= 1 && theirs >= 0 && theirs <= 1) {
                cuts[count++] = mine;
            }
        }
        qsort(cuts, count, sizeof *cuts, ascending);
        gap = fmin(gap, signed_distance(b, from));
        for (size_t k = 1; k < count; k++) {
            gap = fmin(gap, signed_distance(b, vec2_step(from, edge, (cuts[k - 1] + cuts[k]) / 2)));
        }
    }
    return gap;
}

static double tiles_gap(const Mover *tiles, const Mover *other) {
    const TileMap *map = &tiles->shape.hull->map;
    const Rect near = rect_around(other->motion.position, other->shape.radius + 1);
    const Shape square = shape_hull(hull_from_box((Vec2){map->tile_size, map->tile_size}));
    double gap = 1;
    for (int i = 0; i < map->rows * map->columns; i++) {
        const Rect rect = rect_shift(tilemap_tile_rect(map, i % map->columns, i / map->columns),
                                     tiles->motion.position);
        if (map->tiles.items[i] == TILE_SOLID && rect_overlaps(rect, near)) {
            gap = fmin(gap, oracle_gap(&(Mover){square, {.position = rect_centre(rect)}}, other));
        }
    }
    hull_release(square.hull);
    return gap;
}

double oracle_gap(const Mover *a, const Mover *b) {
    if (b->shape.hull && (!a->shape.hull || b->shape.hull->kind == HULL_TILES)) {
        return oracle_gap(b, a);
    }
    if (!a->shape.hull) {
        return vec2_distance(a->motion.position, b->motion.position) - a->shape.radius -
               b->shape.radius;
    }
    if (a->shape.hull->kind == HULL_TILES) {
        return tiles_gap(a, b);
    }
    const Outline first = placed(a);
    if (!b->shape.hull) {
        return signed_distance(&first, b->motion.position) - b->shape.radius;
    }
    const Outline second = placed(b);
    return fmin(one_way_gap(&first, &second), one_way_gap(&second, &first));
}

static double wall_overlap(const Arena *arena, const Mover *mover) {
    const Outline outline =
        mover->shape.hull ? placed(mover) : (Outline){{mover->motion.position}, 1};
    double least = INFINITY;
    for (int i = 0; i < outline.count; i++) {
        const Vec2 point = outline.points[i];
        least = fmin(least, fmin(fmin(point.x, arena->size.x - point.x),
                                 fmin(point.y, arena->size.y - point.y)));
    }
    return (mover->shape.hull ? 0 : mover->shape.radius) - least;
}

double oracle_worst_overlap(const World *world) {
    const Arena *arena = &world->arena;
    double worst = 0;
    ARRAY_EACH (const Body, a, &world->bodies) {
        if (arena->edges == EDGES_WALLS && !body_is_fixed(a)) {
            worst = fmax(worst, wall_overlap(arena, &a->mover));
        }
        for (const Body *b = world->bodies.items; b < a; b++) {
            const Vec2 offset =
                arena_between(arena, a->mover.motion.position, b->mover.motion.position);
            if (body_can_hit(a, b) &&
                vec2_length(offset) < a->mover.shape.radius + b->mover.shape.radius) {
                Mover near = b->mover;
                near.motion.position = vec2_add(a->mover.motion.position, offset);
                worst = fmax(worst, -oracle_gap(&a->mover, &near));
            }
        }
    }
    return worst;
}
