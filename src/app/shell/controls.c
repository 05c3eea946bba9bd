#include "app/shell/controls.h"

#include "base/trig.h"

// A button's turn starts gently, so that a tap is fine enough to aim with.
enum { TURN_RAMP = MILLISECONDS(140) };

#define GENTLEST_TURN 0.15

// The ship closes a small angle in this many seconds. Any faster, and it would overshoot.
#define LEAST_SETTLING 0.04

bool controls_handle(Controls *controls, const Settings *settings, const Input *input) {
    if (input->kind == INPUT_STEER) {
        controls->leans[input->pad] = input->amount;
        return true;
    }
    if (input->kind == INPUT_AIM) {
        controls->right_stick = input->lean;
        return true;
    }
    const ButtonUse use = settings_use_of(settings, input->button);
    if (use.control == CONTROLS) {
        return false;
    }
    unsigned *held = &controls->held[use.control][use.binding];
    const unsigned bit = 1U << (unsigned)input->pad;
    *held = input->kind == INPUT_RELEASE ? *held & ~bit : *held | bit;
    controls->tapped[use.control] |= input->kind == INPUT_PRESS;
    return true;
}

double controls_aim(Controls *controls, Vec2 heading, Vec2 wanted, double seconds) {
    const double error =
        vec2_length(wanted) > 0
            ? trig_degrees(atan2(vec2_cross(heading, wanted), vec2_dot(heading, wanted)))
            : 0;
    controls->aim = error / (SHIP_TURN_RATE * real_max(2 * seconds, LEAST_SETTLING));
    return error;
}

static double button_turn(Controls *controls, int direction) {
    const int ticks = controls->turned * direction > 0 ? abs(controls->turned) : 0;
    controls->turned = direction * (ticks + (ticks < TURN_RAMP));
    return direction * (GENTLEST_TURN + (1 - GENTLEST_TURN) * ticks / TURN_RAMP);
}

static double furthest_lean(const Controls *controls) {
    double lean = 0;
    for (int pad = 0; pad < MOST_PADS; pad++) {
        lean = fabs(controls->leans[pad]) > fabs(lean) ? controls->leans[pad] : lean;
    }
    return lean;
}

ShipInput controls_take(Controls *controls) {
    bool on[CONTROLS];
    for (int control = 0; control < CONTROLS; control++) {
        on[control] = controls->tapped[control] || controls->touched[control];
        controls->tapped[control] = false;
        for (int binding = 0; binding < BINDINGS; binding++) {
            on[control] |= controls->held[control][binding] != 0;
        }
    }
    const double pressed = button_turn(controls, on[CONTROL_RIGHT] - on[CONTROL_LEFT]);
    const double lean = furthest_lean(controls);
    const bool by_hand = on[CONTROL_LEFT] || on[CONTROL_RIGHT] || lean != 0;
    const double turn = real_clamp(by_hand ? pressed + lean : controls->aim, -1, 1);
    if (by_hand || vec2_length(controls->right_stick) > 0) {
        controls->mouse.aims = controls->mouse.seen = false;
    }
    return (ShipInput){.turn = (int8_t)(127 * turn),
                       .thrust = on[CONTROL_THRUST],
                       .fire = on[CONTROL_FIRE] || controls->mouse.fires,
                       .shield = on[CONTROL_SHIELD] || controls->mouse.shields,
                       .hyperspace = on[CONTROL_HYPERSPACE]};
}
