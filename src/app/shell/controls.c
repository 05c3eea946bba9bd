#include "app/shell/controls.h"

bool controls_handle(Controls *controls, const Settings *settings, const Input *input) {
    if (input->kind == INPUT_STEER) {
        controls->lean = input->amount;
        return true;
    }
    const ButtonUse use = settings_use_of(settings, input->button);
    if (use.control == CONTROLS) {
        return false;
    }
    controls->held[use.control][use.binding] = input->kind != INPUT_RELEASE;
    controls->tapped[use.control] |= input->kind == INPUT_PRESS;
    return true;
}

GameInput controls_take(Controls *controls) {
    bool on[CONTROLS];
    for (int control = 0; control < CONTROLS; control++) {
        on[control] = controls->tapped[control] || controls->touched[control];
        controls->tapped[control] = false;
        for (int binding = 0; binding < BINDINGS; binding++) {
            on[control] |= controls->held[control][binding];
        }
    }
    const double turn =
        real_clamp(on[CONTROL_RIGHT] - on[CONTROL_LEFT] + controls->lean + controls->aim, -1, 1);
    const uint8_t choice = controls->choice;
    controls->choice = 0;
    return (GameInput){.turn = (int8_t)(127 * turn),
                       .thrust = on[CONTROL_THRUST],
                       .fire = on[CONTROL_FIRE],
                       .shield = on[CONTROL_SHIELD],
                       .hyperspace = on[CONTROL_HYPERSPACE],
                       .choice = choice};
}
