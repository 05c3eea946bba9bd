// The one texture that all triangles use: small pictures of coverage, packed on shelves.
#pragma once

#include "render/lookup.h"
#include "render/raster.h"

// A picture's place in the atlas, in texels.
typedef struct Tile {
    int left, top, width, height;
} Tile;

typedef struct Shelf {
    int top, height, used;
} Shelf;

// All bits zero is an atlas with no room.
typedef struct Atlas {
    uint8_t *coverage; // `size` rows of `size` bytes
    int size;
    // The rows that have changed, from the first up to but not including the end. Whoever keeps a
    // copy uploads these, and then sets both to 0.
    int dirty_first, dirty_end;
    bool overflowed; // a picture has been refused since it was last emptied
    ARRAY(Shelf) shelves;
    ARRAY(Tile) tiles;
    Lookup places;
} Atlas;

void atlas_empty(Atlas *atlas, int size);
void atlas_free(Atlas *atlas);

// Copies a picture in. Returns NULL if there is no room. A tile is good until the next is added.
const Tile *atlas_add(Atlas *atlas, uint64_t key, const Mask *mask);

static inline const Tile *atlas_find(const Atlas *atlas, uint64_t key) {
    const size_t place = lookup_find(&atlas->places, key);
    return place == LOOKUP_ABSENT ? NULL : &atlas->tiles.items[place];
}
