#include "app/play/skip_button.h"

#include "app/shell/choices.h"

enum { MARGIN = 16 };

static void skip_on_tap(Call call, const Gesture *gesture) {
    if (gesture->kind == GESTURE_TAP) {
        choose_back(call);
    }
}

void skip_button_draw(Ui *ui, const char *label) {
    const Rect page = ui_page(ui);
    const TextStyle style = style_title(17 * ui_text_scale(ui), COLOR_TEXT, ALIGN_CENTRE);
    Widget button = {.label = label, .act = choose_back, .key = KEY_ESCAPE, .pad = PAD_START};
    const double width = ui_keyed_button_width(ui, button, style);
    button.rect = rect_at((page.max.x - width) / 2, page.max.y - MARGIN - UI_TOUCH_TARGET, width,
                          UI_TOUCH_TARGET);
    draw_clip(&ui->picture, page);
    ui_add(
        ui,
        (Widget){.role = ROLE_CANVAS, .label = "The arena", .rect = page, .gesture = skip_on_tap});
    ui_keyed_button(ui, button, style);
}
