#include "ui/scroll.h"

#include "ui/page.h"
#include "ui/parts.h"

#include <assert.h>

enum { BAR_GAP = 3, BAR_WIDTH = 4 };

// A flick loses speed by a factor of e in this time, and stops below the least.
#define GLIDE_SECONDS 0.4
enum { LEAST_SPEED = 30 };

// A finger's speed is its average over about this time.
#define SMOOTHING_SECONDS 0.04

bool scroll_overflows(const Scroll *scroll) {
    const double shown = rect_size(scroll->window).y;
    return shown > 0 && scroll->height > shown + 0.5;
}

bool scroll_by(Scroll *scroll, double distance) {
    const double furthest = real_max(scroll->height - rect_size(scroll->window).y, 0);
    const double before = scroll->offset;
    scroll->offset = real_clamp(before + distance, 0, furthest);
    return fabs(scroll->offset - before) > 1e-6;
}

void scroll_show(Scroll *scroll, double top, double bottom) {
    const double least = bottom - rect_size(scroll->window).y;
    scroll->speed = 0;
    scroll_by(scroll, real_min(real_max(scroll->offset, least), top) - scroll->offset);
}

// With a little to spare, which shows that there is more.
void scroll_reveal(const Ui *ui, const Node *node) {
    const Node *area = ui_find(ui, node->parent);
    if (area) {
        Scroll *scroll = area->widget.scroll;
        const double height = rect_size(node->widget.rect).y;
        const double spare = real_clamp((rect_size(scroll->window).y - height) / 2, 0, SCROLL_STEP);
        const double top =
            node->widget.rect.min.y - scroll->window.min.y + area->widget.range.value;
        scroll_show(scroll, top - spare, top + height + spare);
    }
}

void scroll_drag(Scroll *scroll, double dragged) {
    scroll->dragged -= dragged;
    scroll_by(scroll, -dragged);
}

void scroll_update(Scroll *scroll, bool held, double seconds) {
    if (seconds <= 0) {
        return;
    }
    if (held || scroll->dragged != 0) {
        const double weight = 1 - exp(-seconds / SMOOTHING_SECONDS);
        scroll->speed += weight * (scroll->dragged / seconds - scroll->speed);
    } else if (fabs(scroll->speed) > LEAST_SPEED && scroll_by(scroll, scroll->speed * seconds)) {
        scroll->speed *= exp(-seconds / GLIDE_SECONDS);
    } else {
        scroll->speed = 0;
    }
    scroll->dragged = 0;
}

Rect scroll_bar(const Scroll *scroll) {
    const Rect window = scroll->window;
    return scroll_overflows(scroll)
               ? rect_at(window.max.x, window.min.y, 2 * BAR_GAP + BAR_WIDTH, rect_size(window).y)
               : RECT_EMPTY;
}

void scroll_drag_bar(Scroll *scroll, Vec2 point) {
    const double shown = rect_size(scroll->window).y;
    const double middle = scroll->height * (point.y - scroll->window.min.y) / shown;
    scroll_by(scroll, middle - shown / 2 - scroll->offset);
}

// The widget's value is the offset that its contents were laid out at.
Rect ui_scroll_begin(Ui *ui, Scroll *scroll, Rect window, const char *label) {
    assert(!ui->scrolling);
    scroll->reflowed = scroll->height > 0 && rect_size(window).x != rect_size(scroll->window).x;
    scroll->window = window;
    if (!scroll->reflowed) {
        scroll_by(scroll, 0);
    }
    draw_clip(&ui->picture, ui_page(ui));
    ui_add(ui, (Widget){.role = ROLE_SCROLL,
                        .label = label,
                        .rect = window,
                        .range.value = scroll->offset,
                        .scroll = scroll});
    ui->scrolling = scroll;
    draw_clip(&ui->picture, window);
    return rect_shift(window, (Vec2){0, -scroll->offset});
}

static WidgetId first_in_view(const Ui *ui, const Scroll *scroll) {
    ARRAY_EACH (const Node, node, &ui->list.nodes) {
        const Node *area = node->parent ? ui_find(ui, node->parent) : NULL;
        if (area && area->widget.scroll == scroll &&
            rect_contains(scroll->window, rect_centre(node->widget.rect))) {
            return node->id;
        }
    }
    return 0;
}

static void keep_place(const Ui *ui, Scroll *scroll, double old_height) {
    const Node *anchor = ui_find(ui, scroll->anchor);
    if (scroll->offset > 0) {
        scroll_by(scroll, anchor ? anchor->widget.rect.min.y - scroll->window.min.y
                                 : scroll->offset * (scroll->height / old_height - 1));
    }
}

void ui_scroll_end(Ui *ui, double bottom) {
    Scroll *scroll = ui->scrolling;
    const Rect window = scroll->window;
    const double old_height = scroll->height;
    ui->scrolling = NULL;
    scroll->height = bottom - window.min.y + scroll->offset;
    if (scroll->reflowed) {
        keep_place(ui, scroll, old_height);
    } else {
        scroll->anchor = first_in_view(ui, scroll);
    }
    draw_clip(&ui->picture, ui_page(ui));
    if (scroll_overflows(scroll)) {
        const double shown = rect_size(window).y;
        const double share = shown / scroll->height;
        const double left = window.max.x + BAR_GAP;
        draw_rect(&ui->picture, rect_at(left, window.min.y, BAR_WIDTH, shown), COLOR_RULE);
        draw_rect(&ui->picture,
                  rect_at(left, window.min.y + share * scroll->offset, BAR_WIDTH, share * shown),
                  COLOR_QUIET);
    }
}
