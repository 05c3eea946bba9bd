// Keys and pad buttons. Each goes to the first of these that has a use for it: the focused control,
// the home canvas, a shortcut, and the moving of the focus.

#include "ui/parts.h"
#include "ui/scroll.h"

// A pad's buttons do not repeat by themselves, and keyboards differ, so all repeats are made here.
#define REPEAT_DELAY 0.35
#define REPEAT_GAP 0.06

// A held key speeds up for a second, to a pace that crosses any range in this many seconds.
#define CROSSING_SECONDS 2.0

// Presses from one end of a logarithmic slider to the other.
enum { LOGARITHMIC_STEPS = 60 };

int keys_repeats_due(double seconds) {
    return seconds < REPEAT_DELAY ? 0 : 1 + (int)((seconds - REPEAT_DELAY) / REPEAT_GAP);
}

double ui_repeat_steps(double held, double range) {
    const double effort = real_clamp(held - REPEAT_DELAY, 0, 1);
    return real_max(round(effort * effort * range * REPEAT_GAP / CROSSING_SECONDS), 1);
}

Button ui_meaning(const Input *input) {
    static const Button synonyms[][4] = {{KEY_UP, KEY_W, PAD_UP, PAD_STICK_UP},
                                         {KEY_DOWN, KEY_S, PAD_DOWN, PAD_STICK_DOWN},
                                         {KEY_LEFT, KEY_A, PAD_LEFT, PAD_STICK_LEFT},
                                         {KEY_RIGHT, KEY_D, PAD_RIGHT, PAD_STICK_RIGHT},
                                         {KEY_ENTER, KEY_SPACE, KEY_PAD_ENTER, PAD_A},
                                         {KEY_ESCAPE, PAD_B, PAD_B, PAD_B}};
    const size_t repeated = input->kind == INPUT_REPEAT ? 4 : 0;
    const size_t rows = input->kind == INPUT_PRESS ? COUNT_OF(synonyms) : repeated;
    for (size_t i = 0; i < 4 * rows && !input->modifier; i++) {
        if (synonyms[i / 4][i % 4] == input->button) {
            return synonyms[i / 4][0];
        }
    }
    return BUTTON_NONE;
}

Vec2 ui_direction(Button meaning) {
    return (Vec2){(meaning == KEY_RIGHT) - (meaning == KEY_LEFT),
                  (meaning == KEY_DOWN) - (meaning == KEY_UP)};
}

// Shortcuts go by what is printed on a key. A layout without Latin letters goes by the key's place.
char keys_letter(const Ui *ui, const Input *input) {
    const Button key = input->button;
    if (!input->modifier || input->modifier == KEY_LEFT_ALT || input->modifier == KEY_RIGHT_ALT) {
        return '\0';
    }
    const Phrase name = ui->name_button(key);
    const int placed = key >= KEY_A && key <= KEY_Z ? 'A' + (int)key - KEY_A : 0;
    const int letter = strlen(name.text) == 1 ? name.text[0] : placed;
    return (char)(letter == 'Z' && ui->shift ? 'Y' : letter);
}

static void fire(Ui *ui, const Node *node, const Input *input) {
    if (input->kind == INPUT_PRESS) {
        ui_press(ui, node->id);
    } else if (node->widget.repeats) {
        node->widget.act(ui_call(ui, &node->widget, input->amount));
    }
}

// Where two widgets have one key, the first to be declared has it.
static bool run_shortcut(Ui *ui, const Input *input) {
    const char letter = keys_letter(ui, input);
    const Button button = input->modifier ? BUTTON_NONE : input->button;
    const bool goes_back = ui_meaning(input) == KEY_ESCAPE;
    if (button == KEY_TAB && ui->shift) {
        return false;
    }
    ARRAY_EACH (const Node, node, &ui->list.nodes) {
        const Widget *widget = &node->widget;
        const bool matches = (letter && widget->letter == letter) ||
                             (button && (widget->key == button || widget->pad == button)) ||
                             (goes_back && widget->key == KEY_ESCAPE);
        if (matches && widget->act && !widget->disabled) {
            fire(ui, node, input);
            return true;
        }
    }
    return false;
}

static void step_slider(Ui *ui, const Node *node, double way, double held) {
    const SliderRange range = node->widget.range;
    const double step = range.step > 0 ? range.step : (range.high - range.low) / 100;
    double change = step > 0 ? step * ui_repeat_steps(held, (range.high - range.low) / step) : 0;
    if (range.logarithmic) {
        const double share = way * ui_repeat_steps(held, LOGARITHMIC_STEPS) / LOGARITHMIC_STEPS;
        change =
            real_max(fabs(slider_value_at(range, slider_share(range) + share) - range.value), step);
    }
    ui->feedback = held > 0 ? FEEDBACK_NONE : FEEDBACK_MOVED;
    ui_set_value(ui, node->id, range.value + way * change);
}

// A handle takes all four arrows, so Enter is a pad's way to leave it.
static bool work_control(Ui *ui, const Node *node, const Input *input) {
    const Widget *widget = &node->widget;
    const Button meaning = ui_meaning(input);
    const Vec2 way = ui_direction(meaning);
    const bool is_arrow = way.x != 0 || way.y != 0;
    const bool repeats_enter =
        ui_meaning(&(Input){.kind = INPUT_PRESS, .button = input->button}) == KEY_ENTER;
    if (widget->role == ROLE_HANDLE && is_arrow) {
        const Input arrow = {.kind = input->kind, .button = meaning, .amount = input->amount};
        return widget->keys(ui_call(ui, widget, 0), &arrow);
    }
    if (widget->role == ROLE_SLIDER && way.x != 0) {
        step_slider(ui, node, way.x, input->amount);
    } else if (widget->role == ROLE_SLIDER &&
               (input->button == KEY_HOME || input->button == KEY_END)) {
        ui_set_value(ui, node->id,
                     input->button == KEY_HOME ? widget->range.low : widget->range.high);
    } else if (repeats_enter && !input->modifier && widget->act && widget->role != ROLE_SLIDER) {
        fire(ui, node, input);
    } else if (meaning == KEY_ENTER) {
        focus_step(ui, 1);
    } else {
        return false;
    }
    return true;
}

// The one that holds the focus, or else the first that has more to show.
static bool turn_page(Ui *ui, double way) {
    const Node *focused = ui_find(ui, ui->focus);
    Scroll *found = NULL;
    ARRAY_EACH (const Node, node, &ui->list.nodes) {
        if (node->widget.scroll && scroll_overflows(node->widget.scroll) &&
            (!found || node == focused || (focused && node->id == focused->parent))) {
            found = node->widget.scroll;
        }
    }
    return found && scroll_by(found, way * 0.85 * rect_size(found->window).y);
}

// From the home canvas Shift+Tab wraps even in a browser, since it is the way to the controls.
static bool leads_out_of_page(const Ui *ui, const Input *input) {
    const bool to_controls = ui->shift && !focus_is_on_control(ui) && !focus_would_wrap(ui, 1);
    return ui->tab_leaves && input->button == KEY_TAB && !to_controls &&
           focus_would_wrap(ui, ui->shift ? -1 : 1);
}

static bool navigate(Ui *ui, const Input *input) {
    const Button button = input->button;
    const Button meaning = ui_meaning(input);
    const Node *home = ui_home(ui);
    const bool away = home && focus_is_on_control(ui);
    const bool switches = input->kind == INPUT_PRESS && (button == KEY_F6 || button == PAD_BACK);
    if (input->modifier || leads_out_of_page(ui, input)) {
        return false;
    }
    if (away && (switches || meaning == KEY_ESCAPE)) {
        ui_set_focus(ui, home->id);
        return true;
    }
    if (switches || button == KEY_TAB || button == PAD_RIGHT_SHOULDER ||
        button == PAD_LEFT_SHOULDER) {
        return focus_step(ui, ui->shift || button == PAD_LEFT_SHOULDER ? -1 : 1);
    }
    if (button == KEY_PAGE_UP || button == KEY_PAGE_DOWN) {
        return turn_page(ui, button == KEY_PAGE_UP ? -1 : 1);
    }
    // On a canvas that has no use for them, only a pad's arrows lead out to the controls.
    const bool leads_out = focus_is_on_control(ui) || button >= PAD_A;
    return meaning >= KEY_RIGHT && meaning <= KEY_UP && leads_out &&
           (focus_move(ui, meaning) || away);
}

static bool press(Ui *ui, const Input *input) {
    if (ui_meaning(input) == KEY_ESCAPE && pointer_cancel(ui)) {
        return true;
    }
    const Node *node = ui_find(ui, ui->focus);
    const bool is_letter = input->button >= KEY_A && input->button <= KEY_Z;
    if (!node) {
        return run_shortcut(ui, input);
    }
    if (node->widget.role == ROLE_CANVAS) {
        return (!input->modifier && node->widget.keys(ui_call(ui, &node->widget, 0), input)) ||
               run_shortcut(ui, input) || navigate(ui, input);
    }
    if (node->widget.role == ROLE_FIELD && field_input(ui, &node->widget, input)) {
        return true;
    }
    if (leads_out_of_page(ui, input)) {
        return false; // even where Tab is a shortcut
    }
    // W, A, S and D stand in for the arrows only where they mean nothing else.
    return (is_letter && run_shortcut(ui, input)) || work_control(ui, node, input) ||
           navigate(ui, input) || (!is_letter && run_shortcut(ui, input));
}

// The system's own repeats only tell of a key that was down before this screen opened.
static void note_held(Ui *ui, const Input *input) {
    const bool is_shift = input->button == KEY_LEFT_SHIFT || input->button == KEY_RIGHT_SHIFT;
    ui->stale_key = input->kind == INPUT_REPEAT && input->button != ui->held.button;
    if (is_shift) {
        ui->shift = input->kind != INPUT_RELEASE;
    } else if (input->kind == INPUT_PRESS) {
        // With Command down, a Mac reports no release.
        ui->held = (HeldButton){.button = input->modifier ? BUTTON_NONE : input->button,
                                .pad = input->pad};
    } else if (input->kind == INPUT_RELEASE && input->button == ui->held.button &&
               input->pad == ui->held.pad) {
        ui->held = (HeldButton){0};
    }
}

bool keys_input(Ui *ui, const Input *input) {
    const Node *home = ui_home(ui);
    if (input->kind == INPUT_TEXT) {
        return ui_is_typing(ui) && !ui->stale_key &&
               field_input(ui, &ui_find(ui, ui->focus)->widget, input);
    }
    const bool leans = input->kind == INPUT_STEER || input->kind == INPUT_AIM;
    if (!leans) {
        note_held(ui, input);
    }
    if (input->kind == INPUT_PRESS || (input->kind == INPUT_REPEAT && input->amount > 0)) {
        return press(ui, input);
    }
    const bool concerns_home = input->kind == INPUT_RELEASE || (leans && !focus_is_on_control(ui));
    return home && concerns_home && home->widget.keys(ui_call(ui, &home->widget, 0), input);
}
