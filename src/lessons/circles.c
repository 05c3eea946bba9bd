// Lesson 2: the distance between two circles against the sum of their radii.

#include "lessons/figure/lesson.h"

enum { LEAST_RADIUS = 20, MOST_RADIUS = 100, SNUG = 5 };

typedef struct Circle {
    Vec2 centre;
    double radius;
} Circle;

typedef struct Pair {
    Circle a, b;
    double grown; // the percentage of B's radius that A has taken
} Pair;

static const Pair apart = {{{180, 200}, 90}, {{420, 100}, 60}, 0};
static const Pair askew = {{{160, 290}, 80}, {{400, 110}, 60}, 0};
static const Pair small = {{{70, 260}, 50}, {{190, 170}, 40}, 0};
static const Pair half_grown = {{{220, 220}, 80}, {{430, 140}, 60}, 50};

static const Circle posts[] = {{{180, 150}, 60}, {{420, 110}, 80}, {{366, 288}, 40}};
static const Circle loose = {{110, 320}, 35};

// By the engine. Less than 0 if they overlap.
static double gap_between(Circle a, Circle b) {
    const carom_Mover first = {{.radius = a.radius}, {.position = a.centre}};
    const carom_Mover second = {{.radius = b.radius}, {.position = b.centre}};
    return carom_mover_separation(&first, &second).gap;
}

static bool collide(const Pair *pair) {
    return gap_between(pair->a, pair->b) <= 0;
}

static void move_circle(Figure *figure, const char *name, Circle *circle, Color color, Rect room) {
    const Vec2 reach = {circle->radius, circle->radius};
    figure_handle(figure, (Handle){name, &circle->centre, color, room, 1, reach});
}

static void size_circle(Figure *figure, const char *name, Circle *circle, Color color) {
    figure_slider(figure,
                  (Slider){name, &circle->radius, LEAST_RADIUS, MOST_RADIUS, .color = color});
}

static void draw_circle(Figure *figure, Circle circle, Color color, bool hit) {
    figure_circle(figure, circle.centre, circle.radius, (Ink){color, 1, hit ? 0.4 : 0.14, false});
}

static void move_pair(Figure *figure, Pair *pair, Rect room) {
    move_circle(figure, "A", &pair->a, COLOR_ORANGE, room);
    move_circle(figure, "B", &pair->b, COLOR_SKY, room);
}

static void draw_pair(Figure *figure, const Pair *pair) {
    draw_circle(figure, pair->a, COLOR_ORANGE, collide(pair));
    draw_circle(figure, pair->b, COLOR_SKY, collide(pair));
    figure_line(figure, pair->a.centre, pair->b.centre, ink_line(COLOR_YELLOW));
}

static const char *sign_of(const Pair *pair) {
    return collide(pair) ? "≤" : ">";
}

static const char *verdict_of(const Pair *pair) {
    return collide(pair) ? "{v:they collide}" : "{g:they are apart}";
}

static void draw_bar(Figure *figure, Vec2 from, double length, Color color) {
    figure_rect(figure, rect_at(from.x, from.y, length, 12), ink_fill(color, 1));
}

static void draw_radius(Figure *figure, Circle circle, Vec2 way, Color color, const char *name) {
    const Vec2 rim = vec2_step(circle.centre, way, circle.radius);
    figure_line(figure, circle.centre, rim, ink_line(color));
    figure_label(figure, vec2_lerp(circle.centre, rim, 0.6), vec2_perp(way), color, "%s", name);
}

static void show_distance(Figure *figure, void *state) {
    Pair *pair = state;
    move_pair(figure, pair, rect_at(80, 40, 440, 200));
    size_circle(figure, "r1", &pair->a, COLOR_ORANGE);
    size_circle(figure, "r2", &pair->b, COLOR_SKY);
    const Circle a = pair->a;
    const Circle b = pair->b;
    const double d = vec2_distance(a.centre, b.centre);
    const Vec2 side = vec2_perp(vec2_unit(vec2_sub(b.centre, a.centre)));
    draw_pair(figure, pair);
    draw_radius(figure, a, side, COLOR_ORANGE, "r1");
    draw_radius(figure, b, vec2_negate(side), COLOR_SKY, "r2");
    figure_label(figure, vec2_lerp(a.centre, b.centre, 0.5), side, COLOR_YELLOW, "d");
    draw_bar(figure, (Vec2){110, 348}, d, COLOR_YELLOW);
    draw_bar(figure, (Vec2){110, 380}, a.radius, COLOR_ORANGE);
    draw_bar(figure, (Vec2){110 + a.radius, 380}, b.radius, COLOR_SKY);
    figure_label(figure, (Vec2){110, 354}, LEFT_OF, COLOR_YELLOW, "d");
    figure_label(figure, (Vec2){110, 386}, LEFT_OF, COLOR_TEXT, "{o:r1}+{s:r2}");
    figure_formula(figure, "{y:d} %s {o:r1} + {s:r2}", sign_of(pair));
    figure_formula(figure, "{y:%.*f} %s {o:%.0f} + {s:%.0f}, so %s",
                   figure_places(d, a.radius + b.radius), d, sign_of(pair), a.radius, b.radius,
                   verdict_of(pair));
}

static void show_triangle(Figure *figure, void *state) {
    Pair *pair = state;
    move_pair(figure, pair, rect_at(40, 40, 520, 320));
    const Vec2 a = pair->a.centre;
    const Vec2 b = pair->b.centre;
    const Vec2 corner = {b.x, a.y};
    const Vec2 legs = {fabs(b.x - a.x), fabs(b.y - a.y)};
    const Vec2 inwards = {a.x < b.x ? -1 : 1, b.y < a.y ? -1 : 1};
    const Vec2 mark = vec2_step(corner, inwards, real_min(14, real_min(legs.x, legs.y)));
    draw_pair(figure, pair);
    figure_path(figure, (Vec2[]){{mark.x, corner.y}, mark, {corner.x, mark.y}}, 3,
                ink_thin(COLOR_QUIET));
    figure_line(figure, a, corner, ink_line(COLOR_GREEN));
    figure_line(figure, corner, b, ink_line(COLOR_PURPLE));
    figure_label(figure, vec2_lerp(a, corner, 0.5), (Vec2){0, -inwards.y}, COLOR_GREEN, "dx = %.0f",
                 legs.x);
    figure_label(figure, vec2_lerp(corner, b, 0.5), (Vec2){-inwards.x, 0}, COLOR_PURPLE,
                 "dy = %.0f", legs.y);
    figure_label(figure, vec2_lerp(a, b, 0.5), inwards, COLOR_YELLOW, "d");
    figure_formula(figure, "{y:d}² = {g:%.0f}² + {p:%.0f}² = {y:%.0f}", legs.x, legs.y,
                   vec2_dot(legs, legs));
    const double d = figure_round(vec2_length(legs), 1);
    figure_formula(figure, "{y:d} = sqrt({y:%.0f}) %s {y:%.1f}", vec2_dot(legs, legs),
                   figure_equals(vec2_length(legs), d), d);
}

// The two squares share a corner, so that the larger shows round the smaller.
static void show_squares(Figure *figure, void *state) {
    Pair *pair = state;
    move_pair(figure, pair, rect_at(55, 90, 175, 210));
    const Vec2 offset = vec2_sub(pair->b.centre, pair->a.centre);
    const double d = vec2_length(offset);
    const double reach = pair->a.radius + pair->b.radius;
    const Vec2 corner = {315, 330};
    draw_pair(figure, pair);
    figure_rect(figure, rect_at(corner.x, corner.y - d, d, d), ink_body(COLOR_YELLOW));
    figure_rect(figure, rect_at(corner.x, corner.y - reach, reach, reach), ink_body(COLOR_PURPLE));
    draw_bar(figure, vec2_step(corner, BELOW, 6), pair->a.radius, COLOR_ORANGE);
    draw_bar(figure, vec2_add(corner, (Vec2){pair->a.radius, 6}), pair->b.radius, COLOR_SKY);
    figure_label(figure, (Vec2){corner.x + reach / 2, corner.y + 18}, BELOW, COLOR_PURPLE,
                 "({o:r1}+{s:r2})²");
    figure_label(figure, (Vec2){corner.x + d / 2, corner.y - d}, ABOVE, COLOR_YELLOW, "d²");
    figure_formula(figure, "{y:dx² + dy²} %s {p:(r1 + r2)²}", sign_of(pair));
    figure_formula(figure, "{y:%.0f} %s {p:%.0f}, so %s", vec2_dot(offset, offset), sign_of(pair),
                   reach * reach, verdict_of(pair));
}

static void show_growing(Figure *figure, void *state) {
    Pair *pair = state;
    move_pair(figure, pair, rect_at(40, 40, 520, 320));
    figure_slider(figure, (Slider){"Radius handed over", &pair->grown, 0, 100, 5, .unit = "%"});
    const double taken = pair->b.radius * pair->grown / 100;
    const Circle a = {pair->a.centre, pair->a.radius + taken};
    const Circle b = {pair->b.centre, pair->b.radius - taken};
    figure_circle(figure, a.centre, pair->a.radius, ink_dashed(COLOR_ORANGE));
    figure_circle(figure, b.centre, pair->b.radius, ink_dashed(COLOR_SKY));
    draw_circle(figure, a, COLOR_ORANGE, collide(pair));
    draw_circle(figure, b, COLOR_SKY, collide(pair));
    figure_dimension(figure, a.centre, b.centre, 0, COLOR_YELLOW, "d");
    figure_formula(figure, "{o:%.0f} + {s:%.0f} = %.0f, always", a.radius, b.radius,
                   a.radius + b.radius);
    const double d = vec2_distance(a.centre, b.centre);
    figure_formula(figure, "{y:%.*f} %s %.0f, so %s", figure_places(d, a.radius + b.radius), d,
                   sign_of(pair), a.radius + b.radius, verdict_of(pair));
}

static void show_challenge(Figure *figure, void *state) {
    Circle *ball = state;
    move_circle(figure, "Ball", ball, COLOR_ORANGE, rect_at(20, 20, 560, 360));
    size_circle(figure, "Radius", ball, COLOR_ORANGE);
    draw_circle(figure, *ball, COLOR_ORANGE, false);
    size_t touched = 0;
    for (size_t i = 0; i < COUNT_OF(posts); i++) {
        const Circle post = posts[i];
        const double gap = figure_round(gap_between(*ball, post), 1);
        const bool snug = fabs(gap) <= SNUG;
        touched += snug;
        draw_circle(figure, post, snug ? COLOR_GREEN : COLOR_SKY, snug);
        figure_line(figure, ball->centre, post.centre, ink_dashed(COLOR_YELLOW));
        figure_label(figure, post.centre, CENTRED, COLOR_TEXT, "%zu", i + 1);
        figure_formula(figure, "gap %zu = {y:%5.1f} - {o:%.0f} - {s:%.0f} = {%c:%6.1f}", i + 1,
                       vec2_distance(ball->centre, post.centre), ball->radius, post.radius,
                       snug ? 'g' : 'w', gap);
    }
    figure_goal(figure, touched == COUNT_OF(posts));
}

static const Page pages[] = {
    {"One distance",
     "A circle is every point within its radius of its centre. So two circles collide when the "
     "{y:distance} between their centres is no more than {o:one radius} plus {s:the other}. Drag "
     "them together, and watch the bars.",
     .show = show_distance, PAGE_START(apart)},
    {"Finding the distance",
     "A program knows only x and y. Subtract them to get {g:dx} and {p:dy}, the two short sides of "
     "a right triangle. Pythagoras gives the {y:long side}, at the cost of a square root.",
     .show = show_triangle, PAGE_START(askew)},
    {"Square both sides",
     "The longer line always makes the larger square. So compare {y:d²} with {p:(r1 + r2)²}: the "
     "answer is the same, and the square root is gone. The squares match just as the circles "
     "touch.",
     .show = show_squares, PAGE_START(small)},
    {"A point and a circle",
     "Only the sum of the radii matters. Hand all of {s:one radius} to {o:the other circle}, and "
     "the question becomes whether a point is inside it. That trick will later find the moment of "
     "a "
     "hit.",
     .show = show_growing, PAGE_START(half_grown)},
    {"Touch all three",
     "Move and resize the {o:ball} until it just touches all three {s:posts}. Each gap must be "
     "between -5 and 5.",
     "First move it until the three gaps are equal. Then add that much to its radius.",
     show_challenge, PAGE_START(loose)},
};

const Lesson circles_lesson = {
    .name = "circles",
    .title = "Circles",
    .summary = "One distance against two radii, with no square root",
    LESSON_PAGES(pages),
    .code_text =
        "A vector's dot product with itself is dx² + dy², and {y:reach} is r1 + r2. Find "
        "them compared, both squared, in the line that sets {y:close}. The lines before it "
        "allow for motion. The lab has fifty circles to watch.",
    .code = {SOURCE("base/vec2.h", "vec2_dot"), SOURCE("core/narrow/bvh.c", "come_close")},
    .scene = "fifty",
    .lab_text =
        "Every tick, each pair of circles that are close gets the lesson's test: the distance "
        "against r1 + r2. Press {freeze} to freeze time and {one-hit} to go to the next hit, where "
        "the two are equal. {pick-pair} picks two close circles and shows their test.",
    .overlays = 1U << OVERLAY_PAIRS | 1U << OVERLAY_IMPACTS,
};
