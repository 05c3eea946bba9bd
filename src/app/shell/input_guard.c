#include "app/shell/input_guard.h"

#define BLIND_SECONDS 0.45
#define REST_SECONDS 0.7

// Letters that are further apart than this are not taken for one word.
#define WORD_GAP_SECONDS 0.4

void input_guard_raise(InputGuard *guard) {
    *guard = (InputGuard){.blind_seconds = BLIND_SECONDS, .busy_seconds = BLIND_SECONDS};
}

void input_guard_update(InputGuard *guard, double seconds) {
    guard->blind_seconds -= seconds;
    guard->busy_seconds -= seconds;
    if (guard->busy_seconds < REST_SECONDS - WORD_GAP_SECONDS) {
        guard->typed.text[0] = '\0';
    }
}

// A capital, or a letter whose key does not fly, shows that the player is typing.
static bool admits_text(InputGuard *guard, Input *input) {
    guard->typed = text_format("%.60s%.60s", guard->typed.text, input->text);
    if (guard->flying && !guard->shift) {
        return false;
    }
    guard->busy_seconds = 0;
    input->text = guard->typed.text + strspn(guard->typed.text, " ");
    return true;
}

static bool admits_button(InputGuard *guard, const Settings *settings, const Input *input) {
    const Button button = input->button;
    guard->flying = settings_use_of(settings, button).control != CONTROLS || button >= PAD_STICK_UP;
    if (guard->flying) {
        guard->busy_seconds = REST_SECONDS;
    }
    return !guard->flying && guard->blind_seconds <= 0;
}

bool input_guard_admits(InputGuard *guard, const Settings *settings, Input *input) {
    if (!input_guard_is_up(guard)) {
        return true;
    }
    if (input->button == KEY_LEFT_SHIFT || input->button == KEY_RIGHT_SHIFT) {
        guard->shift = input->kind != INPUT_RELEASE;
    }
    switch (input->kind) {
    case INPUT_TEXT:
        return admits_text(guard, input);
    case INPUT_PRESS:
    case INPUT_REPEAT:
        return admits_button(guard, settings, input);
    case INPUT_TOUCH:
        guard->busy_seconds = REST_SECONDS;
        return false;
    case INPUT_CLICK:
        if (guard->blind_seconds > 0) { // the mouse may still be firing, so it must rest first
            guard->blind_seconds = BLIND_SECONDS;
            guard->busy_seconds = real_max(guard->busy_seconds, BLIND_SECONDS);
        }
        return guard->blind_seconds <= 0;
    default:
        return true;
    }
}
