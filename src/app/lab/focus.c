#include "app/lab/focus.h"

#include "app/shell/menu.h"

// The one that a hotspot moves with, or NULL.
static Scroll *scroll_of(const Ui *ui, size_t hotspot) {
    for (Scroll *scroll = ui->scrolls; scroll; scroll = scroll->beneath) {
        if (hotspot >= scroll->first_hotspot && hotspot < scroll->end_hotspot) {
            return scroll;
        }
    }
    return NULL;
}

// Where it would be if nothing had been scrolled.
static Rect place_of(const Ui *ui, size_t hotspot) {
    const Scroll *scroll = scroll_of(ui, hotspot);
    return rect_shift(ui->hotspots.items[hotspot].rect, (Vec2){0, scroll ? scroll->offset : 0});
}

// The nearest in the next row down, or up if `way` is -1.
static size_t across_rows(const Ui *ui, size_t from, int way) {
    const Vec2 start = place_of(ui, from).min;
    size_t best = from;
    double least = INFINITY;
    for (size_t i = 0; i < ui->hotspots.count; i++) {
        const Vec2 step = vec2_sub(place_of(ui, i).min, start);
        const double cost = 20 * fabs(step.y) + fabs(step.x);
        if (step.y * way > 1 && cost < least) {
            best = i;
            least = cost;
        }
    }
    return best;
}

static void move(Workspace *workspace, const Ui *ui, Button meaning) {
    const int way = meaning == KEY_UP || meaning == KEY_LEFT ? -1 : 1;
    workspace->focus =
        meaning == KEY_UP || meaning == KEY_DOWN
            ? across_rows(ui, workspace->focus, way)
            : (size_t)real_clamp((double)workspace->focus + way, 0, (double)ui->hotspots.count - 1);
    Scroll *scroll = scroll_of(ui, workspace->focus);
    if (scroll) {
        const Rect place = place_of(ui, workspace->focus);
        const double top = place.min.y - scroll->window.min.y;
        // The first button brings back whatever words are above it.
        const bool first = workspace->focus == scroll->first_hotspot && way < 0;
        scroll_reveal(scroll, first ? 0 : top, top + rect_size(place).y);
    }
}

bool focus_input(Workspace *workspace, Ui *ui, const Input *input) {
    const Button meaning = input->button >= PAD_A ? menu_meaning(input) : BUTTON_NONE;
    if (!meaning || meaning == KEY_ESCAPE) {
        return false;
    }
    if (!workspace->panel || workspace->focus >= ui->hotspots.count) {
        workspace->panel = true;
        workspace->focus = 0;
    } else if (meaning == KEY_ENTER) {
        const Hotspot hotspot = ui->hotspots.items[workspace->focus];
        hotspot.act((Call){ui, hotspot.state, hotspot.argument});
    } else {
        move(workspace, ui, meaning);
    }
    return true;
}

void focus_draw(Workspace *workspace, Ui *ui) {
    if (ui->on_pad && workspace->panel && ui->hotspots.count) {
        workspace->focus = workspace->focus < ui->hotspots.count ? workspace->focus : 0;
        const Scroll *scroll = scroll_of(ui, workspace->focus);
        draw_clip(&ui->picture, scroll ? scroll->window : ui_page(ui));
        draw_frame(&ui->picture, rect_grow(ui->hotspots.items[workspace->focus].rect, -1.5),
                   (Pen){COLOR_WHITE, 1.5, 0});
    }
}
