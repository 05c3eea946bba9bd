#include "core/geometry/tilemap.h"

#include <assert.h>

// A long rectangle fits badly in the BVH's circles, so runs are cut into overlapping parts.
enum { LONGEST_RUN = 8 };

// Beyond the map everything is empty.
static char tile_at(const TileMap *map, int column, int row) {
    if (column < 0 || column >= map->columns || row < 0 || row >= map->rows) {
        return TILE_EMPTY;
    }
    return map->tiles[row * map->columns + column];
}

static Vec2 tile_corner(const TileMap *map, int column, int row) {
    return vec2_scale((Vec2){column - map->columns / 2.0, row - map->rows / 2.0}, map->tile_size);
}

static Rect tile_rect(const TileMap *map, int column, int row) {
    return (Rect){tile_corner(map, column, row), tile_corner(map, column + 1, row + 1)};
}

Vec2 tilemap_size(const TileMap *map) {
    return vec2_sub(tile_corner(map, map->columns, map->rows), tile_corner(map, 0, 0));
}

// Appends the run of solid tiles that starts at this tile and goes one way, if one does.
static void add_run(const TileMap *map, int column, int row, bool down, Pieces *pieces) {
    const int across = !down;
    if (tile_at(map, column - across, row - down) == TILE_SOLID) {
        return;
    }
    int length = 0;
    while (tile_at(map, column + length * across, row + length * down) == TILE_SOLID) {
        length++;
    }
    // A run of one tile is needed only where no other run covers it.
    const bool covered = down || tile_at(map, column, row - 1) == TILE_SOLID ||
                         tile_at(map, column, row + 1) == TILE_SOLID;
    for (int first = 0; first < length - (covered || first > 0); first += LONGEST_RUN - 1) {
        const int last = (first + LONGEST_RUN < length ? first + LONGEST_RUN : length) - 1;
        Vec2 corners[4];
        rect_corners(rect_union(tile_rect(map, column + first * across, row + first * down),
                                tile_rect(map, column + last * across, row + last * down)),
                     corners);
        pieces_add(pieces, corners, 4);
    }
}

void tilemap_decompose(const TileMap *map, Pieces *pieces) {
    assert(map->tile_size > 0 && map->columns > 0 && map->rows > 0);
    for (int row = 0; row < map->rows; row++) {
        for (int column = 0; column < map->columns; column++) {
            add_run(map, column, row, false, pieces);
            add_run(map, column, row, true, pieces);
        }
    }
}
