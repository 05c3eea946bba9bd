// Light and paint blend in different ways, and a draw call has only one. To change at every mark
// would cost two calls for each rock. So marks gather in a layer, whose paint is all drawn before
// its light. A new layer begins only when the clip changes, or paint must hide some of that light.
// Text and dots never begin one, since they are bright enough to show through it.

#include "render/mesher.h"

// After this many draw calls in one clip, a shape lets its neighbours' glow show through it.
enum { CROWDED_BATCHES = 128 };

static void add_batch(Mesher *mesher, Blend blend) {
    Mesh *mesh = mesher->mesh;
    const Vec2 size = rect_size(mesher->clip);
    if (mesh->indices.count > mesher->first_index && size.x > 0 && size.y > 0) {
        array_push(&mesh->batches,
                   (Batch){(int)mesher->clip.min.x, (int)mesher->clip.min.y, (int)size.x,
                           (int)size.y, (uint32_t)mesher->first_vertex,
                           (uint32_t)(mesh->vertices.count - mesher->first_vertex),
                           (uint32_t)mesher->first_index,
                           (uint32_t)(mesh->indices.count - mesher->first_index), blend});
    }
    mesher->first_index = mesh->indices.count;
}

void mesher_end_layer(Mesher *mesher) {
    Mesh *mesh = mesher->mesh;
    add_batch(mesher, BLEND_PAINT);
    array_append(&mesh->indices, mesh->waiting_light.items, mesh->waiting_light.count);
    add_batch(mesher, BLEND_LIGHT);
    mesh->waiting_light.count = 0;
    mesher->first_vertex = mesh->vertices.count;
    memset(mesher->lit, 0, sizeof mesher->lit);
}

void mesher_clip(Mesher *mesher, Rect clip) {
    if (!rect_encloses(clip, mesher->clip) || !rect_encloses(mesher->clip, clip)) {
        mesher_end_layer(mesher);
        mesher->clip = clip;
        mesher->batches_before_clip = mesher->mesh->batches.count;
    }
}

void mesher_invert(Mesher *mesher, Rect image) {
    mesher_end_layer(mesher);
    mesher->clip = image;
    mesher_rect(mesher, image, color_invert(COLOR_OPAQUE));
    add_batch(mesher, BLEND_INVERT);
}

// The cells of the grid that a box touches.
typedef struct Cells {
    unsigned top, bottom;
    uint64_t columns;
} Cells;

static unsigned cell_at(double pixel, double cells_per_pixel) {
    return (unsigned)real_clamp(pixel * cells_per_pixel, 0, MESHER_CELLS - 1);
}

static Cells cells_of(const Mesher *mesher, Rect box) {
    const Vec2 scale = mesher->cells_per_pixel;
    const uint64_t from_left = UINT64_MAX << cell_at(box.min.x, scale.x);
    const uint64_t to_right = UINT64_MAX >> (MESHER_CELLS - 1 - cell_at(box.max.x, scale.x));
    return (Cells){cell_at(box.min.y, scale.y), cell_at(box.max.y, scale.y), from_left & to_right};
}

void mesher_note_light(Mesher *mesher, Rect box) {
    const Cells cells = cells_of(mesher, box);
    for (unsigned row = cells.top; row <= cells.bottom; row++) {
        mesher->lit[row] |= cells.columns;
    }
}

void mesher_hide_light(Mesher *mesher, Rect box) {
    const Cells cells = cells_of(mesher, box);
    for (unsigned row = cells.top; row <= cells.bottom; row++) {
        if (mesher->lit[row] & cells.columns) {
            mesher_end_layer(mesher);
            return;
        }
    }
}

void mesher_hide_light_if_cheap(Mesher *mesher, Rect box, Color color) {
    const size_t batches = mesher->mesh->batches.count - mesher->batches_before_clip;
    if (color_opacity(color) >= 0.5F && batches < CROWDED_BATCHES) {
        mesher_hide_light(mesher, box);
    }
}
