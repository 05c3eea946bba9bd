// The user's settings and controls. One table drives the file, the menu and the defaults.
#pragma once

#include "platform/input.h"
#include "profile/store.h"

typedef enum Setting {
    SETTING_VOLUME,
    SETTING_MUSIC, // a share of the volume
    SETTING_FULL_SCREEN,
    SETTING_SHAKE,
    SETTING_FLASHES,
    SETTING_SPEED,
    SETTING_TEXT_SIZE,
    SETTING_REPLAYS,
    SETTING_LIGHT_THEME,
    SETTING_DUST,
    SETTINGS,
} Setting;

typedef struct SettingInfo {
    const char *key, *label;
    int low, high, step, usual; // percentages, or 0 and 1 for off and on
} SettingInfo;

extern const SettingInfo setting_table[SETTINGS];

// For each value of SETTING_LIGHT_THEME, and then NULL.
extern const char *const settings_theme_names[];

typedef enum Control {
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_THRUST,
    CONTROL_FIRE,
    CONTROL_SHIELD,
    CONTROL_HYPERSPACE,
    CONTROLS,
} Control;

// Each control has two keys and two gamepad buttons.
enum { BINDING_KEY, BINDING_OTHER_KEY, BINDING_PAD, BINDING_OTHER_PAD, BINDINGS };

typedef struct ControlInfo {
    const char *key, *label;
    Button usual[BINDINGS];
} ControlInfo;

extern const ControlInfo control_table[CONTROLS];

typedef struct Settings {
    int values[SETTINGS];
    Button buttons[CONTROLS][BINDINGS];
    unsigned
        unchosen; // a bit for each value that follows the system, and so is left out of the file
} Settings;

Settings settings_usual(void);
// The same, but shake and flashes follow the system's preference until the user sets them.
Settings settings_defaults(bool reduced_motion);

// A percentage, as a share of 1.
double settings_share(const Settings *settings, Setting setting);

static inline int settings_first_binding(bool pad) {
    return pad ? BINDING_PAD : BINDING_KEY;
}

typedef struct ButtonUse {
    Control control; // CONTROLS if the button works none
    int binding;
} ButtonUse;

ButtonUse settings_use_of(const Settings *settings, Button button);

// Makes the button the control's first key or gamepad button, and takes it from any other control.
// If it was that one's last, the two swap; false if this control has nothing to give for it.
bool settings_bind(Settings *settings, Control control, Button button);

// False if it is its control's last key, or its last gamepad button, which stays.
bool settings_unbind(Settings *settings, Button button);

Store settings_store(const char *folder);

// Writes only what differs from `saved`, and brings that up to date. What another copy of the
// program has changed meanwhile stays in the file.
bool settings_save(const Settings *settings, Settings *saved, const char *folder, Error *error);

// Takes the other's value wherever this one is still the usual. Returns how many changed.
int settings_merge(Settings *settings, const Settings *other);
