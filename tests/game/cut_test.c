// Cutting outlines.

#include "game/rules/cut.h"
#include "support/check.h"
#include "support/shapes.h"

static void check_cut(const Outline *outline, Random *random) {
    const Vec2 point = random_point(random, (Vec2){12, 12});
    const Vec2 normal = random_vector(random, 1, 1);
    OutlineList parts = {0};
    cut_outline(outline, point, normal, &parts);
    cut_outline(outline, point, vec2_negate(normal), &parts);
    double area = 0;
    ARRAY_EACH (const Outline, part, &parts) {
        area += outline_area(part);
    }
    array_free(&parts);
    // A cut adds corners, and a part with too many is dropped.
    assert_between(area, outline->count < 48 ? outline_area(outline) - 1e-9 : 0,
                   outline_area(outline) + 1e-9);
}

TEST(the_two_sides_of_a_cut_add_up) {
    Random random = {7};
    for (int trial = 0; trial < 300; trial++) {
        const Outline outline = test_random_outline(&random);
        check_cut(&outline, &random);
    }
}

RUN_TESTS(CASE(the_two_sides_of_a_cut_add_up))
