// What surrounds every page: the lesson's name, the way to other pages, and a line about the keys.
#pragma once

#include "app/learn/reading.h"

typedef struct Bars {
    Reading *reading;
    Ui *ui;
    double text_size;
    Rect name, buttons;
    Rect keys; // empty where there is no room for it
} Bars;

// Cuts them from `rest`. In a wide window the buttons go at the top, and otherwise at the bottom.
Bars bars_cut(Reading *reading, Ui *ui, Rect *rest, bool wide, double text_size);

// A screen reader should meet the name before the page, and the buttons after it.
void bars_draw_name(const Bars *bars, const Solved *solved);
void bars_draw_buttons(const Bars *bars);
