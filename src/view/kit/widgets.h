// Small pieces of interface that the panels share: text, panels, bars and plots.
#pragma once

#include "lab/series.h"
#include "render/draw.h"
#include "view/kit/palette.h"

// No text is smaller than WIDGET_TEXT.
enum { WIDGET_TEXT = 12, WIDGET_LINE = 17, WIDGET_PAD = 10 };

#define WIDGET_ADVANCE (WIDGET_TEXT * DRAW_MONO_ADVANCE)

static inline TextStyle widget_mono(Color color, Align align) {
    return (TextStyle){FONT_MONO, WIDGET_TEXT, color, align, 0};
}

static inline TextStyle widget_title(double size, Color color, Align align) {
    return (TextStyle){FONT_TITLE, real_max(size, WIDGET_TEXT), color, align, 0};
}

// In characters, for laying text out.
static inline double widget_length(const char *text) {
    return (double)text_count_characters(text_of(text));
}

// Exact for FONT_MONO, and a little generous for FONT_TITLE.
double widget_width(TextStyle style, const char *text);

// Each cuts a strip off one side of `rest`, and returns it.
Rect widget_cut_top(Rect *rest, double height);
Rect widget_cut_bottom(Rect *rest, double height);
Rect widget_cut_left(Rect *rest, double width);
Rect widget_cut_right(Rect *rest, double width);

// One cell of a rectangle that is divided evenly, counting along the rows.
Rect widget_cell(Rect rect, int columns, int rows, int index);

// Lays things of one height out in rows, as words fill a paragraph.
typedef struct Flow {
    Rect room; // its bottom sets no limit
    double height, gap;
    Vec2 used; // across the last row, and down to its top
} Flow;

// The place for the next thing, which is no wider than the room.
Rect widget_flow(Flow *flow, double width);
// Of all the rows so far.
double widget_flow_height(const Flow *flow);

// Writes in a strip, at its left, middle or right as the style says. Text that is too wide shrinks
// as far as WIDGET_TEXT, and is then cut short with an ellipsis.
void widget_label(DrawList *list, Rect strip, TextStyle style, const char *text);

// A line with a name at the left and a value at the right, cut from the top of `rest`.
void widget_row(DrawList *list, Rect *rest, Color color, const char *name, const char *value);

// Wraps text at spaces, from the top of the rectangle, and returns the height that it takes.
// Without a list it only measures.
double widget_paragraph(DrawList *list, Rect rect, TextStyle style, const char *text);

// Fills a panel and heads it. Returns the room left inside.
Rect widget_panel(DrawList *list, Rect rect, const char *heading);

void widget_bar(DrawList *list, Rect rect, double share, Color color);

// Plots the series with its newest value at the right.
void widget_plot(DrawList *list, Rect rect, const Series *series, double low, double high,
                 Color color);

// Three figures and a unit, such as "0.31 ms" or "12.0 kB".
Phrase widget_duration(double milliseconds);
Phrase widget_bytes(size_t bytes);
