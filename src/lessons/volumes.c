// Bounding volumes: circles, AABBs and OBBs, and their false positives.

#include "lessons/figure/lesson.h"
#include "lessons/volume.h"

static const Vec2 stick[] = {{-100, 2}, {-30, -14}, {25, -4}, {96, -16},
                             {100, -1}, {26, 14},   {-29, 5}, {-96, 17}};

enum { TWO_MARGIN = 126 }; // which keeps their dials in the figure

typedef struct Two {
    Solid solids[2];
    Volume volume;
} Two;

static void control_two(Figure *figure, Two *two) {
    for (int i = 0; i < 2; i++) {
        solid_control(figure, &two->solids[i],
                      rect_grow((Rect){{0, 0}, figure->size}, -TWO_MARGIN));
    }
}

static void draw_two(Figure *figure, const Two *two, Volume volume) {
    volume_draw_overlap(figure, volume, &two->solids[0].mover, &two->solids[1].mover,
                        ink_fill(COLOR_PURPLE, 0.4));
    for (int i = 0; i < 2; i++) {
        const Solid *solid = &two->solids[i];
        volume_draw(figure, volume, &solid->mover, (Ink){solid->color, 0.6, 0.06, false});
        solid_draw(figure, &solid->mover, (Ink){solid->color, 1, 0.6, false});
    }
}

// ---- One volume round two sticks

static const Two in_circles = {
    {SOLID_ORANGE(SOLID_FREE, stick, 160, 165, 300), SOLID_BLUE(SOLID_FREE, stick, 305, 185, 285)},
    VOLUME_CIRCLE};
static const Two in_aabbs = {
    {SOLID_ORANGE(SOLID_FREE, stick, 180, 155, 320), SOLID_BLUE(SOLID_FREE, stick, 280, 205, 310)},
    VOLUME_AABB};
static const Two in_obbs = {
    {SOLID_ORANGE(SOLID_FREE, stick, 180, 155, 320), SOLID_BLUE(SOLID_FREE, stick, 280, 205, 310)},
    VOLUME_OBB};

static void show_volume(Figure *figure, void *state) {
    static const char *const plurals[] = {"Circles", "Boxes", "Boxes"};
    Two *two = state;
    control_two(figure, two);
    draw_two(figure, two, two->volume);

    const Mover *a = &two->solids[0].mover;
    const Mover *b = &two->solids[1].mover;
    const Outline outline = solid_outline(a);
    figure_formula(figure, "{o:%s area} ≈ %.1f × {o:stick area}", volume_names[two->volume],
                   volume_area(two->volume, a) / outline_area(&outline));
    if (!volume_overlaps(two->volume, a, b)) {
        figure_formula(figure, "%s are apart, so the sticks are.", plurals[two->volume]);
        figure_formula(figure, "{g:The slow test is skipped.}");
    } else if (solid_touches(a, b)) {
        figure_formula(figure, "%s overlap, and the sticks touch.", plurals[two->volume]);
        figure_formula(figure, "{v:The slow test finds a hit.}");
    } else {
        figure_formula(figure, "%s overlap, but the sticks miss.", plurals[two->volume]);
        figure_formula(figure, "{p:False positive: a slow test wasted.}");
    }
}

// ---- A heap of sticks

enum { HEAP_COLUMNS = 5, HEAP_ROWS = 3, HEAP = HEAP_COLUMNS * HEAP_ROWS };

typedef struct Heap {
    Shape shape;
    double turn;
    int volume;
} Heap;

static const Heap heap_start = {.volume = VOLUME_CIRCLE};

static void lay_out_heap(Heap *heap, Mover sticks[HEAP]) {
    if (!heap->shape.compound) {
        Vec2 corners[COUNT_OF(stick)];
        for (size_t i = 0; i < COUNT_OF(stick); i++) {
            corners[i] = vec2_scale(stick[i], 0.62);
        }
        heap->shape = solid_make(corners, (int)COUNT_OF(stick)).shape;
    }
    for (int i = 0; i < HEAP; i++) {
        const int row = i / HEAP_COLUMNS;
        const Vec2 place = {90 + 96 * (i % HEAP_COLUMNS) + 36 * (row % 2), 105 + 95 * row};
        const double angle = 20 + 67 * i + (i % 2 ? heap->turn : -heap->turn);
        sticks[i] = (Mover){heap->shape, {.position = place, .angle = angle}};
    }
}

// Counts a pair that misses under each volume that overlaps, and marks it. True if it hits.
static bool judge_pair(Figure *figure, Volume shown, const Mover *a, const Mover *b,
                       int wasted[VOLUMES]) {
    const carom_Separation found = carom_mover_separation(a, b);
    if (found.gap <= 0) {
        figure_circle(figure, found.point, 14, ink_bold(COLOR_VERMILION));
        return true;
    }
    for (int volume = 0; volume < VOLUMES; volume++) {
        wasted[volume] += volume_overlaps((Volume)volume, a, b);
    }
    volume_draw_overlap(figure, shown, a, b, ink_fill(COLOR_PURPLE, 0.45));
    return false;
}

static void show_heap(Figure *figure, void *state) {
    Heap *heap = state;
    figure_choice(figure, "Volume", volume_names, &heap->volume);
    figure_slider(figure, (Slider){"Turn", &heap->turn, 0, 180, .unit = "°"});
    const Volume shown = (Volume)heap->volume;
    Mover sticks[HEAP];
    lay_out_heap(heap, sticks);
    for (int i = 0; i < HEAP; i++) {
        volume_draw(figure, shown, &sticks[i], ink_thin(COLOR_STAR));
        solid_draw(figure, &sticks[i], (Ink){COLOR_SKY, 0.7, 0.5, false});
    }
    int wasted[VOLUMES] = {0};
    int hits = 0;
    for (int a = 0; a < HEAP; a++) {
        for (int b = a + 1; b < HEAP; b++) {
            hits += judge_pair(figure, shown, &sticks[a], &sticks[b], wasted);
        }
    }
    figure_formula(figure, "%d pairs. {v:Real hits: %d.}", HEAP * (HEAP - 1) / 2, hits);
    figure_formula(figure, "{p:False positives} with each volume:");
    figure_formula(figure, "Circle {p:%d}   AABB {p:%d}   OBB {p:%d}", wasted[VOLUME_CIRCLE],
                   wasted[VOLUME_AABB], wasted[VOLUME_OBB]);
}

static void release_heap(void *state) {
    carom_shape_release(((Heap *)state)->shape);
}

// ---- A box against a circle

static const Solid ball_start = {"Circle", COLOR_SKY, SOLID_MOVES,
                                 .mover = {{60, NULL}, {.position = {490, 105}}}};

static void draw_ranges(Figure *figure, Rect box) {
    const Ink guide = ink_dashed(COLOR_STAR);
    for (int i = 0; i < 2; i++) {
        const Vec2 corner = i ? box.max : box.min;
        figure_line(figure, (Vec2){corner.x, 25}, (Vec2){corner.x, figure->size.y}, guide);
        figure_line(figure, (Vec2){0, corner.y}, (Vec2){figure->size.x, corner.y}, guide);
        figure_label(figure, (Vec2){corner.x, 25}, ABOVE, COLOR_ORANGE, "x = %.0f", corner.x);
        figure_label(figure, (Vec2){40, corner.y}, ABOVE, COLOR_ORANGE, "y = %.0f", corner.y);
    }
}

static void show_clamp(Figure *figure, void *state) {
    static const Rect box = {{180, 150}, {400, 290}};
    Solid *ball = state;
    solid_control(figure, ball, rect_grow((Rect){{0, 0}, figure->size}, -60));
    const Vec2 centre = ball->mover.motion.position;
    const Vec2 nearest = rect_clamp(box, centre);
    const double distance = vec2_distance(centre, nearest);
    const double radius = ball->mover.shape.radius;

    draw_ranges(figure, box);
    figure_rect(figure, box, ink_body(COLOR_ORANGE));
    solid_draw(figure, &ball->mover, ink_body(COLOR_SKY));
    figure_line(figure, centre, nearest, ink_bold(COLOR_YELLOW));
    figure_dot(figure, nearest, COLOR_YELLOW);
    figure_label(figure, nearest, distance > 0 ? vec2_unit(vec2_sub(nearest, centre)) : BELOW,
                 COLOR_YELLOW, "nearest");

    figure_formula(figure, "x: clamp {s:%3.0f} to {o:%.0f..%.0f} = {y:%.0f}", centre.x, box.min.x,
                   box.max.x, nearest.x);
    figure_formula(figure, "y: clamp {s:%3.0f} to {o:%.0f..%.0f} = {y:%.0f}", centre.y, box.min.y,
                   box.max.y, nearest.y);
    figure_formula(figure, "{y:distance %.*f} %s {s:radius %.0f}: %s",
                   figure_places(distance, radius), distance, distance > radius ? ">" : "≤", radius,
                   distance > radius ? "{g:apart}" : "{v:hit}");
}

// ---- The challenge

// Its tips are sharp, so that at 45 degrees the corners of its box lie on its circle.
static const Vec2 star[] = {{80, 0},  {16, 16},   {0, 80},  {-16, 16},
                            {-80, 0}, {-16, -16}, {0, -80}, {16, -16}};

static const Two stars = {
    {SOLID_ORANGE(SOLID_FREE, star, 140, 190, 45), SOLID_BLUE(SOLID_FREE, star, 340, 190, 45)},
    VOLUME_AABB};

static void show_challenge(Figure *figure, void *state) {
    Two *two = state;
    control_two(figure, two);
    const Mover *a = &two->solids[0].mover;
    const Mover *b = &two->solids[1].mover;
    const bool boxes = volume_overlaps(VOLUME_AABB, a, b);
    const bool circles = volume_overlaps(VOLUME_CIRCLE, a, b);
    for (int i = 0; i < 2; i++) {
        const Solid *solid = &two->solids[i];
        volume_draw(figure, VOLUME_CIRCLE, &solid->mover, ink_thin(solid->color));
    }
    draw_two(figure, two, VOLUME_AABB);
    figure_formula(figure, "AABBs:   %s", boxes ? "{g:overlap}" : "apart  ");
    figure_formula(figure, "Circles: %s", circles ? "overlap" : "{g:apart}  ");
    figure_goal(figure, boxes && !circles);
}

#define TWO(start) .size = {480, 380}, PAGE_START(start), .release = solid_release_pair

static const Page pages[] = {
    {.title = "A cheap stand-in",
     .text = "Testing two crooked sticks edge by edge is slow, so first wrap each in a simple "
             "shape, its bounding volume. If the circles miss, the sticks must miss too. Drag a "
             "stick: when the circles overlap but the sticks miss, that is a {p:false positive}.",
     .show = show_volume,
     TWO(in_circles)},
    {.title = "The upright box",
     .text = "An axis-aligned bounding box, or AABB, never tilts, so four comparisons test it. "
             "Turn a stick by the knob at its end. The box is snug when the stick lies level, and "
             "mostly empty when it leans.",
     .show = show_volume,
     TWO(in_aabbs)},
    {.title = "The box that turns",
     .text = "An oriented bounding box, or OBB, turns with its stick, so it is snug at every "
             "angle. The price is a slower test, with up to four separating axes. Can you still "
             "find a {p:false positive}?",
     .show = show_volume,
     TWO(in_obbs)},
    {.title = "Counting the waste",
     .text = "Each {p:shaded patch} is a false positive: two volumes overlap, and their sticks do "
             "not. Try all three volumes, and turn the sticks. None ever misses a {v:real hit} "
             "(ringed), so the choice changes only how long the answer takes.",
     .show = show_heap,
     PAGE_START(heap_start),
     .release = release_heap},
    {.title = "A box against a circle",
     .text = "Different volumes can be tested against each other. Take the {s:circle's} centre, "
             "and clamp its x and y: move each just enough to lie in the {o:box's} range. That is "
             "the box's {y:nearest point}, and they touch if it is within the radius.",
     .show = show_clamp,
     PAGE_START(ball_start)},
    {.title = "Fool the box",
     .text = "The box has beaten the circle so far, but no volume always wins. Move and turn the "
             "stars until their AABBs overlap while their circles do not.",
     .hint = "Turn each star until the corners of its box stick far out of its circle. Then bring "
             "corner to corner.",
     .show = show_challenge,
     TWO(stars)},
};

const Lesson volumes_lesson = {
    .name = "volumes",
    .title = "Bounding volumes",
    .summary = "Circles and boxes as cheap stand-ins, and their false positives",
    LESSON_PAGES(pages),
    .code_text = "An AABB is made afresh from every corner, while an OBB is only turned. In the "
                 "lab, the panel counts the false positives of each among thirty sticks.",
    .code = {SOURCE("core/geometry/shape.c", "mover_box"),
             SOURCE("core/geometry/shape.c", "mover_obb"), SOURCE("base/rect.h", "rect_clamp")},
    .scene = "sticks",
};
