// A probe is clear of a convex piece once it is past any one of their separating axes, and the
// moves that take it past an axis form a half-plane. So the search picks a piece that is in the
// way, tries each of its half-planes in turn, and goes on from the shortest move that lies in all
// those picked so far. That is branch and bound, and going straight on gives it a first bound.

#include "core/query/way_out.h"

#include "core/narrow/bvh.h"

#include <assert.h>

#define CLEAR (TOUCH_GAP / 10) // px: an overlap this small is rounding
enum { MOST_PLANES = 48, MOST_BRANCHES = 256 };

// The moves whose dot product with `normal` is at least `least`.
typedef struct HalfPlane {
    Vec2 normal;
    double least;
} HalfPlane;

// The ways past one piece.
typedef struct Exits {
    HalfPlane items[2 * PIECE_MAX_POINTS];
    int count;
} Exits;

typedef struct WayOut {
    const Nearby *solids;
    size_t count;
    const Mover *probe;
    HalfPlane planes[MOST_PLANES]; // picked so far
    int branches;
    Vec2 best;
    double shortest;
} WayOut;

// ---- What is in the way

static void list_exits(BvhWalk *walk, const PosedPiece *solid, const PosedPiece *probe) {
    Exits *exits = walk->context;
    const bool swapped = !solid->piece->normals;
    AxisSet set;
    sat_find_axes(&set, swapped ? probe : solid, swapped ? solid : probe);
    for (int i = 0; set.widest->gap < -CLEAR && i < set.count; i++) {
        const Vec2 normal = axis_world_normal(&set.axes[i]);
        exits->items[exits->count++] =
            (HalfPlane){swapped ? vec2_negate(normal) : normal, -set.axes[i].gap};
        walk->margin = -1; // one piece is enough
    }
}

// Finds a piece that the probe overlaps after this move. False if there is none.
static bool find_exits(const WayOut *search, Vec2 move, Exits *exits) {
    Mover probe = *search->probe;
    probe.motion.position = vec2_add(probe.motion.position, move);
    exits->count = 0;
    for (size_t i = 0; i < search->count && !exits->count; i++) {
        const Mover *solid = &search->solids[i].mover;
        const Vec2 offset = vec2_sub(solid->motion.position, probe.motion.position);
        const double reach = solid->shape.radius + probe.shape.radius;
        if (vec2_dot(offset, offset) < reach * reach) {
            bvh_walk(&(BvhWalk){solid, &probe, 0, 0, list_exits, exits, NULL});
        }
    }
    for (int i = 0; i < exits->count; i++) {
        exits->items[i].least += vec2_dot(exits->items[i].normal, move);
    }
    return exits->count > 0;
}

bool way_out_is_clear(const Nearby *solid, const Mover *probe, Vec2 move) {
    Exits exits;
    return !find_exits(&(WayOut){.solids = solid, .count = 1, .probe = probe}, move, &exits);
}

static void offer(WayOut *search, Vec2 move) {
    if (vec2_length(move) < search->shortest - CLEAR) {
        search->best = move;
        search->shortest = vec2_length(move);
    }
}

// ---- Straight on

static void go_straight(WayOut *search, Vec2 direction) {
    double distance = 0;
    Exits exits;
    while (distance < search->shortest &&
           find_exits(search, vec2_scale(direction, distance), &exits)) {
        double past = INFINITY;
        for (const HalfPlane *exit = exits.items; exit < exits.items + exits.count; exit++) {
            const double rate = vec2_dot(exit->normal, direction);
            past = rate > 0 ? real_min(past, exit->least / rate) : past;
        }
        distance = real_max(past, distance + CLEAR);
    }
    if (distance < search->shortest) {
        offer(search, vec2_scale(direction, distance));
    }
}

// ---- Branch and bound

// The shortest move in all these half-planes; false if there is none. When the move so far is not
// in the next, the new one lies on that one's edge.
static bool shortest_within(const HalfPlane *planes, int count, Vec2 *move) {
    *move = (Vec2){0, 0};
    for (int i = 0; i < count; i++) {
        if (vec2_dot(planes[i].normal, *move) >= planes[i].least) {
            continue;
        }
        const Vec2 foot = vec2_scale(planes[i].normal, planes[i].least);
        const Vec2 along = vec2_perp(planes[i].normal);
        double low = -INFINITY;
        double high = INFINITY;
        for (int k = 0; k < i; k++) {
            const double rate = vec2_dot(planes[k].normal, along);
            const double lack = planes[k].least - vec2_dot(planes[k].normal, foot);
            if (fabs(rate) < 1e-12 && lack > CLEAR) {
                return false;
            }
            low = rate >= 1e-12 ? real_max(low, lack / rate) : low;
            high = rate <= -1e-12 ? real_min(high, lack / rate) : high;
        }
        if (low > high + CLEAR) {
            return false;
        }
        *move = vec2_step(foot, along, real_clamp(0, low, high));
    }
    return true;
}

// Takes out the exit that needs the least from this move.
static HalfPlane take_nearest(Exits *exits, Vec2 move) {
    assert(exits->count > 0);
    HalfPlane *nearest = exits->items;
    for (HalfPlane *exit = exits->items; exit < exits->items + exits->count; exit++) {
        const double more = exit->least - nearest->least;
        nearest = more < vec2_dot(vec2_sub(exit->normal, nearest->normal), move) ? exit : nearest;
    }
    const HalfPlane taken = *nearest;
    *nearest = exits->items[--exits->count];
    return taken;
}

// `move` is the shortest in the first `picked` half-planes.
static void branch(WayOut *search, int picked, Vec2 move) {
    Exits exits;
    search->branches++;
    if (!find_exits(search, move, &exits)) {
        offer(search, move);
    }
    while (exits.count && picked < MOST_PLANES && search->branches < MOST_BRANCHES) {
        const HalfPlane exit = search->planes[picked] = take_nearest(&exits, move);
        Vec2 next;
        if (shortest_within(search->planes, picked + 1, &next) &&
            vec2_length(next) < search->shortest - CLEAR) {
            branch(search, picked + 1, next);
            // The other exits need not cover those moves again.
            search->planes[picked++] = (HalfPlane){vec2_negate(exit.normal), -exit.least};
        }
    }
}

Vec2 way_out_find(const Nearby *solids, size_t count, const Mover *probe) {
    assert(probe->shape.radius > 0);
    WayOut search = {.solids = solids, .count = count, .probe = probe, .shortest = INFINITY};
    const Vec2 still = {0, 0};
    Exits exits;
    find_exits(&search, still, &exits);
    while (exits.count) {
        go_straight(&search, take_nearest(&exits, still).normal);
    }
    branch(&search, 0, still);
    return search.best;
}
