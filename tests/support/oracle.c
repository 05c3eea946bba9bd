#include "support/oracle.h"

#include "base/outline.h"
#include "support/worlds.h"
#include "system/world_arena.h"

static Outline placed(const Mover *mover) {
    const carom_ShapeDef def = carom_shape_def(mover->shape);
    const double angle = mover->motion.angle * M_PI / 180;
    const Vec2 heading = {cos(angle), sin(angle)};
    Outline outline = {.count = def.point_count};
    for (int i = 0; i < outline.count; i++) {
        outline.points[i] = vec2_add(mover->motion.position, vec2_rotate(def.points[i], heading));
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

static double outline_gap(const Outline *outline, const Mover *other) {
    if (!other->shape.compound) {
        return signed_distance(outline, other->motion.position) - other->shape.radius;
    }
    const Outline second = placed(other);
    return fmin(one_way_gap(outline, &second), one_way_gap(&second, outline));
}

static bool is_tiles(const Mover *mover) {
    return carom_shape_def(mover->shape).kind == CAROM_TILES;
}

static double tiles_gap(const Mover *tiles, const Mover *other) {
    const carom_ShapeDef map = carom_shape_def(tiles->shape);
    const double side = map.tile_size;
    const Vec2 corner = vec2_step(tiles->motion.position, (Vec2){map.columns, map.rows}, -side / 2);
    double gap = INFINITY;
    for (int i = 0; i < map.rows * map.columns; i++) {
        const div_t place = div(i, map.columns);
        const Rect tile =
            rect_at(corner.x + place.rem * side, corner.y + place.quot * side, side, side);
        const Vec2 centre = other->motion.position;
        if (map.tiles[i] == 'X' &&
            vec2_distance(centre, rect_clamp(tile, centre)) <= other->shape.radius + fmax(gap, 0)) {
            Outline square = {.count = 4};
            rect_corners(tile, square.points);
            gap = fmin(gap, outline_gap(&square, other));
        }
    }
    return gap;
}

double oracle_gap(const Mover *a, const Mover *b) {
    if (b->shape.compound && (!a->shape.compound || (is_tiles(b) && !is_tiles(a)))) {
        return oracle_gap(b, a);
    }
    if (!a->shape.compound) {
        return vec2_distance(a->motion.position, b->motion.position) - a->shape.radius -
               b->shape.radius;
    }
    if (is_tiles(a)) {
        return tiles_gap(a, b);
    }
    const Outline first = placed(a);
    return outline_gap(&first, b);
}

double oracle_wall_gap(Vec2 size, const Mover *mover) {
    const Outline outline =
        mover->shape.compound ? placed(mover) : (Outline){{mover->motion.position}, 1};
    double least = INFINITY;
    for (int i = 0; i < outline.count; i++) {
        const Vec2 point = outline.points[i];
        least = fmin(least, fmin(fmin(point.x, size.x - point.x), fmin(point.y, size.y - point.y)));
    }
    return least - (mover->shape.compound ? 0 : mover->shape.radius);
}

bool oracle_filters_meet(carom_Filter a, carom_Filter b) {
    return !(a.ignores & b.groups) && !(b.ignores & a.groups);
}

static double pair_overlap(const Arena *arena, const carom_Body *a, const carom_Body *b) {
    const Vec2 offset = arena_between(arena, a->motion.position, b->motion.position);
    if ((a->type != CAROM_DYNAMIC && b->type != CAROM_DYNAMIC) ||
        !oracle_filters_meet(a->filter, b->filter) ||
        vec2_length(offset) >= a->shape.radius + b->shape.radius) {
        return 0;
    }
    Mover near = {b->shape, b->motion};
    near.motion.position = vec2_add(a->motion.position, offset);
    return -oracle_gap(&(Mover){a->shape, a->motion}, &near);
}

double oracle_worst_overlap(const carom_World *world) {
    const Arena arena = arena_of(world);
    const TestBodies bodies = test_bodies(world);
    double worst = 0;
    ARRAY_EACH (const carom_Body, a, &bodies) {
        if (arena.edges == CAROM_WALLS && a->type == CAROM_DYNAMIC) {
            worst = fmax(worst, -oracle_wall_gap(arena.size, &(Mover){a->shape, a->motion}));
        }
        for (const carom_Body *b = bodies.items; b < a; b++) {
            worst = fmax(worst, pair_overlap(&arena, a, b));
        }
    }
    free(bodies.items);
    return worst;
}
