// Lesson 2: the distance between two circles against the sum of their radii.

#include "app/figure/lesson.h"

typedef struct Circles {
    Vec2 a, b;
    double r1, r2;
} Circles;

static const Circles apart = {{170, 250}, {430, 150}, 90, 60};

static void show_distance(Figure *figure, void *state) {
    Circles *c = state;
    figure_handle(figure, (Handle){"A", &c->a, COLOR_ORANGE, .reach = {c->r1, c->r1}});
    figure_slider(figure, (Slider){"r1", &c->r1, 20, 120, .color = COLOR_ORANGE});
    figure_circle(figure, c->a, c->r1, ink_body(COLOR_ORANGE));
    figure_dimension(figure, c->a, c->b, 0, COLOR_YELLOW, "d");
    figure_formula(figure, "{o:%.0f}", c->r1);
}

static const Page pages[] = {{"Distance", "Drag it.", .show = show_distance, PAGE_START(apart)}};

const Lesson circles_lesson = {"circles",
                               "Circles",
                               "One distance.",
                               LESSON_PAGES(pages),
                               .code_text = "Code.",
                               .code = {SOURCE("base/rect.h", "rect_overlaps")},
                               .scene = "fifty"};
