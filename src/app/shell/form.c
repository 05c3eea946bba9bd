#include "app/shell/form.h"

enum { WIDTH = 440, ROW = 46, GAP = 8, MARGINS = 70 };

static void draw_buttons(Ui *ui, const Form *form, Rect row) {
    Widget buttons[FORM_MOST_BUTTONS + 1];
    int count = 0;
    for (; count < FORM_MOST_BUTTONS && form->buttons[count].label; count++) {
        buttons[count] = form->buttons[count];
        buttons[count].state = form->state;
    }
    buttons[count++] = (Widget){.label = "Cancel", .act = choose_back};
    buttons[0].preferred = true;
    for (int i = 0; i < count; i++) {
        buttons[i].rect = rect_cell(row, count, 1, i);
        ui_button(ui, buttons[i], style_title(17, COLOR_TEXT, ALIGN_CENTRE));
    }
}

void form_draw(Ui *ui, Form form) {
    const char *remark = form.remark ? form.remark : "";
    const TextStyle prose = form.field ? style_title(14, COLOR_LIVE, ALIGN_LEFT)
                                       : style_title(16, COLOR_TEXT, ALIGN_CENTRE);
    const Rect narrowest = rect_at(0, 0, real_min(WIDTH, ui_page(ui).max.x - MARGINS), 0);
    const double height = (form.field ? ROW + GAP : 0) +
                          draw_paragraph(NULL, narrowest, prose, remark) + 2 * GAP + ROW;
    Rect rest = ui_dialog(ui, (Dialog){.title = form.title, .size = {WIDTH, height}});
    if (form.field) {
        ui_field(ui, (Widget){.label = form.title,
                              .rect = rect_cut_top(&rest, ROW),
                              .act = form.buttons[0].act,
                              .state = form.state,
                              .argument = form.buttons[0].argument,
                              .preferred = true,
                              .field = form.field});
        rect_cut_top(&rest, GAP);
    }
    const Rect row = rect_cut_bottom(&rest, ROW);
    draw_paragraph(&ui->picture, rest, prose, remark);
    draw_buttons(ui, &form, row);
}

void form_close(Layer *layer, App *app) {
    (void)app;
    free(layer->state);
}
