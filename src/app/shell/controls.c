#include "app/shell/controls.h"

#include "base/trig.h"

// A button's turn starts gently, so that a tap is fine enough to aim with.
enum { TURN_RAMP = MILLISECONDS(140) };

#define GENTLEST_TURN 0.15

// The ship closes a small angle in this many seconds. Any faster, and it would overshoot.
#define LEAST_SETTLING 0.04

static void let_go(Controls *controls, const Input *input) {
    for (Held *held = controls->held; held < controls->held + CONTROLS_HELD; held++) {
        if (held->button == input->button && held->pad == input->pad) {
            held->button = BUTTON_NONE;
        }
    }
}

static void hold(Controls *controls, Held pressed) {
    Held *place = controls->held;
    while (place->button && place < controls->held + CONTROLS_HELD - 1) {
        place++;
    }
    *place = pressed;
}

bool controls_handle(Controls *controls, const Settings *settings, const Input *input) {
    if (input->kind == INPUT_STEER) {
        controls->leans[input->pad] = input->amount;
        return true;
    }
    if (input->kind == INPUT_AIM) {
        controls->right_stick = input->lean;
        return true;
    }
    const Control control = settings_use_of(settings, input->button).control;
    let_go(controls, input);
    if (control == CONTROLS) {
        return false;
    }
    if (input->kind != INPUT_RELEASE) {
        hold(controls, (Held){input->button, input->pad, control});
    }
    controls->tapped[control] |= input->kind == INPUT_PRESS;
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
    }
    for (const Held *held = controls->held; held < controls->held + CONTROLS_HELD; held++) {
        on[held->control] |= held->button != BUTTON_NONE;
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
