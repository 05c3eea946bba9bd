// Builds a mesh, mark by mark.

#include "render/mesher.h"

// Sides of the atlas, in texels.
enum { FIRST_ATLAS = 1024, ROOMY_ATLAS = 2048, LARGEST_ATLAS = 4096 };

void mesh_free(Mesh *mesh) {
    array_free(&mesh->vertices);
    array_free(&mesh->indices);
    array_free(&mesh->batches);
    array_free(&mesh->waiting_light);
    array_free(&mesh->scratch);
    atlas_free(&mesh->atlas);
}

static void add_glyph(Mesher *mesher, const PlacedGlyph *glyph, Tint tint) {
    Atlas *atlas = &mesher->mesh->atlas;
    const Rect box = rect_at(glyph->left, glyph->top, glyph->mask.width, glyph->mask.height);
    if (!rect_overlaps(box, mesher->clip)) {
        return;
    }
    const Tile *tile = atlas_find(atlas, glyph->key);
    tile = tile ? tile : atlas_add(atlas, glyph->key, &glyph->mask);
    if (tile) {
        const Stamp whole_atlas = {.per_pixel = 1 / (float)atlas->size};
        const Rect texels = rect_at(tile->left, tile->top, tile->width, tile->height);
        mesher_quad(mesher, vertex_of(box.min, tint, &whole_atlas, texels.min),
                    vertex_of(box.max, tint, &whole_atlas, texels.max));
    }
}

static Vec2 *points_for(Mesh *mesh, const DrawList *list, const Mark *mark,
                        const Viewport *viewport) {
    array_resize(&mesh->scratch, mark->count);
    viewport_to_pixels(viewport, list->points.items + mark->first, mark->count,
                       mesh->scratch.items);
    return mesh->scratch.items;
}

static void add_mark(Mesher *mesher, const DrawList *list, const Mark *mark,
                     const Viewport *viewport, Typesetter *typesetter) {
    const Vec2 at = viewport_to_pixel(viewport, mark->at);
    switch (mark->kind) {
    case MARK_LINES:
        mesher_path(mesher, points_for(mesher->mesh, list, mark, viewport), mark->count,
                    viewport_pen(viewport, mark->pen));
        break;
    case MARK_RING:
        mesher_ring(mesher, at, mark->radius * viewport->scale, viewport_pen(viewport, mark->pen));
        break;
    case MARK_POLYGON:
        mesher_polygon(mesher, points_for(mesher->mesh, list, mark, viewport), mark->count,
                       mark->pen.color);
        break;
    case MARK_DISC:
        mesher_disc(mesher, at, mark->radius * viewport->scale, mark->pen.color);
        break;
    case MARK_RECT:
        mesher_rect(mesher, (Rect){at, viewport_to_pixel(viewport, mark->far_corner)},
                    mark->pen.color);
        break;
    case MARK_DOTS:
        mesher_dots(mesher, list->dots.items + mark->first, mark->count, viewport);
        break;
    case MARK_TEXT:
        typeset_line(typesetter, draw_mark_text(list, mark), at,
                     viewport_style(viewport, mark->style), mesher->clip);
        ARRAY_EACH (const PlacedGlyph, glyph, &typesetter->line) {
            add_glyph(mesher, glyph, tint_of_paint(mark->style.color));
        }
        break;
    case MARK_CLIP:
        mesher_clip(mesher, viewport_clip(viewport, (Rect){mark->at, mark->far_corner}));
        break;
    }
}

// Returns whether the atlas had room for everything.
static bool try_to_build(Mesh *mesh, const DrawList *list, const Viewport *viewport,
                         Typesetter *typesetter) {
    mesh->vertices.count = mesh->indices.count = mesh->batches.count = 0;
    Mesher mesher = {.mesh = mesh,
                     .cells_per_pixel = {(double)MESHER_CELLS / viewport->width,
                                         (double)MESHER_CELLS / viewport->height},
                     .clip = viewport_clip(viewport, viewport->page),
                     .solid = stamp_for(&mesh->atlas, (Pen){.width = 5}, 0)};
    mesher_rect(&mesher, mesher.clip, list->background | COLOR_OPAQUE);
    ARRAY_EACH (const Mark, mark, &list->marks) {
        add_mark(&mesher, list, mark, viewport, typesetter);
    }
    if (list->negative) {
        mesher_invert(&mesher, rect_at(0, 0, viewport->width, viewport->height));
    }
    mesher_end_layer(&mesher);
    return !mesh->atlas.overflowed;
}

// A full atlas is emptied, and the frame built again with only its own pictures in it. The atlas
// doubles while it is small, or if that is not enough. What the largest cannot hold is left out.
void mesh_build(Mesh *mesh, const DrawList *list, const Viewport *viewport,
                Typesetter *typesetter) {
    Atlas *atlas = &mesh->atlas;
    if (!atlas->size) {
        atlas_empty(atlas, FIRST_ATLAS);
    }
    for (bool emptied = false; !try_to_build(mesh, list, viewport, typesetter); emptied = true) {
        if (emptied && atlas->size == LARGEST_ATLAS) {
            return;
        }
        atlas_empty(atlas, emptied || atlas->size < ROOMY_ATLAS ? 2 * atlas->size : atlas->size);
    }
}
