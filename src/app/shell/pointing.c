#include "app/shell/pointing.h"

#include "app/shell/scroll.h"

// A finger that strays further than this is dragging, not tapping.
enum { TAP_SLOP = 10 };

const Hotspot *pointing_hotspot_at(const Ui *ui, Vec2 point) {
    for (size_t i = 0; i < ui->hotspots.count; i++) {
        if (rect_contains(ui->hotspots.items[i].rect, point) && !scroll_hides(ui, i, point)) {
            return &ui->hotspots.items[i];
        }
    }
    return NULL;
}

static bool click(Ui *ui, Vec2 point) {
    if (scroll_click_bar(ui, point)) {
        return true;
    }
    const Hotspot *hotspot = pointing_hotspot_at(ui, point);
    if (hotspot) {
        hotspot->act((Call){ui, hotspot->state, hotspot->argument});
    }
    return hotspot;
}

static bool turn_wheel(Ui *ui, double notches) {
    Scroll *scroll = scroll_at(ui, ui->pointer);
    if (scroll) {
        scroll_by(scroll, -SCROLL_STEP * notches);
    }
    return scroll;
}

static bool begin_tap(Ui *ui, const Input *input) {
    const bool taken = pointing_hotspot_at(ui, input->point) || scroll_at(ui, input->point);
    if (taken) {
        ui->tap = (Tap){true, false, input->finger, input->point, input->point};
    }
    return taken;
}

static bool follow_tap(Ui *ui, const Input *input) {
    Tap *tap = &ui->tap;
    if (!tap->down || tap->finger != input->finger) {
        return false;
    }
    Scroll *scroll = scroll_at(ui, tap->start);
    tap->dragged |= scroll && vec2_distance(tap->start, input->point) > TAP_SLOP;
    if (scroll && tap->dragged) {
        scroll_by(scroll, tap->last.y - input->point.y);
        tap->last = input->point;
    }
    tap->down = input->kind != INPUT_TOUCH_END;
    // Sliding off a button is the way to think better of it.
    if (!tap->down && !tap->dragged &&
        (vec2_distance(tap->start, input->point) <= TAP_SLOP ||
         pointing_hotspot_at(ui, tap->start) == pointing_hotspot_at(ui, input->point))) {
        click(ui, tap->start);
    }
    return true;
}

bool pointing_input(Ui *ui, const Input *input) {
    switch (input->kind) {
    case INPUT_CLICK:
        return click(ui, input->point);
    case INPUT_SCROLL:
        return turn_wheel(ui, input->amount);
    case INPUT_TOUCH:
        return begin_tap(ui, input);
    case INPUT_TOUCH_MOVE:
    case INPUT_TOUCH_END:
        return follow_tap(ui, input);
    default:
        return false;
    }
}
