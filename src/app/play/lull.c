#include "app/play/lull.h"

#define FIRST_WAIT 0.45
#define WAIT_AFTER_A_KEY 0.7

Lull lull_begin(void) {
    return (Lull){FIRST_WAIT, false};
}

static bool is_flying_key(const Settings *settings, Button button) {
    return settings_use_of(settings, button).control != CONTROLS || button >= PAD_STICK_UP;
}

bool lull_is_meant(Lull *lull, const Settings *settings, const Input *input) {
    const bool down = input->kind == INPUT_PRESS || input->kind == INPUT_REPEAT;
    if (down || input->kind == INPUT_RELEASE) {
        lull->repeating = input->kind == INPUT_REPEAT;
    }
    if (lull_has_come(lull)) {
        return input->kind != INPUT_TEXT || !lull->repeating;
    }
    if (down && is_flying_key(settings, input->button)) {
        lull->seconds = WAIT_AFTER_A_KEY;
        return false;
    }
    return input->button == KEY_ENTER || input->button == KEY_ESCAPE || input->button == PAD_START;
}
