// The screens that bind keys and gamepad buttons to the controls.

#include "app/menus/menus.h"
#include "app/shell/form.h"
#include "profile/keyboard.h"

enum { PROMPT_HEIGHT = 56 };

// What is being bound.
typedef struct Rebinding {
    Control control;
    int player; // whose key it is, of two at the keyboard; otherwise SEATS_NOBODY
} Rebinding;

// The argument counts through the controls, and then again for each player at a shared keyboard.
static void start_rebinding(Call call) {
    app_go(call.app, (Route){.to = SCREEN_REBIND, .index = (size_t)call.argument});
}

static void reset_controls(Call call) {
    Settings *settings = &call.app->profile.settings;
    memcpy(settings->buttons, settings_usual().buttons, sizeof settings->buttons);
    app_save_settings(call.app);
}

static void add_shared_keys(App *app, Menu *menu) {
    const Settings shared = keyboard_shared(&app->profile.settings);
    for (int i = 0; i < MOST_PLAYERS * CONTROLS; i++) {
        const int player = i / CONTROLS;
        const Phrase label =
            text_format("Player %d: %s", player + 1, control_table[i % CONTROLS].label);
        const Phrase key =
            app->launch.name_button(shared.buttons[i % CONTROLS][BINDING_KEY + player]);
        menu_add(app->ui, menu,
                 (Widget){.label = label.text,
                          .text = key.text,
                          .act = start_rebinding,
                          .argument = CONTROLS + i});
    }
}

static void add_bindings(App *app, Menu *menu) {
    for (Control control = 0; control < CONTROLS; control++) {
        const Phrase bound = text_format("%.70s  /  %.70s", app_bindings(app, control, false).text,
                                         app_bindings(app, control, true).text);
        menu_add(app->ui, menu,
                 (Widget){.label = control_table[control].label,
                          .text = bound.text,
                          .act = start_rebinding,
                          .argument = (int)control});
    }
}

static void controls_draw(Layer *layer, App *app) {
    const bool shared = seats_share_keyboard(&app->seats);
    Menu menu = {0};
    (shared ? add_shared_keys : add_bindings)(app, &menu);
    menu_add(app->ui, &menu, (Widget){.label = "Reset all", .act = reset_controls});
    ui_menu_dialog(
        app->ui, &menu, &layer->scroll,
        (Dialog){.title = "Controls",
                 .size.x = 720,
                 .footnote =
                     shared ? "Of the two keys for each action, player 1 has the one further left."
                            : "Keyboard / gamepad. Each keeps its latest two. The left "
                              "stick always steers.",
                 .close = choose_back});
}

const Screen controls_screen = {.draw = controls_draw};

static void *rebind_open(App *app, const Route *route, Error *error) {
    (void)app;
    (void)error;
    Rebinding *rebinding = memory_zeroed(1, sizeof *rebinding);
    *rebinding =
        (Rebinding){(Control)(route->index % CONTROLS), (int)(route->index / CONTROLS) - 1};
    return rebinding;
}

// Tells the user why, if the browser or a shortcut of every screen has the key.
static bool is_reserved(App *app, Button button) {
    const bool is_shift = button == KEY_LEFT_SHIFT || button == KEY_RIGHT_SHIFT;
    const bool is_modifier = button >= KEY_LEFT_CTRL && button <= KEY_RIGHT_SYSTEM && !is_shift;
    if (app->launch.in_browser && (is_modifier || button == KEY_F5)) {
        ui_notify(app->ui, "The browser keeps %s for itself. Choose another key.",
                  is_modifier ? "Ctrl, Alt and Command" : "F5");
        return true;
    }
    ARRAY_EACH (const Node, node, &app->ui->list.nodes) {
        if (node->widget.key == button) {
            ui_notify(app->ui, "%s is kept for \"%s\". Choose another key.",
                      app->launch.name_button(button).text, node->widget.label);
            return true;
        }
    }
    return false;
}

static void rebind(App *app, Rebinding rebinding, Button button) {
    const Control control = rebinding.control;
    Settings *settings = &app->profile.settings;
    const Control loser = settings_use_of(settings, button).control;
    const Phrase name = app->launch.name_button(button);
    const bool for_one = rebinding.player == SEATS_NOBODY || button >= PAD_A;
    if (!(for_one ? settings_bind(settings, control, button)
                  : keyboard_rebind(settings, control, rebinding.player, button))) {
        ui_notify(app->ui, "%s is all that %s has. Choose another.", name.text,
                  control_table[loser].label);
        return;
    }
    if (loser != CONTROLS && loser != control) {
        ui_notify(app->ui, "%s was taken from %s, which now has: %s", name.text,
                  control_table[loser].label, app_bindings(app, loser, button >= PAD_A).text);
    }
    app_save_settings(app);
    app_close(app);
}

static bool take_key(Call call, const Input *input) {
    const Button button = input->button;
    if (button == KEY_ESCAPE || button == PAD_START || button == KEY_F6 || button == PAD_BACK) {
        return false;
    }
    if (input->kind == INPUT_PRESS && button && !is_reserved(call.app, button)) {
        rebind(call.app, *(Rebinding *)call.state, button);
    }
    return true;
}

static void unbind(Call call) {
    const Button button = (Button)call.argument;
    if (settings_unbind(&call.app->profile.settings, button)) {
        app_save_settings(call.app);
    } else {
        ui_notify(call.app->ui, "It is this control's only %s. Give it another first.",
                  button >= PAD_A ? "button" : "key");
    }
}

static void rebind_draw(Layer *layer, App *app) {
    Ui *ui = app->ui;
    const Rebinding *rebinding = layer->state;
    Menu menu = {0};
    for (int binding = 0; binding < BINDINGS; binding++) {
        const Button button = app->profile.settings.buttons[rebinding->control][binding];
        if (button && rebinding->player == SEATS_NOBODY) {
            const Phrase label = text_format("Remove %.40s%s", app->launch.name_button(button).text,
                                             button >= PAD_A ? " (gamepad)" : "");
            menu_add(ui, &menu,
                     (Widget){.label = label.text, .act = unbind, .argument = (int)button});
        }
    }
    const Phrase footnote =
        text_format("%s cancels, and %.20s moves to the list.%s", ui_on_pad(ui) ? "Start" : "Esc",
                    app->launch.name_button(ui_on_pad(ui) ? PAD_BACK : KEY_F6).text,
                    app->launch.in_browser ? " The browser keeps Ctrl, Alt and F5." : "");
    Rect rest = ui_dialog(ui, (Dialog){.title = control_table[rebinding->control].label,
                                       .size = {460, PROMPT_HEIGHT + menu_height(&menu)},
                                       .footnote = ui_on_touch(ui) ? NULL : footnote.text,
                                       .close = choose_back});
    const Widget prompt = {.role = ROLE_CANVAS,
                           .label = "Press a key or a button",
                           .rect = rect_cut_top(&rest, PROMPT_HEIGHT),
                           .state = layer->state,
                           .keys = take_key};
    const Color color = ui_add(ui, prompt).focused ? UI_ACCENT : COLOR_QUIET;
    draw_label(&ui->picture, prompt.rect, style_title(24 * ui_text_scale(ui), color, ALIGN_CENTRE),
               prompt.label);
    ui_menu(ui, &menu, &layer->scroll, rest);
}

const Screen rebind_screen = {.open = rebind_open, .close = form_close, .draw = rebind_draw};
