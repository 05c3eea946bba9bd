#include "ui/page.h"

enum { PHONE_WIDTH = 390 };

static double wanted_zoom(const Ui *ui) {
    const double growth = real_min(ui->window.x / DRAW_WIDTH, ui->window.y / DRAW_HEIGHT);
    return real_max(growth, 1) * ui->text_size;
}

double ui_zoom(const Ui *ui) {
    const double shorter = real_max(real_min(ui->window.x, ui->window.y), 1);
    return real_min(real_max(wanted_zoom(ui), 1), shorter / UI_LEAST_PAGE);
}

Rect ui_page(const Ui *ui) {
    const double zoom = ui_zoom(ui);
    return rect_at(0, 0, real_max(ui->window.x, 1) / zoom, real_max(ui->window.y, 1) / zoom);
}

double ui_text_scale(const Ui *ui) {
    return real_min(wanted_zoom(ui), 1);
}

double ui_target(const Ui *ui, double usual) {
    const double finger = ceil(UI_TOUCH_TARGET / real_max(ui_zoom(ui), 1));
    return ui_on_touch(ui) ? real_max(usual, finger) : usual;
}

double ui_ease(const Ui *ui) {
    const Vec2 page = rect_size(ui_page(ui));
    return real_clamp((real_min(page.x, page.y) - PHONE_WIDTH) / (DRAW_HEIGHT - PHONE_WIDTH), 0, 1);
}

TextStyle ui_prose(const Ui *ui, Color color) {
    const double size = round((14 + 3 * ui_ease(ui)) * ui_text_scale(ui));
    return (TextStyle){FONT_MONO, real_max(size, LABEL_SIZE), color, ALIGN_LEFT, 0};
}
