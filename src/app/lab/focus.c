#include "app/lab/focus.h"

#include "app/shell/screen.h"

// The one that a hotspot moves with, or NULL.
static Scroll *scroll_of(const App *app, size_t hotspot) {
    for (Scroll *scroll = app->scrolls; scroll; scroll = scroll->beneath) {
        if (hotspot >= scroll->first_hotspot && hotspot < scroll->end_hotspot) {
            return scroll;
        }
    }
    return NULL;
}

// Where it would be if nothing had been scrolled.
static Rect place_of(const App *app, size_t hotspot) {
    const Scroll *scroll = scroll_of(app, hotspot);
    return rect_shift(app->hotspots.items[hotspot].rect, (Vec2){0, scroll ? scroll->offset : 0});
}

// The nearest in the next row down, or up if `way` is -1.
static size_t across_rows(const App *app, size_t from, int way) {
    const Vec2 start = place_of(app, from).min;
    size_t best = from;
    double least = INFINITY;
    for (size_t i = 0; i < app->hotspots.count; i++) {
        const Vec2 step = vec2_sub(place_of(app, i).min, start);
        const double cost = 20 * fabs(step.y) + fabs(step.x);
        if (step.y * way > 1 && cost < least) {
            best = i;
            least = cost;
        }
    }
    return best;
}

static void move(Workspace *workspace, const App *app, Button meaning) {
    const int way = meaning == KEY_UP || meaning == KEY_LEFT ? -1 : 1;
    workspace->focus = meaning == KEY_UP || meaning == KEY_DOWN
                           ? across_rows(app, workspace->focus, way)
                           : (size_t)real_clamp((double)workspace->focus + way, 0,
                                                (double)app->hotspots.count - 1);
    Scroll *scroll = scroll_of(app, workspace->focus);
    if (scroll) {
        const Rect place = place_of(app, workspace->focus);
        const double top = place.min.y - scroll->window.min.y;
        // The first button brings back whatever words are above it.
        const bool first = workspace->focus == scroll->first_hotspot && way < 0;
        scroll_reveal(scroll, first ? 0 : top, top + rect_size(place).y);
    }
}

bool focus_input(Workspace *workspace, App *app, const Input *input) {
    const Button meaning = input->button >= PAD_A ? ui_meaning(input) : BUTTON_NONE;
    if (!meaning || meaning == KEY_ESCAPE) {
        return false;
    }
    if (!workspace->panel || workspace->focus >= app->hotspots.count) {
        workspace->panel = true;
        workspace->focus = 0;
    } else if (meaning == KEY_ENTER) {
        const Hotspot hotspot = app->hotspots.items[workspace->focus];
        hotspot.act((Call){app, hotspot.state, hotspot.argument});
    } else {
        move(workspace, app, meaning);
    }
    return true;
}

void focus_draw(Workspace *workspace, App *app) {
    if (ui_on_pad(app->ui) && workspace->panel && app->hotspots.count) {
        workspace->focus = workspace->focus < app->hotspots.count ? workspace->focus : 0;
        const Scroll *scroll = scroll_of(app, workspace->focus);
        draw_clip(&app->ui->picture, scroll ? scroll->window : ui_page(app->ui));
        draw_frame(&app->ui->picture, rect_grow(app->hotspots.items[workspace->focus].rect, -1.5),
                   (Pen){COLOR_WHITE, 1.5, 0});
    }
}
