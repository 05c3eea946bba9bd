#include "app/tables/actions.h"

#include "system/scenes.h"

// The first key of each action, and its first button on a pad, are the ones that are shown.
static const struct {
    Button button;
    Action act;
} shortcuts[] = {
    {KEY_Z, action_undo},      {KEY_U, action_undo},  {KEY_BACKSPACE, action_undo},
    {PAD_X, action_undo},      {KEY_R, action_retry}, {KEY_F2, action_retry},
    {PAD_Y, action_retry},     {KEY_T, action_solve}, {KEY_N, action_next},
    {KEY_ESCAPE, action_menu}, {KEY_P, action_menu},  {PAD_START, action_menu},
    {PAD_BACK, action_menu},   {PAD_B, action_menu},
};

void action_strike(Call call) {
    attempt_strike(call.state);
}

void action_nudge(Call call) {
    Attempt *attempt = call.state;
    cue_nudge(&attempt->cue, call.argument * CUE_FINE_ANGLE, 0);
}

void action_undo(Call call) {
    sounds_click(&call.app->sounds, false);
    attempt_undo(call.state);
}

void action_retry(Call call) {
    sounds_click(&call.app->sounds, false);
    attempt_retry(call.state);
}

void action_solve(Call call) {
    attempt_show_solution(call.state, call.app);
}

bool actions_has_next(const Attempt *attempt) {
    return attempt->number && scene_builtin_table((size_t)attempt->number).text[0];
}

void action_next(Call call) {
    const Attempt *attempt = call.state;
    app_go(call.app, (Route){.to = actions_has_next(attempt) ? SCREEN_TABLE : SCREEN_TABLES,
                             .index = (size_t)attempt->number});
}

// In mid-drag it only calls the stroke off.
void action_menu(Call call) {
    Attempt *attempt = call.state;
    if (!cue_cancel(&attempt->cue)) {
        app_go(call.app, (Route){.to = SCREEN_TABLE_PAUSE, .state = attempt});
    }
}

void action_panel(Call call) {
    Attempt *attempt = call.state;
    attempt->workspace.panel = !attempt->workspace.panel;
}

bool actions_input(Attempt *attempt, App *app, const Input *input) {
    for (size_t i = 0; input->kind == INPUT_PRESS && i < COUNT_OF(shortcuts); i++) {
        if (shortcuts[i].button == input->button) {
            shortcuts[i].act((Call){app, attempt, 0});
            return true;
        }
    }
    return false;
}

Phrase actions_label(const App *app, Action action, const char *label) {
    for (size_t i = 0; !ui_on_touch(app->ui) && i < COUNT_OF(shortcuts); i++) {
        const Button button = shortcuts[i].button;
        if (shortcuts[i].act == action && (button >= PAD_A) == ui_on_pad(app->ui)) {
            return text_format("%.20s: %s",
                               button == KEY_ESCAPE ? "Esc" : app->launch.name_button(button).text,
                               label);
        }
    }
    return text_format("%s", label);
}
