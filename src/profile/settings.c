#include "profile/settings.h"

const SettingInfo setting_table[SETTINGS] = {
    [SETTING_VOLUME] = {"volume", "Volume", 0, 100, 10, 70},
    [SETTING_MUSIC] = {"music", "Music", 0, 100, 10, 60},
    [SETTING_FULL_SCREEN] = {"full_screen", "Full screen", 0, 1, 1, 0},
    [SETTING_SHAKE] = {"shake", "Screen shake", 0, 100, 25, 100},
    [SETTING_FLASHES] = {"flashes", "Flashes", 0, 1, 1, 1},
    [SETTING_SPEED] = {"speed", "Game speed", 50, 150, 10, 100},
    [SETTING_TEXT_SIZE] = {"text_size", "Text size", 80, 130, 10, 100},
    [SETTING_REPLAYS] = {"replays", "Replay deaths", 0, 1, 1, 1},
    [SETTING_LIGHT_THEME] = {"light_theme", "Light theme", 0, 1, 1, 0},
    [SETTING_DUST] = {"dust", "Dust", 0, 200, 25, 100},
};

const char *const settings_theme_names[] = {"dark", "light", NULL};

const ControlInfo control_table[CONTROLS] = {
    [CONTROL_LEFT] = {"left", "Turn left", {KEY_LEFT, KEY_A, PAD_LEFT}},
    [CONTROL_RIGHT] = {"right", "Turn right", {KEY_RIGHT, KEY_D, PAD_RIGHT}},
    [CONTROL_THRUST] = {"thrust", "Thrust", {KEY_UP, KEY_W, PAD_RIGHT_TRIGGER, PAD_UP}},
    [CONTROL_FIRE] = {"fire", "Fire", {KEY_SPACE, BUTTON_NONE, PAD_A, PAD_RIGHT_SHOULDER}},
    [CONTROL_SHIELD] = {"shield", "Shield", {KEY_DOWN, KEY_S, PAD_LEFT_TRIGGER, PAD_B}},
    [CONTROL_HYPERSPACE] = {"hyperspace", "Hyperspace", {KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT, PAD_Y}},
};

static const char *const binding_keys[] = {"key", "other_key", "pad", "other_pad", NULL};

Settings settings_usual(void) {
    Settings settings = {0};
    for (int setting = 0; setting < SETTINGS; setting++) {
        settings.values[setting] = setting_table[setting].usual;
    }
    for (int control = 0; control < CONTROLS; control++) {
        memcpy(settings.buttons[control], control_table[control].usual, sizeof settings.buttons[0]);
    }
    return settings;
}

Settings settings_defaults(bool reduced_motion) {
    Settings settings = settings_usual();
    settings.unchosen = 1U << SETTING_SHAKE | 1U << SETTING_FLASHES;
    if (reduced_motion) {
        settings.values[SETTING_SHAKE] = settings.values[SETTING_FLASHES] = 0;
    }
    return settings;
}

double settings_share(const Settings *settings, Setting setting) {
    return settings->values[setting] / 100.0;
}

ButtonUse settings_use_of(const Settings *settings, Button button) {
    for (int control = 0; control < CONTROLS && button; control++) {
        for (int binding = 0; binding < BINDINGS; binding++) {
            if (settings->buttons[control][binding] == button) {
                return (ButtonUse){(Control)control, binding};
            }
        }
    }
    return (ButtonUse){CONTROLS, 0};
}

static void take_from_pair(Button pair[2], Button button) {
    pair[0] = pair[0] == button ? pair[1] : pair[0];
    pair[1] = pair[1] == button || pair[1] == pair[0] ? BUTTON_NONE : pair[1];
}

bool settings_bind(Settings *settings, Control control, Button button) {
    const int first = settings_first_binding(button >= PAD_A);
    const Control loser = settings_use_of(settings, button).control;
    Settings next = *settings;
    for (int other = 0; other < CONTROLS; other++) {
        take_from_pair(&next.buttons[other][first], button);
    }
    Button *pair = &next.buttons[control][first];
    if (loser != CONTROLS && loser != control && !next.buttons[loser][first]) {
        const Button oldest = pair[1] ? pair[1] : pair[0];
        if (!oldest) {
            return false;
        }
        take_from_pair(pair, oldest);
        next.buttons[loser][first] = oldest;
    }
    pair[1] = pair[0];
    pair[0] = button;
    *settings = next;
    return true;
}

bool settings_unbind(Settings *settings, Button button) {
    const Control control = settings_use_of(settings, button).control;
    if (control == CONTROLS) {
        return true;
    }
    Button *pair = &settings->buttons[control][settings_first_binding(button >= PAD_A)];
    const bool has_another = pair[0] && pair[1] && pair[0] != pair[1];
    if (has_another) {
        take_from_pair(pair, button);
    }
    return has_another;
}

static bool read_control(Button *buttons, const Record *record, Error *error) {
    Button read[BINDINGS];
    for (int binding = 0; binding < BINDINGS; binding++) {
        double code = 0;
        if (!record_whole(record, binding_keys[binding], (Range){0, BUTTONS - 1}, &code, error)) {
            return false;
        }
        read[binding] = (Button)code;
    }
    return record_check_keys(record, record_no_keys, binding_keys, error) &&
           memcpy(buttons, read, sizeof read);
}

static bool read_setting(void *contents, const Record *record, Error *error) {
    static const char *const required[] = {"value", NULL};
    Settings *settings = contents;
    for (int control = 0; control < CONTROLS; control++) {
        if (text_is(record->name, control_table[control].key)) {
            return read_control(settings->buttons[control], record, error);
        }
    }
    for (int setting = 0; setting < SETTINGS; setting++) {
        const SettingInfo *info = &setting_table[setting];
        if (text_is(record->name, info->key)) {
            double value = settings->values[setting];
            const bool read =
                record_check_keys(record, required, record_no_keys, error) &&
                record_whole(record, "value", (Range){info->low, info->high}, &value, error);
            settings->values[setting] = (int)value;
            settings->unchosen &= ~(1U << (unsigned)setting);
            return read;
        }
    }
    return error_fail(error, "unknown setting '%s'", text_excerpt(record->name).text);
}

static void write_settings(const void *contents, FILE *file) {
    const Settings *settings = contents;
    for (int setting = 0; setting < SETTINGS; setting++) {
        if (!(settings->unchosen & 1U << (unsigned)setting)) {
            fprintf(file, "%s value=%d\n", setting_table[setting].key, settings->values[setting]);
        }
    }
    for (int control = 0; control < CONTROLS; control++) {
        fputs(control_table[control].key, file);
        for (int binding = 0; binding < BINDINGS; binding++) {
            record_write_number(file, binding_keys[binding], settings->buttons[control][binding]);
        }
        fputc('\n', file);
    }
}

// Version 2 added the music and the theme, and version 3 the dust.
Store settings_store(const char *folder) {
    return (Store){folder, "settings", read_setting, write_settings, 3};
}

static bool binds_a_button_twice(const Settings *settings) {
    bool twice = false;
    for (int control = 0; control < CONTROLS; control++) {
        for (int binding = 0; binding < BINDINGS; binding++) {
            const Button button = settings->buttons[control][binding];
            twice |= button && settings_use_of(settings, button).control != (Control)control;
        }
    }
    return twice;
}

typedef struct Change {
    const Settings *from, *to;
} Change;

static void apply(void *contents, const void *how) {
    Settings *on_disk = contents;
    const Settings *from = ((const Change *)how)->from;
    const Settings *to = ((const Change *)how)->to;
    for (int setting = 0; setting < SETTINGS; setting++) {
        if (to->values[setting] != from->values[setting]) {
            on_disk->values[setting] = to->values[setting];
            on_disk->unchosen &= ~(1U << (unsigned)setting);
        }
    }
    for (int control = 0; control < CONTROLS; control++) {
        if (memcmp(to->buttons[control], from->buttons[control], sizeof to->buttons[0]) != 0) {
            memcpy(on_disk->buttons[control], to->buttons[control], sizeof to->buttons[0]);
        }
    }
    // Two copies gave one button to two controls, and the later has its way.
    if (binds_a_button_twice(on_disk)) {
        memcpy(on_disk->buttons, to->buttons, sizeof to->buttons);
    }
}

bool settings_save(const Settings *settings, Settings *saved, const char *folder, Error *error) {
    const Store store = settings_store(folder);
    Settings on_disk = *saved;
    const bool quiet = store_update(&store, &on_disk, apply, &(Change){saved, settings}, error);
    *saved = quiet ? *settings : *saved;
    return quiet;
}

static int merge_controls(Settings *settings, const Settings *other) {
    Settings merged = *settings;
    int changed = 0;
    for (int control = 0; control < CONTROLS; control++) {
        const Button *usual = control_table[control].usual;
        const size_t size = sizeof merged.buttons[0];
        if (memcmp(merged.buttons[control], usual, size) == 0 &&
            memcmp(other->buttons[control], usual, size) != 0) {
            memcpy(merged.buttons[control], other->buttons[control], size);
            changed++;
        }
    }
    if (binds_a_button_twice(&merged)) {
        return 0;
    }
    *settings = merged;
    return changed;
}

// The other's usual values are never taken, so they cannot undo a preference for reduced motion.
int settings_merge(Settings *settings, const Settings *other) {
    int changed = 0;
    for (int setting = 0; setting < SETTINGS; setting++) {
        const unsigned bit = 1U << (unsigned)setting;
        const int usual = setting_table[setting].usual;
        if ((settings->values[setting] == usual || settings->unchosen & bit) &&
            other->values[setting] != usual) {
            settings->values[setting] = other->values[setting];
            settings->unchosen &= ~bit;
            changed++;
        }
    }
    return changed + merge_controls(settings, other);
}
