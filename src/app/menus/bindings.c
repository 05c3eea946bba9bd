// The screens that bind keys and gamepad buttons to the controls.

#include "app/menus/menus.h"
#include "app/shell/card.h"
#include "app/shell/menu.h"

static void start_rebinding(Call call) {
    ui_go(call.ui, (Route){.to = SCREEN_REBIND, .index = (size_t)call.argument});
}

static void reset_controls(Call call) {
    Settings *settings = &call.ui->profile.settings;
    memcpy(settings->buttons, settings_usual().buttons, sizeof settings->buttons);
    ui_save_settings(call.ui);
}

static void controls_menu(const Ui *ui, Menu *menu) {
    for (int control = 0; control < CONTROLS; control++) {
        menu_add(menu, (MenuItem){text_format("%s", control_table[control].label), start_rebinding,
                                  control, NULL,
                                  text_format("%.70s  /  %.70s",
                                              ui_bindings(ui, (Control)control, false).text,
                                              ui_bindings(ui, (Control)control, true).text)});
    }
    menu_add_choice(menu, "Reset all", reset_controls);
    menu_add_choice(menu, "Back", ui_choose_back);
}

static void controls_draw(Layer *layer, Ui *ui) {
    menu_draw_card(layer, ui, "Controls", 720,
                   "Keyboard / gamepad. Each keeps its latest two. The left stick always steers.");
}

const Screen controls_screen = {.draw = controls_draw, .menu = controls_menu};

// Its state is the control that is being bound.
static void *rebind_open(Ui *ui, const Route *route, Error *error) {
    (void)ui;
    (void)error;
    Control *control = memory_zeroed(1, sizeof *control);
    *control = (Control)route->index;
    return control;
}

static void rebind_close(Layer *layer, Ui *ui) {
    (void)ui;
    free(layer->state);
}

static void rebind(Ui *ui, Control control, Button button) {
    const Control loser = settings_use_of(&ui->profile.settings, button).control;
    if (!settings_bind(&ui->profile.settings, control, button)) {
        ui_notify(ui, "%s is all that %s has. Choose another.", ui->launch.name_button(button).text,
                  control_table[loser].label);
    } else if (loser != CONTROLS && loser != control) {
        ui_notify(ui, "%s was taken from %s, which now has: %s",
                  ui->launch.name_button(button).text, control_table[loser].label,
                  ui_bindings(ui, loser, button >= PAD_A).text);
    }
    ui_save_settings(ui);
}

static bool rebind_input(Layer *layer, Ui *ui, const Input *input) {
    const Control *control = layer->state;
    const bool pressed = input->kind == INPUT_PRESS && input->button;
    if (pressed && input->button != KEY_ESCAPE && input->button != PAD_START) {
        rebind(ui, *control, input->button);
    }
    if (pressed) {
        ui_back(ui);
    }
    return true;
}

static void rebind_draw(Layer *layer, Ui *ui) {
    const Control *control = layer->state;
    const Rect rest = card_draw(
        ui, (Card){.title = control_table[*control].label,
                   .size = {460, 90},
                   .footnote = ui->on_touch ? "A tap cancels." : "Esc or Start cancels."});
    ui_add_hotspot(ui, (Hotspot){.rect = ui_page(ui), .act = ui_choose_back});
    draw_label(&ui->picture, rest, style_title(24 * ui_text_scale(ui), COLOR_TEXT, ALIGN_CENTRE),
               "Press a key or a button");
}

const Screen rebind_screen = {
    .open = rebind_open, .close = rebind_close, .draw = rebind_draw, .input = rebind_input};
