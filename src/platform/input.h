// What the user does, in terms that owe nothing to SDL.
#pragma once

#include "base/text.h"
#include "base/vec2.h"
#include "system/memory.h"

// A key or a gamepad button. Keys are named by their place on a US keyboard, whatever the user's
// layout prints on them. Their values are USB usage codes, and settings files store them.
typedef enum Button {
    BUTTON_NONE,
    KEY_A = 4,
    KEY_B,
    KEY_C,
    KEY_D,
    KEY_E,
    KEY_F,
    KEY_G,
    KEY_H,
    KEY_I,
    KEY_J,
    KEY_K,
    KEY_L,
    KEY_M,
    KEY_N,
    KEY_O,
    KEY_P,
    KEY_Q,
    KEY_R,
    KEY_S,
    KEY_T,
    KEY_U,
    KEY_V,
    KEY_W,
    KEY_X,
    KEY_Y,
    KEY_Z,
    KEY_1,
    KEY_2,
    KEY_3,
    KEY_4,
    KEY_5,
    KEY_6,
    KEY_7,
    KEY_8,
    KEY_9,
    KEY_0,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_TAB,
    KEY_SPACE,
    KEY_MINUS,
    KEY_EQUALS,
    KEY_LEFT_BRACKET,
    KEY_RIGHT_BRACKET,
    KEY_BACKSLASH,
    KEY_SEMICOLON = 51,
    KEY_APOSTROPHE,
    KEY_BACKQUOTE,
    KEY_COMMA,
    KEY_PERIOD,
    KEY_SLASH,
    KEY_F1 = 58,
    KEY_F2,
    KEY_F3,
    KEY_F4,
    KEY_F5 = 62,
    KEY_F6,
    KEY_F7,
    KEY_F8,
    KEY_F9,
    KEY_F11 = 68,
    KEY_HOME = 74,
    KEY_PAGE_UP,
    KEY_DELETE,
    KEY_END,
    KEY_PAGE_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_PAD_ENTER = 88,
    KEY_LEFT_CTRL = 224,
    KEY_LEFT_SHIFT,
    KEY_LEFT_ALT,
    KEY_LEFT_SYSTEM, // Windows or Command
    KEY_RIGHT_CTRL,
    KEY_RIGHT_SHIFT,
    KEY_RIGHT_ALT,
    KEY_RIGHT_SYSTEM,

    PAD_A = 512,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    // Sticks and triggers also act as buttons, once they are pushed halfway.
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_STICK_UP,
    PAD_STICK_DOWN,
    PAD_STICK_LEFT,
    PAD_STICK_RIGHT,
    BUTTONS,
} Button;

typedef enum InputKind {
    INPUT_QUIT,      // the user closed the window
    INPUT_TERMINATE, // the system is ending the program, and nobody may be there to ask
    INPUT_PRESS,
    INPUT_REPEAT, // of a button that is held; `amount` is for how many seconds, if that is known
    INPUT_RELEASE,
    INPUT_STEER,  // `amount` is the stick's lean, from -1 to 1
    INPUT_AIM,    // `lean` is that of the right stick
    INPUT_PLUG,   // a gamepad has arrived,
    INPUT_UNPLUG, // or has gone, having first let go of all that it held
    INPUT_TEXT,   // typed or pasted
    INPUT_POINT,
    INPUT_CLICK,
    INPUT_OTHER_CLICK,
    INPUT_UNCLICK,
    INPUT_OTHER_UNCLICK,
    INPUT_SCROLL,
    INPUT_TOUCH, // a finger came down,
    INPUT_TOUCH_MOVE,
    INPUT_TOUCH_END,
    INPUT_TOUCH_CANCEL, // the system took the finger for a gesture of its own
    INPUT_DROP,         // `text` is a path
    INPUT_CANCEL,       // the focus was lost, so nothing is held any more
    INPUT_HIDDEN, // the window or page is out of sight, and the system may end it without warning
    INPUT_FULL_SCREEN, // the system changed it; `amount` is 1 for on and 0 for off
    INPUT_EXPOSED,     // the window has lost its picture
} InputKind;

// Gamepads are numbered from 0, and one that arrives takes the lowest free number.
enum { MOST_PADS = 8 };

typedef struct Input {
    InputKind kind;
    Button button;
    Button modifier; // a Ctrl, Alt or system key that was down as this key was pressed
    int pad;         // which gamepad, if input_is_from_pad
    int finger;      // the same from a touch until its end
    Vec2 point;      // on the page
    Vec2 lean;       // rightwards and downwards; zero unless it is pushed well over
    double amount;
    const char *text; // valid until the next input is asked for
} Input;

// From the mouse or a finger.
static inline bool input_is_pointer(const Input *input) {
    return input->kind >= INPUT_POINT && input->kind <= INPUT_TOUCH_CANCEL;
}

static inline bool input_is_from_pad(const Input *input) {
    return input->button >= PAD_A || (input->kind >= INPUT_STEER && input->kind <= INPUT_UNPLUG);
}

typedef ARRAY(Input) InputList;

// Gives a button's name on the user's own keyboard layout.
typedef Phrase (*ButtonNamer)(Button button);
