// What a screen declares, each frame, for everything that the user can work.
#pragma once

#include "platform/input.h"
#include "render/draw.h"

// The program that the widgets belong to. This layer only hands it back.
typedef struct App App;

// What a widget's functions are told.
typedef struct Call {
    App *app;
    void *state;
    int argument;
    double value; // a slider's new one; for a key that repeats, the seconds that it has been held
} Call;

typedef void (*Action)(Call call);

// The mouse and fingers, read into one form. Each GESTURE_PRESS is followed by any number of
// GESTURE_DRAGs, and then by exactly one of the next three.
typedef enum GestureKind {
    GESTURE_PRESS,
    GESTURE_DRAG,
    GESTURE_TAP,    // let go without a drag
    GESTURE_DROP,   // let go after one
    GESTURE_CANCEL, // called off: undo what the gesture has done so far

    GESTURE_HOVER,     // the mouse moved with no button down, anywhere in the window
    GESTURE_ALTERNATE, // a right click, or a finger held still
    GESTURE_ZOOM,      // the wheel or a pinch: what was at `last` should come to `point`
} GestureKind;

typedef struct Gesture {
    GestureKind kind;
    Vec2 start, last, point; // where it began, was last reported and is now, on the page
    bool touch;
    int finger;       // tells apart the gestures of several fingers
    double doublings; // of a zoom
} Gesture;

// For one notch of the wheel.
#define GESTURE_WHEEL_DOUBLINGS 0.35

typedef enum Role {
    ROLE_BUTTON,
    ROLE_TOGGLE, // it is on or off
    ROLE_CHOICE, // one of a set, of which one is on
    ROLE_SLIDER,
    ROLE_FIELD,
    ROLE_HANDLE, // a point on a canvas, to drag or to move with the arrows
    ROLE_CANVAS, // a picture that reads its own gestures and keys
    ROLE_SCROLL,
    ROLE_AXIS,     // a handle's x or y as an unseen slider, for a screen reader with no arrows
    ROLE_SHORTCUT, // keys alone, with no place on the page
} Role;

typedef struct SliderRange {
    double value, low, high, step;
    bool logarithmic; // equal lengths of the track are equal ratios; `low` must be positive
} SliderRange;

// Zero is the default for every field. Texts are copied, but `state` must last as long as the
// screen does.
//
// The role, functions, state and argument make a widget the same one from frame to frame. Its label
// is its meaning, so whatever changes often belongs in `text` or `on`.
typedef struct Widget {
    const char *label;
    const char *text; // its value in words, such as "80%"
    const char *help; // a sentence on what it does
    Rect rect;
    Color accent; // of a button that is on, in place of the usual one

    Action act;
    void *state;
    int argument;
    Role role;

    // Each of these presses it, wherever the focus is.
    Button key, pad;
    char letter; // a capital, with Ctrl or Command. Shift makes Z into Y.

    bool on;
    bool disabled;
    bool repeats;   // while it is held
    bool preferred; // it has the focus when its screen opens
    bool pinches; // of a canvas: a second finger cancels the first one's gesture, and the two zoom
    bool holds;   // of a canvas: a finger held still is GESTURE_ALTERNATE

    SliderRange range;
    Rect track; // of a slider: the line from `low` to `high`. The rest of `rect` only takes focus.
    struct TextField *field;
    struct Scroll *scroll;

    // Of a canvas or a handle.
    void (*gesture)(Call call, const Gesture *gesture);
    // Returns whether it used the key. A handle gets the arrows, as ui_meaning names them. A canvas
    // that has this is the screen's *home*: it gets every key and pad input until the user moves
    // the focus away, and INPUT_CANCEL when it should release whatever is held.
    bool (*keys)(Call call, const Input *input);
} Widget;

static inline bool ui_has_range(const Widget *widget) {
    return widget->role == ROLE_SLIDER || widget->role == ROLE_AXIS;
}

// Never 0, which stands for no widget.
typedef uint32_t WidgetId;

// A widget as the Ui keeps it.
typedef struct Node {
    Widget widget;
    WidgetId id;
    const char *group; // the heading that it comes under; may be empty
    Rect clip;         // it is seen and pressed only within this
    WidgetId parent;   // the scroll area that it is in, or 0
    size_t next_block; // the picture's text blocks from here on were drawn after it
    double age;        // seconds since it appeared or changed its label
} Node;

typedef ARRAY(Node) Nodes;
