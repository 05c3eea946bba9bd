#include "app/shell/flying.h"

bool flying_handle(App *app, const Input *input) {
    if (input->kind == INPUT_CANCEL) {
        memset(app->controls, 0, sizeof app->controls);
        return true;
    }
    const Settings bindings = seats_bindings(&app->seats, &app->profile.settings);
    const int player = seats_player_of(&app->seats, &bindings, input);
    if (player == SEATS_NOBODY) {
        return flying_uses(app, input->button);
    }
    const bool flies = controls_handle(&app->controls[player], &bindings, input);
    app->seats.of[player].taken |= flies && input->kind == INPUT_PRESS;
    return flies;
}

Controls *flying_pointer(App *app) {
    return &app->controls[seats_pointing_player(&app->seats)];
}

bool flying_by_touch(const App *app) {
    return ui_on_touch(app->ui) || (app->seats.two && app->seats.touching);
}

bool flying_uses(const App *app, Button button) {
    const Settings bindings = seats_bindings(&app->seats, &app->profile.settings);
    return settings_use_of(&bindings, button).control != CONTROLS;
}

GameInput flying_take(App *app) {
    GameInput input = {.choice = app->choice};
    app->choice = 0;
    for (int player = 0; player < MOST_PLAYERS; player++) {
        input.ships[player] = controls_take(&app->controls[player]);
    }
    return input;
}
