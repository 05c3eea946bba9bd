#include "core/query/cast.h"

#include "core/world/walls.h"

enum { MOST_STRETCHES = 4 * CAST_MOST_CROSSINGS };

// A ray with no width would slide down the join between two bricks, as any shape slides along a
// face. So it is given a little, and then goes on by as much, if that is not far.
#define RAY_RADIUS (4 * TOUCH_GAP)
#define RAY_FURTHEST_ON 1e-3 // px

static Toi toi_of_probe(const Mover *target, Mover probe, double until) {
    if (probe.shape.radius > 0 || !target->shape.compound) {
        return toi_decide(target, &probe, until);
    }
    probe.shape.radius = RAY_RADIUS;
    Toi toi = toi_decide(target, &probe, until);
    if (toi.outcome == TOI_HIT && toi.time > 0) {
        const Vec2 path = probe.motion.velocity;
        toi.time += real_min(RAY_RADIUS / fabs(vec2_dot(toi.contact.normal, path)),
                             RAY_FURTHEST_ON / vec2_length(path));
    }
    toi.contact.point = motion_after(probe.motion, toi.time).position;
    return toi;
}

typedef struct First {
    Toi toi;
    uint32_t id;
} First;

// Tries what lies beside one stretch of the path, which may be many wraps from its start.
static void search_stretch(Queries *queries, const carom_Probe *probe, const Mover *mover,
                           double from, double until, First *first) {
    Mover start = mover_after(mover, from);
    const Vec2 wrapped = arena_wrap(&queries->world->arena, start.motion.position);
    const Vec2 unwrapping = vec2_sub(start.motion.position, wrapped);
    start.motion.position = wrapped;
    nearby_find(queries, probe, rect_grow(mover_swept_box(&start, until - from), TOUCH_SEAM));
    ARRAY_EACH (Nearby, nearby, &queries->nearby) {
        nearby->mover.motion.position = vec2_add(nearby->mover.motion.position, unwrapping);
        const Toi toi = toi_of_probe(&nearby->mover, *mover, until);
        if (toi.outcome == TOI_HIT &&
            (first->toi.outcome != TOI_HIT || toi.time < first->toi.time)) {
            *first = (First){toi, nearby->id};
        }
    }
}

// One box around a long path would take in most of the world, so it goes stretch by stretch.
void cast_find(Queries *queries, const carom_Probe *probe, Vec2 path) {
    const World *world = queries->world;
    const Mover mover = {probe->shape, {probe->position, path, probe->angle, 0}};
    const int stretches =
        (int)real_clamp(ceil(vec2_taxicab(path) / world_longest_sweep(world)), 1, MOST_STRETCHES);
    First first = {.toi = probe->skip_walls ? (Toi){0} : walls_toi(&world->arena, &mover, 1)};
    for (int i = 0; i < stretches; i++) {
        const double from = (double)i / stretches;
        if (first.toi.outcome == TOI_HIT && first.toi.time <= from) {
            break;
        }
        search_stretch(queries, probe, &mover, from, (double)(i + 1) / stretches, &first);
    }
    if (first.toi.outcome == TOI_HIT) {
        const Contact *contact = &first.toi.contact;
        try_push(world->allocator, &queries->hits,
                 (carom_Hit){first.id, real_min(first.toi.time, 1) * vec2_length(path),
                             contact->point, contact->normal});
    }
}
