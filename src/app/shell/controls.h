// Turns one player's buttons, which change between frames, into the input that each tick takes.
#pragma once

#include "game/game.h"
#include "profile/settings.h"

enum { CONTROLS_THUMBS = 4, CONTROLS_HELD = 16 };

// What a finger on the stick holds, in place of a control.
#define THUMB_STICK CONTROLS

// A finger that is flying the ship.
typedef struct Thumb {
    bool down;
    int finger;
    Control control;
    Vec2 start, at; // on the page
} Thumb;

// A key or button that is down. Each gamepad's is its own, so that none lets go of another's.
typedef struct Held {
    Button button; // BUTTON_NONE in a free place
    int pad;
    Control control;
} Held;

typedef struct Mouse {
    bool fires, shields; // its buttons
    bool aims;           // it has been moved or clicked since anything else turned the ship
    bool seen;           // so `rest` is known
    Vec2 rest;           // where it has lain since then, on the page
} Mouse;

// Nothing is held when it is zeroed.
typedef struct Controls {
    Held held[CONTROLS_HELD];
    bool tapped[CONTROLS];   // pressed since the last tick, though perhaps already let go
    double leans[MOST_PADS]; // of each gamepad's stick, from -1 to 1
    int turned; // ticks for which a button has turned the ship, less than 0 if to the left

    Vec2 right_stick;
    Mouse mouse;
    Thumb thumbs[CONTROLS_THUMBS];
    bool touched[CONTROLS]; // set from the thumbs by thumbs_press
    double aim;             // the turn that controls_aim has asked for
} Controls;

// False if the input has nothing to do with flying.
bool controls_handle(Controls *controls, const Settings *settings, const Input *input);

// Turns the ship from `heading` towards `wanted`, at up to its usual rate, for the next `seconds`
// of the game. A zero `wanted` leaves it alone. Returns the degrees between the two.
double controls_aim(Controls *controls, Vec2 heading, Vec2 wanted, double seconds);

ShipInput controls_take(Controls *controls);
