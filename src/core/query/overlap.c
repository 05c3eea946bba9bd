#include "core/query/overlap.h"

#include "core/narrow/separation.h"
#include "core/query/way_out.h"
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

// ---- One body

// An overlap query under way.
typedef struct Overlap {
    Queries *queries;
    const carom_Probe *probe;
    Mover mover;        // in the arena
    Mover wide;         // the same, but a point has POINT_RADIUS
    bool knows_way_out; // of all the scenery, which is this:
    Vec2 way_out;
} Overlap;

// Every body's nearest image is within half a wrapped arena.
static Rect area_around(const Overlap *overlap, double reach) {
    const Arena *arena = &overlap->queries->world->arena;
    const Rect box = mover_box(&overlap->mover);
    const Rect images = {vec2_sub(box.min, arena->size), vec2_add(box.max, arena->size)};
    const Rect area = rect_grow(box, reach);
    return arena->edges == CAROM_WRAP ? rect_intersection(area, images) : area;
}

static Mover moved(Mover mover, Vec2 move) {
    mover.motion.position = vec2_add(mover.motion.position, move);
    return mover;
}

static void take_way_out(const Overlap *overlap, Vec2 move, carom_Hit *hit) {
    const double depth =
        vec2_length(move) - overlap->wide.shape.radius + overlap->mover.shape.radius;
    if (depth > TOUCH_GAP) {
        const Mover freed = moved(overlap->mover, vec2_scale(vec2_unit(move), depth));
        hit->distance = -depth;
        hit->normal = vec2_unit(move);
        hit->point = mover_support(&freed, vec2_negate(hit->normal));
    }
}

// Scenery further away may block the way out that the nearer leaves, so the search widens until it
// has seen all that lies along that way.
static Vec2 way_out_of_scenery(Overlap *overlap, double depth) {
    Queries *queries = overlap->queries;
    for (double reach = 2 * depth + TOUCH_SEAM; !overlap->knows_way_out;) {
        nearby_find(queries, overlap->probe, area_around(overlap, reach));
        size_t kept = 0;
        ARRAY_EACH (const Nearby, nearby, &queries->nearby) {
            queries->nearby.items[kept] = *nearby;
            kept += nearby->scenery && nearby->mover.shape.compound;
        }
        overlap->way_out = way_out_find(queries->nearby.items, kept, &overlap->wide);
        overlap->knows_way_out = vec2_length(overlap->way_out) <= reach;
        reach = 2 * vec2_length(overlap->way_out);
    }
    return overlap->way_out;
}

// Whether the probe, once moved out as the hit says, would lie on a buried edge of the body. If so,
// `surface` gets the normal of a real one there, if there is one.
static bool leaves_by_buried_edge(Overlap *overlap, const Nearby *body, const carom_Hit *hit,
                                  Vec2 *surface) {
    const Mover freed = moved(overlap->mover, vec2_scale(hit->normal, -hit->distance));
    const Separation touch = separation_within(&body->mover, &freed, TOUCH_SEAM);
    if (touch.gap > TOUCH_SEAM) {
        return false;
    }
    const NearbyJoins around = {overlap->queries, body->mover.motion.position,
                                .only_scenery = true};
    const Joins joins = body->scenery ? nearby_joins(&around) : (Joins){0};
    if (body->scenery) {
        nearby_find(overlap->queries, overlap->probe,
                    rect_intersection(rect_grow(mover_box(&body->mover), 2 * TOUCH_SEAM),
                                      rect_grow(mover_box(&freed), 2 * TOUCH_SEAM)));
    }
    const PosedPiece pieces[2] = {posed_piece(&touch.pieces[0], &body->mover),
                                  posed_piece(&touch.pieces[1], &freed)};
    const Meeting meeting = {{&pieces[0], &pieces[1]}, &joins, touch.gap};
    if (!surface_is_buried_on(&meeting, 0, hit->normal)) {
        return false;
    }
    AxisSet set;
    *surface = surface_find_axes(&set, &meeting) ? axis_world_normal(set.widest) : hit->normal;
    return true;
}

// The hit so far is that of the body's deepest piece. It stands if it leads into the open.
static void measure_to_surface(Overlap *overlap, const Nearby *body, carom_Hit *hit) {
    const double extra = overlap->wide.shape.radius - overlap->mover.shape.radius;
    if ((shape_has_pieces(body->mover.shape) || shape_has_pieces(overlap->mover.shape)) &&
        !way_out_is_clear(body, &overlap->wide, vec2_scale(hit->normal, extra - hit->distance))) {
        take_way_out(overlap, way_out_find(body, 1, &overlap->wide), hit);
    }
    Vec2 surface;
    if ((body->scenery ? body->mover.shape.compound != NULL
                       : shape_has_pieces(body->mover.shape)) &&
        leaves_by_buried_edge(overlap, body, hit, &surface)) {
        const bool touches = hit->distance >= -TOUCH_GAP;
        if (touches) {
            hit->normal = surface;
        }
        // A point that touches may be deep inside a join.
        if (body->scenery && (!touches || extra > 0)) {
            take_way_out(overlap, way_out_of_scenery(overlap, fabs(hit->distance)), hit);
        }
    }
}

static carom_Hit hit_on_body(Overlap *overlap, const Nearby *body, double reach) {
    const Separation found = separation_distance(&body->mover, &overlap->mover, reach);
    carom_Hit hit = {body->id, found.gap, found.point, found.normal};
    if (found.gap <= TOUCH_GAP) {
        measure_to_surface(overlap, body, &hit);
    }
    return hit;
}

// ---- All of them

void overlap_find(Queries *queries, const carom_Probe *probe, double margin) {
    const Arena *arena = &queries->world->arena;
    const Mover mover = {probe->shape,
                         {.position = arena_wrap(arena, probe->position), .angle = probe->angle}};
    Overlap overlap = {.queries = queries, .probe = probe, .mover = mover, .wide = mover};
    overlap.wide.shape.radius = mover.shape.radius > 0 ? mover.shape.radius : POINT_RADIUS;
    const Vec2 unwrapping = vec2_sub(probe->position, mover.motion.position);
    for (int i = 0; i < WALLS && arena->edges == CAROM_WALLS && !probe->skip_walls; i++) {
        offer(queries, hit_on_wall(walls_at(arena, i), &mover), margin);
    }

    const double reach = real_max(margin, 0) + TOUCH_GAP;
    nearby_find(queries, probe, area_around(&overlap, reach));
    const NearbyList bodies = queries->nearby;
    queries->nearby = queries->overlapping;
    queries->overlapping = bodies;
    ARRAY_EACH (const Nearby, body, &bodies) {
        carom_Hit hit = hit_on_body(&overlap, body, reach);
        hit.point = vec2_add(hit.point, unwrapping);
        offer(queries, hit, margin);
    }
}
