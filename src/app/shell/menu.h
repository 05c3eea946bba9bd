// Menus, which work alike from the keyboard, a gamepad, the mouse and a finger.
#pragma once

#include "app/shell/screen.h"

void menu_add(Menu *menu, MenuItem item);
void menu_add_choice(Menu *menu, const char *label, Action choose);
// An item that leads to a screen.
void menu_add_link(Menu *menu, const char *label, ScreenId to);

// An item that is left out except in a browser.
void menu_add_errand(Menu *menu, const Ui *ui, const char *label, Errand errand);
// Left out except while the editor's work is on trial.
void menu_add_end_trial(Menu *menu, const Ui *ui);
// Left out in a browser.
void menu_add_quit(Menu *menu, const Ui *ui);

// What a button means in a menu: an arrow key, KEY_ENTER, KEY_ESCAPE or BUTTON_NONE.
Button menu_meaning(const Input *input);

void menu_input(Layer *layer, Ui *ui, const Input *input);

// For a screen that lays its items out itself. Left and right move among them too; false for any
// other input.
bool menu_step_sideways(Layer *layer, Ui *ui, const Input *input);
// Makes a place on the page select an item when pointed at, and choose it when clicked.
void menu_add_hotspot(Layer *layer, Ui *ui, Rect rect, int index);

// The height that the layer's menu would like.
double menu_height(const Layer *layer, const Ui *ui);

// One item to a row. Rows close up to fit the rectangle, and beyond that they scroll.
void menu_draw(Layer *layer, Ui *ui, Rect rect);

// The menu alone on a card.
void menu_draw_card(Layer *layer, Ui *ui, const char *title, double width, const char *footnote);
