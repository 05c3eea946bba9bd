#include "app/tables/surround.h"

#include "app/lab/layout.h"
#include "app/tables/dead_end.h"
#include "view/game/hud.h"

enum { MARGIN = 6, ROW = 44, STRIKE_WIDTH = 84, NARROW_STRIKE_WIDTH = 66 };
enum { ONE_ROW_FROM = 560, WIDEST_CONTROLS = 760, CONTROLS_GAP = 14 };
enum { LOW_PAGE = 480, LEAST_SIDE = 256, MOST_SIDE = 300, BANNER_HEIGHT = 28 };

#define HINT_SHARE 0.2 // the most of the height that a hint takes
#define SIDE_SHARE 0.36

TextStyle surround_hint_style(const Ui *ui) {
    const Vec2 page = rect_size(ui_page(ui));
    return style_title(real_min(page.x, page.y) < LOW_PAGE ? 14 : 17, COLOR_TEXT, ALIGN_CENTRE);
}

TextStyle surround_legend_style(void) {
    return style_title(13, COLOR_QUIET, ALIGN_CENTRE);
}

const char *surround_legend(const Ui *ui) {
    if (ui_on_touch(ui)) {
        return "Tap or drag to aim. Or pull the ball back and let go.";
    }
    return ui_on_pad(ui) ? "Stick or pad: aim. Pad up and down: power. Hold LB: finely. A: strike."
                         : "Point to aim; click, or pull back and let go. Or: arrows for aim and "
                           "power, Shift for fine steps, Space to strike.";
}

// In one row, or in two with Strike beside them.
static void cut_controls(Surround *surround, Rect *rest) {
    const double width = rect_size(*rest).x;
    const int rows = width >= ONE_ROW_FROM ? 1 : 2;
    Rect room = rect_cut_bottom(rest, rows * ROW);
    rect_cut_bottom(rest, MARGIN);
    if (rows == 1) {
        rect_cut_left(&room, real_max(width - WIDEST_CONTROLS, 0) / 2);
        rect_cut_right(&room, real_max(width - WIDEST_CONTROLS, 0) / 2);
        surround->strike = rect_cut_right(&room, STRIKE_WIDTH);
        const double each = rect_size(room).x / 2 - CONTROLS_GAP;
        surround->aim = rect_cut_left(&room, each);
        rect_cut_left(&room, CONTROLS_GAP);
        surround->power = rect_cut_left(&room, each);
    } else {
        surround->strike = rect_cut_right(&room, NARROW_STRIKE_WIDTH);
        surround->aim = rect_cut_top(&room, ROW);
        surround->power = room;
    }
}

static void cut_banner(Surround *surround, const Attempt *attempt, Rect *rest) {
    if (attempt_is_match(attempt)) {
        surround->banner = rect_cut_top(rest, BANNER_HEIGHT);
        rect_cut_top(rest, MARGIN);
    }
}

// A phone on its side has width to spare, and no height.
static void cut_side(Surround *surround, const Attempt *attempt, Rect *rest) {
    Rect side =
        rect_cut_right(rest, real_clamp(round(SIDE_SHARE * rest->max.x), LEAST_SIDE, MOST_SIDE));
    rect_cut_right(rest, MARGIN);
    cut_controls(surround, &side);
    cut_banner(surround, attempt, &side);
    surround->hint = side;
}

static void cut_strips(Surround *surround, const Attempt *attempt, const Ui *ui, Rect *rest) {
    cut_banner(surround, attempt, rest);
    const Rect words = rect_grow(*rest, -MARGIN);
    const double hint =
        draw_paragraph(NULL, words, surround_hint_style(ui), attempt_caption(attempt)->text);
    surround->hint = rect_cut_top(rest, real_min(hint, round(HINT_SHARE * rect_size(*rest).y)));
    rect_cut_top(rest, MARGIN);
    surround->legend = rect_cut_bottom(
        rest, draw_paragraph(NULL, *rest, surround_legend_style(), surround_legend(ui)));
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
        cut_side(&surround, attempt, &rest);
    } else {
        cut_strips(&surround, attempt, app->ui, &rest);
    }
    if (dead_end_piece(attempt) && !dead_end_fits_card(rest)) {
        surround.verdict = dead_end_words(attempt);
        if (layout_shows(surround.legend)) {
            const double taken =
                draw_paragraph(NULL, rect_grow(surround.hint, -MARGIN),
                               surround_hint_style(app->ui), surround.verdict.text);
            const double more =
                real_clamp(taken - rect_size(surround.hint).y, 0, HINT_SHARE * rect_size(rest).y);
            surround.hint.max.y += more;
            rest.min.y += more;
        }
    }
    const Vec2 arena = arena_of(attempt_game(attempt)->world).size;
    surround.stage = arena.x > arena.y ? stage_in(app->ui, rest) : (Stage){rest, rest, false};
    return surround;
}
