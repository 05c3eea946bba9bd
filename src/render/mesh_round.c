// Rings, discs and dots, in as much detail as their size needs: one triangle, one square, or a band
// of triangles around the part of the circle that can be seen.

#include "base/trig.h"
#include "render/mesher.h"

// Rings that reach no further than this are one stamp.
enum { LARGEST_STAMPED_RING = 20, FEWEST_SIDES = 12, MOST_SIDES = 1024 };

#define MOST_SAG 0.1 // between a side and its arc

// As when painted, a dot that is not a single pixel has at least one and a half pixels of ink.
#define LEAST_GLIDING_RADIUS 0.65

#define LARGEST_SPECK (STAMP_SMALL_REACH - 0.5) // its radius

// Beyond this, a double cannot place a circle's edge to within many pixels.
#define LARGEST_RADIUS 1e17

// The equilateral triangle around a small stamp.
static inline void set_speck(Vertex triangle[3], float x, float y, const Stamp *stamp, Tint tint) {
    const float down = stamp->reach;
    const float across = 1.7321F * down;
    const float du = across * stamp->per_pixel;
    const float dv = down * stamp->per_pixel;
    triangle[0] = (Vertex){x, y - 2 * down, tint, stamp->u, stamp->v - 2 * dv};
    triangle[1] = (Vertex){x + across, y + down, tint, stamp->u + du, stamp->v + dv};
    triangle[2] = (Vertex){x - across, y + down, tint, stamp->u - du, stamp->v + dv};
}

static void add_stamp(Mesher *mesher, Vec2 at, const Stamp *stamp, Tint tint) {
    if (stamp->reach <= STAMP_SMALL_REACH) {
        set_speck(mesher_strip(mesher, 3, tint), (float)at.x, (float)at.y, stamp, tint);
    } else {
        const Rect square = rect_around((Vec2){0, 0}, stamp->reach);
        mesher_quad(mesher, vertex_of(vec2_add(at, square.min), tint, stamp, square.min),
                    vertex_of(vec2_add(at, square.max), tint, stamp, square.max));
    }
}

// The part of a circle that may be in sight, found from the circle that encloses the clip.
typedef struct Arc {
    Vec2 centre;
    double nearest, furthest; // of the clip, from the centre
    Vec2 start;               // a direction
    Vec2 step;                // the cosine and sine of one side's angle
    size_t sides;
} Arc;

static Arc arc_in_sight(const Mesher *mesher, Vec2 centre, double radius) {
    const Vec2 towards = vec2_sub(rect_centre(mesher->clip), centre);
    const double distance = vec2_length(towards);
    const double sight = vec2_length(rect_size(mesher->clip)) / 2 + 1;
    const bool whole = distance <= sight || radius <= sight;
    const double half = whole ? TRIG_PI : asin(sight / distance);
    const double sides =
        ceil(real_clamp(half * sqrt(radius / (2 * MOST_SAG)), FEWEST_SIDES, MOST_SIDES));
    const Vec2 start =
        whole ? (Vec2){1, 0} : vec2_rotate(vec2_unit(towards), (Vec2){cos(half), -sin(half)});
    return (Arc){centre,
                 whole ? 0 : distance - sight,
                 distance + sight,
                 start,
                 {cos(2 * half / sides), sin(2 * half / sides)},
                 (size_t)sides};
}

// Between two radii, showing the stamp's middle row from one offset to another.
static void add_band(Mesher *mesher, const Arc *arc, const double radii[2], const double offsets[2],
                     const Stamp *stamp, Tint tint) {
    Vertex *vertex = mesher_strip(mesher, 2 * (arc->sides + 1), tint);
    Vec2 way = arc->start;
    for (size_t i = 0; i <= arc->sides; i++, way = vec2_rotate(way, arc->step)) {
        for (int rim = 0; rim < 2; rim++) {
            *vertex++ = vertex_of(vec2_step(arc->centre, way, radii[rim]), tint, stamp,
                                  (Vec2){offsets[rim], 0});
        }
    }
}

static bool is_in_sight(const Mesher *mesher, Vec2 centre, double reach) {
    const Vec2 gap = vec2_sub(centre, rect_clamp(mesher->clip, centre));
    return reach < LARGEST_RADIUS && vec2_dot(gap, gap) < reach * reach;
}

void mesher_ring(Mesher *mesher, Vec2 centre, double radius, Pen pen) {
    const double reach = radius + falloff_of(pen).reach;
    if (!is_in_sight(mesher, centre, reach)) {
        return;
    }
    mesher_note_light(mesher, rect_around(centre, reach));
    if (reach <= LARGEST_STAMPED_RING) {
        const Stamp stamp = stamp_for(&mesher->mesh->atlas, pen, radius);
        add_stamp(mesher, centre, &stamp, tint_of_light(pen));
        return;
    }
    const Stamp stamp = stamp_for(&mesher->mesh->atlas, pen, 0);
    const Arc arc = arc_in_sight(mesher, centre, radius);
    const double inwards = real_min(stamp.reach, radius);
    if (radius - inwards < arc.furthest) {
        add_band(mesher, &arc, (double[]){radius - inwards, radius + stamp.reach},
                 (double[]){-inwards, stamp.reach}, &stamp, tint_of_light(pen));
    }
}

static void add_large_disc(Mesher *mesher, Vec2 centre, double radius, Color color) {
    const Arc arc = arc_in_sight(mesher, centre, radius);
    const Stamp *solid = &mesher->solid;
    if (radius > arc.furthest) {
        mesher_rect(mesher, mesher->clip, color);
        return;
    }
    add_band(mesher, &arc, (double[]){arc.nearest, radius - 0.5}, (double[]){0, 0}, solid,
             tint_of_paint(color));
    add_band(mesher, &arc, (double[]){radius - 0.5, radius + 0.5},
             (double[]){solid->reach - 1, solid->reach}, solid, tint_of_paint(color));
}

static inline const Stamp *dot_stamp(Mesher *mesher, double radius) {
    Stamp *stamp = &mesher->dots[(int)(2 * radius * STAMP_STEPS + 0.5)];
    if (stamp->reach == 0) {
        *stamp = stamp_for(&mesher->mesh->atlas, (Pen){.width = 2 * radius}, 0);
    }
    return stamp;
}

static void add_disc(Mesher *mesher, Vec2 centre, double radius, Color color) {
    if (!(radius >= 0) || !is_in_sight(mesher, centre, radius + 1)) {
        return;
    }
    if (2 * radius <= MESHER_WIDEST_DOT) {
        add_stamp(mesher, centre, dot_stamp(mesher, radius), tint_of_paint(color));
    } else {
        add_large_disc(mesher, centre, radius, color);
    }
}

void mesher_disc(Mesher *mesher, Vec2 centre, double radius, Color color) {
    mesher_hide_light_if_cheap(mesher, rect_around(centre, radius), color);
    add_disc(mesher, centre, radius, color);
}

// Adds dots for as long as each is one triangle, and returns the first that is not. This is nearly
// all the work of a swarm, so room is made for them all at once.
static const Dot *add_specks(Mesher *mesher, const Dot *dot, const Dot *end, Viewport viewport) {
    Mesh *mesh = mesher->mesh;
    array_reserve(&mesh->vertices, mesh->vertices.count + 3 * (size_t)(end - dot));
    array_reserve(&mesh->indices, mesh->indices.count + 3 * (size_t)(end - dot));
    const Rect in_sight = rect_grow(mesher->clip, STAMP_SMALL_REACH);
    Vertex *vertices = mesh->vertices.items + mesh->vertices.count;
    size_t added = 0;
    for (; dot < end && dot->radius * viewport.scale <= LARGEST_SPECK; dot++) {
        Vec2 centre = viewport_to_pixel(&viewport, (Vec2){dot->x, dot->y});
        if (!rect_contains(in_sight, centre)) {
            continue;
        }
        double radius = real_max(dot->radius * viewport.scale, LEAST_GLIDING_RADIUS);
        if (radius <= RASTER_LARGEST_PIXEL && dot->color >= COLOR_OPAQUE) {
            centre = (Vec2){(int)centre.x + 0.5, (int)centre.y + 0.5};
            radius = 0;
        }
        set_speck(vertices + added, (float)centre.x, (float)centre.y, dot_stamp(mesher, radius),
                  tint_of_paint(dot->color));
        added += 3;
    }
    const size_t first = mesh->vertices.count - mesher->first_vertex;
    uint32_t *indices = mesh->indices.items + mesh->indices.count;
    for (size_t i = 0; i < added; i++) {
        indices[i] = (uint32_t)(first + i);
    }
    mesh->vertices.count += added;
    mesh->indices.count += added;
    return dot;
}

void mesher_dots(Mesher *mesher, const Dot *dots, size_t count, const Viewport *viewport) {
    for (const Dot *dot = dots; dot < dots + count;) {
        const double radius = dot->radius * viewport->scale;
        if (radius <= LARGEST_SPECK) {
            dot = add_specks(mesher, dot, dots + count, *viewport);
        } else {
            add_disc(mesher, viewport_to_pixel(viewport, (Vec2){dot->x, dot->y}), radius,
                     dot->color);
            dot++;
        }
    }
}
