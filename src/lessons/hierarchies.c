// Hierarchies: a tree of circles over a shape's convex pieces, and the descent through it.

#include "lessons/descent.h"
#include "lessons/figure/lesson.h"

enum { WIDTH = 660, HEIGHT = 440, FEWEST_PIECES = 8, BALL_RADIUS = 24 };

#define TREE ((Rect){{470, 40}, {640, 425}})

typedef struct Stage {
    Vec2 ball;
    Mover crescent;
    int pieces;    // that the crescent was made with
    int doublings; // of the fewest pieces
    double level;
    int step;
    DescentTrace trace;
    Descent descent;
} Stage;

static void release(void *state) {
    Stage *stage = state;
    carom_shape_release(stage->crescent.shape);
    array_free(&stage->trace);
}

// Every corner on its inner side is a dent, so each length of it is a piece.
static Mover make_crescent(int pieces) {
    const Vec2 centre = {385, 230};
    Vec2 corners[OUTLINE_MAX_POINTS];
    for (int i = 0; i <= pieces; i++) {
        const double along = 2.0 * i / pieces - 1;
        const Vec2 way = trig_heading(180 + 52 * along);
        corners[i] = vec2_step(centre, way, 254 - 22 * along * along);
        corners[2 * pieces + 1 - i] = vec2_step(centre, way, 214);
    }
    return solid_make(corners, 2 * pieces + 2);
}

static void prepare_crescent(Stage *stage) {
    const int pieces = FEWEST_PIECES << stage->doublings;
    if (stage->pieces != pieces) {
        carom_shape_release(stage->crescent.shape);
        stage->crescent = make_crescent(pieces);
        stage->pieces = pieces;
    }
    descent_begin(&stage->descent, &stage->crescent);
}

// Lets the reader move the ball, and has the engine test it against the crescent. A move goes to
// the end of the descent, so that its outcome follows the pointer.
static Mover control_ball(Figure *figure, Stage *stage) {
    prepare_crescent(stage);
    const bool moved = figure_handle(figure, (Handle){"Ball",
                                                      &stage->ball,
                                                      COLOR_SKY,
                                                      {{25, 25}, {415, HEIGHT - 25}},
                                                      .reach = {BALL_RADIUS, BALL_RADIUS}});
    const Mover ball = {shape_circle(BALL_RADIUS), {.position = stage->ball}};
    descent_trace(&stage->trace, &stage->crescent, &ball);
    stage->step = moved ? (int)stage->trace.count : stage->step;
    return ball;
}

static void draw_descent(Figure *figure, const Stage *stage, const Mover *ball) {
    descent_draw_pieces(figure, &stage->descent);
    solid_draw(figure, ball, (Ink){COLOR_SKY, 1, 0.5, false});
}

static const char *verdict(const Descent *descent) {
    return descent->hits ? "{v:They touch.}" : "They are apart.";
}

// ---- Without a tree

static const Stage facing = {.ball = {330, 190}, .doublings = 1};

static void show_pieces(Figure *figure, void *state) {
    Stage *stage = state;
    const Mover ball = control_ball(figure, stage);
    const carom_Bvh bvh = stage->descent.bvh;
    Vec2 middles[OUTLINE_MAX_POINTS];
    int pieces = 0;
    int hits = 0;
    for (size_t i = 0; i < bvh.count; i++) {
        if (!bvh.items[i].first_child) {
            const Mover piece = solid_of_piece(&stage->crescent, &bvh.items[i].piece);
            const bool hit = solid_touches(&piece, &ball);
            stage->descent.nodes[i].fate = hit ? FATE_HIT : FATE_WAITING;
            hits += hit;
            middles[pieces++] = piece.motion.position;
            carom_shape_release(piece.shape);
        }
    }
    draw_descent(figure, stage, &ball);
    for (int i = 0; i < pieces; i++) {
        const Vec2 rim = vec2_limit(vec2_sub(middles[i], stage->ball), BALL_RADIUS);
        figure_line(figure, vec2_add(stage->ball, rim), middles[i], ink_thin(COLOR_STAR));
    }
    figure_formula(figure, "{o:%d pieces} = %d slow tests", pieces, pieces);
    figure_formula(figure, "{v:Hits: %d.} Misses: %d.", hits, pieces - hits);
}

// ---- The tree

static const Stage halved = {.level = 1, .doublings = 1};

// Neighbouring groups of `each` pieces get different colours.
static Color group_color(const DescentNode *node, int each) {
    static const Color colors[] = {COLOR_SKY, COLOR_ORANGE, COLOR_GREEN, COLOR_PURPLE};
    return colors[(size_t)(node->first_piece / each) % COUNT_OF(colors)];
}

static void show_levels(Figure *figure, void *state) {
    Stage *stage = state;
    prepare_crescent(stage);
    const Descent *descent = &stage->descent;
    figure_slider(figure, (Slider){"Level", &stage->level, 0, descent->levels - 1, .step = 1});
    const int circles = 1 << (int)stage->level;
    const int each = descent->nodes[0].pieces / circles;
    for (size_t i = 0; i < descent->bvh.count; i++) {
        if (!descent->bvh.items[i].first_child) {
            solid_draw_piece(figure, &stage->crescent, &descent->bvh.items[i].piece,
                             (Ink){group_color(&descent->nodes[i], each), 0.5, 0.4, false});
        }
    }
    descent_draw_tree(figure, descent, TREE);
    for (int i = 0; i < (int)descent->bvh.count; i++) {
        const int below = descent->nodes[i].level - (int)stage->level;
        const Color color = group_color(&descent->nodes[i], each);
        if (below >= 0) {
            figure_circle(figure, descent_tree_point(descent, TREE, i), below ? 7 : 11,
                          ink_fill(color, 1));
        }
        if (below == 0) {
            descent_draw_circle(figure, descent, i, ink_line(color));
        }
    }
    figure_formula(figure, "%d circle%s × %d piece%s = %d pieces", circles, circles == 1 ? "" : "s",
                   each, each == 1 ? "" : "s", circles * each);
}

// ---- The descent

static const Stage beside = {.ball = {203, 168}, .doublings = 1, .step = 1};

static void write_counts(Figure *figure, const Descent *descent) {
    figure_formula(figure, "Circle tests: %d. Slow tests: %d of %d.", descent->circle_tests,
                   descent->piece_tests, descent->nodes[0].pieces);
}

static void explain_circles(Figure *figure, const Descent *descent, const carom_Test *test) {
    const int pieces = descent->nodes[test->nodes[0]].pieces;
    const Color color = descent_color(descent->nodes[test->nodes[0]].fate);
    descent_draw_circle(figure, descent, test->nodes[0], (Ink){color, 1.4, 0.08, false});
    figure_line(figure, test->centres[0], test->centres[1], ink_dashed(COLOR_TEXT));
    figure_dot(figure, test->centres[0], color);
    const double distance = vec2_distance(test->centres[0], test->centres[1]);
    const int places = figure_places(distance, test->radii[0] + test->radii[1]);
    figure_formula(figure, "distance %.*f %s radii {%c:%.*f} + {s:%.0f}", places, distance,
                   test->apart ? ">" : "≤", test->apart ? 'g' : 'y', places, test->radii[0],
                   test->radii[1]);
    if (test->apart) {
        figure_formula(figure, "{g:Missed: throw away %d piece%s.}", pieces,
                       pieces == 1 ? "" : "s");
    } else {
        figure_formula(figure, "{y:Touched: %s.}",
                       pieces == 1 ? "test its piece" : "try its two halves");
    }
}

static void explain(Figure *figure, const Descent *descent, const carom_Test *test) {
    const int node = test->nodes[0];
    figure_circle(figure, descent_tree_point(descent, TREE, node), 12,
                  ink_line(descent_color(descent->nodes[node].fate)));
    if (test->kind == CAROM_TEST_NODES) {
        explain_circles(figure, descent, test);
    } else {
        figure_formula(figure, "Slow test of one piece: gap %.1f", test->gap);
        figure_formula(figure, "%s",
                       test->apart ? "{p:The ball misses it.}" : "{v:The ball hits it.}");
    }
}

static void show_descent(Figure *figure, void *state) {
    Stage *stage = state;
    const Mover ball = control_ball(figure, stage);
    Descent *descent = &stage->descent;
    figure_stepper(figure, &stage->step, (int)stage->trace.count, 1);
    descent_play(descent, &stage->trace, (size_t)stage->step);
    draw_descent(figure, stage, &ball);
    descent_draw_tree(figure, descent, TREE);
    if (stage->step > 0) {
        explain(figure, descent, &stage->trace.items[stage->step - 1]);
    } else {
        figure_formula(figure, "Does the ball touch the crescent?");
        figure_formula(figure, "{o:Any piece might be hit.}");
    }
    write_counts(figure, descent);
}

// Plays the whole descent, and draws the circles at which it ended.
static void draw_outcome(Figure *figure, Stage *stage) {
    const Mover ball = control_ball(figure, stage);
    Descent *descent = &stage->descent;
    descent_play(descent, &stage->trace, stage->trace.count);
    for (int i = 0; i < (int)descent->bvh.count; i++) {
        const Fate fate = descent->nodes[i].fate;
        if (fate == FATE_DISCARDED || fate >= FATE_MISSED) {
            descent_draw_circle(figure, descent, i, (Ink){descent_color(fate), 0.6, 0.04, false});
        }
    }
    draw_descent(figure, stage, &ball);
}

// A bar for each level, under its sum. In a small figure there is no room for those, and each bar
// has only its answer beside it. Returns how many pieces are left after the last.
static int draw_bars(Figure *figure, const Descent *descent) {
    enum { LEFT = 480, TOP = 50, LONGEST = 170, THICK = 12 };
    const double line = figure_line_height(figure);
    const double pitch = real_min((double)(HEIGHT - TOP) / descent->levels, 2 * line + THICK);
    const bool sums = pitch >= line + THICK + 4;
    const double scale = (double)LONGEST / descent->nodes[0].pieces;
    const double heading = TOP - line / 2;
    int left = descent->nodes[0].pieces;
    const double margin = LEFT - 1.7 * line; // for a level's number
    figure_label(figure, (Vec2){margin, heading}, RIGHT_OF, COLOR_QUIET,
                 sums ? "level: pieces" : "pieces left");
    for (int level = 0; level < descent->levels; level++) {
        const int gone = descent->discarded[level];
        const Vec2 words = {LEFT, TOP + pitch * level + (sums ? line : pitch) / 2};
        const double top = words.y + (sums ? line : -THICK) / 2;
        if (sums) {
            figure_label(figure, (Vec2){margin, words.y}, RIGHT_OF, COLOR_TEXT,
                         "{q:%d:} %d - {g:%d} = {o:%d}", level, left, gone, left - gone);
        } else {
            figure_label(figure, words, LEFT_OF, COLOR_ORANGE, "%d", left - gone);
        }
        left -= gone;
        figure_rect(figure, rect_at(LEFT, top, left * scale, THICK), ink_fill(COLOR_ORANGE, 1));
        figure_rect(figure, rect_at(LEFT + left * scale, top, gone * scale, THICK),
                    ink_fill(COLOR_GREEN, 1));
    }
    return left;
}

static void show_savings(Figure *figure, void *state) {
    static const char *const counts[] = {"8", "16", "32", "64", NULL};
    Stage *stage = state;
    figure_choice(figure, "Pieces", counts, &stage->doublings);
    draw_outcome(figure, stage);
    const Descent *descent = &stage->descent;
    const int left = draw_bars(figure, descent);
    write_counts(figure, descent);
    figure_formula(figure, "{g:Thrown away: %d.} %s", descent->nodes[0].pieces - left,
                   verdict(descent));
}

// ---- The challenge

enum { WASTED_TESTS = 2 };

static const Stage outside = {.ball = {390, 400}};

static void show_challenge(Figure *figure, void *state) {
    Stage *stage = state;
    draw_outcome(figure, stage);
    const Descent *descent = &stage->descent;
    descent_draw_tree(figure, descent, TREE);
    write_counts(figure, descent);
    figure_formula(figure, "%s", verdict(descent));
    figure_goal(figure, !descent->hits && descent->piece_tests >= WASTED_TESTS);
}

#define STAGE(start) .size = {WIDTH, HEIGHT}, PAGE_START(start), .release = release

static const Page pages[] = {
    {.title = "Many pieces, many tests",
     .text = "A shape with dents is cut into convex {o:pieces}, and the {s:ball} could touch any "
             "of them. Each line is one slow test, by separating axes. Drag the ball: nearly all "
             "that work goes on pieces that are nowhere near it.",
     .show = show_pieces,
     .size = {440, HEIGHT},
     PAGE_START(facing),
     .release = release},
    {.title = "Circles over circles",
     .text = "Put one circle round all the pieces, then one round each half, and so on down to "
             "single pieces. Slide through the levels: each dot of the tree is one circle. This is "
             "a bounding volume hierarchy, or BVH, and it is built only once.",
     .show = show_levels,
     STAGE(halved)},
    {.title = "The descent",
     .text = "Start with the biggest circle. If the {s:ball} {y:touches} a circle, try the circles "
             "of its two halves; if it {g:misses}, throw away every piece that the circle stands "
             "for. Step through, then move the ball and try again.",
     .show = show_descent,
     STAGE(beside)},
    {.title = "What each level throws away",
     .text = "The bars show how many pieces each level {g:throws away}, and how many are {o:left}. "
             "One quick test of a big circle saves many slow ones. Try twice as many pieces: that "
             "adds only one level.",
     .show = show_savings,
     STAGE(beside)},
    {.title = "All the way down for nothing",
     .text = "Even a tree has false positives. Place the ball so that {p:two pieces} get the slow "
             "test, and it touches neither.",
     .hint = "A piece is tested when the ball touches its circle. Circles bulge out of the "
             "crescent, and neighbours overlap where their pieces join.",
     .show = show_challenge,
     STAGE(outside)},
};

const Lesson hierarchies_lesson = {
    .name = "hierarchies",
    .title = "Hierarchies",
    .summary = "A tree of circles throws away most of a shape at once",
    LESSON_PAGES(pages),
    .code_text = "When both shapes have trees, the descent opens whichever circle is larger. A "
                 "ball is a tree of one circle. In the lab, every rock shows its tree.",
    .code = {SOURCE("core/narrow/bvh.c", "descend")},
    .scene = "rubble",
};
