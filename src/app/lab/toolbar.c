#include "app/lab/toolbar.h"

#include "app/lab/commands.h"
#include "app/shell/menu.h"

enum { COLUMNS = 3, BUTTON_HEIGHT = 23, HEADING_HEIGHT = 22 };

// The state is the workspace, and the argument is the command's index.
static void run(Call call) {
    const Command command = commands_at((size_t)call.argument);
    command.act((CommandCall){call.state, call.ui, command.argument});
}

// The rows close up when there are more than would fit.
static double row_height(const Workspace *workspace, double room) {
    int rows = 0;
    int column = 0;
    for (size_t i = 0; i < commands_count(); i++) {
        const Command command = commands_at(i);
        room -= command.heading ? HEADING_HEIGHT : 0;
        column = command.heading ? 0 : column;
        rows += commands_is_available(workspace, &command) && column++ % COLUMNS == 0;
    }
    return real_min(BUTTON_HEIGHT, room / rows);
}

static void draw_heading(const Workspace *workspace, DrawList *list, Rect strip,
                         const Command *first) {
    widget_label(list, strip, widget_title(14, COLOR_SHIP, ALIGN_LEFT), first->heading);
    if (first->note) {
        widget_label(list, strip, widget_mono(COLOR_QUIET, ALIGN_RIGHT),
                     first->note(workspace).text);
    }
}

static void draw_button(Workspace *workspace, Ui *ui, Rect rect, const Command *command,
                        bool pointed) {
    DrawList *list = &ui->picture;
    const bool on =
        command->is_on && command->is_on((CommandCall){workspace, ui, command->argument});
    Rect face = rect_grow(rect, -1.5);
    draw_rect(list, face, on ? color_mix(COLOR_BUTTON, COLOR_SHIP, 0.85) : COLOR_BUTTON);
    if (pointed) {
        draw_frame(list, face, (Pen){COLOR_WHITE, 1.2, 0});
    }
    widget_cut_left(&face, 6);
    widget_cut_right(&face, 2);
    if (command->key) {
        const Phrase key = ui->launch.name_button(command->key);
        const double width = WIDGET_ADVANCE * real_min(widget_length(key.text), 3);
        widget_label(list, widget_cut_left(&face, width),
                     widget_mono(on ? COLOR_SPACE : COLOR_LIVE, ALIGN_LEFT), key.text);
        widget_cut_left(&face, WIDGET_ADVANCE);
    }
    widget_label(list, face, widget_mono(on ? COLOR_SPACE : COLOR_TEXT, ALIGN_LEFT),
                 command->label);
}

void toolbar_draw(Workspace *workspace, Ui *ui, Rect rect) {
    Rect rest = widget_panel(&ui->picture, rect, NULL);
    const Rect foot = widget_cut_bottom(&rest, 2 * WIDGET_LINE);
    const double height = row_height(workspace, rect_size(rest).y);
    const char *help = workspace->session.sim.game
                           ? "Click two bodies to inspect them. Drag to pan, and scroll to zoom."
                           : "Click picks. Drag flings or pans. Right click adds or removes.";
    Rect row = rest;
    int column = 0;
    for (size_t i = 0; i < commands_count(); i++) {
        const Command command = commands_at(i);
        if (command.heading) {
            draw_heading(workspace, &ui->picture, widget_cut_top(&rest, HEADING_HEIGHT), &command);
            column = 0;
        }
        if (commands_is_available(workspace, &command)) {
            row = column % COLUMNS ? row : widget_cut_top(&rest, height);
            const Rect cell = widget_cell(row, COLUMNS, 1, column++ % COLUMNS);
            const bool pointed =
                ui->on_pad ? i == workspace->pad_command : rect_contains(cell, ui->pointer);
            help = pointed ? command.help : help;
            draw_button(workspace, ui, cell, &command, pointed);
            ui_add_hotspot(ui, (Hotspot){cell, run, workspace, (int)i});
        }
    }
    widget_paragraph(&ui->picture, foot, widget_mono(COLOR_QUIET, ALIGN_LEFT), help);
}

bool toolbar_input(Workspace *workspace, Ui *ui, const Input *input) {
    const Button meaning = input->button >= PAD_A ? menu_meaning(input) : BUTTON_NONE;
    if (!meaning || meaning == KEY_ESCAPE) {
        return false;
    }
    if (!workspace->panel) {
        workspace->panel = true;
    } else if (meaning == KEY_ENTER) {
        run((Call){ui, workspace, (int)workspace->pad_command});
    } else {
        const int stride = meaning == KEY_UP || meaning == KEY_DOWN ? COLUMNS : 1;
        const int step = meaning == KEY_UP || meaning == KEY_LEFT ? -stride : stride;
        workspace->pad_command = (size_t)real_clamp((double)workspace->pad_command + step, 0,
                                                    (double)commands_count() - 1);
    }
    return true;
}
