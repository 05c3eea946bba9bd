#include "profile/keyboard.h"

// Roughly how many keys from the left edge of the keyboard this one is.
static int column_of(Button key) {
    enum { ROWS = 5, COLUMNS = 14, CAPS_LOCK = 57, BESIDE_LEFT_SHIFT = 100 };
    // clang-format off
    static const int rows[ROWS][COLUMNS] = {
        {KEY_BACKQUOTE, KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9, KEY_0, KEY_MINUS, KEY_EQUALS, KEY_BACKSPACE},
        {KEY_TAB, KEY_Q, KEY_W, KEY_E, KEY_R, KEY_T, KEY_Y, KEY_U, KEY_I, KEY_O, KEY_P, KEY_LEFT_BRACKET, KEY_RIGHT_BRACKET, KEY_BACKSLASH},
        {CAPS_LOCK, KEY_A, KEY_S, KEY_D, KEY_F, KEY_G, KEY_H, KEY_J, KEY_K, KEY_L, KEY_SEMICOLON, KEY_APOSTROPHE, KEY_ENTER},
        {KEY_LEFT_SHIFT, KEY_Z, KEY_X, KEY_C, KEY_V, KEY_B, KEY_N, KEY_M, KEY_COMMA, KEY_PERIOD, KEY_SLASH, KEY_RIGHT_SHIFT},
        {KEY_LEFT_CTRL, BESIDE_LEFT_SHIFT, KEY_LEFT_SYSTEM, KEY_LEFT_ALT, [5] = KEY_SPACE, [9] = KEY_RIGHT_ALT, KEY_RIGHT_SYSTEM, [12] = KEY_RIGHT_CTRL}};
    // clang-format on
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        if (rows[i / COLUMNS][i % COLUMNS] == (int)key) {
            return i % COLUMNS;
        }
    }
    return COLUMNS + (int)key; // the arrows, and after them the number pad
}

// There are as many as all the controls can hold, so one is always free.
static Button spare_key(const Settings *settings) {
    static const Button spares[2 * CONTROLS] = {
        KEY_SLASH, KEY_PERIOD, KEY_COMMA, KEY_APOSTROPHE, KEY_SEMICOLON, KEY_L,
        KEY_M,     KEY_N,      KEY_J,     KEY_O,          KEY_I,         KEY_U};
    const Button *spare = spares;
    while (settings_use_of(settings, *spare).control != CONTROLS) {
        spare++;
    }
    return *spare;
}

Settings keyboard_shared(const Settings *settings) {
    Settings shared = *settings;
    for (int control = 0; control < CONTROLS; control++) {
        Button *keys = &shared.buttons[control][BINDING_KEY];
        keys[0] = keys[0] ? keys[0] : spare_key(&shared);
        keys[1] = keys[1] && keys[1] != keys[0] ? keys[1] : spare_key(&shared);
        if (column_of(keys[0]) > column_of(keys[1])) {
            const Button right = keys[0];
            keys[0] = keys[1];
            keys[1] = right;
        }
    }
    return shared;
}

bool keyboard_rebind(Settings *settings, Control control, int player, Button key) {
    const Settings shared = keyboard_shared(settings);
    Settings next = *settings;
    // A control keeps its two latest keys, so the other player's is bound afresh.
    const Button kept = shared.buttons[control][BINDING_KEY + 1 - player];
    if (key == kept || !settings_bind(&next, control, kept) ||
        !settings_bind(&next, control, key)) {
        return key == kept;
    }
    if (settings_use_of(settings, kept).control == CONTROLS) {
        settings_unbind(&next, kept); // it was only borrowed
    }
    *settings = next;
    return true;
}
