#include "lessons/descent.h"

void descent_trace(DescentTrace *trace, const Mover *a, const Mover *b) {
    const size_t count = carom_trace_separation(a, b, 0, NULL, 0);
    array_reserve(trace, count);
    carom_trace_separation(a, b, 0, trace->items, count);
    trace->count = 0;
    for (size_t i = 0; i < count; i++) {
        if (trace->items[i].kind != CAROM_TEST_AXIS) {
            trace->items[trace->count++] = trace->items[i];
        }
    }
}

// Returns the number of pieces under the node.
static int measure(Descent *descent, int index, int level, int first_piece) {
    const int child = descent->bvh.items[index].first_child;
    int pieces = 1;
    if (child) {
        // The diagram keeps the pieces' order from top to bottom.
        const int upper =
            descent->bvh.items[child + 1].centre.y < descent->bvh.items[child].centre.y;
        pieces = measure(descent, child + upper, level + 1, first_piece);
        pieces += measure(descent, child + 1 - upper, level + 1, first_piece + pieces);
    }
    descent->nodes[index] = (DescentNode){FATE_WAITING, level, first_piece, pieces};
    descent->levels = level < descent->levels ? descent->levels : level + 1;
    return pieces;
}

void descent_begin(Descent *descent, const Mover *mover) {
    *descent = (Descent){.mover = *mover, .bvh = carom_shape_bvh(mover->shape)};
    measure(descent, 0, 0, 0);
}

static void skip_children(Descent *descent, int index) {
    const int child = descent->bvh.items[index].first_child;
    for (int i = child; child && i < child + 2; i++) {
        descent->nodes[i].fate = FATE_SKIPPED;
        skip_children(descent, i);
    }
}

void descent_play(Descent *descent, const DescentTrace *trace, size_t count) {
    for (const carom_Test *test = trace->items; test < trace->items + count; test++) {
        DescentNode *node = &descent->nodes[test->nodes[0]];
        if (test->kind == CAROM_TEST_PIECES) {
            node->fate = test->apart ? FATE_MISSED : FATE_HIT;
            descent->piece_tests++;
            descent->hits += !test->apart;
            continue;
        }
        node->fate = test->apart ? FATE_DISCARDED : FATE_OPENED;
        descent->circle_tests++;
        if (test->apart) {
            descent->discarded[node->level] += node->pieces;
            skip_children(descent, test->nodes[0]);
        }
    }
}

Color descent_color(Fate fate) {
    static const Color colors[] = {
        [FATE_WAITING] = COLOR_STAR, [FATE_OPENED] = COLOR_YELLOW, [FATE_DISCARDED] = COLOR_GREEN,
        [FATE_SKIPPED] = COLOR_RULE, [FATE_MISSED] = COLOR_PURPLE, [FATE_HIT] = COLOR_VERMILION};
    return colors[fate];
}

void descent_draw_pieces(Figure *figure, const Descent *descent) {
    for (size_t i = 0; i < descent->bvh.count; i++) {
        const Fate fate = descent->nodes[i].fate;
        const bool gone = fate == FATE_DISCARDED || fate == FATE_SKIPPED;
        const bool tested = fate >= FATE_MISSED;
        const Ink ink = gone     ? (Ink){COLOR_STAR, 0.4, 0.08, false}
                        : tested ? (Ink){descent_color(fate), 0.7, 0.7, false}
                                 : (Ink){COLOR_ORANGE, 0.7, 0.25, false};
        if (!descent->bvh.items[i].first_child) {
            solid_draw_piece(figure, &descent->mover, &descent->bvh.items[i].piece, ink);
        }
    }
}

void descent_draw_circle(Figure *figure, const Descent *descent, int node, Ink ink) {
    const carom_BvhNode *circle = &descent->bvh.items[node];
    figure_circle(figure, solid_point(&descent->mover, circle->centre), circle->radius, ink);
}

Vec2 descent_tree_point(const Descent *descent, Rect frame, int node) {
    const DescentNode *place = &descent->nodes[node];
    const Vec2 size = rect_size(frame);
    return (Vec2){frame.min.x + size.x * place->level / (descent->levels - 1),
                  frame.min.y + size.y * (place->first_piece + place->pieces / 2.0) /
                                    descent->nodes[0].pieces};
}

void descent_draw_tree(Figure *figure, const Descent *descent, Rect frame) {
    for (int i = 0; i < (int)descent->bvh.count; i++) {
        const Vec2 at = descent_tree_point(descent, frame, i);
        const int child = descent->bvh.items[i].first_child;
        for (int k = child; child && k < child + 2; k++) {
            const Fate fate = descent->nodes[k].fate;
            const bool reached = fate != FATE_WAITING && fate != FATE_SKIPPED;
            figure_line(figure, at, descent_tree_point(descent, frame, k),
                        reached ? ink_line(COLOR_QUIET)
                                : ink_thin(fate == FATE_SKIPPED ? COLOR_RULE : COLOR_STAR));
        }
        figure_circle(figure, at, 7, ink_fill(descent_color(descent->nodes[i].fate), 1));
    }
    for (int level = 0; level < descent->levels; level++) {
        const Vec2 top = {frame.min.x + rect_size(frame).x * level / (descent->levels - 1),
                          frame.min.y - 16};
        figure_label(figure, top, CENTRED, COLOR_QUIET, "%d", level);
    }
    figure_label(figure, (Vec2){frame.min.x - 16, frame.min.y - 16}, LEFT_OF, COLOR_QUIET, "level");
}
