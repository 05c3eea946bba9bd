// Lesson 1: collisions on a grid of squares.

#include "lessons/figure/lesson.h"

enum { TILE = 50, COLUMNS = FIGURE_WIDTH / TILE, ROWS = FIGURE_HEIGHT / TILE, BOX = 70, BALL = 16 };

static const char map[] = "XXXXXXXXXXXX"
                          "X....X.....X"
                          "X.X..X.X...X"
                          "X.X........X"
                          "X....XX...XX"
                          "X..X.....X.X"
                          "X..X...X...X"
                          "XXXXXXXXXXXX";

typedef struct Pair {
    Vec2 a, b;
} Pair;

static const Pair on_squares = {{175, 225}, {425, 125}};
static const Pair across_a_line = {{137, 116}, {163, 128}};
static const Vec2 in_the_open = {215, 180};
static const Vec2 in_a_corridor = {200, 150};

static int index_of(double position) {
    return (int)floor(position / TILE);
}

static bool is_solid(int column, int row) {
    return map[row * COLUMNS + column] == 'X';
}

static Rect square_at(int column, int row) {
    return rect_at(column * TILE, row * TILE, TILE, TILE);
}

static Rect square_under(Vec2 point) {
    return square_at(index_of(point.x), index_of(point.y));
}

static Rect grid_less(const Figure *figure, double margin) {
    return rect_grow((Rect){{0, 0}, figure->size}, -margin);
}

static void draw_grid(Figure *figure, bool walls) {
    const int columns = index_of(figure->size.x);
    const int rows = index_of(figure->size.y);
    for (int i = 0; i < columns * rows; i++) {
        const Rect square = square_at(i % columns, i / columns);
        figure_rect(figure, square, ink_thin(COLOR_RULE));
        if (walls && is_solid(i % columns, i / columns)) {
            figure_rect(figure, square, (Ink){COLOR_BLUE, 0.5, 0.3, false});
        }
    }
    for (int i = 0; i < columns; i++) {
        figure_label(figure, rect_centre(square_at(i, 0)), CENTRED, COLOR_QUIET, "%d", i);
    }
    for (int i = 1; i < rows; i++) {
        figure_label(figure, rect_centre(square_at(0, i)), CENTRED, COLOR_QUIET, "%d", i);
    }
}

static bool compare_indices(Figure *figure, const char *question, double a, double b) {
    const bool same = index_of(a) == index_of(b);
    figure_formula(figure, "%-12s %s {o:%2d} %s {s:%-2d}", question, same ? "{g:yes:}" : "{q: no:}",
                   index_of(a),
                   same                        ? "="
                   : index_of(a) < index_of(b) ? "<"
                                               : ">",
                   index_of(b));
    return same;
}

// Lights the square of each, and returns whether they are the same one.
static bool compare_squares(Figure *figure, const Pair *pair) {
    const bool column = compare_indices(figure, "Same column?", pair->a.x, pair->b.x);
    const bool row = compare_indices(figure, "Same row?", pair->a.y, pair->b.y);
    draw_grid(figure, false);
    if (column && row) {
        figure_rect(figure, square_under(pair->a), (Ink){COLOR_VERMILION, 1.6, 0.4, false});
    } else {
        figure_rect(figure, square_under(pair->a), ink_body(COLOR_ORANGE));
        figure_rect(figure, square_under(pair->b), ink_body(COLOR_SKY));
    }
    return column && row;
}

static void show_squares(Figure *figure, void *state) {
    Pair *pair = state;
    const Rect middles = grid_less(figure, TILE / 2.0);
    figure_handle(figure, (Handle){"A", &pair->a, COLOR_ORANGE, middles, TILE, {TILE, TILE}});
    figure_handle(figure, (Handle){"B", &pair->b, COLOR_SKY, middles, TILE, {TILE, TILE}});
    const bool same = compare_squares(figure, pair);
    figure_label(figure, vec2_step(pair->a, ABOVE, TILE / 2.0), ABOVE, COLOR_ORANGE, "A");
    figure_label(figure, vec2_step(pair->b, BELOW, TILE / 2.0), BELOW, COLOR_SKY, "B");
    figure_formula(figure, same ? "{v:One square: they collide}" : "Two squares: no collision");
}

static void show_lookup(Figure *figure, void *state) {
    Vec2 *at = state;
    figure_handle(figure, (Handle){"Point", at, COLOR_YELLOW, .within = grid_less(figure, 1)});
    const int column = index_of(at->x);
    const int row = index_of(at->y);
    const bool solid = is_solid(column, row);
    draw_grid(figure, true);
    figure_rect(figure, square_under(*at), ink_body(solid ? COLOR_VERMILION : COLOR_GREEN));
    figure_line(figure, (Vec2){0, at->y}, *at, ink_line(COLOR_ORANGE));
    figure_line(figure, (Vec2){at->x, 0}, *at, ink_line(COLOR_SKY));
    figure_label(figure, (Vec2){at->x / 2, at->y}, ABOVE, COLOR_ORANGE, "x = %.0f", at->x);
    figure_label(figure, (Vec2){at->x, at->y / 2}, RIGHT_OF, COLOR_SKY, "y = %.0f", at->y);
    figure_formula(figure, "column = floor({o:%3.0f} / %d) = {o:%-2d}", at->x, TILE, column);
    figure_formula(figure, "row    = floor({s:%3.0f} / %d) = {s:%-2d}", at->y, TILE, row);
    figure_formula(figure, "map[{s:%d}][{o:%d}] is %s", row, column,
                   solid ? "{v:a wall}" : "{g:empty}");
}

typedef struct Cover {
    int squares, walls;
} Cover;

// A side that lies on a line does not reach into the square beyond it.
static Cover cover_squares(Figure *figure, Vec2 *at) {
    const Vec2 half = {BOX / 2.0, BOX / 2.0};
    figure_handle(figure, (Handle){"Box", at, COLOR_ORANGE, grid_less(figure, half.x), 1, half});
    const Rect box = rect_around(*at, half.x);
    const int first[] = {index_of(box.min.x), index_of(box.min.y)};
    const int last[] = {(int)ceil(box.max.x / TILE) - 1, (int)ceil(box.max.y / TILE) - 1};
    Cover cover = {0};
    draw_grid(figure, true);
    for (int row = first[1]; row <= last[1]; row++) {
        for (int column = first[0]; column <= last[0]; column++) {
            const bool solid = is_solid(column, row);
            figure_rect(figure, square_at(column, row),
                        solid ? (Ink){COLOR_VERMILION, 1, 0.55, false}
                              : (Ink){COLOR_GREEN, 0.5, 0.15, false});
            cover.squares++;
            cover.walls += solid;
        }
    }
    figure_rect(figure, box, ink_body(COLOR_ORANGE));
    figure_formula(figure, "x {o:%3.0f} to {o:%3.0f}: columns %d to %-2d", box.min.x, box.max.x,
                   first[0], last[0]);
    figure_formula(figure, "y {o:%3.0f} to {o:%3.0f}: rows    %d to %-2d", box.min.y, box.max.y,
                   first[1], last[1]);
    figure_formula(figure, "%d of %d squares read: {%c:%d solid}", cover.squares, COLUMNS * ROWS,
                   cover.walls ? 'v' : 'g', cover.walls);
    return cover;
}

static void show_cover(Figure *figure, void *state) {
    cover_squares(figure, state);
}

static void show_mistakes(Figure *figure, void *state) {
    static const char *const verdicts[2][2] = {
        {"{g:Right}: two squares, and apart", "{v:Missed}: two squares, yet touching"},
        {"{v:False alarm}: one square, yet apart", "{g:Right}: one square, and touching"}};
    Pair *pair = state;
    figure_handle(figure, (Handle){"A", &pair->a, COLOR_ORANGE, .within = grid_less(figure, 1)});
    figure_handle(figure, (Handle){"B", &pair->b, COLOR_SKY, .within = grid_less(figure, 1)});
    const bool same = compare_squares(figure, pair);
    const carom_Mover a = {{.radius = BALL}, {.position = pair->a}};
    const carom_Mover b = {{.radius = BALL}, {.position = pair->b}};
    figure_circle(figure, pair->a, BALL, ink_line(COLOR_ORANGE));
    figure_circle(figure, pair->b, BALL, ink_line(COLOR_SKY));
    figure_formula(figure, "%s", verdicts[same][carom_mover_separation(&a, &b).gap <= 0]);
}

static void show_challenge(Figure *figure, void *state) {
    const Cover cover = cover_squares(figure, state);
    figure_goal(figure, cover.squares == 9 && !cover.walls);
}

static const Page pages[] = {
    {"Two things, one square",
     "A game must keep asking whether two things have hit. On a board that is easy: they have if "
     "they stand in the same column and the same row. Drag {o:A} onto {s:B}.",
     .show = show_squares, PAGE_START(on_squares)},
    {"From pixels to squares",
     "Most things move by pixels, not by squares. Divide {o:x} and {s:y} by the size of a tile and "
     "round down, and you have the square. One look in the map then finds a {b:wall}, however "
     "large the level is.",
     .show = show_lookup, PAGE_START(in_the_open)},
    {"A box covers several",
     "A {o:box} can lie across the lines. Find the squares of its four sides, and read every "
     "square between them. Push it into a {b:wall}: the rest of the map is never looked at.",
     .show = show_cover, PAGE_START(in_a_corridor)},
    {"Where squares go wrong",
     "These balls touch, but their centres are in different squares, so the test misses them. Put "
     "them in opposite corners of one square, and it errs the other way. Things that move freely "
     "need a test of their shapes.",
     .show = show_mistakes, PAGE_START(across_a_line), .size = {5 * TILE, 4 * TILE}},
    {"Nine squares",
     "The {o:box} is less than a tile and a half wide. Find the place where it makes the test read "
     "nine squares, none of them solid.",
     "Centre it on a square, so that it pokes out on every side. Only one square has eight empty "
     "neighbours: look to the right.",
     show_challenge, PAGE_START(in_a_corridor)},
};

const Lesson tiles_lesson = {
    .name = "tiles",
    .title = "Tiles",
    .summary = "The simplest test of all: two things on one square",
    LESSON_PAGES(pages),
    .code_text =
        "A map is one array, read row by row. Carom reads it once, and joins solid tiles "
        "into long rectangles so that nothing catches on a seam. In the lab, watch the box "
        "that slides along the floor.",
    .code = {SOURCE("core/geometry/tilemap.c", "tile_at"),
             SOURCE("core/geometry/tilemap.c", "tilemap_decompose")},
    .scene = "tiles",
    .overlays = 1U << OVERLAY_TILES | 1U << OVERLAY_IMPACTS,
};
