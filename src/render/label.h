// Text that is fitted to a rectangle. Each is also kept whole, as a text block of the list.
#pragma once

#include "render/draw.h"

// No text is smaller than LABEL_SIZE.
enum { LABEL_SIZE = 12, LABEL_LINE = 17 };

#define LABEL_ADVANCE (LABEL_SIZE * DRAW_MONO_ADVANCE)

static inline TextStyle style_mono(Color color, Align align) {
    return (TextStyle){FONT_MONO, LABEL_SIZE, color, align, 0};
}

static inline TextStyle style_title(double size, Color color, Align align) {
    return (TextStyle){FONT_TITLE, real_max(size, LABEL_SIZE), color, align, 0};
}

// In characters, for laying text out.
static inline double label_length(const char *text) {
    return (double)text_count_characters(text_of(text));
}

// Exact for FONT_MONO, and a little generous for FONT_TITLE.
double label_width(TextStyle style, const char *text);

// Writes in a strip, at its left, middle or right as the style says. Text that is too wide shrinks
// as far as LABEL_SIZE, and is then cut short with an ellipsis.
void draw_label(DrawList *list, Rect strip, TextStyle style, const char *text);
// The same, for the title of a page or a panel.
void draw_heading(DrawList *list, Rect strip, TextStyle style, const char *text);

// Wraps text at spaces, from the top of the rectangle, and returns the height that it takes.
// Without a list it only measures.
double draw_paragraph(DrawList *list, Rect rect, TextStyle style, const char *text);
