#include "core/query/cast.h"

#include "core/narrow/bvh.h"
#include "core/query/fast/in_line.h"
#include "core/world/walls.h"

#include <assert.h>

enum { MOST_STRETCHES = 4 * CAST_MOST_CROSSINGS };

// A ray is as wide as a point is, so it hits too soon. It then goes on, but by no more than this.
#define RAY_FURTHEST_ON 1e-3 // px

// The surface at a ray's start that faces it most squarely.
typedef struct Entry {
    const Joins *joins;
    Vec2 path;
    Vec2 normal; // zero if none faces it
} Entry;

static void keep_squarest(BvhWalk *walk, const PosedPiece *piece, const PosedPiece *ray) {
    Entry *entry = walk->context;
    AxisSet set;
    surface_find_axes(&set, &(Meeting){{piece, ray}, entry->joins, 0});
    for (const Axis *axis = set.axes; axis < set.axes + set.count; axis++) {
        const Vec2 normal = axis_world_normal(axis);
        if (axis->gap <= 0 &&
            vec2_dot(normal, entry->path) < vec2_dot(entry->normal, entry->path)) {
            entry->normal = normal;
        }
    }
}

// A ray that starts where a join comes to the surface can run into the solid while it leaves each
// piece by itself. It hits at once.
static Toi toi_into_join(const Mover *target, const Mover *ray, const Joins *joins) {
    const Vec2 offset = vec2_sub(ray->motion.position, target->motion.position);
    Entry entry = {.joins = joins, .path = ray->motion.velocity};
    if (vec2_length(offset) <= target->shape.radius + TOUCH_SEAM) {
        Spot spot = {.point = offset, .normal = vec2_perp(vec2_unit(entry.path))};
        joins->add_neighbours(joins->context, &spot);
        if (spot_is_inside(&spot, 0)) {
            bvh_walk(&(BvhWalk){target, ray, 0, 0, keep_squarest, &entry, NULL});
        }
    }
    return (Toi){.outcome = vec2_taxicab(entry.normal) > 0 ? TOI_HIT : TOI_MISS,
                 .contact.normal = entry.normal};
}

static Toi toi_of_ray(const Mover *target, Motion motion, double until, Joins joins) {
    const Mover ray = {shape_circle(POINT_RADIUS), motion};
    Toi toi = toi_into_join(target, &ray, &joins);
    toi = toi.outcome ? toi : toi_decide(target, &ray, until, joins);
    if (toi.outcome == TOI_HIT && toi.time > 0) {
        toi.time += real_min(POINT_RADIUS / fabs(vec2_dot(toi.contact.normal, motion.velocity)),
                             RAY_FURTHEST_ON / vec2_length(motion.velocity));
    }
    toi.contact.point = motion_after(motion, toi.time).position;
    return toi;
}

static Toi toi_of_probe(const Mover *target, const Mover *probe, double until, Joins joins) {
    if (!target->shape.compound && !probe->shape.compound) {
        return toi_of_circles(target, probe, until);
    }
    return probe->shape.radius == 0 ? toi_of_ray(target, probe->motion, until, joins)
                                    : toi_decide(target, probe, until, joins);
}

typedef struct First {
    Toi toi;
    uint32_t id;
} First;

// Of hits at one time, the walls' is first, and then whichever was tried first.
static inline void keep_first(First *first, Toi toi, uint32_t id) {
    if (toi.outcome == TOI_HIT && (first->toi.outcome != TOI_HIT || toi.time < first->toi.time ||
                                   (toi.time == first->toi.time && !id))) {
        first->toi = toi;
        first->id = id;
    }
}

// Tries what lies beside one stretch of the path, which may be many wraps from its start. Returns
// where that is.
static Rect search_stretch(Queries *queries, const carom_Probe *probe, const Mover *mover,
                           double from, double until, First *first) {
    assert(from >= 0 && from < until && until <= 1);
    Mover start = mover_after(mover, from);
    const Vec2 wrapped = arena_wrap(&queries->world->arena, start.motion.position);
    const Vec2 unwrapping = vec2_sub(start.motion.position, wrapped);
    start.motion.position = wrapped;
    // A probe that starts beyond a wall can reach what lies against it.
    const bool walls =
        !probe->skip_walls && rect_contains(arena_rect(&queries->world->arena), probe->position);
    const Rect area = rect_grow(mover_swept_box(&start, until - from), TOUCH_SEAM);
    nearby_search(queries, area);
    keep_only_in_line(queries, &start, area);
    nearby_take(queries, probe, area);
    ARRAY_EACH (Nearby, nearby, &queries->nearby) {
        nearby->mover.motion.position = vec2_add(nearby->mover.motion.position, unwrapping);
    }
    ARRAY_EACH (const Nearby, nearby, &queries->nearby) {
        const NearbyJoins around = {queries, nearby->mover.motion.position, .walls = walls};
        const Toi toi = toi_of_probe(&nearby->mover, mover, until, nearby_joins(&around));
        keep_first(first, toi, nearby->id);
    }
    return area;
}

// One box around a long path would take in most of the world, so it goes stretch by stretch.
void cast_find(Queries *queries, const carom_Probe *probe, Vec2 path) {
    const World *world = queries->world;
    const Mover mover = {probe->shape, {probe->position, path, probe->angle, 0}};
    const int stretches =
        (int)real_clamp(ceil(vec2_taxicab(path) / world_longest_sweep(world)), 1, MOST_STRETCHES);
    First first = {0};
    bool tried_walls = probe->skip_walls;
    for (int i = 0; i < stretches; i++) {
        const double from = (double)i / stretches;
        if (first.toi.outcome == TOI_HIT && first.toi.time <= from) {
            break;
        }
        const Rect area =
            search_stretch(queries, probe, &mover, from, (double)(i + 1) / stretches, &first);
        if (!tried_walls && !rect_encloses(arena_rect(&world->arena), area)) {
            tried_walls = true;
            keep_first(&first, walls_toi(&world->arena, &mover, 1), 0);
        }
    }
    if (first.toi.outcome == TOI_HIT) {
        const Contact *contact = &first.toi.contact;
        try_push(world->allocator, &queries->hits,
                 (carom_Hit){first.id, real_min(first.toi.time, 1) * vec2_length(path),
                             contact->point, contact->normal});
    }
}
