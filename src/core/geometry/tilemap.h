// A map of square tiles, one character each, centred on the origin.
#pragma once

#include "core/geometry/decompose.h"

enum { TILE_SOLID = 'X', TILE_EMPTY = '.', TILEMAP_MAX_SIDE = 512 };

typedef struct TileMap {
    double tile_size;
    int columns, rows;
    const char *tiles; // row by row; any other capital is a marker that blocks nothing
} TileMap;

static inline bool tilemap_is_tile(int character) {
    return character == TILE_EMPTY || (character >= 'A' && character <= 'Z');
}

Vec2 tilemap_size(const TileMap *map);

// Adds rectangles that cover the solid tiles: their runs along each row, and down each column.
// These overlap, so every seam between two tiles lies inside the flat face of some rectangle.
void tilemap_decompose(const TileMap *map, Pieces *pieces);
