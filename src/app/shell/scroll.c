#include "app/shell/scroll.h"

enum { BAR_GAP = 3, BAR_WIDTH = 4 };

Rect scroll_begin(Ui *ui, Scroll *scroll, Rect window) {
    scroll->window = window;
    scroll->first_hotspot = ui->hotspots.count;
    scroll_by(scroll, 0);
    draw_clip(&ui->picture, window);
    return rect_shift(window, (Vec2){0, -scroll->offset});
}

void scroll_end(Ui *ui, Scroll *scroll, double bottom) {
    const Rect window = scroll->window;
    const double shown = rect_size(window).y;
    scroll->height = bottom - window.min.y + scroll->offset;
    scroll->end_hotspot = ui->hotspots.count;
    draw_clip(&ui->picture, ui_page(ui));
    if (scroll->height > shown + 0.5 && shown > 0) {
        const double share = shown / scroll->height;
        const double left = window.max.x + BAR_GAP;
        draw_rect(&ui->picture, rect_at(left, window.min.y, BAR_WIDTH, shown), COLOR_RULE);
        draw_rect(&ui->picture,
                  rect_at(left, window.min.y + share * scroll->offset, BAR_WIDTH, share * shown),
                  COLOR_QUIET);
        scroll->beneath = ui->scrolls;
        ui->scrolls = scroll;
    }
}

void scroll_by(Scroll *scroll, double distance) {
    const double furthest = real_max(scroll->height - rect_size(scroll->window).y, 0);
    scroll->offset = real_clamp(scroll->offset + distance, 0, furthest);
}

void scroll_reveal(Scroll *scroll, double top, double bottom) {
    const double least = bottom - rect_size(scroll->window).y;
    scroll_by(scroll, real_min(real_max(scroll->offset, least), top) - scroll->offset);
}

Scroll *scroll_at(const Ui *ui, Vec2 point) {
    Scroll *scroll = ui->scrolls;
    while (scroll && !rect_contains(scroll->window, point)) {
        scroll = scroll->beneath;
    }
    return scroll;
}

bool scroll_click_bar(const Ui *ui, Vec2 point) {
    for (Scroll *scroll = ui->scrolls; scroll; scroll = scroll->beneath) {
        const Rect window = scroll->window;
        const double shown = rect_size(window).y;
        if (rect_contains(rect_at(window.max.x, window.min.y, 2 * BAR_GAP + BAR_WIDTH, shown),
                          point)) {
            const double middle = scroll->height * (point.y - window.min.y) / shown;
            scroll_by(scroll, middle - shown / 2 - scroll->offset);
            return true;
        }
    }
    return false;
}

bool scroll_hides(const Ui *ui, size_t hotspot, Vec2 point) {
    for (const Scroll *scroll = ui->scrolls; scroll; scroll = scroll->beneath) {
        if (hotspot >= scroll->first_hotspot && hotspot < scroll->end_hotspot &&
            !rect_contains(scroll->window, point)) {
            return true;
        }
    }
    return false;
}
