// Lines, as ribbons that are as wide as the pen reaches. A ribbon is a row of ribs, each of which
// shows one row of the pen's stamp: the middle one along the line, and an outer one at a round end.

#include "render/cut.h"
#include "render/mesher.h"

// At a sharper corner than this cosine, a mitre would be a spike, so both lines get round ends.
#define SHARPEST_MITRE (-0.3)

#define SHORTEST_SEGMENT 1e-3

typedef struct Ribbon {
    Mesher *mesher;
    Stamp stamp;
    Tint tint;
    bool begun;
} Ribbon;

// `across` is in reaches, and so is `row`, from the middle of the stamp.
static void add_rib(Ribbon *ribbon, Vec2 at, Vec2 across, double row) {
    const double reach = ribbon->stamp.reach;
    const Vertex rib[2] = {vertex_of(vec2_step(at, across, -reach), ribbon->tint, &ribbon->stamp,
                                     (Vec2){-reach, row * reach}),
                           vertex_of(vec2_step(at, across, reach), ribbon->tint, &ribbon->stamp,
                                     (Vec2){reach, row * reach})};
    if (ribbon->begun) {
        mesher_extend(ribbon->mesher, rib[0]);
        mesher_extend(ribbon->mesher, rib[1]);
    } else {
        array_append(&ribbon->mesher->mesh->vertices, rib, 2);
    }
    ribbon->begun = true;
}

static void begin_round(Ribbon *ribbon, Vec2 at, Vec2 way) {
    ribbon->begun = false;
    add_rib(ribbon, vec2_step(at, way, -ribbon->stamp.reach), vec2_perp(way), -1);
    add_rib(ribbon, at, vec2_perp(way), 0);
}

static void end_round(Ribbon *ribbon, Vec2 at, Vec2 way) {
    add_rib(ribbon, at, vec2_perp(way), 0);
    add_rib(ribbon, vec2_step(at, way, ribbon->stamp.reach), vec2_perp(way), 1);
}

static bool can_mitre(Vec2 in, Vec2 out) {
    return vec2_dot(in, out) > SHARPEST_MITRE;
}

// Both lines share one rib, so that no light is added twice.
static void add_mitre(Ribbon *ribbon, Vec2 at, Vec2 in, Vec2 out) {
    add_rib(ribbon, at, vec2_scale(vec2_perp(vec2_add(in, out)), 1 / (1 + vec2_dot(in, out))), 0);
}

static bool coincide(Vec2 a, Vec2 b) {
    return fabs(a.x - b.x) + fabs(a.y - b.y) < SHORTEST_SEGMENT;
}

static Vec2 way_between(Vec2 from, Vec2 to) {
    return coincide(from, to) ? (Vec2){1, 0} : vec2_unit(vec2_sub(to, from));
}

static void add_ribbon(Ribbon *ribbon, const Vec2 *points, size_t count) {
    const Vec2 end = points[count - 1];
    const Vec2 first_way = way_between(points[0], points[1]);
    const Vec2 last_way = way_between(points[count - 2], end);
    const bool loop = count > 2 && coincide(points[0], end) && can_mitre(last_way, first_way);
    if (loop) {
        ribbon->begun = false;
        add_mitre(ribbon, end, last_way, first_way);
    } else {
        begin_round(ribbon, points[0], first_way);
    }
    Vec2 in = first_way;
    for (size_t i = 1; i + 1 < count; i++) {
        const Vec2 out = way_between(points[i], points[i + 1]);
        if (can_mitre(in, out)) {
            add_mitre(ribbon, points[i], in, out);
        } else {
            end_round(ribbon, points[i], in);
            begin_round(ribbon, points[i], out);
        }
        in = out;
    }
    if (loop) {
        add_mitre(ribbon, end, last_way, first_way);
    } else {
        end_round(ribbon, end, last_way);
    }
}

// Leaves at least two.
static size_t drop_repeats(Vec2 *points, size_t count) {
    size_t kept = 1;
    for (size_t i = 1; i < count; i++) {
        if (!coincide(points[i], points[kept - 1])) {
            points[kept++] = points[i];
        }
    }
    return kept > 1 ? kept : 2;
}

void mesher_path(Mesher *mesher, Vec2 *points, size_t count, Pen pen) {
    const Rect box = box_around(points, count);
    const Rect in_sight = rect_grow(mesher->clip, profile_of(pen).reach);
    if (count < 2 || !rect_overlaps(box, in_sight)) {
        return;
    }
    Ribbon ribbon = {mesher, stamp_for(&mesher->mesh->atlas, pen, 0), tint_of_light(pen), false};
    const Rect guard = rect_grow(mesher->clip, MESHER_GUARD);
    if (rect_encloses(guard, box)) {
        add_ribbon(&ribbon, points, drop_repeats(points, count));
        return;
    }
    for (size_t i = 1; i < count; i++) {
        Vec2 ends[2] = {points[i - 1], points[i]};
        // Rounding can leave the cut ends of an enormous line anywhere.
        if (cut_segment(in_sight, &ends[0], &ends[1]) && rect_contains(guard, ends[0]) &&
            rect_contains(guard, ends[1])) {
            add_ribbon(&ribbon, ends, 2);
        }
    }
}
