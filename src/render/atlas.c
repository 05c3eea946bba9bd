#include "render/atlas.h"

enum {
    GAP = 1,        // so that filtering never reads a neighbour
    SHELF_STEP = 8, // pictures of nearly one height share a shelf
};

void atlas_free(Atlas *atlas) {
    free(atlas->coverage);
    array_free(&atlas->shelves);
    array_free(&atlas->tiles);
    lookup_free(&atlas->places);
    *atlas = (Atlas){0};
}

void atlas_empty(Atlas *atlas, int size) {
    atlas_free(atlas);
    atlas->coverage = memory_zeroed((size_t)size, (size_t)size);
    atlas->size = atlas->dirty_end = size;
}

static Shelf *shelf_for(Atlas *atlas, int width, int least_height) {
    const int height = (least_height + SHELF_STEP - 1) / SHELF_STEP * SHELF_STEP;
    int top = GAP;
    ARRAY_EACH (Shelf, shelf, &atlas->shelves) {
        const bool suits = shelf->height >= height && 2 * shelf->height <= 3 * height;
        if (suits && shelf->used + width <= atlas->size) {
            return shelf;
        }
        top += shelf->height;
    }
    if (top + height > atlas->size || GAP + width > atlas->size) {
        return NULL;
    }
    array_push(&atlas->shelves, (Shelf){top, height, GAP});
    return &atlas->shelves.items[atlas->shelves.count - 1];
}

static void mark_dirty(Atlas *atlas, int first, int end) {
    if (!atlas->dirty_end || first < atlas->dirty_first) {
        atlas->dirty_first = first;
    }
    if (end > atlas->dirty_end) {
        atlas->dirty_end = end;
    }
}

const Tile *atlas_add(Atlas *atlas, uint64_t key, const Mask *mask) {
    Shelf *shelf = shelf_for(atlas, mask->width + GAP, mask->height + GAP);
    if (!shelf) {
        atlas->overflowed = true;
        return NULL;
    }
    const Tile tile = {shelf->used, shelf->top, mask->width, mask->height};
    shelf->used += mask->width + GAP;
    for (int y = 0; y < tile.height; y++) {
        memcpy(atlas->coverage + (ptrdiff_t)(tile.top + y) * atlas->size + tile.left,
               mask->coverage + (ptrdiff_t)y * tile.width, (size_t)tile.width);
    }
    mark_dirty(atlas, tile.top, tile.top + tile.height);
    lookup_add(&atlas->places, key, atlas->tiles.count);
    array_push(&atlas->tiles, tile);
    return &atlas->tiles.items[atlas->tiles.count - 1];
}
