// The widget layer. Each frame a screen declares its widgets as it draws them. Until the next
// frame, every input goes to that list, through one focus and one pointer capture.
#pragma once

#include "ui/widget.h"
#include "view/kit/palette.h"

#define UI_ACCENT COLOR_SHIP

typedef enum Device { DEVICE_KEYS, DEVICE_MOUSE, DEVICE_PAD, DEVICE_TOUCH } Device;

// A mouse button or a finger that is down, and the widget that it began on.
typedef struct Capture {
    enum {
        CAPTURE_FREE,
        CAPTURE_WIDGET,
        CAPTURE_SCROLL, // it drags a scroll area's contents,
        CAPTURE_BAR,    // or its bar
        CAPTURE_PINCH,
        CAPTURE_SPENT // it does nothing more until it is lifted
    } kind;
    WidgetId id, scroll;
    Widget widget; // as it was at the press, without its texts
    Gesture gesture;
    bool dragged;
    double seconds;
    int repeats; // that a held button has made
} Capture;

enum { UI_POINTERS = 6 };

// Presses in one place and in quick succession, such as a double click.
typedef struct PressRun {
    Vec2 point;
    double seconds_left;
    uint32_t meaning; // of the widget that the first was meant for
} PressRun;

// The latest key or pad button, while it is down.
typedef struct HeldButton {
    Button button;
    int pad;
    double seconds;
    int repeats;
} HeldButton;

typedef struct Notice {
    Error message;
    unsigned count; // of all that there have been, so that a repeated one is known to be new
    double seconds; // left
    bool spoken_only;
    Rect room; // it goes at the top of this, which a screen may narrow as it draws
} Notice;

// What the user has just done, for the program to answer with a sound.
typedef enum Feedback { FEEDBACK_NONE, FEEDBACK_MOVED, FEEDBACK_PRESSED } Feedback;

typedef struct WidgetList {
    Nodes nodes;
    ARRAY(char *) texts; // that its widgets point to
} WidgetList;

typedef struct Ui {
    // Set by the program.
    App *app;
    ButtonNamer name_button;
    Vec2 window;      // its size in CSS pixels
    double text_size; // the user's setting, where 1 is usual
    bool tab_leaves;  // past either end of the widgets, Tab is left for the browser

    DrawList picture;
    WidgetList list, previous;
    size_t first_block; // of the picture's text blocks; those before it are behind a dialog
    const char *group;
    struct Scroll *scrolling; // the area that is being declared

    WidgetId focus;
    Capture captures[UI_POINTERS];
    PressRun run;
    HeldButton held;
    bool stale_key; // a key that is down was pressed before this screen opened

    Device device; // the one that was used last
    bool shift;    // is held
    Vec2 pointer;  // the mouse's place
    Notice notice;

    // For the program to read and clear.
    Feedback feedback;
    Phrase copied; // for the clipboard
} Ui;

void ui_init(Ui *ui, App *app, ButtonNamer name_button);
void ui_free(Ui *ui);

// ---- For the program's loop

// Starts a picture and a list of widgets.
void ui_begin(Ui *ui, Color background);
// What has been drawn so far is a backdrop: its widgets and text are out of reach.
void ui_cover(Ui *ui);
// Settles the focus, and draws its ring and any notice.
void ui_end(Ui *ui);

// Returns whether a widget, the focus or a gesture used the input.
bool ui_input(Ui *ui, const Input *input);

// Lets time pass. Returns true with an input to pass to ui_input when a held key repeats.
bool ui_update(Ui *ui, double seconds, Input *repeat);

// Calls off every gesture, and tells the home canvas to release what is held.
void ui_cancel(Ui *ui);
// The same, for a screen that is about to go or be covered. Its widgets are forgotten.
void ui_forget(Ui *ui);

// ---- For screens

// How to draw a widget.
typedef struct WidgetState {
    bool focused; // and the focus is on show
    bool hovered, pressed;
} WidgetState;

// Declares a widget that the caller draws. ui/widgets.h has those that draw themselves.
WidgetState ui_add(Ui *ui, Widget widget);

// Keys that have no button on the page. With no action, it only lists keys that a canvas reads,
// which `text` names.
void ui_shortcut(Ui *ui, Widget widget);

// The heading under which the next widgets are listed for a screen reader and in the help.
void ui_group(Ui *ui, const char *heading);

// A copy of the text that lasts as long as this frame's widgets.
const char *ui_keep(Ui *ui, const char *text);

// Of the list so far; NULL if there is none.
const Node *ui_find(const Ui *ui, WidgetId id);
const Node *ui_home(const Ui *ui);

// The control that the mouse is over or that keys have moved to, as of the last frame. May be NULL.
const Widget *ui_indicated(const Ui *ui);

// Moves the focus as a key would, and scrolls to it.
void ui_show_focus(Ui *ui, WidgetId id);

bool ui_is_dragging(const Ui *ui);
// Whether the focus is in a text field.
bool ui_is_typing(const Ui *ui);

static inline bool ui_on_touch(const Ui *ui) {
    return ui->device == DEVICE_TOUCH;
}

static inline bool ui_on_pad(const Ui *ui) {
    return ui->device == DEVICE_PAD;
}

// What a pressed or repeating button means in any menu: an arrow key, KEY_ENTER, KEY_ESCAPE or
// BUTTON_NONE. Only the arrows repeat.
Button ui_meaning(const Input *input);
// A unit step on the page for an arrow key, and otherwise zero.
Vec2 ui_direction(Button meaning);

// How many steps one press or repeat should make, so that a key which stays down crosses `range`
// steps in a few seconds. `held` is an input's `amount`, or a call's `value`.
double ui_repeat_steps(double held, double range);

// ---- For a screen reader, which works a widget by its id

void ui_press(Ui *ui, WidgetId id);
void ui_set_focus(Ui *ui, WidgetId id);
// Of a slider, or the offset of a scroll area.
void ui_set_value(Ui *ui, WidgetId id, double value);
