#include "support/shapes.h"

#include "support/worlds.h"

// Random points, with crossed edges swapped until none is left. On a lattice many are collinear.
static bool try_outline(Outline *outline, Random *random) {
    const bool lattice = random_chance(random, 0.5);
    outline->count = 3 + (int)random_below(random, lattice ? 14 : 62);
    for (int i = 0; i < outline->count; i++) {
        const Vec2 point = random_point(random, (Vec2){12, 12});
        outline->points[i] = lattice ? (Vec2){floor(point.x), floor(point.y)} : point;
    }
    Vec2 *points = outline->points;
    for (int round = 0; round < 12 * outline->count; round++) {
        const int i = round % outline->count;
        for (int j = i + 2; j < outline->count - (i == 0); j++) {
            if (outline_segments_meet(points[i], points[i + 1], points[j],
                                      outline_at(outline, j + 1))) {
                for (int low = i + 1, high = j; low < high; low++, high--) {
                    const Vec2 kept = points[low];
                    points[low] = points[high];
                    points[high] = kept;
                }
            }
        }
    }
    return outline_prepare(outline, NULL);
}

Outline test_random_outline(Random *random) {
    Outline outline;
    while (!try_outline(&outline, random)) {
    }
    return outline;
}

Shape test_random_shape(TestShape kind, double radius, Random *random) {
    if (kind == TEST_CIRCLE) {
        return shape_circle(radius);
    }
    if (kind == TEST_ROCK) {
        const Outline rock = outline_rock(radius, random);
        return test_polygon(&rock);
    }
    const double diagonal =
        kind == TEST_STICK ? random_between(random, 2, 5) : random_between(random, 20, 45);
    const Vec2 size = vec2_scale(trig_heading(diagonal), 2 * radius);
    return test_shape((carom_ShapeDef){.kind = CAROM_BOX, .size = size});
}

Shape test_polygon(const Outline *outline) {
    return test_shape((carom_ShapeDef){
        .kind = CAROM_POLYGON, .points = outline->points, .point_count = outline->count});
}
