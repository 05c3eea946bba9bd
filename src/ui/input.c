// The way in for inputs and time, and the working of a widget.

#include "ui/parts.h"
#include "ui/scroll.h"

Call ui_call(const Ui *ui, const Widget *widget, double value) {
    return (Call){ui->app, widget->state, widget->argument, value};
}

void ui_press(Ui *ui, WidgetId id) {
    const Node *node = ui_find(ui, id);
    if (node && node->widget.act && !ui_has_range(&node->widget) && !node->widget.disabled) {
        ui->feedback = node->widget.role == ROLE_SHORTCUT ? FEEDBACK_NONE : FEEDBACK_PRESSED;
        node->widget.act(ui_call(ui, &node->widget, 0));
    }
}

void ui_set_value(Ui *ui, WidgetId id, double value) {
    const Node *node = ui_find(ui, id);
    if (node && node->widget.scroll && !isnan(value)) {
        scroll_by(node->widget.scroll, value - node->widget.scroll->offset);
    }
    if (!node || !ui_has_range(&node->widget) || node->widget.disabled || isnan(value)) {
        return;
    }
    SliderRange *range = &ui->list.nodes.items[node - ui->list.nodes.items].widget.range;
    const double steps = range->step > 0 ? round((value - range->low) / range->step) : 0;
    value = range->step > 0 ? range->low + steps * range->step : value;
    value = real_clamp(value, range->low, range->high);
    if (value != range->value) {
        range->value = value; // another input may come before the next frame
        node->widget.act(ui_call(ui, &node->widget, value));
    }
}

// A phone's own keyboard sends keys too, which say nothing of how the next thing will be pressed.
static void note_device(Ui *ui, const Input *input) {
    const bool from_mouse = input->kind >= INPUT_POINT && input->kind <= INPUT_SCROLL;
    if (input->kind == INPUT_TOUCH) {
        ui->device = DEVICE_TOUCH;
    } else if (from_mouse && (input->kind != INPUT_POINT || ui->device == DEVICE_KEYS)) {
        ui->device = DEVICE_MOUSE;
    } else if (input->kind == INPUT_AIM || (input->kind == INPUT_PRESS && input->button >= PAD_A)) {
        ui->device = DEVICE_PAD;
    } else if (input->kind == INPUT_PRESS && !(ui_on_touch(ui) && ui_is_typing(ui))) {
        ui->device = DEVICE_KEYS;
    }
}

bool ui_input(Ui *ui, const Input *input) {
    note_device(ui, input);
    if (input->kind == INPUT_CANCEL) {
        ui->shift = false;
        ui_cancel(ui);
        return true;
    }
    if (input->kind == INPUT_PLUG || input->kind == INPUT_UNPLUG) {
        return false;
    }
    return input_is_pointer(input) ? pointer_input(ui, input) : keys_input(ui, input);
}

bool ui_update(Ui *ui, double seconds, Input *repeat) {
    ui->notice.seconds -= seconds;
    ARRAY_EACH (Node, node, &ui->list.nodes) {
        node->age += seconds;
    }
    pointer_update(ui, seconds);
    HeldButton *held = &ui->held;
    held->seconds += seconds;
    const int due = held->button ? keys_repeats_due(held->seconds) : 0;
    const bool repeats = due > held->repeats;
    held->repeats = due;
    *repeat = (Input){
        .kind = INPUT_REPEAT, .button = held->button, .pad = held->pad, .amount = held->seconds};
    return repeats;
}

void ui_cancel(Ui *ui) {
    pointer_cancel(ui);
    ui->held = (HeldButton){0};
    const Node *home = ui_home(ui);
    if (home) {
        home->widget.keys(ui_call(ui, &home->widget, 0), &(Input){.kind = INPUT_CANCEL});
    }
}

void ui_forget(Ui *ui) {
    ui_cancel(ui);
    ui->list.nodes.count = ui->previous.nodes.count = 0;
    ui->focus = 0;
}
