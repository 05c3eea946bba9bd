// The widgets that draw themselves. This is the header that a screen includes.
#pragma once

#include "ui/field.h"
#include "ui/notice.h"
#include "ui/page.h"
#include "ui/scroll.h"

// A button, a toggle or a choice, by the widget's role. A toggle has a box to tick.
void ui_button(Ui *ui, Widget widget, TextStyle style);
// The same, with the name of its key or pad button before its label, when those are in use.
void ui_keyed_button(Ui *ui, Widget widget, TextStyle style);
// The least width at which each of those shows its whole label.
double ui_button_width(const Ui *ui, Widget widget, TextStyle style);
double ui_keyed_button_width(const Ui *ui, Widget widget, TextStyle style);

// A button with no words, for an icon. Returns the colour to draw that in.
Color ui_button_face(Ui *ui, Widget widget);

// The label and text go beside the track if there is width for that, and otherwise above it. A
// style of size 0 leaves them out.
void ui_slider(Ui *ui, Widget widget, TextStyle style);

// The name of a widget's key, or of its pad button if a pad was used last. Empty for a finger.
Phrase ui_key_name(const Ui *ui, const Widget *widget);

// ---- Dialogs

typedef struct Dialog {
    const char *title;
    Vec2 size;            // of the room that it would like inside
    const char *footnote; // may be NULL
    Action close;         // of its cross, Esc and the pad's B; NULL if it has no cross
    void *state;          // for that
} Dialog;

// Covers and dims the page, and draws a titled panel in its middle. Returns the room inside, which
// on a small page is less than was asked for.
Rect ui_dialog(Ui *ui, Dialog dialog);

// ---- Menus

enum { MENU_MOST_ROWS = 24 };

// Buttons, toggles, choices and sliders, one to a row. A row shows its `text` too.
typedef struct Menu {
    Widget rows[MENU_MOST_ROWS];
    int count;
} Menu;

void menu_add(Ui *ui, Menu *menu, Widget row);

// The height that it would like.
double menu_height(const Menu *menu);

// Rows close up to fit the rectangle, and beyond that they scroll.
void ui_menu(Ui *ui, const Menu *menu, Scroll *scroll, Rect rect);
// The menu alone in a dialog, whose height it sets.
void ui_menu_dialog(Ui *ui, const Menu *menu, Scroll *scroll, Dialog dialog);

// One row, for a list that is laid out by its screen.
void ui_row(Ui *ui, Widget row, double text_size);
