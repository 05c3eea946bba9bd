// The side panel: a button for every switch.

#include "app/bench.h"

enum { COLUMNS = 3, BUTTON_HEIGHT = 23, HEADING_HEIGHT = 22 };

static Phrase describe_group(const App *app, const Switch *first) {
    const Session *session = &app->bench.session;
    const double cell = session->physics.options.cell_size > 0
                            ? session->physics.options.cell_size
                            : session->physics.neighbours.broad.cell_in_use;
    return first == switch_table && session->broad == BROAD_GRID && cell > 0
               ? text_format("cells of %.4g px", cell)
               : (Phrase){""};
}

static void draw_button(App *app, Rect rect, const Switch *entry, bool pointed) {
    DrawList *list = &app->picture;
    const bool on = entry->is_on && entry->is_on(app, entry->argument);
    Rect face = rect_grow(rect, -1.5);
    draw_rect(list, face, on ? color_mix(COLOR_BUTTON, COLOR_SHIP, 0.85) : COLOR_BUTTON);
    if (pointed) {
        draw_frame(list, face, (Pen){COLOR_WHITE, 1.2, 0});
    }
    widget_cut_left(&face, 6);
    widget_cut_right(&face, 2);
    if (entry->key) {
        const Phrase key = app->launch.name_button(entry->key);
        const double width = WIDGET_ADVANCE * real_min(widget_length(key.text), 3);
        widget_label(list, widget_cut_left(&face, width),
                     widget_mono(on ? COLOR_SPACE : COLOR_LIVE, ALIGN_LEFT), key.text);
        widget_cut_left(&face, WIDGET_ADVANCE);
    }
    widget_label(list, face, widget_mono(on ? COLOR_SPACE : COLOR_TEXT, ALIGN_LEFT), entry->label);
    app_add_hotspot(app, rect, entry->act, entry->argument);
}

void desk_draw(App *app, Rect rect) {
    Rect rest = widget_panel(&app->picture, rect, NULL);
    Rect row = rest;
    const char *help = app->bench.session.has_rules
                           ? "Click two bodies to inspect them. Drag to pan, and scroll to zoom."
                           : "Click picks. Drag flings or pans. Right click adds or removes.";
    int column = 0;
    for (const Switch *entry = switch_table; entry->label; entry++) {
        if (entry->heading) {
            const Rect strip = widget_cut_top(&rest, HEADING_HEIGHT);
            widget_label(&app->picture, strip, widget_title(14, COLOR_SHIP, ALIGN_LEFT),
                         entry->heading);
            widget_label(&app->picture, strip, widget_mono(COLOR_QUIET, ALIGN_RIGHT),
                         describe_group(app, entry).text);
            column = 0;
        }
        if (switch_is_available(app, entry)) {
            row = column % COLUMNS ? row : widget_cut_top(&rest, BUTTON_HEIGHT);
            const Rect cell = widget_cell(row, COLUMNS, 1, column++ % COLUMNS);
            const bool pointed = app->on_pad ? entry - switch_table == app->pad_switch
                                             : rect_contains(cell, app->pointer);
            help = pointed ? entry->help : help;
            draw_button(app, cell, entry, pointed);
        }
    }
    widget_paragraph(&app->picture, widget_cut_bottom(&rest, 2 * WIDGET_LINE),
                     widget_mono(COLOR_QUIET, ALIGN_LEFT), help);
}

// The desk of the lab, where every switch is there, can be worked from a gamepad.
bool desk_input(App *app, const Input *input) {
    const Button meaning = input->button >= PAD_A ? menu_meaning(input) : BUTTON_NONE;
    if (!meaning || meaning == KEY_ESCAPE) {
        return false;
    }
    int count = 0;
    while (switch_table[count].label) {
        count++;
    }
    if (!app->bench.panel) {
        app->bench.panel = true;
    } else if (meaning == KEY_ENTER) {
        switch_table[app->pad_switch].act(app, switch_table[app->pad_switch].argument);
    } else {
        const int stride = meaning == KEY_UP || meaning == KEY_DOWN ? COLUMNS : 1;
        const int step = meaning == KEY_UP || meaning == KEY_LEFT ? -stride : stride;
        app->pad_switch = (int)real_clamp(app->pad_switch + step, 0, count - 1);
    }
    return true;
}
