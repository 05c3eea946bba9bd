// The screens that bind keys and gamepad buttons to the controls.

#include "app/menus/menus.h"
#include "app/shell/screen.h"

static void start_rebinding(Call call) {
    app_go(call.app, (Route){.to = SCREEN_REBIND, .index = (size_t)call.argument});
}

static void reset_controls(Call call) {
    Settings *settings = &call.app->profile.settings;
    memcpy(settings->buttons, settings_usual().buttons, sizeof settings->buttons);
    app_save_settings(call.app);
}

static void controls_menu(const App *app, Menu *menu) {
    for (int control = 0; control < CONTROLS; control++) {
        menu_add(menu, (MenuItem){text_format("%s", control_table[control].label), start_rebinding,
                                  control, NULL,
                                  text_format("%.70s  /  %.70s",
                                              app_bindings(app, (Control)control, false).text,
                                              app_bindings(app, (Control)control, true).text)});
    }
    menu_add_choice(menu, "Reset all", reset_controls);
    menu_add_choice(menu, "Back", choose_back);
}

static void controls_draw(Layer *layer, App *app) {
    menu_draw_card(layer, app, "Controls", 720,
                   "Keyboard / gamepad. Each keeps its latest two. The left stick always steers.");
}

const Screen controls_screen = {.draw = controls_draw, .menu = controls_menu};

// Its state is the control that is being bound.
static void *rebind_open(App *app, const Route *route, Error *error) {
    (void)app;
    (void)error;
    Control *control = memory_zeroed(1, sizeof *control);
    *control = (Control)route->index;
    return control;
}

static void rebind_close(Layer *layer, App *app) {
    (void)app;
    free(layer->state);
}

static void rebind(App *app, Control control, Button button) {
    const Control loser = settings_use_of(&app->profile.settings, button).control;
    if (!settings_bind(&app->profile.settings, control, button)) {
        ui_notify(app->ui, "%s is all that %s has. Choose another.",
                  app->launch.name_button(button).text, control_table[loser].label);
    } else if (loser != CONTROLS && loser != control) {
        ui_notify(app->ui, "%s was taken from %s, which now has: %s",
                  app->launch.name_button(button).text, control_table[loser].label,
                  app_bindings(app, loser, button >= PAD_A).text);
    }
    app_save_settings(app);
}

static bool rebind_input(Layer *layer, App *app, const Input *input) {
    const Control *control = layer->state;
    const bool pressed = input->kind == INPUT_PRESS && input->button;
    if (pressed && input->button != KEY_ESCAPE && input->button != PAD_START) {
        rebind(app, *control, input->button);
    }
    if (pressed) {
        app_close(app);
    }
    return true;
}

static void rebind_draw(Layer *layer, App *app) {
    const Control *control = layer->state;
    const Rect rest = card_draw(
        app, (Card){.title = control_table[*control].label,
                    .size = {460, 90},
                    .footnote = ui_on_touch(app->ui) ? "A tap cancels." : "Esc or Start cancels."});
    ui_add_hotspot(app, (Hotspot){.rect = ui_page(app->ui), .act = choose_back});
    draw_label(&app->ui->picture, rest,
               style_title(24 * ui_text_scale(app->ui), COLOR_TEXT, ALIGN_CENTRE),
               "Press a key or a button");
}

const Screen rebind_screen = {
    .open = rebind_open, .close = rebind_close, .draw = rebind_draw, .input = rebind_input};
