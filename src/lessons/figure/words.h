// Text of several colours, in the fixed-width font.
#pragma once

#include "view/kit/panel.h"

enum { WORDS_LONGEST = 640 };

typedef struct Words {
    char text[WORDS_LONGEST + 1];
    Color colors[WORDS_LONGEST]; // of each byte
    size_t length;
    int indent; // of every line but the first, in characters
} Words;

void words_add(Words *words, Text text, Color color);

// Reads the markup that figure.h describes. The rest is in this colour.
Words words_parse(const char *markup, Color color);

// On one line.
double words_width(const Words *words, double size);
double words_line_height(double size);

// Wraps at spaces, from the top of the rectangle, and returns the height that it takes. Without a
// list it only measures.
double words_paint(DrawList *list, Rect rect, double size, Align align, const Words *words);
// The same, and the words are also kept whole, as a text block of the list.
double words_draw(DrawList *list, Rect rect, double size, Align align, const Words *words);
