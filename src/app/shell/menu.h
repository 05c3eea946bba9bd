// Menus, which work alike from the keyboard, a gamepad and the mouse, and the cards they sit on.
#pragma once

#include "app/shell/screen.h"

void menu_add(Menu *menu, MenuItem item);
void menu_add_choice(Menu *menu, const char *label, Action choose);
// An item that leads to a screen.
void menu_add_link(Menu *menu, const char *label, ScreenId to);

// An item that is left out except in a browser.
void menu_add_errand(Menu *menu, const Ui *ui, const char *label, Errand errand);
// Left out in a browser.
void menu_add_quit(Menu *menu, const Ui *ui);

// What a button means in a menu: an arrow key, KEY_ENTER, KEY_ESCAPE or BUTTON_NONE.
Button menu_meaning(const Input *input);

void menu_input(Layer *layer, Ui *ui, const Input *input);

// One item to a row.
void menu_draw(Layer *layer, Ui *ui, Rect rect);

double menu_card_height(int rows);
// Dims the page and draws a titled card in its middle. Returns the room inside.
Rect menu_card(Ui *ui, const char *title, Vec2 size);
// A quiet line, cut from the bottom of `rest`.
void menu_footnote(Ui *ui, Rect *rest, const char *text);
// A card that is only read, so that a click anywhere closes it.
Rect menu_page(Ui *ui, const char *title, Vec2 size, const char *footnote);
