#include "core/parallel/layout.h"

#include "base/stats.h"

enum {
    SAMPLES = 127,
    CACHED_BODIES = 6000, // with all that a tick needs for them, 1 or 2 MB
    HALOS_PER_CELL = 16,  // at least, or copies would be much of the work
    LEASHES_PER_HALO = 6,
    MOST_CELLS = 4096,
};

// About the span of the bodies, from a sample, and how far a typical one reaches from its centre in
// a tick.
static double sample(const World *world, double seconds, Rect *span) {
    double reaches[SAMPLES];
    *span = RECT_EMPTY;
    for (size_t i = 0; i < SAMPLES; i++) {
        const uint64_t slot = (uint64_t)(world_active(world) - 1) * i / (SAMPLES - 1);
        const Mover *mover = &world->bodies.items[slot].mover;
        reaches[i] = mover->shape.radius + vec2_length(mover->motion.velocity) * seconds;
        *span = rect_include(*span, mover->motion.position);
    }
    const Vec2 spare = vec2_scale(rect_size(*span), 1.0 / SAMPLES);
    *span = (Rect){vec2_sub(span->min, spare), vec2_add(span->max, spare)};
    return stats_of(reaches, SAMPLES).p50;
}

Layout layout_plan(const World *world, double seconds, uint64_t bodies, double halo_reaches) {
    Rect span;
    const double halo =
        halo_reaches * sample(world, seconds, &span) + 2 * layout_rounding(&world->arena);
    span = world->arena.edges == CAROM_WRAP ? arena_rect(&world->arena) : rect_grow(span, 1e-3);
    const Vec2 size = rect_size(span);
    const double wanted = (double)world_active(world) / (double)(bodies ? bodies : CACHED_BODIES);
    const double cells = real_clamp(wanted, 1, MOST_CELLS);
    const double side = real_max(sqrt(size.x * size.y / cells), bodies ? 0 : HALOS_PER_CELL * halo);
    const double rows = round(real_clamp(size.y / side, 1, cells));
    const double most_columns = bodies ? cells : size.x / (HALOS_PER_CELL * halo);
    const double columns = round(real_max(real_min(cells / rows, most_columns), 1));
    return (Layout){.arena = world->arena,
                    .origin = span.min,
                    .cell = {size.x / columns, size.y / rows},
                    .cells_per_px = {columns / size.x, rows / size.y},
                    .seconds = seconds,
                    .columns = (int)columns,
                    .rows = (int)rows,
                    .halo = halo,
                    .leash = halo / LEASHES_PER_HALO};
}

Rect layout_cell(const Layout *layout, size_t index) {
    const int column = (int)index % layout->columns;
    const int row = (int)index / layout->columns;
    Rect cell = rect_at(layout->origin.x + column * layout->cell.x,
                        layout->origin.y + row * layout->cell.y, layout->cell.x, layout->cell.y);
    if (layout->arena.edges == CAROM_WALLS) {
        cell.min.x = column == 0 ? -INFINITY : cell.min.x;
        cell.min.y = row == 0 ? -INFINITY : cell.min.y;
        cell.max.x = column == layout->columns - 1 ? INFINITY : cell.max.x;
        cell.max.y = row == layout->rows - 1 ? INFINITY : cell.max.y;
    }
    return cell;
}
