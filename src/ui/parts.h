// What the files of this layer share.
#pragma once

#include "ui/ui.h"

// ---- list.c and input.c

Call ui_call(const Ui *ui, const Widget *widget, double value);
// Changes when the widget is another, or has another label.
uint32_t ui_meaning_of(const Node *node);

static inline bool ui_is_pressable(const Widget *widget) {
    return widget->role <= ROLE_CHOICE;
}

// ---- focus.c

bool focus_can_rest_on(const Ui *ui, const Node *node);
// Whether the arrows and Enter work the focused widget, and not the home canvas.
bool focus_is_on_control(const Ui *ui);
bool focus_is_shown(const Ui *ui);
// Gives it a widget if it has none that is on the list.
void focus_settle(Ui *ui);
// To the next widget in the list, or the one before if `way` is -1.
bool focus_step(Ui *ui, int way);
// Whether that step would wrap round from one end of the list to the other.
bool focus_would_wrap(const Ui *ui, int way);
// To the nearest widget in the direction of an arrow key.
bool focus_move(Ui *ui, Button arrow);

// ---- keys.c

bool keys_input(Ui *ui, const Input *input);
// The capital of a key that was pressed with Ctrl or Command, or 0.
char keys_letter(const Ui *ui, const Input *input);
// How many times something that has been held this long should have repeated.
int keys_repeats_due(double seconds);

// ---- pointer.c

bool pointer_input(Ui *ui, const Input *input);
void pointer_update(Ui *ui, double seconds);
// Returns whether there was a gesture to call off.
bool pointer_cancel(Ui *ui);
// The widget that a press here would go to, or NULL.
const Node *pointer_target(const Nodes *nodes, Vec2 point);

// ---- scroll.c

bool scroll_overflows(const struct Scroll *scroll);
// Returns whether it moved.
bool scroll_by(struct Scroll *scroll, double distance);
// Moves the node's scroll area just far enough to show it.
void scroll_reveal(const Ui *ui, const Node *node);
// `dragged` is how far a pointer has moved the contents.
void scroll_drag(struct Scroll *scroll, double dragged);
void scroll_drag_bar(struct Scroll *scroll, Vec2 point);
Rect scroll_bar(const struct Scroll *scroll);
void scroll_update(struct Scroll *scroll, bool held, double seconds);

// How far a notch of the wheel or an arrow key goes.
enum { SCROLL_STEP = 48 };

// ---- slider.c

// How far along its track the value lies, from 0 to 1, and the value at such a place.
double slider_share(SliderRange range);
double slider_value_at(SliderRange range, double share);

// ---- field.c

bool field_input(Ui *ui, const Widget *widget, const Input *input);
void field_gesture(const Widget *widget, const Gesture *gesture);

// ---- notice.c

void notice_draw(Ui *ui);
