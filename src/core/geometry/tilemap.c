#include "shape/tilemap.h"

// A long rectangle fits badly in the hierarchy's circles, so runs are cut into overlapping parts.
enum { LONGEST_RUN = 8 };

char tilemap_tile(const TileMap *map, int column, int row) {
    if (column < 0 || column >= map->columns || row < 0 || row >= map->rows) {
        return TILE_EMPTY;
    }
    return map->tiles.items[row * map->columns + column];
}

static Vec2 tile_corner(const TileMap *map, int column, int row) {
    return vec2_scale((Vec2){column - map->columns / 2.0, row - map->rows / 2.0}, map->tile_size);
}

Rect tilemap_tile_rect(const TileMap *map, int column, int row) {
    return (Rect){tile_corner(map, column, row), tile_corner(map, column + 1, row + 1)};
}

Rect tilemap_rect(const TileMap *map) {
    return (Rect){tile_corner(map, 0, 0), tile_corner(map, map->columns, map->rows)};
}

// Appends the run of solid tiles that starts at this tile and goes one way, if one does.
static void add_run(const TileMap *map, int column, int row, bool down, RectList *rects) {
    const int across = !down;
    if (tilemap_tile(map, column - across, row - down) == TILE_SOLID) {
        return;
    }
    int length = 0;
    while (tilemap_tile(map, column + length * across, row + length * down) == TILE_SOLID) {
        length++;
    }
    // A run of one tile is needed only where no other run covers it.
    const bool covered = down || tilemap_tile(map, column, row - 1) == TILE_SOLID ||
                         tilemap_tile(map, column, row + 1) == TILE_SOLID;
    for (int first = 0; first < length - (covered || first > 0); first += LONGEST_RUN - 1) {
        const int last = (first + LONGEST_RUN < length ? first + LONGEST_RUN : length) - 1;
        array_push(rects,
                   rect_union(tilemap_tile_rect(map, column + first * across, row + first * down),
                              tilemap_tile_rect(map, column + last * across, row + last * down)));
    }
}

void tilemap_solid_rects(const TileMap *map, RectList *rects) {
    for (int row = 0; row < map->rows; row++) {
        for (int column = 0; column < map->columns; column++) {
            add_run(map, column, row, false, rects);
            add_run(map, column, row, true, rects);
        }
    }
}
