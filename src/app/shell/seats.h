// Who flies with what. One player may use any device at any time. Each of two has a seat, which is
// at a gamepad or at the keyboard; if both are at the keyboard, they have a side of it each.
#pragma once

#include "game/state/setup.h"
#include "profile/settings.h"

// The second player joins with one of these.
#define SEATS_JOIN_KEY KEY_SLASH
#define SEATS_JOIN_BUTTON PAD_X

enum { SEATS_NOBODY = -1 };

typedef struct Seat {
    bool on_pad; // or else at the keyboard
    int pad;
    bool taken;     // until its player flies, a seat at the keyboard is open to any gamepad's press
    bool unplugged; // it has lost its gamepad, and gets the next that is plugged in or pressed
} Seat;

// Zeroed, it is one player at the keyboard.
typedef struct Seats {
    bool two;
    Seat of[MOST_PLAYERS]; // a lone player's is at whatever they used last
    Seat latest;           // the device of the latest press
    bool touching;         // the screen has been touched, and no click or key has followed
} Seats;

static inline int seats_players(const Seats *seats) {
    return seats->two ? 2 : 1;
}

static inline bool seats_share_keyboard(const Seats *seats) {
    return seats->two && !seats->of[0].on_pad && !seats->of[1].on_pad;
}

// Show it every input. Returns the player whose seat has just gained or lost a gamepad, or else
// SEATS_NOBODY.
int seats_follow(Seats *seats, const Input *input);

// Whether the latest press was on the first player's own gamepad.
bool seats_latest_is_first_pad(const Seats *seats);

// Adds or removes the second player. The seat of a newcomer is open.
void seats_set_players(Seats *seats, int players);
// Seats the second player at the device of the latest press, unless the first player has that pad.
void seats_join(Seats *seats);

// The user's settings, with the keys as they fly just now: see keyboard_shared.
Settings seats_bindings(const Seats *seats, const Settings *settings);

// Whose ship a key or a gamepad works, or SEATS_NOBODY. `bindings` is from seats_bindings.
int seats_player_of(const Seats *seats, const Settings *bindings, const Input *input);
// Who has the mouse and the touch screen: the first player at the keyboard, or else the first.
int seats_pointing_player(const Seats *seats);
