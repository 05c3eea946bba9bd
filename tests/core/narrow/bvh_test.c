// The descent of a bounding volume hierarchy may drop only what cannot be reached.

#include "core/narrow/bvh.h"
#include "support/rig.h"

typedef struct Wanted {
    const Convex *piece;
    bool visited;
} Wanted;

static void note(BvhWalk *walk, const PosedPiece *a, const PosedPiece *b) {
    Wanted *wanted = walk->context;
    wanted->visited |= a->piece == wanted->piece && b->piece->count == 1;
}

// The tiles are far from the centre and from each other, so they swing well inside their tangents.
TEST(a_piece_is_visited_if_its_arc_reaches_the_other_shape) {
    const Shape shape = test_shape((carom_ShapeDef){.kind = CAROM_TILES,
                                                    .columns = 21,
                                                    .rows = 1,
                                                    .tiles = "X....X.........X....X",
                                                    .tile_size = 10});
    const carom_Bvh bvh = carom_shape_bvh(shape);
    int leaves = 0;
    for (const BvhNode *node = bvh.items; node < bvh.items + bvh.count; node++) {
        for (int spin = -30; spin <= 30 && !node->first_child; spin += 60, leaves++) {
            const Mover turning = {shape, {.spin = spin}};
            const Mover speck = {shape_circle(0.01),
                                 {.position = vec2_rotate(node->centre, trig_heading(spin))}};
            Wanted wanted = {.piece = &node->piece};
            bvh_walk(&(BvhWalk){&turning, &speck, 1, 0, note, &wanted, NULL});
            assert_true(wanted.visited);
        }
    }
    assert_int_equal(leaves, 8);
    carom_shape_release(shape);
}

RUN_TESTS(CASE(a_piece_is_visited_if_its_arc_reaches_the_other_shape))
