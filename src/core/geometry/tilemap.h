// A map of square tiles, one character each, centred on the origin.
#pragma once

#include "base/array.h"
#include "base/rect.h"

enum { TILE_SOLID = 'X', TILE_EMPTY = '.', TILEMAP_MAX_SIDE = 512 };

typedef struct TileMap {
    double tile_size;
    int columns, rows;
    ARRAY(char) tiles; // row by row; any other character is a marker that blocks nothing
} TileMap;

typedef ARRAY(Rect) RectList;

// What occupies a tile. Beyond the map everything is empty.
char tilemap_tile(const TileMap *map, int column, int row);

Rect tilemap_tile_rect(const TileMap *map, int column, int row);
Rect tilemap_rect(const TileMap *map);

// Appends rectangles that cover the solid tiles: their runs along each row, and down each column.
// These overlap, so every seam between two tiles lies inside the flat face of some rectangle.
void tilemap_solid_rects(const TileMap *map, RectList *rects);
