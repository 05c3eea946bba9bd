#include "game/modes/table/table_free_space.h"

#include "game/state/physics.h"
#include "system/world_arena.h"

enum { CELLS = 8000 }; // about 9 px a side on a built-in table

#define SQUEEZE 0.25 // px. A gap that is too narrow by less than this counts as open.

typedef struct Cell {
    int column, row;
} Cell;

FreeSpace free_space_make(const Game *game, double radius, carom_Filter filter) {
    const Vec2 size = arena_of(game->world).size;
    const int columns = (int)real_clamp(sqrt(CELLS * size.x / size.y), 1, CELLS);
    const int rows = CELLS / columns;
    return (FreeSpace){.game = game,
                       .radius = radius,
                       .filter = filter,
                       .columns = columns,
                       .rows = rows,
                       .cell = {size.x / columns, size.y / rows},
                       .reached = memory_zeroed(CELLS, sizeof(bool))};
}

void free_space_free(FreeSpace *space) {
    free(space->reached);
}

// How much too large the ball is to stand there.
static double excess_at(const FreeSpace *space, Vec2 point) {
    const Arena arena = arena_of(space->game->world);
    const carom_Probe probe = {.position = arena_wrap(&arena, point),
                               .filter = space->filter,
                               .skip_dynamic = true,
                               .find_sensors = true};
    carom_Hits hits;
    Error error;
    physics_insist(carom_overlap(space->game->world, &probe, space->radius, &hits, &error), &error);
    double clearance = space->radius;
    for (size_t i = 0; i < hits.count; i++) {
        const Entity *entity = game_entity(space->game, hits.items[i].id);
        if (!entity || entity->kind == KIND_POCKET) {
            clearance = real_clamp(hits.items[i].distance, 0, clearance);
        }
    }
    return space->radius - clearance;
}

bool free_space_fits(const FreeSpace *space, Vec2 point) {
    return excess_at(space, point) <= SQUEEZE;
}

// Whether the ball fits anywhere on a line that runs `half` each way from its middle. A step of one
// px gains at most one px of clearance, so a large excess rules out the whole line.
static bool fits_along(const FreeSpace *space, Vec2 middle, Vec2 half) {
    const double excess = excess_at(space, middle);
    if (excess <= SQUEEZE) {
        return true;
    }
    const Vec2 quarter = vec2_scale(half, 0.5);
    return excess <= vec2_length(half) + SQUEEZE / 2 &&
           (fits_along(space, vec2_add(middle, quarter), quarter) ||
            fits_along(space, vec2_sub(middle, quarter), quarter));
}

static Vec2 centre_of(const FreeSpace *space, Cell cell) {
    return (Vec2){(cell.column + 0.5) * space->cell.x, (cell.row + 0.5) * space->cell.y};
}

static bool *mark_of(const FreeSpace *space, Cell cell) {
    return &space->reached[cell.row * space->columns + cell.column];
}

void free_space_flood(FreeSpace *space, Vec2 from) {
    static const Cell steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const Arena arena = arena_of(space->game->world);
    const Vec2 start = arena_wrap(&arena, from);
    const Cell first = {(int)real_clamp(start.x / space->cell.x, 0, space->columns - 1),
                        (int)real_clamp(start.y / space->cell.y, 0, space->rows - 1)};
    if (*mark_of(space, first)) {
        return;
    }
    ARRAY(Cell) pending = {0};
    *mark_of(space, first) = true;
    array_push(&pending, first);
    while (pending.count) {
        const Cell cell = pending.items[--pending.count];
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            // Every edge is taken to wrap. Where it is a wall, the ball does not fit on it.
            const Cell next = {(cell.column + steps[i].column + space->columns) % space->columns,
                               (cell.row + steps[i].row + space->rows) % space->rows};
            const Vec2 out = {steps[i].column * space->cell.x / 2,
                              steps[i].row * space->cell.y / 2};
            const Vec2 along = {steps[i].row * space->cell.x / 2,
                                steps[i].column * space->cell.y / 2};
            if (!*mark_of(space, next) &&
                fits_along(space, vec2_add(centre_of(space, cell), out), along)) {
                *mark_of(space, next) = true;
                array_push(&pending, next);
            }
        }
    }
    array_free(&pending);
}

// From the point to the nearest edge of the cell, across and down.
static Vec2 gap_to(const FreeSpace *space, const Arena *arena, Vec2 point, Cell cell) {
    const Vec2 way = arena_between(arena, point, centre_of(space, cell));
    return (Vec2){real_max(fabs(way.x) - space->cell.x / 2, 0),
                  real_max(fabs(way.y) - space->cell.y / 2, 0)};
}

bool free_space_is_near(const FreeSpace *space, Vec2 point, double distance) {
    const Arena arena = arena_of(space->game->world);
    for (Cell cell = {0, 0}; cell.row < space->rows; cell.row++) {
        if (gap_to(space, &arena, point, (Cell){0, cell.row}).y > distance) {
            continue;
        }
        for (cell.column = 0; cell.column < space->columns; cell.column++) {
            if (*mark_of(space, cell) &&
                vec2_length(gap_to(space, &arena, point, cell)) <= distance) {
                return true;
            }
        }
    }
    return false;
}
