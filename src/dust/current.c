#include "dust/current.h"

#include "base/trig.h"

enum { COLUMNS = 48, ROWS = 26 };
enum { LANE_DEGREES = 330 }; // of the lanes' cycle, for each unit of the stream function

static double stream(const Current *current, Vec2 point) {
    double sum = 0;
    for (int i = 0; i < CURRENT_WAVES; i++) {
        const Vec2 number = current->wavenumbers[i];
        sum += trig_heading(number.x * point.x + current->phases[i].x).y *
               trig_heading(number.y * point.y + current->phases[i].y).y / (1 + i);
    }
    return sum;
}

// Half waves fit between walls, so that nothing flows into them. A wrapped arena needs whole ones.
static void choose_waves(Current *current, const Arena *arena, Random *random) {
    const bool wraps = arena->edges == CAROM_WRAP;
    const double step = wraps ? 360 : 180;
    for (int i = 0; i < CURRENT_WAVES; i++) {
        const int across = (wraps ? 1 : 2) + i + (int)random_below(random, 2);
        const int down = 1 + (wraps ? i / 2 : i);
        current->wavenumbers[i] =
            (Vec2){step * across / arena->size.x, step * down / arena->size.y};
        current->phases[i] = wraps ? random_point(random, (Vec2){360, 360})
                                   : (Vec2){180.0 * random_below(random, 2), 0};
    }
}

void current_make(Current *current, const Arena *arena, const DustStyle *style, Random *random) {
    current->size = arena->size;
    choose_waves(current, arena, random);
    const Vec2 cell = {arena->size.x / COLUMNS, arena->size.y / ROWS};
    double speeds = 0;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            const Vec2 at = {(column + 0.5) * cell.x, (row + 0.5) * cell.y};
            const double here = stream(current, at);
            const Vec2 slope = {stream(current, (Vec2){at.x + 1, at.y}) - here,
                                stream(current, (Vec2){at.x, at.y + 1}) - here};
            array_push(&current->velocities, vec2_perp(slope));
            speeds += vec2_length(slope);
        }
    }
    ARRAY_EACH (Vec2, velocity, &current->velocities) {
        *velocity = vec2_step(style->drift, *velocity, style->swirl * COLUMNS * ROWS / speeds);
    }
}

void current_free(Current *current) {
    array_free(&current->velocities);
}

Vec2 current_velocity(const Current *current, Vec2 point) {
    const int column = (int)real_clamp(point.x / current->size.x * COLUMNS, 0, COLUMNS - 1);
    const int row = (int)real_clamp(point.y / current->size.y * ROWS, 0, ROWS - 1);
    return current->velocities.items[row * COLUMNS + column];
}

double current_density(const Current *current, Vec2 point) {
    const double wave = 0.5 - 0.5 * trig_heading(LANE_DEGREES * stream(current, point)).x;
    return wave * wave * wave;
}
