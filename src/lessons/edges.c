#include "lessons/edges.h"

Edges edges_trace(const Solid solids[2]) {
    carom_Test tests[EDGES + 2]; // with one for the bounding circles, and one for the answer
    carom_trace_separation(&solids[0].mover, &solids[1].mover, INFINITY, tests, COUNT_OF(tests));
    Edges edges = {.first_gap = EDGES};
    for (int i = 0; i < EDGES; i++) {
        const carom_Test *test = &tests[i + 1];
        edges.items[i] = *test;
        edges.gaps[i] = shadow_gap((Shadow){test->shadows[0][0], test->shadows[0][1]},
                                   (Shadow){test->shadows[1][0], test->shadows[1][1]});
        edges.first_gap = edges.gaps[i] > 0 && i < edges.first_gap ? i : edges.first_gap;
        edges.widest = test->gap > edges.items[edges.widest].gap ? i : edges.widest;
    }
    return edges;
}

void edges_draw(Figure *figure, const Solid solids[2], const Edges *edges, int shown) {
    if (shown < 0) {
        shadow_draw_caster(figure, &solids[0]);
        shadow_draw_caster(figure, &solids[1]);
    } else {
        const carom_Test *test = &edges->items[shown];
        shadow_draw_pair(figure, solids, test->axis);
        figure_line(figure, test->edge[0], test->edge[1], ink_bold(COLOR_WHITE));
    }
    for (int i = 0; i < EDGES; i++) {
        const carom_Test *test = &edges->items[i];
        figure_label(figure, vec2_lerp(test->edge[0], test->edge[1], 0.5), CENTRED,
                     i == shown ? COLOR_WHITE : solids[test->owner].color, "%d", i + 1);
    }
}

void edges_write_gaps(Figure *figure, const Edges *edges, int known, int marked) {
    Phrase names = {"edge"};
    Phrase gaps = {"gap "};
    for (int i = 0; i < EDGES; i++) {
        const int ink = edges->gaps[i] > 0 ? 'g' : i == marked ? 'w' : 'q';
        const int decimals = shadow_decimals(edges->gaps[i]);
        names = text_format("%s{%c:%5d}", names.text, edges->items[i].owner ? 's' : 'o', i + 1);
        gaps = i < known ? text_format("%s{%c:%5.*f}", gaps.text, ink, decimals, edges->gaps[i])
                         : text_format("%s{q:    ?}", gaps.text);
    }
    figure_formula(figure, "%s", names.text);
    figure_formula(figure, "%s", gaps.text);
}

int edges_last_tried(const Edges *edges) {
    return edges->first_gap < EDGES ? edges->first_gap : EDGES - 1;
}
