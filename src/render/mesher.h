// A mesh that is being built. Private to the mesh*.c files. Lengths here are in pixels.
#pragma once

#include "render/falloff.h"
#include "render/mesh.h"
#include "render/stamp.h"

// Shapes that stay this near the clip are left for the GPU to clip.
enum { MESHER_GUARD = 4096 };

// The diameters of dots that have a table of stamps go up to this.
enum { MESHER_WIDEST_DOT = 48 };

enum { MESHER_CELLS = 64 };

typedef struct Mesher {
    Mesh *mesh;
    Rect clip;
    size_t batches_before_clip;
    size_t first_vertex, first_index; // of the layer that is open
    uint64_t lit[MESHER_CELLS]; // a grid over the image, with a bit set where that layer has light
    Vec2 cells_per_pixel;
    Stamp solid; // covered at its centre, and fading to nothing over its last pixel
    Stamp dots[MESHER_WIDEST_DOT * STAMP_STEPS + 1]; // by diameter; each is fetched when needed
} Mesher;

// mesh_batch.c
void mesher_clip(Mesher *mesher, Rect clip);
void mesher_end_layer(Mesher *mesher);
void mesher_invert(Mesher *mesher, Rect image);
void mesher_note_light(Mesher *mesher, Rect box);
// Paint that follows this will cover whatever light is in the box.
void mesher_hide_light(Mesher *mesher, Rect box);
// The same for a disc or a polygon, unless it is faint or one of a crowd.
void mesher_hide_light_if_cheap(Mesher *mesher, Rect box, Color color);

// mesh_path.c
void mesher_path(Mesher *mesher, const Vec2 *points, size_t count, Pen pen);

// mesh_round.c. Dots are on the viewport's page.
void mesher_ring(Mesher *mesher, Vec2 centre, double radius, Pen pen);
void mesher_disc(Mesher *mesher, Vec2 centre, double radius, Color color);
void mesher_dots(Mesher *mesher, const Dot *dots, size_t count, const Viewport *viewport);

// mesh_fill.c. A polygon uses up its points.
void mesher_rect(Mesher *mesher, Rect rect, Color color);
void mesher_polygon(Mesher *mesher, Vec2 *points, size_t count, Color color);

static inline Tint tint_of_paint(Color color) {
    const uint32_t alpha = color >> 24U;
    const Color dimmed = color_blend(0, color, alpha + (alpha >> 7U));
    return (Tint){(uint8_t)(dimmed >> 16U), (uint8_t)(dimmed >> 8U), (uint8_t)dimmed,
                  (uint8_t)alpha};
}

// Light has no alpha, and that is how its triangles are told from those of paint.
static inline Tint tint_of_light(Pen pen) {
    Tint tint = tint_of_paint(color_fade(pen.color | COLOR_OPAQUE, falloff_opacity(pen)));
    tint.alpha = 0;
    return tint;
}

// A vertex that shows the point of a stamp that is `offset` from its centre.
static inline Vertex vertex_of(Vec2 at, Tint tint, const Stamp *stamp, Vec2 offset) {
    return (Vertex){(float)at.x, (float)at.y, tint, stamp->u + (float)offset.x * stamp->per_pixel,
                    stamp->v + (float)offset.y * stamp->per_pixel};
}

// Adds a triangle strip, in which each vertex makes a triangle with the two before it. The caller
// fills in the vertices. There must be at least three.
static inline Vertex *mesher_strip(Mesher *mesher, size_t count, Tint tint) {
    Mesh *mesh = mesher->mesh;
    Indices *indices = tint.alpha ? &mesh->indices : &mesh->waiting_light;
    array_reserve(&mesh->vertices, mesh->vertices.count + count);
    array_reserve(indices, indices->count + 3 * (count - 2));
    const uint32_t first = (uint32_t)(mesh->vertices.count - mesher->first_vertex);
    uint32_t *index = indices->items + indices->count;
    for (uint32_t i = 0; i < count - 2; i++) {
        *index++ = first + i;
        *index++ = first + i + 1;
        *index++ = first + i + 2;
    }
    indices->count += 3 * (count - 2);
    mesh->vertices.count += count;
    return mesh->vertices.items + mesh->vertices.count - count;
}

// An upright rectangle, from its top left and bottom right.
static inline void mesher_quad(Mesher *mesher, Vertex min, Vertex max) {
    Vertex *corners = mesher_strip(mesher, 4, min.tint);
    corners[0] = min;
    corners[1] = (Vertex){max.x, min.y, min.tint, max.u, min.v};
    corners[2] = (Vertex){min.x, max.y, min.tint, min.u, max.v};
    corners[3] = max;
}

static inline Rect box_around(const Vec2 *points, size_t count) {
    Rect box = RECT_EMPTY;
    for (size_t i = 0; i < count; i++) {
        box = rect_include(box, points[i]);
    }
    return box;
}
