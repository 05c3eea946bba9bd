// Lesson 3: upright rectangles, and the four comparisons that decide whether they overlap.

#include "lessons/figure/lesson.h"

enum { TESTS = 4, RULER = 14 };

typedef struct Box {
    Vec2 centre, half;
} Box;

typedef struct Pair {
    Box a, b;
    int step;
} Pair;

static const Pair in_line = {{{110, 150}, {65, 24}}, {{320, 230}, {80, 24}}, 0};
static const Pair side_by_side = {{{170, 170}, {80, 55}}, {{420, 230}, {90, 70}}, 0};
static const Pair one_below = {{{230, 310}, {80, 45}}, {{300, 140}, {90, 60}}, 1};
static const Pair sunk = {{{230, 160}, {90, 70}}, {{370, 230}, {100, 80}}, 0};

static const Box pillars[] = {{{170, 220}, {60, 70}}, {{420, 260}, {60, 60}}};
static const Box plank = {{500, 360}, {80, 25}};

static Rect rect_of(Box box) {
    return (Rect){vec2_sub(box.centre, box.half), vec2_add(box.centre, box.half)};
}

// It holds if `low` is no more than `high`.
typedef struct Test {
    const char *words;
    double low, high;
} Test;

// In the order of rect_overlaps.
static Test test_of(Rect a, Rect b, int index) {
    const Test tests[TESTS] = {{"{o:A.left} ≤ {s:B.right}? ", a.min.x, b.max.x},
                               {"{s:B.left} ≤ {o:A.right}? ", b.min.x, a.max.x},
                               {"{o:A.top}  ≤ {s:B.bottom}?", a.min.y, b.max.y},
                               {"{s:B.top}  ≤ {o:A.bottom}?", b.min.y, a.max.y}};
    return tests[index];
}

static bool holds(Test test) {
    return test.low <= test.high;
}

// With the early exit.
static int tests_needed(Rect a, Rect b) {
    int made = 1;
    while (made < TESTS && holds(test_of(a, b, made - 1))) {
        made++;
    }
    return made;
}

static void write_test(Figure *figure, const Pair *pair, int index) {
    const Test test = test_of(rect_of(pair->a), rect_of(pair->b), index);
    figure_formula(figure, "%s {%c:%s %3.0f %s %3.0f}", test.words, holds(test) ? 'g' : 'v',
                   holds(test) ? "yes:" : " no:", test.low, holds(test) ? "≤" : ">", test.high);
}

// The two sides that it compares, drawn right across, and any gap between them.
static void draw_test(Figure *figure, const Pair *pair, int index) {
    const Test test = test_of(rect_of(pair->a), rect_of(pair->b), index);
    const Vec2 size = figure->size;
    const Rect band = index < 2 ? (Rect){{test.high, 0}, {test.low, size.y}}
                                : (Rect){{0, test.high}, {size.x, test.low}};
    const Vec2 along = index < 2 ? (Vec2){0, size.y} : (Vec2){size.x, 0};
    figure_line(figure, band.min, vec2_add(band.min, along),
                ink_dashed(index % 2 ? COLOR_ORANGE : COLOR_SKY));
    figure_line(figure, vec2_sub(band.max, along), band.max,
                ink_dashed(index % 2 ? COLOR_SKY : COLOR_ORANGE));
    if (!holds(test)) {
        figure_rect(figure, band, ink_fill(COLOR_VERMILION, 0.16));
        figure_label(figure, vec2_step(rect_centre(band), along, 0.42), CENTRED, COLOR_VERMILION,
                     "gap");
    }
}

static void move_box(Figure *figure, const char *name, Box *box, Color color, bool level) {
    Rect room = {vec2_add(box->half, (Vec2){2 * RULER, 2 * RULER}),
                 vec2_sub(figure->size, box->half)};
    if (level) {
        room.min.y = room.max.y = box->centre.y;
    }
    figure_handle(figure, (Handle){name, &box->centre, color, room, 1, box->half});
}

static void draw_box(Figure *figure, const char *name, Box box, Color color) {
    figure_rect(figure, rect_of(box), ink_body(color));
    figure_label(figure, vec2_step(rect_of(box).min, (Vec2){1, 1}, 20), CENTRED, color, "%s", name);
}

// Returns whether they overlap.
static bool show_pair(Figure *figure, Pair *pair, bool level) {
    move_box(figure, "A", &pair->a, COLOR_ORANGE, level);
    move_box(figure, "B", &pair->b, COLOR_SKY, level);
    draw_box(figure, "A", pair->a, COLOR_ORANGE);
    draw_box(figure, "B", pair->b, COLOR_SKY);
    const bool overlap = rect_overlaps(rect_of(pair->a), rect_of(pair->b));
    if (overlap) {
        figure_rect(figure, rect_intersection(rect_of(pair->a), rect_of(pair->b)),
                    (Ink){COLOR_GREEN, 1, 0.4, false});
    }
    return overlap;
}

// Along the top, and down the left.
static void draw_shadows(Figure *figure, const Pair *pair) {
    for (int i = 0; i < 2; i++) {
        const Rect rect = rect_of(i ? pair->b : pair->a);
        const Ink ink = ink_fill(i ? COLOR_SKY : COLOR_ORANGE, 1);
        const double from = i * RULER;
        figure_rect(figure, (Rect){{rect.min.x, from}, {rect.max.x, from + RULER / 2.0}}, ink);
        figure_rect(figure, (Rect){{from, rect.min.y}, {from + RULER / 2.0, rect.max.y}}, ink);
    }
}

static void show_one_axis(Figure *figure, void *state) {
    Pair *pair = state;
    show_pair(figure, pair, true);
    const Rect a = rect_of(pair->a);
    const Rect b = rect_of(pair->b);
    const Rect shared = {{real_max(a.min.x, b.min.x), a.max.y},
                         {real_min(a.max.x, b.max.x), b.min.y}};
    for (int i = 0; i < 2; i++) {
        draw_test(figure, pair, i);
        write_test(figure, pair, i);
    }
    if (shared.min.x <= shared.max.x) {
        figure_rect(figure, shared, ink_fill(COLOR_GREEN, 0.6));
    }
    figure_label(figure, a.min, ABOVE, COLOR_ORANGE, "left");
    figure_label(figure, (Vec2){a.max.x, a.min.y}, ABOVE, COLOR_ORANGE, "right");
    figure_label(figure, (Vec2){b.min.x, b.max.y}, BELOW, COLOR_SKY, "left");
    figure_label(figure, b.max, BELOW, COLOR_SKY, "right");
    figure_formula(figure, shared.min.x <= shared.max.x ? "Both hold: {g:they overlap in x}"
                                                        : "One fails: {v:there is a gap}");
}

static void show_four(Figure *figure, void *state) {
    Pair *pair = state;
    show_pair(figure, pair, false);
    draw_shadows(figure, pair);
    for (int i = 0; i < TESTS; i++) {
        write_test(figure, pair, i);
        if (!holds(test_of(rect_of(pair->a), rect_of(pair->b), i))) {
            draw_test(figure, pair, i);
        }
    }
}

static void show_early_exit(Figure *figure, void *state) {
    Pair *pair = state;
    show_pair(figure, pair, false);
    const int needed = tests_needed(rect_of(pair->a), rect_of(pair->b));
    figure_stepper(figure, &pair->step, needed, 1);
    for (int i = 0; i < TESTS; i++) {
        if (i < pair->step) {
            write_test(figure, pair, i);
        } else {
            figure_formula(figure, "%s {q:%-14s}", test_of(RECT_EMPTY, RECT_EMPTY, i).words,
                           pair->step == needed ? "never asked" : "not yet");
        }
    }
    if (pair->step) {
        draw_test(figure, pair, pair->step - 1);
    }
}

static carom_Mover mover_of(Box box) {
    const carom_ShapeDef def = {.kind = CAROM_BOX, .size = vec2_scale(box.half, 2)};
    carom_Mover mover = {.motion.position = box.centre};
    carom_shape_make(&def, &mover.shape, NULL, NULL);
    return mover;
}

static void show_way_out(Figure *figure, void *state) {
    Pair *pair = state;
    if (!show_pair(figure, pair, false)) {
        figure_formula(figure, "They are apart: nothing to undo");
        return;
    }
    const carom_Mover a = mover_of(pair->a);
    const carom_Mover b = mover_of(pair->b);
    const carom_Separation found = carom_mover_separation(&a, &b);
    carom_shape_release(a.shape);
    carom_shape_release(b.shape);
    const Vec2 push = vec2_scale(found.normal, found.gap);
    const Vec2 offset = vec2_sub(pair->b.centre, pair->a.centre);
    const Vec2 reach = vec2_add(pair->a.half, pair->b.half);
    figure_rect(figure, rect_shift(rect_of(pair->a), push), ink_dashed(COLOR_ORANGE));
    figure_arrow(figure, pair->a.centre, vec2_add(pair->a.centre, push), ink_bold(COLOR_YELLOW));
    figure_formula(figure, "depth in x = {g:%.0f}, in y = {g:%.0f}", reach.x - fabs(offset.x),
                   reach.y - fabs(offset.y));
    figure_formula(figure, "Push {o:A} by {y:%.0f} along %s", fabs(found.gap),
                   fabs(found.normal.x) > fabs(found.normal.y) ? "x" : "y");
}

static void show_challenge(Figure *figure, void *state) {
    Box *box = state;
    move_box(figure, "A", box, COLOR_ORANGE, false);
    draw_box(figure, "A", *box, COLOR_ORANGE);
    size_t slow = 0;
    for (size_t i = 0; i < COUNT_OF(pillars); i++) {
        const char *name = i ? "C" : "B";
        const int needed = tests_needed(rect_of(*box), rect_of(pillars[i]));
        const bool hit = rect_overlaps(rect_of(*box), rect_of(pillars[i]));
        const bool good = needed == TESTS && !hit;
        slow += good;
        draw_box(figure, name, pillars[i], good ? COLOR_GREEN : COLOR_SKY);
        figure_formula(figure, "{o:A} and {s:%s}: {%c:%s after %d of %d}", name, good ? 'g' : 'w',
                       hit ? "a hit " : "a miss", needed, TESTS);
    }
    figure_goal(figure, slow == COUNT_OF(pillars));
}

static const Page pages[] = {
    {"One axis first",
     "Forget about height. Two stretches of a line overlap when each one starts before the other "
     "ends, and that is two comparisons. Slide {o:A} right past {s:B}, and see each fail in turn.",
     .show = show_one_axis, PAGE_START(in_line)},
    {"Four comparisons",
     "An upright rectangle is a stretch of x and a stretch of y, which grows downwards. Two of "
     "them overlap only if they do on both axes. Drag {o:A} until all four answers are {g:yes}.",
     .show = show_four, PAGE_START(side_by_side)},
    {"The early exit",
     "One {v:gap} is proof enough, so the test stops at the first comparison that fails. Step "
     "through it, then drag {o:A} to the right of {s:B}. Most pairs in a game are far apart, and "
     "cost only one or two.",
     .show = show_early_exit, PAGE_START(one_below)},
    {"The shortest way out",
     "The same sides tell how {g:deep} an overlap is on each axis. The lesser depth is the "
     "{y:shortest push} that parts them. Drag {o:A} round the corner of {s:B}, and watch it flip.",
     .show = show_way_out, PAGE_START(sunk)},
    {"The slowest miss",
     "Make the test work as hard as it can for nothing. Place {o:A} so that it misses both {s:B} "
     "and {s:C}, yet needs all four comparisons for each.",
     "The last comparison fails only when A is above the other box. To get that far, A must "
     "overlap both of them in x.",
     show_challenge, PAGE_START(plank)},
};

const Lesson rectangles_lesson = {
    .name = "rectangles",
    .title = "Rectangles",
    .summary = "Four comparisons, and stopping at the first gap",
    LESSON_PAGES(pages),
    .code_text = "In C, {y:&&} stops at the first false, which is the early exit. Carom's busiest "
                 "loop makes all four anyway, since a processor loses more by guessing a branch "
                 "wrongly. The lab shows such a box round every body.",
    .code = {SOURCE("base/rect.h", "rect_overlaps"), SOURCE("core/broad/aabb.h", "aabb_overlap")},
    .scene = "sticks",
    .lab_text = "Each stick has an upright box round it, and two boxes are tested by the lesson's "
                "four comparisons. A line joins each pair that passes all four. Press {freeze} to "
                "freeze time, and find two boxes that overlap in x but not in y.",
    .overlays = 1U << OVERLAY_BOXES | 1U << OVERLAY_PAIRS,
};
