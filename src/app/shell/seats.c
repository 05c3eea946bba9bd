#include "app/shell/seats.h"

#include "profile/keyboard.h"

static int player_at_pad(const Seats *seats, int pad) {
    for (int player = 0; player < seats_players(seats); player++) {
        if (seats->of[player].on_pad && seats->of[player].pad == pad) {
            return player;
        }
    }
    return SEATS_NOBODY;
}

// A gamepad with no seat takes the first of these that there is.
static int seat_for(const Seats *seats, const Input *input) {
    for (int player = 0; player < MOST_PLAYERS; player++) {
        if (seats->of[player].unplugged) {
            return player;
        }
    }
    for (int player = 0; player < MOST_PLAYERS && input->kind != INPUT_PLUG; player++) {
        if (!seats->of[player].taken && !seats->of[player].on_pad) {
            return player;
        }
    }
    return input->button == SEATS_JOIN_BUTTON && !seats->of[1].on_pad ? 1 : SEATS_NOBODY;
}

static bool is_deliberate(const Input *input) {
    return input->kind == INPUT_PRESS || input->kind == INPUT_CLICK || input->kind == INPUT_TOUCH ||
           (input->kind == INPUT_AIM && vec2_length(input->lean) > 0);
}

int seats_follow(Seats *seats, const Input *input) {
    const bool from_pad = input_is_from_pad(input);
    const int player = from_pad ? player_at_pad(seats, input->pad) : SEATS_NOBODY;
    if (input->kind == INPUT_UNPLUG && player != SEATS_NOBODY) {
        seats->of[player] = (Seat){.unplugged = true};
        return player;
    }
    if (is_deliberate(input)) {
        seats->touching = from_pad ? seats->touching : input->kind == INPUT_TOUCH;
        seats->latest = (Seat){.on_pad = from_pad, .pad = input->pad};
        if (!seats->two && input->button != SEATS_JOIN_KEY && input->button != SEATS_JOIN_BUTTON) {
            seats->of[0] = seats->latest;
        }
    }
    const bool wants_seat = is_deliberate(input) || input->kind == INPUT_PLUG;
    const bool unseated = seats->two && from_pad && player == SEATS_NOBODY;
    const int taker = unseated && wants_seat ? seat_for(seats, input) : SEATS_NOBODY;
    if (taker != SEATS_NOBODY) {
        seats->of[taker] = (Seat){.on_pad = true, .pad = input->pad};
    }
    return taker;
}

bool seats_latest_is_first_pad(const Seats *seats) {
    return seats->latest.on_pad && player_at_pad(seats, seats->latest.pad) == 0;
}

void seats_set_players(Seats *seats, int players) {
    if (players != seats_players(seats)) {
        seats->two = players == 2;
        seats->of[0].taken = seats->of[0].unplugged = false;
        seats->of[1] = (Seat){0};
    }
}

void seats_join(Seats *seats) {
    seats_set_players(seats, 2);
    if (!seats_latest_is_first_pad(seats)) {
        seats->of[1] = seats->latest;
    }
}

Settings seats_bindings(const Seats *seats, const Settings *settings) {
    return seats_share_keyboard(seats) ? keyboard_shared(settings) : *settings;
}

int seats_player_of(const Seats *seats, const Settings *bindings, const Input *input) {
    if (!seats->two) {
        return 0;
    }
    if (input_is_from_pad(input)) {
        return player_at_pad(seats, input->pad);
    }
    if (seats_share_keyboard(seats)) {
        return settings_use_of(bindings, input->button).binding == BINDING_OTHER_KEY;
    }
    const int player = seats_pointing_player(seats);
    return seats->of[player].on_pad ? SEATS_NOBODY : player;
}

int seats_pointing_player(const Seats *seats) {
    return seats->two && seats->of[0].on_pad && !seats->of[1].on_pad;
}
