#include "app/tables/surround.h"

#include "app/lab/layout.h"
#include "view/game/hud.h"

enum { MARGIN = 6, ROW = 44, ANGLE_WIDTH = 150, STRIKE_WIDTH = 84, WIDEST_CONTROLS = 640 };
enum { LOW_PAGE = 480, SIDE_WIDTH = 210, TRACK_INSET = 12, TRACK_HEIGHT = 8 };

#define HINT_SHARE 0.2 // the most of the height that a hint takes

TextStyle surround_hint_style(const App *app) {
    const Vec2 page = rect_size(ui_page(app->ui));
    return style_title(real_min(page.x, page.y) < LOW_PAGE ? 14 : 17, COLOR_TEXT, ALIGN_CENTRE);
}

const char *surround_legend(const App *app) {
    if (ui_on_touch(app->ui)) {
        return "Tap or drag to aim. Or pull the ball back and let go.";
    }
    return ui_on_pad(app->ui)
               ? "Stick or pad: aim. Pad up and down: power. Hold LB: finely. A: strike."
               : "Point to aim; click, or pull back and let go. Or: arrows for aim and "
                 "power, Shift for fine steps, Space to strike.";
}

static double height_of(Rect room, TextStyle style, const char *text) {
    return draw_paragraph(NULL, room, style, text) + MARGIN;
}

static void cut_legend(Surround *surround, const App *app, Rect *rest) {
    const TextStyle style = style_title(13, 0, ALIGN_CENTRE);
    surround->legend =
        rect_cut_bottom(rest, height_of(*rest, style, surround_legend(app)) - MARGIN);
}

static void cut_controls(Surround *surround, Rect *rest) {
    Rect row = rect_cut_bottom(rest, ROW);
    const double spare = real_max(rect_size(row).x - WIDEST_CONTROLS, 0);
    rect_cut_left(&row, spare / 2);
    rect_cut_right(&row, spare / 2);
    surround->angle = rect_cut_left(&row, ANGLE_WIDTH);
    surround->strike = rect_cut_right(&row, real_min(STRIKE_WIDTH, rect_size(row).x / 2));
    surround->power = row;
    rect_cut_bottom(rest, MARGIN);
}

// A phone on its side has width to spare, and no height.
static void cut_side(Surround *surround, const App *app, Rect *rest) {
    Rect side = rect_cut_right(rest, SIDE_WIDTH);
    rect_cut_right(rest, MARGIN);
    cut_legend(surround, app, &side);
    surround->strike = rect_cut_bottom(&side, ROW);
    surround->power = rect_cut_bottom(&side, ROW);
    surround->angle = rect_cut_bottom(&side, ROW);
    surround->hint = side;
}

static void cut_strips(Surround *surround, const Attempt *attempt, const App *app, Rect *rest) {
    const double hint = height_of(*rest, surround_hint_style(app), attempt_caption(attempt)->text);
    surround->hint = rect_cut_top(rest, real_min(hint, HINT_SHARE * rect_size(*rest).y));
    cut_legend(surround, app, rest);
    cut_controls(surround, rest);
}

Surround surround_of(const Attempt *attempt, const App *app) {
    const Workspace *workspace = &attempt->workspace;
    Rect rest = ui_page(app->ui);
    Surround surround = {.bar = rect_cut_top(&rest, hud_height(rest.max.x))};
    if (workspace_has_tools(workspace)) {
        rest = layout_of(workspace, app).world;
        if (!workspace->panel && workspace_shows_one_world(workspace)) {
            cut_controls(&surround, &rest);
        }
        surround.stage = (Stage){rest, rest, false};
        return surround;
    }
    rest = rect_grow(rest, -MARGIN);
    if (rest.max.y < LOW_PAGE && rest.max.x > 1.5 * rest.max.y) {
        cut_side(&surround, app, &rest);
    } else {
        cut_strips(&surround, attempt, app, &rest);
    }
    const Vec2 arena = arena_of(attempt_game(attempt)->world).size;
    surround.stage = arena.x > arena.y ? stage_in(app, rest) : (Stage){rest, rest, false};
    return surround;
}

Rect surround_track(const Surround *surround) {
    const Rect power = surround->power;
    return rect_at(power.min.x + TRACK_INSET, power.max.y - 9 - TRACK_HEIGHT,
                   rect_size(power).x - 2 * TRACK_INSET, TRACK_HEIGHT);
}
