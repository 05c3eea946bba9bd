// What a page of a lesson draws on. The page has one function, which names its controls, works out
// its answer and draws it. That runs for every frame and after every input, so nothing is kept in
// step by hand. Positions are in the figure's own units, with y downwards. Line widths and text
// sizes follow the window, so that they stay legible.
#pragma once

#include "view/kit/camera.h"
#include "view/kit/panel.h"

typedef struct Figure {
    DrawList *list; // for code that draws through a camera by itself
    Camera camera;  // its window may show more than the figure's size
    Vec2 size;
    double text_size; // of a label, on the page
    double seconds;   // since the page last ran, for things that move by themselves
    struct LivePage *live;
} Figure;

// ---- Drawing

typedef struct Ink {
    Color color;
    double width; // of the outline, where 1 is an ordinary line and 0 is none
    double fill;  // opacity
    bool dashed;
} Ink;

static inline Ink ink_body(Color color) {
    return (Ink){color, 1, 0.18, false};
}

static inline Ink ink_line(Color color) {
    return (Ink){color, 1, 0, false};
}

static inline Ink ink_bold(Color color) {
    return (Ink){color, 2.2, 0, false};
}

static inline Ink ink_thin(Color color) {
    return (Ink){color, 0.5, 0, false};
}

static inline Ink ink_dashed(Color color) {
    return (Ink){color, 0.6, 0, true};
}

static inline Ink ink_fill(Color color, double opacity) {
    return (Ink){color, 0, opacity, false};
}

void figure_line(Figure *figure, Vec2 from, Vec2 to, Ink ink);
void figure_arrow(Figure *figure, Vec2 from, Vec2 to, Ink ink);
void figure_path(Figure *figure, const Vec2 *points, size_t count, Ink ink);
void figure_polygon(Figure *figure, const Vec2 *points, size_t count, Ink ink);
void figure_rect(Figure *figure, Rect rect, Ink ink);
void figure_circle(Figure *figure, Vec2 centre, double radius, Ink ink);
void figure_dot(Figure *figure, Vec2 at, Color color);

// ---- Words. Any of them may colour a part, as in "{o:r1} + {s:r2}". The letters are those of
// orange, sky, green, yellow, blue, vermilion, purple, white and quiet.

#define CENTRED ((Vec2){0, 0})
#define ABOVE ((Vec2){0, -1})
#define BELOW ((Vec2){0, 1})
#define LEFT_OF ((Vec2){-1, 0})
#define RIGHT_OF ((Vec2){1, 0})

// Stands beside a point, in the direction `side`, over all the drawing. It moves as far as it must
// to stay in the figure and clear of earlier labels.
void figure_label(Figure *figure, Vec2 at, Vec2 side, Color color, const char *format, ...)
    PRINTF_LIKE(5);

// The height of a label in the figure's units, of which it takes more the smaller the figure is.
double figure_line_height(const Figure *figure);

// A labelled measurement, drawn `offset` to the right of the way from one point to the other.
void figure_dimension(Figure *figure, Vec2 from, Vec2 to, double offset, Color color,
                      const char *format, ...) PRINTF_LIKE(6);

// Adds a line under the figure. A phone has room for about four, of 40 characters.
void figure_formula(Figure *figure, const char *format, ...) PRINTF_LIKE(2);

// ---- Numbers. Readers check a formula by hand, so it must be true as it is printed.

// As it will be printed with this many decimal places. Never -0.
double figure_round(double value, int places);

// "=" or "≈". `worked` is what a reader gets from the printed numbers, and `shown` is the printed
// answer.
const char *figure_equals(double worked, double shown);

// The fewest decimal places, from 1, at which two numbers that differ still look different.
int figure_places(double a, double b);

// ---- Controls. Each applies what the user has done to it, and returns whether that changed its
// value, so call them before drawing. Names are shown, and must differ within a page.

typedef struct Handle {
    const char *name;
    Vec2 *at;
    Color color;
    Rect within; // all zero for the whole figure; with no height, it slides along a line
    double snap; // it keeps to multiples of this from the corner of `within`; 0 for 1
    Vec2 reach;  // half the size of a body round it, which may be grabbed too
} Handle;

bool figure_handle(Figure *figure, Handle handle);

// A handle that goes round a centre, by whole degrees from 0 to 359.
bool figure_dial(Figure *figure, const char *name, Vec2 centre, double radius, double *degrees,
                 Color color);

typedef struct Slider {
    const char *name;
    double *value;
    double low, high;
    double step;      // 0 for 1
    const char *unit; // follows the value, as in " px/s"; may be NULL
    Color color;      // 0 for that of text
    bool logarithmic;
} Slider;

bool figure_slider(Figure *figure, Slider slider);
bool figure_toggle(Figure *figure, const char *name, bool *on);
// The options end with NULL, and must outlast the call.
bool figure_choice(Figure *figure, const char *name, const char *const *options, int *chosen);
bool figure_button(Figure *figure, const char *name);

// Back, play, forward and a bar to scrub, from step 0 to `last`. A page may have one.
bool figure_stepper(Figure *figure, int *step, int last, double steps_per_second);

// Tells a challenge's page whether it is met. It counts once the user has let go.
void figure_goal(Figure *figure, bool met);
